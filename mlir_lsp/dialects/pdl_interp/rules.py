"""The switches, loops and constructors of the pattern interpreter."""

from collections.abc import Iterator

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.codes.constraints import TYPE_RELATION
from mlir_lsp.codes.control_flow import REGION_ARGUMENTS, SWITCH_CASES
from mlir_lsp.codes.pdl import PDL_PATTERN
from mlir_lsp.dialects.pdl.ranges import check_items, item_of
from mlir_lsp.ir.attributes import ArrayAttr, type_of
from mlir_lsp.ir.types import RankedType
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.text.plurals import counted
from mlir_lsp.verify.flow import check_arguments
from mlir_lsp.verify.rules import Rules

rules = Rules()

_SWITCHED = ("attribute", "operand_count", "operation_name", "result_count", "type", "types")

rules.local(TYPE_RELATION, on="pdl_interp.create_range")(check_items)


@rules.local(SWITCH_CASES, on=[f"pdl_interp.switch_{name}" for name in _SWITCHED])
def case_count(form: Form) -> Iterator[Finding]:
    values, destinations = form.attributes["caseValues"], len(form.successors) - 1
    shaped = type_of(values)
    count = shaped.element_count if isinstance(shaped, RankedType) else None
    count = len(values.items) if isinstance(values, ArrayAttr) else count
    if count is not None and count != destinations:
        has = f"{counted(destinations, 'destination')} for {counted(count, 'case')}"
        yield Finding(form.name_span, f"'{form.name}' has {has}")


@rules.local(PDL_PATTERN, on="pdl_interp.create_operation")
def inferred_results(form: Form) -> Iterator[Finding]:
    if "inferredResultTypes" in form.attributes and form.group("inputResultTypes"):
        yield Finding(form.name_span, "result types are either inferred or given, not both")


@rules.contextual(REGION_ARGUMENTS, on="pdl_interp.foreach")
def loop_variable(op: Op, ctx: Context) -> Iterator[Finding]:
    return check_arguments(op, op.regions[0], [item_of(op.form.operands[0].type)])


rules.partial("pdl_interp.create_operation", "that the op can infer its result types")
