"""Programs for working on mlir-lsp itself. They are not in the wheel."""
