"""TOSA ops that work element by element, and constants."""

from mlir_lsp.analysis.declared.traits import broadcast
from mlir_lsp.analysis.rules import rule
from mlir_lsp.dialects.shared.value_checks import (
    Faults,
    attribute_fault,
    fault,
    first_fault,
    has_shape,
    mismatch,
    named,
    no_more_static,
    same_elements,
    same_ranks,
    same_shapes,
    shape_of,
)
from mlir_lsp.dialects.tosa.elements import keeps_elements, stored
from mlir_lsp.ir.attributes import FloatAttr, IntegerAttr, type_of
from mlir_lsp.ir.base import differ
from mlir_lsp.ir.types import FloatType, IntegerType, bit_width, element_of
from mlir_lsp.numeric.floats import compare
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form


@rule("tosa-element-type", on="tosa.select")
@first_fault
def select(form: Form) -> Faults:
    """The element types of a TOSA op's operands, results and attributes do not go together.

    Wrong:
        func.func @f(%c: tensor<2xi1>, %a: tensor<2xf32>) {
          %r = tosa.select %c, %a, %a
              : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf16>
          return
        }
    Right:
        func.func @f(%c: tensor<2xi1>, %a: tensor<2xf32>) {
          %r = tosa.select %c, %a, %a
              : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
          return
        }
    """
    yield from keeps_elements(*named(form, "output input2 input3"))


@rule("tosa-element-type", on="tosa.const")
@first_fault
def constant_type(form: Form) -> Faults:
    (output,) = named(form, "output")
    held = type_of(form.attributes["values"])
    if held and all(differ(element_of(held), t(output.type)) for t in (element_of, stored)):
        yield fault(output, f"hold '{element_of(held)}', as its values do")


@rule("tosa-element-type", on="tosa.clamp")
@first_fault
def clamp_types(form: Form) -> Faults:
    element = stored(form.operands[0].type)
    for name in ("min_val", "max_val"):
        if differ(type_of(form.attributes[name]), element):
            wanted = f"'{name}' of 'tosa.clamp' must have the element type '{element}'"
            yield Finding(form.attribute_span(name), f"{wanted}, but is '{form.attributes[name]}'")


@rule("tosa-attribute", on="tosa.clamp")
@first_fault
def clamp_bounds(form: Form) -> Faults:
    """An attribute of a TOSA op, such as an axis, a stride or a bound, is out of range.

    Wrong:
        func.func @f(%a: tensor<2xf32>) {
          %r = tosa.reverse %a {axis = 1 : i32} : (tensor<2xf32>) -> tensor<2xf32>
          return
        }
    Right:
        func.func @f(%a: tensor<2xf32>) {
          %r = tosa.reverse %a {axis = 0 : i32} : (tensor<2xf32>) -> tensor<2xf32>
          return
        }
    """
    low, high = form.attributes["min_val"], form.attributes["max_val"]
    if isinstance(low, IntegerAttr) and isinstance(high, IntegerAttr) and low.value > high.value:
        yield attribute_fault(form, "max_val", f"be at least 'min_val', {low.value}")
    if isinstance(low, FloatAttr) and isinstance(high, FloatAttr):
        for name, bound in (("min_val", low), ("max_val", high)):
            if compare(bound.bits, bound.bits, bound.type.format) is None:
                yield attribute_fault(form, name, "not be NaN")
        if (compare(low.bits, high.bits, low.type.format) or 0) > 0:
            yield attribute_fault(form, "max_val", f"be at least 'min_val', {low}")


@rule("tosa-element-type", on="tosa.mul")
@first_fault
def product_types(form: Form) -> Faults:
    left, right, output = named(form, "input1 input2 output")
    element = element_of(output.type)
    if not isinstance(element, IntegerType):
        yield from same_elements(left, right, output)
        return
    yield from same_elements(left, right, element=stored)
    if isinstance(stored(left.type), FloatType):
        yield mismatch("the same element type", left, output)
    if (width := bit_width(stored(left.type)) or 0) > element.width:
        yield fault(output, f"hold integers of at least {width} bits, as {left} does")


@rule("tosa-shape", on="tosa.mul")
@first_fault
def product_shapes(form: Form) -> Faults:
    """The shapes of a TOSA op's operands and results do not go together.

    Wrong:
        func.func @f(%a: tensor<2x3xf32>) {
          %r = tosa.reduce_sum %a {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2xf32>
          return
        }
    Right:
        func.func @f(%a: tensor<2x3xf32>) {
          %r = tosa.reduce_sum %a {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2x1xf32>
          return
        }
    """
    left, right, output = named(form, "input1 input2 output")
    yield from same_ranks(left, right, output)
    first, second = shape_of(left), shape_of(right)
    if first is not None and second is not None and broadcast(first, second) is None:
        yield mismatch("shapes that broadcast", left, right)


@rule("tosa-element-type", on="tosa.negate")
@first_fault
def negate(form: Form) -> Faults:
    operand, zero_in, zero_out, output = named(form, "input1 input1_zp output_zp output")
    yield from keeps_elements(operand, output)
    yield from (found._replace(code="tosa-shape") for found in same_shapes(operand, output))
    yield from same_elements(operand, zero_in, element=stored)
    yield from same_elements(output, zero_out, element=stored)


@rule("tosa-shape", on="tosa.table")
@first_fault
def table(form: Form) -> Faults:
    operand, output = named(form, "input1 output")
    yield from same_ranks(operand, output)
    yield from no_more_static(operand, output)


@rule("tosa-element-type", on="tosa.rescale")
@first_fault
def rescale_types(form: Form) -> Faults:
    for pair in ("input input_zp", "output output_zp"):
        data, zero = named(form, pair)
        if isinstance(stored(data.type), FloatType):
            yield fault(data, "hold integers")
        width = bit_width(stored(data.type))
        if width and (
            bit_width(stored(zero.type)) != width or isinstance(stored(zero.type), FloatType)
        ):
            yield fault(zero, f"hold integers of {width} bits, as {data} does")
    (multiplier,) = named(form, "multiplier")
    width = 32 if form.integer("scale32") else 16
    if bit_width(element_of(multiplier.type)) != width:
        yield fault(multiplier, f"hold i{width} when 'scale32' is {form.attributes['scale32']}")


@rule("tosa-shape", on="tosa.rescale")
@first_fault
def rescale_shapes(form: Form) -> Faults:
    operand, *factors = named(form, "input multiplier shift")
    shape = shape_of(operand)
    if shape is None:
        return
    if not form.integer("per_channel"):
        channels, reason = 1, "as 'per_channel' is false"
    elif not shape:
        yield fault(operand, "have a channel dimension when 'per_channel' is true")
        return
    else:
        channels, reason = shape[-1] or 0, f"one for each channel of {operand}"
    for factor in factors if channels else ():
        yield from has_shape(factor, [channels], reason)
