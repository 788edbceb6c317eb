"""Ops that pass data between processes, or to and from the host."""

from collections.abc import Sequence

from mlir_lsp.analysis.declared.op_values import OpValue, operands_of, results_of
from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.codes.constraints import ATTRIBUTE_CONSTRAINT, TYPE_CONSTRAINT, TYPE_RELATION
from mlir_lsp.codes.control_flow import REGION_ARGUMENTS
from mlir_lsp.codes.stablehlo import STABLEHLO_COLLECTIVE, STABLEHLO_DIMENSION, STABLEHLO_SHAPE
from mlir_lsp.dialects.shared.dialect_types import as_kind
from mlir_lsp.dialects.stablehlo.compatibility import (
    gives,
    has_operands,
    is_tensor,
    result_count,
    sizes,
    unverified,
)
from mlir_lsp.dialects.stablehlo.numbers import replaced
from mlir_lsp.dialects.stablehlo.regions import returns
from mlir_lsp.dialects.stablehlo.rules_reductions import check_reducer
from mlir_lsp.ir.attributes import ArrayAttr, IntegerAttr, type_of
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.elements import integers
from mlir_lsp.ir.types import I32, RankedType, Shape, TensorType
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.verify.checks import is_axis_of, same_elements, same_ranks
from mlir_lsp.verify.flow import certain_entry, check_arguments
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import parameter, result_of
from mlir_lsp.verify.wording import attribute_must, coded, must, needs

rules = Rules()


def _ops(names: str) -> list[str]:
    return [f"stablehlo.{name}" for name in names.split()]


_REDUCING = _ops("all_reduce collective_reduce reduce_scatter")
_GROUPED = _REDUCING + _ops("all_gather all_to_all collective_broadcast")
_STARTABLE = _GROUPED + _ops("collective_permute slice dynamic_slice dynamic_update_slice")
_ROOTED = _ops("collective_broadcast collective_reduce")
_NO_PROCESS = -1
_DEVICES, _TO_HOST, _FROM_HOST = 1, 2, 3


def _table_shape(form: Form, name: str) -> Shape | None:
    type_ = type_of(form.attributes.get(name))
    return type_.shape if isinstance(type_, RankedType) else None


def _data(form: Form) -> list[OpValue]:
    """The operands, without the one that says which process is the root."""
    has_root = form.name in _ROOTED and "has_dynamic_root" in form.attributes
    return operands_of(form)[: -1 if has_root else None]


@rules.local(STABLEHLO_COLLECTIVE, on=_GROUPED, stepwise=True)
def replica_groups(form: Form) -> Findings:
    name = "replica_groups"
    shape, listed = _table_shape(form, name), integers(form.attributes[name])
    is_global = "use_global_device_ids" in form.attributes
    channel = form.attributes.get("channel_handle")
    if is_global and form.name in (*_REDUCING, "stablehlo.all_gather"):
        least = int(form.name in _REDUCING)
        if (channel is None or channel.understood) and (parameter(channel, "handle") or 0) < least:
            yield needs(form, "a positive 'channel_handle' beside 'use_global_device_ids'")
        if listed == ():
            yield attribute_must(form, name, "list processes, beside 'use_global_device_ids'")
    if shape is None or listed is None:
        return
    if len(shape) != 2:
        yield attribute_must(form, name, "have rank 2, with one row for each group")
    may_be_ragged = form.name in _ops("all_reduce collective_reduce")
    ids = [each for each in listed if each != _NO_PROCESS or not may_be_ragged]
    if len(set(ids)) < len(ids) or min(ids, default=0) < 0:
        yield attribute_must(form, name, "list no process twice, and no negative one")
    if form.name != "stablehlo.collective_broadcast" and max(ids, default=-1) >= len(ids):
        yield attribute_must(form, name, f"list each of the processes 0 to {len(ids) - 1}")
    count = form.integer("split_count")
    if form.name == "stablehlo.all_to_all" and shape[1] not in (0, count):
        yield attribute_must(form, name, f"have groups of {count}, the 'split_count'")


@rules.local(STABLEHLO_SHAPE, on=_GROUPED, stepwise=True)
def one_result_each(form: Form) -> Findings:
    data, operands = _data(form), operands_of(form)
    if form.name in _ROOTED and not data:
        yield from has_operands(form)
        yield needs(form, "data before the operand that holds the roots")
    if len(data) < len(operands):
        yield from is_tensor(operands[-1], [len(data)], I32, ", with a root for each other operand")
    yield from result_count(form, len(data))
    for operand, result in zip(data, results_of(form), strict=True):
        if form.name not in _REDUCING:
            yield from coded(TYPE_RELATION, same_elements(operand, result))
        yield from _SHAPES.get(form.name, _same_shape)(operand, result)


def _same_shape(operand: OpValue, result: OpValue) -> Findings:
    return is_tensor(result, sizes(operand))


def _scatters_dynamically(form: Form) -> bool:
    """The verifier then says nothing of the result but its rank."""
    if form.name != "stablehlo.reduce_scatter":
        return False
    dim = form.integer("scatter_dimension") or 0
    return any(sizes(value)[dim] is None for value in (*operands_of(form), result_of(form)))


