"""Making masks, and applying one to an op."""

from itertools import islice

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.codes.vector import MASK_MISMATCH
from mlir_lsp.dialects.vector.contractions import indexing_maps, loop_sizes
from mlir_lsp.dialects.vector.shapes import operand_name, vector_of, vector_result
from mlir_lsp.dialects.vector.transfers import mask_type, transferred
from mlir_lsp.ir.affine import AffineMap
from mlir_lsp.ir.base import Type, differ
from mlir_lsp.ir.types import I1, with_element
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.text.plurals import counted
from mlir_lsp.verify.flow import certain_entry, lists_differ, spell_types
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import extent

rules = Rules()


@rules.local(MASK_MISMATCH, on="vector.create_mask vector.constant_mask", llvm=EVERY_VERSION)
def mask_bounds(form: Form) -> Findings:
    result, bounds = vector_result(form), form.integers("mask_dim_sizes") or ()
    is_constant = form.name == "vector.constant_mask"
    given, wanted = len(bounds if is_constant else form.operands), max(result.rank, 1)
    span = extent(form.operands, form.attribute_span("mask_dim_sizes"))
    if given != wanted:
        message = f"'{form.name}' needs {counted(wanted, 'bound')} for '{result}', but has {given}"
        yield Finding(span, message)
        return
    for dim, bound in enumerate(bounds if is_constant else ()):
        limit = result.shape[dim] if result.shape else 1
        is_scalable = dim in result.scalable
        if bound not in ((0, limit) if is_scalable else range(limit + 1)):
            allowed = f"0 or {limit}, as it is scalable" if is_scalable else f"from 0 to {limit}"
            message = f"the bound of dimension {dim} of '{result}' must be {allowed}, not {bound}"
            yield Finding(span, message)
            return
    if is_constant and 0 in bounds and any(bounds):
        yield Finding(span, f"one bound of '{form.name}' is 0, so all must be")


def _wanted_mask(form: Form) -> Type | None:
    if form.name in ("vector.reduction", "vector.multi_reduction"):
        return with_element(form.operands[0].type, I1)
    if form.name == "vector.outerproduct":
        return with_element(form.result_type, I1)
    if form.name == "vector.gather":
        return with_element(form.operand(operand_name(form, 2)).type, I1)
    if form.name == "vector.contract" and (maps := indexing_maps(form)):
        return vector_of((size for _, size in sorted(loop_sizes(form, maps).items())), I1)
    permutation = form.attributes.get("permutation_map")
    if form.name.startswith("vector.transfer_") and isinstance(permutation, AffineMap):
        return mask_type(transferred(form), permutation)
    return None


@rules.contextual(MASK_MISMATCH, on="vector.mask")
def masked_op(op: Op, ctx: Context) -> Findings:
    form, region = op.form, op.regions[0]
    block = certain_entry(region)
    if block is None or region.branching:
        return
    ops = list(islice(block.ops(), 3))
    if not all(inner.form.parsed for inner in ops):
        return
    end = ops.pop() if ops and ops[-1].name == "vector.yield" else None
    if form.catalog.version == 19 and not (ops and ops[0].form.has_trait("MaskableOpInterface")):
        return  # It takes a region that starts with no maskable op for an empty one.
    if len(ops) > 1:
        notes = (Note(ops[1].form.name_span, "a second op", ops[1]),)
        yield Finding(form.name_span, "'vector.mask' applies to one op", notes)
        return
    given = end.form.operand_types if end else ops[0].form.result_types if ops else []
    if len(given) != len(form.result_types) or (ops and lists_differ(given, form.result_types)):
        message = (
            f"'vector.mask' must give what its region does, {spell_types(given)}, "
            f"but gives {spell_types(form.result_types)}"
        )
        yield Finding(form.name_span, message)
    elif ops and ops[0].sound and (fault := _misfit(op, ops[0], end)):
        yield Finding(form.name_span, fault, (Note(ops[0].form.name_span, "the op", ops[0]),))


def _misfit(op: Op, inner: Op, end: Op | None) -> str | None:
    form, results = op.form, inner.form.result_types
    if not inner.form.has_trait("MaskableOpInterface"):
        return f"'{inner.name}' cannot be masked"
    # By name, since the ops in the region may not have been bound to their values yet.
    is_strict = form.catalog.version > 20
    if (
        is_strict
        and end
        and [end.names[use.mention] for use in end.form.operands]
        != [
            inner.names[binding.mention]
            for binding in inner.form.bindings
            for _ in range(binding.count)
        ]
    ):
        return f"'vector.mask' must yield the results of '{inner.name}'"
    if len(results) != len(form.result_types):
        return f"'vector.mask' must give the results of '{inner.name}', {spell_types(results)}"
    mask, wanted = form.operands[0].type, _wanted_mask(inner.form)
    if differ(mask, wanted):
        return f"the mask for this '{inner.name}' must be '{wanted}', but is '{mask}'"
    if passthru := form.optional_operand("passthru"):
        if inner.form.dialect == "vector" and inner.name != "vector.transfer_read":
            return f"'{inner.name}' takes no pass-through value"
        if lists_differ([passthru.type], results):
            return f"the pass-through value must be {spell_types(results)}, not '{passthru.type}'"
    return None
