"""The codes of the shape dialect's own rules."""

from mlir_lsp.codes.model import Group

GROUP = Group("shape", "The rules that only the shape dialect has")

SHAPE_REGION = GROUP.error(
    "shape-region",
    """The region of `shape.reduce` or `shape.assuming` takes or yields the wrong values.

    Wrong:
        func.func @f(%w: !shape.witness, %x: f32) {
          %r = shape.assuming %w -> (f64) {
            shape.assuming_yield %x : f32
          }
          return
        }
    Right:
        func.func @f(%w: !shape.witness, %x: f32) {
          %r = shape.assuming %w -> (f32) {
            shape.assuming_yield %x : f32
          }
          return
        }
    """,
)

SHAPE_RESULT_TYPE = GROUP.error(
    "shape-result-type",
    """The result of a shape op has a type that cannot hold what its operands give.

    `!shape.size` and `!shape.shape` can hold an error, which `index` and extent tensors cannot.

    Wrong:
        func.func @f(%a: !shape.size, %b: index) {
          %sum = shape.add %a, %b : !shape.size, index -> index
          return
        }
    Right:
        func.func @f(%a: !shape.size, %b: index) {
          %sum = shape.add %a, %b : !shape.size, index -> !shape.size
          return
        }
    """,
)
