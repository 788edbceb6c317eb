"""What a rule is to the analysis that runs it. Dialects write theirs with `verify.rules`."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.catalog.catalog import Catalog, per_catalog
from mlir_lsp.catalog.dialect import Hook
from mlir_lsp.catalog.model import OpDef
from mlir_lsp.codes.model import Code
from mlir_lsp.ir.attributes import UNKNOWN_ATTR
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op

T = TypeVar("T")
LocalCheck = Callable[[Form], Iterable[Finding]]
ContextCheck = Callable[[Op, Context], Iterable[Finding]]
AttributeCheck = Callable[[Form, str], Iterable[Finding]]
Condition = Callable[[Form], object]
Rewording = Callable[[Form, Finding], Finding]


class LocalRule(NamedTuple):
    code: Code
    check: LocalCheck
    when: Condition | None


class ContextRule(NamedTuple):
    code: Code
    check: ContextCheck
    when: Condition | None


class AttributeRule(NamedTuple):
    code: Code
    check: AttributeCheck


LOCAL_RULE = Hook[LocalRule]("rules")
CONTEXT_RULE = Hook[ContextRule]("rules")
REWORDING = Hook[Rewording]("rules")
ATTRIBUTE_RULE = Hook[AttributeRule]("rules")
NEEDS_NO_RULE = Hook[bool]("rules")
UNCHECKED = Hook[str]("rules")
"""What LLVM verifies of an op, and its rules do not."""


@per_catalog
def rules_for(catalog: Catalog, op: OpDef) -> tuple[list[LocalRule], list[ContextRule]]:
    """Builtin's rules about an op's traits, and then those of its own dialect."""

    def collect(hook: Hook[T]) -> list[T]:
        traits = [] if op.dialect == "builtin" else sorted(op.traits)
        return catalog.supplied_under(hook, "builtin", traits) + own_rules(catalog, hook, op)

    return collect(LOCAL_RULE), collect(CONTEXT_RULE)


def own_rules(catalog: Catalog, hook: Hook[T], op: OpDef) -> list[T]:
    """Those of the op's own dialect: by its traits, and then by its name."""
    return catalog.supplied_on(hook, op, *sorted(op.traits), op.name)


def check_dialect_attributes(form: Form) -> list[Finding]:
    """Each attribute with a prefix is checked by that dialect, whatever op it is on."""
    found = []
    for name, value in form.attributes.items():
        if "." in name and not form.is_property(name) and value is not UNKNOWN_ATTR:
            for code, check in form.catalog.supplied(ATTRIBUTE_RULE, name.partition(".")[0], name):
                found += with_code(check(form, name), code)
    return found


def with_code(findings: Iterable[Finding], code: Code) -> list[Finding]:
    return [found if found.code else found._replace(code=code) for found in findings]


def has_error(findings: Sequence[Finding]) -> bool:
    return any(found.code and found.code.severity == "error" for found in findings)
