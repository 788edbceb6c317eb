"""`mlir-lsp serve`."""

import click


@click.command()
@click.option("--stdio", is_flag=True, expose_value=False, help="The default, and the only choice.")
def serve() -> None:
    """Speak the Language Server Protocol on standard input and output."""
    from mlir_lsp.server import process

    process.serve()
