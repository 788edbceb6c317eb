"""The range type, which pdl and pdl_interp share."""

from collections.abc import Iterator

from mlir_lsp.dialects.shared.dialect_types import unknown_if_unspellable
from mlir_lsp.ir.base import Type, differ
from mlir_lsp.ir.types import UNKNOWN_TYPE, DialectType
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form


@unknown_if_unspellable
def range_of(element: Type) -> Type:
    if not element.understood:
        return UNKNOWN_TYPE
    body = f"<{element.exact_text.removeprefix('!pdl.')}>"
    return DialectType("pdl.range", (("elementType", element),), body)


def item_of(type_: Type) -> Type:
    """What a range holds; any other type is its own item."""
    return (type_.get("elementType") if isinstance(type_, DialectType) else None) or type_


def check_items(form: Form) -> Iterator[Finding]:
    """The operands of an op that builds a range."""
    for use in form.operands:
        if differ(item_of(use.type), item_of(form.result_type)):
            yield Finding(form.type_span(use), f"'{form.result_type}' cannot hold '{use.type}'")
