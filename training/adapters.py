"""The encoder's last layers, with small trained additions of low rank. Their own weights stay as published."""

from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from minutehand.reader.model.encoder import ADAPTED_LAYERS, ATTENTION_HEADS, WIDTH
from minutehand.reader.model.files import WEIGHTS

_RANK = 16
_LINEAR = (
    "attention.self.query",
    "attention.self.key",
    "attention.self.value",
    "attention.output.dense",
    "intermediate.dense",
    "output.dense",
)


class AdaptedLayers(nn.Module):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._names = [f"encoder.layer.{layer}" for layer in ADAPTED_LAYERS]
        prefixes = tuple(f"{name}." for name in self._names)
        weights = load_file(folder / WEIGHTS)
        self._frozen = {key: weights[key] for key in weights if key.startswith(prefixes)}
        self._places: dict[str, int] = {}
        self.down = nn.ParameterList()
        self.up = nn.ParameterList()
        for name in self._names:
            for linear in _LINEAR:
                outputs, inputs = self._frozen[f"{name}.{linear}.weight"].shape
                self._places[f"{name}.{linear}"] = len(self.down)
                self.down.append(torch.randn(_RANK, inputs) * inputs**-0.5)
                self.up.append(torch.zeros(outputs, _RANK))

    def additions(self) -> dict[str, Tensor]:
        """The trained matrices, by the names under which the encoder looks for them."""
        tensors = {}
        for name, place in self._places.items():
            tensors[f"{name}.down"] = self.down[place].detach().half()
            tensors[f"{name}.up"] = self.up[place].detach().half()
        return tensors

    def forward(self, states: Tensor, sentence_of: Tensor) -> Tensor:
        lengths = torch.bincount(sentence_of)
        steps = torch.arange(int(lengths.max()))
        is_token = steps < lengths[:, None]
        places = ((lengths.cumsum(0) - lengths)[:, None] + steps) * is_token
        kept = is_token.flatten().nonzero()[:, 0]

        def by_sentence(name: str) -> Tensor:
            padded = self._linear(states, name).index_select(0, places.flatten())
            return padded.view(*places.shape, ATTENTION_HEADS, -1).transpose(1, 2)

        for name in self._names:
            mixed = functional.scaled_dot_product_attention(
                *(by_sentence(f"{name}.{linear}") for linear in _LINEAR[:3]),
                attn_mask=is_token[:, None, None, :],
            )
            mixed = mixed.transpose(1, 2).reshape(-1, WIDTH).index_select(0, kept)
            mixed = self._linear(mixed, f"{name}.attention.output.dense")
            states = self._normalized(mixed + states, f"{name}.attention.output")
            wide = functional.gelu(self._linear(states, f"{name}.intermediate.dense"))
            narrow = self._linear(wide, f"{name}.output.dense")
            states = self._normalized(narrow + states, f"{name}.output")
        return states

    def _linear(self, states: Tensor, name: str) -> Tensor:
        place = self._places[name]
        own = functional.linear(
            states, self._frozen[f"{name}.weight"], self._frozen[f"{name}.bias"]
        )
        return own.addmm_(states @ self.down[place].T, self.up[place].T)

    def _normalized(self, states: Tensor, name: str) -> Tensor:
        weight = self._frozen[f"{name}.LayerNorm.weight"]
        bias = self._frozen[f"{name}.LayerNorm.bias"]
        return functional.layer_norm(states, (WIDTH,), weight, bias, eps=1e-12)
