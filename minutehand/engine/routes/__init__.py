"""Whatever answers a request before the fakes are asked: models, the store, telemetry and declared hosts."""
