"""TOSA's conditionals, loops and variables."""

from collections.abc import Sequence

from mlir_lsp.analysis.declared.op_values import OpValue, operands_of, results_of
from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.analysis.names.blocks import entry_block
from mlir_lsp.catalog.versions import since
from mlir_lsp.codes.tosa import TOSA_CONTROL_FLOW, TOSA_VARIABLE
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
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import named
from mlir_lsp.verify.wording import must

rules = Rules()


def _conflict(left: Type, right: Type) -> bool:
    if not isinstance(left, ShapedType) or not isinstance(right, ShapedType):
        return False
    shapes = [type_.shape for type_ in (left, right) if isinstance(type_, RankedType)]
    return differ(left.element, right.element) or (len(shapes) == 2 and shapes_conflict(*shapes))


def _lists_conflict(left: Sequence[Type], right: Sequence[Type]) -> bool:
    return len(left) != len(right) or any(map(_conflict, left, right))


def _is_single(condition: OpValue) -> Findings:
    if isinstance(condition.type, RankedType) and condition.type.element_count not in (None, 1):
        yield must(condition, "have exactly one element")


@rules.local(TOSA_CONTROL_FLOW, on="tosa.cond_if")
def single_condition(form: Form) -> Findings:
    yield from _is_single(*named(form, "condition"))


@rules.local(TOSA_CONTROL_FLOW, on="tosa.while_loop")
def carried_values(form: Form) -> Findings:
    if _lists_conflict(form.operand_types, form.result_types):
        inputs, results = spell_list(form.operand_types), spell_list(form.result_types)
        message = (
            f"'{form.name}' must give the types that it takes, ({inputs}), but gives ({results})"
        )
        yield Finding(form.name_span, message)


@rules.contextual(TOSA_CONTROL_FLOW, on="tosa.cond_if tosa.while_loop", stepwise=True)
def region_arguments(op: Op, _: Context) -> Findings:
    inputs = [operand.type for operand in op.form.group("input_list")]
    for block in filter(None, map(entry_block, op.regions)):
        if block.is_certain and _lists_conflict(block.argument_types, inputs):
            wanted, found = spell_list(inputs), spell_list(block.argument_types)
            message = f"each region of '{op.name}' must take ({wanted}), but this takes ({found})"
            yield Finding(op.form.name_span, message, (Note(block.span, "the region", block.head),))


@rules.contextual(TOSA_CONTROL_FLOW, on="tosa.yield", stepwise=True, llvm=since(21))
def yielded_values(op: Op, ctx: Context) -> Findings:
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


@rules.contextual(
    TOSA_VARIABLE, on="tosa.variable_read tosa.variable_write", stepwise=True, llvm=since(22)
)
def variable_access(op: Op, ctx: Context) -> Findings:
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
            yield must(value, f"fit the variable's '{declared}'")._replace(related=(note,))
