"""The wire formats of language models, a scripted model, and our own client."""
