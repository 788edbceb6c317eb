"""Reshapes of tensors and memrefs: by groups of dimensions, or by a shape operand."""

from math import prod
from typing import Any

from mlir_lsp.ir.attributes import ArrayAttr, IntegerAttr
from mlir_lsp.ir.types import RankedType, spell_shape
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.text.plurals import counted
from mlir_lsp.verify.checks import same_elements
from mlir_lsp.verify.indexing import check_index_list, check_ranked
from mlir_lsp.verify.rules import Findings
from mlir_lsp.verify.values import span_of, with_type
from mlir_lsp.verify.wording import spell_size

Groups = list[list[int]]


def reassociation(form: Form) -> Groups | None:
    """The expanded dimensions that make up each collapsed one; None if they cannot be read."""
    found = form.attributes.get("reassociation")
    if not isinstance(found, ArrayAttr):
        return None
    groups = []
    for group in found.items:
        if not isinstance(group, ArrayAttr):
            return None
        groups.append([item.value for item in group.items if isinstance(item, IntegerAttr)])
        if len(groups[-1]) != len(group.items):
            return None
    return groups


def expanded_and_collapsed(form: Form) -> tuple[RankedType, RankedType] | None:
    source, result = form.operands[0].type, form.result_type
    if not isinstance(source, RankedType) or not isinstance(result, RankedType):
        return None
    return (result, source) if form.name.endswith("expand_shape") else (source, result)


def check_groups(form: Form) -> Findings:
    """The groups list each expanded dimension once, in order, and match the collapsed rank."""
    groups, types = reassociation(form), expanded_and_collapsed(form)
    if groups is None or types is None:
        yield from check_ranked(form, form.operands[0].type, form.result_type)
        return
    expanded, collapsed = types
    span = form.attribute_span("reassociation")
    if expanded.rank < collapsed.rank:
        change = "lower" if expanded is form.result_type else "raise"
        message = (
            f"'{form.name}' cannot {change} the rank, "
            f"but turns '{form.operands[0].type}' into '{form.result_type}'"
        )
        yield Finding(form.result_span(), message)
    elif len(groups) != collapsed.rank:
        message = (
            f"'{form.name}' needs {counted(collapsed.rank, 'group')}, "
            f"one for each dimension of '{collapsed}', but has {len(groups)}"
        )
        yield Finding(span, message)
    elif groups and [dim for group in groups for dim in group] != list(range(expanded.rank)):
        message = (
            f"the groups of '{form.name}' must list the dimensions of '{expanded}', "
            f"0 to {expanded.rank - 1}, once each and in order"
        )
        yield Finding(span, message)


def check_group_sizes(form: Form) -> Findings:
    """Each collapsed size is the product of its group."""
    groups, types = reassociation(form), expanded_and_collapsed(form)
    if groups is None or types is None:
        return
    expanded, collapsed = types
    for dim, (group, found) in enumerate(zip(groups, collapsed.shape, strict=True)):
        sizes: Any = [expanded.shape[each] for each in group]
        wanted = None if None in sizes else prod(sizes)
        if wanted != found:
            message = (
                f"'{form.name}' groups the sizes {spell_shape(sizes)}, so dimension {dim} of "
                f"'{collapsed}' must be {spell_size(wanted)}, but is {spell_size(found)}"
            )
            notes = (Note(form.type_span(form.operands[0]), "the source type"),)
            yield Finding(form.result_span(), message, notes)
            return
    yield from same_elements(with_type(form, expanded), with_type(form, collapsed))


def check_output_shape(form: Form) -> Findings:
    result = form.result_type
    if isinstance(result, RankedType):
        yield from check_index_list(form, "output_shape", "static_output_shape", result.rank)


def check_shape_operand(form: Form) -> Findings:
    """A ranked result has as many dimensions as the shape operand has elements."""
    shape, result = form.operand("shape").type, form.result_type
    if not isinstance(shape, RankedType) or not isinstance(result, RankedType):
        return
    if shape.shape != (result.rank,):
        message = (
            f"the shape of '{form.name}' must have {counted(result.rank, 'element')}, "
            f"one for each dimension of '{result}', but is '{shape}'"
        )
        yield Finding(span_of(form, shape), message)
