"""Applying one op's fold to what is known of its operands."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from mlir_lsp.analysis.values.folds import (
    ASSUMED_BODY,
    LITTLE_ENDIAN,
    OUTPUTS,
    Fold,
    Folded,
    fold_for,
)
from mlir_lsp.analysis.values.index_width import declared_around, is_big_endian, narrowed
from mlir_lsp.analysis.values.model import Constant, Known
from mlir_lsp.catalog.catalog import Catalog
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.elements import INDEX_WIDTH, element_width
from mlir_lsp.ir.types import INDEX, UNKNOWN_TYPE, ComplexType, element_of
from mlir_lsp.syntax.tree.form import Form, Operand
from mlir_lsp.syntax.tree.ops import Op


def is_well_formed(op: Op) -> bool:
    """Whether it is sound, names all its results or none, and has operands of the right types."""
    form = op.form
    if not op.sound or len(op.results) not in (0, len(form.result_types)):
        return False
    for use, value in zip(form.operands, op.operands, strict=True):
        if value is None or value.type not in (use.type, UNKNOWN_TYPE):
            return False
    return True


def fold_of(op: Op) -> Fold | None:
    """The fold of an op, where it holds for this one."""
    form = op.form
    fold = fold_for(form) if form.result_types else None
    if fold is None or not is_well_formed(op) or _is_masked(op) or _has_other_byte_order(op):
        return None
    if any(region.offset is not None for region in form.regions):
        is_assumed = form.catalog.supplied_for(ASSUMED_BODY, form.definition)
        return fold if is_assumed and is_assumed(op) else None
    return fold


def _is_masked(op: Op) -> bool:
    parent = op.form.has_trait("MaskableOpInterface") and op.parent
    return bool(parent and parent.form.has_trait("MaskingOpInterface"))


def _has_other_byte_order(op: Op) -> bool:
    form = op.form
    if not form.catalog.supplied_for(LITTLE_ENDIAN, form.definition):
        return False
    types = (form.operands[0].type, form.result_type)
    lanes = {(element_width(element_of(t)), isinstance(t, ComplexType)) for t in types}
    return len(lanes) > 1 and is_big_endian(op)


def with_index_width(form: Form, place: Op) -> Form:
    """The form to give a fold, which tells the width of `index` that is declared around `place`."""
    has_index = INDEX in map(element_of, (*form.operand_types, *form.result_types))
    if has_index and (width := declared_around(place)) is not None:
        form = form.copy()
        form.index_width = width
    return form


def apply_fold(
    form: Form, fold: Fold, operands: Sequence[Known], hidden: Callable[[int], Known]
) -> tuple[Sequence[Folded], Sequence[Known]]:
    """What each result is, and the operands that are certain.

    `hidden` gives a variable to stand for an operand, by its number.
    """
    doubts = [known.doubt if isinstance(known, Constant) else "" for known in operands]
    if not (doubt := max(doubts, default="")):
        return _run(form, fold, operands), operands
    # What holds without the doubtful constants is certain.
    certain = [hidden(n) if doubts[n] else known for n, known in enumerate(operands)]
    found = _run(form, fold, certain)
    if not any(found):
        doubtful = _run(form, fold, operands)
        found = [replace(c, doubt=doubt) if isinstance(c, Constant) else None for c in doubtful]
    return found, certain


def _run(form: Form, fold: Fold, operands: Sequence[Known]) -> Sequence[Folded]:
    width = form.index_width
    if width is not None and not 0 < width <= INDEX_WIDTH:
        return [None] * len(form.result_types)
    found = fold(form, operands)
    results = found if isinstance(found, tuple) else [found] * len(form.result_types)
    if width:
        results = [narrowed(each, width) for each in results]
    if outputs := form.catalog.supplied_for(OUTPUTS, form.definition):
        pairs = zip(results, outputs(form), strict=True)
        return [
            written_to(operands[use.index], each) if isinstance(each, Constant) else each
            for each, use in pairs
        ]
    return results


def written_to(output: Folded, result: Constant) -> Constant:
    """A result takes over the buffer of its output, and only a plain constant has none."""
    return replace(result, in_buffer=not isinstance(output, Constant) or output.in_buffer)


def unwritten_form(catalog: Catalog, name: str, operands: Sequence[Type], result: Type) -> Form:
    """Enough of a form for the fold of an op that has no attributes."""
    form = Form("", catalog)
    form.name, form.definition, form.result_types = name, catalog.op(name), [result]
    form.operands = [Operand(n, 0, (0, 0), type_, n) for n, type_ in enumerate(operands)]
    return form
