"""The rules that a builtin type must keep by itself."""

from mlir_lsp.ir.affine import AffineMap
from mlir_lsp.ir.attributes import (
    DialectAttr,
    DictionaryAttr,
    IntegerAttr,
    OpaqueAttr,
    StridedLayoutAttr,
    StringAttr,
)
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import (
    BaseMemRefType,
    ComplexType,
    DialectType,
    FloatType,
    IndexType,
    IntegerType,
    MemRefType,
    OpaqueType,
    RankedTensorType,
    TensorType,
    VectorType,
)
from mlir_lsp.text.plurals import counted

WIDEST_INTEGER = (1 << 24) - 1

_NUMBERS = (IntegerType, FloatType, OpaqueType)
_VECTOR_ELEMENTS = (*_NUMBERS, IndexType, DialectType)
_TENSOR_ELEMENTS = (*_VECTOR_ELEMENTS, ComplexType, VectorType)
_MEMREF_ELEMENTS = (*_TENSOR_ELEMENTS, BaseMemRefType)
_MEMORY_SPACES = (IntegerAttr, StringAttr, DictionaryAttr, DialectAttr, OpaqueAttr)
_UPSTREAM_VECTOR_ELEMENTS = ("ptr.ptr", "llvm.ptr", "llvm.ppc_fp128")
# LLVM itself admits only the first, but projects that build on it add the other two dialects.
_UPSTREAM_MEMREF_ELEMENTS = ("ptr.ptr", "llvm.", "quant.")


def type_fault(type_: Type) -> str | None:
    """Why MLIR refuses this type, given that it accepts its parts."""
    if isinstance(type_, IntegerType) and type_.width > WIDEST_INTEGER:
        return f"an integer type is at most {WIDEST_INTEGER} bits wide"
    if isinstance(type_, ComplexType) and not isinstance(type_.element, _NUMBERS):
        return f"the parts of a complex number are integers or floats, not '{type_.element}'"
    if isinstance(type_, TensorType) and not isinstance(type_.element, _TENSOR_ELEMENTS):
        return f"a tensor cannot hold '{type_.element}'"
    if isinstance(type_, RankedTensorType) and isinstance(type_.encoding, DialectAttr):
        levels = type_.encoding.get("dimToLvl")
        if isinstance(levels, AffineMap) and levels.dims != type_.rank:
            dimensions = counted(levels.dims, "dimension")
            return f"the encoding has {dimensions}, but the rank is {type_.rank}"
    if isinstance(type_, VectorType):
        if not isinstance(type_.element, _VECTOR_ELEMENTS):
            return f"a vector cannot hold '{type_.element}'"
        if 0 in type_.shape:
            return "each size of a vector must be at least 1"
    if isinstance(type_, BaseMemRefType):
        if not isinstance(type_.element, _MEMREF_ELEMENTS):
            return f"a memref cannot hold '{type_.element}'"
        if type_.memory_space and not isinstance(type_.memory_space, _MEMORY_SPACES):
            return f"'{type_.memory_space}' cannot be a memory space"
    return _layout_fault(type_) if isinstance(type_, MemRefType) else None


def upstream_element_fault(type_: Type, name: str) -> str | None:
    """Why MLIR refuses a shaped type whose element is `name`, a type of one of its own dialects."""
    if isinstance(type_, VectorType) and name not in _UPSTREAM_VECTOR_ELEMENTS:
        return f"a vector cannot hold '{type_.element}'"
    if isinstance(type_, BaseMemRefType) and not name.startswith(_UPSTREAM_MEMREF_ELEMENTS):
        return f"a memref cannot hold '{type_.element}'"
    return None


def _layout_fault(type_: MemRefType) -> str | None:
    layout = type_.layout
    if isinstance(layout, AffineMap) and layout.dims != type_.rank:
        return f"the layout map takes {layout.dims} dimensions, but the rank is {type_.rank}"
    if isinstance(layout, StridedLayoutAttr) and len(layout.strides) != type_.rank:
        return f"the layout has {len(layout.strides)} strides, but the rank is {type_.rank}"
    return None
