"""The codes of the llvm dialect's own rules."""

from mlir_lsp.codes.model import Group

GROUP = Group("llvm", "The rules that only the llvm dialect has")

LLVM_AGGREGATE = GROUP.error(
    "llvm-aggregate",
    """An index of an llvm op selects nothing in its struct, array or vector.

    The first index of `llvm.getelementptr` steps over whole values, and each later one goes a
    level into the type. An index into a struct must be a literal.

    Wrong:
        llvm.func @f(%s: !llvm.struct<(i32, f32)>) {
          %x = llvm.extractvalue %s[2] : !llvm.struct<(i32, f32)>
          llvm.return
        }

    Right:
        llvm.func @f(%s: !llvm.struct<(i32, f32)>) {
          %x = llvm.extractvalue %s[1] : !llvm.struct<(i32, f32)>
          llvm.return
        }
    """,
)

LLVM_ATOMIC = GROUP.error(
    "llvm-atomic",
    """An atomic op of the llvm dialect has an ordering or a type that LLVM cannot give it.

    Wrong:
        llvm.func @f(%p: !llvm.ptr) {
          %x = llvm.load %p atomic release {alignment = 4} : !llvm.ptr -> i32
          llvm.return
        }

    Right:
        llvm.func @f(%p: !llvm.ptr) {
          %x = llvm.load %p atomic acquire {alignment = 4} : !llvm.ptr -> i32
          llvm.return
        }
    """,
)

LLVM_CONSTANT = GROUP.error(
    "llvm-constant",
    """The value of an `llvm.mlir.constant` does not fit its type.

    Wrong:
        %c = llvm.mlir.constant(1.0 : f64) : f32

    Right:
        %c = llvm.mlir.constant(1.0 : f32) : f32
    """,
)

LLVM_DECLARATION = GROUP.error(
    "llvm-declaration",
    """A function, global or alias of the llvm dialect has a type, linkage or attribute it cannot.

    Wrong:
        llvm.func internal @f(i32)

    Right:
        llvm.func @f(i32)
    """,
)

LLVM_EXCEPTION = GROUP.error(
    "llvm-exception",
    """An `llvm.invoke`, `llvm.landingpad` or `llvm.resume` breaks the rules of unwinding.

    An invoke unwinds to a block that begins with a landing pad. A landing pad needs a clause or
    `cleanup`, and a function that names a personality.

    Wrong:
        llvm.func @f() {
          %e = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
          llvm.return
        }

    Right:
        llvm.func @handler(...) -> i32
        llvm.func @f() attributes {personality = @handler} {
          %e = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
          llvm.return
        }
    """,
)
