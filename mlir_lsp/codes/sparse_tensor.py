"""The codes of the sparse_tensor dialect's own rules."""

from mlir_lsp.codes.model import Group

GROUP = Group("sparse_tensor", "The rules that only the sparse_tensor dialect has")

SPARSE_LEVEL = GROUP.error(
    "sparse-level",
    """A sparse op names a level or dimension, or a number of them, that its tensor does not have.

    Wrong:
        #list = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>
        func.func @f(%t: tensor<8xf32, #list>) {
          %p = sparse_tensor.positions %t {level = 1 : index}
              : tensor<8xf32, #list> to memref<?xindex>
          return
        }
    Right:
        #list = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>
        func.func @f(%t: tensor<8xf32, #list>) {
          %p = sparse_tensor.positions %t {level = 0 : index}
              : tensor<8xf32, #list> to memref<?xindex>
          return
        }
    """,
)

SPARSE_REGION = GROUP.error(
    "sparse-region",
    """A region of a sparse op takes or yields the wrong values.

    Wrong:
        func.func @f(%a: f32) {
          %r = sparse_tensor.select %a : f32 {
          ^bb0(%x: f32):
            sparse_tensor.yield %x : f32
          }
          return
        }
    Right:
        func.func @f(%a: f32) {
          %r = sparse_tensor.select %a : f32 {
          ^bb0(%x: f32):
            %keep = arith.cmpf ogt, %x, %a : f32
            sparse_tensor.yield %keep : i1
          }
          return
        }
    """,
)

SPARSE_TYPE = GROUP.error(
    "sparse-type",
    """The types of a sparse op's operands and results do not fit its tensor's shape or encoding.

    Wrong:
        #list = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>
        func.func @f(%t: tensor<8xf32, #list>) {
          %v = sparse_tensor.values %t : tensor<8xf32, #list> to memref<?xf64>
          return
        }
    Right:
        #list = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>
        func.func @f(%t: tensor<8xf32, #list>) {
          %v = sparse_tensor.values %t : tensor<8xf32, #list> to memref<?xf32>
          return
        }
    """,
)
