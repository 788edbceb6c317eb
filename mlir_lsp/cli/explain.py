"""`mlir-lsp explain`."""

import sys
from textwrap import indent

import click

from mlir_lsp.cli.terminal import give_up, write
from mlir_lsp.lint.rule_index import manuals
from mlir_lsp.workspace.options import did_you_mean


@click.command()
@click.argument("code", required=False)
def explain(code: str | None) -> None:
    """Describe the rule with this CODE, or list all rules."""
    known = manuals()
    if code is None:
        width = max(map(len, known))
        lines = (f"{m.code:{width}}  {' '.join(m.summary.split())}" for m in known.values())
        write("\n".join(lines), sys.stdout)
        return
    if code not in known:
        give_up(f"no rule has the code '{code}'{did_you_mean(code, known)}")
    manual = known[code]
    paragraphs = [f"{code} ({manual.severity})", manual.summary, manual.details]
    for title, example in (("Wrong", manual.wrong), ("Right", manual.right)):
        paragraphs.append(example and f"{title}:\n\n{indent(example, '    ')}")
    write("\n\n".join(filter(None, paragraphs)), sys.stdout)
