"""Globals and their uses, and what ml_program's functions return."""

from mlir_lsp.analysis.declared.op_values import cast_to
from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.codes.control_flow import RETURN_MISMATCH
from mlir_lsp.codes.ml_program import ML_PROGRAM_GLOBAL
from mlir_lsp.codes.undefined_behaviour import INITIALIZER_MISMATCH
from mlir_lsp.dialects.shared.function_bodies import check_function_bodies
from mlir_lsp.dialects.shared.strides import conflict
from mlir_lsp.ir.attributes import DenseElementsAttr, SymbolRefAttr, TypeAttr
from mlir_lsp.ir.base import differ
from mlir_lsp.ir.types import RankedTensorType, TensorType
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.signatures import check_return, resolve_symbol
from mlir_lsp.verify.values import named
from mlir_lsp.verify.wording import must

rules = Rules()

_LOADS = "ml_program.global_load ml_program.global_load_const ml_program.global_load_graph"
_STORES = "ml_program.global_store ml_program.global_store_graph"


check_function_bodies(rules, "ml_program.func ml_program.subgraph")


@rules.local(ML_PROGRAM_GLOBAL, on="ml_program.global")
def initial_value(form: Form) -> Findings:
    if "is_mutable" not in form.attributes and "value" not in form.attributes:
        message = f"'@{form.symbol}' is not 'mutable', so it needs an initial value"
        yield Finding(form.attribute_span("sym_name"), message)


@rules.local(INITIALIZER_MISMATCH, on="ml_program.global")
def initial_type(form: Form) -> Findings:
    value, declared = form.attributes.get("value"), form.attributes["type"]
    if not isinstance(value, DenseElementsAttr) or not isinstance(declared, TypeAttr):
        return
    given, wanted = value.type, declared.value
    if not isinstance(given, RankedTensorType) or not isinstance(wanted, TensorType):
        return
    sizes = wanted.shape if isinstance(wanted, RankedTensorType) else given.shape
    fits = len(sizes) == given.rank and not any(map(conflict, sizes, given.shape))
    if not fits or differ(given.element, wanted.element):
        message = f"'@{form.symbol}' is a '{wanted}', but its initial value is a '{given}'"
        notes = (Note(form.attribute_span("type"), "the global's type"),)
        yield Finding(form.attribute_span("value"), message, notes)


def _find_global(op: Op, ctx: Context) -> tuple[Op | None, list[Finding]]:
    """Each symbol table around the op is searched, not only the nearest."""
    reference = op.form.attributes["global"]
    findings: list[Finding] = []
    inner: Op | None = op
    while inner and isinstance(reference, SymbolRefAttr):
        target, undefined = ctx.resolve(reference, "global", inner.region)
        if not undefined:
            return target, []
        findings = findings or list(undefined)
        if ctx.is_outside(inner, _is_table):
            return None, findings
        inner = ctx.nearest(inner, _is_table)
    return None, []


def _is_table(op: Op) -> bool:
    return op.form.has_trait("SymbolTable")


@rules.contextual(ML_PROGRAM_GLOBAL, on=f"{_LOADS} {_STORES}", stepwise=True)
def global_access(op: Op, ctx: Context) -> Findings:
    form = op.form
    target, findings = _find_global(op, ctx)
    yield from findings
    if target is None:
        return
    if target.name != "ml_program.global":
        yield from resolve_symbol(op, ctx, "global", "ml_program.global")[1]
        return
    name, is_store = f"'@{target.form.symbol}'", form.name in _STORES.split()
    notes = (Note(target.form.attribute_span("sym_name"), "declared here", target),)
    is_mutable = "is_mutable" in target.form.attributes
    if (is_store and not is_mutable) or (is_mutable and form.name.endswith("const")):
        message = f"'{form.name}' cannot use {name}, which is {'' if is_mutable else 'not '}mutable"
        yield Finding(form.attribute_span("global"), message, notes)
    declared, (value,) = (
        target.form.attributes["type"],
        named(form, "value" if is_store else "result"),
    )
    if isinstance(declared, TypeAttr) and differ(declared.value, value.type):
        found = must(value, f"be '{declared}', the type of {name}")
        yield found._replace(related=notes, remedy=cast_to(value, declared.value))


@rules.contextual(RETURN_MISMATCH, on="ml_program.return ml_program.output")
def returned_values(op: Op, ctx: Context) -> Findings:
    parent = ctx.parent(op)
    if parent and op.form.definition and parent.name in op.form.definition.parents:
        yield from check_return(op, parent)
