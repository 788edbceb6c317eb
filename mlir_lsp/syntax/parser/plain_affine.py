"""Short, valid affine phrases, without the time that lark takes to load.

All else, and so every error, is left to the grammar. Both give the same result.
"""

import re
from collections.abc import Callable
from typing import TypeVar

from mlir_lsp.ir.affine import AffineMap, Dim, Expr, IntegerSet, Symbol, combine, has_dims
from mlir_lsp.syntax.tree.spans import Span

T = TypeVar("T")

_LONGEST = 400
_PRODUCTS = ("*", "floordiv", "ceildiv", "mod")

_tokens = re.compile(r"([A-Za-z_][A-Za-z0-9_$.]*+)|([0-9]{1,18}+)|->|[<>=]=|[^ \t\n]").finditer


class NotPlain(Exception):
    pass


class Phrase:
    """Its methods raise `NotPlain`."""

    def __init__(self, text: str) -> None:
        if len(text) > _LONGEST:
            raise NotPlain
        self._ahead = [*_tokens(text)][::-1]
        self._names: dict[str, Expr] = {}
        self._dims: list[Span] | None = None
        self._symbols: list[Span] = []

    def map_or_set(self) -> AffineMap | IntegerSet:
        dims = len(self._listed("()", lambda position: self._declare(Dim(position))))
        symbols = 0
        if self._at("["):
            symbols = len(self._listed("[]", lambda position: self._declare(Symbol(position))))
        if self._accept("->"):
            return AffineMap(dims, symbols, self._listed("()", self._sum))
        self._expect(":")
        return IntegerSet(dims, symbols, self._listed("()", self._constraint) or ((0, True),))

    def subscripts(self) -> tuple[AffineMap, tuple[Span, ...]]:
        self._dims = []
        results = self._listed("[]" if self._at("[") else "()", self._sum)
        found = AffineMap(len(self._dims), len(self._symbols), results)
        return found, (*self._dims, *self._symbols)

    def _next(self) -> re.Match[str]:
        if not self._ahead:
            raise NotPlain
        return self._ahead.pop()

    def _at(self, *tokens: str) -> bool:
        return bool(self._ahead) and self._ahead[-1][0] in tokens

    def _accept(self, token: str) -> bool:
        return self._at(token) and bool(self._next())

    def _expect(self, token: str) -> Span:
        if (found := self._next())[0] != token:
            raise NotPlain
        return found.span()

    def _listed(self, brackets: str, item: Callable[[int], T]) -> tuple[T, ...]:
        self._expect(brackets[0])
        items: list[T] = []
        while not self._accept(brackets[1]):
            if items:
                self._expect(",")
            items.append(item(len(items)))
        return tuple(items)

    def _declare(self, meaning: Expr) -> None:
        name = self._next()[1]
        if not name or name in self._names or name == "symbol":
            raise NotPlain
        self._names[name] = meaning

    def _constraint(self, _: int) -> tuple[Expr, bool]:
        left, relation, right = self._sum(), self._next()[0], self._sum()
        if relation not in ("==", ">=", "<="):
            raise NotPlain
        if relation == "<=":
            left, right = right, left
        return combine("+", left, combine("*", right, -1)), relation == "=="

    def _sum(self, _: int = 0) -> Expr:
        found = self._product()
        while self._at("+", "-"):
            is_minus, right = self._next()[0] == "-", self._product()
            found = combine("+", found, combine("*", right, -1) if is_minus else right)
        return found

    def _product(self) -> Expr:
        found = self._atom()
        while self._at(*_PRODUCTS):
            operator, right = self._next()[0], self._atom()
            if has_dims(right) and (operator != "*" or has_dims(found)):
                raise NotPlain
            found = combine(operator, found, right)
        return found

    def _atom(self) -> Expr:
        token = self._next()
        if token[0] in self._names:
            return self._names[token[0]]
        if token[2]:
            return int(token[2])
        if token[0] == "-":
            return combine("*", self._atom(), -1)
        if token[0] == "(":
            inner = self._sum()
            self._expect(")")
            return inner
        if self._dims is None or token[0] not in ("%", "symbol"):
            raise NotPlain
        if token[0] == "%":
            self._dims.append(token.span())
            return Dim(len(self._dims) - 1)
        self._expect("(")
        self._symbols.append(self._expect("%"))
        self._expect(")")
        return Symbol(len(self._symbols) - 1)
