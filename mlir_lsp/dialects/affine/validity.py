"""Which values may serve as the dimensions and symbols of an affine map. None is unknown."""

from collections.abc import Callable, Iterable
from functools import cached_property

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.ir.types import INDEX
from mlir_lsp.syntax.tree.ops import Op, Region, Value

Verdict = bool | None

_MOST_VISITED = 12
"""How many values are followed for one op, so that a long chain of definitions stays cheap."""
_COUNTERS = ("affine.for", "affine.parallel")
_DIVISIONS = ("arith.divsi", "arith.divui", "arith.ceildivsi", "arith.ceildivui")
_INDEXING = ("affine.apply", "affine.delinearize_index", "affine.linearize_index")
_SIZED_BY_OPERANDS = ("memref.alloc", "memref.view", "memref.subview", "memref.cast")


def _all(verdicts: Iterable[Verdict]) -> Verdict:
    found = set(verdicts)
    return False if False in found else None if None in found else True


def _either(left: Verdict, right: Verdict) -> Verdict:
    return True if left or right else None if None in (left, right) else False


def _is_speculatable(op: Op) -> Verdict:
    definition = op.form.definition
    if definition and definition.is_pure and op.form.has_trait("AlwaysSpeculatableImplTrait"):
        return True
    return None if op.form.has_trait("ConditionallySpeculatable") else False


class Scope:
    """The affine scope around the op that is being checked."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._symbols: dict[Value, Verdict] = {}
        self._dimensions: dict[Value, Verdict] = {}

    def _opens_scope(self, region: Region) -> Verdict:
        owner = region.owner
        if owner is None:
            return True
        self._ctx.watch(owner)
        return owner.form.has_trait("AffineScope") if owner.form.definition else None

    @cached_property
    def _nested(self) -> tuple[set[Region], Verdict]:
        """The regions between the op and its scope, and whether that certainly is the scope."""
        nested, region = set(), self._ctx.op.region
        while (verdict := self._opens_scope(region)) is False and region.owner:
            nested.add(region)
            region = region.owner.region
        return nested, verdict

    def _ask(
        self, value: Value | None, known: dict[Value, Verdict], decide: Callable[[Value], Verdict]
    ) -> Verdict:
        if value is None or (value not in known and len(known) >= _MOST_VISITED):
            return None
        if value not in known:
            self._ctx.watch(value)
            known[value] = None
            if value.type is INDEX:
                known[value] = decide(value)
            elif value.type.understood:
                known[value] = False
        return known[value]

    def is_symbol(self, value: Value | None) -> Verdict:
        """Whether the value stays the same throughout the scope."""
        return self._ask(value, self._symbols, self._decide_symbol)

    def is_dimension(self, value: Value | None) -> Verdict:
        return self._ask(value, self._dimensions, self._decide_dimension)

    def _decide_symbol(self, value: Value) -> Verdict:
        if self._opens_scope(value.region):
            return True
        nested, is_certain = self._nested
        if value.region not in nested:
            return is_certain
        if not value.is_result:
            return False if value.op.form.parsed else None
        op = self._ctx.definition(value)
        if op is None:
            return None
        if op.form.has_trait("ConstantLike"):
            return True
        if op.form.has_trait("ShapedDimOpInterface"):
            return self._is_fixed_size(op.operands[0])
        speculatable = _is_speculatable(op)
        if op.name in _DIVISIONS and (divisor := op.operands[1]):
            # A division may trap, unless its divisor is a constant.
            source = self._ctx.definition(divisor)
            is_variable = (
                not source.form.has_trait("ConstantLike") if source else not divisor.is_result
            )
            speculatable = False if is_variable else None
        return speculatable is not False and _all([speculatable, *map(self.is_symbol, op.operands)])

    def _is_fixed_size(self, shaped: Value | None) -> Verdict:
        if shaped is None:
            return None
        self._ctx.watch(shaped)
        if shaped.op.name in _SIZED_BY_OPERANDS or not shaped.op.form.parsed:
            return _either(self._opens_scope(shaped.region), None)
        return self._opens_scope(shaped.region)

    def _decide_dimension(self, value: Value) -> Verdict:
        if not value.is_result:
            owner = value.region.owner
            if owner:
                self._ctx.watch(owner)
            # Before LLVM 21, the values that a loop carries counted too.
            is_carried = (
                owner
                and value.index
                and owner.name == "affine.for"
                and owner.form.catalog.version > 20
            )
            if owner and owner.name in _COUNTERS and not is_carried:
                return True
            return self.is_symbol(value)
        op = self._ctx.definition(value)
        if op and op.name in _INDEXING and not self._opens_scope(value.region):
            computed = _all(map(self.is_dimension, op.operands))
            return computed or _either(computed, self.is_symbol(value))
        return self.is_symbol(value)
