"""`mlir-lsp serve`."""

import gc

import click

from mlir_lsp.workspace.helper_process import EarlyHelper


@click.command()
@click.option("--stdio", is_flag=True, expose_value=False, help="The default, and the only choice.")
def serve() -> None:
    """Speak the Language Server Protocol on standard input and output."""
    helper = EarlyHelper()
    gc.disable()  # Importing makes no garbage, and looking for it would take a tenth of the start.
    from mlir_lsp.server import process

    gc.freeze()
    gc.enable()
    process.serve(helper)
