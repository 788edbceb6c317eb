"""The codes of the group `symbols`."""

from mlir_lsp.codes.model import Group

GROUP = Group("symbols", "Functions, globals and other ops that define a symbol")

SYMBOL_KIND = GROUP.error(
    "symbol-kind",
    """A symbol is defined, but by another kind of op than its use needs.

    Wrong:
        memref.global @g : memref<f32>
        func.func @f() {
          call @g() : () -> ()
          return
        }
    Right:
        func.func private @g()
        func.func @f() {
          call @g() : () -> ()
          return
        }
    """,
)

SYMBOL_VISIBILITY = GROUP.error(
    "symbol-visibility",
    """A symbol's visibility is unknown, or a function without a body is public.

    Wrong:
        func.func @external(i32)
    Right:
        func.func private @external(i32)
    """,
)

ATTRIBUTE_PREFIX = GROUP.error(
    "attribute-prefix",
    """An attribute of a module, or of a function's argument or result, names no dialect.

    Wrong:
        func.func private @f(i32 {readonly})
    Right:
        func.func private @f(i32 {my.readonly})
    """,
)

INVALID_GLOBAL = GROUP.error(
    "invalid-global",
    """A global buffer has no static shape, or an initial value that does not fit it.

    Wrong:
        memref.global @g : memref<?xf32> = uninitialized
    Right:
        memref.global @g : memref<4xf32> = uninitialized
    """,
)

GLOBAL_MISMATCH = GROUP.error(
    "global-mismatch",
    """A reference to a global buffer has another type than the buffer, or names no buffer.

    Wrong:
        memref.global @g : memref<4xf32> = uninitialized
        %m = memref.get_global @g : memref<8xf32>
    Right:
        memref.global @g : memref<4xf32> = uninitialized
        %m = memref.get_global @g : memref<4xf32>
    """,
)
