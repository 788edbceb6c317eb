"""What a definition says about the blocks of a region, which an op's own text does not show."""

from mlir_lsp.catalog.model import OpDef
from mlir_lsp.codes.blocks import INVALID_BLOCK
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.ops import Op


def check_block_count(op: Op, definition: OpDef, position: int, count: int) -> list[Finding]:
    declared, region = definition.regions, op.regions[position]
    # A custom syntax may build a region that its text leaves out.
    if not declared or region.shape.offset is None:
        return []
    # Only the last can be variadic.
    wanted = declared[min(position, len(declared) - 1)]
    if not wanted.constraint or wanted.constraint.holds(count) is not False:
        return []
    if region.first and not region.first.form.parsed:
        return []
    message = (
        f"the number of blocks in region '{wanted.name}' of '{op.name}'"
        f" must be {wanted.constraint.describe()}, but is {count}"
    )
    return [Finding(op.form.name_span, message, code=INVALID_BLOCK)]
