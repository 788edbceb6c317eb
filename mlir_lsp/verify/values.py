"""Getting at an op's operands and results, and at what their types hold."""

from collections.abc import Sequence
from typing import Any

from mlir_lsp.analysis.declared.op_values import OpValue, operands_of, results_of
from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.ir.attributes import DialectAttr, IntegerAttr
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import (
    DialectType,
    RankedType,
    Shape,
)
from mlir_lsp.syntax.tree.form import Form, Operand
from mlir_lsp.syntax.tree.spans import Span


def value_of(form: Form, operand: Operand, role: str = "") -> OpValue:
    return operands_of(form)[operand.index]._replace(role=role)


def result_of(form: Form) -> OpValue:
    """The first."""
    return results_of(form)[0]


def with_type(form: Form, type_: Type) -> OpValue:
    """The last of the operands and results that has this type. There must be one."""
    return [each for each in operands_of(form) + results_of(form) if each.type is type_][-1]


def group(form: Form, name: str) -> list[OpValue]:
    """The operands or results of one declared name."""
    values = results_of(form) if name in (form.result_groups or ()) else operands_of(form)
    return [value for value in values if value.group == name]


def named(form: Form, names: str) -> list[OpValue]:
    """Single operands and results, by their declared names with spaces between."""
    return [group(form, name)[0] for name in names.split()]


def shape_of(value: OpValue) -> Shape | None:
    return value.type.shape if isinstance(value.type, RankedType) else None


def size_of(value: OpValue, dim: int) -> int | None:
    """None when it is dynamic, or the value has no such dimension."""
    shape = shape_of(value)
    return shape[dim] if shape is not None and -len(shape) <= dim < len(shape) else None


def length_of(type_: Type) -> int:
    """How many elements a value holds."""
    return (type_.element_count or 0) if isinstance(type_, RankedType) else 1


def parameter(node: object, name: str) -> Any:
    """A parameter of a dialect's type or attribute, with an enum as its keyword; else None."""
    found = node.get(name) if isinstance(node, DialectType | DialectAttr) else None
    if isinstance(found, DialectAttr) and isinstance(found.get("value"), str):
        return found.get("value")
    return found.value if isinstance(found, IntegerAttr) else found


def extent(operands: Sequence[Operand], default: Span) -> Span:
    return (operands[0].span[0], operands[-1].span[1]) if operands else default


def span_of(form: Form, type_: Type) -> Span:
    """The last place where a type is written; the op's name if there is none."""
    return max(form.spans_of(type_), default=form.name_span)


def is_computed(ctx: Context, operand: Operand, *constant_ops: str) -> bool:
    """Whether a value certainly comes from none of `constant_ops`."""
    value = ctx.value(operand)
    if value is None or not value.op.form.parsed:
        return False
    return not value.is_result or value.op.name not in constant_ops
