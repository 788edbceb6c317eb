"""Futures against the values that complete them."""

from collections.abc import Iterator, Sequence

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.codes.constraints import TYPE_CONSTRAINT, TYPE_RELATION
from mlir_lsp.codes.control_flow import (
    CALL_MISMATCH,
    REGION_ARGUMENTS,
    RETURN_MISMATCH,
    YIELD_MISMATCH,
)
from mlir_lsp.dialects.shared.function_bodies import check_function_bodies
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import UNKNOWN_TYPE, DialectType
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.verify.flow import check_arguments, check_passed, lists_differ, spell_types
from mlir_lsp.verify.rules import Rules
from mlir_lsp.verify.signatures import check_call, resolve_symbol, signature_of

rules = Rules()

_TOKEN = DialectType("async.token")


check_function_bodies(rules, "async.func")


def _payloads(futures: Sequence[Type]) -> list[Type]:
    return [
        (future.get("valueType") if isinstance(future, DialectType) else None) or UNKNOWN_TYPE
        for future in futures
        if future is not _TOKEN
    ]


@rules.local(TYPE_RELATION, on="async.await")
def awaited(form: Form) -> Iterator[Finding]:
    future = form.operands[0].type
    if future.understood and lists_differ(wanted := _payloads([future]), form.result_types):
        message = f"waiting for '{future}' gives {spell_types(wanted)}"
        yield Finding(form.result_span(), f"{message}, not {spell_types(form.result_types)}")


@rules.contextual(REGION_ARGUMENTS, on="async.execute")
def body_arguments(op: Op, ctx: Context) -> Iterator[Finding]:
    futures = [use.type for use in op.form.group("bodyOperands")]
    if _TOKEN not in futures:
        yield from check_arguments(op, op.regions[0], _payloads(futures))


@rules.contextual(YIELD_MISMATCH, on="async.yield")
def yielded_values(op: Op, ctx: Context) -> Iterator[Finding]:
    parent = ctx.parent(op)
    if parent and parent.name == "async.execute":
        wanted = _payloads(parent.form.result_types)
        yield from check_passed(op.form, op.form.operands, wanted, "its 'async.execute' promises")


@rules.local(TYPE_CONSTRAINT, on="async.func")
def function_results(form: Form) -> Iterator[Finding]:
    signature = signature_of(form)
    if signature is None:
        return
    results = signature.results
    values = results[1:] if results[:1] == (_TOKEN,) else results
    if not results or any(t.understood and getattr(t, "name", "") != "async.value" for t in values):
        message = f"an 'async.func' returns a token, futures or both, not {spell_types(results)}"
        yield Finding(form.attribute_span("sym_name"), message)


@rules.contextual(RETURN_MISMATCH, on="async.return")
def returned_values(op: Op, ctx: Context) -> Iterator[Finding]:
    function = ctx.parent(op)
    if function and function.name == "async.func" and (signature := signature_of(function.form)):
        wants = f"'@{function.form.symbol}' promises"
        yield from check_passed(op.form, op.form.operands, _payloads(signature.results), wants)


@rules.contextual(CALL_MISMATCH, on="async.call")
def call(op: Op, ctx: Context) -> Iterator[Finding]:
    callee, findings = resolve_symbol(op, ctx, "callee", "async.func")
    yield from check_call(op, callee) if callee else findings
