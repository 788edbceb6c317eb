"""`mlir-lsp explain`."""

import sys
from collections.abc import Iterable
from textwrap import indent

import click

from mlir_lsp.cli.terminal import give_up, write
from mlir_lsp.codes.index import CODES, GROUPS
from mlir_lsp.codes.model import Code
from mlir_lsp.workspace.options import did_you_mean


@click.command()
@click.argument("code", required=False)
def explain(code: str | None) -> None:
    """Describe the rule or the group with this CODE, or list all rules."""
    if code is None:
        write(_listing(CODES.values()), sys.stdout)
    elif code in GROUPS:
        group = GROUPS[code]
        write(f"{code} (group)\n\n{group.summary}.\n\n{_listing(group.codes)}", sys.stdout)
    elif code in CODES:
        write(manual_text(CODES[code]), sys.stdout)
    else:
        give_up(f"no rule has the code '{code}'{did_you_mean(code, [*CODES, *GROUPS])}")


def _listing(codes: Iterable[Code]) -> str:
    summaries = {code.name: " ".join(code.manual.summary.split()) for code in codes}
    width = max(map(len, summaries))
    return "\n".join(f"{name:{width}}  {summaries[name]}" for name in sorted(summaries))


def manual_text(code: Code) -> str:
    """It reads both as plain text and as Markdown."""
    manual = code.manual
    paragraphs = [f"{code.name} ({code.severity})", manual.summary, manual.details]
    for title, example in (("Wrong", manual.wrong), ("Right", manual.right)):
        paragraphs.append(example and f"{title}:\n\n{indent(example, '    ')}")
    return "\n\n".join(filter(None, paragraphs))
