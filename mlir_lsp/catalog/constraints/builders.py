"""The functions of a tree that make types. Each answers None where there is no such type."""

from collections.abc import Callable
from typing import Any

from mlir_lsp.catalog.constraints.kinds import is_kind
from mlir_lsp.ir import types
from mlir_lsp.ir.base import Type
from mlir_lsp.numeric.formats import FORMATS

_MOST_REPEATS = 1 << 20
_WIDER_FLOATS = {32: types.F32, 64: types.F64}


def _integer(width: Any, sign: str = "") -> Type | None:
    return types.IntegerType(width, sign) if type(width) is int and width >= 0 else None


def _are_sizes(sizes: Any, least: int) -> bool:
    return isinstance(sizes, tuple) and all(type(n) is int and n >= least for n in sizes)


def _vector(sizes: Any, element: Any, flags: Any = ()) -> Type | None:
    if not _are_sizes(sizes, 1) or not isinstance(element, Type) or not isinstance(flags, tuple):
        return None
    return types.VectorType(sizes, element, frozenset(d for d, flag in enumerate(flags) if flag))


def _tensor(sizes: Any, element: Any) -> Type | None:
    usable = _are_sizes(sizes, 0) and isinstance(element, Type)
    return types.RankedTensorType(sizes, element) if usable else None


def _with_element(type_: Any, element: Any) -> Type | None:
    if is_kind(type_, "shaped") is None or not isinstance(element, Type):
        return None
    return types.with_element(type_, element)


def _with_size(vector: Any, dim: Any, size: Any) -> Type | None:
    if not isinstance(vector, types.VectorType) or dim not in range(vector.rank):
        return None
    sizes = (*vector.shape[:dim], size, *vector.shape[dim + 1 :])
    return types.VectorType(sizes, vector.element, vector.scalable) if size > 0 else None


def _widen(vector: Any, factor: int) -> Type | None:
    if not isinstance(vector, types.VectorType):
        return None
    element = vector.element
    if isinstance(element, types.IntegerType):
        return vector.with_element(types.IntegerType(element.width * factor, element.sign))
    wider = _WIDER_FLOATS.get((types.bit_width(element) or 0) * factor)
    return wider and vector.with_element(wider)


def _repeat(count: Any, item: Any) -> tuple[Any, ...] | None:
    return (item,) * count if type(count) is int and count <= _MOST_REPEATS else None


BUILDERS: dict[str, Callable[..., Any]] = {
    "make integer": _integer,
    "make index": types.IndexType,
    "make none": types.NoneType,
    "make float": lambda keyword: types.FloatType(keyword) if keyword in FORMATS else None,
    "make complex": lambda part: types.ComplexType(part) if isinstance(part, Type) else None,
    "make vector": _vector,
    "make tensor": _tensor,
    "mnemonic": lambda node: getattr(node, "name", "").partition(".")[2] or None,
    "with element": _with_element,
    "with size": _with_size,
    "widen": _widen,
    "repeat": _repeat,
}
