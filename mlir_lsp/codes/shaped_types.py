"""The codes of the group `shaped-types`."""

from mlir_lsp.codes.model import Group

GROUP = Group("shaped-types", "The sizes, indices and layouts of tensors, memrefs and vectors")

BROADCAST_MISMATCH = GROUP.error(
    "broadcast-mismatch",
    """A value cannot be broadcast to the result type.

    A broadcast adds outer dimensions and stretches those of size 1.

    Wrong:
        func.func @f(%v: vector<4xf32>) {
          %r = vector.broadcast %v : vector<4xf32> to vector<4x2xf32>
          return
        }
    Right:
        func.func @f(%v: vector<4xf32>) {
          %r = vector.broadcast %v : vector<4xf32> to vector<2x4xf32>
          return
        }
    """,
)

CONCAT_MISMATCH = GROUP.error(
    "concat-mismatch",
    """The tensors of a concatenation do not fit each other or the result.

    Wrong:
        func.func @f(%t: tensor<2x4xf32>) {
          %r = tensor.concat dim(0) %t, %t : (tensor<2x4xf32>, tensor<2x4xf32>) -> tensor<2x8xf32>
          return
        }
    Right:
        func.func @f(%t: tensor<2x4xf32>) {
          %r = tensor.concat dim(1) %t, %t : (tensor<2x4xf32>, tensor<2x4xf32>) -> tensor<2x8xf32>
          return
        }
    """,
)

DESTINATION_MISMATCH = GROUP.error(
    "destination-mismatch",
    """An op that writes to a tensor or a memref has results or flags that do not suit it.

    Writing to a tensor gives a new tensor of the same type. Writing to a memref gives nothing.

    Wrong:
        func.func @f(%t: tensor<4xf32>, %m: memref<4xf32>) {
          bufferization.materialize_in_destination %t in %m : (tensor<4xf32>, memref<4xf32>) -> ()
          return
        }
    Right:
        func.func @f(%t: tensor<4xf32>, %m: memref<4xf32>) {
          bufferization.materialize_in_destination %t in writable %m
              : (tensor<4xf32>, memref<4xf32>) -> ()
          return
        }
    """,
)

DYNAMIC_SIZE_COUNT = GROUP.error(
    "dynamic-size-count",
    """An op that creates a tensor or memref lacks a size for a `?`, or has one too many.

    Wrong:
        %t = tensor.empty() : tensor<?x4xf32>
    Right:
        %n = arith.constant 8 : index
        %t = tensor.empty(%n) : tensor<?x4xf32>
    """,
)

GATHER_MISMATCH = GROUP.error(
    "gather-mismatch",
    """The dimensions, coordinates and slices of a tensor gather or scatter do not agree.

    The last dimension of the indices holds one coordinate for each listed dimension. The slices
    have the other dimensions of the indices, then those of the tensor, where the listed ones are
    all 1 or all left out.

    Wrong:
        func.func @f(%t: tensor<8x4xf32>, %i: tensor<3x1xindex>) {
          %r = tensor.gather %t[%i] gather_dims([0])
              : (tensor<8x4xf32>, tensor<3x1xindex>) -> tensor<3x8xf32>
          return
        }
    Right:
        func.func @f(%t: tensor<8x4xf32>, %i: tensor<3x1xindex>) {
          %r = tensor.gather %t[%i] gather_dims([0])
              : (tensor<8x4xf32>, tensor<3x1xindex>) -> tensor<3x4xf32>
          return
        }
    """,
)

INDEX_COUNT = GROUP.error(
    "index-count",
    """An access does not have one index for each dimension.

    Wrong:
        func.func @f(%t: tensor<4x4xf32>, %i: index) {
          %x = tensor.extract %t[%i] : tensor<4x4xf32>
          return
        }
    Right:
        func.func @f(%t: tensor<4x4xf32>, %i: index) {
          %x = tensor.extract %t[%i, %i] : tensor<4x4xf32>
          return
        }
    """,
)

INVALID_REASSOCIATION = GROUP.error(
    "invalid-reassociation",
    """The groups of an `expand_shape` or `collapse_shape` do not fit the ranks.

    There is one group for each collapsed dimension. Together they list each expanded dimension
    once, in order.

    Wrong:
        func.func @f(%t: tensor<2x4xf32>) {
          %r = tensor.collapse_shape %t [[1, 0]] : tensor<2x4xf32> into tensor<8xf32>
          return
        }
    Right:
        func.func @f(%t: tensor<2x4xf32>) {
          %r = tensor.collapse_shape %t [[0, 1]] : tensor<2x4xf32> into tensor<8xf32>
          return
        }
    """,
)

