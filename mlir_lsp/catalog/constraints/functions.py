"""The functions that a tree may apply. None is unknown, and is never passed as an argument.

Each function answers None for arguments that it has no meaning for.
"""

import operator
from collections.abc import Callable
from math import prod
from typing import Any

from mlir_lsp.catalog.constraints import builders, kinds
from mlir_lsp.ir import attributes as attrs
from mlir_lsp.ir import types
from mlir_lsp.ir.attributes import DYNAMIC
from mlir_lsp.ir.base import Attribute, Type, differ
from mlir_lsp.ir.interning import Node

_PARAMETER_SYNONYMS = {"elementtype": ("element",), "pointeetype": ("pointee",)}


def equal(left: Any, right: Any) -> bool | None:
    if isinstance(left, Node) and isinstance(right, Node):
        return False if differ(left, right) else True if left is right else None
    if isinstance(left, tuple) and isinstance(right, tuple):
        if len(left) != len(right):
            return False
        answers = {equal(a, b) for a, b in zip(left, right, strict=True)}
        return False if False in answers else None if None in answers else True
    left, right = (value(side) if isinstance(side, Attribute) else side for side in (left, right))
    comparable = any(isinstance(left, cls) and isinstance(right, cls) for cls in (int, str))
    return left == right if comparable else None


def _unequal(left: Any, right: Any) -> bool | None:
    answer = equal(left, right)
    return None if answer is None else not answer


def _is_in(item: Any, items: Any) -> bool | None:
    if not isinstance(items, tuple):
        return None
    answers = {equal(item, other) for other in items}
    return True if True in answers else None if None in answers else False


def _on_integers(function: Callable[..., Any]) -> Callable[..., Any]:
    def checked(*arguments: Any) -> Any:
        numbers = [x.value if isinstance(x, attrs.IntegerAttr) else x for x in arguments]
        return function(*numbers) if all(isinstance(x, int) for x in numbers) else None

    return checked


def parameter(node: Any, name: str) -> Any:
    """A dialect type's or attribute's parameter, by its name in lower case with no underscores."""
    names = (name, *_PARAMETER_SYNONYMS.get(name, ()))
    for key, found in getattr(node, "params", ()):
        if key.replace("_", "").lower() in names:
            return found
    return None


def element(node: Any) -> Type | None:
    if isinstance(node, types.ShapedType | types.ComplexType | attrs.DenseArrayAttr):
        return node.element
    found = parameter(node, "elementtype")
    return found if isinstance(found, Type) else None


def element_or_self(node: Any) -> Type | None:
    node = type_of(node)
    shaped = kinds.is_kind(node, "shaped")
    return None if shaped is None else node.element if shaped else node


def type_of(node: Any) -> Any:
    return attrs.type_of(node) if isinstance(node, Attribute) else node


def shape(node: Any) -> tuple[int, ...] | None:
    node = type_of(node)
    sizes = node.shape if isinstance(node, types.RankedType) else parameter(node, "shape")
    if not isinstance(sizes, tuple) or not all(isinstance(n, int | None) for n in sizes):
        return None
    return tuple([DYNAMIC if size is None else size for size in sizes])


def _rank(node: Any) -> Any:
    sizes = shape(node)
    return parameter(node, "rank") if sizes is None else len(sizes)


def _count(node: Any) -> int | None:
    sizes = shape(node)
    return None if sizes is None or DYNAMIC in sizes else prod(sizes)


def _is_ranked(node: Any) -> bool | None:
    return isinstance(node, types.RankedType) if isinstance(node, types.ShapedType) else None


def _is_static(node: Any) -> bool | None:
    return _is_ranked(node) and None not in node.shape


def _scalable_flags(node: Any) -> tuple[bool, ...] | None:
    if not isinstance(node, types.VectorType):
        return None
    return tuple([dim in node.scalable for dim in range(node.rank)])


def _is_strided(node: Any) -> bool | None:
    if not isinstance(node, types.MemRefType):
        return None
    return node.layout is None or isinstance(node.layout, attrs.StridedLayoutAttr) or None


