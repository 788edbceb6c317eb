"""What XeGPU's layouts and ranges must satisfy."""

from collections.abc import Iterator

from mlir_lsp.catalog.constraints.describe import listing
from mlir_lsp.ir.attributes import DenseArrayAttr, DialectAttr
from mlir_lsp.ir.types import DialectType
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.verify.values import parameter

syntax = Syntax()

_LEVELS = ("sg_layout", "inst_data", "lane_layout")
_NEEDS = {
    "sg_data": ("sg_layout",),
    "lane_data": ("lane_layout",),
    "order": ("sg_layout", "lane_layout"),
}


@syntax.check("#xegpu.layout")
def layout(node: DialectType | DialectAttr) -> Iterator[str]:
    ranks = {name: len(v.values) for name, v in node.params if isinstance(v, DenseArrayAttr)}
    if ranks.keys().isdisjoint(_LEVELS):
        yield f"one of {listing(_LEVELS)} must be given"
    for name, others in _NEEDS.items():
        if name in ranks and ranks.keys().isdisjoint(others):
            yield f"'{name}' needs {listing(others)}"
    if len(set(ranks.values())) > 1:
        yield "all lists must be equally long"


@syntax.check("#xegpu.slice")
def sliced_layout(node: DialectType | DialectAttr) -> Iterator[str]:
    dims = node.get("dims").values
    if len(set(dims)) < len(dims) or min(dims, default=0) < 0:
        yield "'dims' must differ, and none may be negative"


@syntax.check("#xegpu.range")
def subgroup_range(node: DialectType | DialectAttr) -> Iterator[str]:
    start, end = parameter(node, "start"), parameter(node, "end")
    if isinstance(start, int) and isinstance(end, int) and end <= start:
        yield "the end must be greater than the start"
