"""A function's signature and attributes."""

from collections.abc import Iterator

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.codes.llvm import LLVM_DECLARATION
from mlir_lsp.dialects.llvm import keywords, types
from mlir_lsp.ir.attributes import ArrayAttr, DictionaryAttr
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form, Reading
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.verify.rules import Rules
from mlir_lsp.verify.signatures import signature_of

rules = Rules()

_NOT_ON_RESULTS = frozenset(
    f"llvm.{name}"
    for name in [
        "allocalign",
        "allocptr",
        "byval",
        "byref",
        "inalloca",
        "nest",
        "nocapture",
        "nofree",
        "preallocated",
        "readnone",
        "readonly",
        "returned",
        "alignstack",
        "sret",
        "writeonly",
    ]
)


@rules.local(LLVM_DECLARATION, on="llvm.func", llvm=EVERY_VERSION)
def function_header(form: Form) -> Iterator[Finding]:
    signature = signature_of(form)
    # In the generic form, LLVM lets a declaration have any types.
    is_checked = form.reading is Reading.CUSTOM
    for type_ in signature.inputs + signature.results if signature and is_checked else ():
        if types.is_incompatible(type_):
            span = next(iter(form.spans_of(type_)), form.attribute_span("function_type"))
            yield Finding(span, f"'{form.name}' cannot take or return '{type_}'")
            return
    if keywords.keyword_of(form, "linkage") == "common":
        yield Finding(form.attribute_span("linkage"), "a function cannot have 'common' linkage")


@rules.contextual(LLVM_DECLARATION, on="llvm.func", llvm=EVERY_VERSION)
def function_kind(op: Op, ctx: Context) -> Iterator[Finding]:
    form, body = op.form, op.regions[0]
    linkage, attributes = keywords.keyword_of(form, "linkage"), form.attributes
    if body.first is None and not body.shape.arguments:
        # Text that could not be read after the header may be its body.
        is_declaration = body.closed and not (op.next and not op.next.form.name)
        if is_declaration and linkage not in (None, "external", "extern_weak"):
            message = f"'@{form.symbol}' has no body, so its linkage cannot be '{linkage}'"
            yield Finding(form.attribute_span("linkage"), message)
    elif "no_inline" in attributes and "always_inline" in attributes:
        yield Finding(
            form.attribute_span("always_inline"), "'always_inline' contradicts 'no_inline'"
        )
    elif "optimize_none" in attributes and "no_inline" not in attributes:
        yield Finding(form.attribute_span("optimize_none"), "'optimize_none' needs 'no_inline'")


@rules.local(LLVM_DECLARATION, on="llvm.func", llvm=EVERY_VERSION)
def result_attributes(form: Form) -> Iterator[Finding]:
    lists = form.attributes.get("res_attrs")
    for entries in lists.items if isinstance(lists, ArrayAttr) else ():
        for name, _ in entries.entries if isinstance(entries, DictionaryAttr) else ():
            if name in _NOT_ON_RESULTS:
                message = f"'{name}' is for arguments, not for a result"
                yield Finding(form.attribute_span("function_type"), message)
