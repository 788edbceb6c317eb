"""Asynchronous copies, and the descriptors of the tensor memory accelerator."""

from mlir_lsp.codes.constraints import TYPE_RELATION
from mlir_lsp.codes.hardware import HARDWARE_LIMIT
from mlir_lsp.codes.shaped_types import INDEX_COUNT
from mlir_lsp.dialects.shared.gpu_memory import check_space
from mlir_lsp.dialects.shared.strides import check_unit_stride
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import MemRefType, bit_width, element_of
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.checks import equal_shapes, same_elements
from mlir_lsp.verify.indexing import check_index_count
from mlir_lsp.verify.rules import Findings, Rules, has_known_elements
from mlir_lsp.verify.values import parameter, value_of, with_type
from mlir_lsp.verify.wording import coded, needs

rules = Rules()

_SHARED = ["workgroup"]
_MOST_DIMENSIONS = 5
_LARGEST_BOX = 256
_SWIZZLE_BYTES = {"swizzle_32b": 32, "swizzle_64b": 64, "swizzle_128b": 128}


@rules.local(HARDWARE_LIMIT, on="nvgpu.device_async_copy", when=has_known_elements, stepwise=True)
def async_copy(form: Form) -> Findings:
    source, target = form.operand("src").type, form.operand("dst").type
    yield from check_unit_stride(form, source)
    yield from check_unit_stride(form, target)
    yield from check_space(form, target, _SHARED)
    yield from coded(TYPE_RELATION, same_elements(with_type(form, source), with_type(form, target)))
    yield from coded(INDEX_COUNT, check_index_count(form, "src", "srcIndices"))
    yield from coded(INDEX_COUNT, check_index_count(form, "dst", "dstIndices"))
    width, count = bit_width(element_of(target)), form.integer("dstElements")
    if width is not None and count is not None:
        size = width * count // 8
        if size not in (4, 8, 16):
            yield needs(form, f"to copy 4, 8 or 16 bytes, but copies {size}")
        if "bypassL1" in form.attributes and size != 16:
            yield needs(form, f"to copy 16 bytes with 'bypassL1', but copies {size}")


def _row_bytes(box: MemRefType) -> int | None:
    width = bit_width(box.element)
    return (box.shape[-1] or 0) * width // 8 if width and box.shape else None


def _descriptor_needs(form: Form, descriptor: Type) -> Findings:
    box = parameter(descriptor, "tensor")
    if not isinstance(box, MemRefType):
        return
    if parameter(descriptor, "interleave") not in (None, "none"):
        yield needs(form, "a descriptor without interleaving")
    yield from check_space(form, box, _SHARED)
    if not all(size and size <= _LARGEST_BOX for size in box.shape):
        yield needs(
            form, f"static sizes from 1 to {_LARGEST_BOX} in its descriptor, but has '{box}'"
        )
    wanted = _SWIZZLE_BYTES.get(parameter(descriptor, "swizzle"))
    if box.rank > 1 and wanted and _row_bytes(box) not in (None, wanted):
        yield needs(
            form, f"rows of {wanted} bytes for its swizzle, but '{box}' has {_row_bytes(box)}"
        )


@rules.local(
    HARDWARE_LIMIT,
    on="nvgpu.tma.async.load nvgpu.tma.async.store",
    when=has_known_elements,
    stepwise=True,
)
def tensor_copy(form: Form) -> Findings:
    descriptor, buffer = form.operand("tensorMapDescriptor").type, form.operands[0].type
    box, given = parameter(descriptor, "tensor"), len(form.group("coordinates"))
    if not isinstance(box, MemRefType):
        return
    yield from _descriptor_needs(form, descriptor)
    yield from check_space(form, buffer, _SHARED)
    boxed = value_of(form, form.operand("tensorMapDescriptor"), "box")._replace(type=box)
    yield from coded(TYPE_RELATION, same_elements(boxed, value_of(form, form.operands[0])))
    yield from coded(TYPE_RELATION, equal_shapes(boxed, value_of(form, form.operands[0])))
    if (_row_bytes(box) or 0) % 16 and form.catalog.version >= 22:
        yield needs(form, f"rows of a multiple of 16 bytes, but '{box}' has {_row_bytes(box)}")
    if given != box.rank or given > _MOST_DIMENSIONS:
        yield needs(
            form,
            f"a coordinate for each dimension of '{box}', {_MOST_DIMENSIONS} at most, not {given}",
        )


@rules.local(
    HARDWARE_LIMIT, on="nvgpu.tma.create.descriptor", when=has_known_elements, stepwise=True
)
def new_descriptor(form: Form) -> Findings:
    if (given := len(form.group("boxDimensions"))) > _MOST_DIMENSIONS:
        yield needs(form, f"a box of {_MOST_DIMENSIONS} dimensions at most, but has {given}")
    yield from _descriptor_needs(form, form.result_type)


@rules.local(
    HARDWARE_LIMIT, on="nvgpu.warpgroup.generate.descriptor", when=has_known_elements, stepwise=True
)
def warpgroup_descriptor(form: Form) -> Findings:
    descriptor = form.operand("tensorMap").type
    yield from _descriptor_needs(form, descriptor)
    if (swizzle := parameter(descriptor, "swizzle")) not in (None, "swizzle_128b"):
        yield needs(form, f"a descriptor with 'swizzle_128b', but has '{swizzle}'")
