"""Modules, and what the traits of symbols and functions demand of ops in any dialect."""

from collections.abc import Iterator

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.analysis.names.blocks import entry_block
from mlir_lsp.analysis.rules import context_rule, rule
from mlir_lsp.dialects.shared.flow import certain_entry, check_arguments, lists_differ, spell_types
from mlir_lsp.dialects.shared.signatures import signature_of
from mlir_lsp.ir.attributes import ArrayAttr, DictionaryAttr, StringAttr
from mlir_lsp.syntax.parser.op_parser import counted
from mlir_lsp.syntax.tree.finding import Finding, Note, Replace
from mlir_lsp.syntax.tree.form import Form, Reading
from mlir_lsp.syntax.tree.ops import Op

_HIDDEN_DECLARATIONS = "func.func async.func shape.func ml_program.func ml_program.subgraph"


@rule("attribute-prefix", on="builtin.module")
def module_attributes(form: Form) -> Iterator[Finding]:
    """An attribute of a module, or of a function's argument or result, names no dialect.

    Wrong:
        func.func private @f(i32 {readonly})
    Right:
        func.func private @f(i32 {my.readonly})
    """
    for name in form.attributes:
        if "." not in name and name not in ("sym_name", "sym_visibility"):
            message = f"a module's attribute needs a dialect's prefix, as in 'dialect.{name}'"
            yield Finding(form.attribute_span(name), message)


@rule("wrong-count", on="builtin.unrealized_conversion_cast")
def conversion_results(form: Form) -> Iterator[Finding]:
    if not form.result_types:
        yield Finding(form.name_span, f"'{form.name}' needs at least one result")


@rule("symbol-visibility", on="SymbolOpInterface")
def visibility(form: Form) -> Iterator[Finding]:
    """A symbol's visibility is unknown, or a function without a body is public.

    Wrong:
        func.func @external(i32)
    Right:
        func.func private @external(i32)
    """
    found = form.attributes.get("sym_visibility")
    if form.symbol is None or found is None or not found.exact:
        return
    if not isinstance(found, StringAttr) or found.value not in ("public", "private", "nested"):
        message = f'a symbol is "public", "private" or "nested", not {found}'
        yield Finding(form.attribute_span("sym_visibility"), message)


def _is_public(form: Form) -> bool:
    return form.string("sym_visibility") in (None, "public")


def _make_private(form: Form) -> Replace | None:
    if form.reading is not Reading.CUSTOM:
        return None
    if span := form.attribute_spans.get("sym_visibility"):
        return Replace(span, "private", "Make it private")
    start = form.attribute_span("sym_name")[0]
    return Replace((start, start), "private ", "Make it private")


@context_rule("symbol-visibility", on=_HIDDEN_DECLARATIONS, when=_is_public)
def public_declaration(op: Op, ctx: Context) -> Iterator[Finding]:
    form, body = op.form, op.regions[0]
    written = form.reading is Reading.CUSTOM and body.shape.offset is not None
    after = op.next
    # Text that could not be read after the header may be its body.
    if written or not body.closed or body.first or (after and not after.form.name):
        return
    message = f"'@{form.symbol}' has no body, so it cannot be public"
    yield Finding(form.attribute_span("sym_name"), message, remedy=_make_private(form))


@context_rule("invalid-block", on=f"{_HIDDEN_DECLARATIONS} emitc.func gpu.func")
def empty_body(op: Op, ctx: Context) -> Iterator[Finding]:
    body = op.regions[0]
    written = op.form.reading is Reading.CUSTOM and body.shape.offset is not None
    if written and body.closed and not body.first and not entry_block(body):
        message = f"the body of '@{op.form.symbol}' is empty; a declaration has no braces"
        yield Finding(op.form.name_span, message)


@rule("attribute-prefix", on="FunctionOpInterface")
def argument_attributes(form: Form) -> Iterator[Finding]:
    for name, what in (("arg_attrs", "argument"), ("res_attrs", "result")):
        lists = form.attributes.get(name)
        if not isinstance(lists, ArrayAttr):
            continue
        span = form.attribute_spans.get(name) or form.attribute_span("function_type")
        if signature := signature_of(form):
            count = len(signature.inputs if what == "argument" else signature.results)
            if count != len(lists.items):
                has = f"{counted(count, what)}, but '{name}' has {len(lists.items)} entries"
                yield Finding(span, f"'@{form.symbol}' has {has}", code="wrong-count")
        for entries in lists.items:
            for key, _ in entries.entries if isinstance(entries, DictionaryAttr) else ():
                if "." not in key:
                    message = f"the {what} attribute '{key}' needs a prefix, as in 'dialect.{key}'"
                    yield Finding(span, message)


@context_rule("region-arguments", on="FunctionOpInterface", when=lambda form: form.regions)
def entry_arguments(op: Op, ctx: Context) -> Iterator[Finding]:
    signature, block = signature_of(op.form), certain_entry(op.regions[0])
    if signature is None or block is None or (block.label and op.regions[0].shape.arguments):
        return
    found = block.argument_types
    if op.name == "gpu.func":
        # Its memory attributions follow the arguments.
        found = found[: len(signature.inputs)]
    if lists_differ(found, signature.inputs):
        message = (
            f"'@{op.form.symbol}' takes {spell_types(signature.inputs)}, "
            f"but its entry block takes {spell_types(found)}"
        )
        notes = (Note(block.span, "the entry block", block.head),)
        yield Finding(op.form.attribute_span("sym_name"), message, notes)


@context_rule("region-arguments", on="NoRegionArguments")
def no_arguments(op: Op, ctx: Context) -> Iterator[Finding]:
    for region in op.regions:
        if region.labels:
            yield from check_arguments(op, region, ())
