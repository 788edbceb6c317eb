"""The ranges that special registers declare."""

from mlir_lsp.analysis.ranges.table import Ranges
from mlir_lsp.dialects.shared.range_rules import declared_range

ranges = Ranges()

_ALONG_AXES = "tid ntid ctaid nctaid clusterid nclusterid cluster.ctaid cluster.nctaid"
_OTHERS = "laneid warpid nwarpid warpsize smid nsmid gridid cluster.ctarank cluster.nctarank"
_REGISTERS = [f"{name}.{axis}" for name in _ALONG_AXES.split() for axis in "xyz"] + _OTHERS.split()

ranges.result([f"nvvm.read.ptx.sreg.{name}" for name in _REGISTERS])(declared_range)
