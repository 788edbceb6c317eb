"""The `mlir-lsp` command. Each subcommand's module is imported only when it runs."""

import sys
from collections.abc import Iterator
from importlib import import_module

import click

from mlir_lsp import __version__
from mlir_lsp.cli.terminal import whole_output
from mlir_lsp.syntax.tree.nesting import deep_recursion

_COMMANDS = ("check", "dialects", "explain", "format", "init", "lit", "passes", "serve")


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"mlir_lsp.cli.{cmd_name}"), cmd_name)
        return command

    def __call__(self, *args: object, **options: object) -> object:
        sys.argv[1:] = _patterns_attached(sys.argv[1:])
        with whole_output():
            return super().__call__(*args, **options)


def _patterns_attached(words: list[str]) -> Iterator[str]:
    """On Windows click expands each word as a glob, and `--exclude=*.mlir` matches no file."""
    rest = iter(words)
    for word in rest:
        pattern = next(rest, None) if word == "--exclude" else None
        yield word if pattern is None else f"{word}={pattern}"


@click.group(cls=_LazyGroup, invoke_without_command=True)
@click.version_option(__version__, prog_name="mlir-lsp", message="%(prog)s %(version)s")
@click.option("--stdio", is_flag=True, hidden=True)
@click.pass_context
def main(ctx: click.Context, stdio: bool) -> None:
    """A language server and linter for MLIR.

    Without a command it serves, unless standard input is a terminal.
    """
    ctx.with_resource(deep_recursion())
    if ctx.invoked_subcommand:
        return
    if sys.stdin.isatty() and not stdio:
        click.echo(ctx.get_help())
        return
    from mlir_lsp.cli.serve import serve

    ctx.invoke(serve)
