"""The codes of the group `names`."""

from mlir_lsp.codes.model import Group

GROUP = Group("names", "Values, symbols and aliases that are undefined, repeated or misused")

UNDEFINED_VALUE = GROUP.error(
    "undefined-value",
    """A value is used but not defined.

    Only the first three uses in a function are reported.

    Wrong:
        func.func @f(%x: i32) {
          %y = arith.addi %x, %z : i32
          return
        }
    Right:
        func.func @f(%x: i32) {
          %y = arith.addi %x, %x : i32
          return
        }
    """,
)

REDEFINED_VALUE = GROUP.error(
    "redefined-value",
    """A name is defined where an earlier definition of it is still visible.

    Wrong:
        func.func @f(%x: i32) {
          %x = arith.constant 1 : i32
          return
        }
    Right:
        func.func @f(%x: i32) {
          %one = arith.constant 1 : i32
          return
        }
    """,
)

TYPE_MISMATCH = GROUP.error(
    "type-mismatch",
    """A value is used as a type other than the one it was defined with.

    Only the first three such uses of a value are reported.

    Wrong:
        func.func @f(%x: i32) {
          %y = arith.addi %x, %x : i64
          return
        }
    Right:
        func.func @f(%x: i32) {
          %y = arith.addi %x, %x : i32
          return
        }
    """,
)

LIKELY_TYPE_MISMATCH = GROUP.warning(
    "likely-type-mismatch",
    """Two types must be equal, and differ in numbers of a type or attribute that is kept as text.

    An example is `tensor<8xi32, #my.tiles<2>>` used as `tensor<8xi32, #my.tiles<4>>`. Only the
    dialect can tell whether both spell the same thing, which is rare.
    """,
)

DOMINANCE = GROUP.error(
    "dominance",
    """A value is used where control can arrive without passing its definition.

    Wrong:
        func.func @f(%x: i32) {
          %z = arith.muli %y, %y : i32
          %y = arith.addi %x, %x : i32
          return
        }
    Right:
        func.func @f(%x: i32) {
          %y = arith.addi %x, %x : i32
          %z = arith.muli %y, %y : i32
          return
        }
    """,
)

ISOLATED_FROM_ABOVE = GROUP.error(
    "isolated-from-above",
    """A value is used inside an op, such as a function, that cannot see outer values.

    Wrong:
        %x = arith.constant 1 : i32
        func.func @f() {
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

UNDEFINED_SYMBOL = GROUP.error(
    "undefined-symbol",
    """A reference names no symbol of the nearest symbol table.

    Wrong:
        func.func @f(%x: i32) {
          call @g(%x) : (i32) -> ()
          return
        }
    Right:
        func.func @f(%x: i32) {
          call @f(%x) : (i32) -> ()
          return
        }
    """,
)

REDEFINED_SYMBOL = GROUP.error(
    "redefined-symbol",
    """Two ops of one symbol table have the same name.

    Wrong:
        func.func private @f()
        func.func private @f(i32)
    Right:
        func.func private @f()
        func.func private @g(i32)
    """,
)

UNDEFINED_ALIAS = GROUP.error(
    "undefined-alias",
    """An alias is used but not defined above. Only a location's may be defined below.

    Wrong:
        func.func private @f(!real)
        !real = f32
    Right:
        !real = f32
        func.func private @f(!real)
    """,
)

REDEFINED_ALIAS = GROUP.error(
    "redefined-alias",
    """An alias is defined twice.

    Wrong:
        !real = f32
        !real = f64
    Right:
        !real = f32
    """,
)

OUTDATED_NAME = GROUP.warning(
    "outdated-name",
    """LLVM accepts a name from an older version, but no longer heeds it.

    It is an attribute that was renamed or removed, or an op that a transform script or a PDL
    pattern looks for.

    Wrong:
        pdl.pattern : benefit(1) {
          %op = operation "tensor.pack"
          rewrite %op with "lower"
        }
    Right:
        pdl.pattern : benefit(1) {
          %op = operation "linalg.pack"
          rewrite %op with "lower"
        }
    """,
)
