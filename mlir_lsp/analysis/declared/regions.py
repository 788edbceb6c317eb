"""What a definition says about the blocks of a region, which an op's own text does not show."""

from collections.abc import Iterator

from mlir_lsp.analysis.blocks import blocks
from mlir_lsp.catalog.model import OpDef
from mlir_lsp.syntax.finding import Finding
from mlir_lsp.syntax.tree import Op


def check_regions(op: Op, definition: OpDef) -> Iterator[Finding]:
    declared = definition.regions
    for position, region in enumerate(op.regions if declared else ()):
        # Only the last can be variadic.
        wanted = declared[min(position, len(declared) - 1)]
        # A custom syntax may build a region that its text leaves out.
        if region.shape.offset is None or not region.closed:
            continue
        if region.first and not region.first.form.parsed:
            continue
        found = blocks(region)
        if wanted.constraint and wanted.constraint.holds(len(found)) is False:
            amount = wanted.constraint.describe()
            message = (
                f"the number of blocks in region '{wanted.name}' of '{op.name}'"
                f" must be {amount}, but is {len(found)}"
            )
            yield Finding(op.form.name_span, message, code="invalid-block")
