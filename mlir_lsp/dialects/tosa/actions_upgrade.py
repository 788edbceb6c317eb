"""From TOSA 0.80, which LLVM 19 had, to TOSA 1.0."""

from mlir_lsp.dialects.tosa.elements import stored
from mlir_lsp.dialects.tosa.upgrade_constants import (
    constant,
    inferable,
    reshaped,
    shape,
    take_integers,
)
from mlir_lsp.ir.attributes import (
    FALSE,
    TRUE,
    DenseArrayAttr,
    DialectAttr,
    FloatAttr,
    IntegerAttr,
    StringAttr,
    TypeAttr,
    integer_attr,
)
from mlir_lsp.ir.base import Attribute, Type
from mlir_lsp.ir.types import (
    F32,
    I32,
    FloatType,
    IntegerType,
    RankedTensorType,
    RankedType,
    element_of,
)
from mlir_lsp.numeric.floats import convert
from mlir_lsp.numeric.integers import fits
from mlir_lsp.rewrite.upgrading.migrations import Migrations
from mlir_lsp.rewrite.upgrading.upgrade import NoUpgrade, Upgrade, needed

actions = Migrations()

I8, I16 = IntegerType(8), IntegerType(16)

_CONVOLUTIONS = "tosa.conv2d tosa.conv3d tosa.depthwise_conv2d tosa.transpose_conv2d"
_SHAPES = {
    "tosa.reshape": {"new_shape": "shape"},
    "tosa.resize": {"scale": "scale", "offset": "offset", "border": "border"},
    "tosa.slice": {"start": "start", "size": "size"},
    "tosa.tile": {"multiples": "multiples"},
}
"""The attributes that became shapes, and the names of those operands."""
_ZERO_POINTS = {
    **dict.fromkeys(_CONVOLUTIONS.split(), ("input_zp", "weight_zp")),
    "tosa.avg_pool2d": ("input_zp", "output_zp"),
    "tosa.matmul": ("a_zp", "b_zp"),
    "tosa.negate": ("input1_zp", "output_zp"),
}
_BROADCASTING = """add arithmetic_right_shift bitwise_and bitwise_or bitwise_xor equal greater
greater_equal int_div logical_and logical_left_shift logical_or logical_right_shift logical_xor
maximum minimum mul pow select sub"""

actions.renamed(20, "tosa.slice", input="input1")
actions.renamed(21, "tosa.const tosa.const_shape", value="values")
actions.renamed(21, "tosa.transpose_conv2d", filter="weight")
actions.renamed(22, "tosa.variable", name="sym_name")


def _accumulator(up: Upgrade) -> Type:
    """Sums were made in the result's type, which is no longer allowed for every float."""
    result = stored(up.results[0])
    if result is FloatType("bf16"):
        up.doubt = "it now sums in f32"
        return F32
    return result


@actions.to(20, _CONVOLUTIONS)
def accumulator_type(up: Upgrade) -> None:
    up.set("acc_type", TypeAttr(_accumulator(up)))


@actions.to(20, "tosa.tile")
@actions.to(21, "tosa.reshape tosa.resize tosa.slice")
def shape_operands(up: Upgrade) -> None:
    for attribute, role in _SHAPES[up.name].items():
        sizes = needed(up.take(attribute), DenseArrayAttr).values
        up.operands[role] = [shape(up, role, sizes)]


@actions.to(20, [f"tosa.{name}" for name in _BROADCASTING.split()])
@actions.to(21, [f"tosa.{name}" for name in _BROADCASTING.split()])
def equal_ranks(up: Upgrade) -> None:
    """An operand of a lower rank stood for one with leading sizes of 1."""
    shapes = {
        group: uses[0].type.shape
        for group, uses in up.operands.items()
        if group != "shift" and isinstance(uses[0].type, RankedType)
    }
    rank = max(map(len, shapes.values()), default=0)
    for group, sizes in shapes.items():
        if len(sizes) < rank:
            padded = (1,) * (rank - len(sizes)) + sizes
            up.operands[group] = [reshaped(up, group, up.operand(group), padded)]


@actions.to(20, "tosa.mul")
def shift_operand(up: Upgrade) -> None:
    shift = needed(up.take("shift"), IntegerAttr).value
    up.operands["shift"] = [constant(up, "shift", [shift], I8)]


@actions.to(20, "tosa.pad")
def padding_shape(up: Upgrade) -> None:
    up.operands["padding"] = [shape(up, "padding", take_integers(up, "padding"))]


def _take_zero_points(up: Upgrade, count: int) -> list[int]:
    info = up.take("quantization_info")
    return [value for _, value in needed(info, DialectAttr).params] if info else [0] * count


@actions.to(21, "tosa.pad")
def required_padding_value(up: Upgrade) -> None:
    (zero_point,) = _take_zero_points(up, 1)
    if not up.operands["pad_const"]:
        element = element_of(up.operand("input1").type)
        up.operands["pad_const"] = [constant(up, "pad_const", [zero_point], element)]
    elif needed(up.operand("pad_const").type, RankedType).shape != (1,):
        up.operands["pad_const"] = [reshaped(up, "pad_const", up.operand("pad_const"), (1,))]


