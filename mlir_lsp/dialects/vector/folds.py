"""Elements of vectors."""

from collections.abc import Sequence

from mlir_lsp.analysis.values import shaped_ops
from mlir_lsp.analysis.values.folds import Folded, Folds
from mlir_lsp.analysis.values.model import Known
from mlir_lsp.catalog.versions import EVERY_VERSION, until
from mlir_lsp.ir.attributes import DYNAMIC
from mlir_lsp.syntax.tree.form import Form

folds = Folds()


@folds.op("vector.extract", llvm=EVERY_VERSION)
def extract(form: Form, operands: Sequence[Known]) -> Folded:
    written = form.integers("static_position")
    if written is None or written.count(DYNAMIC) != len(operands) - 1:
        return None
    dynamic = map(shaped_ops.integer_of, operands[1:])
    position = [next(dynamic) if at == DYNAMIC else at for at in written]
    return shaped_ops.extract(operands[0], position, form.result_type, poison=True)


folds.each(
    "vector.",
    {
        "broadcast": shaped_ops.broadcast,
        "from_elements": shaped_ops.concatenate,
        "shape_cast": shaped_ops.retype,
    },
    llvm=EVERY_VERSION,
)
folds.op("vector.splat", llvm=until(21))(shaped_ops.broadcast)
