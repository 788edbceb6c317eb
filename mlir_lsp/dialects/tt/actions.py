"""The casts that fixes use in code of tt, and the snippets of its functions."""

from mlir_lsp.dialects.shared.triton.casts import CASTS
from mlir_lsp.rewrite.actions import Actions
from mlir_lsp.rewrite.templates import function_variants

actions = Actions()

actions.casts("tt", CASTS)
actions.variants("tt.func", function_variants("tt.return"))
