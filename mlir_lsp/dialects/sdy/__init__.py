"""The ops of Shardy that JAX exports hold, as far as their types go."""

from mlir_lsp.catalog.dialect import Dialect

DIALECT = Dialect(
    __name__,
    "https://openxla.org/shardy/sdy_dialect",
    syntax=["syntax"],
    actions=["actions"],
    skipped="meshes and shardings",
)
