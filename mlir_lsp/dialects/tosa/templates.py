"""Snippets for the tosa ops whose syntax no format declares in full."""

from mlir_lsp.rewrite.actions import Actions

actions = Actions()

_TYPES = ": ($operand_types) -> $output_type"

actions.directive_templates({"VariableOpTypeOrInitialValue": ": $type"})
actions.templates(
    {
        **dict.fromkeys(
            ["tosa.argmax", "tosa.reduce_max", "tosa.reduce_min"],
            f"%$input {{axis = $axis : i32}} {_TYPES}",
        ),
        **dict.fromkeys(["tosa.maximum", "tosa.minimum"], f"%$input1, %$input2 {_TYPES}"),
        "tosa.clamp": "%$input {min_val = $low : $element_type, max_val = $high : $element_type}"
        f" {_TYPES}",
        "tosa.max_pool2d": "%$input {kernel = array<i64: $kernel>, stride = array<i64: $stride>,"
        f" pad = array<i64: $pad>}} {_TYPES}",
    }
)
