"""The attributes with which NVVM marks a kernel."""

from mlir_lsp.catalog.versions import since
from mlir_lsp.codes.constraints import ATTRIBUTE_CONSTRAINT
from mlir_lsp.ir.attributes import DenseArrayAttr
from mlir_lsp.ir.types import I32
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.wording import attribute_must, needs

rules = Rules()


@rules.attribute(ATTRIBUTE_CONSTRAINT, on="nvvm.kernel")
def kernel_mark(form: Form, name: str) -> Findings:
    if form.name != "llvm.func":
        yield Finding(form.attribute_span(name), f"'{name}' belongs on an 'llvm.func'")


@rules.attribute(ATTRIBUTE_CONSTRAINT, on="nvvm.maxntid nvvm.reqntid")
@rules.attribute(ATTRIBUTE_CONSTRAINT, on="nvvm.cluster_dim", llvm=since(20))
def launch_sizes(form: Form, name: str) -> Findings:
    found = form.attributes[name]
    sizes = found.values if isinstance(found, DenseArrayAttr) and found.element is I32 else ()
    if not 1 <= len(sizes) <= 3:
        yield attribute_must(form, name, "be an array<i32> of 1 to 3 sizes")


@rules.attribute(ATTRIBUTE_CONSTRAINT, on="nvvm.minctasm nvvm.maxnreg")
@rules.attribute(ATTRIBUTE_CONSTRAINT, on="nvvm.cluster_max_blocks", llvm=since(20))
def launch_limit(form: Form, name: str) -> Findings:
    if form.integer(name) is None:
        yield attribute_must(form, name, "be an integer")


@rules.attribute(ATTRIBUTE_CONSTRAINT, on="nvvm.blocksareclusters", llvm=since(22))
def blocks_as_clusters(form: Form, name: str) -> Findings:
    if "nvvm.reqntid" not in form.attributes or "nvvm.cluster_dim" not in form.attributes:
        yield needs(form, f"'nvvm.reqntid' and 'nvvm.cluster_dim' to go with '{name}'")
