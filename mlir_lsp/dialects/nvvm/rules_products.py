"""The matrix products of one warp: dense, sparse and scaled."""

from typing import NamedTuple

from mlir_lsp.catalog.constraints.describe import listing
from mlir_lsp.codes.nvvm import NVVM_INTRINSIC
from mlir_lsp.dialects.llvm import types
from mlir_lsp.ir.base import Type, differ
from mlir_lsp.ir.types import F16, F32, F64, I32, VectorType
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.checks import has_type, one_of
from mlir_lsp.verify.flow import check_passed
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import parameter, result_of
from mlir_lsp.verify.wording import attribute_must, needs

rules = Rules()

_PAIR = VectorType((2,), F16)
_SMALL_FLOATS = ("e4m3", "e5m2", "e3m2", "e2m3", "e2m1")
_INTEGER_BITS = {"s8": 8, "u8": 8, "s4": 4, "u4": 4, "b1": 1}
_BITS = {"f16": 16, "bf16": 16, "tf32": 32, **_INTEGER_BITS}
_SCALINGS = {
    32: ("mxf8f6f4 x1 ue8m0",),
    64: ("mxf4 x2 ue8m0", "mxf4nvf4 x2 ue8m0", "mxf4nvf4 x4 ue4m3"),
}
"""The kind, vector size and format of the scales, by the depth of a dense product."""

Registers = list[Type]


class _Instruction(NamedTuple):
    a: Registers
    b: Registers
    totals: list[Registers]
    """The choices for C and for the result."""


def _instruction(factor: str, rows: int, depth: int, is_sparse: bool) -> _Instruction | None:
    bits, register = _BITS.get(factor, 0), _PAIR if factor == "f16" else I32
    if rows == 8:
        if depth == 4 and factor == "f16":
            return _Instruction([_PAIR] * 2, [_PAIR] * 2, [[_PAIR] * 4, [F32] * 8])
        if depth == 4 and factor == "f64":
            return _Instruction([F64], [F64], [[F64] * 2])
        fits = factor in _INTEGER_BITS and depth * bits == 128
        return _Instruction([I32], [I32], [[I32] * 2]) if fits else None
    totals: list[Registers] = [[I32] * 4] if factor in _INTEGER_BITS else [[_PAIR] * 2, [F32] * 4]
    if rows != 16:
        return None
    if is_sparse and factor in _SMALL_FLOATS:
        return _Instruction([I32] * 2, [I32] * 2, totals) if depth == 64 else None
    if depth * bits not in ((256, 512) if is_sparse else (128, 256)):
        return None
    count = depth * bits // 128
    return _Instruction(
        [register] * (count if is_sparse else 2 * count), [register] * count, totals
    )


@rules.local(NVVM_INTRINSIC, on="nvvm.mma.sync nvvm.mma.sp.sync", stepwise=True)
def product(form: Form) -> Findings:
    shape, factor = form.attributes["shape"], form.keyword("multiplicandAPtxType")
    if factor is None or not shape.understood:
        return
    rows, columns, depth = (parameter(shape, name) for name in "mnk")
    is_sparse = form.name == "nvvm.mma.sp.sync"
    found = _instruction(factor, rows, depth, is_sparse)
    if found is None or columns != 8 or (is_sparse and factor == "b1"):
        message = f"'{form.name}' has no shape m{rows}n{columns}k{depth} for '{factor}'"
        yield Finding(form.attribute_span("shape"), message)
        return
    if factor in _SMALL_FLOATS and form.catalog.admits_newer and len(form.group("operandA")) == 4:
        found = found._replace(a=[I32] * 4, b=[I32] * 4)
    yield from check_passed(form, form.group("operandA"), found.a, "its A holds")
    yield from check_passed(form, form.group("operandB"), found.b, "its B holds")
    c = form.group("operandC")
    total = next((each for each in found.totals if c and c[0].type is each[0]), found.totals[-1])
    yield from check_passed(form, c, total, "its C holds")
    is_flexible = (rows, factor) == (8, "f16")
    is_recent = form.catalog.version >= 22
    results = found.totals if is_flexible or not is_recent else [total]
    if factor in ("bf16", "tf32"):
        results = found.totals[-1:]
    if all(differ(form.result_type, types.struct_of(each)) for each in results):
        yield from has_type(result_of(form), types.struct_of(results[-1]))
    option = "b1Op" if factor == "b1" else "intOverflowBehavior"
    if factor in _INTEGER_BITS and option not in form.attributes:
        yield needs(form, f"the attribute '{option}' for '{factor}'")
    if is_recent and not is_flexible and not is_sparse:
        yield from one_of(form, "layoutA", ("row",))
        yield from one_of(form, "layoutB", ("col",))


@rules.local(NVVM_INTRINSIC, on="nvvm.mma.block_scale nvvm.mma.sp.block_scale", stepwise=True)
def scaled_product(form: Form) -> Findings:
    shape, is_sparse = form.attributes["shape"], form.name == "nvvm.mma.sp.block_scale"
    words = [form.keyword(name) for name in ("kind", "scaleVecSize", "blockScaleFormat")]
    if is_sparse and "orderedMetadata" not in form.attributes:
        yield needs(form, "the attribute 'orderedMetadata'")
    if not shape.understood or None in words:
        return
    depths = {depth * (1 + is_sparse): depth for depth in _SCALINGS}
    depth = depths.get(parameter(shape, "k"), 0)
    if not depth or (parameter(shape, "m"), parameter(shape, "n")) != (16, 8):
        yield attribute_must(
            form, "shape", f"have m = 16, n = 8 and k = {listing(map(str, depths))}"
        )
    scaling = " ".join(map(str, words))
    is_newer = form.catalog.admits_newer and (depth, scaling) == (64, "mxf4nvf4 x4 ue8m0")
    if scaling not in _SCALINGS[depth] and not is_newer:
        choices = listing(f"'{each}'" for each in _SCALINGS[depth])
        yield needs(form, f"the kind, scale size and scale format {choices} for this shape")
    for name in "AB" if depth == 64 else ():
        yield from one_of(form, f"multiplicand{name}PtxType", ("e2m1",))
