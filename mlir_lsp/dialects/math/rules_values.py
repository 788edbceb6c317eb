"""The math op that known operands can leave without a value."""

from mlir_lsp.dialects.shared.value_warnings import warn_about
from mlir_lsp.verify.rules import Rules

rules = Rules()

warn_about(rules, "math.", "ipowi")
