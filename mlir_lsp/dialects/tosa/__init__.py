"""The TOSA dialect."""
