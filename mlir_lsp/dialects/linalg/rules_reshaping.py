"""The shapes and dimension lists of map, reduce, transpose, broadcast and softmax."""

from collections.abc import Iterator, Sequence

from mlir_lsp.codes.linalg import LINALG_DIMENSIONS, LINALG_OPERANDS, LINALG_SHAPE
from mlir_lsp.dialects.linalg.loops import inputs_of, outputs_of, shape_of, spell_shape
from mlir_lsp.ir.types import RankedType, shapes_conflict
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Form, Operand
from mlir_lsp.verify.rules import Rules

rules = Rules()


def _misshapen(
    form: Form, use: Operand, wanted: Sequence[int | None], source: Operand
) -> Iterator[Finding]:
    if shape_of(use.type) != tuple(wanted):
        message = (
            f"'{form.name}' needs the shape {spell_shape(wanted)} to go with"
            f" '{source.type}', but found '{use.type}'"
        )
        note = Note(form.type_span(source), "the shape follows from this")
        yield Finding(form.type_span(use), message, (note,), code=LINALG_SHAPE)


def _all_alike(form: Form, uses: Sequence[Operand]) -> Iterator[Finding]:
    for use in uses[1:]:
        yield from _misshapen(form, use, shape_of(uses[0].type), uses[0])


def _first(findings: Iterator[Finding]) -> list[Finding]:
    return list(findings)[:1]


@rules.local(LINALG_DIMENSIONS, on="linalg.transpose")
def transpose(form: Form) -> Iterator[Finding]:
    source, target = form.operands
    shape, order = shape_of(source.type), form.integers("permutation") or ()
    if sorted(order) != list(range(len(shape))):
        message = (
            f"the permutation of 'linalg.transpose' lists each dimension of '{source.type}' once,"
            f" but is {list(order)}"
        )
        yield Finding(form.attribute_span("permutation"), message)
    else:
        yield from _misshapen(form, target, [shape[dimension] for dimension in order], source)


@rules.local(LINALG_DIMENSIONS, on="linalg.reduce linalg.broadcast")
def dropped_dimensions(form: Form) -> Iterator[Finding]:
    """One side lacks the listed dimensions of the other."""
    larger, smaller = inputs_of(form), outputs_of(form)
    if form.name == "linalg.broadcast":
        larger, smaller = smaller, larger
    if not larger:
        yield Finding(form.name_span, f"'{form.name}' needs an input", code=LINALG_OPERANDS)
        return
    shape, listed = shape_of(larger[0].type), form.integers("dimensions") or ()
    if len(set(listed)) < len(listed) or not all(0 <= each < len(shape) for each in listed):
        message = (
            f"'{form.name}' needs distinct dimensions of '{larger[0].type}', whose rank is"
            f" {len(shape)}, but lists {list(listed)}"
        )
        yield Finding(form.attribute_span("dimensions"), message)
        return
    kept = [size for dimension, size in enumerate(shape) if dimension not in listed]
    yield from (
        _first(_all_alike(form, larger))
        or _first(_all_alike(form, smaller))
        or _misshapen(form, smaller[0], kept, larger[0])
    )


@rules.local(LINALG_SHAPE, on="linalg.map")
def map_shapes(form: Form) -> list[Finding]:
    return _first(_all_alike(form, [*outputs_of(form), *inputs_of(form)]))


@rules.local(LINALG_DIMENSIONS, on="linalg.softmax")
def softmax(form: Form) -> Iterator[Finding]:
    source, target = form.operands
    if not isinstance(source.type, RankedType) or not isinstance(target.type, RankedType):
        return
    dimension = form.integer("dimension") or 0
    if shapes_conflict(source.type.shape, target.type.shape):
        yield from _misshapen(form, target, source.type.shape, source)
    elif not 0 <= dimension < source.type.rank:
        message = f"'linalg.softmax' runs along dimension {dimension}, which '{source.type}' lacks"
        yield Finding(form.attribute_span("dimension"), message)
