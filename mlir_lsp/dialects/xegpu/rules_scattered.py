"""Accesses at an offset for each lane."""

from mlir_lsp.codes.hardware import HARDWARE_LIMIT
from mlir_lsp.dialects.xegpu.descriptors import Descriptor, descriptor_of, kind_needs, space_needs
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import IntegerType, MemRefType, Shape, VectorType, element_of, spell_shape
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.rules import Findings, Rules, has_known_elements
from mlir_lsp.verify.values import length_of
from mlir_lsp.verify.wording import needs

rules = Rules()


def _lane_needs(form: Form, role: str, type_: Type, shape: Shape, chunk: int | None) -> Findings:
    """Masks and offsets have one element for each chunk."""
    wanted = shape[:-1] if (chunk or 1) > 1 else shape
    if (type_.shape if isinstance(type_, VectorType) else (1,)) != wanted:
        yield needs(form, f"{role} of the shape {spell_shape(wanted)}, but has '{type_}'")


@rules.local(
    HARDWARE_LIMIT,
    on="xegpu.create_tdesc xegpu.update_offset",
    when=has_known_elements,
    stepwise=True,
)
def lane_offsets(form: Form) -> Findings:
    if descriptor := descriptor_of(form.result_type):
        yield from kind_needs(form, descriptor, scattered=True)
        if form.name == "xegpu.create_tdesc":
            yield from space_needs(form)
        yield from _lane_needs(
            form, "offsets", form.operands[1].type, descriptor.shape, descriptor.chunk
        )


@rules.local(
    HARDWARE_LIMIT,
    on="xegpu.load xegpu.store xegpu.prefetch",
    when=has_known_elements,
    stepwise=True,
)
def addressing(form: Form) -> Findings:
    base = form.operand("dest" if form.name == "xegpu.store" else "source").type
    descriptor = descriptor_of(base)
    if bool(descriptor) == bool(form.group("offsets")):
        yield needs(form, "either a descriptor or offsets")
    if descriptor:
        yield from kind_needs(form, descriptor, scattered=True)
    is_aligned = "offset_align_byte" in form.attributes
    if form.name == "xegpu.prefetch" and is_aligned != isinstance(base, IntegerType):
        yield needs(form, "'offset_align_byte' with an integer address, and only then")


@rules.local(HARDWARE_LIMIT, on="xegpu.load xegpu.store", when=has_known_elements, stepwise=True)
def lane_values(form: Form) -> Findings:
    loads, mask = form.name == "xegpu.load", form.operand("mask").type
    value = form.result_type if loads else form.operands[0].type
    base = form.operand("source" if loads else "dest").type
    descriptor = descriptor_of(base)
    chunk = descriptor.chunk if descriptor else form.integer("chunk_size")
    chunk = 1 if chunk is None else chunk
    per_lane = [mask, *(use.type for use in form.group("offsets"))]
    has_lanes = any(isinstance(type_, VectorType) for type_ in per_lane)
    if isinstance(base, MemRefType) and base.element is not element_of(value):
        yield needs(form, f"the same element type in '{base}' and '{value}'")
    if not isinstance(value, VectorType):
        if chunk > 1 or has_lanes:
            yield needs(form, f"a vector for several lanes or a chunk, but has '{value}'")
    elif descriptor:
        yield from _described_needs(form, descriptor, value, mask)
    elif has_lanes and not isinstance(mask, VectorType):
        yield needs(form, "a vector as its mask, as its offsets are one")
    elif length_of(value) != chunk and (not has_lanes or (chunk > 1 and value.rank == 1)):
        yield needs(form, f"one chunk of {chunk} elements, but has '{value}'")
    elif has_lanes and (length_of(mask) > 1 or (chunk <= 1 and length_of(value) > 1)):
        yield from _lane_needs(form, "a mask", mask, value.shape, chunk)


def _described_needs(form: Form, descriptor: Descriptor, value: VectorType, mask: Type) -> Findings:
    if value.element is not descriptor.element:
        yield needs(form, f"the same element type in '{descriptor.type}' and '{value}'")
    yield from _lane_needs(form, "a mask", mask, descriptor.shape, descriptor.chunk)
    if value.shape == (descriptor.chunk,):
        if descriptor.layout:
            yield needs(form, f"a descriptor without a layout to move one lane's share, '{value}'")
    elif value.shape != descriptor.shape:
        yield needs(form, f"one chunk or all of '{descriptor.type}', but has '{value}'")
