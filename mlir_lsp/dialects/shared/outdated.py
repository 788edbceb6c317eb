"""Rules about names that LLVM still accepts, but no longer heeds."""

from mlir_lsp.analysis.incremental.rules import LocalCheck
from mlir_lsp.analysis.remedies import NamesOldOp
from mlir_lsp.ir.attributes import ArrayAttr, StringAttr
from mlir_lsp.syntax.reader.retired import heir_of, is_removed
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.rules import Findings


def ignored_attributes(*names: str) -> LocalCheck:
    """Among the properties, they have a warning of their own."""

    def check(form: Form) -> Findings:
        for name in names:
            if name in form.attributes and not form.is_property(name):
                message = f"LLVM no longer heeds '{name}' on '{form.name}'"
                yield Finding(form.attribute_span(name), message)

    return check


def matched_ops(attribute: str) -> LocalCheck:
    """The attribute names one op to look for, or several."""

    def check(form: Form) -> Findings:
        value = form.attributes.get(attribute)
        for item in value.items if isinstance(value, ArrayAttr) else [value]:
            if isinstance(item, StringAttr) and is_removed(form.catalog, item.value):
                heir = heir_of(item.value, form.catalog)
                message = f"LLVM no longer has '{item.value}', so this never matches it"
                message += f": use '{heir.op}' {heir.how}".rstrip() if heir else ""
                yield Finding(
                    form.attribute_span(attribute), message, remedy=NamesOldOp(item.value)
                )

    return check
