"""The casts that fixes use in code of tt."""

from mlir_lsp.dialects.shared.triton.casts import CASTS
from mlir_lsp.rewrite.actions import Actions

actions = Actions()

actions.casts("tt", CASTS)
