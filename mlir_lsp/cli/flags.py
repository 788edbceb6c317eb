"""Flags that several commands take."""

import click

from mlir_lsp.catalog.versions import BY_NAME

llvm_version_flag = click.option(
    "--llvm-version",
    type=click.Choice(list(BY_NAME)),
    callback=lambda _context, _flag, name: BY_NAME.get(name),
    help="The version of LLVM to follow, whatever the settings say.",
)
