"""`tensor.gather` and `tensor.scatter`."""

from mlir_lsp.codes.shaped_types import GATHER_MISMATCH
from mlir_lsp.ir.base import differ
from mlir_lsp.ir.types import RankedTensorType
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.rules import Findings, Rules

rules = Rules()


@rules.local(GATHER_MISMATCH, on="tensor.gather tensor.scatter")
def gathered_shape(form: Form) -> Findings:
    gathers = form.name == "tensor.gather"
    listed = "gather_dims" if gathers else "scatter_dims"
    indices, source = form.operand("indices"), form.operand("source")
    whole = source.type if gathers else form.operand("dest").type
    if not isinstance(whole, RankedTensorType) or not isinstance(indices.type, RankedTensorType):
        return
    dims = form.integers(listed) or ()
    if not dims or list(dims) != sorted(set(dims) & set(range(whole.rank))):
        message = (
            f"'{listed}' must list one or more dimensions of '{whole}' in rising order, "
            f"but is {list(dims)}"
        )
        yield Finding(form.attribute_span(listed), message)
        return
    if indices.type.shape[-1:] != (len(dims),) and form.catalog.version > 19:
        message = (
            f"the last size of the indices of '{form.name}' must be {len(dims)}, "
            f"the length of '{listed}', but they are '{indices.type}'"
        )
        yield Finding(form.type_span(indices), message)
        return
    if not gathers and "unique" not in form.attributes:
        yield Finding(form.name_span, "'tensor.scatter' needs the keyword 'unique'")
        return
    ones = tuple(1 if dim in dims else size for dim, size in enumerate(whole.shape))
    others = tuple(size for dim, size in enumerate(whole.shape) if dim not in dims)
    full, reduced = (
        RankedTensorType(indices.type.shape[:-1] + tail, whole.element, whole.encoding)
        for tail in (ones, others)
    )
    found = form.result_type if gathers else source.type
    if differ(found, full) and differ(found, reduced):
        role, span = ("result", form.result_span()) if gathers else ("source", source.span)
        message = f"the {role} of '{form.name}' must be '{full}' or '{reduced}', but is '{found}'"
        yield Finding(span, message)
