"""Fixes for a value of the wrong type, and for a cast op that is wrong for its types."""

from collections.abc import Iterator
from functools import partial
from operator import attrgetter

from mlir_lsp.analysis.document import Document
from mlir_lsp.analysis.incremental.plan import own_findings
from mlir_lsp.analysis.remedies import Cast, WrongCast
from mlir_lsp.analysis.values.index_width import declared_around
from mlir_lsp.dialects.shared.strides import row_major, strides_of
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.elements import INDEX_WIDTH
from mlir_lsp.ir.types import INDEX, UNKNOWN_TYPE, FunctionType, MemRefType, element_of
from mlir_lsp.rewrite.actions import AFTER_CAST, Action, Actions
from mlir_lsp.rewrite.casts import (
    CAST_OPS,
    CastOps,
    Step,
    in_generic_form,
    losses,
    plan_bitcast,
    plan_cast,
    spell_cast,
)
from mlir_lsp.rewrite.edits import Rewrite, TextEdit
from mlir_lsp.rewrite.respelling import respelling
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form, Reading
from mlir_lsp.syntax.tree.ops import Op, Value
from mlir_lsp.syntax.tree.spans import Span
from mlir_lsp.verify.signatures import signature_of

actions = Actions()

_MOST_ANCHORS = 4


def _options(
    op: Op, source: Type, target: Type, signed: bool = True
) -> Iterator[tuple[list[Step], bool]]:
    """The distinct ways from one type to another, best first, and whether each is the first."""
    ops = _cast_ops(op, source, target)
    plans = [plan_cast(source, target, choice, ops) for choice in (signed, not signed)]
    plans.append(plan_bitcast(source, target, ops))
    for number, steps in enumerate(plans):
        if steps and steps not in plans[:number]:
            yield steps, number == 0


def _cast_ops(op: Op, source: Type, target: Type) -> CastOps | None:
    """Those of the nearest dialect around the op that has casts of its own."""
    for holder in _surroundings(op):
        dialect = holder.form.dialect
        for ops in op.form.catalog.supplied(CAST_OPS, dialect, dialect):
            # Code that is half lowered still has types that the dialect around it lacks.
            return ops if holder is op or plan_cast(source, target, ops=ops) else None
    return None


def _surroundings(op: Op) -> Iterator[Op]:
    """The op and those that hold it. A call or a return belongs to the code next to it."""
    holder: Op | None = op
    while holder:
        yield holder
        holder = holder.parent
    if op.form.dialect == "func":
        for step in (attrgetter("prev"), attrgetter("next")):
            neighbour: Op | None = op
            while neighbour and neighbour.form.dialect == "func":
                neighbour = step(neighbour)
            if neighbour:
                yield neighbour


def _title(op: Op, subject: str, steps: list[Step]) -> str:
    ops = list(dict.fromkeys(step.op for step in steps if not step.literal))
    target, lost = steps[-1].result, losses(steps, declared_around(op) or INDEX_WIDTH)
    lost += (f"assumes the {part}" for part in _assumed_layout(steps))
    if len(steps) == 1 and "bitcast" in ops[0].lower():
        return f"Reinterpret the bits of {subject} as {target} with {ops[0]}"
    suffix = f" ({'; '.join(lost)})" if lost else ""
    return f"Convert {subject} to {target} with {', '.join(ops)}{suffix}"


def _assumed_layout(steps: list[Step]) -> list[str]:
    """What must be as the new type says, or else the cast reads the wrong memory."""
    source, target = steps[0].source, steps[-1].result
    if not isinstance(target, MemRefType):
        return []
    if isinstance(source, MemRefType) and source.layout is target.layout:
        return []
    known, wanted = strides_of(source), strides_of(target)
    if wanted is None:
        return ["layout"]
    offset = wanted.offset is not None and (not known or known.offset is None)
    if not known or not isinstance(source, MemRefType):
        strides = (target.layout is None and target.rank > 0) or any(wanted.strides)
    elif target.layout is None:
        # The elements are then contiguous, even where that gives a stride no number.
        strides = None in known.strides or known.strides != row_major(source.shape)
    else:
        pairs = zip(known.strides, wanted.strides, strict=True)
        strides = any(have is None and want is not None for have, want in pairs)
    return ["offset"] * offset + ["strides"] * strides


