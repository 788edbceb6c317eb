"""The codes of the affine dialect's own rules."""

from mlir_lsp.codes.model import Group

GROUP = Group("affine", "The rules that only the affine dialect has")

AFFINE_INPUT = GROUP.error(
    "affine-input",
    """A value that is not affine is used as a dimension or a symbol.

    A symbol is a constant, a value defined directly in the enclosing function, or a pure function
    of symbols. A dimension is a symbol, the induction variable of an affine loop, or an
    `affine.apply` of dimensions. The memref and scf dialects take any index.

    Wrong:
        func.func @f(%m: memref<8xf32>) {
          affine.for %i = 0 to 4 {
            %j = arith.addi %i, %i : index
            %x = affine.load %m[%j] : memref<8xf32>
          }
          return
        }
    Right:
        func.func @f(%m: memref<8xf32>) {
          affine.for %i = 0 to 4 {
            %x = affine.load %m[%i * 2] : memref<8xf32>
          }
          return
        }
    """,
)

AFFINE_MAP_MISMATCH = GROUP.error(
    "affine-map-mismatch",
    """An affine map or set has other inputs or results than its op needs.

    Wrong:
        func.func @f(%m: memref<4x4xf32>) {
          %x = affine.load %m[0] : memref<4x4xf32>
          return
        }
    Right:
        func.func @f(%m: memref<4x4xf32>) {
          %x = affine.load %m[0, 0] : memref<4x4xf32>
          return
        }
    """,
)

INDEX_BASIS = GROUP.error(
    "index-basis",
    """The basis of a linearized index does not fit its parts.

    Wrong:
        func.func @f(%i: index) {
          %r:2 = affine.delinearize_index %i into (2, 3, 4) : index, index
          return
        }
    Right:
        func.func @f(%i: index) {
          %r:3 = affine.delinearize_index %i into (2, 3, 4) : index, index, index
          return
        }
    """,
)