LAYOUT_MISMATCH = GROUP.error(
    "layout-mismatch",
    """A memref has another layout than the op needs, or than follows from its source.

    Wrong:
        func.func @f(%m: memref<8xf32>) {
          %v = memref.subview %m[2] [4] [1] : memref<8xf32> to memref<4xf32>
          return
        }
    Right:
        func.func @f(%m: memref<8xf32>) {
          %v = memref.subview %m[2] [4] [1]
              : memref<8xf32> to memref<4xf32, strided<[1], offset: 2>>
          return
        }
    """,
)

OUT_OF_BOUNDS = GROUP.error(
    "out-of-bounds",
    """A constant position, or a slice, lies outside of its tensor, memref or vector.

    Wrong:
        func.func @f(%t: tensor<8xf32>) {
          %s = tensor.extract_slice %t[6] [4] [1] : tensor<8xf32> to tensor<4xf32>
          return
        }
    Right:
        func.func @f(%t: tensor<8xf32>) {
          %s = tensor.extract_slice %t[4] [4] [1] : tensor<8xf32> to tensor<4xf32>
          return
        }
    """,
)

PAD_MISMATCH = GROUP.error(
    "pad-mismatch",
    """The result of `tensor.pad` is not its source with the padding added.

    Wrong:
        func.func @f(%t: tensor<4xf32>, %x: f32) {
          %r = tensor.pad %t low[1] high[2] {
          ^bb0(%i: index):
            tensor.yield %x : f32
          } : tensor<4xf32> to tensor<6xf32>
          return
        }
    Right:
        func.func @f(%t: tensor<4xf32>, %x: f32) {
          %r = tensor.pad %t low[1] high[2] {
          ^bb0(%i: index):
            tensor.yield %x : f32
          } : tensor<4xf32> to tensor<7xf32>
          return
        }
    """,
)

RESHAPE_MISMATCH = GROUP.error(
    "reshape-mismatch",
    """The result of a reshape does not hold the same elements as its source.

    Wrong:
        func.func @f(%t: tensor<2x4xf32>) {
          %r = tensor.collapse_shape %t [[0, 1]] : tensor<2x4xf32> into tensor<6xf32>
          return
        }
    Right:
        func.func @f(%t: tensor<2x4xf32>) {
          %r = tensor.collapse_shape %t [[0, 1]] : tensor<2x4xf32> into tensor<8xf32>
          return
        }
    """,
)

SLICE_MISMATCH = GROUP.error(
    "slice-mismatch",
    """The offsets, sizes and strides of a slice do not fit its types.

    Each list has an entry for each dimension of the whole. The slice has the listed sizes, with
    `?` for each that is a value, and may leave out dimensions of size 1.

    Wrong:
        func.func @f(%t: tensor<8xf32>) {
          %s = tensor.extract_slice %t[0] [4] [1] : tensor<8xf32> to tensor<2xf32>
          return
        }
    Right:
        func.func @f(%t: tensor<8xf32>) {
          %s = tensor.extract_slice %t[0] [4] [1] : tensor<8xf32> to tensor<4xf32>
          return
        }
    """,
)

TRANSPOSE_MISMATCH = GROUP.error(
    "transpose-mismatch",
    """The permutation of a transpose does not fit its types.

    Wrong:
        func.func @f(%v: vector<2x4xf32>) {
          %r = vector.transpose %v, [1, 0] : vector<2x4xf32> to vector<2x4xf32>
          return
        }
    Right:
        func.func @f(%v: vector<2x4xf32>) {
          %r = vector.transpose %v, [1, 0] : vector<2x4xf32> to vector<4x2xf32>
          return
        }
    """,
)

VIEW_MISMATCH = GROUP.error(
    "view-mismatch",
    """A view's type does not follow from its source and from what the op says of it.

    Wrong:
        func.func @f(%m: memref<64xi8, 1>, %at: index) {
          %v = memref.view %m[%at][] : memref<64xi8, 1> to memref<4xf32>
          return
        }
    Right:
        func.func @f(%m: memref<64xi8, 1>, %at: index) {
          %v = memref.view %m[%at][] : memref<64xi8, 1> to memref<4xf32, 1>
          return
        }
    """,
)
