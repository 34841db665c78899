"""From the host that a request names to the provider that answers it."""