def _spellings(op: Op) -> dict[Type, str]:
    """The types that the op, or the ops that define its operands, write with an alias."""
    forms = [*(value.op.form for value in op.operands if value), op.form]
    return {
        type_: text
        for form in forms
        for type_, start, end in form.written_types
        if (text := form.text[start:end])[0] == "!" or "#" in text
    }


class _Mismatch:
    """One value that an op takes as the wrong type, wherever the op takes it that way."""

    def __init__(self, document: Document, op: Op, remedy: Cast, value: Value) -> None:
        self.document, self.op, self.value, self.wanted = document, op, value, remedy.wanted
        use, form = remedy.operand, op.form
        self.source = use.type if value.type is UNKNOWN_TYPE else value.type
        self.uses = [use]
        self.respelt: list[Span] | None = []
        if use.type is self.wanted:
            pairs = zip(form.operands, op.operands, strict=True)
            self.uses = [
                other for other, bound in pairs if bound is value and other.type is use.type
            ]
        else:
            types = [self.wanted if other is use else other.type for other in form.operands]
            self.respelt = respelling(
                op,
                use.type,
                self.wanted,
                lambda trial: (
                    trial.operand_types == types
                    and list(trial.result_types) == list(form.result_types)
                ),
            )

    def _rewrite(self, steps: list[Step]) -> Rewrite:
        rewrite = Rewrite(self.document)
        if follow := self.op.form.catalog.supplied_for(AFTER_CAST, self.op.form.definition):
            follow(rewrite, self.op, steps)
        text = _spellings(self.op).get(self.wanted) or self.wanted.exact_text
        for span in self.respelt or ():
            rewrite.replace(self.op, span, text)
        return rewrite

    def anchors(self) -> list[Op]:
        """The ops that a cast may go before, nearest first: not every region can hold one."""
        found = [self.op]
        while (parent := found[-1].parent) and self.value.region is not found[-1].region:
            # The body of an op such as scf.forall.in_parallel or vector.mask certainly cannot.
            if any(map(parent.form.has_trait, ("IsTerminator", "MaskingOpInterface"))):
                found.pop()
            found.append(parent)
        return [*found[:-1][: _MOST_ANCHORS - 1], found[-1]]

    def cast(self, steps: list[Step], anchor: Op) -> list[TextEdit]:
        rewrite = self._rewrite(steps)
        fresh = partial(rewrite.fresh_name, anchor)
        form = self.op.form
        dialect = form.catalog.dialect(form.dialect)
        if form.reading is Reading.GENERIC and dialect and not dialect.upstream:
            # The file may be meant for a tool that lacks the dialect.
            steps = [*map(in_generic_form, steps)]
        lines, name = spell_cast(steps, self.value.spelling, fresh, _spellings(self.op))
        rewrite.insert_before(anchor, lines)
        for use in self.uses:
            rewrite.replace_operand(self.op, use, name)
        return rewrite.edits()

    def retyped(self, steps: list[Step]) -> str | None:
        """The constant that the steps would give, if the value is one that nothing else uses."""
        from mlir_lsp.rewrite.folding import retyped_constant

        constant = self.value.op
        if constant.name != "arith.constant" or not constant.sound:
            return None
        if len(self.value.users) != len(self.uses) or len(constant.form.attributes) > 1:
            return None
        if not all(step.op.startswith("arith.") and not step.literal for step in steps):
            return None
        if declared_around(constant) and any(INDEX in map(element_of, s[1:3]) for s in steps):
            return None  # The literal would be computed for 64 bits.
        return retyped_constant(constant, [(step.op, step.result) for step in steps])

    def retype(self, steps: list[Step], literal: str) -> list[TextEdit]:
        rewrite = self._rewrite(steps)
        rewrite.replace_body(self.value.op, f"arith.constant {literal}")
        return rewrite.edits()


@actions.fix(Cast)
def convert_value(document: Document, op: Op, finding: Finding) -> Iterator[Action]:
    remedy = finding.remedy
    assert isinstance(remedy, Cast)
    op = finding.op or op
    value = op.operands[remedy.operand.index]
    if value is None:
        return
    remedy = _decisive(document, op, remedy)
    mismatch = _Mismatch(document, op, remedy, value)
    if mismatch.respelt is not None:
        if mismatch.source is remedy.wanted:
            title = f"Write the type of {value.spelling} as {remedy.wanted}"
            yield Action(title, partial(mismatch.cast, [], op))
        yield from _conversions(mismatch, remedy.safe, op.name == "linalg.fill")
    yield from _corrected_type(op, remedy, mismatch.source)


