"""Making a repository's packs, and telling whether they are stale."""

from contextlib import chdir, suppress
from pathlib import Path
from typing import NamedTuple

from mlir_lsp.catalog.pack import Json, PackError, pack_text, read_pack
from mlir_lsp.workspace.importing.dumping import Dumps, Failure, Progress, dump_all
from mlir_lsp.workspace.importing.packing import Packing, upstream_dialects
from mlir_lsp.workspace.importing.recipes import Recipe, digest, recipe_of
from mlir_lsp.workspace.importing.repository import Repository
from mlir_lsp.workspace.importing.survey import Survey
from mlir_lsp.workspace.importing.toolchain import Toolchain, find_toolchain
from mlir_lsp.workspace.walking import files_in

OWN_PACK, LLVM_PACK = "mlir-lsp.dialects.json", "mlir-lsp.llvm.json"


class Choices(NamedTuple):
    """What the user's flags say, as absolute paths."""

    tblgen: str | None
    llvm: Path | None
    build: Path | None


class Outcome(NamedTuple):
    toolchain: Toolchain
    texts: dict[Path, str]
    """Of each pack to write, in the order to load them."""
    dialects: dict[str, Json]
    kept: list[str]
    """The dialects that could not be imported again, and stay as they were."""
    failures: list[Failure]
    rivals: dict[str, list[Path]]
    upstream: list[str]
    upstream_failures: list[Failure]


def make_packs(repository: Repository, pack: Path, choices: Choices, progress: Progress) -> Outcome:
    """Raises `TableGenError` if nothing can be tried, and `OSError` for an unreadable build."""
    top, earlier = repository.top, recipe_of(pack) or Recipe({}, {})
    built = repository.build(choices.build)
    folders = (folder for each in built.values() for folder in each)
    toolchain = find_toolchain(repository, folders, choices.tblgen, choices.llvm)
    stored = {top / name: [top / each for each in dirs] for name, dirs in earlier.roots.items()}
    survey = Survey(repository.files, toolchain.includes, stored | built)
    with chdir(top):  # TableGen looks for an include in the current folder first.
        dumps = dump_all(survey, toolchain.tblgen, progress)
        theirs = _dump_upstream(toolchain, progress)
    packing = Packing(survey, dumps)
    dialects, recipe = packing.own_dialects(top), _recipe(top, survey, dumps)
    kept = _lost(pack, dumps)
    if kept:  # The pack stays stale.
        for path in (path for failure in dumps.failures for path in failure.root.files):
            if path in survey.files:
                recipe.digests[_name(top, path)] = earlier.digests.get(_name(top, path), "")
    dialects = dict(sorted((dialects | kept).items()))
    upstream = upstream_dialects(theirs)
    texts = {top / LLVM_PACK: pack_text(upstream)} if upstream else {}
    if dialects or pack.exists():
        texts[pack] = pack_text(dialects, recipe._asdict())
    return Outcome(
        toolchain,
        texts,
        dialects,
        [*kept],
        dumps.failures,
        packing.rivals,
        [*upstream],
        theirs.failures,
    )


def stale_files(repository: Repository, recipe: Recipe) -> list[str]:
    """Those that were changed, removed or added. It needs no LLVM."""
    defining = Survey(repository.files, [], {}).defining
    names = {*recipe.digests, *(_name(repository.top, path) for path in defining)}
    return recipe.changed(repository.top, names)


def _dump_upstream(toolchain: Toolchain, progress: Progress) -> Dumps:
    if toolchain.is_bundled:
        return Dumps([], [], [])
    files = files_in(toolchain.includes[0] / "mlir/Dialect", lambda _: [".td"], lambda *_: False)
    return dump_all(Survey(list(files), toolchain.includes, {}), toolchain.tblgen, progress)


def _lost(pack: Path, dumps: Dumps) -> dict[str, Json]:
    """The earlier pack's dialects that have definitions in a file which cannot be read now."""
    unread = {_name(pack.parent, path) for each in dumps.failures for path in each.unread}
    with suppress(PackError):
        return {
            name: dialect
            for name, dialect in read_pack(pack, bundled=False).items()
            for section in ("ops", "types", "attributes")
            if any(entry.get("source", [""])[0] in unread for entry in dialect[section].values())
        }
    return {}


def _recipe(top: Path, survey: Survey, dumps: Dumps) -> Recipe:
    roots = [*dumps.roots, *(failure.root for failure in dumps.failures)]
    read = survey.files.intersection(path for root in roots for path in root.files)
    own = {up for path in read for up in path.parents if up.is_relative_to(top)}
    return Recipe(
        {
            _name(top, root.path): [_name(top, each) for each in root.folders if each in own]
            for root in sorted(dumps.roots)
        },
        {_name(top, path): digest(path) for path in sorted(read)},
    )


def _name(top: Path, path: Path) -> str:
    return path.relative_to(top).as_posix()
