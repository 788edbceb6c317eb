"""The codes of the group `blocks`."""

from mlir_lsp.codes.model import Group

GROUP = Group("blocks", "Blocks, their terminators, and where an op may stand")

UNDEFINED_BLOCK = GROUP.error(
    "undefined-block",
    """A branch names a block that its region lacks.

    Wrong:
        func.func @f(%x: i32) {
          cf.br ^exit
        ^next:
          return
        }
    Right:
        func.func @f(%x: i32) {
          cf.br ^next
        ^next:
          return
        }
    """,
)

REDEFINED_BLOCK = GROUP.error(
    "redefined-block",
    """Two blocks of one region have the same name.

    Wrong:
        func.func @f(%x: i32) {
          cf.br ^next
        ^next:
          return
        ^next:
          return
        }
    Right:
        func.func @f(%x: i32) {
          cf.br ^next
        ^next:
          return
        }
    """,
)

INVALID_BLOCK = GROUP.error(
    "invalid-block",
    """A block stands where its region allows none, or a branch targets the entry block.

    Wrong:
        func.func @f() {
        ^entry:
          cf.br ^entry
        }
    Right:
        func.func @f() {
          cf.br ^loop
        ^loop:
          cf.br ^loop
        }
    """,
)

MISSING_TERMINATOR = GROUP.error(
    "missing-terminator",
    """A block does not end with the op that it must.

    Wrong:
        func.func @f(%x: i32) {
          %y = arith.addi %x, %x : i32
        }
    Right:
        func.func @f(%x: i32) {
          %y = arith.addi %x, %x : i32
          return
        }
    """,
)

MISPLACED_TERMINATOR = GROUP.error(
    "misplaced-terminator",
    """An op that ends a block is not the last in it.

    Wrong:
        func.func @f(%x: i32) {
          return
          %y = arith.addi %x, %x : i32
          return
        }
    Right:
        func.func @f(%x: i32) {
          %y = arith.addi %x, %x : i32
          return
        }
    """,
)

WRONG_PARENT = GROUP.error(
    "wrong-parent",
    """An op stands directly in an op that it does not belong in.

    Wrong:
        func.func @f(%x: i32) {
          scf.yield
        }
    Right:
        func.func @f(%x: i32) {
          return
        }
    """,
)
