"""How a rule looks beyond its own op.

A rule may freely read its op, the items directly inside that op's regions, and the forms of
those. Everything else goes through the `Context`, which notes what was looked at so that the rule
runs again when that changes. Ops come back only when they are sound, so None means "unknown".
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import NamedTuple

from mlir_lsp.analysis.incremental.watchers import Watchers
from mlir_lsp.analysis.names.blocks import Block
from mlir_lsp.analysis.names.symbols import find_symbol
from mlir_lsp.analysis.ranges.solver import Solver
from mlir_lsp.analysis.values.evaluator import Evaluator
from mlir_lsp.codes.names import UNDEFINED_SYMBOL
from mlir_lsp.ir.attributes import IntegerAttr, SymbolRefAttr
from mlir_lsp.ir.base import Attribute
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Operand, Successor
from mlir_lsp.syntax.tree.ops import Op, Region, Value
from mlir_lsp.syntax.tree.remedies import Misspelt


class Resolution(NamedTuple):
    target: Op | None
    """None when the symbol is undefined, or its op is unknown or broken."""
    findings: Sequence[Finding]
    """The error to report if it is certainly undefined."""


class Context:
    op: Op
    """The op being checked."""

    def __init__(self, watchers: Watchers, evaluator: Evaluator, is_fragment: bool) -> None:
        self._watchers = watchers
        self.evaluator = evaluator
        """Ask it only about values that came from `value`, which watches them."""
        self.ranges = Solver(watchers.memo, self.watch)
        """It watches all that it is asked."""
        self.is_fragment = is_fragment
        """Whether the part is a pass dump, whose surroundings are not in the file."""

    def watch(self, key: Hashable) -> None:
        """Run again when an op is replaced or rebound, when anything that a value is computed
        from changes, or when anything anywhere inside a region does."""
        self._watchers.watch(self.op, key)

    def parent(self, op: Op) -> Op | None:
        """Reading the parent's regions also needs `watch(region)`."""
        parent = op.region.owner
        if parent is None:
            return None
        self._watchers.watch(self.op, parent)
        return parent if parent.sound else None

    def nearest(self, op: Op, wanted: Callable[[Op], object]) -> Op | None:
        """The innermost wanted op around `op`, unless something unknown lies between."""
        ancestor = self.parent(op)
        while ancestor and not wanted(ancestor):
            ancestor = self.parent(ancestor)
        return ancestor

    def is_outside(self, op: Op, wanted: Callable[[Op], object]) -> bool:
        """Whether it is certain that no op around `op` is a wanted one."""
        while op.region.owner:
            parent = self.parent(op)
            if parent is None or wanted(parent):
                return False
            op = parent
        return not self.is_fragment

    def value(self, operand: Operand, op: Op | None = None) -> Value | None:
        """What an operand of `op`, by default the op being checked, refers to."""
        value = (op or self.op).operands[operand.index]
        if value:
            self.watch(value)
        return value

    def definition(self, value: Value | None) -> Op | None:
        """The op of which `value` is a result."""
        if value is None:
            return None
        self.watch(value)
        return value.op if value.is_result and value.op.sound else None

    def constant(self, operand: Operand) -> Attribute | None:
        """The attribute of the constant op that directly defines an operand."""
        definition = self.definition(self.value(operand))
        if definition and definition.form.has_trait("ConstantLike"):
            return definition.form.attributes.get("value")
        return None

    def constant_integer(self, operand: Operand) -> int | None:
        found = self.constant(operand)
        return found.value if isinstance(found, IntegerAttr) else None

    def users(self, value: Value) -> Sequence[Op]:
        """These need not be sound."""
        self.watch(("users", value))
        return sorted(value.users, key=lambda user: user.start)

    def walk(self, region: Region) -> Iterator[Op]:
        """Every item at any depth. Costly on each edit inside, so keep it for small regions."""
        self.watch(region)
        return region.walk()

    def block(self, successor: Successor) -> Block | None:
        """The head of the block that a successor of the checked op names, if it is readable."""
        region = self.op.region
        self.watch(("block", region, successor.label))
        labels = (region.labels or {}).get(successor.label, [])
        readable = len(labels) == 1 and labels[0].form.parsed
        return Block(region, labels[0], None) if readable else None

    def symbol(self, attribute: str, start: Region | None = None) -> Resolution:
        """Resolve the reference in one of the checked op's attributes."""
        reference = self.op.form.attributes.get(attribute)
        if not isinstance(reference, SymbolRefAttr):
            return Resolution(None, ())
        return self.resolve(reference, attribute, start)

    def resolve(
        self, reference: SymbolRefAttr, attribute: str, start: Region | None = None
    ) -> Resolution:
        """Look from the symbol table around `start`, by default the one around the op."""
        for name in reference.path:
            self.watch(("symbol", name))
        path, certain = find_symbol(start or self.op.region, reference)
        if len(path) == len(reference.path):
            return Resolution(path[-1] if path[-1].sound else None, ())
        if not certain or self.is_fragment:
            return Resolution(None, ())
        form = self.op.form
        spans = (span for found, span in form.symbol_uses if found is reference)
        span = next(spans, form.attribute_span(attribute))
        remedy = Misspelt("symbol", reference.path[len(path)])
        message = f"the symbol '{reference}' is not defined in the nearest symbol table"
        return Resolution(None, [Finding(span, message, (), remedy, UNDEFINED_SYMBOL)])