def _decisive(document: Document, op: Op, remedy: Cast) -> Cast:
    """Where the written type is itself not the wanted one, a cast to it would mend nothing."""
    found = document.part_at(op.start).findings.get(op, ())
    casts = (each.remedy for each in found if isinstance(each.remedy, Cast) and not each.op)
    use = remedy.operand
    return next((c for c in casts if c.operand is use and c.wanted is not use.type), remedy)


def _conversions(mismatch: _Mismatch, safe: bool, retype_first: bool) -> Iterator[Action]:
    name = mismatch.value.spelling
    options = _options(mismatch.op, mismatch.source, mismatch.wanted)
    literals = {None, ""}
    for steps, first in options:
        build, *others = (partial(mismatch.cast, steps, anchor) for anchor in mismatch.anchors())
        cast = Action(
            _title(mismatch.op, name, steps), build, safe=safe and first, otherwise=others
        )
        actions = [cast._replace(risky=bool(_assumed_layout(steps)))]
        if (literal := mismatch.retyped(steps)) not in literals and literal:
            literals.add(literal)
            title = f"Change the constant {name} to {literal[:80]}"
            retype = Action(title, partial(mismatch.retype, steps, literal), safe=safe and first)
            actions.insert(not retype_first, retype)
        yield from actions


def _corrected_type(op: Op, remedy: Cast, actual: Type) -> Iterator[Action]:
    """Change what is written instead of the value."""
    use, holder, spans = remedy.operand, op, None
    if use.type is remedy.wanted:
        if op.form.has_trait("IsTerminator") or op.form.has_trait("CallOpInterface"):
            return  # The written type is the one that the receiver wants.
        types = [value.type if value else UNKNOWN_TYPE for value in op.operands]

        def fits(trial: Form) -> bool:
            return trial.operand_types == types and not own_findings(trial)

        spans = respelling(op, use.type, actual, fits)
        title = f"Change the written type to {actual}"
    elif (
        op.parent
        and op.form.has_trait("IsTerminator")
        and (declared := signature_of(op.parent.form))
    ):
        holder, results = op.parent, list(declared.results)
        results[use.index : use.index + 1] = [actual]
        wanted = FunctionType(declared.inputs, tuple(results))
        spans = respelling(holder, remedy.wanted, actual, lambda f: signature_of(f) is wanted)
        title = f"Change the function's result type to {actual}"
    if spans:
        yield Action(title, lambda: [TextEdit(*holder.locate(s), actual.exact_text) for s in spans])


@actions.fix(WrongCast)
def right_cast(document: Document, op: Op, finding: Finding) -> Iterator[Action]:
    form = op.form
    value = op.operands[0] if op.operands else None
    if value is None or len(form.result_types) != 1:
        return
    source, target = form.operands[0].type, form.result_type
    if source is target:
        yield Action("Remove this cast, which changes nothing", partial(_drop, document, op, value))
    signed = not any(mark in op.name for mark in ("ui", "castu", "UTo", "ToU", "UConvert"))
    for steps, _ in _options(op, source, target, signed):
        build = partial(_recast, document, op, value, steps)
        yield Action(_title(op, value.spelling, steps), build, risky=bool(_assumed_layout(steps)))


def _drop(document: Document, op: Op, value: Value) -> list[TextEdit]:
    rewrite = Rewrite(document)
    for result in op.results:
        rewrite.replace_uses(result, value)
    rewrite.retain(value)
    rewrite.remove(op)
    return rewrite.edits()


def _recast(document: Document, op: Op, value: Value, steps: list[Step]) -> list[TextEdit]:
    rewrite = Rewrite(document)
    fresh = partial(rewrite.fresh_name, op)
    *earlier, last = spell_cast(steps, value.spelling, fresh, _spellings(op))[0]
    if earlier:
        rewrite.insert_before(op, earlier)
    rewrite.replace_body(op, last.partition(" = ")[2])
    return rewrite.edits()
