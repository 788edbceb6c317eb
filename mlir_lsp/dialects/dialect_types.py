"""Looking into the types of dialects."""

from mlir_lsp.ir.types import DialectType


class BadIndex(Exception):
    """Its text says why an index selects no member of a type."""


def as_kind(type_: object, *names: str) -> DialectType | None:
    return type_ if isinstance(type_, DialectType) and type_.name in names else None