def _whole_and_part(whole: OpValue, part: OpValue, attribute: str) -> Findings:
    """Along one dimension, `whole` is some number of `part`."""
    operand, result = (whole, part) if whole.operand else (part, whole)
    dim = whole.form.integer(attribute) or 0
    yield from coded(STABLEHLO_DIMENSION, is_axis_of(operand, attribute))
    yield from same_ranks(operand, result)
    total, share = sizes(whole)[dim], sizes(part)[dim]
    shape = replaced(sizes(operand), dim, None)
    yield from unverified(is_tensor(result, shape), _scatters_dynamically(whole.form))
    if 0 in (share, sizes(operand)[dim]) and not _scatters_dynamically(whole.form):
        yield must(part if share == 0 else operand, f"not be empty in dimension {dim}")
    if total and share and total % share:
        yield must(whole, f"have a multiple of {share} in dimension {dim}, like {part}")


def _exchanged(operand: OpValue, result: OpValue) -> Findings:
    form, shape = operand.form, list(sizes(operand))
    for name in ("split_dimension", "concat_dimension"):
        yield from coded(STABLEHLO_DIMENSION, is_axis_of(operand, name))
    split, joined, count = (
        form.integer(name) or 0 for name in ("split_dimension", "concat_dimension", "split_count")
    )
    if (size := shape[split]) is not None:
        if size % count:
            yield must(operand, f"have a multiple of 'split_count', {count}, in dimension {split}")
        shape[split] = size // count
    if (size := shape[joined]) is not None:
        shape[joined] = size * count
    yield from is_tensor(result, shape)


_SHAPES = {
    "stablehlo.all_gather": lambda part, whole: _whole_and_part(whole, part, "all_gather_dim"),
    "stablehlo.reduce_scatter": lambda whole, part: _whole_and_part(
        whole, part, "scatter_dimension"
    ),
    "stablehlo.all_to_all": _exchanged,
}


@rules.contextual(REGION_ARGUMENTS, on=_REDUCING, stepwise=True)
def computation(op: Op, ctx: Context) -> Findings:
    for operand, result in zip(_data(op.form), results_of(op.form), strict=True):
        results = [] if _scatters_dynamically(op.form) else [result]
        yield from check_reducer(op, op.regions[0], [operand], (), results)


@rules.local(STABLEHLO_COLLECTIVE, on="stablehlo.collective_permute", stepwise=True)
def source_target_pairs(form: Form) -> Findings:
    name = "source_target_pairs"
    shape, ids = _table_shape(form, name) or (), integers(form.attributes[name]) or ()
    if shape[1:] != (2,):
        yield attribute_must(form, name, "have one row of two numbers for each pair")
    if min(ids, default=0) < 0:
        yield attribute_must(form, name, "list no negative process")
    for role, column in (("source", ids[::2]), ("target", ids[1::2])):
        if len(set(column)) < len(column):
            yield attribute_must(form, name, f"list no {role} twice")


@rules.local(STABLEHLO_COLLECTIVE, on="stablehlo.send stablehlo.recv")
def channel_type(form: Form) -> Findings:
    found = parameter(form.attributes["channel_handle"], "type")
    with_host = _TO_HOST if form.name == "stablehlo.send" else _FROM_HOST
    is_host_transfer = bool(form.integer("is_host_transfer"))
    wanted = with_host if is_host_transfer else _DEVICES
    if found not in (None, wanted):
        reason = f"as 'is_host_transfer' is {str(is_host_transfer).lower()}"
        yield attribute_must(form, "channel_handle", f"have the type {wanted}, {reason}")


@rules.local(TYPE_CONSTRAINT, on="stablehlo.infeed stablehlo.recv", stepwise=True)
def tensors_then_token(form: Form) -> Findings:
    if not form.result_types:
        yield from result_count(form, 1)
    *tensors, token = results_of(form)
    if not as_kind(token.type, "stablehlo.token"):
        yield must(token, "be a token, as it comes last")
    for value in tensors:
        if not isinstance(value.type, TensorType):
            yield must(value, "be a tensor, as only the last result is a token")
    layout = form.attributes.get("layout") if form.name == "stablehlo.infeed" else None
    if isinstance(layout, ArrayAttr) and layout.understood and not _lists(layout, len(tensors)):
        wanted = "hold a list of integers for each tensor"
        yield attribute_must(form, "layout", wanted)._replace(code=ATTRIBUTE_CONSTRAINT)


def _lists(layout: ArrayAttr, count: int) -> bool:
    return len(layout.items) == count and all(
        isinstance(row, ArrayAttr) and all(isinstance(n, IntegerAttr) for n in row.items)
        for row in layout.items
    )


def _awaited(value: OpValue) -> Sequence[Type] | None:
    types: Sequence[Type] | None = parameter(value.type, "types")
    return types


@rules.contextual(REGION_ARGUMENTS, on="stablehlo.async_start", stepwise=True)
def async_start(op: Op, ctx: Context) -> Findings:
    (body,) = op.regions
    yield from check_arguments(op, body, op.form.operand_types)
    if (awaited := _awaited(result_of(op.form))) is not None:
        yield from returns(op, body, awaited)
    if (block := certain_entry(body)) and (last := block.terminator):
        held = [each for each in block.ops() if each is not last]
        if len(held) != 1 or (held[0].form.definition and held[0].name not in _STARTABLE):
            wanted = "a region that holds one collective or slice, and returns"
            yield needs(op.form, wanted)._replace(code=STABLEHLO_COLLECTIVE)


@rules.local(TYPE_RELATION, on="stablehlo.async_done", stepwise=True)
def async_done(form: Form) -> Findings:
    if (awaited := _awaited(*operands_of(form))) is not None:
        yield from gives(form, awaited, ", as its future says")
