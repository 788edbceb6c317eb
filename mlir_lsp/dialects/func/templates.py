"""Snippets for the func ops whose syntax no format declares in full."""

from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.rewrite.actions import Actions
from mlir_lsp.rewrite.templates import function_variants

actions = Actions()

_DECLARATION = "private @$name($argument_types) -> ($result_types)"

actions.variants(
    "func.func", {**function_variants("return"), "declaration": _DECLARATION}, llvm=EVERY_VERSION
)
