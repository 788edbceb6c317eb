"""Reading the types of dialects, and looking into them."""

from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import DialectType
from mlir_lsp.syntax.parser.hooks import TypeSyntax
from mlir_lsp.syntax.parser.op_parser import OpParser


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
