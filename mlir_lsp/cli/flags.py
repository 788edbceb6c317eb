"""Flags that several commands take."""

from pathlib import Path

import click

from mlir_lsp.catalog.versions import BY_NAME
from mlir_lsp.workspace.options import Options

llvm_version_flag = click.option(
    "--llvm-version",
    type=click.Choice(list(BY_NAME)),
    callback=lambda _context, _flag, name: BY_NAME.get(name),
    help="The version of LLVM to follow, whatever the settings say.",
)


def command_in(flag: str, value: str | None) -> tuple[str, ...]:
    """The words of `--tool` or `--verifier`, if it is given. Raises `SettingsError`."""
    if value is None:
        return ()
    from mlir_lsp.workspace.tool import command_of

    return command_of(Options({flag: value}, "the command line", "--"), flag, Path.cwd())
