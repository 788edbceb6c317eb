"""`python -m mlir_lsp`."""

from mlir_lsp.cli.main import main

main()
