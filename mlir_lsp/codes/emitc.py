"""The codes of the emitc dialect's own rules."""

from mlir_lsp.codes.model import Group

GROUP = Group("emitc", "The rules that only the emitc dialect has")

EMITC_TYPES = GROUP.error(
    "emitc-types",
    """An EmitC op would give C that does not compile.

    Wrong:
        func.func @f(%p: !emitc.ptr<f32>, %x: f32) {
          %q = emitc.add %p, %x : (!emitc.ptr<f32>, f32) -> !emitc.ptr<f32>
          return
        }
    Right:
        func.func @f(%p: !emitc.ptr<f32>, %i: i32) {
          %q = emitc.add %p, %i : (!emitc.ptr<f32>, i32) -> !emitc.ptr<f32>
          return
        }
    """,
)
