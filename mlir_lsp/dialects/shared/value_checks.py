"""Checks of named operands and results against each other, for rules that stop at one fault."""

from collections.abc import Callable, Sequence

from mlir_lsp.analysis.declared.traits import spell_shape
from mlir_lsp.analysis.declared.values import Value, disagreement, operands_of, results_of
from mlir_lsp.ir.base import Type, differ
from mlir_lsp.ir.types import RankedType, Shape, element_of, shapes_conflict
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.rules import Findings


def group(form: Form, name: str) -> list[Value]:
    """The operands or results of one declared name."""
    values = results_of(form) if name in (form.result_groups or ()) else operands_of(form)
    return [value for value in values if value.group == name]


def named(form: Form, names: str) -> list[Value]:
    """Single operands and results, by their declared names with spaces between."""
    return [group(form, name)[0] for name in names.split()]


def shape_of(value: Value) -> Shape | None:
    return value.type.shape if isinstance(value.type, RankedType) else None


def size_of(value: Value, dim: int) -> int | None:
    """None when it is dynamic, or the value has no such dimension."""
    shape = shape_of(value)
    return shape[dim] if shape is not None and -len(shape) <= dim < len(shape) else None


def fault(value: Value, wanted: str) -> Finding:
    """`wanted` follows "must"."""
    message = f"{value} of '{value.form.name}' must {wanted}, but is '{value.type}'"
    return Finding(value.span, message)


def attribute_fault(form: Form, name: str, wanted: str) -> Finding:
    numbers, number = form.integers(name), form.integer(name)
    shown = str(form.attributes.get(name) if number is None else number)
    shown = shown if numbers is None else str(list(numbers))
    message = f"'{name}' of '{form.name}' must {wanted}, but is {shown}"
    return Finding(form.attribute_span(name), message)


def mismatch(aspect: str, first: Value, second: Value) -> Finding:
    return disagreement(aspect, first, second)._replace(code=None)


def same_elements(
    first: Value, *others: Value, element: Callable[[Type], Type | None] = element_of
) -> Findings:
    for other in others:
        if differ(element(first.type), element(other.type)):
            yield mismatch("the same element type", first, other)


def same_ranks(*values: Value) -> Findings:
    ranked = [(value, len(shape)) for value in values if (shape := shape_of(value)) is not None]
    for value, rank in ranked[1:]:
        if rank != ranked[0][1]:
            yield mismatch("the same rank", ranked[0][0], value)


def same_shapes(first: Value, second: Value) -> Findings:
    left, right = shape_of(first), shape_of(second)
    if left is not None and right is not None and shapes_conflict(left, right):
        yield mismatch("the same shape", first, second)


def has_size(value: Value, dim: int, wanted: int | None, reason: str) -> Findings:
    if wanted is not None and size_of(value, dim) not in (None, wanted):
        where = "its last dimension" if dim == -1 else f"dimension {dim}"
        yield fault(value, f"have size {wanted} in {where}, {reason}")


def same_sizes(*places: tuple[Value, int]) -> Findings:
    """Each place is a value and one of its dimensions."""
    known = [place for place in places if size_of(*place) is not None]
    for value, dim in known[1:]:
        model, model_dim = known[0]
        yield from has_size(
            value, dim, size_of(*known[0]), f"like dimension {model_dim} of {model}"
        )


def no_more_static(source: Value, target: Value) -> Findings:
    """Each size of `target` must be dynamic, or exactly that of `source`."""
    for dim, size in enumerate(shape_of(source) or ()):
        if size_of(target, dim) not in (None, size):
            yield fault(target, f"have the size of {source}, or '?', in dimension {dim}")


def has_shape(value: Value, wanted: Sequence[int | None], reason: str) -> Findings:
    shape = shape_of(value)
    if shape is not None and shapes_conflict(shape, tuple(wanted)):
        yield fault(value, f"have the shape {spell_shape(wanted)}, {reason}")


def is_axis_of(value: Value, attribute: str) -> Findings:
    """An integer attribute must name a dimension of `value`."""
    axis, shape = value.form.integer(attribute), shape_of(value)
    if axis is not None and shape is not None and not 0 <= axis < len(shape):
        wanted = f"be a dimension of {value}, which has rank {len(shape)}"
        yield attribute_fault(value.form, attribute, wanted)
