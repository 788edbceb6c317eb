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
