"""What math's integer ops do to ranges."""

from mlir_lsp.analysis.ranges import kernels
from mlir_lsp.analysis.ranges.table import Ranges

ranges = Ranges()

ranges.each("math.", {"absi": kernels.absolute})
ranges.each("math.", dict.fromkeys(["ctlz", "cttz", "ctpop"], kernels.count_bits))
