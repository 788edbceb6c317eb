"""Returns, calls and function constants against the signatures that they refer to."""

from collections.abc import Iterator

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.analysis.rules import context_rule
from mlir_lsp.dialects.shared.signatures import (
    check_call,
    check_return,
    declared_in,
    resolve_symbol,
    signature_of,
)
from mlir_lsp.ir.base import differ
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.ops import Op


@context_rule("return-mismatch", on="func.return")
def returned_values(op: Op, ctx: Context) -> Iterator[Finding]:
    """A function returns other values than its signature declares.

    Wrong:
        func.func @f(%x: i32) -> i64 {
          return %x : i32
        }
    Right:
        func.func @f(%x: i32) -> i64 {
          %wide = arith.extsi %x : i32 to i64
          return %wide : i64
        }
    """
    function = ctx.parent(op)
    if function and function.name == "func.func":
        yield from check_return(op, function)


@context_rule("call-mismatch", on="func.call")
def call(op: Op, ctx: Context) -> Iterator[Finding]:
    """A call's arguments or results differ from the signature of its callee.

    Wrong:
        func.func private @g(f32)
        func.func @f(%x: f64) {
          call @g(%x) : (f64) -> ()
          return
        }
    Right:
        func.func private @g(f32)
        func.func @f(%x: f32) {
          call @g(%x) : (f32) -> ()
          return
        }
    """
    callee, findings = resolve_symbol(op, ctx, "callee", "func.func")
    yield from check_call(op, callee) if callee else findings


@context_rule("call-mismatch", on="func.constant")
def function_constant(op: Op, ctx: Context) -> Iterator[Finding]:
    form = op.form
    function, findings = resolve_symbol(op, ctx, "value", "func.func")
    yield from findings
    if function and differ(signature := signature_of(function.form), form.result_type):
        message = f"'@{function.form.symbol}' has type '{signature}', not '{form.result_type}'"
        yield Finding(form.result_span(), message, (declared_in(function, (), False)(None),))
