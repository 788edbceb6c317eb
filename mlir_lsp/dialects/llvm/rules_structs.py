"""A struct's name stands for one body."""

from collections.abc import Iterator
from functools import lru_cache

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.codes.parsing import INVALID_TYPE
from mlir_lsp.dialects.llvm import types
from mlir_lsp.dialects.shared.dialect_types import as_kind
from mlir_lsp.ir.attributes import TypeAttr
from mlir_lsp.ir.base import Type, differ
from mlir_lsp.ir.types import DialectType
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.syntax.tree.spans import Span
from mlir_lsp.verify.rules import Rules

rules = Rules()

_USERS = "llvm.getelementptr llvm.load llvm.store"


@lru_cache(maxsize=1024)
def _named_in(type_: Type) -> tuple[DialectType, ...]:
    return tuple(
        struct
        for part in types.parts_of(type_)
        if (struct := as_kind(part, types.STRUCT)) and struct.get("name") is not None
    )


def _named_structs(form: Form) -> list[tuple[DialectType, Span]]:
    written = [(type_, (start, end)) for type_, start, end in form.written_types]
    for name, value in form.attributes.items():
        if isinstance(value, TypeAttr):
            written.append((value.value, form.attribute_span(name)))
    return [
        (each, span)
        for type_, span in written
        if isinstance(type_, DialectType)
        for each in _named_in(type_)
    ]


@rules.contextual(INVALID_TYPE, on=_USERS, when=_named_structs)
def one_body_for_a_name(op: Op, ctx: Context) -> Iterator[Finding]:
    """Compares with the ops that define its operands, as the whole file would cost too much."""
    known: dict[str, tuple[DialectType, Note]] = {}
    for other in filter(None, (ctx.definition(ctx.value(use)) for use in op.form.operands)):
        for struct, span in _named_structs(other.form):
            known.setdefault(struct.get("name"), (struct, Note(span, "its other body", other)))
    for struct, span in _named_structs(op.form):
        first, note = known.setdefault(struct.get("name"), (struct, Note(span, "its other body")))
        if differ(first, struct):
            yield Finding(span, f"'{struct}' has the name of '{first}', but another body", (note,))
            return
