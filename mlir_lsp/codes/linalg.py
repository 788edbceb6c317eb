"""The codes of the linalg dialect's own rules."""

from mlir_lsp.codes.model import Group

GROUP = Group("linalg", "The rules that only the linalg dialect has")

LINALG_BODY = GROUP.error(
    "linalg-body",
    """The body of a linalg op does not fit the op's operands.

    It is one block, with an argument for each operand, outputs too, of that operand's element type.

    Wrong:
        func.func @f(%m: memref<4xf32>) {
          linalg.map ins(%m : memref<4xf32>) outs(%m : memref<4xf32>) (%x: f32) {
            linalg.yield %x : f32
          }
          return
        }

    Right:
        func.func @f(%m: memref<4xf32>) {
          linalg.map ins(%m : memref<4xf32>) outs(%m : memref<4xf32>) (%x: f32, %old: f32) {
            linalg.yield %x : f32
          }
          return
        }
    """,
)

LINALG_DIMENSIONS = GROUP.error(
    "linalg-dimensions",
    """A linalg op lists dimensions that its operand does not have, or lists one twice.

    Wrong:
        func.func @f(%a: memref<2x3xf32>, %b: memref<3x2xf32>) {
          linalg.transpose ins(%a : memref<2x3xf32>) outs(%b : memref<3x2xf32>) permutation = [1, 2]
          return
        }

    Right:
        func.func @f(%a: memref<2x3xf32>, %b: memref<3x2xf32>) {
          linalg.transpose ins(%a : memref<2x3xf32>) outs(%b : memref<3x2xf32>) permutation = [1, 0]
          return
        }
    """,
)

LINALG_ELEMENT_TYPE = GROUP.error(
    "linalg-element-type",
    """A named linalg op cannot compute with the element types of its operands.

    Contractions, convolutions, poolings and `linalg.copy` convert each input to the output's
    element type, where one arith op does that. Elementwise ops convert nothing.

    Wrong:
        func.func @f(%a: memref<4xf16>, %b: memref<4xf32>) {
          linalg.exp ins(%a : memref<4xf16>) outs(%b : memref<4xf32>)
          return
        }

    Right:
        func.func @f(%a: memref<4xf32>, %b: memref<4xf32>) {
          linalg.exp ins(%a : memref<4xf32>) outs(%b : memref<4xf32>)
          return
        }
    """,
)

LINALG_MAPS = GROUP.error(
    "linalg-maps",
    """The `indexing_maps` of a linalg op do not fit its loops or its operands.

    There is one map for each operand. It takes one dimension for each loop, and no symbols.
    Each loop must index some operand by itself, as that is what gives the loop its size.

    Wrong:
        func.func @f(%m: memref<4xf32>) {
          linalg.generic {indexing_maps = [affine_map<(i, j) -> (i)>],
                          iterator_types = ["parallel"]} outs(%m : memref<4xf32>) {
          ^bb0(%x: f32):
            linalg.yield %x : f32
          }
          return
        }

    Right:
        func.func @f(%m: memref<4xf32>) {
          linalg.generic {indexing_maps = [affine_map<(i) -> (i)>],
                          iterator_types = ["parallel"]} outs(%m : memref<4xf32>) {
          ^bb0(%x: f32):
            linalg.yield %x : f32
          }
          return
        }
    """,
)

LINALG_OPERANDS = GROUP.error(
    "linalg-operands",
    """A structured op has the wrong number or kinds of operands.

    A named op takes a fixed number of inputs and one output. Every shaped operand has a rank,
    and tensors and memrefs do not mix.

    Wrong:
        func.func @f(%a: tensor<4xf32>, %b: memref<4xf32>) {
          linalg.copy ins(%a : tensor<4xf32>) outs(%b : memref<4xf32>)
          return
        }

    Right:
        func.func @f(%a: memref<4xf32>, %b: memref<4xf32>) {
          linalg.copy ins(%a : memref<4xf32>) outs(%b : memref<4xf32>)
          return
        }
    """,
)

