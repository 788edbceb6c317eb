"""The three kinds of transform value, and what a sequence says about its arguments."""

from collections.abc import Sequence

from mlir_lsp.ir.attributes import ArrayAttr, DictionaryAttr
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import DialectType
from mlir_lsp.syntax.tree.form import Form

OP_HANDLE = "op handle"
CONSUMED, READONLY = "transform.consumed", "transform.readonly"

_KINDS = {
    **dict.fromkeys(("transform.any_op", "transform.op", "pdl.operation"), OP_HANDLE),
    "transform.any_value": "value handle",
    **{f"transform.{name}": "parameter" for name in ("any_param", "param", "affine_map", "type")},
}


def kind_of(type_: Type) -> str | None:
    """None for a type that another project may have made a handle or a parameter."""
    if isinstance(type_, DialectType):
        return _KINDS.get(type_.name)
    return "plain value" if type_.understood else None


def kinds_differ(left: Sequence[Type], right: Sequence[Type]) -> bool:
    pairs = zip(map(kind_of, left), map(kind_of, right), strict=False)
    return len(left) != len(right) or any(a and b and a != b for a, b in pairs)


def marks_of(sequence: Form, argument: int) -> set[str]:
    """Which of `CONSUMED` and `READONLY` an argument has."""
    lists = sequence.attributes.get("arg_attrs")
    entries = lists.items[argument : argument + 1] if isinstance(lists, ArrayAttr) else ()
    found = [each for each in entries if isinstance(each, DictionaryAttr)]
    return {mark for mark in (CONSUMED, READONLY) if found and found[0].get(mark)}
