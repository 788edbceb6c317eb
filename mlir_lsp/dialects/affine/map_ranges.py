"""The ranges of affine expressions."""

from collections.abc import Sequence
from functools import reduce

from mlir_lsp.analysis.ranges import kernels
from mlir_lsp.analysis.ranges.hooks import View
from mlir_lsp.analysis.ranges.model import Bounds, Range, wrapped
from mlir_lsp.ir.affine import AffineMap, Binary, Dim, Expr, IntegerSet
from mlir_lsp.ir.types import INDEX
from mlir_lsp.syntax.tree.form import Form, Operand
from mlir_lsp.syntax.tree.ops import Op


class Applied:
    """A map or a set, with the operands that an op gives it."""

    __slots__ = ("dims", "exprs", "inputs")

    def __init__(self, dims: int, exprs: Sequence[Expr], inputs: Sequence[Operand]) -> None:
        self.dims, self.exprs, self.inputs = dims, exprs, inputs

    def input(self, leaf: Expr) -> Operand:
        assert not isinstance(leaf, int | Binary)
        return self.inputs[leaf.position + (0 if isinstance(leaf, Dim) else self.dims)]

    def range(self, view: View, op: Op, expr: Expr) -> Range:
        if isinstance(expr, int):
            return view.index(op, (expr, expr))
        if not isinstance(expr, Binary):
            return view.operand(op, self.input(expr))
        left, right = self.range(view, op, expr.left), self.range(view, op, expr.right)
        return wrapped(_combined(expr.operator, left, right), left.width)

    def extremum(self, view: View, op: Op, exprs: Sequence[Expr], choose: kernels.Kernel) -> Range:
        found = [self.range(view, op, expr) for expr in exprs]
        return reduce(lambda a, b: wrapped(choose(a, b), a.width), found)


def applied(form: Form, attribute: str, inputs: Sequence[Operand]) -> Applied | None:
    found = form.attributes.get(attribute)
    if not isinstance(found, AffineMap | IntegerSet) or len(inputs) != found.dims + found.symbols:
        return None
    if any(use.type is not INDEX for use in inputs):
        return None
    if isinstance(found, AffineMap):
        return Applied(found.dims, found.results, inputs)
    return Applied(found.dims, [expr for expr, _ in found.constraints], inputs)


def maps_of(form: Form) -> dict[str, Applied | None]:
    """Each map or set of an affine op, by the name of its attribute."""
    if form.name == "affine.for":
        sides = ("lowerBound", "upperBound")
        groups = {f"{side}Map": form.group(f"{side}Operands") for side in sides}
    elif form.name == "affine.parallel":
        lower, uses = form.attributes["lowerBoundsMap"], form.operands
        count = lower.dims + lower.symbols if isinstance(lower, AffineMap) else 0
        groups = {"lowerBoundsMap": uses[:count], "upperBoundsMap": uses[count:]}
    elif form.name == "affine.if":
        groups = {"condition": form.operands}
    else:
        groups = {"map": form.group("indices") if form.group("memref") else form.operands}
    return {name: applied(form, name, inputs) for name, inputs in groups.items()}


def _combined(operator: str, left: Range, right: Range) -> Bounds | None:
    if operator == "+":
        return kernels.add(left, right)
    if operator == "*":
        return kernels.multiply(left, right)
    # Lowerings give a negative divisor some result, which no range foresees.
    if right.signed[0] < 0:
        return None
    if operator == "mod":
        return kernels.modulo(left.signed, right.signed)
    divide = kernels.floor_divide_signed if operator == "floordiv" else kernels.ceil_divide_signed
    return divide(left, right)
