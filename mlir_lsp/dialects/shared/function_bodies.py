"""Function-like ops that have no body, or an empty one."""

from collections.abc import Iterator

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.analysis.names.blocks import entry_block
from mlir_lsp.catalog.dialect import OpNames
from mlir_lsp.codes.blocks import INVALID_BLOCK
from mlir_lsp.codes.symbols import SYMBOL_VISIBILITY
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form, Reading
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.syntax.tree.remedies import Replace
from mlir_lsp.verify.rules import Rules


def check_function_bodies(rules: Rules, on: OpNames, may_declare_public: bool = False) -> None:
    if not may_declare_public:
        rules.contextual(SYMBOL_VISIBILITY, on, when=_is_public)(_public_declaration)
    rules.contextual(INVALID_BLOCK, on)(_empty_body)


def _is_public(form: Form) -> bool:
    return form.string("sym_visibility") in (None, "public")


def _make_private(form: Form) -> Replace | None:
    if form.reading is not Reading.CUSTOM:
        return None
    if span := form.attribute_spans.get("sym_visibility"):
        return Replace(span, "private", "Make it private")
    start = form.attribute_span("sym_name")[0]
    return Replace((start, start), "private ", "Make it private")


def _public_declaration(op: Op, ctx: Context) -> Iterator[Finding]:
    form, body = op.form, op.regions[0]
    written = form.reading is Reading.CUSTOM and body.shape.offset is not None
    after = op.next
    # Text that could not be read after the header may be its body.
    if written or not body.closed or body.first or (after and not after.form.name):
        return
    message = f"'@{form.symbol}' has no body, so it cannot be public"
    yield Finding(form.attribute_span("sym_name"), message, remedy=_make_private(form))


def _empty_body(op: Op, ctx: Context) -> Iterator[Finding]:
    body = op.regions[0]
    written = op.form.reading is Reading.CUSTOM and body.shape.offset is not None
    if written and body.closed and not body.first and not entry_block(body):
        message = f"the body of '@{op.form.symbol}' is empty; a declaration has no braces"
        yield Finding(op.form.name_span, message)
