"""Variables, loads, stores, access chains and atomics."""

from collections.abc import Iterator

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.codes.spirv import SPIRV_MEMORY_ACCESS, SPIRV_POINTER, SPIRV_VARIABLE
from mlir_lsp.dialects.shared.dialect_types import BadIndex, as_kind
from mlir_lsp.dialects.spirv import types
from mlir_lsp.dialects.spirv.composites import member
from mlir_lsp.dialects.spirv.names import ops
from mlir_lsp.ir.base import differ
from mlir_lsp.ir.types import FloatType, IntegerType, OpaqueType, VectorType
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.verify.checks import has_type
from mlir_lsp.verify.rules import Rules
from mlir_lsp.verify.values import is_computed, result_of, value_of
from mlir_lsp.verify.wording import must

rules = Rules()

_ATOMICS = ops(
    "AtomicAnd AtomicIAdd AtomicIDecrement AtomicIIncrement AtomicISub AtomicOr AtomicSMax"
    " AtomicSMin AtomicUMax AtomicUMin AtomicXor EXT.AtomicFAdd"
)
_COOPERATIVE = ops("KHR.CooperativeMatrixLoad KHR.CooperativeMatrixStore")
_ORDERINGS = frozenset(["Acquire", "Release", "AcquireRelease", "SequentiallyConsistent"])
_INITIALIZERS = ops("Constant mlir.referenceof mlir.addressof")


@rules.local(SPIRV_POINTER, on=ops("Load Store"))
def accessed_value(form: Form) -> Iterator[Finding]:
    pointee = types.pointee_of(form.operands[0].type)
    if form.result_types:
        return has_type(result_of(form), pointee)
    return has_type(value_of(form, form.operands[1], "stored value"), pointee)


@rules.local(SPIRV_POINTER, on=ops("INTEL.SubgroupBlockRead INTEL.SubgroupBlockWrite"))
def block_access(form: Form) -> Iterator[Finding]:
    pointer, value = form.operands[0], [*form.operand_types, *form.result_types][1]
    wanted = value.element if isinstance(value, VectorType) else value
    if differ(types.pointee_of(pointer.type), wanted):
        yield must(value_of(form, pointer, "pointer"), f"be one to '{wanted}'")


@rules.local(SPIRV_POINTER, on="spirv.CopyMemory")
def copy(form: Form) -> Iterator[Finding]:
    target, source = form.operands
    if differ(wanted := types.pointee_of(target.type), types.pointee_of(source.type)):
        yield must(value_of(form, source, "source"), f"be a pointer to '{wanted}', like the target")


@rules.local(SPIRV_POINTER, on=_ATOMICS)
def atomic_pointee(form: Form) -> Iterator[Finding]:
    pointer, is_float = form.operands[0], form.name == "spirv.EXT.AtomicFAdd"
    kind = FloatType if is_float else IntegerType
    if not isinstance(types.pointee_of(pointer.type), kind | OpaqueType | None):
        yield must(
            value_of(form, pointer, "pointer"),
            f"be one to {'a float' if is_float else 'an integer'}",
        )


@rules.local(SPIRV_POINTER, on=_COOPERATIVE)
def cooperative_pointee(form: Form) -> Iterator[Finding]:
    pointer = form.operands[0]
    pointee = types.pointee_of(pointer.type)
    if (
        pointee
        and not isinstance(pointee, VectorType | OpaqueType)
        and not types.is_scalar(pointee)
    ):
        yield must(value_of(form, pointer, "pointer"), "be one to a scalar or a vector")


@rules.contextual(SPIRV_POINTER, on=ops("AccessChain PtrAccessChain InBoundsPtrAccessChain"))
def access_chain(op: Op, ctx: Context) -> Iterator[Finding]:
    form = op.form
    base = as_kind(form.operands[0].type, types.POINTER)
    if base is None:
        return
    reached = base.get("pointee")
    for index in form.group("indices"):
        position = None
        try:
            if as_kind(reached, types.STRUCT):
                if is_computed(ctx, index, "spirv.Constant"):
                    raise BadIndex(f"an index into '{reached}' must be a 'spirv.Constant'")
                if (position := ctx.constant_integer(index)) is None:
                    return
            reached = member(reached, position)
        except BadIndex as fault:
            yield Finding(index.span, f"in '{form.name}', {fault}")
            return
    if not isinstance(reached, OpaqueType):
        yield from has_type(result_of(form), types.pointer_to(reached, base.get("storage_class")))


def _alignment(form: Form, access: str, alignment: str) -> Iterator[Finding]:
    flags = form.keywords(access)
    if flags is None:
        return
    if "Aligned" in flags and alignment not in form.attributes:
        message = f"an 'Aligned' access of '{form.name}' needs an alignment"
        yield Finding(form.attribute_span(access), message)
    elif "Aligned" not in flags and alignment in form.attributes:
        message = f"'{form.name}' takes an alignment only for an 'Aligned' access"
        yield Finding(form.attribute_span(alignment), message)


@rules.local(SPIRV_MEMORY_ACCESS, on=ops("Load Store CopyMemory"))
def memory_access(form: Form) -> Iterator[Finding]:
    yield from _alignment(form, "memory_access", "alignment")
    if form.name == "spirv.CopyMemory":
        yield from _alignment(form, "source_memory_access", "source_alignment")


@rules.local(SPIRV_MEMORY_ACCESS, on=_COOPERATIVE)
def cooperative_access(form: Form) -> Iterator[Finding]:
    banned = "MakePointerAvailable" if form.result_types else "MakePointerVisible"
    if banned in (form.keywords("memory_operand") or ()):
        yield Finding(form.attribute_span("memory_operand"), f"'{form.name}' cannot be '{banned}'")
    elif "memory_operand" in form.attributes:
        yield from _alignment(form, "memory_operand", "alignment")


@rules.local(SPIRV_MEMORY_ACCESS, on=_ATOMICS + ops("ControlBarrier MemoryBarrier"))
def one_ordering(form: Form) -> Iterator[Finding]:
    name = "semantics" if "semantics" in form.attributes else "memory_semantics"
    orderings = sorted(_ORDERINGS.intersection(form.keywords(name) or ()))
    if len(orderings) > 1:
        message = f"'{form.name}' has one ordering at most, but has {' and '.join(orderings)}"
        yield Finding(form.attribute_span(name), message)


@rules.local(SPIRV_VARIABLE, on="spirv.Variable")
def local_variable(form: Form) -> Iterator[Finding]:
    if types.storage_of(form.result_type) not in (None, "Function"):
        yield must(result_of(form), "be in the storage class 'Function'")
    elif (storage := form.keyword("storage_class")) not in (None, "Function"):
        message = f"the storage class of '{form.name}' must be 'Function', but is '{storage}'"
        yield Finding(form.attribute_span("storage_class"), message)
    elif found := [n for n in ("descriptor_set", "binding", "built_in") if n in form.attributes]:
        message = f"only a 'spirv.GlobalVariable' can have a '{found[0]}'"
        yield Finding(form.attribute_span(found[0]), message)


@rules.contextual(SPIRV_VARIABLE, on="spirv.Variable", when=lambda form: form.operands)
def local_initializer(op: Op, ctx: Context) -> Iterator[Finding]:
    if is_computed(ctx, op.form.operands[0], *_INITIALIZERS):
        message = f"'{op.name}' must be initialized by a constant or a global variable's address"
        yield Finding(op.form.operands[0].span, message)


rules.partial("spirv.Variable", "the aliasing decoration of a pointer to a physical buffer")
