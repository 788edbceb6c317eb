"""From mesh to shard, and what changed in mesh before."""

from mlir_lsp.ir.attributes import DYNAMIC, DenseArrayAttr
from mlir_lsp.ir.types import I64
from mlir_lsp.rewrite.upgrading.migrations import Migrations
from mlir_lsp.rewrite.upgrading.upgrade import NoUpgrade, Upgrade, needed

actions = Migrations()

actions.renamed(22, "mesh", mesh="grid", mesh_axes="grid_axes")
actions.respelt(22, "mesh", r"(?<=[!#])mesh(?=[.<])", "shard")
actions.respelt(22, "mesh", r"(?<![\w%@.$-])mesh_axes(?=\s*=)", "grid_axes")


@actions.to(21, "mesh.shard_shape")
def listed_device(up: Upgrade) -> None:
    """The one linear index of a device became a list of its coordinates."""
    up.rename({"shape": "dims", "device": "device_dynamic"})
    if DYNAMIC in needed(up.attributes["dims"], DenseArrayAttr).values:
        raise NoUpgrade
    up.set("device", DenseArrayAttr(I64, (DYNAMIC,)))
    up.doubt = "right only for a mesh of one axis"
