"""Atomic updates of one element."""

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.analysis.rules import context_rule, rule
from mlir_lsp.dialects.shared.flow import check_arguments
from mlir_lsp.dialects.shared.shaped import Findings
from mlir_lsp.ir.types import BaseMemRefType, FloatType
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op


@rule("combining-kind", on="memref.atomic_rmw")
def atomic_kind(form: Form) -> Findings:
    """The kind of a reduction or an atomic update does not apply to its type.

    Wrong:
        func.func @f(%m: memref<f32>, %x: f32) {
          %old = memref.atomic_rmw addi %x, %m[] : (f32, memref<f32>) -> f32
          return
        }
    Right:
        func.func @f(%m: memref<f32>, %x: f32) {
          %old = memref.atomic_rmw addf %x, %m[] : (f32, memref<f32>) -> f32
          return
        }
    """
    kind, type_ = form.keyword("kind"), form.result_type
    if kind is None or kind in ("assign", "maxnumf", "minnumf"):  # MLIR checks no type for these.
        return
    if kind.endswith("f") != isinstance(type_, FloatType):
        wanted = "a float" if kind.endswith("f") else "an integer"
        message = f"the kind '{kind}' of '{form.name}' needs {wanted}, but the value is '{type_}'"
        yield Finding(form.attribute_span("kind"), message)


@context_rule("region-arguments", on="memref.generic_atomic_rmw")
def current_value(op: Op, ctx: Context) -> Findings:
    return check_arguments(op, op.regions[0], op.form.result_types)


def _has_effects(form: Form) -> bool:
    """Ops that work out their effects in C++ are taken to have some only if they touch a memref."""
    if not form.parsed or not form.definition or form.definition.is_pure or form.regions:
        return False
    if not form.has_trait("MemoryEffectOpInterface"):
        return form.definition.native
    return any(isinstance(type_, BaseMemRefType) for type_ in form.operand_types)


@context_rule("impure-region", on="memref.generic_atomic_rmw")
def pure_body(op: Op, ctx: Context) -> Findings:
    """The body of an atomic update, which may run many times, holds an op with side effects.

    Wrong:
        func.func @f(%m: memref<f32>) {
          %old = memref.generic_atomic_rmw %m[] : memref<f32> {
          ^bb0(%x: f32):
            memref.store %x, %m[] : memref<f32>
            memref.atomic_yield %x : f32
          }
          return
        }
    Right:
        func.func @f(%m: memref<f32>) {
          %old = memref.generic_atomic_rmw %m[] : memref<f32> {
          ^bb0(%x: f32):
            memref.atomic_yield %x : f32
          }
          return
        }
    """
    for inner in ctx.walk(op.regions[0]):
        if _has_effects(inner.form):
            message = f"'{inner.name}' has side effects, which the body of '{op.name}' cannot have"
            notes = (Note(op.form.name_span, "the atomic update", op),)
            yield Finding(inner.form.name_span, message, notes, op=inner)
