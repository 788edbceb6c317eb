"""The atomic constructs that OpenACC and OpenMP have in common."""

from collections.abc import Iterator
from itertools import islice

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.ir.base import Type, differ
from mlir_lsp.ir.types import BaseMemRefType
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op, Value
from mlir_lsp.verify.checks import has_type
from mlir_lsp.verify.flow import certain_entry, check_passed
from mlir_lsp.verify.values import value_of

_CAPTURES = (("update", "read"), ("read", "update"), ("read", "write"))


def _stored_type(form: Form) -> Type | None:
    """None for an opaque pointer."""
    address = form.operand("x").type
    return address.element if isinstance(address, BaseMemRefType) else None


def _address(op: Op, ctx: Context) -> Value | None:
    return ctx.value(op.form.operand("x"), op)


def check_read(op: Op, ctx: Context) -> Iterator[Finding]:
    target = op.form.operand("v")
    if (source := _address(op, ctx)) and source is ctx.value(target):
        yield Finding(target.span, f"'{op.name}' cannot store to the place that it reads")


def check_write(form: Form) -> Iterator[Finding]:
    return has_type(value_of(form, form.operand("expr"), "written value"), _stored_type(form))


def check_update(op: Op, ctx: Context) -> Iterator[Finding]:
    block = certain_entry(op.regions[0])
    if block is None:
        return
    taken, stored = block.argument_types, _stored_type(op.form)
    if len(taken) != 1 or differ(taken[0], stored):
        wanted = f"one '{stored}'" if stored else "one argument"
        yield Finding(op.form.name_span, f"the region of '{op.name}' must take {wanted}")
    elif last := block.terminator:
        for found in check_passed(last.form, last.form.operands, taken, "the update must give"):
            yield Finding(found.span, found.message, op=last)
    elif block.ends_implicitly:
        yield Finding(op.form.name_span, f"the region of '{op.name}' must yield the new value")


def check_capture(op: Op, ctx: Context) -> Iterator[Finding]:
    inside = list(islice((each for each in op.regions[0] if each.form.is_op), 4))
    if not op.regions[0].closed or not all(each.sound for each in inside):
        return
    steps = [each for each in inside if not each.form.has_trait("IsTerminator")]
    kinds = tuple(each.name.removeprefix(f"{op.form.dialect}.atomic.") for each in steps)
    if kinds not in _CAPTURES:
        message = f"'{op.name}' holds an atomic read and an update, or a read and then a write"
        yield Finding(op.form.name_span, message)
    elif None not in (places := {_address(each, ctx) for each in steps}) and len(places) > 1:
        yield Finding(op.form.name_span, f"both steps of '{op.name}' must use the same place")
