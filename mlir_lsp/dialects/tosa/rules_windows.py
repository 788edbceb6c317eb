"""TOSA's convolutions, pools, matrix products and Fourier transforms."""

from mlir_lsp.analysis.declared.op_values import OpValue
from mlir_lsp.catalog.versions import since
from mlir_lsp.codes.tosa import TOSA_ATTRIBUTE, TOSA_ELEMENT_TYPE, TOSA_SHAPE
from mlir_lsp.dialects.tosa.elements import keeps_elements, stored
from mlir_lsp.ir.attributes import TypeAttr
from mlir_lsp.ir.types import DialectType, FloatType, IntegerType, bit_width, element_of
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.checks import compatible_shapes, has_shape, has_size, same_elements
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import named, shape_of, size_of
from mlir_lsp.verify.wording import attribute_must, mismatch, must

rules = Rules()

_CONVOLUTIONS = "tosa.conv2d tosa.conv3d tosa.depthwise_conv2d tosa.transpose_conv2d"
_POOLS = "tosa.avg_pool2d tosa.max_pool2d"
_LEAST = {"kernel": 1, "stride": 1, "dilation": 1, "pad": 0}
_FLOAT_ACCUMULATORS = {"f16": ("f16", "f32"), "bf16": ("f32",), "f32": ("f32",)}
_SMALL_FLOATS = ("f8E5M2", "f8E4M3FN")


def _accumulates_in(operand: OpValue, allowed: tuple[str, ...]) -> Findings:
    form = operand.form
    found = form.attributes["acc_type"]
    if allowed and isinstance(found, TypeAttr) and str(found).lstrip("us") not in allowed:
        wanted = f"be {' or '.join(allowed)} for an input of '{element_of(operand.type)}'"
        yield attribute_must(form, "acc_type", wanted)


@rules.local(TOSA_ELEMENT_TYPE, on=_CONVOLUTIONS, stepwise=True)
def convolution_types(form: Form) -> Findings:
    operand, weight, bias, output = named(form, "input weight bias output")
    element, weights = stored(operand.type), stored(weight.type)
    if all(isinstance(stored(value.type), FloatType) for value in (bias, output)):
        yield from same_elements(output, bias)
    if str(element) in _SMALL_FLOATS or str(weights) in _SMALL_FLOATS:
        yield from same_elements(operand, weight)
    if isinstance(element, FloatType) != isinstance(weights, FloatType):
        yield mismatch("floats in both or in neither", operand, weight)
    yield from same_elements(*named(form, "input input_zp"), element=stored)
    yield from same_elements(*named(form, "weight weight_zp"), element=stored)
    allowed = {"i8": ("i32",), "i16": ("i48",), **dict.fromkeys(_SMALL_FLOATS, ("f16",))}
    key = str(element).lstrip("us")
    yield from _accumulates_in(operand, (allowed | _FLOAT_ACCUMULATORS).get(key, ()))


@rules.local(TOSA_ELEMENT_TYPE, on="tosa.avg_pool2d", stepwise=True)
def average_types(form: Form) -> Findings:
    (operand,) = named(form, "input")
    element = stored(operand.type)
    is_integer = isinstance(element, IntegerType)
    allowed = ("i32",) if is_integer else _FLOAT_ACCUMULATORS.get(str(element), ())
    yield from _accumulates_in(operand, allowed)
    yield from same_elements(*named(form, "input input_zp"), element=stored)
    yield from same_elements(*named(form, "output output_zp"), element=stored)


@rules.local(TOSA_ELEMENT_TYPE, on="tosa.max_pool2d", stepwise=True, llvm=since(21))
def maximum_types(form: Form) -> Findings:
    yield from keeps_elements(*named(form, "input output"))


