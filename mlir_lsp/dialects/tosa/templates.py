"""Snippets for the tosa ops whose syntax no format declares in full."""

from mlir_lsp.catalog.versions import since
from mlir_lsp.rewrite.actions import Actions

actions = Actions()

_TYPES = ": ($operand_types) -> $output_type"


def _region(body: str, types: str, label: str = "") -> str:
    return f"{{\n{label}\t${body}\n\ttosa.yield %${body}_value : ${types}\n}}"


actions.directive_templates({"VariableOpTypeOrInitialValue": ": $type"})
actions.templates(
    {
        **dict.fromkeys(
            ["tosa.argmax", "tosa.reduce_max", "tosa.reduce_min"],
            f"%$input {{axis = $axis : i32}} {_TYPES}",
        ),
        **dict.fromkeys(["tosa.maximum", "tosa.minimum"], f"%$input1, %$input2 {_TYPES}"),
        "tosa.apply_scale": "%$value, %$multiplier, %$shift {rounding_mode = $rounding_mode}"
        f" {_TYPES}",
        "tosa.clamp": "%$input {min_val = $low : $element_type, max_val = $high : $element_type}"
        f" {_TYPES}",
        "tosa.max_pool2d": "%$input {kernel = array<i64: $kernel>, stride = array<i64: $stride>,"
        f" pad = array<i64: $pad>}} {_TYPES}",
        "tosa.rescale": "%$input, %$multiplier, %$shift, %$input_zp, %$output_zp"
        " {scale32 = $scale32, rounding_mode = $rounding_mode, per_channel = $per_channel,"
        f" input_unsigned = $input_unsigned, output_unsigned = $output_unsigned}} {_TYPES}",
        "tosa.resize": f"%$input, %$scale, %$offset, %$border {{mode = $mode}} {_TYPES}",
        "tosa.while_loop": " (%!$carried = %$initial) : ($initial_type) -> $initial_type"
        f" {_region('goes_on', 'condition_type')} do "
        + _region("next", "initial_type", "^bb0(%!$current: $initial_type):\n"),
    }
)
actions.templates(
    {
        "tosa.cond_if": "%$condition : $condition_type -> ($result_types)"
        f" {_region('then', 'result_types')} else {_region('else', 'result_types')}",
    },
    llvm=since(22),
)
