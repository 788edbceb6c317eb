"""The mesh dialect, which LLVM 22 renamed to shard."""

from mlir_lsp.catalog.dialect import Dialect

DIALECT = Dialect(__name__, syntax=["syntax", "syntax_retired"], actions=["actions_upgrade"])
