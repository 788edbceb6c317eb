"""Modules, and what the traits of symbols and functions demand of ops in any dialect."""

from collections.abc import Iterator

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.codes.constraints import WRONG_COUNT
from mlir_lsp.codes.control_flow import REGION_ARGUMENTS
from mlir_lsp.codes.symbols import ATTRIBUTE_PREFIX, SYMBOL_VISIBILITY
from mlir_lsp.ir.attributes import ArrayAttr, DictionaryAttr, StringAttr
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.text.plurals import counted
from mlir_lsp.verify.flow import certain_entry, check_arguments, lists_differ, spell_types
from mlir_lsp.verify.rules import Rules
from mlir_lsp.verify.signatures import signature_of

rules = Rules()


@rules.local(ATTRIBUTE_PREFIX, on="builtin.module")
def module_attributes(form: Form) -> Iterator[Finding]:
    for name in form.attributes:
        is_own = name in ("sym_name", "sym_visibility") or form.is_property(name)
        if "." not in name and not is_own:
            message = f"a module's attribute needs a dialect's prefix, as in 'dialect.{name}'"
            yield Finding(form.attribute_span(name), message)


@rules.local(WRONG_COUNT, on="builtin.unrealized_conversion_cast")
def conversion_results(form: Form) -> Iterator[Finding]:
    if not form.result_types:
        yield Finding(form.name_span, f"'{form.name}' needs at least one result")


@rules.local(SYMBOL_VISIBILITY, on="SymbolOpInterface")
def visibility(form: Form) -> Iterator[Finding]:
    found = form.attributes.get("sym_visibility")
    if form.symbol is None or found is None or not found.understood:
        return
    if not isinstance(found, StringAttr) or found.value not in ("public", "private", "nested"):
        message = f'a symbol is "public", "private" or "nested", not {found}'
        yield Finding(form.attribute_span("sym_visibility"), message)


@rules.local(ATTRIBUTE_PREFIX, on="FunctionOpInterface")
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
                yield Finding(span, f"'@{form.symbol}' has {has}", code=WRONG_COUNT)
        for entries in lists.items:
            for key, _ in entries.entries if isinstance(entries, DictionaryAttr) else ():
                if "." not in key:
                    message = f"the {what} attribute '{key}' needs a prefix, as in 'dialect.{key}'"
                    yield Finding(span, message)


@rules.contextual(REGION_ARGUMENTS, on="FunctionOpInterface", when=lambda form: form.regions)
def entry_arguments(op: Op, ctx: Context) -> Iterator[Finding]:
    signature, named = signature_of(op.form), op.regions[0].shape.arguments
    if signature and named and tuple([each.type for each in named]) == signature.inputs:
        return
    block = certain_entry(op.regions[0])
    if signature is None or block is None or (block.label and named):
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


@rules.contextual(REGION_ARGUMENTS, on="NoRegionArguments")
def no_arguments(op: Op, ctx: Context) -> Iterator[Finding]:
    for region in op.regions:
        if region.labels:
            yield from check_arguments(op, region, ())
