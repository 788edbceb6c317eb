"""Returns, calls and function constants against the signatures that they refer to."""

from collections.abc import Iterator

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.codes.control_flow import CALL_MISMATCH, RETURN_MISMATCH
from mlir_lsp.dialects.shared.function_bodies import check_function_bodies
from mlir_lsp.ir.base import differ
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.verify.rules import Rules
from mlir_lsp.verify.signatures import (
    check_call,
    check_return,
    declared_in,
    resolve_symbol,
    signature_of,
)

rules = Rules()


check_function_bodies(rules, "func.func")


@rules.contextual(RETURN_MISMATCH, on="func.return")
def returned_values(op: Op, ctx: Context) -> Iterator[Finding]:
    function = ctx.parent(op)
    if function and function.name == "func.func":
        yield from check_return(op, function)


@rules.contextual(CALL_MISMATCH, on="func.call")
def call(op: Op, ctx: Context) -> Iterator[Finding]:
    callee, findings = resolve_symbol(op, ctx, "callee", "func.func")
    yield from check_call(op, callee) if callee else findings


@rules.contextual(CALL_MISMATCH, on="func.constant")
def function_constant(op: Op, ctx: Context) -> Iterator[Finding]:
    form = op.form
    function, findings = resolve_symbol(op, ctx, "value", "func.func")
    yield from findings
    if function and differ(signature := signature_of(function.form), form.result_type):
        message = f"'@{function.form.symbol}' has type '{signature}', not '{form.result_type}'"
        yield Finding(form.result_span(), message, (declared_in(function, (), False)(None),))
