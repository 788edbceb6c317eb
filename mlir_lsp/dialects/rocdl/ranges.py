"""The ranges that special registers declare."""

from mlir_lsp.analysis.ranges.table import Ranges
from mlir_lsp.dialects.shared.range_rules import declared_range

ranges = Ranges()

_ALONG_AXES = ("workitem.id", "workgroup.id", "workgroup.dim", "grid.dim", "cluster.id")

ranges.result([f"rocdl.{name}.{axis}" for name in _ALONG_AXES for axis in "xyz"])(declared_range)
ranges.result("rocdl.wavefrontsize")(declared_range)
