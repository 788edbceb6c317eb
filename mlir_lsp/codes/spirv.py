"""The codes of the spirv dialect's own rules."""

from mlir_lsp.codes.model import Group

GROUP = Group("spirv", "The rules that only the spirv dialect has")

SPIRV_ARITHMETIC = GROUP.error(
    "spirv-arithmetic",
    """The operands and the result of a SPIR-V arithmetic, shift or select op do not fit together.

    Wrong:
        func.func @f(%x: i32) {
          %r = spirv.IAddCarry %x, %x : !spirv.struct<(i32, i1)>
          return
        }

    Right:
        func.func @f(%x: i32) {
          %r = spirv.IAddCarry %x, %x : !spirv.struct<(i32, i32)>
          return
        }
    """,
)

SPIRV_BITCAST_MISMATCH = GROUP.error(
    "spirv-bitcast-mismatch",
    """A `spirv.Bitcast` changes the total number of bits, or has a pointer on one side only.

    Wrong:
        func.func @f(%x: vector<3xf32>) -> i64 {
          %r = spirv.Bitcast %x : vector<3xf32> to i64
          return %r : i64
        }

    Right:
        func.func @f(%x: vector<2xf32>) -> i64 {
          %r = spirv.Bitcast %x : vector<2xf32> to i64
          return %r : i64
        }
    """,
)

SPIRV_BITCAST_SAME_TYPE = GROUP.error(
    "spirv-bitcast-same-type",
    """A `spirv.Bitcast` has the same type on both sides.

    `arith.bitcast` allows this, but SPIR-V does not. The fix removes the cast.

    Wrong:
        func.func @f(%x: i32) -> i32 {
          %r = spirv.Bitcast %x : i32 to i32
          return %r : i32
        }

    Right:
        func.func @f(%x: i32) -> i32 {
          return %x : i32
        }
    """,
)

SPIRV_COMPOSITE = GROUP.error(
    "spirv-composite",
    """The indices or the members in a SPIR-V composite op do not fit the composite's type.

    Wrong:
        func.func @f(%v: vector<4xf32>) {
          %r = spirv.CompositeExtract %v[4 : i32] : vector<4xf32>
          return
        }

    Right:
        func.func @f(%v: vector<4xf32>) {
          %r = spirv.CompositeExtract %v[3 : i32] : vector<4xf32>
          return
        }
    """,
)

SPIRV_CONSTANT = GROUP.error(
    "spirv-constant",
    """The value of a SPIR-V constant or specialization constant does not fit its type.

    Wrong:
        %c = spirv.Constant dense<1> : tensor<4xi32> : !spirv.array<3 x i32>

    Right:
        %c = spirv.Constant dense<1> : tensor<3xi32> : !spirv.array<3 x i32>
    """,
)

SPIRV_CONTROL_FLOW = GROUP.error(
    "spirv-control-flow",
    """A SPIR-V loop, selection or branch is not built as structured control flow must be.

    The last block of a loop or selection holds `spirv.mlir.merge` alone. A loop starts with a
    block that only branches to its header, and only the block before the last branches back.

    Wrong:
        func.func @f() {
          spirv.mlir.selection {
            spirv.mlir.merge
          }
          return
        }

    Right:
        func.func @f() {
          spirv.mlir.selection {
            spirv.Branch ^merge
          ^merge:
            spirv.mlir.merge
          }
          return
        }
    """,
)

SPIRV_CONVERSION = GROUP.error(
    "spirv-conversion",
    """A SPIR-V conversion does not fit its types.

    `spirv.FConvert`, `SConvert` and `UConvert` must change the width. Casts between pointers and
    integers need physical addresses, and casts to and from `Generic` keep the pointee.

    Wrong:
        func.func @f(%x: i32) {
          %r = spirv.SConvert %x : i32 to si32
          return
        }

    Right:
        func.func @f(%x: i32) {
          %r = spirv.SConvert %x : i32 to si64
          return
        }
    """,
)

