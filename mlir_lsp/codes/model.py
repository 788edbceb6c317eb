"""Codes, and the groups that declare them."""

import re
from dataclasses import dataclass
from inspect import cleandoc
from textwrap import dedent
from typing import Literal, NamedTuple

Severity = Literal["error", "warning", "hint"]

_EXAMPLE = r"(?m)^(Wrong|Right):\n((?:[ \t]+.*\n?|\n)+)"


class Manual(NamedTuple):
    summary: str
    details: str
    wrong: str
    """MLIR that gets the code. It runs as a test, and so does `right`."""
    right: str


@dataclass(frozen=True, eq=False)
class Code:
    name: str
    """What users write in settings and suppressions. Once released, it never changes."""
    severity: Severity
    text: str
    """A summary, optional paragraphs, and indented examples under `Wrong:` and `Right:`."""

    @property
    def manual(self) -> Manual:
        text = cleandoc(self.text)
        examples = {kind: dedent(body).strip("\n") for kind, body in re.findall(_EXAMPLE, text)}
        summary, _, details = re.sub(_EXAMPLE, "", text).strip().partition("\n\n")
        return Manual(
            summary, details.strip(), examples.get("Wrong", ""), examples.get("Right", "")
        )

    def __repr__(self) -> str:
        return f"<Code {self.name}>"


class Group:
    """Codes that a user can select, ignore or reclassify under one name."""

    def __init__(self, name: str, summary: str) -> None:
        self.name = name
        self.summary = summary
        self.codes: list[Code] = []

    def error(self, name: str, text: str) -> Code:
        return self._declare(Code(name, "error", text))

    def warning(self, name: str, text: str) -> Code:
        return self._declare(Code(name, "warning", text))

    def hint(self, name: str, text: str) -> Code:
        return self._declare(Code(name, "hint", text))

    def _declare(self, code: Code) -> Code:
        self.codes.append(code)
        return code
