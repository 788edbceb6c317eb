"""The codes of the group `constraints`."""

from mlir_lsp.codes.model import Group

GROUP = Group("constraints", "What an op demands of its own operands, results and attributes")

WRONG_COUNT = GROUP.error(
    "wrong-count",
    """An op has more or fewer operands, results, regions or successors than it is defined with.

    Wrong:
        func.func @f(%x: f32) {
          %y = "arith.addf"(%x) : (f32) -> f32
          return
        }
    Right:
        func.func @f(%x: f32) {
          %y = "arith.addf"(%x, %x) : (f32, f32) -> f32
          return
        }
    """,
)

SEGMENT_SIZES = GROUP.error(
    "segment-sizes",
    """The attribute that splits an op's operands or results into groups does not fit them.

    An op with several optional or variadic groups needs `operandSegmentSizes` in its generic form.

    Wrong:
        %m = "memref.alloc"() <{operandSegmentSizes = array<i32: 1, 0>}> : () -> memref<4xf32>
    Right:
        %m = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<4xf32>
    """,
)

INVALID_PROPERTIES = GROUP.error(
    "invalid-properties",
    """The `<{...}>` of a generic op is no dictionary, or the op has no properties at all.

    Wrong:
        %p = "llvm.mlir.zero"() <{note = 1}> : () -> !llvm.ptr
    Right:
        %p = "llvm.mlir.zero"() {note = 1} : () -> !llvm.ptr
    """,
)

UNKNOWN_PROPERTY = GROUP.warning(
    "unknown-property",
    """The `<{...}>` of a generic op has a key that the op does not define, which MLIR drops.

    A later LLVM may define the key. So unless `llvm-version` names a release, only a key that
    differs from a defined one in its case or its underscores is reported.

    Wrong:
        %m = "memref.alloc"() <{Alignment = 8}> : () -> memref<4xf32>
    Right:
        %m = "memref.alloc"() <{alignment = 8}> : () -> memref<4xf32>
    """,
)

DROPPED_ATTRIBUTE = GROUP.warning(
    "dropped-attribute",
    """An optional attribute is of the wrong kind, and MLIR drops it without a word.

    That happens in the custom syntax of most ops whose parser is hand-written. In any other op, and
    in generic form, the same attribute is an error.

    Wrong:
        llvm.func @f() attributes {target_features = "+avx2"}
    Right:
        llvm.func @f() attributes {target_features = #llvm.target_features<["+avx2"]>}
    """,
)

MISSING_ATTRIBUTE = GROUP.error(
    "missing-attribute",
    """An op lacks an attribute that it is defined to need.

    Wrong:
        %c = "index.constant"() : () -> index
    Right:
        %c = "index.constant"() <{value = 1 : index}> : () -> index
    """,
)

ATTRIBUTE_CONSTRAINT = GROUP.error(
    "attribute-constraint",
    """An attribute is not of the kind, or not within the range, that its op allows.

    Wrong:
        %m = memref.alloc() {alignment = -8} : memref<4xf32>
    Right:
        %m = memref.alloc() {alignment = 8} : memref<4xf32>
    """,
)

TYPE_CONSTRAINT = GROUP.error(
    "type-constraint",
    """An operand or result has a type that its op does not allow.

    Wrong:
        func.func @f(%x: i32) {
          %y = arith.addf %x, %x : i32
          return
        }
    Right:
        func.func @f(%x: i32) {
          %y = arith.addi %x, %x : i32
          return
        }
    """,
)

TYPE_RELATION = GROUP.error(
    "type-relation",
    """Each type of an op is allowed by itself, but they do not go together.

    Many ops want several values to agree in type, shape or element type, or derive one type from
    another.

    Wrong:
        func.func @f(%x: f32) {
          %y = vector.broadcast %x : f32 to vector<4xf16>
          return
        }
    Right:
        func.func @f(%x: f32) {
          %y = vector.broadcast %x : f32 to vector<4xf32>
          return
        }
    """,
)

INVALID_CONSTANT = GROUP.error(
    "invalid-constant",
    """A constant op cannot hold this value.

    Wrong:
        %one = arith.constant 1 : si32
    Right:
        %one = arith.constant 1 : i32
    """,
)

CAST_INCOMPATIBLE = GROUP.error(
    "cast-incompatible",
    """A cast op does not convert between the types that it is given.

    `arith.bitcast` keeps the bits, and so the width and the shape. To keep the value instead, use
    the conversion for the two types.

    Wrong:
        func.func @f(%x: f16) -> f32 {
          %y = arith.bitcast %x : f16 to f32
          return %y : f32
        }
    Right:
        func.func @f(%x: f16) -> f32 {
          %y = arith.extf %x : f16 to f32
          return %y : f32
        }
    """,
)
