"""TOSA's conditionals, loops and variables."""

from collections.abc import Sequence

from mlir_lsp.analysis.declared.values import Value, operands_of, results_of
from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.analysis.names.blocks import entry_block
from mlir_lsp.analysis.rules import context_rule, rule
from mlir_lsp.dialects.shared.value_checks import Faults, fault, first_fault, named
from mlir_lsp.ir import elements
from mlir_lsp.ir.attributes import SymbolRefAttr, TypeAttr
from mlir_lsp.ir.base import Type, differ
from mlir_lsp.ir.types import (
    I1,
    RankedTensorType,
    RankedType,
    ShapedType,
    UnrankedTensorType,
    shapes_conflict,
    spell_list,
)
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op


def _conflict(left: Type, right: Type) -> bool:
    if not isinstance(left, ShapedType) or not isinstance(right, ShapedType):
        return False
    shapes = [type_.shape for type_ in (left, right) if isinstance(type_, RankedType)]
    return differ(left.element, right.element) or (len(shapes) == 2 and shapes_conflict(*shapes))


def _lists_conflict(left: Sequence[Type], right: Sequence[Type]) -> bool:
    return len(left) != len(right) or any(map(_conflict, left, right))


def _is_single(condition: Value) -> Faults:
    if isinstance(condition.type, RankedType) and condition.type.element_count not in (None, 1):
        yield fault(condition, "have exactly one element")


@rule("tosa-control-flow", on="tosa.cond_if")
def single_condition(form: Form) -> Faults:
    """The values that enter or leave a region of `tosa.cond_if` or `tosa.while_loop` do not fit.

    Wrong:
        func.func @f(%c: tensor<i1>, %a: tensor<2xf32>, %b: tensor<3xf32>) {
          %r = tosa.cond_if %c : tensor<i1> -> tensor<2xf32> {
            tosa.yield %a : tensor<2xf32>
          } else {
            tosa.yield %b : tensor<3xf32>
          }
          return
        }
    Right:
        func.func @f(%c: tensor<i1>, %a: tensor<2xf32>, %b: tensor<3xf32>) {
          %r = tosa.cond_if %c : tensor<i1> -> tensor<?xf32> {
            tosa.yield %a : tensor<2xf32>
          } else {
            tosa.yield %b : tensor<3xf32>
          }
          return
        }
    """
    yield from _is_single(*named(form, "condition"))


@rule("tosa-control-flow", on="tosa.while_loop")
def carried_values(form: Form) -> Faults:
    if _lists_conflict(form.operand_types, form.result_types):
        inputs, results = spell_list(form.operand_types), spell_list(form.result_types)
        message = (
            f"'{form.name}' must give the types that it takes, ({inputs}), but gives ({results})"
        )
        yield Finding(form.name_span, message)


@context_rule("tosa-control-flow", on="tosa.cond_if tosa.while_loop")
@first_fault
def region_arguments(op: Op, _: Context) -> Faults:
    inputs = [operand.type for operand in op.form.group("input_list")]
    for block in filter(None, map(entry_block, op.regions)):
        if block.is_certain and _lists_conflict(block.argument_types, inputs):
            wanted, found = spell_list(inputs), spell_list(block.argument_types)
            message = f"each region of '{op.name}' must take ({wanted}), but this takes ({found})"
            yield Finding(op.form.name_span, message, (Note(block.span, "the region", block.head),))


@context_rule("tosa-control-flow", on="tosa.yield")
@first_fault
def yielded_values(op: Op, ctx: Context) -> Faults:
    parent, form = ctx.parent(op), op.form
    if parent is None or parent.name not in ("tosa.cond_if", "tosa.while_loop"):
        return
    wanted = parent.form.result_types
    if parent.name == "tosa.while_loop":
        is_test = op.region is parent.regions[0]
        wanted = [UnrankedTensorType(I1)] if is_test else parent.form.operand_types
        for condition in operands_of(form) if is_test else ():
            yield from _is_single(condition)
    if _lists_conflict(form.operand_types, wanted):
        found = spell_list(form.operand_types)
        message = (
            f"'{parent.name}' needs ({spell_list(wanted)}) here, but 'tosa.yield' gives ({found})"
        )
        yield Finding(form.name_span, message, (Note(parent.form.name_span, "the op", parent),))


@context_rule("tosa-variable", on="tosa.variable_read tosa.variable_write")
@first_fault
def variable_access(op: Op, ctx: Context) -> Faults:
    """A read or write does not fit the `tosa.variable` that it names.

    Wrong:
        tosa.variable @state : tensor<2xf32>
        %v = tosa.variable_read @state : tensor<3xf32>
    Right:
        tosa.variable @state : tensor<2xf32>
        %v = tosa.variable_read @state : tensor<2xf32>
    """
    name = op.form.string("name")
    if name is None:
        return
    target, findings = ctx.resolve(SymbolRefAttr((name,)), "name")
    yield from findings
    if target is None:
        return
    note = Note(target.form.name_span, "declared here", target)
    if target.name != "tosa.variable":
        message = f"'{op.name}' needs a 'tosa.variable', but '@{name}' is a '{target.name}'"
        yield Finding(op.form.attribute_span("name"), message, (note,))
    sizes, element = (
        elements.integers(target.form.attributes["var_shape"]),
        target.form.attributes["type"],
    )
    (value,) = operands_of(op.form) + results_of(op.form)
    if sizes is not None and isinstance(element, TypeAttr):
        declared = RankedTensorType(tuple(None if n < 0 else n for n in sizes), element.value)
        if _conflict(declared, value.type):
            yield fault(value, f"fit the variable's '{declared}'")._replace(related=(note,))
