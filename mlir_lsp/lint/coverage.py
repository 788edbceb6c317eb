"""How much of each dialect is parsed and verified."""

from collections.abc import Sequence
from typing import NamedTuple

from mlir_lsp.analysis.rules import RULES, severity_of
from mlir_lsp.catalog.catalog import Catalog
from mlir_lsp.catalog.model import OpDef
from mlir_lsp.syntax.declarative.ops import parser_for
from mlir_lsp.syntax.parser.hooks import OP_SYNTAX, load_all_dialects

HEADINGS = ("Dialect", "Ops", "Fully parsed", "C++ verifier", "Verifier lacking")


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

    @property
    def counts(self) -> tuple[int, int, int, int]:
        return self.ops, self.ops - len(self.unparsed), self.with_verifier, len(self.unverified)


def coverage(catalog: Catalog, dialects: Sequence[str]) -> list[Coverage]:
    load_all_dialects("syntax")
    load_all_dialects("rules")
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
                unparsed=[op.name for op in ops if not _is_parsed(op)],
                with_verifier=len(verified),
                unverified=[op.name for op in verified if not _has_rule(op)],
            )
        )
    return rows


def _is_parsed(op: OpDef) -> bool:
    return op.generic_only or (op.native and op.name in OP_SYNTAX) or parser_for(op) is not None


def _has_rule(op: OpDef) -> bool:
    """A rule on a trait counts only if the op's own dialect wrote it."""
    package = f".dialects.{op.name.partition('.')[0]}."
    by_trait = (rule for trait in op.traits for rule in RULES.get(trait, ()))
    rules = [*RULES.get(op.name, ()), *(r for r in by_trait if package in r.check.__module__)]
    return op.native and any(severity_of(rule.code) == "error" for rule in rules)


def table(rows: Sequence[Coverage]) -> list[Sequence[str]]:
    """The headings, a line for each dialect, and the totals."""
    lines: list[tuple[object, ...]]
    lines = [(row.dialect + " (imported)" * row.imported, *row.counts) for row in rows]
    if len(rows) > 1:
        lines.append(("all", *map(sum, zip(*(row.counts for row in rows), strict=True))))
    return [HEADINGS, *([str(cell) for cell in line] for line in lines)]
