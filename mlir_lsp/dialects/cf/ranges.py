"""The conditions that branches and assertions make known."""

from mlir_lsp.analysis.ranges.table import Ranges

ranges = Ranges()

ranges.two_ways("cf.cond_br")
ranges.many_ways("cf.switch")
ranges.may_stop("cf.assert")
