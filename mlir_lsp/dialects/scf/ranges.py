"""The counters of scf's loops, the conditions of its regions, and what those yield."""

from mlir_lsp.analysis.ranges.guards import holds
from mlir_lsp.analysis.ranges.hooks import View, mixed, range_of, watched
from mlir_lsp.analysis.ranges.model import Bounds, Counter, Relation
from mlir_lsp.analysis.ranges.solver import has_range
from mlir_lsp.analysis.ranges.table import Ranges
from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.dialects.shared.range_rules import yielded
from mlir_lsp.syntax.tree.ops import Op, Value

ranges = Ranges()

ranges.two_ways("scf.if")
ranges.runs_once("scf.execute_region scf.forall.in_parallel")
ranges.may_stop("scf.while")
ranges.result("scf.if scf.index_switch scf.execute_region", EVERY_VERSION)(yielded)


@ranges.loop("scf.for scf.parallel", EVERY_VERSION)
def counter(view: View, op: Op, number: int) -> Counter | None:
    form = op.form
    lowers, uppers, steps = form.group("lowerBound"), form.group("upperBound"), form.group("step")
    if not number < len(lowers) == len(uppers) == len(steps) or not has_range(steps[number].type):
        return None
    lower, upper = view.operand(op, lowers[number]), view.operand(op, uppers[number])
    step = view.operand(op, steps[number])
    is_unsigned = op.name == "scf.for" and "unsignedCmp" in op.form.attributes
    return Counter(lower, upper, step, not is_unsigned)


@ranges.loop("scf.forall", EVERY_VERSION)
def thread(view: View, op: Op, number: int) -> Counter | None:
    names = ("LowerBound", "UpperBound", "Step")
    lists = [mixed(op.form, f"static{name}", f"dynamic{name}") for name in names]
    if number >= min(map(len, lists)):
        return None
    lower, upper, step = (range_of(view, op, entries[number]) for entries in lists)
    return Counter(lower, upper, step)


@ranges.guard("scf.index_switch", EVERY_VERSION)
def case(view: View, op: Op, number: int) -> list[Relation]:
    """The default region comes first."""
    value, cases = watched(view.watch, op, op.form.operands[0]), op.form.integers("cases") or ()
    if value is None or number > len(cases):
        return []
    if number:
        return [Relation(value, "eq", (cases[number - 1],) * 2)]
    return [Relation(value, "ne", (each, each)) for each in sorted(cases, reverse=True)]


def _condition(view: View, op: Op) -> Op | None:
    before = op.regions[0]
    view.watch(before)
    end = before.last
    return end if end and end.sound and end.name == "scf.condition" else None


@ranges.guard("scf.while", EVERY_VERSION)
def continues(view: View, op: Op, number: int) -> list[Relation]:
    end = _condition(view, op) if number else None
    return holds(watched(view.watch, end, end.form.operands[0]), True) if end else []


@ranges.argument("scf.while", EVERY_VERSION)
def forwarded(view: View, op: Op, argument: Value) -> Bounds | None:
    end = _condition(view, op) if argument.region is op.regions[1] else None
    uses = end.form.operands[1:] if end else ()
    if end is None or argument.index >= len(uses) or uses[argument.index].type is not argument.type:
        return None
    value = watched(view.watch, end, uses[argument.index])
    return view.inside(argument.region, value)[:2] if value else None
