"""The sparse_tensor dialect."""
