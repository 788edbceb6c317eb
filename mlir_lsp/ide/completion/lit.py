"""Completion in the comments of a lit test: directives, variables and the flags of passes."""

import re
from functools import cache
from importlib.resources import files

from mlir_lsp.ide.completion.model import Completion, Suggestion
from mlir_lsp.lint.lit.directives import SUFFIXES, directive_heads, variables_before
from mlir_lsp.lint.lit.runs import Runs, runs_of
from mlir_lsp.text.store import TextStore

_LONGEST_LINE = 2_000
_TOOL_FLAGS = (
    *("split-input-file", "verify-diagnostics", "allow-unregistered-dialect", "pass-pipeline"),
    *("mlir-print-op-generic", "mlir-print-debuginfo", "mlir-print-local-scope"),
)
_FILECHECK_FLAGS = (
    *("check-prefix", "check-prefixes", "enable-var-scope", "implicit-check-not"),
    *("allow-unused-prefixes", "match-full-lines", "strict-whitespace"),
)

_flag = re.compile(r"RUN:(?:.*\|)?(.*)\s--?([\w-]*)\Z").search
_pass_in_pipeline = re.compile(r"RUN:.*pass-pipeline.*[(,] ?([\w-]*)\Z").search
_variable = re.compile(r"\[\[#?(\$?\w*)\Z").search
_first_word = re.compile(r"\s*//+\s*([A-Z][\w-]*|e[\w-]+)\Z").match


def complete_in_comment(store: TextStore, offset: int) -> Completion | None:
    line = store.line_of(offset)
    before = store.slice(max(store.line_start(line), offset - _LONGEST_LINE), offset)
    if "//" not in before or (runs := runs_of(store)) is None:
        return None
    typed, suggestions = _suggest(store, runs, before, offset)
    fitting = [each for each in suggestions if each.label.startswith(typed)]
    return Completion(offset - len(typed), offset, fitting) if fitting else None


def _suggest(
    store: TextStore, runs: Runs, before: str, offset: int
) -> tuple[str, list[Suggestion]]:
    if flag := _flag(before):
        names = _FILECHECK_FLAGS if "filecheck" in flag[1].lower() else _TOOL_FLAGS + _passes()
        return flag[2], [Suggestion(name, "keyword") for name in names]
    if name := _pass_in_pipeline(before):
        return name[1], [Suggestion(name, "keyword") for name in _passes()]
    if word := _first_word(before):
        endings = ("", *(f"-{suffix}" for suffix in SUFFIXES))
        heads = [f"{prefix}{ending}:" for prefix in sorted(runs.prefixes) for ending in endings]
        kinds = [f"expected-{kind}" for kind in ("error", "warning", "note", "remark")]
        return word[1], [
            *(Suggestion(head, "keyword") for head in (*heads, "RUN:")),
            *(Suggestion(kind, "keyword", snippet=" @below {{$1}}") for kind in kinds),
        ]
    head = directive_heads(runs.prefixes, runs.comments).search(before)
    if head and (variable := _variable(before)):
        partners = {prefix for group in runs.groups if head[1] in group for prefix in group}
        visible = variables_before(store, runs, offset, partners)
        return variable[1], [Suggestion(name, "value") for name in visible]
    return "", []


@cache
def _passes() -> tuple[str, ...]:
    """LLVM's own. Asking the user's tool would run it without a command."""
    return tuple(files(__package__).joinpath("passes.txt").read_text("utf-8").split())
