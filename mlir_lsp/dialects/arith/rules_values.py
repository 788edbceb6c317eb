"""The arith ops that known operands can leave without a value."""

from mlir_lsp.dialects.shared.value_warnings import warn_about, warn_about_divisions
from mlir_lsp.verify.rules import Rules

rules = Rules()

warn_about_divisions(rules, "arith.", "divsi divui ceildivsi ceildivui floordivsi remsi remui")
warn_about(rules, "arith.", "shli shrsi shrui fptosi fptoui")
warn_about(
    rules,
    "arith.",
    "addi subi muli trunci",
    when=lambda form: (form.keywords("overflowFlags") or set()) & {"nsw", "nuw"},
)
