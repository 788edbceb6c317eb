"""Rules about ranges that the ops of several dialects follow."""

from functools import reduce

from mlir_lsp.analysis.ranges.hooks import Inherited, Sizing, View, mixed
from mlir_lsp.analysis.ranges.model import Bounds, Counter, Range, either
from mlir_lsp.ir.attributes import DialectAttr
from mlir_lsp.ir.types import RankedType
from mlir_lsp.syntax.tree.form import Operand
from mlir_lsp.syntax.tree.ops import Op, Value


def yielded(view: View, op: Op, result: Value) -> Bounds | None:
    """The result of an op that runs exactly one of its regions, and gives what that yields."""
    found = []
    for region in op.regions:
        view.watch(region)
        end = region.last
        if region.branching or not (end and end.sound and end.form.has_trait("ReturnLike")):
            return None
        if end.form.operand_types != list(op.form.result_types):
            return None
        found.append(view.operand(end, end.form.operands[result.index]))
    return reduce(either, found)[:2] if found else None


def up_to(view: View, op: Op, count: Range) -> Counter:
    """From 0, in steps of 1."""
    return Counter(view.index(op, (0, 0)), count, view.index(op, (1, 1)))


def dimension(view: View, op: Op, result: Value) -> Bounds | None:
    """The result of a `dim`. A number that is not known is taken for one that no type has."""
    source, number = op.form.operands
    chosen = view.operand(op, number).only
    return view.size(op, source, -1 if chosen is None else chosen)[:2]


def one_for_each_dynamic(group: str) -> Sizing:
    """The group has an operand for each `?` of the result."""

    def sizing(op: Op, dimension: int) -> Operand | None:
        type_, sizes = op.form.result_type, op.form.group(group)
        if not isinstance(type_, RankedType) or not 0 <= dimension < type_.rank:
            return None
        is_given = type_.shape[dimension] is None and len(sizes) == type_.shape.count(None)
        return sizes[type_.shape[:dimension].count(None)] if is_given else None

    return sizing


def as_its_source(op: Op, dimension: int) -> Inherited:
    return Inherited(op.form.operands[0], dimension)


def sliced_size(op: Op, dimension: int) -> Operand | None:
    """For a slice that keeps every dimension."""
    type_, sizes = op.form.result_type, mixed(op.form, "static_sizes", "sizes")
    if not isinstance(type_, RankedType) or not 0 <= dimension < type_.rank == len(sizes):
        return None
    return size if isinstance(size := sizes[dimension], Operand) else None


def declared_range(view: View, op: Op, result: Value) -> Bounds | None:
    """That of a GPU's special register, whose `#llvm.constant_range` leaves out its upper end."""
    declared = op.form.attributes.get("range")
    if not isinstance(declared, DialectAttr):
        return None
    lower, upper = declared.get("lower"), declared.get("upper")
    if not isinstance(lower, int) or not isinstance(upper, int) or lower >= upper:
        return None
    return lower, upper - 1
