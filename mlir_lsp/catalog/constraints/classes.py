"""What the C++ classes and enum cases that a predicate names stand for."""

import re
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any

from mlir_lsp.catalog.constraints.tree import (
    Tree,
    all_of,
    any_of,
    apply,
    is_a,
    is_integer,
    is_named,
)

Record = Mapping[str, Any]
Records = Mapping[str, Any]

FLOATS = {
    "BFloat16Type": "bf16",
    "FloatTF32Type": "tf32",
    **{f"Float{width}Type": f"f{width}" for width in (16, 32, 64, 80, 128)},
}
_SMALL_FLOAT = re.compile(r"Float(\dE\dM\d\w*)Type")

_BUILTIN = {
    "Type": "type",
    "IndexType": "index",
    "NoneType": "none",
    "FloatType": "float",
    "ComplexType": "complex",
    "TupleType": "tuple",
    "FunctionType": "function",
    "ShapedType": "shaped",
    "VectorType": "vector",
    "FixedVectorType": "fixed vector",
    "ScalableVectorType": "scalable vector",
    "TensorType": "tensor",
    "RankedTensorType": "ranked tensor",
    "UnrankedTensorType": "unranked tensor",
    "BaseMemRefType": "memref",
    "MemRefType": "ranked memref",
    "UnrankedMemRefType": "unranked memref",
    "bufferization::TensorLikeType": "tensor-like",
    "bufferization::BufferLikeType": "buffer-like",
    "Attribute": "attribute",
    "UnitAttr": "unit",
    "BoolAttr": "bool",
    "IntegerAttr": "integer attribute",
    "FloatAttr": "float attribute",
    "StringAttr": "string",
    "TypeAttr": "type attribute",
    "ArrayAttr": "array",
    "DictionaryAttr": "dictionary",
    "SymbolRefAttr": "symbol",
    "FlatSymbolRefAttr": "flat symbol",
    "AffineMapAttr": "affine map",
    "IntegerSetAttr": "integer set",
    "StridedLayoutAttr": "strided layout",
    "LocationAttr": "location",
    "DenseArrayAttr": "dense array",
    "DenseBoolArrayAttr": "i1 array",
    **{f"Dense{t.upper()}ArrayAttr": f"{t} array" for t in ("i8", "i16", "i32", "i64")},
    "DenseF32ArrayAttr": "f32 array",
    "DenseF64ArrayAttr": "f64 array",
    "DenseElementsAttr": "dense",
    "DenseIntElementsAttr": "dense integers",
    "DenseFPElementsAttr": "dense floats",
    "ElementsAttr": "elements",
    "TypedAttr": "typed",
}

_WITHOUT_RECORDS = {
    "gpu::AsyncTokenType": "gpu.async.token",
    "gpu::MMAMatrixType": "gpu.mma_matrix",
    "gpu::SparseDnTensorHandleType": "gpu.sparse.dntensor_handle",
    "gpu::SparseSpMatHandleType": "gpu.sparse.spmat_handle",
    "gpu::SparseSpGEMMOpHandleType": "gpu.sparse.spgemmop_handle",
    "LLVM::LLVMArrayType": "llvm.array",
    "LLVM::LLVMFunctionType": "llvm.func",
    "LLVM::LLVMMetadataType": "llvm.metadata",
    "LLVM::LLVMPointerType": "llvm.ptr",
    "LLVM::LLVMStructType": "llvm.struct",
    "LLVM::LLVMTokenType": "llvm.token",
    "LLVM::LLVMVoidType": "llvm.void",
    "spirv::ArrayType": "spirv.array",
    "spirv::CooperativeMatrixType": "spirv.coopmatrix",
    "spirv::ImageType": "spirv.image",
    "spirv::MatrixType": "spirv.matrix",
    "spirv::PointerType": "spirv.ptr",
    "spirv::RuntimeArrayType": "spirv.rtarray",
    "spirv::SampledImageType": "spirv.sampled_image",
    "spirv::StructType": "spirv.struct",
    "spirv::TensorArmType": "spirv.arm.tensor",
    "spirv::VerCapExtAttr": "spirv.vce",
}
"""Upstream classes that are written by hand, or used where their definition is not included."""


def _interface(*names: str, builtin: tuple[str, ...] = ()) -> Callable[[Tree], Tree]:
    """An upstream interface, by every implementer in the dialects that `names` mention."""
    closed = sorted({name.partition(".")[0] for name in names})
    return lambda x: any_of(
        is_a(x, *builtin), is_named(x, *names), apply("may implement", x, *closed)
    )


_FAMILIES: dict[str, Callable[[Tree], Tree]] = {
    "IntegerType": is_integer,
    "quant::QuantizedType": lambda x: apply("of dialect", x, "quant"),
    "pdl::PDLType": lambda x: apply("of dialect", x, "pdl"),
    "transform::TransformHandleTypeInterface": _interface(
        "transform.any_op", "transform.op", "pdl.operation"
    ),
    "transform::TransformValueHandleTypeInterface": _interface("transform.any_value"),
    "transform::TransformParamTypeInterface": _interface(
        "transform.any_param", "transform.param", "transform.affine_map", "transform.type"
    ),
    "omp::PointerLikeType": _interface("llvm.ptr", builtin=("ranked memref",)),
    "acc::PointerLikeType": _interface("llvm.ptr", builtin=("memref",)),
    "LLVM::PointerElementTypeInterface": _interface(),
    "acc::MappableType": _interface(),
    "PtrLikeTypeInterface": _interface("ptr.ptr", builtin=("memref",)),
    "DeviceMappingAttrInterface": _interface(),
    "DeviceMaskingAttrInterface": _interface(),
    "ub::PoisonAttrInterface": _interface("ub.poison"),
}

