"""How dialect packages add hand-written syntax, and how they are loaded on first use."""

import os
from collections.abc import Callable
from importlib import import_module
from threading import RLock
from typing import TYPE_CHECKING, Literal, TypeVar

from mlir_lsp.ir.base import Attribute, Type

if TYPE_CHECKING:
    from mlir_lsp.syntax.parser.op_parser import OpParser

OpSyntax = Callable[["OpParser"], None]
TypeSyntax = Callable[["OpParser", str], Type | None]
AttributeSyntax = Callable[["OpParser", str], Attribute | None]
Role = Literal["syntax", "rules", "folds", "actions"]
F = TypeVar("F")

OP_SYNTAX: dict[str, OpSyntax] = {}
TYPE_SYNTAX: dict[str, TypeSyntax] = {}
ATTRIBUTE_SYNTAX: dict[str, AttributeSyntax] = {}

_DIALECTS = os.path.join(os.path.dirname(os.path.dirname(os.path.dirname(__file__))), "dialects")
_PACKAGES = frozenset(
    entry.name for entry in os.scandir(_DIALECTS) if entry.is_dir() and entry.name[0] != "_"
)
_loaded: set[tuple[str, Role]] = set()
_loading = RLock()


def load_dialect(dialect: str, role: Role) -> None:
    """Import each module of `dialects/<dialect>/` whose name begins with `role`."""
    if dialect not in _PACKAGES or (dialect, role) in _loaded:
        return
    with _loading:
        for file in sorted(os.listdir(os.path.join(_DIALECTS, dialect))):
            if file.startswith(role) and file.endswith(".py"):
                import_module(f"mlir_lsp.dialects.{dialect}.{file[:-3]}")
        _loaded.add((dialect, role))


def load_all_dialects(role: Role) -> None:
    for dialect in sorted(_PACKAGES):
        load_dialect(dialect, role)


def _registrar(table: dict[str, F], names: tuple[str, ...]) -> Callable[[F], F]:
    def register(function: F) -> F:
        table.update(dict.fromkeys(names, function))
        return function

    return register


def op_syntax(*names: str) -> Callable[[OpSyntax], OpSyntax]:
    """Register the parser of what follows these ops' names. It wins over a declared format."""
    return _registrar(OP_SYNTAX, names)


def type_syntax(*names: str) -> Callable[[TypeSyntax], TypeSyntax]:
    """Register a parser for types such as "spirv.ptr".

    It gets the full name, with the cursor after it. Returning None keeps the type as text.
    """
    return _registrar(TYPE_SYNTAX, names)


def attribute_syntax(*names: str) -> Callable[[AttributeSyntax], AttributeSyntax]:
    """As `type_syntax`, for attributes."""
    return _registrar(ATTRIBUTE_SYNTAX, names)
