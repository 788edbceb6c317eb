"""WebAssembly's locals and conversions."""

from mlir_lsp.catalog.constraints.describe import listing
from mlir_lsp.codes.constraints import ATTRIBUTE_CONSTRAINT, TYPE_RELATION
from mlir_lsp.ir.types import (
    bit_width,
)
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.checks import has_type
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import named, parameter, result_of
from mlir_lsp.verify.wording import attribute_must, must

rules = Rules()


@rules.local(TYPE_RELATION, on="wasmssa.local_set wasmssa.local_tee")
def stored_value(form: Form) -> Findings:
    local, value = named(form, "localVar value")
    return has_type(value, parameter(local.type, "elementType"))


@rules.local(ATTRIBUTE_CONSTRAINT, on="wasmssa.extend")
def extended_bits(form: Form) -> Findings:
    counts = [n for n in (8, 16, 32) if n < (bit_width(form.operands[0].type) or 64)]
    if form.integer("bitsToTake") not in (None, *counts):
        yield attribute_must(form, "bitsToTake", f"be {listing(map(str, counts))}")


@rules.local(TYPE_RELATION, on="wasmssa.reinterpret")
def reinterpretation(form: Form) -> Findings:
    source, result = form.operands[0].type, form.result_type
    if source is result or bit_width(source) != bit_width(result):
        yield must(result_of(form), f"be another type as wide as '{source}'")


rules.partial("wasmssa.func", "the locals of its entry block, in generic form")
rules.partial("wasmssa.global wasmssa.global_get", "that an initializer is constant")
