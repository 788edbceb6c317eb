"""The fixes that change or remove a whole op."""

from collections.abc import Iterator

from mlir_lsp.analysis.document import Document
from mlir_lsp.analysis.remedies import RemoveOp, Respell
from mlir_lsp.rewrite.actions import Action, Actions
from mlir_lsp.rewrite.edits import Rewrite, TextEdit
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.ops import Op

actions = Actions()


@actions.fix(Respell)
def respell(document: Document, op: Op, finding: Finding) -> Iterator[Action]:
    remedy = finding.remedy
    assert isinstance(remedy, Respell)
    yield Action(remedy.title, lambda: [TextEdit(*remedy.op.locate(remedy.span), remedy.text)])


@actions.fix(RemoveOp)
def remove_op(document: Document, op: Op, finding: Finding) -> Iterator[Action]:
    def build() -> list[TextEdit]:
        rewrite = Rewrite(document)
        rewrite.remove(op)
        return rewrite.edits()

    assert isinstance(finding.remedy, RemoveOp)
    yield Action(finding.remedy.title, build)