LINALG_PACK = GROUP.error(
    "linalg-pack",
    """The tiles of a `linalg.pack` or `linalg.unpack` do not fit its operands.

    The packed shape is the number of tiles along each dimension, in the order of
    `outer_dims_perm`, followed by the sizes of a tile. Packing partial tiles needs a
    `padding_value`.

    Wrong:
        func.func @f(%a: tensor<10xf32>, %b: tensor<2x4xf32>) {
          %r = linalg.pack %a inner_dims_pos = [0] inner_tiles = [5] into %b
              : tensor<10xf32> -> tensor<2x4xf32>
          return
        }

    Right:
        func.func @f(%a: tensor<10xf32>, %b: tensor<2x5xf32>) {
          %r = linalg.pack %a inner_dims_pos = [0] inner_tiles = [5] into %b
              : tensor<10xf32> -> tensor<2x5xf32>
          return
        }
    """,
)

LINALG_RESULTS = GROUP.error(
    "linalg-results",
    """The results of a linalg op are not those of its `outs`.

    Each tensor among the outputs gives one result of the same type. A memref gives none.

    Wrong:
        func.func @f(%a: tensor<4xf32>) {
          %r = linalg.exp ins(%a : tensor<4xf32>) outs(%a : tensor<4xf32>) -> tensor<?xf32>
          return
        }

    Right:
        func.func @f(%a: tensor<4xf32>) {
          %r = linalg.exp ins(%a : tensor<4xf32>) outs(%a : tensor<4xf32>) -> tensor<4xf32>
          return
        }
    """,
)

LINALG_SHAPE = GROUP.error(
    "linalg-shape",
    """The shapes of a linalg op's operands do not agree with each other.

    Each loop takes its size from the first dimension that it indexes by itself; every other
    operand must match, or be large enough for a compound index such as a convolution's.

    Wrong:
        func.func @f(%a: memref<2x3xf32>, %x: memref<4xf32>, %y: memref<2xf32>) {
          linalg.matvec ins(%a, %x : memref<2x3xf32>, memref<4xf32>) outs(%y : memref<2xf32>)
          return
        }

    Right:
        func.func @f(%a: memref<2x3xf32>, %x: memref<3xf32>, %y: memref<2xf32>) {
          linalg.matvec ins(%a, %x : memref<2x3xf32>, memref<3xf32>) outs(%y : memref<2xf32>)
          return
        }
    """,
)

LINALG_YIELD = GROUP.error(
    "linalg-yield",
    """A `linalg.yield` does not give one element for each output.

    Wrong:
        func.func @f(%m: memref<4xf32>, %v: f64) {
          linalg.map outs(%m : memref<4xf32>) (%old: f32) {
            linalg.yield %v : f64
          }
          return
        }

    Right:
        func.func @f(%m: memref<4xf32>, %v: f32) {
          linalg.map outs(%m : memref<4xf32>) (%old: f32) {
            linalg.yield %v : f32
          }
          return
        }
    """,
)

FILL_NOT_SCALAR = GROUP.error(
    "fill-not-scalar",
    """The value of a `linalg.fill` is a tensor or a memref.

    Even one of rank 0 is no scalar: extract its element, or use `linalg.broadcast`.

    Wrong:
        func.func @f(%v: tensor<f32>, %m: tensor<4xf32>) {
          %r = linalg.fill ins(%v : tensor<f32>) outs(%m : tensor<4xf32>) -> tensor<4xf32>
          return
        }

    Right:
        func.func @f(%v: f32, %m: tensor<4xf32>) {
          %r = linalg.fill ins(%v : f32) outs(%m : tensor<4xf32>) -> tensor<4xf32>
          return
        }
    """,
)

FILL_TYPE_MISMATCH = GROUP.error(
    "fill-type-mismatch",
    """The value of a `linalg.fill` is not of the output's element type.

    LLVM 21 and older cast the value silently, as a signed number, so that `true` became -1.
    The preferred fix writes that cast out.

    Wrong:
        func.func @f(%v: f64, %m: memref<4xf32>) {
          linalg.fill ins(%v : f64) outs(%m : memref<4xf32>)
          return
        }

    Right:
        func.func @f(%v: f64, %m: memref<4xf32>) {
          %c = arith.truncf %v : f64 to f32
          linalg.fill ins(%c : f32) outs(%m : memref<4xf32>)
          return
        }
    """,
)
