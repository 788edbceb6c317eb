"""The ptr dialect."""
