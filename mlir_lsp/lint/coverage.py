"""How much of each dialect is parsed and verified."""

from collections.abc import Sequence
from typing import NamedTuple

from mlir_lsp.analysis.incremental.rules import (
    CONTEXT_RULE,
    LOCAL_RULE,
    NEEDS_NO_RULE,
    UNCHECKED,
    own_rules,
)
from mlir_lsp.catalog.catalog import Catalog
from mlir_lsp.catalog.model import OpDef
from mlir_lsp.syntax.declarative.ops import syntax_of

HEADINGS = (
    "Dialect",
    "Ops",
    "Fully parsed",
    "C++ verifier",
    "Verifier lacking",
    "Verifier partial",
)


class Coverage(NamedTuple):
    dialect: str
    imported: bool
    ops: int
    unparsed: list[str]
    """The ops whose custom syntax only the tolerant reader reads."""
    with_verifier: int
    """How many ops are checked in C++ beyond what their definitions declare."""
    unverified: list[str]
    """Those of them for which we have no rule."""
    partly_verified: dict[str, str]
    """Those whose rules say that they are partial, with what they leave unchecked."""

    @property
    def counts(self) -> tuple[int, ...]:
        shortfall = len(self.unverified), len(self.partly_verified)
        return self.ops, self.ops - len(self.unparsed), self.with_verifier, *shortfall


def coverage(catalog: Catalog, dialects: Sequence[str]) -> list[Coverage]:
    rows = []
    for name in dialects:
        dialect = catalog.dialect(name)
        ops = [op for op_name in catalog.op_names(name) if (op := catalog.op(op_name))]
        verified = [op for op in ops if op.has_verifier]
        rows.append(
            Coverage(
                name,
                imported=dialect is not None and not dialect.bundled,
                ops=len(ops),
                unparsed=[op.name for op in ops if not _is_parsed(catalog, op)],
                with_verifier=len(verified),
                unverified=[op.name for op in verified if not _has_rule(catalog, op)],
                partly_verified={
                    op.name: "; ".join(unchecked)
                    for op in ops
                    if (unchecked := own_rules(catalog, UNCHECKED, op))
                    and (not op.has_verifier or _has_rule(catalog, op))
                },
            )
        )
    return rows


def _is_parsed(catalog: Catalog, op: OpDef) -> bool:
    return op.generic_only or syntax_of(catalog, op) is not None


def _has_rule(catalog: Catalog, op: OpDef) -> bool:
    codes = [rule.code for rule in own_rules(catalog, LOCAL_RULE, op)]
    codes += [rule.code for rule in own_rules(catalog, CONTEXT_RULE, op)]
    is_needless = bool(own_rules(catalog, NEEDS_NO_RULE, op))
    return is_needless or any(code.severity == "error" for code in codes)


def table(rows: Sequence[Coverage]) -> list[Sequence[str]]:
    """The headings, a line for each dialect, and the totals."""
    lines: list[tuple[object, ...]]
    lines = [(row.dialect + " (imported)" * row.imported, *row.counts) for row in rows]
    if len(rows) > 1:
        lines.append(("all", *map(sum, zip(*(row.counts for row in rows), strict=True))))
    return [HEADINGS, *([str(cell) for cell in line] for line in lines)]
