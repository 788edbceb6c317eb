"""The transforms that call on passes, conversions and IRDL, and what generic form leaves out."""

from collections.abc import Iterator

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.catalog.versions import since
from mlir_lsp.codes.blocks import MISSING_TERMINATOR
from mlir_lsp.codes.transform import TRANSFORM_OPTIONS, TRANSFORM_SEQUENCE
from mlir_lsp.ir.attributes import (
    ArrayAttr,
    DictionaryAttr,
)
from mlir_lsp.ir.base import Attribute
from mlir_lsp.syntax.tree.form import Form, Reading
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import (
    parameter,
)
from mlir_lsp.verify.wording import attribute_must, needs

rules = Rules()

_NOT_CONVERTIBLE = ("affine", "builtin", "linalg", "scf", "tensor", "tosa", "transform")


@rules.local(TRANSFORM_OPTIONS, on="transform.apply_conversion_patterns.dialect_to_llvm")
def converted_dialect(form: Form) -> Findings:
    if form.string("dialect_name") in ("", *_NOT_CONVERTIBLE):
        yield attribute_must(form, "dialect_name", "name a dialect that converts straight to LLVM")


def _indices(option: Attribute) -> Iterator[int | None]:
    if isinstance(option, ArrayAttr):
        for item in option.items:
            yield from _indices(item)
    elif getattr(option, "name", "") == "transform.param_operand":
        yield parameter(option, "index")


@rules.local(TRANSFORM_OPTIONS, on="transform.apply_registered_pass", llvm=since(21))
def option_operands(form: Form) -> Findings:
    options, count = form.attributes.get("options"), len(form.group("dynamic_options"))
    entries = options.entries if isinstance(options, DictionaryAttr) else ()
    used = [index for _, option in entries for index in _indices(option)]
    if len(used) != count or (None not in used and set(used) != set(range(count))):
        yield needs(form, "one '#transform.param_operand' in its options for each parameter")


@rules.contextual(TRANSFORM_SEQUENCE, on="transform.irdl.collect_matching", stepwise=True)
def matched_definition(op: Op, ctx: Context) -> Findings:
    inside = [each for each in ctx.walk(op.regions[0]) if each.form.is_op]
    if not op.regions[0].closed or not all(each.form.parsed for each in inside):
        return
    top = [each.name for each in inside if each.parent is op]
    below = [each.name for each in inside if each.parent and each.parent.parent is op]
    if top != ["irdl.dialect"] or below != ["irdl.operation"]:
        yield needs(op.form, "a body of one 'irdl.dialect' that defines one operation alone")


rules.partial("transform.apply_conversion_patterns.dialect_to_llvm", "which dialects the tool has")


@rules.local(TRANSFORM_OPTIONS, on="transform.structured.pack_greedily")
def packed_sizes(form: Form) -> Findings:
    """Their defaults are empty, which their own constraints refuse."""
    names = ("static_matmul_packed_sizes", "matmul_inner_dims_order")
    if missing := [name for name in names if name not in form.attributes]:
        yield needs(form, f"three entries in '{missing[0]}'")


@rules.contextual(MISSING_TERMINATOR, on="transform.named_sequence")
def ends_with_yield(op: Op, ctx: Context) -> Findings:
    """Elsewhere, an unknown op may end a block."""
    region = op.regions[0]
    last = region.last if region.closed and not region.shape.implicit_terminator else None
    if last and last.form.reading is Reading.GENERIC and last.form.definition is None:
        yield needs(op.form, f"'transform.yield' at its end, not '{last.name}'")


rules.needless("transform.structured.pad_tiling_interface")
