"""What the definitions of the SME ops leave unsaid."""

from mlir_lsp.codes.constraints import ATTRIBUTE_CONSTRAINT
from mlir_lsp.ir.attributes import IntegerAttr
from mlir_lsp.ir.types import I32
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.rules import Findings, Rules

rules = Rules()


@rules.local(ATTRIBUTE_CONSTRAINT, on="ArmSMETileOpInterface")
def tile_id(form: Form) -> Findings:
    found = form.attributes.get("tile_id")
    if isinstance(found, IntegerAttr) and found.type is not I32:
        message = f"'tile_id' of '{form.name}' must be an i32, but is '{found}'"
        yield Finding(form.attribute_span("tile_id"), message)
