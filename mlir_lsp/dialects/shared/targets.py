"""What the dialects of GPUs and matrix units have in common."""

from collections.abc import Collection
from typing import Any

from mlir_lsp.codes.hardware import MEMORY_SPACE
from mlir_lsp.dialects.shared.shaped import span_of
from mlir_lsp.ir.attributes import DialectAttr, IntegerAttr
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import BaseMemRefType, DialectType, RankedType
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.rules import Findings

_SPACE_NUMBERS = {0: "global", 1: "global", 3: "workgroup", 7: "fat_raw_buffer"}


def length_of(type_: Type) -> int:
    """How many elements a value holds."""
    return (type_.element_count or 0) if isinstance(type_, RankedType) else 1


def _space_of(type_: BaseMemRefType) -> str | None:
    space = type_.memory_space
    if space is None:
        return "global"
    if isinstance(space, IntegerAttr):
        return _SPACE_NUMBERS.get(space.value, "")
    if isinstance(space, DialectAttr) and space.name in (
        "gpu.address_space",
        "amdgpu.address_space",
    ):
        return str(space.get("value"))
    return "" if space.understood else None


def check_space(form: Form, type_: Type, allowed: Collection[str]) -> Findings:
    if isinstance(type_, BaseMemRefType) and _space_of(type_) not in (None, *allowed):
        message = f"'{form.name}' needs {' or '.join(allowed)} memory, but has '{type_}'"
        yield Finding(span_of(form, type_), message, code=MEMORY_SPACE)


def parameter(node: object, name: str) -> Any:
    """A parameter of a dialect's type or attribute, with an enum as its keyword; else None."""
    found = node.get(name) if isinstance(node, DialectType | DialectAttr) else None
    if isinstance(found, DialectAttr) and isinstance(found.get("value"), str):
        return found.get("value")
    return found.value if isinstance(found, IntegerAttr) else found
