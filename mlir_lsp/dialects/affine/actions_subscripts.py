"""The fix for two results of one group among an op's subscripts."""

import re
from collections.abc import Iterator
from functools import partial

from mlir_lsp.analysis.document import Document
from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.dialects.affine.rules import SecondOfGroup
from mlir_lsp.rewrite.actions import Action, Actions
from mlir_lsp.rewrite.edits import Rewrite, TextEdit
from mlir_lsp.rewrite.folding import has_plain_users, own_name
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.ops import Op, Value

actions = Actions()

_group = re.compile(r"%\s*:\s*\w+").match


@actions.fix(SecondOfGroup, llvm=EVERY_VERSION)
def name_each_result(document: Document, op: Op, finding: Finding) -> Iterator[Action]:
    uses = zip(op.form.operands, op.operands, strict=True)
    value = next(value for use, value in uses if use.span == finding.span)
    if value and value.is_result:
        group = [result for result in value.op.results if result.binding is value.binding]
        if all(map(has_plain_users, group)):
            title = f"Give each result in %{value.name} a name of its own"
            yield Action(title, partial(_split, document, group), safe=True)


def _split(document: Document, group: list[Value]) -> list[TextEdit]:
    rewrite, definer = Rewrite(document), group[0].op
    if written := _group(definer.form.text, group[0].binding.span[0]):
        rewrite.replace(definer, written.span(), ", ".join(own_name(rewrite, v) for v in group))
    return rewrite.edits()
