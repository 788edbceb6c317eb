"""The codes of the group `parsing`."""

from mlir_lsp.codes.model import Group

GROUP = Group("parsing", "Text that is not MLIR")

SYNTAX = GROUP.error(
    "syntax",
    """The text is not MLIR.

    The op ends where the next one begins, and the rest is checked.

    Wrong:
        func.func @f(%x: i32) {
          %y = arith.addi %x %x : i32
          return
        }
    Right:
        func.func @f(%x: i32) {
          %y = arith.addi %x, %x : i32
          return
        }
    """,
)

INVALID_TYPE = GROUP.error(
    "invalid-type",
    """A type breaks one of its own rules.

    Wrong:
        !row = memref<4xf32, strided<[4, 1]>>
    Right:
        !row = memref<4xf32, strided<[1]>>
    """,
)

INVALID_ATTRIBUTE = GROUP.error(
    "invalid-attribute",
    """An attribute breaks one of its own rules.

    Wrong:
        #options = {size = 1, size = 2}
    Right:
        #options = {size = 1}
    """,
)

INVALID_LITERAL = GROUP.error(
    "invalid-literal",
    """A literal does not fit its type, in kind, range or shape.

    Wrong:
        %k = arith.constant 12 : f32
    Right:
        %k = arith.constant 12.0 : f32
    """,
)

INVALID_AFFINE = GROUP.error(
    "invalid-affine",
    """An affine map or set uses an undeclared name, or is not affine.

    Wrong:
        #area = affine_map<(i, j) -> (i * j)>
    Right:
        #area = affine_map<(i)[n] -> (i * n)>
    """,
)

TYPE_COUNT_MISMATCH = GROUP.error(
    "type-count-mismatch",
    """A list of values and its list of types differ in length.

    Wrong:
        func.func @f(%x: i32) -> (i32, i32) {
          return %x, %x : i32
        }
    Right:
        func.func @f(%x: i32) -> (i32, i32) {
          return %x, %x : i32, i32
        }
    """,
)

RESULT_COUNT_MISMATCH = GROUP.error(
    "result-count-mismatch",
    """The names before `=` do not stand for as many results as the op has.

    Wrong:
        func.func @f(%x: i32) {
          %sum = arith.addui_extended %x, %x : i32, i1
          return
        }
    Right:
        func.func @f(%x: i32) {
          %sum:2 = arith.addui_extended %x, %x : i32, i1
          return
        }
    """,
)

UNKNOWN_OP = GROUP.error(
    "unknown-op",
    """A known dialect has no op of this name.

    Ops of unknown dialects are never reported.

    Wrong:
        func.func @f(%x: i32) {
          %y = arith.add %x, %x : i32
          return
        }
    Right:
        func.func @f(%x: i32) {
          %y = arith.addi %x, %x : i32
          return
        }
    """,
)

UNKNOWN_TYPE_NAME = GROUP.error(
    "unknown-type",
    """A known dialect has no type of this name.

    Where an imported dialect parses its types in C++, only a slip for a known name is reported.

    Wrong:
        func.func private @f(!async.tokn)
    Right:
        func.func private @f(!async.token)
    """,
)

UNKNOWN_ATTRIBUTE = GROUP.error(
    "unknown-attribute",
    """A known dialect has no attribute of this name.

    Where an imported dialect parses its attributes in C++, only a slip for a known name is
    reported.

    Wrong:
        #flags = #arith.fastmaths<fast>
    Right:
        #flags = #arith.fastmath<fast>
    """,
)
