"""Branches against the blocks that they go to."""

from collections.abc import Iterator

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.codes.control_flow import BRANCH_MISMATCH, SWITCH_CASES
from mlir_lsp.ir.attributes import type_of
from mlir_lsp.ir.base import differ
from mlir_lsp.ir.types import RankedType
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.text.plurals import counted
from mlir_lsp.verify.flow import check_branch, check_weights, split_operands
from mlir_lsp.verify.rules import Rules

rules = Rules()


@rules.contextual(BRANCH_MISMATCH, on="cf.br cf.cond_br cf.switch")
def branch_arguments(op: Op, ctx: Context) -> Iterator[Finding]:
    form = op.form
    if form.name == "cf.br":
        passed = [form.operands]
    elif form.name == "cf.cond_br":
        passed = [form.group("trueDestOperands"), form.group("falseDestOperands")]
    else:
        sizes = form.integers("case_operand_segments") or ()
        passed = [form.group("defaultOperands"), *split_operands(form.group("caseOperands"), sizes)]
    for successor, operands in zip(form.successors, passed, strict=False):
        yield from check_branch(op, ctx, successor, operands)


rules.local(BRANCH_MISMATCH, on="cf.cond_br")(check_weights)


@rules.local(SWITCH_CASES, on="cf.switch")
def case_values(form: Form) -> Iterator[Finding]:
    values, flag = type_of(form.attributes.get("case_values")), form.operands[0].type
    if not isinstance(values, RankedType):
        return
    span, cases = form.attribute_span("case_values"), len(form.successors) - 1
    if differ(values.element, flag):
        yield Finding(span, f"'cf.switch' compares '{flag}' with cases of '{values.element}'")
    elif values.element_count != cases:
        has = f"{counted(cases, 'destination')} for {counted(values.element_count or 0, 'case')}"
        yield Finding(span, f"'cf.switch' has {has}")
