"""Loads, stores and positions of vectors that certainly lie out of bounds."""

import re

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.analysis.ranges.hooks import mixed
from mlir_lsp.analysis.ranges.model import Bounds
from mlir_lsp.analysis.ranges.solver import Solver
from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.codes.undefined_behaviour import SUBSCRIPT_OUT_OF_BOUNDS, UNTRUE_IN_BOUNDS
from mlir_lsp.dialects.shared import bounds, buffers
from mlir_lsp.dialects.shared.buffers import mark
from mlir_lsp.dialects.vector.transfers import base_of, default_map, transferred
from mlir_lsp.ir.affine import AffineMap, Dim
from mlir_lsp.ir.attributes import TRUE, ArrayAttr
from mlir_lsp.ir.types import RankedType, VectorType
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form, Operand
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.syntax.tree.remedies import Replace
from mlir_lsp.verify.rules import Findings, Rules

rules = Rules()

_PLAIN = "vector.load vector.store"
_TRANSFERS = "vector.transfer_read vector.transfer_write"
_POISON_INDEX = -1

mark(rules, buffers.VIEW, "vector.type_cast")
mark(rules, buffers.TOUCHES, f"{_PLAIN} {_TRANSFERS}")
rules.refuses_attributes("vector.outerproduct")


def _is_masked(op: Op) -> bool:
    """An edit of the name of the op around it has it checked again, so that needs no watch."""
    return bool(op.form.group("mask")) or (
        op.parent is not None and op.parent.name == "vector.mask"
    )


@rules.contextual(SUBSCRIPT_OUT_OF_BOUNDS, on=_PLAIN, llvm=EVERY_VERSION)
def plain_access(op: Op, ctx: Context) -> list[Finding]:
    form = op.form
    vector = form.result_type if form.result_types else form.operands[0].type
    if _is_masked(op) or not isinstance(vector, VectorType):
        return []
    base = form.operand("base")
    lengths = bounds.vector_lengths(base, vector.shape)
    return bounds.check_subscripts(op, ctx, base, form.group("indices"), lengths)


@rules.contextual(SUBSCRIPT_OUT_OF_BOUNDS, on=_TRANSFERS, stepwise=True, llvm=EVERY_VERSION)
def transfer(op: Op, ctx: Context) -> Findings:
    """Only along the vector's own dimensions does a transfer pad, or leave out, what is outside."""
    form = op.form
    base, vector = base_of(form), transferred(form)
    if _is_masked(op) or not isinstance(base.type, RankedType):
        return
    map_ = form.attributes.get("permutation_map") or default_map(base.type, vector)
    if not isinstance(map_, AffineMap):
        return
    along = {each.position: n for n, each in enumerate(map_.results) if isinstance(each, Dim)}
    promises = form.attributes.get("in_bounds")
    promised = promises.items if isinstance(promises, ArrayAttr) else ()
    for dimension, use in enumerate(form.group("indices")[: base.type.rank]):
        axis = along.get(dimension)
        if axis is None:
            yield from bounds.check_subscript(op, ctx, base, dimension, use)
        elif axis < min(len(promised), vector.rank) and promised[axis] is TRUE:
            reach = bounds.from_subscript(op, dimension, use, vector.shape[axis])
            reach = reach._replace(fault="is not 'in_bounds', as it promises")
            for found in bounds.check_reach(op, ctx, base, reach):
                yield found._replace(code=UNTRUE_IN_BOUNDS, remedy=_withdrawal(form, axis))


def _withdrawal(form: Form, axis: int) -> Replace | None:
    words = list(re.compile("true|false").finditer(form.text, *form.attribute_span("in_bounds")))
    if axis >= len(words) or words[axis][0] != "true":
        return None
    return Replace(words[axis].span(), "false", "Set 'in_bounds' to false there")


@rules.contextual(
    SUBSCRIPT_OUT_OF_BOUNDS,
    on="vector.extract vector.insert",
    when=lambda form: form.group("dynamic_position"),
    stepwise=True,
    llvm=EVERY_VERSION,
)
def position(op: Op, ctx: Context) -> Findings:
    form = op.form
    base = form.optional_operand("dest") or form.operands[0]
    for dimension, entry in enumerate(mixed(form, "static_position", "dynamic_position")):
        if isinstance(entry, Operand):
            found = bounds.check_reach(op, ctx, base, _position(op, dimension, entry))
            # The result is only poison, which a select may well leave unused.
            users = [user for value in op.results if found for user in ctx.users(value)]
            if not any(user.name.endswith(".select") for user in users):
                yield from found


def _position(op: Op, dimension: int, use: Operand) -> bounds.Reach:
    def ends(view: Solver) -> list[Bounds]:
        found = view.operand(op, use)
        return [] if found.only == _POISON_INDEX else [found.signed]

    return bounds.Reach(dimension, ends, [use], use.span)
