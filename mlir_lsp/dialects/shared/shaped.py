"""Checks that the dialects of tensors, memrefs and vectors have in common."""

from collections.abc import Sequence

from mlir_lsp.codes.constraints import TYPE_CONSTRAINT
from mlir_lsp.dialects.shared.flow import lists_differ, spell_types
from mlir_lsp.ir.attributes import DYNAMIC, UNKNOWN_ATTR
from mlir_lsp.ir.base import Attribute, Type, differ
from mlir_lsp.ir.types import (
    BaseMemRefType,
    RankedType,
    Shape,
    ShapedType,
    TensorType,
    element_of,
    shapes_conflict,
    spell_list,
)
from mlir_lsp.syntax.parser.op_parser import counted
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Form, Operand
from mlir_lsp.syntax.tree.remedies import Replace
from mlir_lsp.syntax.tree.spans import Span
from mlir_lsp.verify.rules import Findings


def as_shape(entries: Sequence[int]) -> Shape:
    """The static entries of an index list, with None for each that is a value."""
    return tuple([None if entry == DYNAMIC else entry for entry in entries])


def spell_size(size: int | None) -> str:
    return "?" if size is None else str(size)


def spell_sizes(sizes: Sequence[int | None]) -> str:
    return f"[{spell_list(map(spell_size, sizes))}]"


def extent(operands: Sequence[Operand], default: Span) -> Span:
    return (operands[0].span[0], operands[-1].span[1]) if operands else default


def attributes_differ(left: Attribute | None, right: Attribute | None) -> bool:
    """For encodings and memory spaces, where None is the default rather than unknown."""
    if left is None or right is None:
        return (left or right) not in (None, UNKNOWN_ATTR)
    return differ(left, right)


def ranked_shapes_conflict(left: Type, right: Type) -> bool:
    return (
        isinstance(left, RankedType)
        and isinstance(right, RankedType)
        and shapes_conflict(left.shape, right.shape)
    )


def check_ranked(form: Form, *types: Type) -> Findings:
    for type_ in types:
        if isinstance(type_, ShapedType) and not isinstance(type_, RankedType):
            message = f"'{form.name}' needs a type with a rank, but has '{type_}'"
            yield Finding(span_of(form, type_), message, code=TYPE_CONSTRAINT)
            return


def wrong_result(form: Form, wanted: Type, why: str = "", span: Span | None = None) -> Finding:
    """The result type is not the one that follows from the rest of the op."""
    span, text = span or form.result_span(), str(wanted)
    message = f"the result of '{form.name}' must be '{wanted}'{why}, but is '{form.result_type}'"
    can_replace = span != form.name_span and wanted.understood and not text.endswith("…")
    remedy = Replace(span, text, f"Change the result type to '{text}'") if can_replace else None
    return Finding(span, message, remedy=remedy)


def check_index_count(form: Form, base: str, indices: str = "indices") -> Findings:
    """The operand group `indices` holds one value for each dimension of the operand `base`."""
    source, given = form.operand(base), form.group(indices)
    if isinstance(source.type, RankedType) and len(given) != source.type.rank:
        rank = source.type.rank
        message = (
            f"'{form.name}' needs {rank} {'index' if rank == 1 else 'indices'} "
            f"for '{source.type}', but has {len(given)}"
        )
        notes = (Note(form.type_span(source), f"this has rank {rank}"),)
        yield Finding(extent(given, source.span), message, notes)


def check_dynamic_sizes(form: Form, group: str) -> Findings:
    """The operand group holds one value for each `?` of the result."""
    result, given = form.result_type, form.group(group)
    if isinstance(result, RankedType) and len(given) != (wanted := result.shape.count(None)):
        message = (
            f"'{form.name}' needs {counted(wanted, 'size')}, one for each '?' in '{result}', "
            f"but has {len(given)}"
        )
        notes = (Note(form.result_span(), "the result type"),)
        yield Finding(extent(given, form.name_span), message, notes)


def wrong_length(form: Form, name: str, wanted: int, found: int, span: Span) -> Finding:
    entries = "1 entry" if wanted == 1 else f"{wanted} entries"
    return Finding(span, f"'{form.name}' needs {entries} in '{name}', but has {found}")


def check_index_list(form: Form, values: str, static: str, length: int) -> Findings:
    """A list that mixes constants and values has `length` entries, and all of its values."""
    entries, span = form.integers(static) or (), form.attribute_span(static)
    if len(entries) != length:
        yield wrong_length(form, values, length, len(entries), span)
    elif (wanted := entries.count(DYNAMIC)) != len(form.group(values)):
        message = (
            f"'{static}' of '{form.name}' calls for {counted(wanted, 'value')}, "
            f"but '{values}' has {len(form.group(values))}"
        )
        yield Finding(span, message)


def check_same_element(form: Form, left: Type, right: Type) -> Findings:
    if differ(element_of(left), element_of(right)):
        message = f"'{form.name}' needs the same element type in '{left}' and '{right}'"
        yield _disagreement(form, left, right, message)


def check_same_space(form: Form, left: Type, right: Type) -> Findings:
    if spaces_differ(left, right):
        message = f"'{form.name}' needs the same memory space in '{left}' and '{right}'"
        yield _disagreement(form, left, right, message)


def check_same_shape(form: Form, left: Type, right: Type) -> Findings:
    if isinstance(left, RankedType) and isinstance(right, RankedType) and left.shape != right.shape:
        message = f"'{form.name}' needs the same shape in '{left}' and '{right}'"
        yield _disagreement(form, left, right, message)


def check_destination(form: Form, dest: Type) -> Findings:
    """Writing to a tensor gives a new one of its type, and writing to a memref gives nothing."""
    wanted = [dest] if isinstance(dest, TensorType) else []
    if lists_differ(wanted, form.result_types):
        message = (
            f"'{form.name}' writes to '{dest}', so it gives {spell_types(wanted)}, "
            f"not {spell_types(form.result_types)}"
        )
        yield Finding(form.result_span(), message)


def spaces_differ(left: Type, right: Type) -> bool:
    if not isinstance(left, BaseMemRefType) or not isinstance(right, BaseMemRefType):
        return False
    if may_hide_layout(left) or may_hide_layout(right):
        return False
    return attributes_differ(left.memory_space, right.memory_space)


def may_hide_layout(type_: Type) -> bool:
    """Whether the one attribute of a ranked memref is not understood, and may be its layout."""
    space = getattr(type_, "memory_space", None)
    return space is not None and not space.understood and getattr(type_, "layout", True) is None


def span_of(form: Form, type_: Type) -> Span:
    """The last place where a type is written; the op's name if there is none."""
    return max(form.spans_of(type_), default=form.name_span)


def _disagreement(form: Form, left: Type, right: Type, message: str) -> Finding:
    first, second = sorted((span_of(form, left), span_of(form, right)))
    return Finding(second, message, (Note(first, "the other type"),))
