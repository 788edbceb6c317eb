"""The codes of the transform dialect's own rules."""

from mlir_lsp.codes.model import Group

GROUP = Group("transform", "The rules that only the transform dialect has")

TRANSFORM_OPTIONS = GROUP.error(
    "transform-options",
    """The options of a transform op do not fit each other, or its results.

    Wrong:
        func.func @f(%op: !transform.any_op) {
          %tiled, %loop = transform.structured.tile_using_for %op tile_sizes [4, 4]
            : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
          return
        }
    Right:
        func.func @f(%op: !transform.any_op) {
          %tiled, %loop = transform.structured.tile_using_for %op tile_sizes [4, 0]
            : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
          return
        }
    """,
)

TRANSFORM_SEQUENCE = GROUP.error(
    "transform-sequence",
    """A named sequence stands in the wrong place, or does not say what it does to an argument.

    Wrong:
        module {
          transform.named_sequence @main(%root: !transform.any_op {transform.readonly}) {
            transform.yield
          }
        }
    Right:
        module attributes {transform.with_named_sequence} {
          transform.named_sequence @main(%root: !transform.any_op {transform.readonly}) {
            transform.yield
          }
        }
    """,
)
