"""Snippets for the smt ops whose syntax no format declares."""

from mlir_lsp.rewrite.actions import Actions

actions = Actions()

actions.templates(
    {
        **dict.fromkeys(["smt.eq", "smt.distinct"], "%$lhs, %$rhs : $lhs_type"),
        "smt.bv.repeat": "$count times %$input : $input_type",
        "smt.int.constant": "$value",
    }
)
