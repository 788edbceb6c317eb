"""The hand-written syntax of mesh, which shard has kept."""

from mlir_lsp.catalog.versions import until
from mlir_lsp.dialects.shard.syntax import axis_lists
from mlir_lsp.dialects.shard.syntax_directives import grid_shape
from mlir_lsp.syntax.parser.hooks import Syntax

syntax = Syntax()

syntax.attribute("mesh.axisarray", until(21))(axis_lists)
syntax.directive("DimensionList", until(21))(grid_shape)
