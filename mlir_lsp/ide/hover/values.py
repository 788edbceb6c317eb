"""What the evaluator shows: the hover on a value, and inlay hints."""

from collections.abc import Iterator

from mlir_lsp.analysis.document import Document
from mlir_lsp.analysis.values.display import cast_name, literal, readings, shorten, summary
from mlir_lsp.analysis.values.elementwise import NARROW_INDEX_WIDTH
from mlir_lsp.analysis.values.folds import is_constant_op
from mlir_lsp.analysis.values.index_width import index_width_of
from mlir_lsp.analysis.values.model import Aggregate, Constant, Known, NoValue, Variable
from mlir_lsp.ide.hover.float_literals import literal_hover
from mlir_lsp.ide.markdown import code, escaped, fenced
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.elements import INDEX_WIDTH
from mlir_lsp.ir.types import INDEX, UNKNOWN_TYPE
from mlir_lsp.numeric.integers import signed, wrap
from mlir_lsp.rewrite.folding import folding_of, must_stay
from mlir_lsp.rewrite.folding_actions import fold_selection
from mlir_lsp.syntax.tree.ops import Op, Value

__all__ = ["fold_selection", "literal_hover", "value_hint", "value_hover"]

_LONGEST_NAME = 200


def value_hover(document: Document, value: Value, at: Op | None = None) -> str:
    """Markdown for a value: its type, where it is defined, and what it folds to.

    `at` is the op in which it is mentioned.
    """
    type_ = _used_type(value) if value.type is UNKNOWN_TYPE else value.type
    heading = value.spelling + ("" if type_ is UNKNOWN_TYPE else f" : {type_}")
    known = document.evaluator_of(value.op).evaluate(value)
    paragraphs = [fenced(heading), _definition(document, value), *_describe(document, known, value)]
    if isinstance(known, Variable):
        paragraphs += _ranges(document, value, at)
    return "\n\n".join(paragraphs)


def _ranges(document: Document, value: Value, at: Op | None) -> Iterator[str]:
    answers = document.ranges_of(value.op)
    everywhere = answers.shown(value)
    here = answers.shown(value, at) if at and value in at.operands else everywhere
    for label, shown in (("Range", everywhere), ("Range here", here != everywhere and here)):
        if shown:
            yield f"{label}: {code(shown.text)}{', read as unsigned' * shown.is_unsigned}"


def _used_type(value: Value) -> Type:
    """The type that the uses of an unknown op's value give it, if they agree."""
    uses = (
        use.type
        for user in value.users
        for use, bound in zip(user.form.operands, user.operands, strict=True)
        if bound is value
    )
    types = set(uses) - {UNKNOWN_TYPE}
    return types.pop() if len(types) == 1 else UNKNOWN_TYPE


def _definition(document: Document, value: Value) -> str:
    op = value.op
    line = document.store.line_of(op.locate(value.binding.span)[0]) + 1
    owner = op if op.form.is_op else op.parent
    name = code(shorten(owner.name, _LONGEST_NAME)) if owner and owner.name else "an op"
    if value.is_result:
        role = f"Result {value.index} of" if len(op.results) > 1 else "Result of"
    elif op.form.is_op:
        role = "Argument of"
    else:
        role = f"Argument {value.index} of {code('^' + shorten(op.form.label, _LONGEST_NAME))} in"
    return f"{role} {name}, line {line}"


def _describe(document: Document, known: Known, value: Value) -> Iterator[str]:
    op = value.op
    stays = not value.is_result or must_stay(document, op)
    # One result is not replaced without the others.
    stays = stays or (len(op.results) > 1 and folding_of(document, op) is None)
    if isinstance(known, Constant):
        yield from _describe_constant(known, op, stays)
    elif isinstance(known, Aggregate):
        yield f"Value:\n{fenced(literal(known))}"
    elif isinstance(known, NoValue):
        source = f", because of {code(known.origin.spelling)}" if known.origin else ""
        state = "The value is poison" if known.poison else "There is no value"
        yield f"{state}{source}: {escaped(known.reason)}."
    elif known.value is not value:
        yield f"{'Equals' if stays else 'Folds to'} {code(known.value.spelling)}"
    elif known.shortened and isinstance(source_value := known.operands[0], Variable):
        yield f"Folds to one {cast_name(known.op_name)} of {code(source_value.value.spelling)}"


def _describe_constant(known: Constant, op: Op, stays: bool) -> Iterator[str]:
    yield f"{'Value' if stays or known.doubt else 'Folds to'}:\n{fenced(literal(known))}"
    if lines := [f"- {label}: {code(text)}" for label, text in readings(known)]:
        yield "\n".join(lines)
    notes = [*known.notes, *(() if index_width_of(op) else _narrow_index_note(known))]
    if known.doubt:
        notes.append(f"{known.doubt}, so it is not folded.")
    if notes:
        yield escaped(" ".join(notes))


def _narrow_index_note(known: Constant) -> Iterator[str]:
    if known.type is INDEX and not known.doubt and not any("32 bits" in n for n in known.notes):
        bits = known.elements[0]
        narrow = signed(wrap(bits, NARROW_INDEX_WIDTH), NARROW_INDEX_WIDTH)
        if narrow != signed(bits, INDEX_WIDTH):
            yield f"Where index has 32 bits, it is {narrow}."


def value_hint(document: Document, op: Op) -> str | None:
    """What an op computes, for the end of its line. A constant op says so itself."""
    if not op.form.is_op:
        return None
    known = [*map(document.evaluator_of(op).evaluate, op.results)]
    texts = [_hint(*pair) for pair in zip(known, op.results, strict=True)]
    if is_constant_op(op.form) or not any(texts):
        return None
    sign = "≈" if any(isinstance(each, Constant) and each.doubt for each in known) else "="
    return f"{sign} {', '.join(text or '?' for text in texts)}"


def _hint(known: Known, value: Value) -> str | None:
    if isinstance(known, Constant | Aggregate):
        return summary(known)
    if isinstance(known, NoValue):
        return "poison" if known.poison else None
    return None if known.value is value else known.value.spelling
