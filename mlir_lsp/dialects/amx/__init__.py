"""The amx dialect."""
