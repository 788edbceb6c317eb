"""MLIR's builtin types, and the two kinds of dialect type."""

from collections.abc import Iterable, Sequence
from math import prod
from typing import Any

from mlir_lsp.ir.base import Attribute, Type, Uninterpreted
from mlir_lsp.ir.interning import Show, interned
from mlir_lsp.numeric.formats import FORMATS, FloatFormat

Shape = tuple[int | None, ...]
"""Sizes by dimension. None is a dynamic size, written `?`."""


@interned
class IntegerType(Type):
    width: int
    sign: str = ""
    """"" for signless, "s" or "u"."""

    def spell(self, show: Show) -> str:
        return f"{self.sign}i{self.width}"


@interned
class IndexType(Type):
    def spell(self, show: Show) -> str:
        return "index"


@interned
class NoneType(Type):
    def spell(self, show: Show) -> str:
        return "none"


@interned
class FloatType(Type):
    keyword: str

    @property
    def format(self) -> FloatFormat:
        return FORMATS[self.keyword]

    @property
    def width(self) -> int:
        return FORMATS[self.keyword].width

    def spell(self, show: Show) -> str:
        return self.keyword


@interned
class ComplexType(Type):
    element: Type

    def spell(self, show: Show) -> str:
        return f"complex<{show(self.element)}>"


@interned
class TupleType(Type):
    types: tuple[Type, ...]

    def spell(self, show: Show) -> str:
        return f"tuple<{spell_list(map(show, self.types))}>"


@interned
class FunctionType(Type):
    inputs: tuple[Type, ...]
    results: tuple[Type, ...]

    def spell(self, show: Show) -> str:
        results = spell_list(map(show, self.results))
        if len(self.results) != 1 or isinstance(self.results[0], FunctionType):
            results = f"({results})"
        return f"({spell_list(map(show, self.inputs))}) -> {results}"


class ShapedType(Type):
    """A vector, tensor or memref, ranked or not."""

    element: Type

    def with_element(self, element: Type) -> "ShapedType":
        parts = zip(self._defaults, self.parts(), strict=True)
        return type(self)(*[element if name == "element" else part for name, part in parts])


class RankedType(ShapedType):
    """A vector, ranked tensor or ranked memref."""

    shape: Shape

    @property
    def rank(self) -> int:
        return len(self.shape)

    @property
    def element_count(self) -> int | None:
        """None when a size is dynamic."""
        sizes: Any = self.shape
        return None if None in sizes else prod(sizes)

    def _spell_body(self, show: Show, *extras: Attribute | None) -> str:
        sizes = "".join(f"{'?' if size is None else size}x" for size in self.shape)
        return f"{sizes}{show(self.element)}{_spell_extras(show, extras)}"


class TensorType(ShapedType):
    """A ranked or unranked tensor."""


class BaseMemRefType(ShapedType):
    """A ranked or unranked memref."""

    memory_space: Attribute | None


@interned
class VectorType(RankedType):
    shape: tuple[int, ...]
    element: Type
    scalable: frozenset[int] = frozenset()
    """The dimensions that are written in brackets."""

    def spell(self, show: Show) -> str:
        sizes = (f"[{n}]x" if d in self.scalable else f"{n}x" for d, n in enumerate(self.shape))
        return f"vector<{''.join(sizes)}{show(self.element)}>"


@interned
class RankedTensorType(RankedType, TensorType):
    shape: Shape
    element: Type
    encoding: Attribute | None = None

    def spell(self, show: Show) -> str:
        encoding = f", {show(self.encoding)}" if self.encoding else ""
        return f"tensor<{self._spell_body(show)}{encoding}>"


@interned
class UnrankedTensorType(TensorType):
    element: Type

    def spell(self, show: Show) -> str:
        return f"tensor<*x{show(self.element)}>"


@interned
class MemRefType(RankedType, BaseMemRefType):
    shape: Shape
    element: Type
    layout: Attribute | None = None
    """None for the identity map."""
    memory_space: Attribute | None = None
    """None for the default space, which may also be written 0."""

    def spell(self, show: Show) -> str:
        return f"memref<{self._spell_body(show, self.layout, self.memory_space)}>"


@interned
class UnrankedMemRefType(BaseMemRefType):
    element: Type
    memory_space: Attribute | None = None

    def spell(self, show: Show) -> str:
        return f"memref<*x{show(self.element)}{_spell_extras(show, [self.memory_space])}>"


@interned
class DialectType(Type):
    """A dialect's type whose syntax is known, such as `!spirv.ptr<f32, Function>`."""

    name: str
    """Dialect and mnemonic: "spirv.ptr"."""
    params: tuple[tuple[str, Any], ...] = ()
    """Names and values, with defaults filled in or left out alike for every spelling."""
    body: str = ""
    """What follows the name, in one canonical spelling that depends on `params` alone."""

    def get(self, param: str) -> Any:
        return next((value for name, value in self.params if name == param), None)

    def parts(self) -> tuple[object, ...]:
        return self.name, self.params or self.body

    def spell(self, show: Show) -> str:
        return f"!{spell_dialect_node(self.name, self.body)}"


@interned
class OpaqueType(Type, Uninterpreted):
    """A dialect's type that is kept as text."""

    name: str
    body: str = ""

    def spell(self, show: Show) -> str:
        return f"!{spell_dialect_node(self.name, self.body)}"


UNKNOWN_TYPE = OpaqueType("")
"""Stands for a type that could not be read or inferred. It differs from nothing."""

INDEX = IndexType()
NONE = NoneType()
I1, I8, I16, I32, I64 = (IntegerType(width) for width in (1, 8, 16, 32, 64))
F16, BF16, F32, F64 = (FloatType(keyword) for keyword in ("f16", "bf16", "f32", "f64"))


def spell_list(nodes: Iterable[object]) -> str:
    return ", ".join(map(str, nodes))


def spell_dialect_node(name: str, body: str) -> str:
    """What follows the `!` or `#`. A body that is not in angle brackets needs the long form."""
    dialect, _, mnemonic = name.partition(".")
    if not body or (body[0] == "<" and body[-1] == ">"):
        return f"{name}{body}"
    return f"{dialect}<{mnemonic}{' ' * body[0].isalnum()}{body}>"


def _spell_extras(show: Show, extras: Iterable[Attribute | None]) -> str:
    return "".join(f", {show(extra).removesuffix(' : i64')}" for extra in extras if extra)


def element_of(type_: Type) -> Type:
    """The element type of a shaped type; any other type is its own."""
    return type_.element if isinstance(type_, ShapedType) else type_


def with_element(type_: Type, element: Type) -> Type:
    """`type_` with another element type, or that element type itself for a scalar."""
    return type_.with_element(element) if isinstance(type_, ShapedType) else element


def bit_width(type_: Type) -> int | None:
    """The width of an integer or float type; None for any other, index among them."""
    return type_.width if isinstance(type_, IntegerType | FloatType) else None


def is_signless(type_: Type) -> bool:
    return isinstance(type_, IntegerType) and not type_.sign


def shapes_conflict(left: Shape, right: Shape) -> bool:
    """Whether the ranks differ, or two static sizes do."""
    return len(left) != len(right) or any(
        a != b and a is not None and b is not None for a, b in zip(left, right, strict=True)
    )


def spell_shape(shape: Sequence[int | None]) -> str:
    return f"[{spell_list('?' if size is None else size for size in shape)}]"
