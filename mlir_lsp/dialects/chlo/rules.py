"""Implicit broadcasting, and the few CHLO ops that do not work element by element."""

from mlir_lsp.analysis.declared.op_values import OpValue, operands_of, results_of
from mlir_lsp.analysis.declared.traits import broadcast
from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.codes.constraints import INVALID_CONSTANT, TYPE_RELATION
from mlir_lsp.codes.control_flow import YIELD_MISMATCH
from mlir_lsp.codes.stablehlo import STABLEHLO_DIMENSION, STABLEHLO_SHAPE
from mlir_lsp.dialects.stablehlo import rules_types
from mlir_lsp.dialects.stablehlo.compatibility import (
    bounds_of,
    compatible_elements,
    is_like,
    is_tensor,
    sizes,
    unverified,
)
from mlir_lsp.dialects.stablehlo.numbers import fields, numbers, without
from mlir_lsp.dialects.stablehlo.regions import returns, takes
from mlir_lsp.dialects.stablehlo.rules_products import Contraction
from mlir_lsp.ir.attributes import type_of
from mlir_lsp.ir.base import Type, differ
from mlir_lsp.ir.types import I32, ComplexType, RankedTensorType, element_of, with_element
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.verify.checks import (
    has_shape,
    has_size,
    is_axis_of,
    same_sizes,
)
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import group, named, result_of
from mlir_lsp.verify.wording import attribute_must, coded, mismatch, must

rules = Rules()
rules.include(rules_types.rules)


def _is_ranked(form: Form) -> bool:
    types = (*form.operand_types, *form.result_types)
    return all(isinstance(type_, RankedTensorType) for type_ in types)


@rules.local(STABLEHLO_SHAPE, on="Broadcasts", when=_is_ranked, stepwise=True)
def broadcasts(form: Form) -> Findings:
    """As in NumPy, unless `broadcast_dimensions` places the operand of lower rank."""
    operands = sorted(operands_of(form), key=lambda value: len(sizes(value)))
    shape, *others = map(sizes, operands)
    if "broadcast_dimensions" in form.attributes:
        places, rank = numbers(form, "broadcast_dimensions"), len(others[-1])
        if not places and len(shape) == rank:
            return
        yield from unverified(places.one_for_each_dimension(operands[0]))
        yield from unverified(places.are_axes_of(operands[-1]))
        shape = tuple(dict(zip(places, shape, strict=True)).get(dim, 1) for dim in range(rank))
    for value, own in zip(operands[1:], others, strict=True):
        merged = broadcast(shape, own)
        if merged is None:
            yield from unverified([mismatch("shapes that broadcast", operands[0], value)])
            return
        shape = merged
    result = is_tensor(result_of(form), shape, why=", which its operands broadcast to")
    yield from unverified(result, any(bounds_of(value.type) for value in operands))


@rules.local(TYPE_RELATION, on="Broadcasts", stepwise=True)
def broadcast_elements(form: Form) -> Findings:
    *_, left, right = operands_of(form)
    yield from compatible_elements(left, right)
    if form.name != "chlo.broadcast_compare":
        element = element_of(left.type)
        element = ComplexType(element) if form.name == "chlo.broadcast_complex" else element
        result = is_like(result_of(form), with_element(form.result_type, element))
        yield from unverified(result, form.name == "chlo.broadcast_select")


@rules.local(INVALID_CONSTANT, on="chlo.constant")
def literal(form: Form) -> Findings:
    return is_like(result_of(form), type_of(form.attributes["value"]) or form.result_type)


@rules.local(INVALID_CONSTANT, on="chlo.constant_like")
def constant_like(form: Form) -> Findings:
    element = element_of(form.result_type)
    if differ(type_of(form.attributes["value"]), element):
        yield attribute_must(form, "value", f"have the type '{element}'")


@rules.local(STABLEHLO_SHAPE, on="chlo.top_k", when=_is_ranked, stepwise=True)
def top_k(form: Form) -> Findings:
    operand, values, indices = named(form, "operand values indices")
    count, shape = form.integer("k") or 0, sizes(operand)
    if not shape or (shape[-1] is not None and shape[-1] < count):
        yield must(operand, f"have a last dimension of {count} or more")
    yield from is_tensor(values, [*shape[:-1], count], operand.type)
    yield from is_tensor(indices, [*shape[:-1], count], I32)


@rules.local(STABLEHLO_SHAPE, on="chlo.ragged_dot", when=_is_ranked, stepwise=True)
def ragged_dot(form: Form) -> Findings:
    name = "ragged_dot_dimension_numbers"
    dot, (counts,) = Contraction(form, name), named(form, "group_sizes")
    ragged, groups = fields(form, name, "lhs_ragged_dimensions", "rhs_group_dimensions")
    yield from dot.check()
    yield from ragged.has_length(1, "the dimension that is cut into groups")
    yield from ragged.are_axes_of(dot.lhs)
    yield from groups.are_axes_of(dot.rhs)
    yield from groups.are_distinct(*dot.right)
    batch, contracted = dot.left
    is_free = ragged[0] not in batch + contracted
    kind = "neither a batch nor" if is_free else "a batch or"
    yield from groups.has_length(is_free, f"as the ragged one is {kind} a contracting dimension")
    if not sizes(counts):
        yield must(counts, "have a last dimension, which counts the groups")
    if len(sizes(counts)) > 1:
        # The groups differ for each index of the batch, and of its like, that precede the cut.
        free = [dim for dim in range(ragged[0] + 1) if dim not in batch + contracted]
        order = [*batch, *(free if is_free else contracted)]
        outer = [sizes(dot.lhs)[dim] for dim in order[: order.index(ragged[0])]]
        yield from has_shape(counts, [*outer, None], "or rank 1")
    if is_free:
        yield from same_sizes((counts, len(sizes(counts)) - 1), (dot.rhs, groups[0]))
    leading = sizes(counts)[-1:] if ragged[0] in contracted else ()
    yield from is_tensor(result_of(form), [*leading, *dot.shape(groups)])


@rules.contextual(YIELD_MISMATCH, on="chlo.scan", when=_is_ranked, stepwise=True)
def scan(op: Op, ctx: Context) -> Findings:
    form, (body,) = op.form, op.regions
    dim, inputs, outputs = (
        form.integer("dimension") or 0,
        group(form, "inputs"),
        group(form, "outputs"),
    )
    for value in inputs + outputs:
        yield from coded(STABLEHLO_DIMENSION, is_axis_of(value, "dimension"))
        length = form.integer("scan_dim_size")
        yield from coded(STABLEHLO_SHAPE, has_size(value, dim, length, "as 'scan_dim_size' says"))
    yield from coded(STABLEHLO_SHAPE, same_sizes(*((value, dim) for value in inputs)))

    def step(value: OpValue) -> Type:
        """One slice of what is scanned or stacked; the whole of what is carried."""
        if value.group not in ("inputs", "outputs"):
            return value.type
        return RankedTensorType(tuple(without(sizes(value), [dim])), element_of(value.type))

    yield from takes(op, body, [*map(step, operands_of(form))])
    yield from unverified(same_sizes(*((value, dim) for value in inputs + outputs)))
    yield from unverified(returns(op, body, [*map(step, results_of(form))]))
