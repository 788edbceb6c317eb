"""How a dialect's package says what its ops do to ranges."""

from collections.abc import Callable, Mapping

from mlir_lsp.analysis.ranges import hooks
from mlir_lsp.analysis.ranges.guards import holds
from mlir_lsp.analysis.ranges.hooks import Counters, Guard, Rule, Sizing, View, watched
from mlir_lsp.analysis.ranges.kernels import Kernel
from mlir_lsp.analysis.ranges.model import Bounds, Relation
from mlir_lsp.catalog.dialect import OpNames, Table
from mlir_lsp.catalog.versions import EVERY_VERSION, Versions
from mlir_lsp.syntax.tree.ops import Op, Value


class Ranges(Table):
    """The functions are described in `hooks`. Each is given only sound ops."""

    def each(self, prefix: str, by_name: Mapping[str, Kernel]) -> None:
        """For ops whose one result follows from the ranges of their operands."""
        for name, kernel in by_name.items():
            self.add(hooks.KERNEL, prefix + name, kernel, EVERY_VERSION)

    def comparison(self, on: OpNames, attribute: str) -> None:
        self.add(hooks.COMPARISON, on, attribute, EVERY_VERSION)

    def result(self, on: OpNames, llvm: Versions | None = None) -> Callable[[Rule], Rule]:
        return self.adder(hooks.RESULT, on, llvm)

    def argument(self, on: OpNames, llvm: Versions | None = None) -> Callable[[Rule], Rule]:
        return self.adder(hooks.ARGUMENT, on, llvm)

    def loop(
        self, on: OpNames, llvm: Versions | None = None, arguments: bool = True
    ) -> Callable[[Counters], Counters]:
        """`arguments` says that the counters are the first arguments of the body."""
        if arguments:
            self.add(hooks.ARGUMENT, on, _counter_argument, llvm)
        return self.adder(hooks.COUNTERS, on, llvm)

    def guard(self, on: OpNames, llvm: Versions | None = None) -> Callable[[Guard], Guard]:
        return self.adder(hooks.GUARD, on, llvm)

    def two_ways(self, on: OpNames) -> None:
        """The first operand is true in the first region or successor, and false in the second."""
        self.add(hooks.GUARD, on, _by_condition, EVERY_VERSION)

    def many_ways(self, on: OpNames) -> None:
        """A branch whose operands choose the successor, in a way that tells nothing of them."""
        self.add(hooks.GUARD, on, lambda view, op, number: (), EVERY_VERSION)

    def runs_once(self, on: OpNames) -> None:
        self.add(hooks.RUNS_ONCE, on, True, EVERY_VERSION)

    def may_stop(self, on: OpNames) -> None:
        self.add(hooks.MAY_STOP, on, True, EVERY_VERSION)

    def sizing(self, on: OpNames, llvm: Versions | None = None) -> Callable[[Sizing], Sizing]:
        return self.adder(hooks.SIZING, on, llvm)


def _counter_argument(view: View, op: Op, value: Value) -> Bounds | None:
    return view.counter(op, value.index)


def _by_condition(view: View, op: Op, number: int) -> list[Relation]:
    return holds(watched(view.watch, op, op.form.operands[0]), number == 0)
