"""The sizes that tensors and buffers pass to each other, and the tensor of a constant global."""

from collections.abc import Sequence
from dataclasses import replace

from mlir_lsp.analysis.values import sizes
from mlir_lsp.analysis.values.folds import Folded, Folds
from mlir_lsp.analysis.values.model import Known, Variable
from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.syntax.tree.form import Form

folds = Folds()


@folds.op("bufferization.to_tensor", llvm=EVERY_VERSION)
def to_tensor(form: Form, operands: Sequence[Known]) -> Folded:
    contents = operands[0].contents if isinstance(operands[0], Variable) else None
    return replace(contents, in_buffer=True) if contents else None


def _allocated(form: Form, operands: Sequence[Known]) -> Sequence[Known | None]:
    sizer = sizes.like_source if form.group("copy") else sizes.given_by("dynamic_sizes")
    return sizer(form, operands)


folds.sizes("bufferization.alloc_tensor", _allocated, EVERY_VERSION)
folds.sizes(
    [f"bufferization.{name}" for name in ("to_tensor", "to_buffer", "to_memref", "clone")],
    sizes.like_source,
    EVERY_VERSION,
)
