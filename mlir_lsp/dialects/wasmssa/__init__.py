"""The wasmssa dialect."""
