"""Casts that keep a memref's elements where they are."""

from mlir_lsp.codes.constraints import CAST_INCOMPATIBLE
from mlir_lsp.dialects.shared.casts import incompatible
from mlir_lsp.dialects.shared.strides import conflict, is_never_strided, strides_of
from mlir_lsp.ir.base import differ
from mlir_lsp.ir.types import MemRefType, UnrankedMemRefType, element_of
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.checks import ranked_shapes_conflict
from mlir_lsp.verify.memory_spaces import attributes_differ, may_hide_layout, spaces_differ
from mlir_lsp.verify.rules import Findings, Rules

rules = Rules()


@rules.local(CAST_INCOMPATIBLE, on="memref.cast")
def cast(form: Form) -> Findings:
    source, target = form.operands[0].type, form.result_type
    if differ(element_of(source), element_of(target)):
        yield incompatible(form, "cannot change the element type")
    elif spaces_differ(source, target):
        yield incompatible(
            form, "cannot change the memory space, as 'memref.memory_space_cast' can"
        )
    elif ranked_shapes_conflict(source, target):
        yield incompatible(form, "cannot change the rank or a static size")
    elif isinstance(source, UnrankedMemRefType) and isinstance(target, UnrankedMemRefType):
        yield incompatible(form, "needs a ranked memref on one side")
    elif (
        isinstance(source, MemRefType)
        and isinstance(target, MemRefType)
        and (reason := _layout_change(source, target))
    ):
        yield incompatible(form, reason)


def _layout_change(source: MemRefType, target: MemRefType) -> str | None:
    if not attributes_differ(source.layout, target.layout):
        return None
    if is_never_strided(source) or is_never_strided(target):
        return "can change only a strided layout"
    old, new = strides_of(source, [target]), strides_of(target, [source])
    if old is None or new is None:
        return None
    if conflict(old.offset, new.offset):
        return f"cannot change the offset from {old.offset} to {new.offset}"
    for dim, (before, after) in enumerate(zip(old.strides, new.strides, strict=True)):
        if conflict(before, after):
            return f"cannot change the stride of dimension {dim} from {before} to {after}"
    return None


@rules.local(CAST_INCOMPATIBLE, on="memref.memory_space_cast")
def memory_space_cast(form: Form) -> Findings:
    source, target = form.operands[0].type, form.result_type
    layouts = getattr(source, "layout", None), getattr(target, "layout", None)
    if (
        differ(element_of(source), element_of(target))
        or getattr(source, "shape", None) != getattr(target, "shape", None)
        or (attributes_differ(*layouts) and not any(map(may_hide_layout, (source, target))))
    ):
        yield incompatible(form, "changes nothing but the memory space")
