"""Making a repository's packs, and telling whether they are stale."""

from contextlib import chdir, suppress
from pathlib import Path
from typing import NamedTuple

from mlir_lsp.catalog.pack import Json, PackError, pack_text, read_pack
from mlir_lsp.workspace.importing.dumping import Dumps, Failure, Progress, dump_all
from mlir_lsp.workspace.importing.packing import Packing, upstream_dialects
from mlir_lsp.workspace.importing.recipes import Recipe, digest, joint_digest, recipe_of
from mlir_lsp.workspace.importing.repository import Repository, upstream_files
from mlir_lsp.workspace.importing.survey import Survey
from mlir_lsp.workspace.importing.toolchain import Choices, Toolchain, find_toolchain

OWN_PACK, LLVM_PACK = "mlir-lsp.dialects.json", "mlir-lsp.llvm.json"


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
    top, earlier = repository.top, recipe_of(pack) or Recipe({}, {}, {})
    built = repository.build(choices.build)
    folders = (folder for each in built.values() for folder in each)
    toolchain = find_toolchain(repository, folders, choices)
    stored = {top / name: [top / each for each in dirs] for name, dirs in earlier.roots.items()}
    survey = Survey(repository.files, [*choices.includes, *toolchain.includes], stored | built)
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
    upstream, texts = upstream_dialects(theirs), {}
    # Once the repository has moved to a release, the definitions of its earlier LLVM must go.
    if upstream or (toolchain.is_own and (top / LLVM_PACK).exists()):
        texts[top / LLVM_PACK] = pack_text(upstream)
        if upstream and (mlir := toolchain.includes[0]).is_relative_to(top):
            recipe.llvm[_name(top, mlir)] = joint_digest(upstream_files(mlir))
    else:
        recipe.llvm.update(earlier.llvm)
    if dialects or texts or pack.exists():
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
    """Those that were changed, removed or added. It needs no LLVM, nor a submodule of it."""
    defining = Survey(repository.files, [], {}).defining
    names = {*recipe.digests, *(_name(repository.top, path) for path in defining)}
    moved = [
        name
        for name, stored in recipe.llvm.items()
        if (mlir := repository.top / name) in repository.llvm_folders
        and joint_digest(upstream_files(mlir)) != stored
    ]
    return recipe.changed(repository.top, names) + moved


def _dump_upstream(toolchain: Toolchain, progress: Progress) -> Dumps:
    if not toolchain.has_other_dialects:
        return Dumps([], [], [])
    survey = Survey(upstream_files(toolchain.includes[0]), toolchain.includes, {})
    return dump_all(survey, toolchain.tblgen, progress)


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
        {},
    )


def _name(top: Path, path: Path) -> str:
    return path.relative_to(top).as_posix()
