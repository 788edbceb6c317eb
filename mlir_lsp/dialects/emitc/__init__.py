"""The emitc dialect."""
