"""The pretrained encoder, run from the publisher's own weights file. It gives a vector for each token."""

import json
import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import onnxruntime
import sentencepiece
from numpy.typing import NDArray
from onnx import ModelProto, NodeProto, TensorProto, helper, numpy_helper
from safetensors.numpy import load_file

from minutehand.reader.model.files import VOCABULARY, WEIGHTS

WIDTH = 384
KEPT_LAYERS = (2, 7, 12)
"""Early layers tell a word's spelling, middle ones its sense, and the last the sentence's meaning."""
ADAPTED_LAYERS = range(7, 12)
"""Counted from 0. They start from the states of the second kept layer."""
_LAYERS = 12
ATTENTION_HEADS = 12
_MOST_TOKENS = 128
_TOKENS_IN_A_PASS = 160
_START, _END, _UNKNOWN = 0, 2, 3
_DIGITS = re.compile(r"\d+")


class Encoded(NamedTuple):
    """A sentence's tokens."""

    states: NDArray[np.float16]
    """For each, the vectors of the kept layers side by side."""
    ids: NDArray[np.int64]
    numbers: NDArray[np.int64]
    """For each, which of the sentence's runs of digits it is a part of, or -1."""


class Encoder:
    def __init__(self, folder: Path, adapters: Path | None, threads: int = 1) -> None:
        weights = (folder / WEIGHTS).resolve()
        self._file = os.open(weights, os.O_RDONLY)
        self._places = _places_in(self._file)
        self._tokenizer: Any = sentencepiece.SentencePieceProcessor(str(folder / VOCABULARY))
        options = session_options(threads)
        options.add_session_config_entry(
            "session.model_external_initializers_file_folder_path", str(weights.parent)
        )
        graph = _Graph(weights.name, self._places, load_file(adapters) if adapters else {}).build()
        self._session = onnxruntime.InferenceSession(graph.SerializeToString(), options)
        self._positions = self._rows("position", range(_MOST_TOKENS)) + self._rows(
            "token_type", [0]
        )

    def encode(self, sentences: Sequence[str]) -> list[Encoded]:
        """Encode each sentence by itself. Several share a pass, since reading the weights is half of a short one."""
        tokenized = [self._tokenize(sentence) for sentence in sentences]
        states: list[NDArray[np.float16]] = []
        batch: list[list[int]] = []
        for ids, _ in tokenized:
            if batch and sum(map(len, batch)) + len(ids) > _TOKENS_IN_A_PASS:
                states += self._run(batch)
                batch = []
            batch.append(ids)
        if batch:
            states += self._run(batch)
        return [
            Encoded(vectors, np.array(ids), np.array(numbers))
            for vectors, (ids, numbers) in zip(states, tokenized, strict=True)
        ]

    def _tokenize(self, sentence: str) -> tuple[list[int], list[int]]:
        ids = [_START]
        numbers = [-1]
        runs = 0
        ends_in_a_digit = False
        for piece in self._tokenizer.encode(sentence, out_type=str)[: _MOST_TOKENS - 2]:
            piece_id = self._tokenizer.piece_to_id(piece)
            # The model's vocabulary has one more special token at its start than the tokenizer's.
            ids.append(piece_id + 1 if piece_id else _UNKNOWN)
            runs_in_piece = len(_DIGITS.findall(piece))
            runs += runs_in_piece
            if ends_in_a_digit and piece[0].isdecimal():
                runs -= 1
            numbers.append(runs - 1 if runs_in_piece else -1)
            ends_in_a_digit = piece[-1].isdecimal()
        return [*ids, _END], [*numbers, -1]

    def _run(self, batch: list[list[int]]) -> list[NDArray[np.float16]]:
        lengths = [len(ids) for ids in batch]
        embedded = [self._rows("word", ids) + self._positions[: len(ids)] for ids in batch]
        owner = np.repeat(np.arange(len(batch)), lengths)
        apart = np.where(owner[:, None] == owner[None, :], 0, -1e9).astype(np.float32)
        outputs = self._session.run(None, {"embedded": np.concatenate(embedded), "apart": apart})
        states = np.asarray(outputs[0], dtype=np.float16)
        return np.split(states, np.cumsum(lengths)[:-1])

    def _rows(self, table: str, rows: Sequence[int]) -> NDArray[np.float32]:
        """Rows of an embedding table, read from the file. The table of words is too large to hold."""
        start = self._places[f"embeddings.{table}_embeddings.weight"].offset
        size = WIDTH * 4
        data = b"".join(os.pread(self._file, size, start + row * size) for row in rows)
        return np.frombuffer(data, "<f4").reshape(-1, WIDTH)


def session_options(threads: int = 1) -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 3
    return options


