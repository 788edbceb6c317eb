"""The affine ops whose maps can divide by zero."""

from mlir_lsp.dialects.shared.value_warnings import warn_about
from mlir_lsp.ir.affine import AffineMap, Binary
from mlir_lsp.syntax.tree.form import Form


def _may_divide_by_zero(form: Form) -> bool:
    map_ = form.attributes.get("map")
    pending = list(map_.results) if isinstance(map_, AffineMap) else []
    while pending:
        if isinstance(part := pending.pop(), Binary):
            if part.operator not in "+*" and not (isinstance(part.right, int) and part.right):
                return True
            pending += (part.left, part.right)
    return False


warn_about("affine.", "apply min max", when=_may_divide_by_zero)
