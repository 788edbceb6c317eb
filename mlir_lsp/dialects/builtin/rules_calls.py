"""The calls and returns of imported dialects, by their interfaces."""

from collections.abc import Iterator, Sequence

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.catalog.interfaces import callee_attribute, is_return
from mlir_lsp.codes.control_flow import CALL_MISMATCH, RETURN_MISMATCH, UNVERIFIED_MISMATCH
from mlir_lsp.ir.base import Type, differ
from mlir_lsp.ir.types import RankedType, TensorType, shapes_conflict
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.verify.rules import Rules
from mlir_lsp.verify.signatures import check_call, check_return, signature_of

rules = Rules()


def _callee(form: Form) -> str:
    definition = form.definition
    return callee_attribute(definition) if definition and not definition.native else ""


def _returns(form: Form) -> bool:
    return bool(form.definition and not form.definition.native and is_return(form.definition))


@rules.contextual(CALL_MISMATCH, on="CallOpInterface", when=_callee)
def call(op: Op, ctx: Context) -> Iterator[Finding]:
    form = op.form
    callee, undefined = ctx.symbol(_callee(form))
    if form.has_trait("SymbolUserOpInterface"):
        yield from undefined
    if callee and callee.form.has_trait("FunctionOpInterface"):
        signature = signature_of(callee.form)
        passed = (*form.operand_types, *form.result_types)
        if signature and not _is_refinement(passed, signature.inputs + signature.results):
            yield from _as_enforced(form, check_call(op, callee))


@rules.contextual(RETURN_MISMATCH, on="ReturnLike", when=_returns)
def returned_values(op: Op, ctx: Context) -> Iterator[Finding]:
    function = ctx.parent(op)
    if (
        function
        and function.form.has_trait("FunctionOpInterface")
        and op.region is function.regions[0]
    ):
        signature = signature_of(function.form)
        if signature and not _is_refinement(op.form.operand_types, signature.results):
            yield from _as_enforced(op.form, check_return(op, function))


def _as_enforced(form: Form, findings: Iterator[Finding]) -> Iterator[Finding]:
    """MLIR itself compares neither calls nor returns: an op with no verifier passes anything."""
    if form.has_trait("SymbolUserOpInterface") or (
        form.definition and form.definition.has_verifier
    ):
        return findings
    return (finding._replace(code=UNVERIFIED_MISMATCH) for finding in findings)


def _is_refinement(passed: Sequence[Type], wanted: Sequence[Type]) -> bool:
    """Whether they differ, but only in sizes that one leaves open. Many dialects allow that."""
    pairs = [pair for pair in zip(passed, wanted, strict=False) if differ(*pair)]
    return len(passed) == len(wanted) and bool(pairs) and all(_may_agree(*pair) for pair in pairs)


def _may_agree(left: Type, right: Type) -> bool:
    if not isinstance(left, TensorType) or not isinstance(right, TensorType):
        return False
    shapes = [each.shape for each in (left, right) if isinstance(each, RankedType)]
    return not differ(left.element, right.element) and not (
        len(shapes) == 2 and shapes_conflict(*shapes)
    )
