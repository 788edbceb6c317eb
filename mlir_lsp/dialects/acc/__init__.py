"""The acc dialect."""
