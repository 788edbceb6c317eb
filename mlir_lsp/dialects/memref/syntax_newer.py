"""What newer LLVM allows of these ops."""

from mlir_lsp.ir.attributes import StridedLayoutAttr
from mlir_lsp.ir.types import MemRefType, UnrankedMemRefType
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser

syntax = Syntax()


@syntax.newer_use("memref.cast")
def changes_nothing_that_counts(p: OpParser) -> bool:
    """From unranked to the same, or to another stride for a dimension of size 1."""
    match [use.type for group in p.groups.values() for use in group], p.form.result_types:
        case [UnrankedMemRefType() as source], [target]:
            return source is target
        case [MemRefType() as source], [MemRefType() as target]:
            return _differ_in_unused_strides(source, target)
    return False


def _differ_in_unused_strides(source: MemRefType, target: MemRefType) -> bool:
    before, after = source.layout, target.layout
    if not (isinstance(before, StridedLayoutAttr) and isinstance(after, StridedLayoutAttr)):
        return False
    if len(source.shape) != len(target.shape) or source.element is not target.element:
        return False
    dimensions = list(zip(source.shape, target.shape, before.strides, after.strides, strict=False))
    others = [(before.offset, after.offset), *(each[:2] for each in dimensions)]
    restrided = [1 in each[:2] for each in dimensions if _differ(*each[2:])]
    return bool(restrided) and all(restrided) and not any(_differ(*pair) for pair in others)


def _differ(left: int | None, right: int | None) -> bool:
    return left != right and None not in (left, right)