SPIRV_DECLARATION = GROUP.error(
    "spirv-declaration",
    """A SPIR-V module, function, graph or entry point breaks a rule of SPIR-V's structure.

    A `spirv.module` and its functions hold SPIR-V ops alone. A function has one result at most,
    and in a module it needs a body unless it is imported.

    Wrong:
        spirv.module Logical GLSL450 {
          spirv.func @f() "None"
        }

    Right:
        spirv.module Logical GLSL450 {
          spirv.func @f() "None" {
            spirv.Return
          }
        }
    """,
)

SPIRV_GROUP = GROUP.error(
    "spirv-group",
    """A SPIR-V group op has the wrong scope, cluster size or invocation id.

    Wrong:
        %first = spirv.GroupNonUniformElect <Device> : i1

    Right:
        %first = spirv.GroupNonUniformElect <Subgroup> : i1
    """,
)

SPIRV_IMAGE = GROUP.error(
    "spirv-image",
    """A SPIR-V image op does not fit its image, or its image operands their arguments.

    Wrong:
        !image = !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>
        func.func @f(%image: !image) {
          %size = spirv.ImageQuerySize %image : !image -> i32
          return
        }

    Right:
        !image = !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>
        func.func @f(%image: !image) {
          %size = spirv.ImageQuerySize %image : !image -> vector<2xi32>
          return
        }
    """,
)

SPIRV_MATRIX = GROUP.error(
    "spirv-matrix",
    """The sizes or components of a SPIR-V matrix op do not fit together.

    `!spirv.matrix<3 x vector<2xf32>>` has 3 columns and 2 rows.

    Wrong:
        func.func @f(%m: !spirv.matrix<3 x vector<2xf32>>) {
          %r = spirv.Transpose %m : !spirv.matrix<3 x vector<2xf32>>
            -> !spirv.matrix<3 x vector<2xf32>>
          return
        }

    Right:
        func.func @f(%m: !spirv.matrix<3 x vector<2xf32>>) {
          %r = spirv.Transpose %m : !spirv.matrix<3 x vector<2xf32>>
            -> !spirv.matrix<2 x vector<3xf32>>
          return
        }
    """,
)

SPIRV_MEMORY_ACCESS = GROUP.error(
    "spirv-memory-access",
    """The memory operands or memory semantics of a SPIR-V op contradict each other.

    Wrong:
        spirv.MemoryBarrier <Device>, <Acquire|Release>

    Right:
        spirv.MemoryBarrier <Device>, <AcquireRelease>
    """,
)

SPIRV_POINTER = GROUP.error(
    "spirv-pointer",
    """A SPIR-V op reaches through a pointer for another type than it points to.

    Each index of an access chain goes one level into the pointee. An index into a struct must
    be a constant.

    Wrong:
        func.func @f(%p: !spirv.ptr<vector<4xf32>, Function>, %i: i32) {
          %r = spirv.AccessChain %p[%i] : !spirv.ptr<vector<4xf32>, Function>, i32
            -> !spirv.ptr<i32, Function>
          return
        }

    Right:
        func.func @f(%p: !spirv.ptr<vector<4xf32>, Function>, %i: i32) {
          %r = spirv.AccessChain %p[%i] : !spirv.ptr<vector<4xf32>, Function>, i32
            -> !spirv.ptr<f32, Function>
          return
        }
    """,
)

SPIRV_VARIABLE = GROUP.error(
    "spirv-variable",
    """A SPIR-V variable has the wrong storage class, initializer or decoration.

    `spirv.Variable` is for the `Function` storage class alone, and `spirv.GlobalVariable` for
    the others.

    Wrong:
        %v = spirv.Variable : !spirv.ptr<f32, Workgroup>

    Right:
        %v = spirv.Variable : !spirv.ptr<f32, Function>
    """,
)
