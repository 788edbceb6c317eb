"""The affine ops whose maps can divide by zero."""

from mlir_lsp.dialects.shared.value_warnings import warn_about
from mlir_lsp.ir.affine import AffineMap, Binary
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.rules import Rules

rules = Rules()


def _may_divide_by_zero(form: Form) -> bool:
    map_ = form.attributes.get("map")
    pending = list(map_.results) if isinstance(map_, AffineMap) else []
    while pending:
        if isinstance(part := pending.pop(), Binary):
            if part.operator not in "+*" and not (isinstance(part.right, int) and part.right):
                return True
            pending += (part.left, part.right)
    return False


warn_about(rules, "affine.", "apply min max", when=_may_divide_by_zero)
