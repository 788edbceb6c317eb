"""The sizes of tensors, and the subscripts that `tensor.generate` goes through."""

from mlir_lsp.analysis.ranges.hooks import Inherited, View, range_of
from mlir_lsp.analysis.ranges.model import Counter
from mlir_lsp.analysis.ranges.table import Ranges
from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.dialects.shared import range_rules
from mlir_lsp.dialects.shared.range_rules import one_for_each_dynamic
from mlir_lsp.ir.types import RankedType
from mlir_lsp.syntax.tree.ops import Op

ranges = Ranges()

_extent = one_for_each_dynamic("dynamicExtents")

ranges.result("tensor.dim", EVERY_VERSION)(range_rules.dimension)
ranges.sizing("tensor.empty tensor.splat", EVERY_VERSION)(one_for_each_dynamic("dynamicSizes"))
ranges.sizing("tensor.generate", EVERY_VERSION)(_extent)
ranges.sizing("tensor.cast", EVERY_VERSION)(range_rules.as_its_source)
ranges.sizing("tensor.extract_slice", EVERY_VERSION)(range_rules.sliced_size)


@ranges.sizing("tensor.insert tensor.insert_slice", EVERY_VERSION)
def destination_size(op: Op, dimension: int) -> Inherited:
    return Inherited(op.form.operand("dest"), dimension)


@ranges.loop("tensor.generate", EVERY_VERSION)
def subscript(view: View, op: Op, number: int) -> Counter | None:
    type_ = op.form.result_type
    if not isinstance(type_, RankedType) or number >= type_.rank:
        return None
    size = _extent(op, number) if type_.shape[number] is None else type_.shape[number]
    if size is None or isinstance(size, Inherited):
        return None
    return range_rules.up_to(view, op, range_of(view, op, size))
