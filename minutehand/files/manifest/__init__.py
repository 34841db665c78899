"""The shape of a provider's `provider.yaml`."""