@rules.local(TOSA_ATTRIBUTE, on=f"{_CONVOLUTIONS} {_POOLS}", stepwise=True, llvm=since(21))
def window_attributes(form: Form) -> Findings:
    declared = form.definition.attributes if form.definition else {}
    for name, least in _LEAST.items():
        if name in declared and min(form.integers(name) or (), default=least) < least:
            yield attribute_must(form, name, f"hold nothing below {least}")
    if "kernel" in declared:
        kernel = form.integers("kernel") or ()
        if any(pad >= kernel[n // 2] for n, pad in enumerate(form.integers("pad") or ())):
            yield attribute_must(form, "pad", f"be smaller than the kernel, {list(kernel)}")


def _slides(form: Form, extents: list[int | None]) -> Findings:
    """`extents` is how far the window reaches in each spatial dimension."""
    operand, output = named(form, "input output")
    pads, strides = form.integers("pad") or (), form.integers("stride") or ()
    for axis, (extent, stride) in enumerate(zip(extents, strides, strict=True)):
        size = size_of(operand, axis + 1)
        if size is None or extent is None:
            continue
        padded = size + pads[2 * axis] + pads[2 * axis + 1]
        window = f"a window of {extent} over a padded size of {padded}"
        if (padded - extent) % stride:
            yield attribute_must(form, "stride", f"take whole steps with {window}")
        reason = f"from {window} in steps of {stride}"
        yield from has_size(output, axis + 1, (padded - extent) // stride + 1, reason)


def _bias_fits(form: Form) -> Findings:
    bias, output = named(form, "bias output")
    if size_of(bias, 0) != 1:
        yield from has_size(bias, 0, size_of(output, -1), "the output's channels, or size 1")


@rules.local(TOSA_SHAPE, on=_POOLS, stepwise=True, llvm=since(21))
def pool_shapes(form: Form) -> Findings:
    if all(shape_of(value) for value in named(form, "input output")):
        yield from _slides(form, list(form.integers("kernel") or ()))


@rules.local(TOSA_SHAPE, on="tosa.conv2d tosa.conv3d tosa.depthwise_conv2d", stepwise=True)
def convolution_shapes(form: Form) -> Findings:
    weight, output = named(form, "weight output")
    if not shape_of(output):
        return
    first = 0 if form.name == "tosa.depthwise_conv2d" else 1
    dilations = enumerate(form.integers("dilation") or (), first)
    sizes = [(size_of(weight, dim), dilation) for dim, dilation in dilations]
    yield from _slides(form, [size and (size - 1) * dilation + 1 for size, dilation in sizes])
    yield from _bias_fits(form)


@rules.local(TOSA_SHAPE, on="tosa.transpose_conv2d", stepwise=True)
def transposed_shapes(form: Form) -> Findings:
    operand, weight, output = named(form, "input weight output")
    pads = form.integers("out_pad") or ()
    for axis, stride in enumerate(form.integers("stride") or ()):
        size, kernel = size_of(operand, axis + 1), size_of(weight, axis + 1)
        around = pads[2 * axis : 2 * axis + 2]
        if kernel and min(around) <= -kernel:
            yield attribute_must(form, "out_pad", f"cut off less than the kernel's size, {kernel}")
        if kernel and size:
            wanted = (size - 1) * stride + sum(around) + kernel
            reason = f"from a kernel of {kernel} at {size} places in steps of {stride}, padded"
            yield from has_size(output, axis + 1, wanted, reason)
    yield from _bias_fits(form)


@rules.local(TOSA_ELEMENT_TYPE, on="tosa.matmul", stepwise=True)
def matrix_product(form: Form) -> Findings:
    a, b = named(form, "a b")
    left, right = (element_of(value.type) for value in (a, b))
    quantized = [isinstance(t, DialectType) and t.name == "quant.uniform" for t in (left, right)]
    if any(quantized) and not all(quantized):
        yield mismatch("quantized types in both or in neither", a, b)
    if all(quantized) and bit_width(stored(left)) != bit_width(stored(right)):
        yield mismatch("storage types of one width", a, b)
    yield from same_elements(*named(form, "a a_zp"), element=stored)
    yield from same_elements(*named(form, "b b_zp"), element=stored)


@rules.local(TOSA_SHAPE, on="tosa.fft2d tosa.rfft2d", stepwise=True)
def fourier_transform(form: Form) -> Findings:
    operand, real, imaginary = named(form, "input_real output_real output_imag")
    yield from compatible_shapes(real, imaginary)
    if any((size_of(operand, dim) or 1).bit_count() != 1 for dim in (1, 2)):
        yield must(operand, "have a height and a width that are powers of two")
    if form.name == "tosa.rfft2d" and (shape := shape_of(operand)):
        width = shape[2] and shape[2] // 2 + 1
        yield from has_shape(
            real, [*shape[:2], width], "with half of the input's width and one more"
        )
