"""What is known of the dynamic sizes of tensors and memrefs."""

from collections.abc import Sequence
from dataclasses import replace

from mlir_lsp.analysis.values.folds import OUTPUTS, SIZES, Sizer
from mlir_lsp.analysis.values.model import Constant, Known, Variable
from mlir_lsp.analysis.values.shaped_ops import index_constant, sizes_of
from mlir_lsp.ir.attributes import DYNAMIC
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import RankedType
from mlir_lsp.syntax.tree.form import Form, Operand


def _is_dynamic(type_: Type) -> bool:
    return isinstance(type_, RankedType) and None in type_.shape


def tells_sizes(form: Form) -> bool:
    """Whether the op's operands say something of its results' sizes that their types do not."""
    if not any(map(_is_dynamic, form.result_types)):
        return False
    supplied = form.catalog.supplied_for
    return bool(supplied(SIZES, form.definition) or supplied(OUTPUTS, form.definition))


def sizing_operands(form: Form) -> Sequence[Operand]:
    """Those of an op that `tells_sizes` which may bear on them."""
    outputs = form.catalog.supplied_for(OUTPUTS, form.definition)
    return outputs(form) if outputs else form.operands


def with_sizes(result: Known, number: int, form: Form, operands: Sequence[Known]) -> Known:
    """Add to one result of an op that `tells_sizes`, given its `sizing_operands`."""
    type_ = form.result_types[number]
    if not isinstance(result, Constant | Variable) or not isinstance(type_, RankedType):
        return result
    if sizer := form.catalog.supplied_for(SIZES, form.definition):
        sizes = sizer(form, operands)
    else:
        sizes = sizes_of(operands[number]) if number < len(operands) else ()
    return replace(result, sizes=tuple(sizes)) if len(sizes) == type_.rank else result


def like_source(form: Form, operands: Sequence[Known]) -> Sequence[Known | None]:
    return sizes_of(operands[0])


def given_by(group: str, static: str = "") -> Sizer:
    """A group has an operand for each `?` of the result, or for each gap in a static list."""

    def sizer(form: Form, operands: Sequence[Known]) -> Sequence[Known | None]:
        type_, given = form.result_type, [operands[use.index] for use in form.group(group)]
        assert isinstance(type_, RankedType)
        written = form.integers(static)
        # A slice that drops dimensions of size 1 has a longer list than its type.
        if written is None or len(written) != type_.rank:
            written = tuple(DYNAMIC if size is None else size for size in type_.shape)
        if written.count(DYNAMIC) != len(given):
            return ()
        return [given.pop(0) if size == DYNAMIC else index_constant(size) for size in written]

    return sizer
