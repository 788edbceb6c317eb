"""The findings of one part, rechecking after an edit only the ops that it can affect."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.analysis.incremental.definitions import Definitions
from mlir_lsp.analysis.incremental.distincts import check_distincts
from mlir_lsp.analysis.incremental.plan import Plan, plan_of, plans_of
from mlir_lsp.analysis.incremental.rules import has_error, with_code
from mlir_lsp.analysis.incremental.structure import check_structure, undefined_location
from mlir_lsp.analysis.incremental.uses import bind
from mlir_lsp.analysis.incremental.watchers import Watchers
from mlir_lsp.analysis.names.dominance import flow_of
from mlir_lsp.analysis.progress import Progress, Stages
from mlir_lsp.analysis.ranges.doubts import is_check
from mlir_lsp.analysis.ranges.queries import Answers
from mlir_lsp.analysis.values.evaluator import Evaluator
from mlir_lsp.analysis.values.folds import fold_for
from mlir_lsp.analysis.values.index_width import declared_by, declares_big_endian
from mlir_lsp.analysis.values.interpreter import Interpreter
from mlir_lsp.ir.types import UNKNOWN_TYPE
from mlir_lsp.syntax.reader.part import Change, Part
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import ALIAS, LABEL, Form
from mlir_lsp.syntax.tree.internal_errors import internal_error
from mlir_lsp.syntax.tree.ops import Op, Region, Value

_BATCH = 4_096
_FEW = 8


class Checker:
    """Its findings are whole after `catch_up`."""

    def __init__(self, part: Part, ops: list[Op], progress: Progress) -> None:
        """`ops` are the part's items, in the order of the text."""
        self.part = part
        self._shortcuts = part.forms.catalog.shortcuts
        self._has_location_aliases = False
        self._departed: defaultdict[Value, list[Op]] = defaultdict(list)
        """Uses that have ended, but are still among a value's users."""
        self.may_start_over = True
        self._start(ops, progress)

    def _start(self, ops: list[Op], progress: Progress) -> None:
        part = self.part
        self.watchers = Watchers()
        self.definitions = Definitions(self.watchers, self._shortcuts)
        self.ranges = Answers(self.watchers.memo)
        self.evaluator = Evaluator(self.ranges.comparison)
        self._interpreter: Interpreter | None = None
        self.context = Context(self.watchers, self.evaluator, part.dump_title is not None)
        self.findings: dict[Op, list[Finding]] = {}
        """By the op that was checked."""
        self.journal: dict[Op, list[Finding]] | None = None
        """If given, it gets the earlier findings of each op that is removed or checked again."""
        self.waiting: list[Op] = []
        """Those that are yet to be checked against their surroundings."""
        self.take_in(ops, progress)

    def take_in(self, ops: list[Op], progress: Progress) -> None:
        """Enter and bind ops that nothing has looked for yet."""
        plans: list[Plan] = []
        forms, self.definitions.editing = self.part.forms, False
        for start in range(0, len(ops), _BATCH):
            progress(start / len(ops))
            batch = ops[start : start + _BATCH]
            plans += plans_of(batch, forms if forms.likenesses else None)
            self.definitions.enter(batch, plans[start:])
        self.definitions.editing = True
        self._bind(ops, plans)
        defined = self.part.aliases
        for op, plan in zip(ops, plans, strict=True):
            waits = plan.has_surroundings
            for name, _ in op.form.location_aliases:
                self._has_location_aliases = True
                waits = waits or name not in defined
            if waits:
                self.waiting.append(op)

    def catch_up(self, progress: Progress) -> None:
        while ops := self.waiting:
            self.waiting = []
            for start in range(0, len(ops), _BATCH):
                if start:
                    progress(start / len(ops))
                for op in ops[start : start + _BATCH]:
                    self._judge(op)

    @staticmethod
    def catch_up_together(checkers: Iterable["Checker"]) -> None:
        """Ops of one name follow each other. Large parts are left out: this cannot be abandoned."""
        by_name = defaultdict[str, list[tuple[Checker, Op]]](list)
        for checker in checkers:
            if len(checker.waiting) < _BATCH:
                for op in checker.waiting:
                    by_name[op.form.name].append((checker, op))
                checker.waiting = []
        for checker, op in chain.from_iterable(by_name.values()):
            checker._judge(op)

    @property
    def interpreter(self) -> Interpreter:
        """The evaluator that also runs loops and calls. No check asks it, so none waits for it."""
        if self._interpreter is None:
            self._interpreter = Interpreter(self.evaluator, self.ranges.comparison)
            self.watchers.listener = self._interpreter.notice
        return self._interpreter

    def _bind(self, ops: Iterable[Op], plans: Iterable[Plan]) -> None:
        self.findings.update(bind(ops, plans, self.watchers, self._shortcuts))

    def _judge(self, op: Op) -> None:
        """Run the checks that look at other ops, once all of those are bound."""
        form, plan = op.form, plan_of(op.form)
        if plan.has_surroundings and (found := self._surroundings(op, plan)):
            self.findings.setdefault(op, []).extend(found)
        for name, span in form.location_aliases:
            self._has_location_aliases = True
            if name not in self.part.aliases:
                self.watchers.watch(op, ("alias", name))
                self.findings.setdefault(op, []).append(undefined_location(name, span))

    def _surroundings(self, op: Op, plan: Plan) -> list[Finding]:
        context = self.context
        context.op = op
        found = list(check_structure(op, context, self.part))
        if op.form.distincts and not context.is_fragment:
            found += check_distincts(op, self.definitions)
        for rule in () if found else plan.context_rules:
            try:
                more = list(rule.check(op, context))
            except Exception as error:
                culprit = f"the rule '{rule.code.name}'"
                more = [Finding.of(internal_error(culprit, op.form.name_span, error))]
            if more:
                found += with_code(more, rule.code)
                if has_error(found):
                    break
        return found

    def apply(self, change: Change) -> None:
        """Follow a change of the tree."""
        removed = list(_outside(change.removed, change.kept))
        added = list(_outside(change.added, change.kept))
        if not removed and not added:
            return
        if (
            self.may_start_over
            and len(removed) > _BATCH
            and sum(op.length for op in change.removed) * 4 > self.part.root.length
        ):
            self._start_over()
            return
        definitions, dirty = self.definitions, self.watchers.dirty
        types = {value: value.type for region in change.kept for value in region.arguments}
        gone = [value for op in removed for value in self._remove(op)]
        self._drop_departed()
        definitions.retired = _transferable(gone, change)
        definitions.old_regions = {change.region, *change.kept}
        self.definitions.enter(added, plans_of(added))
        definitions.old_regions = set()
        taken_over = set(definitions.taken_over)
        definitions.retired, definitions.taken_over, definitions.disturbed = {}, [], set()
        for value in gone:
            agrees = value.agreed and value.type in (value.agreed, UNKNOWN_TYPE)
            if value not in taken_over or not agrees:
                value.agreed = value.type
                dirty.update(value.users)
            if value in taken_over and types.get(value) is value.type:
                self.watchers.fire(value)  # Nothing is computed from an argument but its type.
            else:
                self._invalidate([value])
        dirty.update(added, filter(None, change.neighbours))
        self._touch(change.region)
        self._follow_blocks(change)
        for op in filter(is_check, removed + added) if self.watchers.memo.facts else ():
            self.watchers.fire(("checks", op.region))
        self._follow_aliases(removed + added)
        for region, old_owner in change.kept.items():
            self._follow_owner(region, old_owner)
        self._settle(set(removed))

    def _start_over(self) -> None:
        """Quicker than taking back, one by one, much of what is known."""
        self.part.root.forget_analysis()
        ops = self.part.root.add_items_to([])
        for op in ops:
            op.watching = None
            for region in op.regions:
                region.forget_analysis()
        stages = Stages(self.part.progress, self.part.start, 0)
        self._start(ops, stages.taking_in)
        self.catch_up(stages.judging)

    def _remove(self, op: Op) -> list[Value]:
        self._unbind(op)
        self.evaluator.forget(op)
        self.watchers.fire(op)
        for region in op.regions:
            if region.owner is op:
                self.watchers.fire(("flow", region))
        return self.definitions.leave(op)

    def _unbind(self, op: Op) -> None:
        for value in op.operands:
            if value:
                self._departed[value].append(op)
                self.watchers.fire(("users", value))
        self._forget_check(op)

    def _forget_check(self, op: Op) -> None:
        self.watchers.forget(op)
        earlier = self.findings.pop(op, [])
        if self.journal is not None:
            self.journal.setdefault(op, earlier)

    def _drop_departed(self) -> None:
        """All of a value's at once, as taking each from a long list is quadratic."""
        while self._departed:
            value, departed = self._departed.popitem()
            if len(departed) < _FEW:
                for op in departed:
                    value.users.remove(op)
            else:
                value.users[:] = (Counter(value.users) - Counter(departed)).elements()

    def _touch(self, region: Region) -> None:
        """Something directly inside `region` changed."""
        if owner := region.owner:
            self.watchers.dirty.add(owner)
            if owner.results and fold_for(owner.form) and self.evaluator.forget(owner):
                self._invalidate(owner.results)
        self.watchers.fire(region)
        while region.owner:
            region = region.owner.region
            self.watchers.fire(region)

    def _invalidate(self, values: Iterable[Value]) -> None:
        """Forget all that was computed from these values."""
        pending = list(values)
        while pending:
            value = pending.pop()
            self.watchers.fire(value)
            for user in value.users:
                if self.evaluator.forget(user):
                    self.watchers.fire(user)
                    pending += user.results

    def _follow_aliases(self, changed: list[Op]) -> None:
        """A dump has a location alias for each op, so their users are searched for, not indexed."""
        names = {op.form.label for op in changed if op.form.name == ALIAS}
        lost = {name for name in names if name not in self.part.aliases}
        for name in names - lost:
            self.watchers.dirty.update(self.part.aliases[name])
        for op in self.part.root.walk() if lost and self._has_location_aliases else ():
            if op.form.location_aliases and not lost.isdisjoint(dict(op.form.location_aliases)):
                self.watchers.dirty.add(op)

    def _follow_blocks(self, change: Change) -> None:
        region, (after, before) = change.region, change.neighbours
        items = [*change.removed, *change.added, *filter(None, [after])]
        touches_flow = any(op.form.name == LABEL or op.form.successors for op in items)
        is_above_labels = after is None and before is not None and before.form.name == LABEL
        if not (touches_flow or is_above_labels):
            return
        entry_moved = is_above_labels and not (
            _starts_unlabelled(change.removed) and _starts_unlabelled(change.added)
        )
        was_branching, old_flow = region.branching, region.flow
        labels = (label for same in (region.labels or {}).values() for label in same)
        region.branching, region.flow = any(label.prev for label in labels), None
        new_edges = flow_of(region).edges if region.branching else None
        relabelled = entry_moved or _labels(change.removed) != _labels(change.added)
        rewired = new_edges != (old_flow.edges if old_flow else None)
        if relabelled or rewired or was_branching != region.branching:
            self.watchers.fire(("flow", region))
            self.watchers.dirty.update(region.walk())
            for op in region if self._interpreter else ():
                self.interpreter.notice(op)

    def _follow_owner(self, region: Region, old_owner: Op) -> None:
        """The region is as it was, but the op around it is new."""
        owner = region.owner
        assert owner is not None
        old, new = old_owner.form, owner.form
        shadowed = {shape.shadows for form in (old, new) for shape in form.regions}
        outer_names = False
        if old.parsed != new.parsed or len(shadowed) > 1:
            ancestor: Op | None = owner
            while ancestor and not outer_names:
                outer_names, ancestor = bool(ancestor.region.values), ancestor.parent
        is_another = old.definition is not new.definition
        if is_another or outer_names:
            self.watchers.dirty.update(region.walk())
        is_relaid = _layout(old) != _layout(new)
        if is_another or is_relaid or old_owner.region is not owner.region:
            self.watchers.fire(("flow", region))
            self._interpreter = self.watchers.listener = None
        if is_relaid:
            for op in region.walk():
                self.evaluator.forget(op)
                self.watchers.dirty.add(op)
        self.watchers.fire(region)

    def _settle(self, removed: set[Op]) -> None:
        watchers, rebound = self.watchers, dict[Op, Plan]()
        self._follow_comparisons()
        while batch := [op for op in watchers.dirty if op not in removed and op not in rebound]:
            watchers.dirty = set()
            for start in range(0, len(batch), _BATCH):
                if len(rebound) >= _BATCH:
                    self.part.progress(batch[start].start)
                ops = batch[start : start + _BATCH]
                plans = plans_of(ops)
                rebound.update(zip(ops, plans, strict=True))
                self._rebind(ops, plans)
            self._drop_departed()
            self._follow_comparisons()
        watchers.dirty = set()
        for op, plan in rebound.items():
            if plan.has_surroundings or op.form.location_aliases:
                self._judge(op)

    def _follow_comparisons(self) -> None:
        """Forget what was folded by ranges that no longer hold."""
        while self.watchers.dropped:
            op = self.ranges.comparison_under(self.watchers.dropped.pop())
            if op and self._interpreter:
                self._interpreter.notice(op)
            if op and self.evaluator.forget(op):
                self._invalidate(op.results)

    def _rebind(self, ops: list[Op], plans: list[Plan]) -> None:
        """Many at once, as they mostly share the values and the regions that must be told."""
        earlier = [op.operands for op in ops]
        for op in ops:
            self._forget_check(op)
        self._bind(ops, plans)
        changed, values = list[Op](), set[Value | None]()
        for op, old in zip(ops, earlier, strict=True):
            # Binding has made the op a user once more, so its earlier uses go.
            for value in old:
                if value:
                    self._departed[value].append(op)
            if old != op.operands:
                changed.append(op)
                values.update(old, op.operands)
        for value in values:
            self.watchers.fire(("users", value))
        for op in changed:
            self.evaluator.forget(op)
            self.watchers.fire(op)
        self._invalidate([result for op in changed for result in op.results])
        for region in {op.region for op in changed}:
            self._touch(region)


def _outside(ops: Iterable[Op], kept: dict[Region, Op]) -> Iterator[Op]:
    """These ops and all inside them, but for what is in a kept region."""
    for op in ops:
        yield op
        for region in op.regions:
            if region not in kept:
                yield from region.walk()


def _layout(form: Form) -> tuple[int | None, bool]:
    return declared_by(form), declares_big_endian(form)


def _labels(ops: list[Op]) -> int:
    return sum(op.form.name == LABEL for op in ops)


def _starts_unlabelled(ops: list[Op]) -> bool:
    return bool(ops) and ops[0].form.name != LABEL


def _transferable(gone: list[Value], change: Change) -> dict[tuple[Region, str], Value]:
    """The values whose remaining users would bind to a new value of the same name."""
    one_for_one = len(change.removed) == len(change.added) == 1
    stays_put = one_for_one or not (change.kept or _labels(change.removed + change.added))
    found: dict[tuple[Region, str], Value] = {}
    repeated = set()
    for value in gone:
        key = value.region, value.name
        is_header_argument = value.region in change.kept
        if key in found or value.binding.count > 1:
            repeated.add(key)
        if is_header_argument or (stays_put and value.region is change.region):
            found[key] = value
    return {key: value for key, value in found.items() if key not in repeated}
