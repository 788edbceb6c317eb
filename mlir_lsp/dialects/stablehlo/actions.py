"""Snippets for the ops whose syntax no format declares in full, and what `applies` stands for."""

import re
from collections.abc import Callable

from mlir_lsp.dialects.stablehlo.compatibility import scalar_of
from mlir_lsp.ir.types import FunctionType
from mlir_lsp.rewrite.actions import Actions
from mlir_lsp.rewrite.generic import spell_label, spell_op
from mlir_lsp.syntax.tree.form import Form

actions = Actions()

_ONE = "($operand_type) -> $result_type"
_TWO = "($lhs_type, $rhs_type) -> $result_type"
_PRECISION = "⟦, precision = [$precision]⟧"

actions.directive_templates(dict.fromkeys(["ComplexType", "OneType", "TupleType"], "$0"))
actions.templates(
    {
        "stablehlo.constant": "dense<$value> : $type",
        "stablehlo.concatenate": f"%$lhs, %$rhs, dim = $dimension : {_TWO}",
        "stablehlo.convert": f"%$operand : {_ONE}",
        "stablehlo.convolution": (
            "(%$lhs, %$rhs) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f],"
            " window = {stride = [$strides], pad = [$padding]}"
            f" {{batch_group_count = 1, feature_group_count = 1}} : {_TWO}"
        ),
        "stablehlo.custom_call": "@$target(%$inputs) : ($inputs_type) -> ($result_types)",
        "stablehlo.dot": f"%$lhs, %$rhs{_PRECISION} : {_TWO}",
        "stablehlo.dot_general": (
            "%$lhs, %$rhs⟦, batching_dims = [$lhs_batch] x [$rhs_batch]⟧,"
            f" contracting_dims = [$lhs_dims] x [$rhs_dims]{_PRECISION} : {_TWO}"
        ),
        "stablehlo.dynamic_slice": (
            "%$operand, %$start_indices, sizes = [$sizes]"
            " : ($operand_type, $start_indices_type) -> $result_type"
        ),
        "stablehlo.optimization_barrier": "%$operands : $operands_type",
        "stablehlo.reduce": (
            "(%$input init: %$init) applies stablehlo.$op across dimensions = [$dimensions]"
            " : ($input_type, $init_type) -> $result_type"
        ),
        "stablehlo.reduce_precision": "%$operand, format = $format : $type",
        "stablehlo.select": "%$pred, %$on_true, %$on_false : $pred_type, $on_true_type",
        "stablehlo.slice": f"%$operand [$start:$limit] : {_ONE}",
        "stablehlo.uniform_dequantize": f"%$operand : {_ONE}",
        "stablehlo.uniform_quantize": f"%$operand : {_ONE}",
        "stablehlo.while": (
            "(%!$carried = %$initial) : $initial_type"
            " cond {\n\tstablehlo.return %$goes_on : tensor<i1>\n}"
            " do {\n\t$body\n\tstablehlo.return %$next : $initial_type\n}"
        ),
    }
)


@actions.implied_body("stablehlo.reduce")
def applied_op(form: Form, fresh_name: Callable[[], str]) -> list[str]:
    applied = re.search(r"\bapplies\s+([\w.]+)", form.text)
    assert applied
    scalar = scalar_of(form.operands[0].type)
    a, b, result = fresh_name(), fresh_name(), fresh_name()
    return [
        spell_label("bb0", [(a, scalar), (b, scalar)]),
        f"{result} = {spell_op(applied[1], [a, b], FunctionType((scalar, scalar), (scalar,)))}",
        spell_op("stablehlo.return", [result], FunctionType((scalar,), ())),
    ]
