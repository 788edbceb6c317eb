"""The few functions through which tests touch the analysis. `$0` marks the cursor."""

import re
import textwrap

from mlir_lsp.analysis.diagnostics import diagnostics
from mlir_lsp.analysis.document import Document
from mlir_lsp.dialects import bundled_catalog
from mlir_lsp.ide.actions import actions_in
from mlir_lsp.lint.settings import Settings
from mlir_lsp.rewrite.actions import FIX_ALL
from mlir_lsp.rewrite.edits import apply_edits
from tests.support.llvm import error_lines, judge_of, opt

_MARKER = re.compile(r"// (?:error|warning): ([\w-]+(?:, [\w-]+)*)")


def document_of(text, catalog=None, **options):
    """With every part read, so that an edit takes the incremental path."""
    document = Document(text, catalog or bundled_catalog(), **options)
    for part in document.parts:
        part.read()
    return document


def at_cursor(source):
    """The document without its `$0`, and the offset of that."""
    return document_of(source.replace("$0", "")), source.index("$0")


def findings(text, catalog=None):
    """The errors and warnings of a text."""
    return [d for d in diagnostics(document_of(text, catalog)) if d.severity != "hint"]


def errors(text):
    return [d for d in findings(text) if d.severity == "error"]


def marked(text):
    """The line and the code of each `// error: code` and `// warning: code`."""
    marks = ((n, _MARKER.search(line)) for n, line in enumerate(text.split("\n"), 1))
    return {(n, code) for n, mark in marks if mark for code in mark[1].split(", ")}


def check_diagnostics(text, catalog=None):
    """Lines marked `// error: code` or `// warning: code` have those codes, and no other has any."""
    found = findings(text, catalog)
    lines = text.split("\n")
    actual = {(text.count("\n", 0, d.start) + 1, d.code) for d in found}
    wanted = marked(text)
    report = "\n".join(
        [
            f"unexpected {d.code}: {d.message}\n  {lines[text.count(chr(10), 0, d.start)]}"
            for d in found
            if (text.count("\n", 0, d.start) + 1, d.code) not in wanted
        ]
        + [f"missing {code}:\n  {lines[n - 1]}" for n, code in sorted(wanted - actual)]
    )
    assert actual == wanted, report


def check_against_llvm(texts, judge=None):
    """The compiler rejects exactly the texts that have an `// error:` mark, and on a marked line.

    Where it blames another line than we do, that one ends in `// compiler`. Where it blames no
    line, as for a linalg op's implied body, ours ends in `// compiler: nowhere`.
    """
    wrong = []
    for text, blamed in zip(texts, error_lines(texts, judge), strict=True):
        rows = list(enumerate(text.split("\n"), 1))
        ours = {number for number, row in rows if "// error:" in row}
        theirs = {number for number, row in rows if row.endswith("// compiler")} or ours
        if not ours or "// compiler: nowhere" in text:
            agrees = blamed == ([] if ours else None)
        else:
            agrees = not theirs.isdisjoint(blamed or ())
        if not agrees:
            said = opt(text, judge=judge or judge_of(text)).stderr or "accepted"
            wrong.append(f"the compiler disagrees:\n{text}\n{said}")
    assert not wrong, "\n".join(wrong)


def actions_at(source, kind=""):
    """The actions at the cursor whose kind ends with `kind`."""
    document, offset = at_cursor(source)
    offers = actions_in(document, Settings(document.catalog), offset, offset, [])
    return [action for action, _ in offers if action.kind.endswith(kind) and action.kind != FIX_ALL]


def apply_action(source, kind, title=""):
    """The text after the first enabled action of a kind whose title holds `title`."""
    offered = actions_at(source, kind)
    chosen = [action for action in offered if title in action.title and not action.disabled]
    assert chosen, f"not among {[(a.title, a.disabled) for a in offered]}"
    return apply_edits(source.replace("$0", ""), chosen[0].build())


def check_action(kind, source, expected, title=""):
    """The action gives `expected`, in which we find no error."""
    result = apply_action(textwrap.dedent(source), kind, title)
    assert result == textwrap.dedent(expected)
    assert not errors(result)


def check_no_action(kind, source):
    assert not [action.title for action in actions_at(source, kind) if not action.disabled]
