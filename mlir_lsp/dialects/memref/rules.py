"""Allocating and accessing memrefs."""

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.codes.blocks import WRONG_PARENT
from mlir_lsp.codes.constraints import (
    ATTRIBUTE_CONSTRAINT,
    TYPE_CONSTRAINT,
    TYPE_RELATION,
    WRONG_COUNT,
)
from mlir_lsp.codes.control_flow import YIELD_MISMATCH
from mlir_lsp.codes.shaped_types import (
    DYNAMIC_SIZE_COUNT,
    INDEX_COUNT,
    LAYOUT_MISMATCH,
    VIEW_MISMATCH,
)
from mlir_lsp.dialects.shared.strides import check_identity_layouts
from mlir_lsp.ir.affine import AffineMap
from mlir_lsp.ir.attributes import StridedLayoutAttr
from mlir_lsp.ir.types import INDEX, MemRefType, OpaqueType
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.text.plurals import counted
from mlir_lsp.verify.checks import same_elements
from mlir_lsp.verify.flow import check_implied_yield, check_yield, lists_differ, spell_types
from mlir_lsp.verify.indexing import check_dynamic_sizes, check_index_count
from mlir_lsp.verify.memory_spaces import may_hide_layout, same_spaces
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import extent, result_of, value_of

rules = Rules()


@rules.local(DYNAMIC_SIZE_COUNT, on="memref.alloc memref.alloca")
def dynamic_sizes(form: Form) -> Findings:
    return check_dynamic_sizes(form, "dynamicSizes")


@rules.local(LAYOUT_MISMATCH, on="memref.alloc memref.alloca")
def layout_symbols(form: Form) -> Findings:
    result, given = form.result_type, form.group("symbolOperands")
    layout = getattr(result, "layout", None)
    if isinstance(layout, StridedLayoutAttr):
        wanted = (layout.offset, *layout.strides).count(None)
    elif isinstance(layout, AffineMap):
        wanted = 0 if layout.is_identity else layout.symbols
    elif layout is None and not may_hide_layout(result):
        wanted = 0
    else:
        return
    if len(given) != wanted:
        message = (
            f"'{form.name}' needs {counted(wanted, 'value')} in square brackets, one for each "
            f"symbol or '?' in the layout of '{result}', but has {len(given)}"
        )
        yield Finding(extent(given, form.result_span()), message)


@rules.contextual(WRONG_PARENT, on="memref.alloca")
def allocation_scope(op: Op, ctx: Context) -> Findings:
    if ctx.is_outside(op, lambda outer: outer.form.has_trait("AutomaticAllocationScope")):
        message = "'memref.alloca' must stand in an op that frees it, such as a function"
        yield Finding(op.form.name_span, message)


rules.local(LAYOUT_MISMATCH, on="memref.realloc")(check_identity_layouts)


@rules.local(VIEW_MISMATCH, on="memref.realloc")
def reallocated_type(form: Form) -> Findings:
    yield from same_spaces(value_of(form, form.operands[0]), result_of(form))
    yield from same_elements(value_of(form, form.operands[0]), result_of(form))


@rules.local(DYNAMIC_SIZE_COUNT, on="memref.realloc")
def reallocated_size(form: Form) -> Findings:
    return check_dynamic_sizes(form, "dynamicResultSize")


@rules.local(INDEX_COUNT, on="memref.load memref.store memref.prefetch memref.atomic_rmw")
def indices(form: Form) -> Findings:
    return check_index_count(form, "memref")


@rules.local(INDEX_COUNT, on="memref.dma_wait")
def tag_indices(form: Form) -> Findings:
    return check_index_count(form, "tagMemRef", "tagIndices")


@rules.local(INDEX_COUNT, on="memref.dma_start")
def dma_operands(form: Form) -> Findings:
    """Each memref is followed by its indices, and then by what the op needs at that place."""
    operands, at = form.operands, 0
    if any(isinstance(use.type, OpaqueType) for use in operands):
        return
    for role, extras in (("source", (0,)), ("destination", (1,)), ("tag", (0, 2))):
        if at == len(operands) or not isinstance(type_ := operands[at].type, MemRefType):
            span = operands[at].span if at < len(operands) else form.name_span
            found = f"found '{operands[at].type}'" if at < len(operands) else "but it is missing"
            message = f"'{form.name}' needs a ranked memref as its {role}, {found}"
            yield Finding(span, message, code=TYPE_CONSTRAINT)
            return
        start, at = at, at + 1
        while at < len(operands) and operands[at].type is INDEX:
            at += 1
        stray = role == "tag" and at < len(operands)
        if at - start - 1 - type_.rank not in extras or stray:
            message = f"the {role} of '{form.name}' needs one index for each dimension of '{type_}'"
            yield Finding(extent(operands[start:at], form.name_span), message)
            return


@rules.local(ATTRIBUTE_CONSTRAINT, on="memref.assume_alignment")
def alignment(form: Form) -> Findings:
    value = form.integer("alignment")
    if value is not None and value.bit_count() != 1:
        message = f"the alignment of '{form.name}' must be a power of 2, but is {value}"
        yield Finding(form.attribute_span("alignment"), message)


@rules.local(TYPE_RELATION, on="memref.distinct_objects")
def distinct_objects(form: Form) -> Findings:
    if not form.operands:
        yield Finding(form.name_span, f"'{form.name}' needs at least one memref", code=WRONG_COUNT)
    elif lists_differ(form.operand_types, form.result_types):
        message = (
            f"'{form.name}' must give the types of its operands, "
            f"{spell_types(form.operand_types)}, but gives {spell_types(form.result_types)}"
        )
        yield Finding(form.result_span(), message)


@rules.contextual(YIELD_MISMATCH, on="memref.alloca_scope.return memref.atomic_yield")
def yielded_values(op: Op, ctx: Context) -> Findings:
    parent = ctx.parent(op)
    if parent and op.form.definition and parent.name in op.form.definition.parents:
        yield from check_yield(op, parent)


@rules.contextual(YIELD_MISMATCH, on="memref.alloca_scope", when=lambda form: form.result_types)
def implied_yield(op: Op, ctx: Context) -> Findings:
    return check_implied_yield(op, op.regions[0], op.form.result_types)
