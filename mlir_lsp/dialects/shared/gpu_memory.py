"""The memory spaces that the ops of GPUs can reach."""

from collections.abc import Collection

from mlir_lsp.codes.hardware import MEMORY_SPACE
from mlir_lsp.ir.attributes import DialectAttr, IntegerAttr
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import BaseMemRefType
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.rules import Findings
from mlir_lsp.verify.values import span_of

_SPACE_NUMBERS = {0: "global", 1: "global", 3: "workgroup", 7: "fat_raw_buffer"}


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


def checks_its_bounds(type_: Type) -> bool:
    """Whether the hardware gives an access outside of the buffer a meaning."""
    return isinstance(type_, BaseMemRefType) and _space_of(type_) == "fat_raw_buffer"
