"""The async dialect."""
