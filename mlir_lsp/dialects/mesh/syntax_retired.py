"""What shard calls each op of mesh."""

from mlir_lsp.catalog.versions import since
from mlir_lsp.syntax.parser.hooks import Heir, Syntax

syntax = Syntax()

_OPS = """all_gather all_reduce all_slice all_to_all broadcast gather get_sharding mesh mesh_shape
neighbors_linear_indices process_linear_index process_multi_index recv reduce reduce_scatter scatter
send shard shard_shape sharding shift update_halo"""

syntax.retired(
    {f"mesh.{name}": Heir(f"shard.{name.replace('mesh', 'grid')}") for name in _OPS.split()},
    since(22),
)
