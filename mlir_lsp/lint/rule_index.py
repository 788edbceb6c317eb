"""Which rule codes exist, answered without loading every dialect."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from mlir_lsp.lint import codes as codes

if TYPE_CHECKING:
    from mlir_lsp.analysis.manuals import RuleManual

INDEX = Path(__file__).with_name("rule_index.txt")
"""One code a line. `python -m tools.generate_rule_reference` writes it."""


def manuals() -> "dict[str, RuleManual]":
    """Those of the analysis and those of this layer, by code."""
    from mlir_lsp.analysis.manuals import all_manuals

    return all_manuals()


@cache
def _indexed() -> frozenset[str]:
    return frozenset(INDEX.read_text().split())


@cache
def known_codes() -> frozenset[str]:
    return frozenset(manuals())


def is_code(code: str) -> bool:
    return code in _indexed() or code in known_codes()
