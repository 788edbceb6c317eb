"""Replacing ops by what the evaluator says that they are."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from typing import NamedTuple

from mlir_lsp.analysis.document import Document
from mlir_lsp.analysis.names.scopes import look_up
from mlir_lsp.analysis.values.applying import unwritten_form
from mlir_lsp.analysis.values.constants import constant_op, read_value
from mlir_lsp.analysis.values.elementwise import Elementwise
from mlir_lsp.analysis.values.folds import FOLD, is_constant_op
from mlir_lsp.analysis.values.model import Constant, Known, NoValue, Variable
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import RankedType, ShapedType
from mlir_lsp.rewrite.edits import Rewrite, TextEdit
from mlir_lsp.syntax.tree.ops import Op, Value

_POISON = "ub.poison"
_WITHOUT_UB = ("spirv", "llvm")
"""Code in these dialects is translated as it stands, so it takes no op of another."""


class ToValues(NamedTuple):
    """Each result becomes a constant op or poison, or else its users read another value."""

    values: Sequence[Constant | NoValue | Value]


class ToShorterChain(NamedTuple):
    """The op stays, and reads this value."""

    source: Variable
    name: str
    """What the op must then be."""


Folding = ToValues | ToShorterChain


def folding_of(document: Document, op: Op) -> Folding | None:
    """How an op can be folded, if it can."""
    known = document.evaluator_of(op).results_of(op) if op.results and op.form.is_op else ()
    if not known or must_stay(document, op):
        return None
    if op.parent and op.parent.name == "spirv.SpecConstantOperation":
        return None
    first = known[0]
    if isinstance(first, Variable) and first.value is op.results[0] and first.shortened:
        source = first.operands[0]
        if isinstance(source, Variable) and _can_reread(op, source):
            return ToShorterChain(source, first.op_name)
    values = [*filter(None, map(_replacement, known, op.results))]
    return ToValues(values) if len(values) == len(known) else None


def _replacement(known: Known | None, result: Value) -> Constant | NoValue | Value | None:
    if isinstance(known, Variable):
        is_other = known.value is not result
        return known.value if is_other and _can_stand_in(known.value, result) else None
    if not isinstance(known, Constant | NoValue) or not _can_write(known, result.op):
        return None
    is_renamed = result.binding.count > 1
    return known if not is_renamed or has_plain_users(result) else None


def must_stay(document: Document, op: Op) -> bool:
    """Whether an op may not be replaced, however much is known of its results."""
    if not op.form.is_op or is_constant_op(op.form):
        return True
    evaluator = document.evaluator_of(op)
    known = evaluator.results_of(op)
    if any(isinstance(each, Constant) and each.in_buffer for each in known):
        return True
    return not evaluator.is_removable(op)


def _can_write(known: Known, op: Op) -> bool:
    if isinstance(known, Constant):
        return constant_op(known, op.form.dialect, op.form.catalog) is not None
    # Poison that comes from a mistake stays, so that its warning does.
    meant = isinstance(known, NoValue) and known.poison and known.written
    return (
        meant
        and op.form.dialect not in _WITHOUT_UB
        and not any(map(_has_sizes, op.form.result_types))
    )


def _has_sizes(type_: Type) -> bool:
    """Whether a value carries sizes that its type does not tell, and that poison would lose."""
    static = isinstance(type_, RankedType) and type_.element_count is not None
    return isinstance(type_, ShapedType) and not static


def has_plain_users(value: Value) -> bool:
    """An op of unknown syntax may define a name again, for its regions."""
    return all(user.form.parsed or not user.regions for user in value.users)


def _is_visible(value: Value, op: Op) -> bool:
    found = look_up(op, value.name)
    return found is not None and found[0].binding is value.binding and found[0].op is value.op


def _can_stand_in(new: Value, old: Value) -> bool:
    one_in_each_region = {user.region: user for user in old.users}.values()
    return has_plain_users(old) and all(_is_visible(new, user) for user in one_in_each_region)


def _can_reread(op: Op, source: Variable) -> bool:
    use = op.form.operands[0]
    type_is_written = op.form.type_span(use) != use.span
    return type_is_written and _is_visible(source.value, op)


def fold_edits(document: Document, ops: Iterable[Op]) -> list[TextEdit]:
    """Fold each of these ops that can be, and remove the pure ops that this leaves unused."""
    offered = {op: folding for op in ops if (folding := folding_of(document, op))}
    foldings = {op: each for op, each in offered.items() if not _reads_folded(each, offered)}
    foldings = {op: each for op, each in foldings.items() if not _is_inside(op, foldings)}
    removed = _left_unused(document, foldings)
    rewrite = Rewrite(document)
    # These come first: of two edits of one operand, the first holds.
    for op, folding in foldings.items():
        if op not in removed and isinstance(folding, ToValues):
            _write_constants(rewrite, op, folding.values)
        elif op not in removed and isinstance(folding, ToShorterChain):
            use, source = op.form.operands[0], folding.source
            rewrite.replace(op, use.span, source.value.spelling)
            rewrite.replace(op, op.form.type_span(use), source.type.exact_text)
            rewrite.retain(source.value)
            if folding.name != op.name:
                at = op.form.text.index(op.name.partition(".")[2], op.form.name_span[0])
                written = at, at + len(op.name.partition(".")[2])
                rewrite.replace(op, written, folding.name.partition(".")[2])
    for old, new in _stand_ins(foldings).items():
        rewrite.replace_uses(old, new)
    for op in removed:
        if not _is_inside(op, removed):
            rewrite.remove(op)
    return rewrite.edits()


def _is_inside(op: Op, others: Container[Op]) -> bool:
    parent = op.parent
    while parent and parent not in others:
        parent = parent.parent
    return parent is not None


def _reads_folded(folding: Folding, foldings: dict[Op, Folding]) -> bool:
    """Whether the new operand is going too, as one that is defined further down may be."""
    read = folding.values if isinstance(folding, ToValues) else [folding.source.value]
    definers = (value.op for value in read if isinstance(value, Value) and value.is_result)
    return any(isinstance(foldings.get(definer), ToValues) for definer in definers)


def _stand_ins(foldings: dict[Op, Folding]) -> dict[Value, Value]:
    """The value that the users of each result shall read in its place."""
    return {
        result: new
        for op, folding in foldings.items()
        if isinstance(folding, ToValues)
        for result, new in zip(op.results, folding.values, strict=True)
        if isinstance(new, Value)
    }


def _left_unused(document: Document, foldings: dict[Op, Folding]) -> dict[Op, None]:
    """The ops that go, with uses counted as they are after all the foldings."""
    stand_ins = _stand_ins(foldings)
    removed = {op: None for op in foldings if all(result in stand_ins for result in op.results)}
    gained: Counter[Value] = Counter()
    released: list[Value] = []
    emptied: set[Op] = set()

    def uses_in(op: Op) -> Iterator[Value | None]:
        """Those of an op and of all inside it, each of which is given up only once."""
        for item in op.walk():
            if item not in emptied:
                emptied.add(item)
                yield from item.operands

    def release(values: Iterable[Value | None]) -> None:
        for value in filter(None, values):
            read = stand_ins.get(value, value)
            gained[read] -= 1
            released.append(read)

    for old, new in stand_ins.items():
        gained[old] -= len(old.users)
        gained[new] += len(old.users)
    for op, folding in foldings.items():
        release(uses_in(op))
        if isinstance(folding, ToShorterChain):
            gained[folding.source.value] += 1
    while released:
        op = (value := released.pop()).op
        if op in removed or not value.is_result or _is_inside(op, foldings):
            continue
        is_unused = all(len(result.users) + gained[result] <= 0 for result in op.results)
        if is_unused and document.evaluator_of(op).is_removable(op):
            removed[op] = None
            if op not in foldings:
                release(uses_in(op))
            elif isinstance(chain := foldings[op], ToShorterChain):
                release([chain.source.value])
    return removed


def _write_constants(
    rewrite: Rewrite, op: Op, values: Sequence[Constant | NoValue | Value]
) -> None:
    written = {n: value for n, value in enumerate(values) if not isinstance(value, Value)}
    bodies = [_constant_text(rewrite.document, op, n, value) for n, value in written.items()]
    if len(values) > 1:
        names = [own_name(rewrite, op.results[n]) for n in written]
        lines = [f"{name} = {body}" for name, body in zip(names, [*bodies[:-1], ""], strict=True)]
        head = op.form.bindings[0].span[0], op.form.name_span[0]
        rewrite.replace(op, head, f"\n{rewrite.indentation(op)}".join(lines))
    rewrite.replace_body(op, bodies[-1])


def own_name(rewrite: Rewrite, result: Value) -> str:
    """A result of `%r:2` needs a name of its own."""
    if result.binding.count == 1:
        return result.spelling
    name = rewrite.fresh_name(result.op, result.spelling)
    rewrite.replace_uses(result, name)
    rewrite.retain(result, len(result.users))
    return name


def _constant_text(document: Document, op: Op, index: int, value: Constant | NoValue) -> str:
    type_ = op.form.result_types[index]
    # The user's spelling keeps an alias.
    spellings = (document.text_of(op, span) for span in op.form.spans_of(type_))
    type_text = next((t for t in spellings if t.startswith("!") or "#" in t), type_.exact_text)
    if isinstance(value, NoValue):
        return f"{_POISON} : {type_text}"
    holder = constant_op(value, op.form.dialect, op.form.catalog)
    assert holder
    return f"{holder.name}{holder.space}{holder.spell(value, type_text)}"


def retyped_constant(op: Op, steps: Sequence[tuple[str, Type]]) -> str | None:
    """The text, such as `3.0 : f32`, of the `arith.constant` that casts would make of another.

    Each step is a cast op's name and its result type. None where they give no certain value.
    """
    value = read_value(op.form.attributes.get("value"), op.form.result_type)
    catalog = op.form.catalog
    for name, type_ in steps:
        cast = catalog.supplied_for(FOLD, catalog.op(name))
        if value is None or value.doubt or not isinstance(cast, Elementwise):
            return None
        result = cast(unwritten_form(catalog, name, [value.type], type_), [value])
        value = result if isinstance(result, Constant) else None
    holder = constant_op(value, "arith", catalog) if value else None
    if value is None or holder is None or holder.name != "arith.constant":
        return None
    return holder.spell(value, value.type.exact_text)
