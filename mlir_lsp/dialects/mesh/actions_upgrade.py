"""From mesh to shard, and what changed in mesh before."""

import re

from mlir_lsp.ir.attributes import DYNAMIC, DenseArrayAttr, OpaqueAttr, TypeAttr
from mlir_lsp.ir.types import I64
from mlir_lsp.rewrite.upgrading.migrations import Migrations
from mlir_lsp.rewrite.upgrading.older import target_of
from mlir_lsp.rewrite.upgrading.upgrade import NoUpgrade, Upgrade, needed

actions = Migrations()

_sharding = re.compile(r"<\s*(@[^,]+),\s*(\[.*\])\s*>", re.DOTALL).fullmatch

actions.renamed(22, "mesh", mesh="grid", mesh_axes="grid_axes")
actions.respelt(22, "mesh", r"(?<=[!#])mesh(?=[.<])(?!\.shard<)", "shard")
actions.respelt(22, "mesh", r"(?<![\w%@.$-])mesh_axes(?=\s*=)", "grid_axes")


@actions.to(20, "mesh.shard")
def sharding_value(up: Upgrade) -> None:
    """An alias of the attribute would be left behind, and LLVM 22 has no partial sharding."""
    attribute = needed(up.take("shard"), OpaqueAttr)
    is_alias = up.source.text.startswith("#", up.source.attribute_span("shard")[0])
    if (is_alias and up.source.aliases) or "partial" in attribute.body:
        raise NoUpgrade
    mesh, axes = needed(_sharding(attribute.body), re.Match).groups()
    dialect = "shard" if target_of(up.document) >= 22 else "mesh"
    type_ = needed(up.read(f"!{dialect}.sharding"), TypeAttr).value
    text = f"{dialect}.sharding {mesh} split_axes = {axes} : {type_.exact_text}"
    up.operands["sharding"] = [up.define("sharding", text, type_)]


@actions.to(21, "mesh.shard_shape")
def listed_device(up: Upgrade) -> None:
    """The one linear index of a device became a list of its coordinates."""
    up.rename({"shape": "dims", "device": "device_dynamic"})
    if DYNAMIC in needed(up.attributes["dims"], DenseArrayAttr).values:
        raise NoUpgrade
    up.set("device", DenseArrayAttr(I64, (DYNAMIC,)))
    up.doubt = "right only for a mesh of one axis"
