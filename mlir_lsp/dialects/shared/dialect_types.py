"""Reading the types of dialects, and looking into them."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec

from mlir_lsp.ir.base import Type
from mlir_lsp.ir.interning import Unspellable
from mlir_lsp.ir.types import UNKNOWN_TYPE, DialectType
from mlir_lsp.syntax.parser.hooks import TypeSyntax
from mlir_lsp.syntax.parser.op_parser import OpParser

P = ParamSpec("P")


class BadIndex(Exception):
    """Its text says why an index selects no member of a type."""


def as_kind(type_: object, *names: str) -> DialectType | None:
    return type_ if isinstance(type_, DialectType) and type_.name in names else None


def only_if_understood(parse: TypeSyntax) -> TypeSyntax:
    """Keeps a type as text unless all that it is made of is understood.

    Otherwise one type could be two objects, such as a recursive struct unrolled to two depths.
    """

    def parse_understood(p: OpParser, name: str) -> Type | None:
        found = parse(p, name)
        return found if found and found.understood else None

    return parse_understood


def unknown_if_unspellable(build: Callable[P, Type]) -> Callable[P, Type]:
    """For a builder that ops and rules call too: they have no text to keep in the type's place."""

    @wraps(build)
    def guarded(*args: P.args, **kwargs: P.kwargs) -> Type:
        try:
            return build(*args, **kwargs)
        except Unspellable:
            return UNKNOWN_TYPE

    return guarded
