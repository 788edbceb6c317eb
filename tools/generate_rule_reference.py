"""Writes docs/rules.md: `python -m tools.generate_rule_reference`."""

from pathlib import Path

from mlir_lsp.codes.index import CODES, GROUPS

PAGE = Path(__file__).parents[1] / "docs" / "rules.md"
_HEAD = """\
# Rules

`mlir-lsp explain CODE` prints the same text. [Settings](settings.md) change a rule's severity or
switch it off, and wherever a code is taken, the name of a group stands for all of its codes.
`make docs` writes this page from `mlir_lsp/codes/`."""


def _cell(text: str) -> str:
    return " ".join(text.split()).replace("|", "\\|")


def reference() -> str:
    paragraphs = [_HEAD]
    for group in GROUPS.values():
        rows = [
            f"| [{code.name}](#{code.name}) | {code.severity} | {_cell(code.manual.summary)} |"
            for code in group.codes
        ]
        table = "\n".join(["| Code | Severity | Meaning |", "|---|---|---|", *rows])
        paragraphs += f"**`{group.name}`**: {group.summary}.", table
    for name in sorted(CODES):
        manual = CODES[name].manual
        paragraphs += f"## {name}", manual.summary, manual.details
        for title, example in (("Wrong", manual.wrong), ("Right", manual.right)):
            paragraphs.append(example and f"{title}:\n\n```mlir\n{example}\n```")
    return "\n\n".join(filter(None, paragraphs)) + "\n"


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8", newline="\n")
