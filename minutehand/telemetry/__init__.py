"""OTLP, OpenTelemetry's wire format, in protobuf and in JSON."""