def _is_sparse(node: Any) -> bool | None:
    if isinstance(node, types.RankedTensorType) and node.encoding:
        return kinds.is_named(node.encoding, "sparse_tensor.encoding")
    return (
        False if isinstance(node, types.ShapedType) or getattr(node, "understood", False) else None
    )


def value(node: Any) -> Any:
    if isinstance(node, attrs.IntegerAttr | attrs.StringAttr | attrs.TypeAttr):
        return node.value
    if isinstance(node, attrs.ArrayAttr | attrs.DenseArrayAttr):
        return items(node)
    return parameter(node, "value") if isinstance(node, Node) else node


def items(node: Any) -> tuple[Any, ...] | None:
    if isinstance(node, attrs.DenseArrayAttr):
        return None if isinstance(node.element, types.FloatType) else node.values
    if isinstance(node, attrs.ArrayAttr):
        return node.items
    if isinstance(node, types.TupleType):
        return node.types
    return node if isinstance(node, tuple) else None


def _size(node: Any) -> int | None:
    found = node.values if isinstance(node, attrs.DenseArrayAttr) else items(node)
    return None if found is None else len(found)


def _at(node: Any, index: Any) -> Any:
    found = items(node)
    return found[index] if found and type(index) is int and 0 <= index < len(found) else None


def _on_numbers(function: Callable[[tuple[int, ...]], Any]) -> Callable[[Any], Any]:
    def checked(node: Any) -> Any:
        found = items(node)
        return None if found is None or any(type(n) is not int for n in found) else function(found)

    return checked


def _is_case(node: Any, keyword: str, number: int) -> bool | None:
    found = value(node)
    if isinstance(found, str):
        return found == keyword
    return found == number if isinstance(found, int) else None


def _is_power_of_two(number: int) -> bool | None:
    """The sign bit alone counts as one, which depends on a width that we do not have here."""
    return number.bit_count() == 1 and (number > 0 or None)


def _class_of(node: Any) -> str | None:
    return type(node).__name__ if isinstance(node, types.ShapedType) else None


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "is": kinds.is_kind,
    "float": kinds.is_float,
    "integer": kinds.is_integer,
    "named": kinds.is_named,
    "of dialect": kinds.is_of_dialect,
    "may implement": kinds.may_implement,
    "case": _is_case,
    "not": lambda answer: not answer if isinstance(answer, bool) else None,
    "==": equal,
    "!=": _unequal,
    "in": _is_in,
    "<": _on_integers(operator.lt),
    "<=": _on_integers(operator.le),
    ">": _on_integers(operator.gt),
    ">=": _on_integers(operator.ge),
    "+": _on_integers(operator.add),
    "-": _on_integers(operator.sub),
    "*": _on_integers(operator.mul),
    "&": _on_integers(operator.and_),
    "|": _on_integers(operator.or_),
    "/": _on_integers(lambda a, b: a // b if a >= 0 and b > 0 else None),
    "%": _on_integers(lambda a, b: a % b if a >= 0 and b > 0 else None),
    "power of two": _on_integers(_is_power_of_two),
    "list": lambda *parts: parts,
    "items": items,
    "size": _size,
    "at": _at,
    "all but first": lambda node: node[1:] if isinstance(node, tuple) else None,
    "all but last": lambda node: node[:-1] if isinstance(node, tuple) else None,
    "sorted": _on_numbers(lambda numbers: list(numbers) == sorted(numbers)),
    "value": value,
    "parameter": parameter,
    "type": type_of,
    "class": _class_of,
    "element": element,
    "element or self": element_or_self,
    "shape": shape,
    "rank": _rank,
    "count": _count,
    "ranked": _is_ranked,
    "static": _is_static,
    "scalable flags": _scalable_flags,
    "strided": _is_strided,
    "sparse": _is_sparse,
    "width": types.bit_width,
    "inputs": lambda node: node.inputs if isinstance(node, types.FunctionType) else None,
    "outputs": lambda node: node.results if isinstance(node, types.FunctionType) else None,
    **builders.BUILDERS,
}
