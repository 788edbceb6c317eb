"""Validating the values of settings, whether a file, an editor or a flag gives them."""

from collections.abc import Collection, Mapping
from typing import Any, NoReturn, cast

from mlir_lsp.catalog.versions import BY_NAME
from mlir_lsp.codes.index import CODES, GROUPS, codes_named
from mlir_lsp.lint.settings import Level, RuleChoices

SEVERITIES = ("error", "warning", "hint")
RULE_KEYS = ("select", "ignore", "severity")


class SettingsError(Exception):
    """Its text names the source and the key."""


def did_you_mean(word: str, words: Collection[str]) -> str:
    from difflib import get_close_matches

    return "".join(f"; did you mean '{near}'?" for near in get_close_matches(word, words, 1))


class Options:
    """A table of settings. `prefix` leads each key in messages."""

    def __init__(self, table: Mapping[str, Any], source: str, prefix: str = "") -> None:
        self.table, self.source, self.prefix = table, source, prefix

    def refuse(self, key: str, reason: str) -> NoReturn:
        raise SettingsError(f"{self.source}: '{self.prefix}{key}' {reason}")

    def allow_only(self, keys: Collection[str]) -> None:
        for key in self.table:
            if key not in keys:
                self.refuse(key, f"is not a setting{did_you_mean(key, keys)}")

    def strings(self, key: str) -> list[str]:
        value = self.table.get(key, [])
        if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
            self.refuse(key, "must be a list of strings")
        return value

    def choice(self, key: str, words: tuple[str, ...]) -> str:
        """The first of `words` is the default."""
        value = self.table.get(key, words[0])
        if value not in words:
            self.refuse(key, f"must be one of {', '.join(words)}, not {value!r}")
        return str(value)

    def llvm_version(self, key: str = "llvm-version") -> int | None:
        """A release may be written as a number or as a string."""
        value = self.table.get(key)
        if value is not None and str(value) not in BY_NAME:
            self.refuse(key, f"must be one of {', '.join(BY_NAME)}, not {value!r}")
        return BY_NAME.get(str(value))

    def inner(self, key: str, value: object) -> "Options":
        if not isinstance(value, dict):
            self.refuse(key, "must be a table")
        return Options(value, self.source, f"{self.prefix}{key}.")

    def rule_choices(self) -> RuleChoices:
        """What is said of a code wins over what is said of its group."""
        selected, ignored = self.strings("select"), self.strings("ignore")
        select, ignore = self._codes("select", selected), self._codes("ignore", ignored)
        ignore -= set(selected) - set(ignored)
        levels = self.inner("severity", self.table.get("severity", {}))
        severity = {
            code: cast(Level, levels.choice(name, (*SEVERITIES, "off")))
            for name in sorted(levels.table, key=CODES.__contains__)
            for code in self._codes("severity", [name])
        }
        return RuleChoices(select if "select" in self.table else None, ignore, severity)

    def _codes(self, key: str, names: Collection[str]) -> frozenset[str]:
        for name in names:
            if not codes_named(name):
                guess = did_you_mean(name, [*CODES, *GROUPS])
                self.refuse(key, f"names '{name}', which is not a rule{guess}")
        return frozenset().union(*map(codes_named, names))
