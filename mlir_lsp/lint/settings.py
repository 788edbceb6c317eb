"""What a user has chosen for one file."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from mlir_lsp.catalog.catalog import Catalog
from mlir_lsp.codes.model import Severity
from mlir_lsp.dialects import bundled_catalog

Level = Severity | Literal["off"]


class RuleChoices(NamedTuple):
    """What one source, such as a settings file or the command line, says about the rules."""

    select: frozenset[str] | None = None
    ignore: frozenset[str] = frozenset()
    severity: Mapping[str, Level] = {}


@dataclass(frozen=True)
class Settings:
    catalog: Catalog = field(default_factory=bundled_catalog)
    choices: tuple[RuleChoices, ...] = ()
    """A later one overrides an earlier one."""
    fail_on: Severity = "error"

    def severity(self, code: str, usual: Severity) -> Severity | None:
        """None for a rule that is switched off."""
        enabled = True
        for select, ignore, severities in self.choices:
            if select is not None:
                enabled = code in select
            level = severities.get(code)
            if level == "off" or code in ignore:
                enabled = False
            elif level:
                usual = level
        return usual if enabled else None

    def ignores(self, code: str) -> bool:
        """Whether the rule is switched off by name, and not merely left out of a selection."""
        choices = tuple(each._replace(select=None) for each in self.choices)
        return replace(self, choices=choices).severity(code, "error") is None
