"""What the definitions of the x86 vector ops leave unsaid."""

from mlir_lsp.codes.constraints import TYPE_RELATION
from mlir_lsp.ir.attributes import type_of
from mlir_lsp.ir.base import differ
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.rules import Findings, Rules, has_known_elements
from mlir_lsp.verify.wording import needs

rules = Rules()


@rules.local(
    TYPE_RELATION, on="x86vector.avx512.mask.compress", when=has_known_elements, stepwise=True
)
def fallback_values(form: Form) -> Findings:
    source, constant = form.optional_operand("src"), form.attributes.get("constant_src")
    if source and constant:
        yield needs(form, "either a source operand or 'constant_src', not both")
    found = source.type if source else type_of(constant)
    if differ(found, form.result_type):
        yield needs(form, f"a source of its result type '{form.result_type}', but has '{found}'")
