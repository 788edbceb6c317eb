"""How the scales, storage and quantized dimensions of operands and results go together."""

from math import prod

from mlir_lsp.analysis.declared.op_values import OpValue, operands_of
from mlir_lsp.codes.stablehlo import STABLEHLO_QUANTIZATION
from mlir_lsp.dialects.stablehlo.compatibility import quantization, sizes, unverified
from mlir_lsp.dialects.stablehlo.numbers import fields, numbers
from mlir_lsp.dialects.stablehlo.rules_products import convolution_layouts
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import element_of
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import named, result_of
from mlir_lsp.verify.wording import mismatch, must

rules = Rules()

_BROADCASTS = "stablehlo.broadcast_in_dim stablehlo.dynamic_broadcast_in_dim"
_RESHAPES = "stablehlo.reshape stablehlo.dynamic_reshape"
_CONVOLUTIONS = "stablehlo.convolution stablehlo.dynamic_conv"


def _is_quantized(form: Form) -> bool:
    return any(map(quantization, (*form.operand_types, *form.result_types)))


def _axis(value: OpValue) -> int | None:
    found = quantization(value.type)
    return found.axis if found else None


def _expressed(value: OpValue) -> Type:
    found = quantization(value.type)
    return found.expressed if found else element_of(value.type)


def _storage(value: OpValue) -> Type | None:
    found = quantization(value.type)
    return found.storage if found else None


def _same_expressed(first: OpValue, *others: OpValue) -> Findings:
    for other in others:
        if _expressed(other) is not _expressed(first):
            yield mismatch("elements that stand for the same float type", first, other)


def _same_storage(first: OpValue, *others: OpValue) -> Findings:
    for other in others:
        if _storage(other) is not _storage(first):
            yield mismatch("quantized elements with the same storage type", first, other)


def _along(value: OpValue, dim: int, reason: str) -> Findings:
    if _axis(value) not in (None, dim):
        yield must(value, f"be quantized along dimension {dim}, {reason}")


@rules.local(STABLEHLO_QUANTIZATION, on="stablehlo.uniform_quantize stablehlo.uniform_dequantize")
def conversion(form: Form) -> Findings:
    return _same_expressed(*operands_of(form), result_of(form))


@rules.local(STABLEHLO_QUANTIZATION, on="stablehlo.add", when=_is_quantized, stepwise=True)
def add(form: Form) -> Findings:
    operands, result = operands_of(form), result_of(form)
    yield from _same_storage(*operands, result)
    yield from _same_expressed(*operands, result)
    if any(_axis(operand) is not None for operand in operands) != (_axis(result) is not None):
        yield must(result, "be quantized per axis if, and only if, an operand is")
    for operand in operands:
        yield from _along(operand, _axis(result) or 0, "like the result")


@rules.local(
    STABLEHLO_QUANTIZATION,
    on=f"stablehlo.transpose {_RESHAPES} {_BROADCASTS}",
    when=_is_quantized,
    stepwise=True,
)
def moved(form: Form) -> Findings:
    """The scales stay with their elements."""
    operand, result = operands_of(form)[0], result_of(form)
    before, after = quantization(operand.type), quantization(result.type)
    if not before or not after:
        return
    is_broadcast = form.name in _BROADCASTS.split()
    is_spread = is_broadcast and before.axis is not None and sizes(operand)[before.axis] == 1
    if after.scales != before.scales * (len(after.scales) if is_spread else 1):
        changed = mismatch("the same scales and zero points", operand, result)
        is_verified = is_spread or (before.axis is None and len(form.operands) == 1)
        yield from unverified([changed], is_broadcast and not is_verified)
    if before.axis is None or after.axis is None:
        return
    reason = f"where dimension {before.axis} of {operand} goes"
    if form.name == "stablehlo.transpose":
        yield from _along(result, numbers(form, "permutation").index(before.axis), reason)
    elif is_broadcast:
        yield from _along(result, numbers(form, "broadcast_dimensions")[before.axis], reason)
    else:
        outer = sizes(operand)[: before.axis], sizes(result)[: after.axis]
        if None not in outer[0] + outer[1] and len({prod(n or 0 for n in s) for s in outer}) > 1:
            yield mismatch("as many elements outside their quantized dimension", operand, result)


@rules.local(
    STABLEHLO_QUANTIZATION,
    on=f"stablehlo.dot_general {_CONVOLUTIONS}",
    when=_is_quantized,
    stepwise=True,
)
def product(form: Form) -> Findings:
    """Everything is quantized, or only the weights in `rhs`."""
    lhs, rhs, result = named(form, "lhs rhs result")
    weights = quantization(rhs.type)
    if weights is None:
        yield must(rhs, "be quantized, as the other operand or the result is")
        return
    if bool(quantization(lhs.type)) != bool(quantization(result.type)):
        yield mismatch("quantized elements, both or neither", lhs, result)
    yield from _same_expressed(lhs, rhs, result)
    if quantization(lhs.type):
        yield from _same_storage(lhs, rhs)
    if weights.axis is None and _axis(result) is not None:
        yield must(result, f"be quantized per tensor, like {rhs}")
    if form.name == "stablehlo.dot_general":
        if any(zero for _, zero in weights.scales):
            yield must(rhs, "have 0 for each zero point")
        if weights.axis in fields(form, "dot_dimension_numbers", "rhs_contracting_dimensions")[0]:
            yield must(rhs, "not be quantized along a contracting dimension")
    else:
        _, kernel, output = convolution_layouts(form)
        yield from _along(rhs, kernel[1], "which holds its output features")
        yield from _along(result, output[1], "which holds its features")
