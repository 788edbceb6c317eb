"""Triton's pointers, and the types that follow from a pointer's."""

from collections.abc import Callable

from mlir_lsp.analysis.values.constants import ConstantOp
from mlir_lsp.dialects.shared.dialect_types import as_kind
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import I1, UNKNOWN_TYPE, DialectType, element_of, with_element
from mlir_lsp.syntax.declarative.ops import declared_syntax
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.parser.parse_errors import Unreadable

POINTER, DESCRIPTOR, MEMDESC = "tt.ptr", "tt.tensordesc", "ttg.memdesc"
TOKEN = DialectType("ttg.async.token")
MOST_ELEMENTS = 1 << 20
RELEASE = "Triton 3.9"
MANUAL = "https://triton-lang.org/main/dialects"
CONSTANT_OP = ConstantOp("arith.constant", takes_encodings=True)


def is_pointer(type_: Type) -> bool:
    """A pointer, or a tensor of them."""
    return as_kind(element_of(type_), POINTER) is not None


def loaded(pointers: Type) -> Type:
    """What a load through a pointer, or a tensor of them, gives."""
    pointer = as_kind(element_of(pointers), POINTER)
    return with_element(pointers, pointer.get("pointeeType")) if pointer else UNKNOWN_TYPE


def mask_for(pointers: Type) -> Type:
    value = loaded(pointers)
    return value if value is UNKNOWN_TYPE else with_element(value, I1)


FROM_POINTERS: dict[str, Callable[[Type], Type]] = {
    "mask": mask_for,
    **dict.fromkeys(("value", "other", "cmp", "val", "expected"), loaded),
}
"""How each operand of a load, a store or an atomic op follows from its first, the pointers."""


def read_access(p: OpParser) -> Type:
    """Reads an op whose format gives only the type of its pointers, and returns that type."""
    parse = p.form.definition and declared_syntax(p.catalog, p.form.definition)
    if not parse:
        raise Unreadable
    parse(p)
    pointers = next(iter(p.groups.values()))[0].type
    for name, derive in FROM_POINTERS.items():
        for operand in p.groups.get(name, ()):
            operand.type = derive(pointers)
    return pointers
