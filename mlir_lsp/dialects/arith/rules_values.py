"""The arith ops that known operands can leave without a value."""

from mlir_lsp.dialects.shared.value_warnings import warn_about

warn_about("arith.", "divsi divui ceildivsi ceildivui floordivsi remsi remui")
warn_about("arith.", "shli shrsi shrui fptosi fptoui")
warn_about(
    "arith.",
    "addi subi muli trunci",
    when=lambda form: (form.keywords("overflowFlags") or set()) & {"nsw", "nuw"},
)
