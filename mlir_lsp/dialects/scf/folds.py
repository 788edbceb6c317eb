"""How scf's conditionals and loops run."""

from collections.abc import Sequence

from mlir_lsp.analysis.values.held import Held, certain_integer
from mlir_lsp.analysis.values.index_width import index_width_of
from mlir_lsp.analysis.values.machine import Machine, Results
from mlir_lsp.analysis.values.model import Constant
from mlir_lsp.analysis.values.runs import Runs, count_trips
from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.ir.elements import INDEX_WIDTH, element_width
from mlir_lsp.ir.types import INDEX
from mlir_lsp.numeric.integers import fits, signed, wrap
from mlir_lsp.syntax.tree.ops import Op

folds = Runs()

_YIELD = "scf.yield"


@folds.run("scf.if", llvm=EVERY_VERSION)
def choose(op: Op, machine: Machine, operands: Sequence[Held]) -> Results:
    truth = certain_integer(operands[0])
    return machine.one_of(op.regions if truth is None else [op.regions[not truth]], _YIELD)


@folds.run("scf.index_switch", llvm=EVERY_VERSION)
def switch(op: Op, machine: Machine, operands: Sequence[Held]) -> Results:
    number, cases = certain_integer(operands[0]), op.form.integers("cases") or ()
    if len(op.regions) != len(cases) + 1:
        return None
    # The lowering compares only 32 bits.
    if number is None or not all(fits(each, 32, True) for each in (number, *cases)):
        return machine.one_of(op.regions, _YIELD)
    return machine.region(op.regions[cases.index(number) + 1 if number in cases else 0], (), _YIELD)


@folds.run("scf.execute_region", llvm=EVERY_VERSION)
def execute(op: Op, machine: Machine, operands: Sequence[Held]) -> Results:
    return machine.region(op.regions[0], (), _YIELD)


folds.needs("scf.for", lambda form: form.operands[:3], llvm=EVERY_VERSION)


@folds.run("scf.for", llvm=EVERY_VERSION)
def count(op: Op, machine: Machine, operands: Sequence[Held]) -> Results:
    type_, is_signed = op.form.operands[0].type, "unsignedCmp" not in op.form.attributes
    bounds = [number for number in map(certain_integer, operands[:3]) if number is not None]
    held_width = element_width(type_) or 0
    width = (index_width_of(op) if type_ is INDEX else None) or held_width
    if len(bounds) < 3 or (type_ is INDEX and not 0 < width <= INDEX_WIDTH):
        return None
    low, high, step = (number if is_signed else wrap(number, width) for number in bounds)
    if step <= 0:
        return None
    counters = range(low, high, step)
    # A counter that wraps instead of passing the bound keeps the lowered loop going.
    if counters and not fits(counters[-1] + step, width, is_signed):
        return None

    def counter(number: int) -> Constant:
        return Constant(type_, (wrap(signed(wrap(number, width), width), held_width),))

    return count_trips(machine, op.regions[0], counters, counter, operands[3:], _YIELD)


@folds.run("scf.while", llvm=EVERY_VERSION)
def repeat(op: Op, machine: Machine, operands: Sequence[Held]) -> Results:
    before, after = op.regions
    while True:
        given = machine.region(before, operands, "scf.condition")
        goes_on = certain_integer(given[0]) if given else None
        if not goes_on:
            return None if goes_on is None else given[1:]
        operands = machine.region(after, given[1:], _YIELD)
