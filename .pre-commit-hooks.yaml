- id: mlir-lsp-check
  name: mlir-lsp check
  description: Report the errors in MLIR files
  # Bytecode needs a --tool, and must not stop a commit where none is set.
  entry: mlir-lsp check --force-exclude --severity bytecode=warning
  language: python
  files: \.(mlir|mlirbc|ttir|ttgir)$
  # The command uses all cores itself.
  require_serial: true
