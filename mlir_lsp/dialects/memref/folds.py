"""Shapes of memrefs, and loads of constant globals."""

from collections.abc import Sequence

from mlir_lsp.analysis.values import shaped_ops, sizes
from mlir_lsp.analysis.values.constants import read_constant
from mlir_lsp.analysis.values.folds import Folded
from mlir_lsp.analysis.values.model import Known, Variable, View
from mlir_lsp.analysis.values.runs import Runs
from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.ir.attributes import TypeAttr
from mlir_lsp.ir.types import MemRefType
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op

folds = Runs()

folds.pick("memref.dim")(shaped_ops.dimension)
folds.pick("memref.rank")(shaped_ops.rank)


@folds.reads_global("memref.get_global", "name", EVERY_VERSION)
def get_global(form: Form, target: Op) -> Folded:
    attributes, type_ = target.form.attributes, form.result_type
    if target.name != "memref.global" or "constant" not in attributes:
        return None
    if attributes.get("type") is not TypeAttr(type_) or not isinstance(type_, MemRefType):
        return None
    contents = None if type_.layout else read_constant(attributes.get("initial_value"))
    return View(contents) if contents else None


@folds.pick("memref.load", llvm=EVERY_VERSION)
def load(form: Form, operands: Sequence[Known]) -> Folded:
    position = [*map(shaped_ops.integer_of, operands[1:])]
    return shaped_ops.load(operands[0], position, form.result_type)


@folds.op("memref.cast", llvm=EVERY_VERSION)
def cast(form: Form, operands: Sequence[Known]) -> Folded:
    source = operands[0]
    contents = source.contents if isinstance(source, Variable) else None
    return shaped_ops.undone(form, source, form.name) or (View(contents) if contents else None)


folds.op("memref.expand_shape memref.collapse_shape")(shaped_ops.reshape)
folds.sizes("memref.alloc memref.alloca", sizes.given_by("dynamicSizes"), EVERY_VERSION)
folds.sizes("memref.realloc", sizes.given_by("dynamicResultSize"), EVERY_VERSION)
folds.sizes("memref.view", sizes.given_by("sizes"), EVERY_VERSION)
folds.sizes(
    "memref.subview memref.reinterpret_cast", sizes.given_by("sizes", "static_sizes"), EVERY_VERSION
)
folds.sizes(
    "memref.expand_shape", sizes.given_by("output_shape", "static_output_shape"), EVERY_VERSION
)
folds.sizes("memref.cast memref.memory_space_cast", sizes.like_source, EVERY_VERSION)
