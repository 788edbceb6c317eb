"""The sizes of memrefs."""

from mlir_lsp.analysis.ranges.table import Ranges
from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.dialects.shared import range_rules
from mlir_lsp.dialects.shared.range_rules import one_for_each_dynamic

ranges = Ranges()

ranges.runs_once("memref.alloca_scope")
ranges.result("memref.dim", EVERY_VERSION)(range_rules.dimension)
ranges.sizing("memref.alloc memref.alloca", EVERY_VERSION)(one_for_each_dynamic("dynamicSizes"))
ranges.sizing("memref.view", EVERY_VERSION)(one_for_each_dynamic("sizes"))
ranges.sizing("memref.cast memref.memory_space_cast", EVERY_VERSION)(range_rules.as_its_source)
ranges.sizing("memref.subview", EVERY_VERSION)(range_rules.sliced_size)
