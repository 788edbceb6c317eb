"""Two-dimensional block accesses, their cache hints, and the matrix product."""

from math import prod

from mlir_lsp.catalog.versions import since
from mlir_lsp.codes.constraints import ATTRIBUTE_CONSTRAINT
from mlir_lsp.codes.hardware import HARDWARE_LIMIT
from mlir_lsp.dialects.xegpu.descriptors import descriptor_of, kind_needs, space_needs
from mlir_lsp.ir.types import MemRefType, VectorType, bit_width, spell_shape
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.rules import Findings, Rules, has_known_elements
from mlir_lsp.verify.values import length_of
from mlir_lsp.verify.wording import needs

rules = Rules()

_READ_HINTS = ("cached", "uncached", "streaming", "read_invalidate")
_WRITE_HINTS = ("cached", "uncached", "write_back", "write_through")


@rules.local(
    ATTRIBUTE_CONSTRAINT,
    on="xegpu.load xegpu.load_nd xegpu.prefetch xegpu.prefetch_nd xegpu.store xegpu.store_nd",
    when=has_known_elements,
    stepwise=True,
)
def cache_hints(form: Form) -> Findings:
    allowed = _WRITE_HINTS if form.name.startswith("xegpu.store") else _READ_HINTS
    for name in ("l1_hint", "l2_hint", "l3_hint"):
        if (hint := form.keyword(name)) not in (None, *allowed):
            yield needs(form, f"one of {', '.join(allowed)} as '{name}', but has '{hint}'")


@rules.local(HARDWARE_LIMIT, on="xegpu.create_nd_tdesc", when=has_known_elements, stepwise=True)
def new_descriptor(form: Form) -> Findings:
    source, descriptor = form.operands[0].type, descriptor_of(form.result_type)
    if descriptor is None:
        return
    yield from space_needs(form)
    yield from kind_needs(form, descriptor, scattered=False)
    offsets, sizes, strides = (form.integers(f"const_{n}") for n in ("offsets", "shape", "strides"))
    own = source.rank if isinstance(source, MemRefType) else 0
    rank, stride_count = (own if each is None else len(each) for each in (sizes, strides))
    if not rank or not stride_count:
        yield needs(form, f"a shape and strides for the address '{source}'")
    if stride_count != rank or (offsets and len(offsets) != rank):
        yield needs(form, f"{rank} strides, and as many offsets if it has any")
    if len(descriptor.shape) > rank:
        yield needs(form, f"a descriptor of {rank} dimensions at most, but has '{descriptor.type}'")
    if isinstance(source, MemRefType) and source.element is not descriptor.element:
        yield needs(form, f"the same element type in '{source}' and '{descriptor.type}'")


def _offset_needs(form: Form, rank: int) -> Findings:
    given = len(form.integers("const_offsets") or ())
    if given != rank and (given or form.name == "xegpu.update_nd_offset"):
        yield needs(
            form, f"{rank} offsets, one for each dimension of its descriptor, but has {given}"
        )


@rules.local(
    HARDWARE_LIMIT,
    on="xegpu.prefetch_nd xegpu.update_nd_offset",
    when=has_known_elements,
    stepwise=True,
)
def moved_block(form: Form) -> Findings:
    if descriptor := descriptor_of(form.operand("TensorDesc").type):
        yield from kind_needs(form, descriptor, scattered=False)
        yield from _offset_needs(form, len(descriptor.shape))


@rules.local(
    HARDWARE_LIMIT, on="xegpu.load_nd xegpu.store_nd", when=has_known_elements, stepwise=True
)
def block_transfer(form: Form) -> Findings:
    loads, descriptor = form.name == "xegpu.load_nd", descriptor_of(form.operand("TensorDesc").type)
    value = form.result_type if loads else form.operands[0].type
    if descriptor is None or not isinstance(value, VectorType):
        return
    shape = [size for size in descriptor.shape if size is not None]
    yield from kind_needs(form, descriptor, scattered=False)
    if len(descriptor.shape) > 2:
        yield needs(form, f"a descriptor of one or two dimensions, but has '{descriptor.type}'")
    if descriptor.blocks > 1 and not loads:
        yield needs(form, f"a descriptor of one block, but has '{descriptor.type}'")
    if len(shape) != len(descriptor.shape):
        yield needs(form, f"a descriptor with static sizes, but has '{descriptor.type}'")
    if value.element is not descriptor.element:
        yield needs(form, f"the same element type in '{descriptor.type}' and '{value}'")
    total = prod(shape) * descriptor.blocks
    if value.rank == 1 and length_of(value) < total:
        if descriptor.layout:
            yield needs(form, f"a descriptor without a layout to move one lane's share, '{value}'")
        if total % length_of(value):
            yield needs(form, f"an even share of {total} elements, but has '{value}'")
        return
    order = form.integers("transpose") or ()
    if order:
        if sorted(order) != list(range(len(shape))):
            return  # MLIR only warns of this.
        shape = [shape[dim] for dim in order]
    if "packed" in form.attributes and loads and len(descriptor.shape) == 2:
        shape = [shape[0] // value.shape[-1], *shape[1:], value.shape[-1]]
    shape = [descriptor.blocks] * (descriptor.blocks > 1) + shape
    if tuple(shape) != value.shape:
        yield needs(form, f"a vector of the shape {spell_shape(shape)}, but has '{value}'")
    yield from _offset_needs(form, len(descriptor.shape))


@rules.local(
    HARDWARE_LIMIT, on="xegpu.dpas", when=has_known_elements, stepwise=True, llvm=since(21)
)
def matrix_product(form: Form) -> Findings:
    a, b, c, acc = *form.operand_types[:2], form.result_type, form.optional_operand("acc")
    if not (isinstance(a, VectorType) and isinstance(b, VectorType) and isinstance(c, VectorType)):
        return
    if acc and acc.type is not c:
        yield needs(form, f"an accumulator of its result type '{c}', but has '{acc.type}'")
    if a.rank == b.rank == c.rank == 1:
        if b.shape[0] % max(32 // (bit_width(b.element) or 32), 1):
            yield needs(form, f"whole 32-bit words in its right factor, but has '{b}'")
    elif b.rank == 1 or (a.shape, c.shape) != (
        (c.shape[0], b.shape[0] * prod(b.shape[2:])),
        (a.shape[0], b.shape[1]),
    ):
        yield needs(
            form,
            f"matrices of MxK, KxN (which may be packed) and MxN, but has '{a}', '{b}' and '{c}'",
        )
