"""What the MLIR functions and methods that predicates call compute, as trees."""

from collections.abc import Callable

from mlir_lsp.catalog.constraints.tree import (
    Tree,
    all_of,
    any_of,
    apply,
    is_a,
    is_integer,
    is_named,
    negate,
    operator_of,
)

Idiom = Callable[..., Tree]

_I1 = ["make integer", 1]
_LLVM_FLOATS = ("f16", "bf16", "f32", "f64", "f80", "f128")


def _same(subject: Tree) -> Tree:
    return subject


def _operator(name: str, *counts: int) -> Idiom:
    """An operator of the tree, which takes one argument unless `counts` says otherwise."""
    return lambda *parts: apply(name, *parts) if len(parts) in (counts or (1,)) else None


def _floats(subject: Tree, *keywords: str) -> Tree:
    return any_of(*(apply("float", subject, keyword) for keyword in keywords))


def _float_test(keyword: str) -> Idiom:
    return lambda x: _floats(x, keyword)


def _integer_test(signedness: str) -> Idiom:
    return lambda x, width=0: is_integer(x, signedness, width)


def _last(items: Tree) -> Tree:
    return apply("at", items, apply("-", apply("size", items), 1))


def _type_of(subject: Tree) -> Tree:
    return (
        subject if operator_of(subject) == "at" and len(subject[1]) == 1 else apply("type", subject)
    )


def _compare_value(operator: str) -> Idiom:
    return lambda x: apply(operator, x, 0)


def _without_first_dim(vector: Tree) -> Tree:
    sizes, flags = (["all but first", apply(part, vector)] for part in ("shape", "scalable flags"))
    return apply("make vector", sizes, apply("element", vector), flags)


def _bit_count(shaped: Tree) -> Tree:
    return apply("*", apply("count", shaped), apply("width", apply("element", shaped)))


METHODS: dict[str, Idiom] = {
    **{f"is{k.upper()}": _float_test(k) for k in (*_LLVM_FLOATS, "tf32")},
    "isInteger": _integer_test("any"),
    "isSignlessInteger": _integer_test("signless"),
    "isSignedInteger": _integer_test("signed"),
    "isUnsignedInteger": _integer_test("unsigned"),
    "isSignless": _integer_test("signless"),
    "isSigned": _integer_test("signed"),
    "isUnsigned": _integer_test("unsigned"),
    "isIndex": lambda x: is_a(x, "index"),
    "isFloat": lambda x: is_a(x, "float"),
    "isIntOrIndex": lambda x: any_of(is_integer(x), is_a(x, "index")),
    "isIntOrFloat": lambda x: any_of(is_integer(x), is_a(x, "float")),
    "isIntOrIndexOrFloat": lambda x: any_of(is_integer(x), is_a(x, "index", "float")),
    "isSignlessIntOrIndex": lambda x: any_of(is_integer(x, "signless"), is_a(x, "index")),
    "isSignlessIntOrFloat": lambda x: any_of(is_integer(x, "signless"), is_a(x, "float")),
    "isSignlessIntOrIndexOrFloat": lambda x: any_of(
        is_integer(x, "signless"), is_a(x, "index", "float")
    ),
    "getWidth": _operator("width"),
    "getIntOrFloatBitWidth": _operator("width"),
    "getElementTypeBitWidth": lambda x: apply("width", apply("element", x)),
    "getSizeInBits": _bit_count,
    "getType": _type_of,
    "getTypes": _operator("items"),
    "getTypeID": _operator("class"),
    "getElementType": _operator("element"),
    "getShape": _operator("shape"),
    "getRank": _operator("rank"),
    "getDimSize": lambda x, dim: apply("at", apply("shape", x), dim),
    "getNumElements": _operator("count"),
    "hasRank": _operator("ranked"),
    "hasStaticShape": _operator("static"),
    "isStrided": _operator("strided"),
    "isScalable": lambda x: is_a(x, "scalable vector"),
    "getScalableDims": _operator("scalable flags"),
    "getInputs": _operator("inputs"),
    "getResults": _operator("outputs"),
    "getValue": _operator("value"),
    "getInt": _operator("value"),
    "getSExtValue": _same,
    "isNegative": _compare_value("<"),
    "isNonNegative": _compare_value(">="),
    "isStrictlyPositive": _compare_value(">"),
    "isZero": _compare_value("=="),
    "isPowerOf2": _operator("power of two"),
    "asArrayRef": _same,
    "size": _operator("size"),
    "empty": lambda x: apply("==", apply("size", x), 0),
    "front": lambda x: apply("at", x, 0),
    "back": _last,
    "drop_back": _operator("all but last"),
    "clone": _operator("with element", 2),
    "setElementType": _operator("with element", 2),
    "cloneWith": lambda x, sizes, element: (
        apply("with element", x, element) if sizes == ["list"] else None
    ),
    "allDimsScalable": lambda x: negate(apply("in", False, apply("scalable flags", x))),
    "drop_front": _operator("all but first"),
    "dropDim": lambda x, dim: _without_first_dim(x) if dim == 0 else None,
    "setDim": _operator("with size", 3),
    "setShape": lambda x, sizes: apply("make vector", sizes, apply("element", x)),
    "scaleElementBitwidth": _operator("widen", 2),
    "getStorageTypeIntegralWidth": lambda x: apply("width", apply("parameter", x, "storagetype")),
}

OP_METHODS: dict[str, Idiom] = {
    "getOperand": lambda index: apply("at", ["operands"], index),
    "getResult": lambda index: apply("at", ["results"], index),
    "getNumOperands": lambda: ["size", ["operands"]],
    "getNumResults": lambda: ["size", ["results"]],
}


