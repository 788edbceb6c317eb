"""The ops of a document that could not be checked."""

from collections import Counter

from mlir_lsp.analysis.checked_part import CheckedPart
from mlir_lsp.analysis.document import Document
from mlir_lsp.syntax.tree.form import Form, Reading


def unchecked_ops(document: Document) -> Counter[str]:
    """How many there are of each name."""
    # Equal parts are counted through the first, which a check has read.
    equals: dict[bytes, list[CheckedPart]] = {}
    for part in document.parts:
        fingerprint = part.content.fingerprint if len(document.parts) > 1 else b""
        equals.setdefault(fingerprint, []).append(part)
    forms = Counter[Form]()
    for first, *others in equals.values():
        for form, count in Counter(op.form for op in first.root.walk()).items():
            forms[form] += count * (1 + len(others))
    names = Counter[str]()
    for form in filter(_is_unchecked, forms):
        names[form.name] += forms[form]
    return names


def _is_unchecked(form: Form) -> bool:
    """Its definition or its syntax is unknown, and that is no error."""
    is_unknown = (
        form.definition is None or form.reading is Reading.TOLERANT or not form.is_checkable
    )
    is_wrong = any(problem.code.severity == "error" for problem in form.problems)
    return form.is_op and is_unknown and not is_wrong
