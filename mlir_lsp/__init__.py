"""A language server and linter for MLIR."""

__version__ = "0.1.0"
