"""The codes of the acc dialect's own rules."""

from mlir_lsp.codes.model import Group

GROUP = Group("acc", "The rules that only the acc dialect has")

ACC_CONSTRUCT = GROUP.error(
    "acc-construct",
    """An OpenACC recipe, loop, atomic or directive lacks a part, or has parts that conflict.

    Wrong:
        acc.private.recipe @r : memref<f32> init {
        ^bb0(%original: memref<i32>):
          acc.yield
        }

    Right:
        acc.private.recipe @r : memref<f32> init {
        ^bb0(%original: memref<f32>):
          acc.yield
        }
    """,
)

ACC_DATA = GROUP.error(
    "acc-data",
    """An OpenACC data op, or a construct's list of them, does not fit its clause or its variable.

    Wrong:
        func.func @f() {
          %m = memref.alloca() : memref<4xf32>
          acc.enter_data dataOperands(%m : memref<4xf32>)
          return
        }

    Right:
        func.func @f() {
          %m = memref.alloca() : memref<4xf32>
          %device = acc.copyin varPtr(%m : memref<4xf32>) -> memref<4xf32>
          acc.enter_data dataOperands(%device : memref<4xf32>)
          return
        }
    """,
)
