"""The codes of the group `undefined-behaviour`."""

from mlir_lsp.codes.model import Group

GROUP = Group("undefined-behaviour", "IR that verifies, but has no defined result")

DIVISION_BY_ZERO = GROUP.warning(
    "division-by-zero",
    """A divisor is known to be zero, so running the op is undefined behaviour.

    Wrong:
        func.func @f(%x: i32) -> i32 {
          %c = arith.constant 0 : i32
          %r = arith.divsi %x, %c : i32
          return %r : i32
        }

    Right:
        func.func @f(%x: i32) -> i32 {
          %c = arith.constant 2 : i32
          %r = arith.divsi %x, %c : i32
          return %r : i32
        }
    """,
)

DIVISION_OVERFLOW = GROUP.warning(
    "division-overflow",
    """The lowest signed integer is divided by -1, and the quotient does not fit.

    Wrong:
        func.func @f() -> i8 {
          %m = arith.constant -1 : i8
          %c = arith.constant -128 : i8
          %r = arith.divsi %c, %m : i8
          return %r : i8
        }

    Right:
        func.func @f() -> i8 {
          %m = arith.constant -1 : i8
          %c = arith.constant -127 : i8
          %r = arith.divsi %c, %m : i8
          return %r : i8
        }
    """,
)

VIOLATED_FLAG = GROUP.warning(
    "violated-flag",
    """The operands break the promise of `nsw`, `nuw` or `exact`, so the result is poison.

    Wrong:
        func.func @f() -> i8 {
          %c = arith.constant 100 : i8
          %r = arith.addi %c, %c overflow<nsw> : i8
          return %r : i8
        }

    Right:
        func.func @f() -> i8 {
          %c = arith.constant 100 : i8
          %r = arith.addi %c, %c overflow<nuw> : i8
          return %r : i8
        }
    """,
)

SHIFT_PAST_WIDTH = GROUP.warning(
    "shift-past-width",
    """A shift is by the width of its type or more, so the result is poison.

    The amount is read as unsigned, so a negative one is too large.

    Wrong:
        func.func @f(%x: i32) -> i32 {
          %c = arith.constant 32 : i32
          %r = arith.shli %x, %c : i32
          return %r : i32
        }

    Right:
        func.func @f(%x: i32) -> i32 {
          %c = arith.constant 31 : i32
          %r = arith.shli %x, %c : i32
          return %r : i32
        }
    """,
)

FLOAT_OUT_OF_RANGE = GROUP.warning(
    "float-out-of-range",
    """A float is NaN, infinite or too large for its integer type, so the cast gives poison.

    Wrong:
        func.func @f() -> i8 {
          %c = arith.constant 200.0 : f32
          %r = arith.fptosi %c : f32 to i8
          return %r : i8
        }

    Right:
        func.func @f() -> i8 {
          %c = arith.constant 200.0 : f32
          %r = arith.fptoui %c : f32 to i8
          return %r : i8
        }
    """,
)

NEGATIVE_DIVISOR = GROUP.warning(
    "negative-divisor",
    """An affine `floordiv`, `ceildiv` or `mod` has a negative right side, so it has no result.

    Wrong:
        func.func @f(%x: index) -> index {
          %r = affine.apply affine_map<(d0) -> (d0 floordiv -4)>(%x)
          return %r : index
        }

    Right:
        func.func @f(%x: index) -> index {
          %r = affine.apply affine_map<(d0) -> (-d0 floordiv 4)>(%x)
          return %r : index
        }
    """,
)

NON_POSITIVE_STEP = GROUP.warning(
    "non-positive-step",
    """A loop's step is zero or negative, so the loop hangs or skips its body.

    Loops only count upward. To go down, subtract the counter from the last value.

    Wrong:
        func.func @f(%n: index) {
          %c0 = arith.constant 0 : index
          %step = arith.constant -1 : index
          scf.for %i = %n to %c0 step %step {
          }
          return
        }

    Right:
        func.func @f(%n: index) {
          %c0 = arith.constant 0 : index
          %step = arith.constant 1 : index
          scf.for %k = %c0 to %n step %step {
            %i = arith.subi %n, %k : index
          }
          return
        }
    """,
)

SUBSCRIPT_OUT_OF_BOUNDS = GROUP.warning(
    "subscript-out-of-bounds",
    """A subscript or a vector's position is outside, whenever the op runs or on a certain trip.

    Wrong:
        func.func @f(%m: memref<8xf32>, %x: f32) {
          affine.for %i = 0 to 8 {
            affine.store %x, %m[%i + 1] : memref<8xf32>
          }
          return
        }

    Right:
        func.func @f(%m: memref<8xf32>, %x: f32) {
          affine.for %i = 0 to 7 {
            affine.store %x, %m[%i + 1] : memref<8xf32>
          }
          return
        }
    """,
)

SLICE_OUT_OF_BOUNDS = GROUP.warning(
    "slice-out-of-bounds",
    """The values in a slice take it outside, whenever the op runs or on a certain trip.

    Most often, the last tile of a loop is not cut short.

    Wrong:
        func.func @f(%t: tensor<10xf32>) {
          affine.for %i = 0 to 10 step 4 {
            %s = tensor.extract_slice %t[%i] [4] [1] : tensor<10xf32> to tensor<4xf32>
          }
          return
        }

    Right:
        func.func @f(%t: tensor<10xf32>) {
          affine.for %i = 0 to 10 step 4 {
            %n = affine.min affine_map<(d0) -> (4, 10 - d0)>(%i)
            %s = tensor.extract_slice %t[%i] [%n] [1] : tensor<10xf32> to tensor<?xf32>
          }
          return
        }
    """,
)

