"""Chooses which of the dialects that a user's files define go into their pack."""

import os
from collections.abc import Collection, Sequence
from pathlib import Path

from mlir_lsp.catalog.bundled import bundled_data, bundled_names
from mlir_lsp.catalog.ods import tablegen
from mlir_lsp.catalog.ods.classes import full_name
from mlir_lsp.catalog.ods.completeness import completeness
from mlir_lsp.catalog.ods.importer import Json, import_dialects
from mlir_lsp.catalog.ods.sources import included_files, place_records
from mlir_lsp.catalog.ods.tablegen import Record, Records, TableGenError


def read_sources(
    sources: Sequence[Path], includes: Sequence[Path], tool: str | None
) -> list[Records]:
    """The records of each `.td` file, or of each `.json` file that TableGen dumped earlier."""
    dumps = []
    for source in sources:
        try:
            data = source.read_bytes()
        except OSError as error:
            raise TableGenError(f"cannot read {source}: {error.strerror}") from error
        if source.suffix.lower() == ".json":
            records = tablegen.load(data, source)
        else:
            tool = tool or tablegen.find_tablegen()
            records = tablegen.load(tablegen.dump(tool, source, includes), source)
            place_records(records, included_files(source, includes))
        dumps.append(records)
    return dumps


def build_pack(
    sources: Sequence[Path],
    dumps: Sequence[Records],
    only: Collection[str],
    extend: bool,
    folder: Path,
) -> dict[str, Json]:
    """`folder` is where the pack will be: its paths count from there."""
    try:
        dialects = import_dialects(dumps, keep_prose=True)
        wanted = set(only) or set().union(*map(_meant, sources, dumps))
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise TableGenError(f"the records are not those of MLIR's ODS ({error!r})") from error
    if missing := sorted(wanted - dialects.keys()):
        found = ", ".join(dialects) or "none"
        raise TableGenError(f"the files define no dialect '{missing[0]}'; they define: {found}")
    if not wanted:
        raise TableGenError("the files define no op, type or attribute of a dialect")
    chosen = {name: dialect for name, dialect in dialects.items() if name in wanted}
    for name, dialect in chosen.items():
        _relate_sources(dialect, folder)
        if not dialect.get("extensible"):
            dialect["complete"] = completeness(dumps, name)
        if not dialect["ops"]:
            # Its ops are in files that were not named, so none may be called unknown.
            dialect["extensible"] = True
        if extend or not dialect["ops"]:
            dialect["extends"] = True
        elif name in bundled_names():
            _keep_cpp_facts(dialect, bundled_data(name))
    return chosen


def _relate_sources(dialect: Json, folder: Path) -> None:
    for section in ("ops", "types", "attributes"):
        for entry in dialect[section].values():
            if source := entry.pop("source", None):
                path, line = source
                if path.drive == folder.absolute().drive:
                    entry["source"] = [Path(os.path.relpath(path, folder)).as_posix(), line]


def _meant(source: Path, records: Records) -> set[str]:
    """Including an upstream file for its base classes must not replace that upstream dialect."""

    def dialects_of(definitions: list[Record]) -> set[str]:
        return {full_name(records, each).partition(".")[0] for each in definitions} - {""}

    def is_in_source(op: Record) -> bool:
        files = (Path(place.rpartition(":")[0]).name for place in op.get("!locs", ()))
        return source.name in files

    ops = tablegen.instances(records, "Op")
    nodes = tablegen.instances(records, "AttrOrTypeDef")
    own = {name for name in dialects_of(ops + nodes) if name not in bundled_names()}
    direct = dialects_of(list(filter(is_in_source, ops)))
    return own | (direct if direct or own & dialects_of(ops) else dialects_of(ops))


def _keep_cpp_facts(dialect: Json, bundled: Json) -> None:
    """What no `.td` file says of an upstream dialect is taken to hold in other versions too."""
    dialect.update({key: True for key in ("allows_unknown_ops", "extensible") if key in bundled})
    for name, op in bundled["ops"].items():
        if op.get("cpp_only"):
            dialect["ops"].setdefault(name, op)


def lost_ops(name: str, dialect: Json) -> list[str]:
    """The bundled ops that become unknown when this dialect replaces its namesake."""
    if dialect.get("extends") or name not in bundled_names() or "downstream" in bundled_data(name):
        return []
    return [f"{name}.{op}" for op in bundled_data(name)["ops"] if op not in dialect["ops"]]
