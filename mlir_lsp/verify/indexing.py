"""Checks of the indices, sizes and destinations of ops on tensors, memrefs and vectors."""

from collections.abc import Sequence

from mlir_lsp.codes.constraints import TYPE_CONSTRAINT
from mlir_lsp.ir.attributes import DYNAMIC
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import RankedType, Shape, ShapedType, TensorType
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.text.plurals import counted
from mlir_lsp.verify.flow import lists_differ, spell_types
from mlir_lsp.verify.rules import Findings
from mlir_lsp.verify.values import extent, span_of
from mlir_lsp.verify.wording import wrong_length


def as_shape(entries: Sequence[int]) -> Shape:
    """The static entries of an index list, with None for each that is a value."""
    return tuple([None if entry == DYNAMIC else entry for entry in entries])


def check_ranked(form: Form, *types: Type) -> Findings:
    for type_ in types:
        if isinstance(type_, ShapedType) and not isinstance(type_, RankedType):
            message = f"'{form.name}' needs a type with a rank, but has '{type_}'"
            yield Finding(span_of(form, type_), message, code=TYPE_CONSTRAINT)
            return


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


def check_destination(form: Form, dest: Type) -> Findings:
    """Writing to a tensor gives a new one of its type, and writing to a memref gives nothing."""
    wanted = [dest] if isinstance(dest, TensorType) else []
    if lists_differ(wanted, form.result_types):
        message = (
            f"'{form.name}' writes to '{dest}', so it gives {spell_types(wanted)}, "
            f"not {spell_types(form.result_types)}"
        )
        yield Finding(form.result_span(), message)
