"""The classes of type and attribute that a constraint can ask for."""

from collections.abc import Callable
from typing import Any, NamedTuple

from mlir_lsp.ir import attributes as attrs
from mlir_lsp.ir import types
from mlir_lsp.ir.affine import AffineMap, IntegerSet
from mlir_lsp.ir.base import Attribute, Type
from mlir_lsp.ir.interning import Node

DIALECT_NODES = (types.DialectType, types.OpaqueType, attrs.DialectAttr, attrs.OpaqueAttr)

_SHAPED = ("emitc.array", "spirv.arm.tensor", "spirv.coopmatrix", "spirv.matrix")
_SURVEYED = {"async", "emitc", "gpu", "llvm", "pdl", "quant", "shape", "spirv", "tosa", "transform"}
"""Dialects of which `Kind.implementers` names every type that has the interface."""


class Kind(NamedTuple):
    noun: str
    classes: type | tuple[type, ...]
    refinement: Callable[[Any], bool] | None = None
    implementers: tuple[str, ...] | None = None
    """For an interface, the upstream dialect types that have it. Any unknown dialect's may too."""


def _dense_array(element: Type) -> Kind:
    return Kind(f"array<{element}>", attrs.DenseArrayAttr, lambda node: node.element is element)


def _dense(noun: str, *elements: type) -> Kind:
    return Kind(
        noun,
        attrs.DenseElementsAttr,
        lambda node: isinstance(types.element_of(node.type), elements),
    )


_ELEMENTS = (attrs.DenseElementsAttr, attrs.SparseElementsAttr, attrs.DenseResourceAttr)

KINDS = {
    "type": Kind("type", Type),
    "index": Kind("index", types.IndexType),
    "none": Kind("none", types.NoneType),
    "float": Kind("float", types.FloatType, implementers=("llvm.ppc_fp128",)),
    "complex": Kind("complex number", types.ComplexType),
    "tuple": Kind("tuple", types.TupleType),
    "function": Kind("function type", types.FunctionType),
    "shaped": Kind("shaped type", types.ShapedType, implementers=_SHAPED),
    "value container": Kind(
        "vector or tensor", (types.VectorType, types.TensorType), implementers=_SHAPED
    ),
    "vector": Kind("vector", types.VectorType),
    "fixed vector": Kind("fixed-length vector", types.VectorType, lambda node: not node.scalable),
    "scalable vector": Kind("scalable vector", types.VectorType, lambda node: bool(node.scalable)),
    "tensor": Kind("tensor", types.TensorType),
    "ranked tensor": Kind("ranked tensor", types.RankedTensorType),
    "unranked tensor": Kind("unranked tensor", types.UnrankedTensorType),
    "memref": Kind("memref", types.BaseMemRefType),
    "ranked memref": Kind("ranked memref", types.MemRefType),
    "unranked memref": Kind("unranked memref", types.UnrankedMemRefType),
    "tensor-like": Kind("tensor", types.TensorType, implementers=()),
    "buffer-like": Kind("memref", types.BaseMemRefType, implementers=()),
    "attribute": Kind("attribute", Attribute),
    "unit": Kind("unit attribute", attrs.UnitAttr),
    "bool": Kind("boolean", attrs.IntegerAttr, lambda node: node.type is types.I1),
    "integer attribute": Kind("integer", attrs.IntegerAttr),
    "float attribute": Kind("float", attrs.FloatAttr),
    "string": Kind("string", attrs.StringAttr),
    "type attribute": Kind("type", attrs.TypeAttr),
    "array": Kind("list", attrs.ArrayAttr),
    "dictionary": Kind("dictionary", attrs.DictionaryAttr),
    "symbol": Kind("symbol reference", attrs.SymbolRefAttr),
    "flat symbol": Kind("flat symbol reference", attrs.SymbolRefAttr, lambda n: len(n.path) == 1),
    "affine map": Kind("affine map", AffineMap),
    "integer set": Kind("integer set", IntegerSet),
    "strided layout": Kind("strided layout", attrs.StridedLayoutAttr),
    "location": Kind("location", attrs.LocationAttr),
    "dense array": Kind("dense array", attrs.DenseArrayAttr),
    **{
        f"{element} array": _dense_array(element)
        for element in (types.I1, types.I8, types.I16, types.I32, types.I64, types.F32, types.F64)
    },
    "dense": Kind("dense literal", attrs.DenseElementsAttr),
    "dense integers": _dense("dense integer literal", types.IntegerType, types.IndexType),
    "dense floats": _dense("dense float literal", types.FloatType),
    "elements": Kind("dense, sparse or resource literal", _ELEMENTS, implementers=()),
    "typed": Kind(
        "typed attribute",
        (*_ELEMENTS, attrs.IntegerAttr, attrs.FloatAttr, attrs.StringAttr),
        implementers=(),
    ),
}

_SIGNS = {"signless": "", "signed": "s", "unsigned": "u"}


def _is_certain(node: object) -> bool:
    """Whether `node` is a type or attribute that was read at all."""
    return isinstance(node, Node) and getattr(node, "name", None) != ""


def is_kind(node: object, name: str) -> bool | None:
    kind = KINDS.get(name)
    if kind is None or (isinstance(node, DIALECT_NODES) and not node.name):
        return None
    if isinstance(node, kind.classes):
        return kind.refinement is None or kind.refinement(node)
    if not isinstance(node, Node):
        return None
    if kind.implementers is None or not isinstance(node, DIALECT_NODES):
        return False
    surveyed = isinstance(node, Type) and node.name.partition(".")[0] in _SURVEYED
    return False if surveyed and node.name not in kind.implementers else None


def is_float(node: object, keyword: str) -> bool | None:
    if isinstance(node, types.FloatType):
        return node.keyword == keyword
    return False if _is_certain(node) else None


def is_integer(node: object, signedness: str, width: int) -> bool | None:
    if isinstance(node, types.IntegerType):
        return width in (0, node.width) and _SIGNS.get(signedness, node.sign) == node.sign
    return False if _is_certain(node) else None


def is_named(node: object, name: str) -> bool | None:
    """Whether `node` is this dialect type or attribute."""
    if not _is_certain(node):
        return None
    if not isinstance(node, DIALECT_NODES):
        return False
    # `!dialect<"text">` names no mnemonic, so it may be any type of that dialect.
    return None if node.name.rstrip(".") == name.partition(".")[0] else node.name == name


def is_of_dialect(node: object, dialect: str) -> bool | None:
    if not _is_certain(node):
        return None
    return isinstance(node, DIALECT_NODES) and node.name.partition(".")[0] == dialect


def may_implement(node: object, *closed_dialects: str) -> bool | None:
    """For an interface that only dialects implement, but none of `closed_dialects`."""
    if not _is_certain(node):
        return None
    if isinstance(node, DIALECT_NODES) and node.name.partition(".")[0] not in closed_dialects:
        return None
    return False
