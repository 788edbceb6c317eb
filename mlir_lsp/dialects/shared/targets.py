"""What the dialects of GPUs and matrix units have in common."""

from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import islice
from typing import Any

from mlir_lsp.analysis.rules import describe, rule
from mlir_lsp.dialects.shared.shaped import Findings, span_of
from mlir_lsp.ir.attributes import DialectAttr, IntegerAttr
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import BaseMemRefType, DialectType, RankedType, element_of
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form

Need = str | Finding
"""What an op needs and lacks, in words that follow "'name' needs"; or a whole finding."""
Needs = Iterator[Need]
NeedsCheck = Callable[[Form], Iterable[Need]]

_SPACE_NUMBERS = {0: "global", 1: "global", 3: "workgroup", 7: "fat_raw_buffer"}

describe(
    "hardware-limit",
    """An op stands for an instruction that does not exist for these types or attributes.

    Wrong:
        %tile = amx.tile_zero : !amx.tile<32x16xf32>
    Right:
        %tile = amx.tile_zero : !amx.tile<16x16xf32>
    """,
)
describe(
    "memory-space",
    """A memref or pointer is in another memory space than the op can reach.

    Wrong:
        func.func @f(%m: memref<8xf32, 3>, %i: i32) {
          %x = amdgpu.raw_buffer_load %m[%i] : memref<8xf32, 3>, i32 -> f32
          return
        }
    Right:
        func.func @f(%m: memref<8xf32>, %i: i32) {
          %x = amdgpu.raw_buffer_load %m[%i] : memref<8xf32>, i32 -> f32
          return
        }
    """,
)


def needs(on: str, code: str = "hardware-limit") -> Callable[[NeedsCheck], NeedsCheck]:
    """Register a rule of which only the first need is reported, so that it may rely on the rest."""

    def register(check: NeedsCheck) -> NeedsCheck:
        def first_need(form: Form) -> Findings:
            if all(element_of(type_).exact for type_ in (*form.operand_types, *form.result_types)):
                for need in islice(check(form), 1):
                    if isinstance(need, str):
                        need = Finding(form.name_span, f"'{form.name}' needs {need}")
                    yield need

        first_need.__doc__ = check.__doc__
        rule(code, on=on)(first_need)
        return check

    return register


def coded(code: str, findings: Iterable[Finding]) -> Findings:
    return (finding._replace(code=code) for finding in findings)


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
    return "" if space.exact else None


def check_space(form: Form, type_: Type, allowed: Collection[str]) -> Findings:
    if isinstance(type_, BaseMemRefType) and _space_of(type_) not in (None, *allowed):
        message = f"'{form.name}' needs {' or '.join(allowed)} memory, but has '{type_}'"
        yield Finding(span_of(form, type_), message, code="memory-space")


def parameter(node: object, name: str) -> Any:
    """A parameter of a dialect's type or attribute, with an enum as its keyword; else None."""
    found = node.get(name) if isinstance(node, DialectType | DialectAttr) else None
    if isinstance(found, DialectAttr) and isinstance(found.get("value"), str):
        return found.get("value")
    return found.value if isinstance(found, IntegerAttr) else found
