"""The pdl_interp dialect."""
