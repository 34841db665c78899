"""Makes a gRPC call that succeeds and one that fails: under TLS, or in the clear to a given address."""

import sys

import grpc

if sys.argv[1:]:
    channel = grpc.insecure_channel(sys.argv[1])
else:
    channel = grpc.secure_channel("api.example.test", grpc.ssl_channel_credentials())

echo = channel.unary_unary("/tasks.Tasks/Echo")
print(len(echo(b"x" * 300_000, timeout=30)))
try:
    channel.unary_unary("/tasks.Tasks/Missing")(b"", timeout=30)
except grpc.RpcError as error:
    print(error.code().name, error.details())
