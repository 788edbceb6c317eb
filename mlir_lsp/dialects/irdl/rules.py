"""The names, references and counts in a dialect's IRDL definition."""

import re
from collections.abc import Iterator

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.catalog.versions import since
from mlir_lsp.codes.constraints import WRONG_COUNT
from mlir_lsp.codes.irdl import IRDL_DEFINITION
from mlir_lsp.codes.symbols import SYMBOL_KIND
from mlir_lsp.ir.attributes import ArrayAttr, StringAttr
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.text.plurals import counted
from mlir_lsp.verify.rules import Rules

rules = Rules()

_LISTS = ("irdl.parameters", "irdl.operands", "irdl.results", "irdl.attributes", "irdl.regions")

_is_name = re.compile(r"(?>[a-z0-9]++_?)++").fullmatch


def _names(form: Form) -> list[str]:
    listed = form.attributes.get("names")
    items = listed.items if isinstance(listed, ArrayAttr) else ()
    return [item.value for item in items if isinstance(item, StringAttr)]


@rules.local(
    IRDL_DEFINITION, on="irdl.operands irdl.results irdl.parameters irdl.regions", llvm=since(21)
)
def value_names(form: Form) -> Iterator[Finding]:
    names, seen = _names(form), set()
    if len(names) != len(form.operands):
        has = f"{counted(len(names), 'name')} for {counted(len(form.operands), 'value')}"
        yield Finding(form.name_span, f"'{form.name}' has {has}", code=WRONG_COUNT)
    for name in names:
        if name in seen or not _is_name(name):
            fault = "is given twice" if name in seen else "is not in snake case"
            yield Finding(form.name_span, f"the name '{name}' {fault}")
        seen.add(name)


@rules.contextual(IRDL_DEFINITION, on="irdl.operation")
def distinct_names(op: Op, ctx: Context) -> Iterator[Finding]:
    seen: set[str] = set()
    for child in op.regions[0]:
        if child.name in ("irdl.operands", "irdl.results", "irdl.regions"):
            if shared := seen.intersection(names := _names(child.form)):
                message = f"'{min(shared)}' names two of this op's operands, results and regions"
                yield Finding(op.form.name_span, message)
            seen.update(names)


@rules.contextual(IRDL_DEFINITION, on="irdl.type irdl.attribute irdl.operation")
def lists_are_given_once(op: Op, ctx: Context) -> Iterator[Finding]:
    seen: set[str] = set()
    for child in op.regions[0]:
        if child.name in seen and child.name in _LISTS:
            note = Note(child.form.name_span, "here it is again", child)
            yield Finding(op.form.name_span, f"'{op.name}' has a second '{child.name}'", (note,))
            return
        seen.add(child.name)


@rules.local(IRDL_DEFINITION, on="irdl.base")
def base(form: Form) -> Iterator[Finding]:
    name = form.string("base_name")
    if (name is None) != ("base_ref" in form.attributes):
        yield Finding(form.name_span, "'irdl.base' needs either a name or a reference")
    elif name is not None and not name.startswith(("!", "#")):
        yield Finding(form.attribute_span("base_name"), "a base's name starts with '!' or '#'")


@rules.local(IRDL_DEFINITION, on="irdl.region")
def block_count(form: Form) -> Iterator[Finding]:
    if (count := form.integer("numberOfBlocks")) is not None and count <= 0:
        yield Finding(form.attribute_span("numberOfBlocks"), "a region's size must be positive")


@rules.contextual(SYMBOL_KIND, on="irdl.base irdl.parametric")
def referenced_definition(op: Op, ctx: Context) -> Iterator[Finding]:
    attribute = "base_ref" if op.name == "irdl.base" else "base_type"
    dialect = ctx.nearest(op, lambda ancestor: ancestor.name == "irdl.dialect")
    if dialect:
        target, findings = ctx.symbol(attribute, dialect.region)
        yield from findings
        if target and target.name not in ("irdl.type", "irdl.attribute"):
            message = f"'{op.name}' needs a type or an attribute, but this is a '{target.name}'"
            yield Finding(op.form.attribute_span(attribute), message)


@rules.local(WRONG_COUNT, on="irdl.attributes")
def attribute_names(form: Form) -> Iterator[Finding]:
    names = form.attributes["attributeValueNames"]
    if isinstance(names, ArrayAttr) and len(names.items) != len(form.operands):
        has = f"{counted(len(names.items), 'name')} for {counted(len(form.operands), 'value')}"
        yield Finding(form.name_span, f"'{form.name}' has {has}")


@rules.local(
    IRDL_DEFINITION, on="irdl.dialect irdl.type irdl.attribute irdl.operation", llvm=since(21)
)
def defined_name(form: Form) -> Iterator[Finding]:
    name = (form.symbol or "").lstrip("!#")
    if not _is_name(name):
        yield Finding(form.attribute_span("sym_name"), f"the name '{name}' is not in snake case")
