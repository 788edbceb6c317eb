"""Registering rules. A rule's docstring is its manual, and its examples run as tests.

The first function of a code documents it: a summary line, optional paragraphs, then an indented
example under `Wrong:` and one under `Right:`. More functions may share the code.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op

if TYPE_CHECKING:
    from mlir_lsp.analysis.incremental.context import Context

Severity = Literal["error", "warning", "hint"]
LocalCheck = Callable[[Form], Iterable[Finding]]
ContextCheck = Callable[[Op, "Context"], Iterable[Finding]]


class Manual(NamedTuple):
    code: str
    severity: Severity
    doc: str


class Rule(NamedTuple):
    code: str
    check: Any
    needs_context: bool
    when: Callable[[Form], object] | None


MANUALS: dict[str, Manual] = {}
RULES: defaultdict[str, list[Rule]] = defaultdict(list)
"""By op name, or by trait."""
REWORDINGS: dict[str, Callable[[Form, Finding], Finding]] = {}
"""By op name: says the fault of a declared constraint in the op's own terms."""


def describe(code: str, doc: str | None, severity: Severity = "error") -> None:
    """Document a code that is reported by something other than a registered rule."""
    if code not in MANUALS or ("Wrong:" in (doc or "") and "Wrong:" not in MANUALS[code].doc):
        MANUALS[code] = Manual(code, severity, doc or "")


def severity_of(code: str) -> Severity:
    return MANUALS[code].severity if code in MANUALS else "error"


def _register(rule: Rule, on: str | Iterable[str], severity: Severity) -> None:
    describe(rule.code, rule.check.__doc__, severity)
    for name in on.split() if isinstance(on, str) else on:
        RULES[name].append(rule)


def rule(
    code: str, on: str | Iterable[str], severity: Severity = "error"
) -> Callable[[LocalCheck], LocalCheck]:
    """A check of one op's own text. It runs once for all ops that share a form.

    `on` holds op names or traits, in a list or parted by spaces. An op's rules run only when it
    meets its declared constraints, in the order of registration, until one reports an error.
    """

    def register(check: LocalCheck) -> LocalCheck:
        _register(Rule(code, check, False, None), on, severity)
        return check

    return register


def context_rule(
    code: str,
    on: str | Iterable[str],
    severity: Severity = "error",
    when: Callable[[Form], object] | None = None,
) -> Callable[[ContextCheck], ContextCheck]:
    """A check that looks at an op's regions or, through the `Context`, at other ops.

    It runs for each op, after the local rules have passed; `when` spares forms that cannot fail.
    """

    def register(check: ContextCheck) -> ContextCheck:
        _register(Rule(code, check, True, when), on, severity)
        return check

    return register