DIMENSION_PAST_RANK = GROUP.warning(
    "dimension-past-rank",
    """A `dim` asks for a dimension that its operand does not have. They count from 0.

    Wrong:
        func.func @f(%t: tensor<?x?xf32>) -> index {
          %c = arith.constant 2 : index
          %n = tensor.dim %t, %c : tensor<?x?xf32>
          return %n : index
        }

    Right:
        func.func @f(%t: tensor<?x?xf32>) -> index {
          %c = arith.constant 1 : index
          %n = tensor.dim %t, %c : tensor<?x?xf32>
          return %n : index
        }
    """,
)

UNTRUE_IN_BOUNDS = GROUP.warning(
    "untrue-in-bounds",
    """A transfer promises `in_bounds` for a dimension in which it runs outside.

    It is then lowered without a mask. The fix withdraws the promise.

    Wrong:
        func.func @f(%m: memref<6xf32>, %pad: f32) -> vector<4xf32> {
          %i = arith.constant 3 : index
          %v = vector.transfer_read %m[%i], %pad {in_bounds = [true]} : memref<6xf32>, vector<4xf32>
          return %v : vector<4xf32>
        }

    Right:
        func.func @f(%m: memref<6xf32>, %pad: f32) -> vector<4xf32> {
          %i = arith.constant 3 : index
          %v = vector.transfer_read %m[%i], %pad : memref<6xf32>, vector<4xf32>
          return %v : vector<4xf32>
        }
    """,
)

UNINITIALIZED_READ = GROUP.warning(
    "uninitialized-read",
    """A product or a reduction accumulates into a tensor or a buffer that was never written.

    `tensor.empty` and `memref.alloc` do not give zeros, and a fill of a tensor changes only its
    result. The fix uses a fill whose result is dropped, or inserts one with the neutral value.

    Wrong:
        func.func @f(%a: tensor<8xf32>) -> tensor<f32> {
          %e = tensor.empty() : tensor<f32>
          %r = linalg.dot ins(%a, %a : tensor<8xf32>, tensor<8xf32>)
                          outs(%e : tensor<f32>) -> tensor<f32>
          return %r : tensor<f32>
        }

    Right:
        func.func @f(%a: tensor<8xf32>) -> tensor<f32> {
          %e = tensor.empty() : tensor<f32>
          %zero = arith.constant 0.0 : f32
          %z = linalg.fill ins(%zero : f32) outs(%e : tensor<f32>) -> tensor<f32>
          %r = linalg.dot ins(%a, %a : tensor<8xf32>, tensor<8xf32>)
                          outs(%z : tensor<f32>) -> tensor<f32>
          return %r : tensor<f32>
        }
    """,
)

USE_AFTER_FREE = GROUP.warning(
    "use-after-free",
    """A buffer, or a view of it, is read, written or handed out after it is freed.

    Wrong:
        func.func @f(%m: memref<f32>) -> f32 {
          memref.dealloc %m : memref<f32>
          %x = memref.load %m[] : memref<f32>
          return %x : f32
        }

    Right:
        func.func @f(%m: memref<f32>) -> f32 {
          %x = memref.load %m[] : memref<f32>
          memref.dealloc %m : memref<f32>
          return %x : f32
        }
    """,
)

DOUBLE_FREE = GROUP.warning(
    "double-free",
    """A buffer is freed when it, or a view of it, has been freed already.

    Wrong:
        func.func @f(%m: memref<4xf32>) {
          %v = memref.cast %m : memref<4xf32> to memref<?xf32>
          memref.dealloc %m : memref<4xf32>
          memref.dealloc %v : memref<?xf32>
          return
        }

    Right:
        func.func @f(%m: memref<4xf32>) {
          %v = memref.cast %m : memref<4xf32> to memref<?xf32>
          memref.dealloc %m : memref<4xf32>
          return
        }
    """,
)

STACK_BUFFER_RETURNED = GROUP.warning(
    "stack-buffer-returned",
    """A function or an `alloca_scope` returns memory from its own stack, which ends with it.

    Wrong:
        func.func @f() -> memref<4xf32> {
          %m = memref.alloca() : memref<4xf32>
          return %m : memref<4xf32>
        }

    Right:
        func.func @f() -> memref<4xf32> {
          %m = memref.alloc() : memref<4xf32>
          return %m : memref<4xf32>
        }
    """,
)

OUTPUT_SHAPE_CONFLICT = GROUP.warning(
    "output-shape-conflict",
    """An `output_shape` does not repeat a static size of its result, so it fails to bufferize.

    Wrong:
        func.func @f(%t: tensor<?xf32>, %m: index, %n: index) {
          %e = tensor.expand_shape %t [[0, 1]] output_shape [%m, %n]
              : tensor<?xf32> into tensor<4x?xf32>
          return
        }

    Right:
        func.func @f(%t: tensor<?xf32>, %m: index, %n: index) {
          %e = tensor.expand_shape %t [[0, 1]] output_shape [4, %n]
              : tensor<?xf32> into tensor<4x?xf32>
          return
        }
    """,
)

INITIALIZER_MISMATCH = GROUP.warning(
    "initializer-mismatch",
    """A global's initial value does not have the global's type, which later tools refuse.

    Wrong:
        ml_program.global private @g(dense<0> : tensor<4xi32>) : tensor<2x2xi32>

    Right:
        ml_program.global private @g(dense<0> : tensor<2x2xi32>) : tensor<2x2xi32>
    """,
)
