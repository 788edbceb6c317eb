"""What the definitions of the x86 vector ops leave unsaid."""

from mlir_lsp.dialects.shared.targets import Needs, needs
from mlir_lsp.ir.attributes import type_of
from mlir_lsp.ir.base import differ
from mlir_lsp.syntax.tree.form import Form


@needs("x86vector.avx512.mask.compress", "type-relation")
def fallback_values(form: Form) -> Needs:
    source, constant = form.optional_operand("src"), form.attributes.get("constant_src")
    if source and constant:
        yield "either a source operand or 'constant_src', not both"
    found = source.type if source else type_of(constant)
    if differ(found, form.result_type):
        yield f"a source of its result type '{form.result_type}', but has '{found}'"
