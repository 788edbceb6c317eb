"""Atomic updates of one element."""

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.codes.control_flow import IMPURE_REGION, REGION_ARGUMENTS
from mlir_lsp.codes.vector import COMBINING_KIND
from mlir_lsp.ir.types import BaseMemRefType, FloatType
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.verify.flow import check_arguments
from mlir_lsp.verify.rules import Findings, Rules

rules = Rules()


@rules.local(COMBINING_KIND, on="memref.atomic_rmw")
def atomic_kind(form: Form) -> Findings:
    kind, type_ = form.keyword("kind"), form.result_type
    if kind is None or kind in ("assign", "maxnumf", "minnumf"):  # MLIR checks no type for these.
        return
    if kind.endswith("f") != isinstance(type_, FloatType):
        wanted = "a float" if kind.endswith("f") else "an integer"
        message = f"the kind '{kind}' of '{form.name}' needs {wanted}, but the value is '{type_}'"
        yield Finding(form.attribute_span("kind"), message)


@rules.contextual(REGION_ARGUMENTS, on="memref.generic_atomic_rmw")
def current_value(op: Op, ctx: Context) -> Findings:
    return check_arguments(op, op.regions[0], op.form.result_types)


def _has_effects(form: Form) -> bool:
    """Ops that work out their effects in C++ are taken to have some only if they touch a memref."""
    if not form.parsed or not form.definition or form.definition.is_pure or form.regions:
        return False
    if not form.has_trait("MemoryEffectOpInterface"):
        return form.definition.native
    return any(isinstance(type_, BaseMemRefType) for type_ in form.operand_types)


@rules.contextual(IMPURE_REGION, on="memref.generic_atomic_rmw")
def pure_body(op: Op, ctx: Context) -> Findings:
    for inner in ctx.walk(op.regions[0]):
        if _has_effects(inner.form):
            message = f"'{inner.name}' has side effects, which the body of '{op.name}' cannot have"
            notes = (Note(op.form.name_span, "the atomic update", op),)
            yield Finding(inner.form.name_span, message, notes, op=inner)
