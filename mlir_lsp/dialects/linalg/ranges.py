"""The loops of structured ops as counters, and the sizes of their results."""

from mlir_lsp.analysis.ranges.hooks import Inherited, View
from mlir_lsp.analysis.ranges.model import Bounds, Counter
from mlir_lsp.analysis.ranges.table import Ranges
from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.dialects.linalg.bounds import size_sources
from mlir_lsp.dialects.linalg.loops import loops_of, outputs_of
from mlir_lsp.dialects.linalg.named import STRUCTURED, WITH_BODY_OF_CHOICE
from mlir_lsp.dialects.shared.range_rules import up_to
from mlir_lsp.ir.types import RankedTensorType
from mlir_lsp.syntax.tree.ops import Op, Value

ranges = Ranges()


@ranges.loop(WITH_BODY_OF_CHOICE, EVERY_VERSION, arguments=False)
def counter(view: View, op: Op, number: int) -> Counter | None:
    loops = loops_of(op.form)
    sources = size_sources(loops.maps) if loops else ()
    place = sources[number] if 0 <= number < len(sources) else None
    if place is None:
        return None
    use = op.form.operands[place[0]]
    # A sparse operand leaves out the trips on which it holds nothing.
    if any(isinstance(t, RankedTensorType) and t.encoding for t in op.form.operand_types):
        return None
    return up_to(view, op, view.size(op, use, place[1]))


@ranges.result("linalg.index", EVERY_VERSION)
def loop_index(view: View, op: Op, result: Value) -> Bounds | None:
    parent, number = op.parent, op.form.integer("dim")
    view.watch(parent)
    if parent is None or number is None or parent.name not in WITH_BODY_OF_CHOICE:
        return None
    return view.counter(parent, number)


@ranges.sizing(STRUCTURED, EVERY_VERSION)
def output_size(op: Op, dimension: int) -> Inherited | None:
    return next((Inherited(use, dimension) for use in outputs_of(op.form)), None)
