"""TOSA ops that work element by element, and constants."""

from mlir_lsp.analysis.declared.traits import broadcast
from mlir_lsp.catalog.versions import between, since
from mlir_lsp.codes.constraints import WRONG_COUNT
from mlir_lsp.codes.tosa import TOSA_ATTRIBUTE, TOSA_ELEMENT_TYPE, TOSA_SHAPE
from mlir_lsp.dialects.tosa.elements import keeps_elements, stored
from mlir_lsp.ir.attributes import FloatAttr, IntegerAttr, type_of
from mlir_lsp.ir.base import differ
from mlir_lsp.ir.types import FloatType, IntegerType, bit_width, element_of
from mlir_lsp.numeric.floats import compare
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.checks import (
    compatible_shapes,
    has_shape,
    no_more_static,
    same_elements,
    same_ranks,
)
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import named, shape_of
from mlir_lsp.verify.wording import attribute_must, mismatch, must, needs

rules = Rules()


@rules.local(TOSA_ELEMENT_TYPE, on="tosa.select", stepwise=True)
def select(form: Form) -> Findings:
    yield from keeps_elements(*named(form, "output input2 input3"))


@rules.local(TOSA_ELEMENT_TYPE, on="tosa.const", stepwise=True)
def constant_type(form: Form) -> Findings:
    (output,) = named(form, "output")
    held = type_of(form.attributes["values"])
    if held and all(differ(element_of(held), t(output.type)) for t in (element_of, stored)):
        yield must(output, f"hold '{element_of(held)}', as its values do")


@rules.local(TOSA_ELEMENT_TYPE, on="tosa.clamp", stepwise=True, llvm=since(21))
def clamp_types(form: Form) -> Findings:
    element = stored(form.operands[0].type)
    for name in ("min_val", "max_val"):
        if differ(type_of(form.attributes[name]), element):
            wanted = f"'{name}' of 'tosa.clamp' must have the element type '{element}'"
            yield Finding(form.attribute_span(name), f"{wanted}, but is '{form.attributes[name]}'")


@rules.local(TOSA_ATTRIBUTE, on="tosa.clamp", stepwise=True, llvm=since(21))
def clamp_bounds(form: Form) -> Findings:
    low, high = form.attributes["min_val"], form.attributes["max_val"]
    if isinstance(low, IntegerAttr) and isinstance(high, IntegerAttr) and low.value > high.value:
        yield attribute_must(form, "max_val", f"be at least 'min_val', {low.value}")
    if isinstance(low, FloatAttr) and isinstance(high, FloatAttr):
        for name, bound in (("min_val", low), ("max_val", high)):
            if compare(bound.bits, bound.bits, bound.type.format) is None:
                yield attribute_must(form, name, "not be NaN")
        if (compare(low.bits, high.bits, low.type.format) or 0) > 0:
            yield attribute_must(form, "max_val", f"be at least 'min_val', {low}")


@rules.local(WRONG_COUNT, on="tosa.mul", llvm=between(20, 20))
def has_shift(form: Form) -> Findings:
    """Its definition calls the shift optional."""
    if not form.group("shift"):
        yield needs(form, "3 operands, but has 2")


@rules.local(TOSA_ELEMENT_TYPE, on="tosa.mul", stepwise=True)
def product_types(form: Form) -> Findings:
    left, right, output = named(form, "input1 input2 output")
    element = element_of(output.type)
    if not isinstance(element, IntegerType):
        yield from same_elements(left, right, output)
        return
    yield from same_elements(left, right, element=stored)
    if isinstance(stored(left.type), FloatType):
        yield mismatch("the same element type", left, output)
    if (width := bit_width(stored(left.type)) or 0) > element.width:
        yield must(output, f"hold integers of at least {width} bits, as {left} does")


@rules.local(TOSA_SHAPE, on="tosa.mul", stepwise=True)
def product_shapes(form: Form) -> Findings:
    left, right, output = named(form, "input1 input2 output")
    yield from same_ranks(left, right, output)
    first, second = shape_of(left), shape_of(right)
    if first is not None and second is not None and broadcast(first, second) is None:
        yield mismatch("shapes that broadcast", left, right)


@rules.local(TOSA_ELEMENT_TYPE, on="tosa.negate", stepwise=True)
def negate(form: Form) -> Findings:
    operand, zero_in, zero_out, output = named(form, "input1 input1_zp output_zp output")
    yield from keeps_elements(operand, output)
    yield from (found._replace(code=TOSA_SHAPE) for found in compatible_shapes(operand, output))
    yield from same_elements(operand, zero_in, element=stored)
    yield from same_elements(output, zero_out, element=stored)


@rules.local(TOSA_SHAPE, on="tosa.table", stepwise=True)
def table(form: Form) -> Findings:
    operand, output = named(form, "input1 output")
    yield from same_ranks(operand, output)
    yield from no_more_static(operand, output)


@rules.local(TOSA_ELEMENT_TYPE, on="tosa.rescale", stepwise=True, llvm=since(21))
def rescale_types(form: Form) -> Findings:
    for pair in ("input input_zp", "output output_zp"):
        data, zero = named(form, pair)
        if isinstance(stored(data.type), FloatType):
            yield must(data, "hold integers")
        width = bit_width(stored(data.type))
        if width and (
            bit_width(stored(zero.type)) != width or isinstance(stored(zero.type), FloatType)
        ):
            yield must(zero, f"hold integers of {width} bits, as {data} does")
    (multiplier,) = named(form, "multiplier")
    width = 32 if form.integer("scale32") else 16
    if bit_width(element_of(multiplier.type)) != width:
        yield must(multiplier, f"hold i{width} when 'scale32' is {form.attributes['scale32']}")


@rules.local(TOSA_SHAPE, on="tosa.rescale", stepwise=True, llvm=since(21))
def rescale_shapes(form: Form) -> Findings:
    operand, *factors = named(form, "input multiplier shift")
    shape = shape_of(operand)
    if shape is None:
        return
    if not form.integer("per_channel"):
        channels, reason = 1, "as 'per_channel' is false"
    elif not shape:
        yield must(operand, "have a channel dimension when 'per_channel' is true")
        return
    else:
        channels, reason = shape[-1] or 0, f"one for each channel of {operand}"
    for factor in factors if channels else ():
        yield from has_shape(factor, [channels], reason)
