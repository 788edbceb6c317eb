"""Affine expressions, maps and integer sets, simplified on construction much as MLIR does."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from mlir_lsp.ir.base import Attribute
from mlir_lsp.ir.interning import Show, interned


class Dim(NamedTuple):
    position: int
    kind: str = "d"

    def __str__(self) -> str:
        return f"d{self.position}"


class Symbol(NamedTuple):
    position: int
    kind: str = "s"

    def __str__(self) -> str:
        return f"s{self.position}"


class Binary(NamedTuple):
    """Build one with `combine`."""

    operator: str
    """One of +, *, floordiv, ceildiv and mod."""
    left: "Expr"
    right: "Expr"

    def __str__(self) -> str:
        left, right = self.left, self.right
        if self.operator != "+":
            return f"{_tight(left)} {self.operator} {_tight(right)}"
        if isinstance(right, int) and right < 0:
            return f"{left} - {-right}"
        term, factor = _split_factor(right)
        if factor < 0:
            return f"{left} - {_tight(term)}{'' if factor == -1 else f' * {-factor}'}"
        return f"{left} + {_tight(right) if _is(right, '+') else right}"


Expr = int | Dim | Symbol | Binary

_ARITHMETIC: dict[str, Callable[[int, int], int]] = {
    "+": int.__add__,
    "*": int.__mul__,
    "floordiv": int.__floordiv__,
    "ceildiv": lambda a, b: -(-a // b),
    "mod": int.__mod__,
}


def _tight(expr: Expr) -> str:
    return f"({expr})" if isinstance(expr, Binary) else str(expr)


def _is(expr: Expr, operator: str) -> bool:
    return isinstance(expr, Binary) and expr.operator == operator


def _split_factor(expr: Expr) -> tuple[Expr, int]:
    if isinstance(expr, Binary) and expr.operator == "*" and isinstance(expr.right, int):
        return expr.left, expr.right
    return expr, 1


def leaves(expr: Expr) -> Iterator[Dim | Symbol]:
    """Each mention of a dimension or symbol."""
    pending = [expr]
    while pending:
        part = pending.pop()
        if isinstance(part, Binary):
            pending += (part.right, part.left)
        elif not isinstance(part, int):
            yield part


def has_dims(expr: Expr) -> bool:
    return any(isinstance(leaf, Dim) for leaf in leaves(expr))


def combine(operator: str, left: Expr, right: Expr) -> Expr:
    """`left operator right`, with constants folded and moved to the right."""
    commutes = operator in "+*"
    if isinstance(left, int) and isinstance(right, int) and (commutes or right > 0):
        return _ARITHMETIC[operator](left, right)
    if commutes and _sorts_after(left, right):
        left, right = right, left
    if operator == "+":
        return _add(left, right)
    if not isinstance(right, int):
        return Binary(operator, left, right)
    term, factor = _split_factor(left)
    if operator == "*":
        factor *= right
        return 0 if factor == 0 else term if factor == 1 else Binary("*", term, factor)
    if right > 0 and factor % right == 0:
        return 0 if operator == "mod" else combine("*", term, factor // right)
    return Binary(operator, left, right)


def _sorts_after(left: Expr, right: Expr) -> bool:
    if isinstance(left, int) or isinstance(right, int):
        return isinstance(left, int)
    if isinstance(left, Dim | Symbol) and type(left) is type(right):
        return left > right
    return not has_dims(left) and has_dims(right)


def _add(left: Expr, right: Expr) -> Expr:
    if right == 0:
        return left
    (left_term, left_factor), (right_term, right_factor) = map(_split_factor, (left, right))
    if left_term == right_term:
        return combine("*", left_term, left_factor + right_factor)
    if isinstance(left, Binary) and left.operator == "+" and isinstance(left.right, int):
        if isinstance(right, int):
            return combine("+", left.left, left.right + right)
        return combine("+", combine("+", left.left, right), left.right)
    return Binary("+", left, right)


def substitute(expr: Expr, dims: Sequence[Expr], symbols: Sequence[Expr]) -> Expr:
    """Replace each dimension and symbol. Given ints, the result is an int where it is defined."""
    if isinstance(expr, Binary):
        left, right = (substitute(side, dims, symbols) for side in (expr.left, expr.right))
        return combine(expr.operator, left, right)
    if isinstance(expr, int):
        return expr
    return (dims if isinstance(expr, Dim) else symbols)[expr.position]


def _is_plain(expr: Expr) -> bool:
    return not isinstance(expr, Binary)


def _spell_inputs(dims: int, symbols: int) -> str:
    text = f"({', '.join(f'd{n}' for n in range(dims))})"
    return f"{text}[{', '.join(f's{n}' for n in range(symbols))}]" if symbols else text


@interned
class AffineMap(Attribute):
    dims: int
    symbols: int
    results: tuple[Expr, ...]

    def _complete(self, parts: tuple[object, ...]) -> None:
        # MLIR's simplifier may bring two compound expressions together where ours does not.
        self.understood = all(map(_is_plain, self.results))

    @staticmethod
    def identity(rank: int) -> "AffineMap":
        return AffineMap(rank, 0, tuple(Dim(n) for n in range(rank)))

    @property
    def is_identity(self) -> bool:
        return self.results == tuple(Dim(n) for n in range(self.dims))

    @property
    def dim_positions(self) -> tuple[int, ...] | None:
        """The dimension that each result is; None unless every result is a bare dimension."""
        found = tuple(result.position for result in self.results if isinstance(result, Dim))
        return found if len(found) == len(self.results) else None

    @property
    def is_permutation(self) -> bool:
        found = self.dim_positions
        return found is not None and sorted(found) == list(range(self.dims))

    def is_projected_permutation(self, allow_zeros: bool = False) -> bool:
        kept = [result for result in self.results if not (allow_zeros and result == 0)]
        distinct = {result for result in kept if isinstance(result, Dim)}
        return not self.symbols and len(self.results) <= self.dims and len(distinct) == len(kept)

    def parts(self) -> tuple[object, ...]:
        """What tells two maps apart for certain: their values at a few points."""
        inputs = range(self.dims + self.symbols)
        points = [[seed * (n + 1) ** 2 + n + 1 for n in inputs] for seed in (0, 37, 1009)]
        values = [
            substitute(result, point, point[self.dims :])
            for point in points
            for result in self.results
        ]
        return self.dims, self.symbols, tuple(values)

    def spell(self, show: Show) -> str:
        results = ", ".join(map(str, self.results))
        return f"affine_map<{_spell_inputs(self.dims, self.symbols)} -> ({results})>"


@interned
class IntegerSet(Attribute):
    dims: int
    symbols: int
    constraints: tuple[tuple[Expr, bool], ...]
    """Each expression is equal to zero (True), or at least zero (False)."""

    def spell(self, show: Show) -> str:
        rows = ", ".join(f"{expr} {'==' if equal else '>='} 0" for expr, equal in self.constraints)
        return f"affine_set<{_spell_inputs(self.dims, self.symbols)} : ({rows})>"