def _llvm_float(x: Tree) -> Tree:
    return any_of(_floats(x, *_LLVM_FLOATS), is_named(x, "llvm.ppc_fp128"))


def _maybe_llvm_pointer(x: Tree) -> Tree:
    """A `!ptr.ptr` is one in some memory spaces."""
    return all_of(is_named(x, "ptr.ptr"), None)


def _one_dimensional(x: Tree) -> Tree:
    return all_of(is_a(x, "vector"), apply("==", apply("rank", x), 1))


def _llvm_type(x: Tree) -> Tree:
    return any_of(
        is_integer(x, "signless"),
        _floats(x, *_LLVM_FLOATS),
        _one_dimensional(x),
        apply("of dialect", x, "llvm"),
        _maybe_llvm_pointer(x),
    )


def _llvm_vector(x: Tree) -> Tree:
    lane = apply("element", x)
    lanes = (is_integer(lane, "signless"), _llvm_float(lane), is_named(lane, "llvm.ptr"))
    return all_of(_one_dimensional(x), any_of(*lanes, _maybe_llvm_pointer(lane)))


def _llvm_loadable(x: Tree) -> Tree:
    unsized = is_named(x, "llvm.void", "llvm.func")
    return all_of(_llvm_type(x), *map(negate, unsized[1:]))


def _emitc_integer(x: Tree) -> Tree:
    return any_of(
        all_of(is_integer(x), apply("in", apply("width", x), ["list", 1, 8, 16, 32, 64])),
        is_a(x, "index"),
        is_named(x, "emitc.opaque", "emitc.size_t", "emitc.ssize_t", "emitc.ptrdiff_t"),
    )


def _emitc_float(x: Tree) -> Tree:
    return _floats(x, "f16", "bf16", "f32", "f64")


def _emitc_type(x: Tree) -> Tree:
    return any_of(
        _emitc_integer(x),
        _emitc_float(x),
        is_named(x, "emitc.ptr", "emitc.array"),
        is_a(x, "tuple"),
        all_of(is_a(x, "tensor"), apply("static", x)),
    )


def _smt_value(x: Tree) -> Tree:
    return apply("of dialect", x, "smt")


def _bools_like(x: Tree) -> Tree:
    return apply("with element", x, _I1)


def _bufferizes_alike(_op: Tree, tensor: Tree, buffer: Tree) -> Tree:
    tensor, buffer = apply("type", tensor), apply("type", buffer)
    return all_of(*(apply("==", [part, tensor], [part, buffer]) for part in ("shape", "element")))


def _pdl_value_like(x: Tree) -> Tree:
    ranged = is_named(x, "pdl.range")
    return ["if", ranged, ["read", "!pdl.range<value>"], ["read", "!pdl.value"]]


def _array(*items: Tree) -> Tree:
    return items[0] if len(items) == 1 and operator_of(items[0]) else apply("list", *items)


FUNCTIONS: dict[str, Idiom] = {
    **dict.fromkeys(("cast", "static_cast", "VectorType", "VectorType::Builder"), _same),
    "ArrayRef": _array,
    "SmallVector": _operator("repeat", 2),
    "equal": _operator("==", 2),
    "is_contained": lambda items, item: apply("in", item, items),
    "is_sorted": _operator("sorted"),
    "getElementTypeOrSelf": _operator("element or self"),
    "hasNItems": _operator("==", 2),
    "hasNItemsOrLess": _operator("<=", 2),
    "hasNItemsOrMore": _operator(">=", 2),
    "hasSingleElement": lambda x: apply("==", x, 1),
    "getI1SameShape": _bools_like,
    "getUnaryOpResultType": _bools_like,
    "getValAndBoolStructType": lambda x: apply("read", "!llvm.struct<(", x, ", i1)>"),
    "getGetValueTypeOpValueType": _pdl_value_like,
    "getVectorNumElements": _operator("count"),
    "isScalableVectorType": lambda x: is_a(x, "scalable vector"),
    # It means nothing for other types; negated, it is how a fixed-length vector is asked for.
    "LLVM::isScalableVectorType": lambda x: negate(is_a(x, "fixed vector")),
    "LLVM::isCompatibleOuterType": _llvm_type,
    "LLVM::isCompatibleType": _llvm_type,
    "LLVM::isCompatibleVectorType": _llvm_vector,
    "LLVM::isCompatibleFloatingPointType": _llvm_float,
    "LLVM::isLoadableType": _llvm_loadable,
    "emitc::isSupportedEmitCType": _emitc_type,
    "emitc::isIntegerIndexOrOpaqueType": _emitc_integer,
    "emitc::isSupportedFloatType": _emitc_float,
    "smt::isAnySMTValueType": _smt_value,
    "smt::isAnyNonFuncSMTValueType": lambda x: all_of(
        _smt_value(x), negate(is_named(x, "smt.func"))
    ),
    "tosa::isa_tosa_shape_type": lambda x: is_named(x, "tosa.shape"),
    "sparse_tensor::getSparseTensorEncoding": _operator("sparse"),
    "bufferization::detail::typesMatchAfterBufferization": _bufferizes_alike,
}

BUILTIN_TYPES: dict[str, Idiom] = {
    "IntegerType": lambda width: apply("make integer", width),
    "IndexType": lambda: ["make index"],
    "NoneType": lambda: ["make none"],
    "ComplexType": lambda part: apply("make complex", part),
    "VectorType": _operator("make vector", 2, 3),
    "RankedTensorType": lambda sizes, element: apply("make tensor", sizes, element),
}
"""What each class's `get` makes of its arguments, the context aside."""
