"""The products of a warp group, and tensor memory."""

from typing import NamedTuple

from mlir_lsp.codes.nvvm import NVVM_INTRINSIC
from mlir_lsp.ir.types import I64
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.checks import one_of, without
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import group, length_of, parameter, result_of
from mlir_lsp.verify.wording import attribute_must, must, needs

rules = Rules()


class _Factors(NamedTuple):
    """Element types that may be multiplied with each other."""

    types: tuple[str, ...]
    depth: int
    totals: tuple[str, ...]


_FACTORS = (
    _Factors(("f16",), 16, ("f16", "f32")),
    _Factors(("bf16",), 16, ("f16", "f32")),
    _Factors(("tf32",), 8, ("f32",)),
    _Factors(("e4m3", "e5m2"), 32, ("f16", "f32")),
    _Factors(("s8", "u8"), 32, ("s32",)),
    _Factors(("b1",), 256, ("s32",)),
)
_MULTICASTS = {"shape_64x128b": ("warpx2_02_13", "warpx2_01_23"), "shape_32x128b": ("warpx4",)}
_LEAST_LENGTHS = {"shape_16x128b": 2, "shape_16x256b": 4}
_BLOCK_SCALES = {"mxf4nvf4": ("block16", "block32")}


@rules.local(NVVM_INTRINSIC, on="nvvm.wgmma.mma_async", stepwise=True)
def warp_group_product(form: Form) -> Findings:
    yield from one_of(form, "typeA", [name for each in _FACTORS for name in each.types])
    factor, total, shape = form.keyword("typeA"), form.keyword("typeD"), form.attributes["shape"]
    if factor is None or total is None or not shape.understood:
        return
    factors = next(each for each in _FACTORS if factor in each.types)
    yield from one_of(form, "typeB", factors.types)
    yield from one_of(form, "typeD", factors.totals)
    rows, columns, depth = (parameter(shape, name) for name in "mnk")
    step = 16 if total == "s32" and columns > 32 else 8
    if (rows, depth) != (64, factors.depth) or columns not in range(step, 257, step):
        wanted = f"have m = 64, k = {factors.depth}, and n a multiple of {step} up to 256"
        yield attribute_must(form, "shape", wanted)
    if factor not in ("f16", "bf16"):
        yield from one_of(form, "layoutA", ("row",))
        yield from one_of(form, "layoutB", ("col",))
    if total == "s32":
        yield from one_of(form, "scaleA", ("one",))
        yield from one_of(form, "scaleB", ("one",))
    else:
        yield from one_of(form, "satfinite", ("wrapped",))
    registers, count = parameter(form.result_type, "body"), columns // (4 if total == "f16" else 2)
    if form.result_type.understood and (len(registers or ()), len({*(registers or ())})) != (
        count,
        1,
    ):
        yield must(result_of(form), f"be a struct of {count} members of one type")


@rules.local(NVVM_INTRINSIC, on="nvvm.tcgen05.cp")
def tensor_copy(form: Form) -> Findings:
    if shape := form.keyword("shape"):
        yield from one_of(form, "multicast", _MULTICASTS.get(shape, ("none",)), "none")


@rules.local(NVVM_INTRINSIC, on="nvvm.tcgen05.ld nvvm.tcgen05.st", stepwise=True)
def tensor_access(form: Form) -> Findings:
    shape = form.keyword("shape")
    if shape == "shape_16x32bx2" and not form.group("offset"):
        yield needs(form, f"an offset for '{shape}'")
    if shape not in (None, "shape_16x32bx2") and form.result_types and form.catalog.version >= 22:
        yield from without(form, "offset", f"for '{shape}'")
    data = result_of(form) if form.result_types else group(form, "val")[0]
    if length_of(data.type) < (least := _LEAST_LENGTHS.get(shape or "", 1)):
        yield must(data, f"have at least {least} elements for '{shape}'")


@rules.local(NVVM_INTRINSIC, on="nvvm.tcgen05.mma nvvm.tcgen05.mma.sp", stepwise=True)
def tensor_product(form: Form) -> Findings:
    lanes = {"cta_1": 4, "cta_2": 8}.get(form.keyword("ctaGroup") or "")
    for mask in group(form, "disableOutputLane"):
        if lanes and length_of(mask.type) != lanes:
            yield must(mask, f"have {lanes} elements for this 'ctaGroup'")
    if form.operand("matrixA").type is I64:
        yield from without(form, "aShift", "unless A is in tensor memory")
    if "aShift" in form.attributes:
        yield from one_of(form, "collectorOp", ("discard", "lastuse"))


@rules.local(NVVM_INTRINSIC, on="nvvm.tcgen05.mma.block_scale nvvm.tcgen05.mma.sp.block_scale")
def scaled_tensor_product(form: Form) -> Findings:
    if kind := form.keyword("kind"):
        scales = _BLOCK_SCALES.get(kind, ("default", "block32"))
        yield from one_of(form, "blockScale", scales, "default")
