"""The tables of values, blocks, symbols and aliases, kept in step with the tree."""

from bisect import insort
from collections.abc import Iterable, Sequence
from typing import TypeVar

from mlir_lsp.analysis.incremental.plan import Plan, plan_of
from mlir_lsp.analysis.incremental.watchers import Watchers
from mlir_lsp.analysis.names.scopes import encloses, namesakes, text_order
from mlir_lsp.ir.base import Attribute, Type
from mlir_lsp.ir.types import UNKNOWN_TYPE
from mlir_lsp.syntax.tree.form import ALIAS, LABEL, Binding
from mlir_lsp.syntax.tree.ops import Op, Region, Value, by_offset

T = TypeVar("T")


class Definitions:
    def __init__(self, watchers: Watchers, shortcuts: bool) -> None:
        self.watchers = watchers
        self._shortcuts = shortcuts
        self.by_name: dict[str, list[Value]] = {}
        """The first value of each definition of a name, in any region."""
        self.alias_users: dict[str, set[Op]] = {}
        self.distincts: dict[int, dict[Attribute, set[Op]]] = {}
        """The ops that write `distinct[id]<value>`, by its id and then its value."""
        self.unknown_dialects: dict[str, int] = {}
        """How many ops mention each."""
        self.foreign_ops: set[Op] = set()
        """Those that mention a dialect which is not in the catalog."""
        self.newer_ops: set[Op] = set()
        """Those that only an LLVM after the reference reads."""
        self.editing = False
        """False while a part is first read, when every op is about to be checked anyway."""
        self.retired: dict[tuple[Region, str], Value] = {}
        """Values of removed ops that a new op may take over, users and all."""
        self.taken_over: list[Value] = []
        self.old_regions: set[Region] = set()
        """Those of the change at hand that also hold ops which were there before."""
        self.disturbed: set[tuple[Region, str]] = set()

    def enter(self, ops: Iterable[Op], plans: Iterable[Plan]) -> None:
        """Record what the own text of each op defines."""
        by_name, is_quick = self.by_name, self._shortcuts and not self.editing
        for op, plan in zip(ops, plans, strict=True):
            form, op.sound = op.form, plan.sound
            if not (is_quick and plan.is_simple):
                if form.bindings or op.regions or plan.is_indexed:
                    self._enter(op, plan)
                continue
            # The commonest op, on the path that a large file takes a million times.
            region, name = op.region, op.names[0]
            if name in region.values:
                self._enter(op, plan)
                continue
            value = Value(name, form.result_types[0], op, 0, form.bindings[0], region)
            op.results, region.values[name] = (value,), value
            if name in by_name:
                by_name[name].append(value)
            else:
                by_name[name] = [value]

    def _enter(self, op: Op, plan: Plan) -> None:
        form = op.form
        if form.bindings:
            op.results = self._results(op)
        for region in op.regions:
            region.sealed = region.shape.shadows or form.has_trait("IsIsolatedFromAbove")
            region.arguments = self._arguments(op, region) if region.shape.arguments else ()
        if plan.is_indexed:
            self._index(op)

    def _results(self, op: Op) -> list[Value]:
        types = op.form.result_types
        values: list[Value] = []
        for binding in op.form.bindings:
            first = len(values)
            type_ = types[first] if first < len(types) else UNKNOWN_TYPE
            values.append(self._define(op, binding, first, type_, op.region))
            if binding.count == 1:
                continue
            for index in range(first + 1, min(first + binding.count, len(types))):
                values.append(
                    Value(values[first].name, types[index], op, index, binding, op.region)
                )
        return values

    def _arguments(self, op: Op, region: Region) -> list[Value]:
        bindings: Iterable[Binding] = region.shape.arguments
        if not op.form.parsed:
            # These are mere mentions, so a name may come up twice.
            bindings = {op.names[b.mention]: b for b in region.shape.arguments[::-1]}.values()
        return [self._define(op, b, index, b.type, region) for index, b in enumerate(bindings)]

    def _define(self, op: Op, binding: Binding, index: int, type_: Type, region: Region) -> Value:
        name = op.names[binding.mention]
        value = None
        if self.editing:
            if binding.count == 1 and name not in region.values:
                value = self.retired.pop((region, name), None)
            if value:
                value.op, value.binding, value.index, value.type = op, binding, index, type_
                self.taken_over.append(value)
            elif region in self.old_regions and (region, name) not in self.disturbed:
                self.disturbed.add((region, name))
                self._disturb(region, name)
        value = value or Value(name, type_, op, index, binding, region)
        other = region.values.setdefault(name, value)
        if other is not value:
            region.duplicates = region.duplicates or {}
            ordered = region.duplicates.setdefault(name, [other])
            insort(ordered, value, key=text_order)
            region.values[name] = ordered[0]
        self.by_name.setdefault(name, []).append(value)
        return value

    def _disturb(self, region: Region, name: str) -> None:
        """Mark the ops for which a new definition of `name` may change something."""
        dirty = self.watchers.dirty
        self.watchers.fire(("value", name))
        for other in self.by_name.get(name, ()):
            if encloses(other.region, region):
                dirty.add(other.op)
                for member in group_of(other):
                    dirty.update(member.users)
            elif encloses(region, other.region):
                dirty.add(other.op)

    def leave(self, op: Op) -> list[Value]:
        """Take back what `enter` recorded. Returns the values that the op defined."""
        values = [*op.results, *(value for region in op.regions for value in region.arguments)]
        previous = None
        for value in values:
            if value.binding is not previous or value.binding.count == 1:
                self._undefine(value)
            previous = value.binding
        if plan_of(op.form).is_indexed:
            self._unindex(op)
        return values

    def _undefine(self, value: Value) -> None:
        region, name = value.region, value.name
        _discard(self.by_name, name, value)
        rest = namesakes(region, name)
        rest.remove(value)
        if not rest:
            del region.values[name]
            return
        assert region.duplicates is not None
        region.values[name] = rest[0]
        if len(rest) == 1:
            del region.duplicates[name]

    def _index(self, op: Op) -> None:
        form, region = op.form, op.region
        if form.name == LABEL:
            region.labels = region.labels or {}
            insort(region.labels.setdefault(form.label, []), op, key=by_offset)
            region.branching = region.branching or op.prev is not None
        if form.symbol is not None:
            region.symbols = region.symbols or {}
            insort(region.symbols.setdefault(form.symbol, []), op, key=by_offset)
        for name, _ in form.aliases:
            self.alias_users.setdefault(name, set()).add(op)
        for each, _ in form.distincts:
            self.distincts.setdefault(each.number, {}).setdefault(each.value, set()).add(op)
        if form.unknown_dialects:
            self.foreign_ops.add(op)
            for name in form.unknown_dialects:
                self.unknown_dialects[name] = self.unknown_dialects.get(name, 0) + 1
        if form.newer:
            self.newer_ops.add(op)
        if self.editing:
            self._announce(op)

    def _unindex(self, op: Op) -> None:
        form, region = op.form, op.region
        if form.name == LABEL and region.labels:
            _discard(region.labels, form.label, op)
        if form.symbol is not None and region.symbols:
            _discard(region.symbols, form.symbol, op)
        for name in {name for name, _ in form.aliases}:
            self.alias_users[name].discard(op)
            if not self.alias_users[name]:
                del self.alias_users[name]
        for each in {each for each, _ in form.distincts}:
            writers = self.distincts[each.number]
            self._recheck_rivals(writers)
            writers[each.value].discard(op)
            if not writers[each.value]:
                del writers[each.value]
        for name in form.unknown_dialects:
            self.unknown_dialects[name] -= 1
            if not self.unknown_dialects[name]:
                del self.unknown_dialects[name]
        self.foreign_ops.discard(op)
        self.newer_ops.discard(op)
        self._announce(op)

    def _announce(self, op: Op) -> None:
        form = op.form
        if form.name == LABEL:
            self.watchers.fire(("block", op.region, form.label))
            self.watchers.dirty.update((op.region.labels or {}).get(form.label, ()))
        elif form.name == ALIAS:
            self.watchers.fire(("alias", form.label))
        if form.symbol is not None:
            self.watchers.fire(("symbol", form.symbol))
        for each, _ in form.distincts:
            self._recheck_rivals(self.distincts[each.number])

    def _recheck_rivals(self, writers: dict[Attribute, set[Op]]) -> None:
        if len(writers) > 1:
            self.watchers.dirty.update(*writers.values())


def group_of(first: Value) -> Sequence[Value]:
    """All the values that share one definition of a name, given the first."""
    count = first.binding.count
    return (first,) if count == 1 else first.op.results[first.index : first.index + count]


def _discard(table: dict[str, list[T]], key: str, member: T) -> None:
    table[key].remove(member)
    if not table[key]:
        del table[key]
