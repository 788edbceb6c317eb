"""What a body computes, as a tree: built from a named op's definition, or read from a region."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from mlir_lsp.analysis.names.blocks import entry_block
from mlir_lsp.dialects.linalg.loops import scalar_of
from mlir_lsp.dialects.linalg.meaning.implicit_casts import converts
from mlir_lsp.dialects.linalg.named import CASTS, FIXED_TYPES, Body, named_op
from mlir_lsp.dialects.linalg.payload import PAYLOAD
from mlir_lsp.ir.attributes import FloatAttr, integer_attr
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.elements import parse_scalar
from mlir_lsp.ir.types import INDEX, FloatType
from mlir_lsp.rewrite.casts import Step, plan_cast
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op, Value

ARGUMENT, OUTSIDE, CONSTANT, LOOP_INDEX = "argument", "outside", "arith.constant", "linalg.index"

# Each of these only permits more outcomes, so a body without them is as good.
_PERMISSIONS = {
    "fastmath": "fastmath flags",
    "overflowFlags": "overflow flags",
    "isExact": "'exact'",
    "nonNeg": "'nneg'",
}
# Far above any named op's body; they keep hostile bodies cheap.
_MOST_OPS, _MOST_NODES = 100, 200


class Term(NamedTuple):
    op: str
    type: Type
    operands: tuple["Term", ...] = ()
    detail: Any = None
    """An argument's or a loop's number, a constant's attribute, an outside value, or else
    whatever more decides the op's result."""

    def walk(self) -> Iterator["Term"]:
        """Operands before their users."""
        for operand in self.operands:
            yield from operand.walk()
        yield self


class WrittenBody(NamedTuple):
    value: Term
    extras: list[str]
    """The flags and attributes that `value` leaves out."""
    effect: str | None
    """An op that may do more than compute its result."""


def arguments_of(form: Form) -> list[Term]:
    return [Term(ARGUMENT, scalar_of(use.type), (), use.index) for use in form.operands]


def _constant(literal: str, type_: Type) -> Term:
    if "." in literal and not isinstance(type_, FloatType):
        return Term(CONSTANT, type_)
    bits = parse_scalar(literal, type_)
    value = FloatAttr(bits, type_) if isinstance(type_, FloatType) else integer_attr(bits, type_)
    return Term(CONSTANT, type_, (), value)


def _converted(value: Term, target: Type, signed: bool) -> Term:
    # Linalg reads an index as signed whatever it is told.
    steps = plan_cast(value.type, target, signed or value.type is INDEX)
    assert steps is not None
    return cast_term(value, steps)


def cast_term(value: Term, steps: Sequence[Step]) -> Term:
    values = [value]
    for step in steps:
        made = Term(step.op, step.result, tuple(values[n] for n in step.inputs))
        values.append(_constant(step.literal, step.result) if step.literal else made)
    return values[-1]


def named_body(
    body: Body, arguments: Sequence[Term], signed: bool = True, loops: Sequence[int] = ()
) -> Term | None:
    """What a named op yields; None if it cannot take these arguments.

    `signed` is its `cast` attribute, and `loops` gives its loops other numbers.
    """
    element, used = arguments[-1].type, body.converted_inputs()
    for number, (wanted, found) in enumerate(zip(body.inputs, arguments, strict=False)):
        if wanted != "any" and found.type is not FIXED_TYPES.get(wanted, element):
            return None
        if number in used and not converts(found.type, element):
            return None

    def build(value: Any) -> Term:
        if isinstance(value, int):
            return arguments[value]
        name, _, literal = value[0].partition(" ")
        type_, operands = FIXED_TYPES.get(value[1], element), tuple(map(build, value[2:]))
        if name in CASTS:
            return _converted(operands[0], element, signed and name == "signed")
        if name == LOOP_INDEX:
            return Term(name, type_, (), loops[int(literal)] if loops else int(literal))
        return _constant(literal, type_) if literal else Term(name, type_, operands)

    return build(body.value)


def implied_body(form: Form) -> Term | None:
    """None where the text spells the body out."""
    if form.regions[0].offset is not None or PAYLOAD in form.attribute_spans:
        return None
    arguments, named = arguments_of(form), named_op(form)
    if named is None:
        return arguments[0] if arguments[0].type is arguments[1].type else None
    body = named.body_for(arguments[-1].type)
    cast = form.keywords("cast") if named.obeys_cast else frozenset()
    if body is None or cast is None:
        return None
    return named_body(body, arguments, "cast_unsigned" not in cast)


def written_body(op: Op) -> WrittenBody | None:
    """That of a structured op with one output; None if it is broken or very large."""
    block = entry_block(op.regions[0])
    if not block or not block.is_certain or op.regions[0].branching:
        return None
    arguments, end = arguments_of(op.form), block.terminator
    if block.argument_types != [argument.type for argument in arguments]:
        return None
    if not end or end.name != "linalg.yield" or end.form.operand_types != [arguments[-1].type]:
        return None
    terms = dict(zip(block.values, arguments, strict=False))
    extras: dict[str, None] = {}
    effect = None
    for count, item in enumerate(block.ops()):
        operands = []
        for use, value in zip(item.form.operands, item.operands, strict=True):
            if value is None or (item.form.parsed and value.type is not use.type):
                return None
            if value not in terms and value.region is block.region:
                return None
            operands.append(terms.get(value) or _outside(value))
        if item is end:
            return WrittenBody(operands[0], list(extras), effect)
        if not (item.sound and item.form.definition and item.form.definition.is_pure):
            effect = effect or item.name
        extras |= dict.fromkeys(_extras(item.form))
        for value in item.results:
            terms[value] = term = Term(item.name, value.type, tuple(operands), _detail(value))
            if sum(1 for _ in term.walk()) > _MOST_NODES:
                return None
        if count > _MOST_OPS:
            break
    return None


def yields_first_argument(op: Op) -> bool:
    """Whether a written body does nothing else, as that of a plain fill."""
    body = written_body(op)
    return body is not None and not body.effect and body.value == arguments_of(op.form)[0]


def _outside(value: Value) -> Term:
    if value.is_result and value.op.name == CONSTANT and value.op.sound:
        return Term(CONSTANT, value.type, (), value.op.form.attributes["value"])
    return Term(OUTSIDE, value.type, (), value)


def _detail(value: Value) -> Any:
    form = value.op.form
    if not form.definition or not value.op.sound or form.regions or len(form.result_types) > 1:
        return value
    if form.name in (CONSTANT, LOOP_INDEX):
        return form.attributes["value"] if form.name == CONSTANT else form.integer("dim")
    kept = [n for n in form.definition.attributes if n in form.attributes and n not in _PERMISSIONS]
    if kept == ["roundingmode"]:
        mode = form.keyword("roundingmode") or "in another way"
        return None if mode == "to_nearest_even" else mode
    return tuple(form.attributes[name] for name in kept) or None


def _extras(form: Form) -> Iterator[str]:
    declared = form.definition.attributes if form.definition else {}
    for name in form.attributes:
        if name in _PERMISSIONS:
            flags = form.keywords(name)
            if flags is None or flags - {"none"}:
                yield _PERMISSIONS[name]
        elif name not in declared:
            yield f"'{name}'"
