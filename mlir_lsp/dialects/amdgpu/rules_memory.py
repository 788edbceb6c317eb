"""Buffer accesses, and transfers between global memory and the local data share."""

from mlir_lsp.codes.constraints import TYPE_RELATION
from mlir_lsp.codes.hardware import HARDWARE_LIMIT
from mlir_lsp.codes.shaped_types import INDEX_COUNT, VIEW_MISMATCH
from mlir_lsp.dialects.shared.gpu_memory import check_space
from mlir_lsp.dialects.shared.strides import (
    check_unit_stride,
    has_identity_layout,
    is_never_strided,
    row_major,
    strides_of,
)
from mlir_lsp.ir.attributes import StridedLayoutAttr, TypeAttr
from mlir_lsp.ir.base import Type, differ
from mlir_lsp.ir.types import I16, I32, MemRefType, bit_width, element_of
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.checks import same_elements
from mlir_lsp.verify.indexing import check_index_count
from mlir_lsp.verify.rules import Findings, Rules, has_known_elements
from mlir_lsp.verify.values import length_of, parameter, result_of, with_type
from mlir_lsp.verify.wording import coded, needs, wrong_type

rules = Rules()

_GLOBAL, _LDS = ["global"], ["workgroup"]
_ACCESSES = (
    "load",
    "store",
    *(f"atomic_{kind}" for kind in ("cmpswap", "fadd", "fmax", "smax", "umin")),
)
_TRANSPOSED_LENGTHS = {4: 16, 6: 16, 8: 8, 16: 4}
"""By the width of an element."""


@rules.local(
    INDEX_COUNT,
    on=" ".join(f"amdgpu.raw_buffer_{access}" for access in _ACCESSES),
    when=has_known_elements,
    stepwise=True,
)
def buffer_access(form: Form) -> Findings:
    yield from check_space(form, form.operand("memref").type, _GLOBAL)
    yield from check_index_count(form, "memref")


@rules.local(VIEW_MISMATCH, on="amdgpu.fat_raw_buffer_cast", when=has_known_elements, stepwise=True)
def fat_buffer(form: Form) -> Findings:
    source, result = form.operands[0].type, form.result_type
    if not isinstance(source, MemRefType) or not isinstance(result, MemRefType):
        return
    space, layout = result.memory_space, source.layout
    if (space is None or space.understood) and parameter(space, "value") != "fat_raw_buffer":
        yield needs(
            form, f"a result in '#amdgpu.address_space<fat_raw_buffer>', but has '{result}'"
        )
    if "resetOffset" in form.attributes and not has_identity_layout(source):
        if is_never_strided(source):
            yield needs(form, f"a strided layout for 'resetOffset', but has '{source}'")
        if (old := strides_of(source)) is None or 0 in source.shape:
            return
        is_simple = source.rank < 2 or None not in source.shape
        is_dense = is_simple and old.strides == row_major(source.shape)
        layout = None if is_dense else StridedLayoutAttr(old.strides, 0)
    wanted = MemRefType(source.shape, source.element, layout, space)
    if has_identity_layout(source) is not None and differ(wanted, result):
        yield wrong_type(result_of(form), wanted)


@rules.local(HARDWARE_LIMIT, on="amdgpu.gather_to_lds", when=has_known_elements, stepwise=True)
def gather(form: Form) -> Findings:
    source, target = form.operand("src").type, form.operand("dst").type
    yield from check_space(form, source, ["global", "fat_raw_buffer"])
    yield from check_space(form, target, _LDS)
    yield from coded(TYPE_RELATION, same_elements(with_type(form, source), with_type(form, target)))
    if isinstance(target, MemRefType) and target.shape[-1:] != (1,):
        yield from check_unit_stride(form, target)
    moved = form.attributes.get("transferType")
    if isinstance(moved, TypeAttr) and (width := bit_width(element_of(moved.value))):
        bits = width * length_of(moved.value)
        if bits not in (8, 16, 32, 96, 128):
            yield needs(form, f"to move 8, 16, 32, 96 or 128 bits, but '{moved}' has {bits}")


@rules.local(HARDWARE_LIMIT, on="amdgpu.transpose_load", when=has_known_elements, stepwise=True)
def transposed_load(form: Form) -> Findings:
    yield from check_space(form, form.operands[0].type, _LDS)
    result = form.result_type
    if width := bit_width(element_of(result)):
        if width not in _TRANSPOSED_LENGTHS:
            yield needs(form, f"elements of 4, 6, 8 or 16 bits, but has '{result}'")
        if length_of(result) != _TRANSPOSED_LENGTHS[width]:
            yield needs(
                form, f"{_TRANSPOSED_LENGTHS[width]} elements of {width} bits, but has '{result}'"
            )


def _element_needs(form: Form, element: Type | None, handle: Type) -> Findings:
    if element and bit_width(element) not in (None, 8, 16, 32, 64):
        yield needs(form, f"elements of 1, 2, 4 or 8 bytes, but has '{element}'")
    if (index := parameter(handle, "indexType")) not in (None, I16, I32):
        yield needs(form, f"indices of i16 or i32, but has '{index}'")


@rules.local(
    HARDWARE_LIMIT,
    on="amdgpu.make_dma_base amdgpu.make_gather_dma_base",
    when=has_known_elements,
    stepwise=True,
)
def dma_base(form: Form) -> Findings:
    yield from check_space(form, form.operand("lds").type, _LDS)
    yield from check_space(form, form.operand("global").type, _GLOBAL)
    result = form.result_type
    yield from _element_needs(form, element_of(form.operand("global").type), result)
    if parameter(result, "indexType"):
        yield from _element_needs(form, parameter(result, "elementType"), result)


@rules.local(
    HARDWARE_LIMIT,
    on="amdgpu.make_dma_descriptor amdgpu.make_gather_dma_descriptor",
    when=has_known_elements,
    stepwise=True,
)
def dma_descriptor(form: Form) -> Findings:
    base, indices = form.operand("base").type, form.optional_operand("indices")
    lists = ("global_static_sizes", "global_static_strides", "shared_static_sizes")
    sizes, strides, tile = (form.integers(name) or () for name in lists)
    most = 2 if indices else 5
    if strides[-1:] != (1,):
        yield needs(form, "a 'globalStride' that ends in 1")
    if not len(sizes) == len(strides) == len(tile) <= most:
        yield needs(form, f"the same number of sizes, strides and shared sizes, {most} at most")
    yield from _element_needs(form, parameter(base, "elementType"), base)
    if indices and differ(wanted := parameter(base, "indexType"), element_of(indices.type)):
        yield needs(form, f"indices of '{wanted}', as its base says, but has '{indices.type}'")
    if barrier := form.optional_operand("atomic_barrier_address"):
        yield from check_space(form, barrier.type, _LDS)
    if form.group("early_timeout") and not form.group("workgroup_mask"):
        yield needs(form, "a 'workgroupMask' to go with 'earlyTimeout'")
