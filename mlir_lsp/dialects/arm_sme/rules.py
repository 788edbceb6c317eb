"""What the definitions of the SME ops leave unsaid."""

from mlir_lsp.analysis.rules import rule
from mlir_lsp.catalog.catalog import bundled_catalog
from mlir_lsp.dialects.shared.shaped import Findings
from mlir_lsp.ir.attributes import IntegerAttr
from mlir_lsp.ir.types import I32
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form


@rule("attribute-constraint", on=bundled_catalog().op_names("arm_sme"))
def tile_id(form: Form) -> Findings:
    found = form.attributes.get("tile_id")
    is_tile_op = form.has_trait("ArmSMETileOpInterface")
    if is_tile_op and isinstance(found, IntegerAttr) and found.type is not I32:
        message = f"'tile_id' of '{form.name}' must be an i32, but is '{found}'"
        yield Finding(form.attribute_span("tile_id"), message)
