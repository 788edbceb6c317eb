"""How a dialect's package says how its ops run, and the ways of running that several share."""

from collections.abc import Callable, Iterable, Sequence

from mlir_lsp.analysis.values.branching import BRANCH, AbandonedError, Branch, Jumps
from mlir_lsp.analysis.values.constants import read_constant
from mlir_lsp.analysis.values.folds import Folds
from mlir_lsp.analysis.values.held import Held, certain_integer
from mlir_lsp.analysis.values.machine import (
    GLOBAL,
    MOST_STEPS,
    RUN,
    GlobalReader,
    Machine,
    Results,
    Run,
)
from mlir_lsp.analysis.values.model import Constant
from mlir_lsp.analysis.values.shaped_ops import listed
from mlir_lsp.catalog.dialect import OpNames
from mlir_lsp.catalog.versions import Versions
from mlir_lsp.ir.attributes import DialectAttr
from mlir_lsp.ir.base import Attribute
from mlir_lsp.syntax.tree.form import Form, Operand
from mlir_lsp.syntax.tree.ops import Op, Region

_FINAL_LINKAGES = (
    *("private", "internal", "external"),
    *("available_externally", "linkonce_odr", "weak_odr"),
)


class Runs(Folds):
    def run(self, on: OpNames, llvm: Versions | None = None) -> Callable[[Run], Run]:
        """Gives the results of an op that runs its regions, or calls a function."""
        return self.adder(RUN, on, llvm)

    def branch(self, on: OpNames, branch: Branch, llvm: Versions | None = None) -> None:
        self.add(BRANCH, on, branch, llvm)

    def reads_global(
        self, on: OpNames, attribute: str, llvm: Versions | None = None
    ) -> Callable[[GlobalReader], GlobalReader]:
        """Gives the one result of an op from the symbol that an attribute names."""

        def add(reader: GlobalReader) -> GlobalReader:
            self.add(GLOBAL, on, (attribute, reader), llvm)
            return reader

        return add


def is_final(linkage: Attribute | None) -> bool:
    """Whether no linker may put another definition in the place of one with this LLVM linkage."""
    if linkage is None:
        return True
    return isinstance(linkage, DialectAttr) and linkage.get("linkage") in _FINAL_LINKAGES


def calling(function: str, end: str, is_plain: Callable[[Form, Form], bool]) -> Run:
    """A call by the attribute `callee`. `is_plain` is given the call and the function."""

    def run(op: Op, machine: Machine, operands: Sequence[Held]) -> Results:
        callee = machine.symbol(op, "callee")
        if callee is None or callee.name != function or not is_plain(op.form, callee.form):
            return None
        return machine.call(callee, operands, end)

    return run


def count_trips(
    machine: Machine,
    body: Region,
    counters: range,
    counter: Callable[[int], Constant],
    carried: Sequence[Held],
    end: str,
) -> Results:
    """Run a loop whose body takes a counter and then what the trip before it gave."""
    if counters[MOST_STEPS:]:
        return None
    cheapest = MOST_STEPS
    for trips, number in enumerate(counters, 1):
        before = machine.steps_left
        carried = machine.region(body, [counter(number), *carried], end)
        # Later trips are unlikely to find again what has been lost.
        if not any(carried):
            return None
        # Where the trips so far show that the budget falls far short, the rest of it is saved.
        cheapest = min(cheapest, before - machine.steps_left)
        if trips > 2 and (len(counters) - trips) * cheapest > 2 * machine.steps_left:
            raise AbandonedError
    return carried


def _passed(uses: Iterable[Operand], operands: Sequence[Held]) -> list[Held]:
    return [operands[use.index] for use in uses]


def jump(form: Form, operands: Sequence[Held]) -> Jumps:
    return {0: operands}


def jump_if(if_true: str, if_false: str) -> Branch:
    """The first operand chooses between two successors, whose operands have these names."""

    def branch(form: Form, operands: Sequence[Held]) -> Jumps:
        truth = certain_integer(operands[0])
        taken = (0, 1) if truth is None else (0,) if truth else (1,)
        return {n: _passed(form.group((if_true, if_false)[n]), operands) for n in taken}

    return branch


def switch(form: Form, operands: Sequence[Held]) -> Jumps | None:
    """The first successor is the default, and the others are for the `case_values`."""
    written = read_constant(form.attributes.get("case_values"))
    cases = (listed(written) if written else ()) or ()
    counts = form.integers("case_operand_segments") or ()
    if not len(cases) == len(counts) == len(form.successors) - 1:
        return None
    jumps: Jumps = {0: _passed(form.group("defaultOperands"), operands)}
    rest, start = form.group("caseOperands"), 0
    for number, count in enumerate(counts, 1):
        jumps[number] = _passed(rest[start : start + count], operands)
        start += count
    flag = operands[0]
    if not isinstance(flag, Constant) or flag.doubt or cases.count(flag.elements[0]) > 1:
        return jumps
    taken = cases.index(flag.elements[0]) + 1 if flag.elements[0] in cases else 0
    return {taken: jumps[taken]}