class _Place(NamedTuple):
    """Where a tensor stands in the weights file."""

    shape: list[int]
    offset: int
    length: int


def _places_in(file: int) -> dict[str, _Place]:
    header_length = int.from_bytes(os.pread(file, 8, 0), "little")
    header = json.loads(os.pread(file, header_length, 8))
    header.pop("__metadata__", None)
    places = {}
    for name, tensor in header.items():
        start, end = tensor["data_offsets"]
        places[name] = _Place(tensor["shape"], 8 + header_length + start, end - start)
    return places


class _Graph:
    """BERT's layers as an ONNX graph whose weights stay in their file.

    They are not quantized: that saves a quarter of the time, and makes scores differ between processors.
    """

    def __init__(
        self, file_name: str, places: dict[str, _Place], additions: dict[str, NDArray[Any]]
    ) -> None:
        self._additions = additions
        self._file_name = file_name
        self._places = places
        self._nodes: list[NodeProto] = []
        head_width = WIDTH // ATTENTION_HEADS
        self._tensors = [
            numpy_helper.from_array(np.array([-1, ATTENTION_HEADS, head_width]), "by_head"),
            numpy_helper.from_array(np.array([-1, WIDTH]), "flat"),
            numpy_helper.from_array(np.array(head_width**-0.5, np.float32), "scale"),
        ]

    def build(self) -> ModelProto:
        states = self._normalized("embedded", "embeddings")
        kept = []
        for layer in range(_LAYERS):
            states = self._layer(states, f"encoder.layer.{layer}")
            if layer + 1 in KEPT_LAYERS:
                kept.append(states)
        output = self._node("Concat", *kept, axis=1)
        inputs = [
            helper.make_tensor_value_info("embedded", TensorProto.FLOAT, ["tokens", WIDTH]),
            helper.make_tensor_value_info("apart", TensorProto.FLOAT, ["tokens", "tokens"]),
        ]
        outputs = [helper.make_tensor_value_info(output, TensorProto.FLOAT, None)]
        graph = helper.make_graph(self._nodes, "encoder", inputs, outputs, self._tensors)
        return helper.make_model(graph, opset_imports=[helper.make_opsetid("", 20)], ir_version=10)

    def _layer(self, states: str, name: str) -> str:
        queries = self._by_head(states, f"{name}.attention.self.query", [1, 0, 2])
        keys = self._by_head(states, f"{name}.attention.self.key", [1, 2, 0])
        values = self._by_head(states, f"{name}.attention.self.value", [1, 0, 2])
        scores = self._node("Mul", self._node("MatMul", queries, keys), "scale")
        attention = self._node("Softmax", self._node("Add", scores, "apart"))
        mixed = self._node("Transpose", self._node("MatMul", attention, values), perm=[1, 0, 2])
        mixed = self._linear(self._node("Reshape", mixed, "flat"), f"{name}.attention.output.dense")
        states = self._normalized(self._node("Add", mixed, states), f"{name}.attention.output")
        wide = self._node("Gelu", self._linear(states, f"{name}.intermediate.dense"))
        narrow = self._linear(wide, f"{name}.output.dense")
        return self._normalized(self._node("Add", narrow, states), f"{name}.output")

    def _by_head(self, states: str, name: str, order: list[int]) -> str:
        split = self._node("Reshape", self._linear(states, name), "by_head")
        return self._node("Transpose", split, perm=order)

    def _linear(self, states: str, name: str) -> str:
        output = self._node("Gemm", states, *self._weights(name), transB=1)
        if f"{name}.down" not in self._additions:
            return output
        for matrix in (f"{name}.down", f"{name}.up"):
            self._tensors.append(
                numpy_helper.from_array(self._additions[matrix].astype("f"), matrix)
            )
        narrow = self._node("Gemm", states, f"{name}.down", transB=1)
        return self._node("Gemm", narrow, f"{name}.up", output, transB=1)

    def _normalized(self, states: str, name: str) -> str:
        weights = self._weights(f"{name}.LayerNorm")
        return self._node("LayerNormalization", states, *weights, epsilon=1e-12)

    def _weights(self, layer: str) -> list[str]:
        names = [f"{layer}.weight", f"{layer}.bias"]
        for name in names:
            place = self._places[name]
            tensor = TensorProto(name=name, data_type=TensorProto.FLOAT, dims=place.shape)
            tensor.data_location = TensorProto.EXTERNAL
            tensor.external_data.add(key="location", value=self._file_name)
            tensor.external_data.add(key="offset", value=str(place.offset))
            tensor.external_data.add(key="length", value=str(place.length))
            self._tensors.append(tensor)
        return names

    def _node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        output = f"node{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, inputs, [output], **attributes))
        return output
