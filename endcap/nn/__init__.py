"""The transformer, batching, the training loop and model storage."""
