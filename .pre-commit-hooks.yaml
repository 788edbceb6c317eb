- id: mlir-lsp-check
  name: mlir-lsp check
  description: Report the errors in MLIR files
  entry: mlir-lsp check --force-exclude
  language: python
  files: \.mlir$
  # The command uses all cores itself.
  require_serial: true
