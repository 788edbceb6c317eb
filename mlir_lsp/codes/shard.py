"""The codes of the shard dialect's own rules."""

from mlir_lsp.codes.model import Group

GROUP = Group("shard", "The rules that only the shard dialect has")

SHARD_GRID = GROUP.error(
    "shard-grid",
    """An op does not fit its grid of devices: an axis, a device or a count is out of range.

    Wrong:
        shard.grid @devices(shape = 2x4)
        %size = shard.grid_shape @devices axes = [2] : index
    Right:
        shard.grid @devices(shape = 2x4)
        %size = shard.grid_shape @devices axes = [1] : index
    """,
)

SHARD_SHAPE = GROUP.error(
    "shard-shape",
    """A collective op's result does not have the shape that its group of devices gives it.

    Wrong:
        shard.grid @devices(shape = 2)
        func.func @f(%x: tensor<4xf32>) {
          %r = shard.all_gather %x on @devices grid_axes = [0] gather_axis = 0
              : tensor<4xf32> -> tensor<4xf32>
          return
        }
    Right:
        shard.grid @devices(shape = 2)
        func.func @f(%x: tensor<4xf32>) {
          %r = shard.all_gather %x on @devices grid_axes = [0] gather_axis = 0
              : tensor<4xf32> -> tensor<8xf32>
          return
        }
    """,
)
