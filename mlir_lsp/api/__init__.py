"""The Python API. What `mlir_lsp` itself exports is public; these modules are not."""
