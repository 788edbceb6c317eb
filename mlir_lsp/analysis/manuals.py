"""The rules' docstrings, taken apart for `explain`, the rule reference and the tests."""

import re
from inspect import cleandoc
from textwrap import dedent
from typing import NamedTuple

from mlir_lsp.analysis import codes as codes
from mlir_lsp.analysis.declared import check as check
from mlir_lsp.analysis.rules import MANUALS, Severity
from mlir_lsp.syntax.parser.hooks import load_all_dialects

_example = re.compile(r"^(Wrong|Right):\n((?:[ \t]+.*\n?|\n)+)", re.MULTILINE)


class RuleManual(NamedTuple):
    code: str
    severity: Severity
    summary: str
    details: str
    wrong: str
    right: str


def all_manuals() -> dict[str, RuleManual]:
    """By code, in order. This loads the rules of every dialect."""
    load_all_dialects("syntax")
    load_all_dialects("rules")
    manuals = {}
    for code, severity, doc in sorted(MANUALS.values()):
        text = cleandoc(doc)
        examples = {kind: dedent(body).strip("\n") for kind, body in _example.findall(text)}
        summary, _, details = _example.sub("", text).strip().partition("\n\n")
        wrong, right = (examples.get(kind, "") for kind in ("Wrong", "Right"))
        manuals[code] = RuleManual(code, severity, summary, details.strip(), wrong, right)
    return manuals
