"""The codes of the vector dialect's own rules."""

from mlir_lsp.codes.model import Group

GROUP = Group("vector", "The rules that only the vector dialect has")

VECTOR_ACCESS = GROUP.error(
    "vector-access",
    """The vector of a load, a store, a gather or a scatter does not fit its memory or its mask.

    Wrong:
        func.func @f(%m: memref<8xf32>, %i: index) {
          %v = vector.load %m[%i] : memref<8xf32>, vector<4xi32>
          return
        }
    Right:
        func.func @f(%m: memref<8xf32>, %i: index) {
          %v = vector.load %m[%i] : memref<8xf32>, vector<4xf32>
          return
        }
    """,
)

VECTOR_TRANSFER = GROUP.error(
    "vector-transfer",
    """The map, the bounds, the mask or the padding of a transfer do not fit its types.

    The map takes the dimensions of the memref or tensor, and has a result for each dimension of
    the vector: a dimension that no other result names or, in a read, 0 to broadcast.

    Wrong:
        func.func @f(%m: memref<8x8xf32>, %i: index, %v: vector<4xf32>) {
          vector.transfer_write %v, %m[%i, %i] {in_bounds = [true, true]}
              : vector<4xf32>, memref<8x8xf32>
          return
        }
    Right:
        func.func @f(%m: memref<8x8xf32>, %i: index, %v: vector<4xf32>) {
          vector.transfer_write %v, %m[%i, %i] {in_bounds = [true]}
              : vector<4xf32>, memref<8x8xf32>
          return
        }
    """,
)

MASK_MISMATCH = GROUP.error(
    "mask-mismatch",
    """A mask does not fit its bounds, or `vector.mask` does not fit the op inside it.

    Wrong:
        %m = vector.constant_mask [3] : vector<4x4xi1>
    Right:
        %m = vector.constant_mask [3, 2] : vector<4x4xi1>
    """,
)

POSITION_MISMATCH = GROUP.error(
    "position-mismatch",
    """What is extracted from a vector, or inserted into it, does not fit the position.

    Each entry of the position takes one outer dimension away. When none is left, the part is a
    scalar.

    Wrong:
        func.func @f(%v: vector<2x4xf32>) {
          %r = vector.extract %v[1] : f32 from vector<2x4xf32>
          return
        }
    Right:
        func.func @f(%v: vector<2x4xf32>) {
          %r = vector.extract %v[1] : vector<4xf32> from vector<2x4xf32>
          return
        }
    """,
)

REDUCTION_MISMATCH = GROUP.error(
    "reduction-mismatch",
    """The result of a reduction or a scan does not follow from its source and dimensions.

    Wrong:
        func.func @f(%v: vector<2x4xf32>, %sum: vector<2xf32>) {
          %r = vector.multi_reduction <add>, %v, %sum [0] : vector<2x4xf32> to vector<2xf32>
          return
        }
    Right:
        func.func @f(%v: vector<2x4xf32>, %sum: vector<2xf32>) {
          %r = vector.multi_reduction <add>, %v, %sum [1] : vector<2x4xf32> to vector<2xf32>
          return
        }
    """,
)

SHUFFLE_MISMATCH = GROUP.error(
    "shuffle-mismatch",
    """The vectors of a shuffle do not fit each other, its list or its result.

    Wrong:
        func.func @f(%a: vector<2x4xf32>, %b: vector<2x8xf32>) {
          %r = vector.shuffle %a, %b [0, 3] : vector<2x4xf32>, vector<2x8xf32>
          return
        }
    Right:
        func.func @f(%a: vector<2x4xf32>, %b: vector<2x4xf32>) {
          %r = vector.shuffle %a, %b [0, 3] : vector<2x4xf32>, vector<2x4xf32>
          return
        }
    """,
)

CONTRACTION_MISMATCH = GROUP.error(
    "contraction-mismatch",
    """The maps, loops and types of a contraction or an outer product do not agree.

    Wrong:
        func.func @f(%a: vector<4xf32>, %b: vector<2xf32>, %c: vector<2x4xf32>) {
          %r = "vector.outerproduct"(%a, %b) : (vector<4xf32>, vector<2xf32>) -> vector<2x4xf32>
          return
        }
    Right:
        func.func @f(%a: vector<4xf32>, %b: vector<2xf32>, %c: vector<2x4xf32>) {
          %r = "vector.outerproduct"(%a, %b) : (vector<4xf32>, vector<2xf32>) -> vector<4x2xf32>
          return
        }
    """,
)

COMBINING_KIND = GROUP.error(
    "combining-kind",
    """The kind of a reduction or an atomic update does not apply to its type.

    Wrong:
        func.func @f(%m: memref<f32>, %x: f32) {
          %old = memref.atomic_rmw addi %x, %m[] : (f32, memref<f32>) -> f32
          return
        }
    Right:
        func.func @f(%m: memref<f32>, %x: f32) {
          %old = memref.atomic_rmw addf %x, %m[] : (f32, memref<f32>) -> f32
          return
        }
    """,
)
