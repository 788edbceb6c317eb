"""Ops that work across the invocations of a group."""

from collections.abc import Iterator

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.codes.spirv import SPIRV_GROUP
from mlir_lsp.dialects.spirv import types
from mlir_lsp.dialects.spirv.names import ops
from mlir_lsp.ir.attributes import DialectAttr
from mlir_lsp.ir.types import IntegerType
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.verify.rules import Rules
from mlir_lsp.verify.values import is_computed, value_of
from mlir_lsp.verify.wording import must

rules = Rules()


def _non_uniform(names: str) -> list[str]:
    return [f"spirv.GroupNonUniform{name}" for name in names.split()]


_REDUCTIONS = _non_uniform(
    "BitwiseAnd BitwiseOr BitwiseXor FAdd FMax FMin FMul IAdd IMul LogicalAnd LogicalOr"
    " LogicalXor SMax SMin UMax UMin"
)
_SHUFFLES = _non_uniform("Shuffle ShuffleDown ShuffleUp ShuffleXor")
_SCOPED = [
    *_REDUCTIONS,
    *_SHUFFLES,
    *_non_uniform("Ballot BallotFindLSB BallotFindMSB Broadcast Elect RotateKHR"),
    *ops("GroupBroadcast GroupFAdd GroupFMax GroupFMin GroupIAdd GroupSMax GroupSMin GroupUMax"),
    *ops("GroupUMin KHR.GroupFMul KHR.GroupIMul"),
]


@rules.local(SPIRV_GROUP, on=_SCOPED)
def execution_scope(form: Form) -> Iterator[Finding]:
    scope = form.keyword("execution_scope")
    if scope not in (None, "Workgroup", "Subgroup"):
        message = f"the scope of '{form.name}' must be 'Workgroup' or 'Subgroup', but is '{scope}'"
        yield Finding(form.attribute_span("execution_scope"), message)


@rules.local(SPIRV_GROUP, on="spirv.GroupBroadcast")
def local_id(form: Form) -> Iterator[Finding]:
    if types.lanes(form.operands[1].type) > 3:
        yield must(
            value_of(form, form.operands[1], "local id"), "be a scalar or a vector of 2 or 3"
        )


@rules.local(SPIRV_GROUP, on=_SHUFFLES)
def shuffle_id(form: Form) -> Iterator[Finding]:
    lane = form.operands[1]
    if isinstance(lane.type, IntegerType) and lane.type.sign == "s":
        yield must(value_of(form, lane, "second operand"), "be signless or unsigned")


@rules.local(SPIRV_GROUP, on=_REDUCTIONS)
def clustered_reduction(form: Form) -> Iterator[Finding]:
    if form.keyword("group_operation") == "ClusteredReduce" and not form.group("cluster_size"):
        message = f"a 'ClusteredReduce' of '{form.name}' needs a 'cluster_size(...)'"
        yield Finding(form.attribute_span("group_operation"), message)


@rules.contextual(
    SPIRV_GROUP,
    on=_REDUCTIONS + _non_uniform("RotateKHR"),
    when=lambda form: form.group("cluster_size"),
)
def cluster_size(op: Op, ctx: Context) -> Iterator[Finding]:
    operand = op.form.operand("cluster_size")
    if is_computed(ctx, operand, "spirv.Constant"):
        yield Finding(operand.span, f"the cluster size of '{op.name}' must be a 'spirv.Constant'")
    elif (size := ctx.constant_integer(operand)) is not None and (
        size & 0xFFFFFFFF
    ).bit_count() != 1:
        message = f"the cluster size of '{op.name}' must be a power of two, but is {size}"
        yield Finding(operand.span, message)


@rules.contextual(SPIRV_GROUP, on=_non_uniform("Broadcast"))
def broadcast_id(op: Op, ctx: Context) -> Iterator[Finding]:
    def is_module(outer: Op) -> bool:
        return outer.name == "spirv.module"

    operand = op.form.operands[1]
    if not is_computed(ctx, operand, "spirv.Constant", "spirv.mlir.referenceof"):
        return
    # Only a target environment at or around a 'spirv.module' lifts the default version of 1.0.
    if module := ctx.nearest(op, is_module):
        holder = module if _has_target(module) else ctx.nearest(module, _has_target)
        if holder:
            target = holder.form.attributes["spirv.target_env"]
            triple = target.get("triple") if isinstance(target, DialectAttr) else None
            if not isinstance(triple, DialectAttr) or triple.get("version") >= "v1.5":
                return
        elif not ctx.is_outside(module, _has_target):
            return
    elif not ctx.is_outside(op, is_module):
        return
    yield Finding(operand.span, f"before SPIR-V 1.5, the id of '{op.name}' must be a constant")


def _has_target(op: Op) -> bool:
    return "spirv.target_env" in op.form.attributes
