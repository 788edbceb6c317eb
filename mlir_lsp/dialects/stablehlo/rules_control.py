"""Branches, loops, tuples, and the other ops that run a region."""

from mlir_lsp.analysis.declared.op_values import operands_of, results_of
from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.codes.constraints import ATTRIBUTE_CONSTRAINT, TYPE_RELATION, WRONG_COUNT
from mlir_lsp.codes.control_flow import CARRIED_MISMATCH, REGION_ARGUMENTS, YIELD_MISMATCH
from mlir_lsp.codes.stablehlo import STABLEHLO_DIMENSION
from mlir_lsp.dialects.stablehlo.compatibility import (
    gives,
    has_operands,
    is_tensor,
    result_count,
    scalar_of,
    sizes,
)
from mlir_lsp.dialects.stablehlo.numbers import numbers
from mlir_lsp.dialects.stablehlo.regions import PREDICATE, returns, takes, terminator_of
from mlir_lsp.ir.types import TupleType
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.text.plurals import counted
from mlir_lsp.verify.checks import has_type
from mlir_lsp.verify.flow import check_arguments
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import result_of
from mlir_lsp.verify.wording import attribute_must, coded, needs

rules = Rules()


@rules.local(WRONG_COUNT, on="stablehlo.if stablehlo.case", stepwise=True)
def selector(form: Form) -> Findings:
    if not form.regions:
        yield needs(form, "at least one region")
    yield from is_tensor(operands_of(form)[0], ())


@rules.contextual(YIELD_MISMATCH, on="stablehlo.if stablehlo.case", stepwise=True)
def branches(op: Op, ctx: Context) -> Findings:
    first = terminator_of(op.regions[0])
    for region in op.regions:
        yield from takes(op, region, ())
        yield from returns(op, region, op.form.result_types)
        if first:
            yield from returns(op, region, first.form.operand_types)


@rules.local(CARRIED_MISMATCH, on="stablehlo.while", stepwise=True)
def carried(form: Form) -> Findings:
    return coded(CARRIED_MISMATCH, gives(form, form.operand_types, ", like its initial value"))


@rules.contextual(YIELD_MISMATCH, on="stablehlo.while", stepwise=True)
def loop_regions(op: Op, ctx: Context) -> Findings:
    types = op.form.operand_types
    for region, results in zip(op.regions, [[PREDICATE], types], strict=True):
        yield from takes(op, region, types)
        yield from returns(op, region, results)


@rules.local(STABLEHLO_DIMENSION, on="stablehlo.sort", stepwise=True)
def sort(form: Form) -> Findings:
    yield from has_operands(form)
    rank, dim = len(sizes(operands_of(form)[0])), form.integer("dimension")
    if not -rank <= (-1 if dim is None else dim) < rank:
        yield needs(form, f"a 'dimension' that its inputs have, whose rank is {rank}")._replace(
            span=form.attribute_span("dimension")
        )
    yield from gives(form, form.operand_types, ", like its input")


@rules.contextual(REGION_ARGUMENTS, on="stablehlo.sort", stepwise=True)
def comparator(op: Op, ctx: Context) -> Findings:
    pairs = [scalar_of(type_) for type_ in op.form.operand_types for _ in range(2)]
    yield from check_arguments(op, op.regions[0], pairs)
    yield from returns(op, op.regions[0], [PREDICATE])


@rules.local(STABLEHLO_DIMENSION, on="stablehlo.map", stepwise=True)
def mapped_dimensions(form: Form) -> Findings:
    yield from has_operands(form)
    given, wanted = numbers(form, "dimensions"), range(len(sizes(operands_of(form)[0])))
    if given != tuple(wanted):
        yield given.must(f"be {list(wanted)}, all the dimensions in order")


@rules.contextual(REGION_ARGUMENTS, on="stablehlo.map", stepwise=True)
def mapped_computation(op: Op, ctx: Context) -> Findings:
    yield from takes(op, op.regions[0], [*map(scalar_of, op.form.operand_types)])
    yield from returns(op, op.regions[0], [scalar_of(op.form.result_type)])


@rules.local(TYPE_RELATION, on="stablehlo.optimization_barrier", stepwise=True)
def barrier(form: Form) -> Findings:
    yield from result_count(form, len(form.operands))
    for result, type_ in zip(results_of(form), form.operand_types, strict=True):
        yield from has_type(result, type_)


@rules.local(TYPE_RELATION, on="stablehlo.tuple")
def packed(form: Form) -> Findings:
    return has_type(result_of(form), TupleType(tuple(form.operand_types)))


@rules.local(ATTRIBUTE_CONSTRAINT, on="stablehlo.get_tuple_element", stepwise=True)
def member(form: Form) -> Findings:
    (whole,), index = form.operand_types, form.integer("index") or 0
    assert isinstance(whole, TupleType)
    if index >= len(whole.types):
        members = counted(len(whole.types), "member")
        yield attribute_must(form, "index", f"lie in the tuple, which has {members}")
    yield from gives(form, [whole.types[index]])
