"""Writes the rule reference and its index: `python -m tools.generate_rule_reference`."""

from pathlib import Path

from mlir_lsp.lint.rule_index import INDEX, manuals

_HEAD = """\
# Rules

`mlir-lsp explain CODE` prints the same text. [Settings](settings.md) change a rule's severity or
switch it off. This page is written from the rules' docstrings by
`python -m tools.generate_rule_reference`."""


def _cell(text: str) -> str:
    return " ".join(text.split()).replace("|", "\\|")


def generated() -> dict[Path, str]:
    """Each file, with what it should hold."""
    known = manuals()
    rows = [
        f"| [{code}](#{code}) | {m.severity} | {_cell(m.summary)} |" for code, m in known.items()
    ]
    paragraphs = [_HEAD, "\n".join(["| Code | Severity | Meaning |", "|---|---|---|", *rows])]
    for code, manual in known.items():
        paragraphs += f"## {code}", manual.summary, manual.details
        for title, example in (("Wrong", manual.wrong), ("Right", manual.right)):
            paragraphs.append(example and f"{title}:\n\n```mlir\n{example}\n```")
    page = Path(__file__).parents[1] / "docs" / "rules.md"
    return {page: "\n\n".join(filter(None, paragraphs)) + "\n", INDEX: "\n".join(known) + "\n"}


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, encoding="utf-8", newline="\n")
