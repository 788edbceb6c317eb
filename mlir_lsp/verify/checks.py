"""Checks of operands and results, by themselves and against each other.

Whatever is unknown passes, and so does a `?` against any size, except in `equal_shapes`.
"""

from collections.abc import Callable, Collection, Sequence

from mlir_lsp.analysis.declared.op_values import OpValue
from mlir_lsp.catalog.constraints.describe import listing
from mlir_lsp.ir.attributes import FALSE
from mlir_lsp.ir.base import Type, differ
from mlir_lsp.ir.types import RankedType, element_of, shapes_conflict, spell_shape
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.rules import Findings
from mlir_lsp.verify.values import shape_of, size_of
from mlir_lsp.verify.wording import attribute_must, mismatch, must, wrong_type


def has_type(value: OpValue, wanted: Type | None) -> Findings:
    if wanted and differ(value.type, wanted):
        yield wrong_type(value, wanted)


def same_elements(
    first: OpValue, *others: OpValue, element: Callable[[Type], Type | None] = element_of
) -> Findings:
    for other in others:
        if differ(element(first.type), element(other.type)):
            yield mismatch("the same element type", first, other)


def same_ranks(*values: OpValue) -> Findings:
    ranked = [(value, len(shape)) for value in values if (shape := shape_of(value)) is not None]
    for value, rank in ranked[1:]:
        if rank != ranked[0][1]:
            yield mismatch("the same rank", ranked[0][0], value)


def compatible_shapes(first: OpValue, second: OpValue) -> Findings:
    left, right = shape_of(first), shape_of(second)
    if left is not None and right is not None and shapes_conflict(left, right):
        yield mismatch("the same shape", first, second)


def equal_shapes(first: OpValue, second: OpValue) -> Findings:
    """For the ops of which LLVM demands a `?` exactly where the other has one."""
    left, right = shape_of(first), shape_of(second)
    if left is not None and right is not None and left != right:
        yield mismatch("the same shape", first, second)


def has_size(value: OpValue, dim: int, wanted: int | None, reason: str) -> Findings:
    if wanted is not None and size_of(value, dim) not in (None, wanted):
        where = "its last dimension" if dim == -1 else f"dimension {dim}"
        yield must(value, f"have size {wanted} in {where}, {reason}")


def same_sizes(*places: tuple[OpValue, int]) -> Findings:
    """Each place is a value and one of its dimensions."""
    known = [place for place in places if size_of(*place) is not None]
    for value, dim in known[1:]:
        model, model_dim = known[0]
        yield from has_size(
            value, dim, size_of(*known[0]), f"like dimension {model_dim} of {model}"
        )


def no_more_static(source: OpValue, target: OpValue) -> Findings:
    """Each size of `target` must be dynamic, or exactly that of `source`."""
    for dim, size in enumerate(shape_of(source) or ()):
        if size_of(target, dim) not in (None, size):
            yield must(target, f"have the size of {source}, or '?', in dimension {dim}")


def has_shape(value: OpValue, wanted: Sequence[int | None], reason: str) -> Findings:
    shape = shape_of(value)
    if shape is not None and shapes_conflict(shape, tuple(wanted)):
        yield must(value, f"have the shape {spell_shape(wanted)}, {reason}")


def is_axis_of(value: OpValue, attribute: str) -> Findings:
    """An integer attribute must name a dimension of `value`."""
    axis, shape = value.form.integer(attribute), shape_of(value)
    if axis is not None and shape is not None and not 0 <= axis < len(shape):
        wanted = f"be a dimension of {value}, which has rank {len(shape)}"
        yield attribute_must(value.form, attribute, wanted)


def ranked_shapes_conflict(left: Type, right: Type) -> bool:
    return (
        isinstance(left, RankedType)
        and isinstance(right, RankedType)
        and shapes_conflict(left.shape, right.shape)
    )


def one_of(form: Form, name: str, allowed: Collection[str], default: str | None = None) -> Findings:
    """An enum attribute must be one of `allowed`. `default` is its keyword when left out."""
    word = form.keyword(name) if name in form.attributes else default
    if word is not None and word not in allowed:
        choices = listing(f"'{each}'" for each in allowed)
        message = f"'{name}' of '{form.name}' must be {choices} here, but is '{word}'"
        yield Finding(form.attribute_span(name), message)


def without(form: Form, names: str, reason: str) -> Findings:
    """These operands and attributes must be absent or false. `reason` follows their name."""
    for name in names.split():
        if operands := form.group(name):
            yield Finding(operands[0].span, f"'{form.name}' takes no '{name}' {reason}")
        elif form.attributes.get(name, FALSE) is not FALSE:
            yield Finding(form.attribute_span(name), f"'{form.name}' takes no '{name}' {reason}")
