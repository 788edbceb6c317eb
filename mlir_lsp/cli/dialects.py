"""`mlir-lsp dialects`: import your own dialects, and see how well each one is known."""

import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from mlir_lsp.cli.flags import llvm_version_flag
from mlir_lsp.cli.importing import import_all, print_account, toolchain_flags
from mlir_lsp.cli.stopping import tidy_stop
from mlir_lsp.cli.terminal import complain, give_up
from mlir_lsp.workspace.programs import find_program

if TYPE_CHECKING:
    from mlir_lsp.catalog.catalog import Catalog

_PATH = click.Path(path_type=Path)


@click.group()
def dialects() -> None:
    """Import your own dialects, and list those that are known."""


@dialects.command("import")
@click.argument("files", nargs=-1, required=True, type=_PATH)
@click.option(
    "-I",
    "includes",
    multiple=True,
    type=_PATH,
    metavar="DIR",
    help="Where to look for included files.",
)
@click.option(
    "-o", "--output", required=True, type=_PATH, metavar="PACK", help="The pack to write."
)
@click.option(
    "--tblgen", metavar="PROGRAM", help="The llvm-tblgen to run, if not the newest on PATH."
)
@click.option("--dialect", "only", multiple=True, metavar="NAME", help="Import only this dialect.")
@click.option("--extend", is_flag=True, help="Add to a dialect of the same name, not replace it.")
def import_(
    files: tuple[Path, ...],
    includes: tuple[Path, ...],
    output: Path,
    tblgen: str | None,
    only: tuple[str, ...],
    extend: bool,
) -> None:
    """Make a pack from TableGen FILES, or from the .json of `llvm-tblgen --dump-json`.

    Load it with `dialects = ["PACK"]` in mlir-lsp.toml.
    """
    from mlir_lsp.catalog.ods.tablegen import TableGenError
    from mlir_lsp.catalog.ods.user_packs import build_pack, lost_ops, read_sources
    from mlir_lsp.catalog.pack import pack_text
    from mlir_lsp.workspace.writing import write_file

    if any(os.path.realpath(output) == os.path.realpath(source) for source in files):
        give_up(f"{output} is one of the files to import; write the pack elsewhere")
    tblgen = tblgen and (find_program(tblgen, Path.cwd()) or tblgen)
    try:
        dumps = read_sources(files, includes, tblgen)
        pack = build_pack(files, dumps, only, extend, output.parent)
        with tidy_stop():
            write_file(output, pack_text(pack).encode())
    except TableGenError as error:
        give_up(*str(error).splitlines())
    except OSError as error:
        give_up(f"cannot write {output}: {error.strerror}")
    for name, dialect in pack.items():
        counts = (_counted(len(dialect[part]), part) for part in ("ops", "types", "attributes"))
        click.echo(f"{name}: {', '.join(counts)}")
        if lost := lost_ops(name, dialect):
            click.echo(
                f"  This replaces the bundled dialect and lacks {len(lost)} of its ops, such as "
                f"'{lost[0]}'. To keep them, name their files too or pass --extend."
            )
    click.echo(f"Wrote {output}")


def _counted(number: int, plural: str) -> str:
    return f"{number} {plural[:-1] if number == 1 else plural}"


@dialects.command()
@click.option("--check", is_flag=True, help="Change nothing, and exit 1 if a pack is stale.")
@toolchain_flags
def update(
    check: bool,
    tblgen: str | None,
    llvm: Path | None,
    build: Path | None,
    includes: tuple[Path, ...],
) -> None:
    """Make the packs from `mlir-lsp init` again."""
    from mlir_lsp.workspace.importing.recipes import recipe_of
    from mlir_lsp.workspace.importing.repository import Repository
    from mlir_lsp.workspace.importing.running import stale_files
    from mlir_lsp.workspace.importing.toolchain import Choices
    from mlir_lsp.workspace.options import SettingsError
    from mlir_lsp.workspace.projects import Projects

    try:
        project = Projects().of_folder(Path.cwd())
    except SettingsError as error:
        give_up(error)
    recipes = {pack: recipe for pack in project.packs if (recipe := recipe_of(pack))}
    if not recipes:
        give_up("the settings here load no pack that has a recipe; `mlir-lsp init` makes one")
    is_stale = False
    for pack, recipe in recipes.items():
        repository = Repository(pack.parent, project.exclude)
        if not check:
            outcome = import_all(repository, pack, Choices(tblgen, llvm, build, includes))
            print_account(outcome)
            is_stale |= bool(outcome.kept)
        elif changed := stale_files(repository, recipe):
            complain(
                f"{pack.name} is stale; run `mlir-lsp dialects update` for {', '.join(changed)}"
            )
            is_stale = True
    raise SystemExit(int(is_stale))


@dialects.command("list")
@click.argument("names", nargs=-1)
@click.option("--output-format", type=click.Choice(["text", "markdown", "json"]), default="text")
@llvm_version_flag
def list_(names: tuple[str, ...], output_format: str, llvm_version: int | None) -> None:
    """Show how many ops of each dialect are fully parsed, and how many lack verifier rules.

    Given the NAMES of dialects, it also names the ops that fall short.
    """
    from mlir_lsp.lint.coverage import coverage, table

    catalog = _catalog_here(llvm_version)
    for name in names:
        if catalog.dialect(name) is None:
            give_up(f"no dialect is named '{name}'")
    rows = coverage(catalog, names or catalog.dialect_names())
    if output_format == "json":
        click.echo(json.dumps([row._asdict() for row in rows], indent=2))
        return
    click.echo((_markdown if output_format == "markdown" else _aligned)(table(rows)))
    for row in rows if names else ():
        for title, ops in (
            ("Not fully parsed", row.unparsed),
            ("Verifier lacking", row.unverified),
        ):
            if ops:
                click.echo(f"\n{title}:\n{click.wrap_text(', '.join(ops), 100, '  ', '  ')}")
        if row.partly_verified:
            click.echo("\nVerifier partial, with what is not checked:")
        for op, unchecked in row.partly_verified.items():
            click.echo(f"  {op}: {unchecked}")


def _catalog_here(llvm_version: int | None) -> "Catalog":
    from mlir_lsp.workspace.options import SettingsError
    from mlir_lsp.workspace.projects import Projects

    try:
        return Projects().settings_for(Path("any.mlir"), llvm_version=llvm_version).catalog
    except SettingsError as error:
        give_up(error)


def _aligned(lines: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join(
        "  ".join([name.ljust(widths[0]), *map(str.rjust, counts, widths[1:])])
        for name, *counts in lines
    )


def _markdown(lines: Sequence[Sequence[str]]) -> str:
    rule = ["---", *["---:"] * (len(lines[0]) - 1)]
    return "\n".join(f"| {' | '.join(line)} |" for line in (lines[0], rule, *lines[1:]))