@actions.to(21, _ZERO_POINTS)
def zero_point_operands(up: Upgrade) -> None:
    """They belong to the first two operands, or to the only one and the result."""
    up.take("out_shape")
    types = [*(uses[0].type for uses in up.operands.values()), *up.results]
    for role, number, type_ in zip(
        _ZERO_POINTS[up.name], _take_zero_points(up, 2), types, strict=False
    ):
        up.operands[role] = [constant(up, role, [number], stored(type_))]


@actions.to(21, "tosa.transpose")
def permutation(up: Upgrade) -> None:
    up.set("perms", DenseArrayAttr(I32, take_integers(up, "perms")))


@actions.to(21, "tosa.apply_scale tosa.rescale")
def rounding_mode(up: Upgrade) -> None:
    mode = "DOUBLE_ROUND" if up.attributes["double_round"] is TRUE else "SINGLE_ROUND"
    up.set("rounding_mode", StringAttr(mode), instead_of="double_round")


@actions.to(21, "tosa.rescale")
def scale_operands(up: Upgrade) -> None:
    for role, element in (
        ("multiplier", I32 if up.attributes["scale32"] is TRUE else I16),
        ("shift", I8),
    ):
        numbers = needed(up.take(role), DenseArrayAttr).values
        up.operands[role] = [constant(up, role, numbers, element)]
    for side, type_ in ("input", up.operand("input").type), ("output", up.results[0]):
        element, role = needed(stored(type_), IntegerType), f"{side}_zp"
        number = needed(up.take(role), IntegerAttr).value
        is_unsigned = element.sign == "u" or up.attributes.get(f"{side}_unsigned") is TRUE
        if not fits(number, element.width, not is_unsigned):
            raise NoUpgrade
        up.operands[role] = [constant(up, role, [number], element)]
        up.set(f"{side}_unsigned", TRUE if is_unsigned else FALSE)


@actions.to(21, "tosa.clamp")
def typed_bounds(up: Upgrade) -> None:
    element = stored(up.operand("input").type)
    for side in ("min", "max"):
        whole, real = up.take(f"{side}_int"), needed(up.attributes[f"{side}_fp"], FloatAttr)
        if isinstance(element, FloatType):
            bound: Attribute = FloatAttr(
                convert(real.bits, real.type.format, element.format), element
            )
        else:
            bound = _saturated(needed(whole, IntegerAttr).value, needed(element, IntegerType))
        up.set(f"{side}_val", bound, instead_of=f"{side}_fp")


def _saturated(number: int, type_: IntegerType) -> IntegerAttr:
    least = 0 if type_.sign == "u" else -(1 << type_.width - 1)
    return integer_attr(min(max(number, least), least + (1 << type_.width) - 1), type_)


@actions.to(21, "tosa.fully_connected")
def as_convolution(up: Upgrade) -> None:
    """One with a window of 1 by 1. The op itself becomes the reshape of its result."""
    uses = []
    for role in ("input", "weight"):
        rows, columns = needed(up.operand(role).type, RankedType).shape
        uses.append(reshaped(up, role, up.operand(role), (rows, 1, 1, columns)))
    points = zip(("input_zp", "weight_zp"), _take_zero_points(up, 2), uses, strict=True)
    uses += [up.operand("bias"), *[constant(up, r, [n], stored(u.type)) for r, n, u in points]]
    result = needed(up.results[0], RankedTensorType)
    wide = RankedTensorType((result.shape[0], 1, 1, result.shape[1]), result.element)
    window = "dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>"
    names, types = ", ".join(u.text for u in uses), ", ".join(up.spell(u.type) for u in uses)
    text = f"{names} {{acc_type = {_accumulator(up).exact_text}, {window}}} : ({types})"
    sums = up.define("sums", f"tosa.conv2d {text} -> {wide.exact_text}", wide)
    up.name = "tosa.reshape"
    up.operands = {"input1": [sums], "shape": [shape(up, "shape", inferable(result.shape))]}


@actions.to(21, "tosa.variable")
def variable_shape(up: Upgrade) -> None:
    type_ = needed(needed(up.attributes["type"], TypeAttr).value, RankedType)
    sizes = [-1 if size is None else size for size in type_.shape]
    up.set("var_shape", f"dense<{sizes or ''}> : tensor<{type_.rank}xindex>")
    up.set("type", TypeAttr(type_.element))


@actions.to(22, "tosa")
def enums_for_strings(up: Upgrade) -> None:
    new = up.document.catalog.op(up.name)
    for name, declared in new.attributes.items() if new else ():
        if declared.enum and isinstance(text := up.attributes.get(name), StringAttr):
            up.set(name, f"#{declared.dialect_attribute}<{text.value}>")
            up.phrases[name] = text.value


@actions.to(22, "tosa.cond_if")
def condition_type(up: Upgrade) -> None:
    if not up.is_generic:
        end = up.source.operands[0].span[1]
        up.text = up.written_with(((end, end), f" : {up.spell(up.operand('condition').type)}"))