_WRAPPERS = {"spirv::ScalarType", "spirv::CompositeType", "spirv::SPIRVType"}
"""Classes in a dialect's namespace that builtin types are instances of."""


def plain(name: str) -> str:
    """A C++ name without spaces, or the namespaces that all of MLIR shares."""
    return re.sub(r"(?<![\w:])(::)?((mlir|llvm|std)::)?", "", re.sub(r"\s+", "", name))


def float_keyword(name: str) -> str | None:
    small = _SMALL_FLOAT.fullmatch(name)
    return f"f{small[1]}" if small else FLOATS.get(name)


class Classes:
    """Resolves names as C++ does inside `namespace`."""

    def __init__(self, records: Records, namespace: str = "") -> None:
        self._records = records
        self._namespace = plain(namespace)

    def _instances(self, superclass: str) -> list[Record]:
        names = self._records.get("!instanceof", {}).get(superclass, [])
        return [self._records[name] for name in names]

    def _namespace_of(self, record: Record) -> str:
        owner = self._records[record["dialect"]["def"]] if record.get("dialect") else {}
        return record.get("cppNamespace") or owner.get("cppNamespace") or ""

    def _index(self, superclass: str, field: str) -> dict[str, Record]:
        return {
            plain(f"{self._namespace_of(record)}::{record[field]}"): record
            for record in self._instances(superclass)
            if record.get(field)
        }

    @cached_property
    def _definitions(self) -> dict[str, str | None]:
        found: dict[str, str | None] = dict(_WITHOUT_RECORDS)
        for name, record in self._index("AttrOrTypeDef", "cppClassName").items():
            dialect = self._records[record["dialect"]["def"]]["name"]
            if dialect != "builtin" and record.get("mnemonic"):
                found[name] = f"{dialect}.{record['mnemonic']}"
        return found

    @cached_property
    def _type_classes(self) -> dict[str, str]:
        """The classes in a dialect's namespace that type constraints give their values."""
        names = {plain(each.get("cppType") or "") for each in self._instances("TypeConstraint")}
        return {name: name for name in names if "::" in name and "<" not in name}

    def _find(self, table: Mapping[str, Any], name: str) -> Any:
        """The entry for a name that may leave out its namespace, if only one fits."""
        for candidate in (f"{self._namespace}::{name}", name):
            if candidate in table:
                return table[candidate]
        fitting = [entry for key, entry in table.items() if key.endswith(f"::{name}")]
        return fitting[0] if len(fitting) == 1 else None

    def dialect_name(self, name: str) -> str | None:
        """The "dialect.mnemonic" of a type's or attribute's class."""
        found: str | None = None if name in _BUILTIN else self._find(self._definitions, name)
        return found

    def test(self, name: str, subject: Tree) -> Tree:
        """Whether `subject` is an instance of the class."""
        if name in _BUILTIN:
            return is_a(subject, _BUILTIN[name])
        if keyword := float_keyword(name):
            return apply("float", subject, keyword)
        if name in _FAMILIES:
            return _FAMILIES[name](subject)
        if known := self.dialect_name(name):
            return is_named(subject, known)
        if enum := self._find(self._index("EnumAttrInfo", "specializedAttrClassName"), name):
            return self._integer_enum(enum, subject)
        return self._hand_written(name, subject)

    def _cases(self, enum: Record) -> list[Record]:
        return [self._records[case["def"]] for case in enum["enumerants"]]

    def _integer_enum(self, enum: Record, subject: Tree) -> Tree:
        numbers = [case["value"] for case in self._cases(enum)]
        valid = None
        if not any("Bit" in name for name in enum["!superclasses"]):
            valid = apply("in", apply("value", subject), ["list", *numbers])
        typed = is_integer(apply("type", subject), "signless", enum.get("bitwidth"))
        return all_of(is_a(subject, "integer attribute"), typed, valid)

    def _hand_written(self, name: str, subject: Tree) -> Tree:
        """A type class that we know nothing of is at least its dialect's own."""
        interfaces = self._index("Interface", "cppInterfaceName")
        if name in _WRAPPERS or not name.endswith("Type") or self._find(interfaces, name):
            return None
        namespace = (self._find(self._type_classes, name) or name).rpartition("::")[0]
        owners = [
            apply("of dialect", subject, dialect["name"])
            for dialect in self._instances("Dialect")
            if namespace and plain(dialect.get("cppNamespace") or "") == namespace
        ]
        if owners:
            return all_of(any_of(*owners), None)
        return apply("may implement", subject) if namespace else None

    def enum_case(self, name: str) -> tuple[str, int] | None:
        """The keyword and number of `Enum::Case`."""
        enum_name, _, symbol = name.rpartition("::")
        enum = self._find(self._index("EnumInfo", "className"), enum_name) if enum_name else None
        for case in self._cases(enum) if enum else ():
            if case["symbol"] == symbol:
                return case["str"], case["value"]
        return None
