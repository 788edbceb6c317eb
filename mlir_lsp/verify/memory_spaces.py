"""Comparing memory spaces and encodings, where leaving one out means the default."""

from mlir_lsp.analysis.declared.op_values import OpValue
from mlir_lsp.ir.attributes import UNKNOWN_ATTR
from mlir_lsp.ir.base import Attribute, Type, differ
from mlir_lsp.ir.types import BaseMemRefType
from mlir_lsp.verify.rules import Findings
from mlir_lsp.verify.wording import mismatch


def same_spaces(first: OpValue, second: OpValue) -> Findings:
    if spaces_differ(first.type, second.type):
        yield mismatch("the same memory space", first, second)


def attributes_differ(left: Attribute | None, right: Attribute | None) -> bool:
    """For encodings and memory spaces, where None is the default rather than unknown."""
    if left is None or right is None:
        return (left or right) not in (None, UNKNOWN_ATTR)
    return differ(left, right)


def spaces_differ(left: Type, right: Type) -> bool:
    if not isinstance(left, BaseMemRefType) or not isinstance(right, BaseMemRefType):
        return False
    if may_hide_layout(left) or may_hide_layout(right):
        return False
    return attributes_differ(left.memory_space, right.memory_space)


def may_hide_layout(type_: Type) -> bool:
    """Whether the one attribute of a ranked memref is not understood, and may be its layout."""
    space = getattr(type_, "memory_space", None)
    return space is not None and not space.understood and getattr(type_, "layout", True) is None
