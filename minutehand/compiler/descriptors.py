"""The descriptors of a gRPC service's messages, from the vendor's installed client. They hold no prose."""

from base64 import b64encode
from importlib import import_module
from typing import Any

from minutehand.files.manifest.manifest import Grpc
from minutehand.model.errors import CannotRun


def descriptors(grpc: Grpc) -> dict[str, str]:
    """By name, each file in base64, after those that it imports."""
    from google.protobuf import descriptor_pb2, descriptor_pool

    files: dict[str, str] = {}

    def add(file: Any) -> None:
        # The client lists a file's imports in another order each time.
        for other in sorted(file.dependencies, key=lambda other: other.name):
            add(other)
        described = descriptor_pb2.FileDescriptorProto.FromString(file.serialized_pb)
        described.dependency.sort()
        serialized = described.SerializeToString(deterministic=True)
        files.setdefault(file.name, b64encode(serialized).decode())

    try:
        import_module(grpc.module)
        for method in grpc.methods:
            for name in grpc.messages(method):
                message = descriptor_pool.Default().FindMessageTypeByName(name)
                add(message.file)
    except ImportError:
        raise CannotRun(
            f"Building needs the module `{grpc.module}`. Install the package that has it."
        ) from None
    except KeyError as error:
        raise CannotRun(
            f"`{grpc.module}` lacks a message that `grpc.methods` needs: {error}."
        ) from None
    return files
