"""From a repository's dumps to the dialects of its pack."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from mlir_lsp.catalog.bundled import bundled_names
from mlir_lsp.catalog.ods.classes import full_name
from mlir_lsp.catalog.ods.importer import import_dialects
from mlir_lsp.catalog.ods.tablegen import instances, text
from mlir_lsp.catalog.ods.user_packs import build_pack
from mlir_lsp.catalog.pack import Json
from mlir_lsp.workspace.importing.dumping import Dumps
from mlir_lsp.workspace.importing.survey import Survey

_SECTIONS = {"ops": "Op", "types": "TypeDef", "attributes": "AttrDef"}


class Packing:
    def __init__(self, survey: Survey, dumps: Dumps) -> None:
        self._dumps = dumps
        self._own = defaultdict[tuple[str, str], set[Path]](set)
        """The files that define each of the repository's ops, types and attributes."""
        for section, name, file in self._definitions():
            if name and file in survey.files:
                self._own[section, name].add(file)
        self.rivals = {
            name.partition(".")[0]: sorted(files)
            for (section, name), files in self._own.items()
            if section == "ops" and len(files) > 1
        }
        """The dialects that are defined twice, so that we cannot tell which a file means."""
        self.unread_records = {
            record
            for failure in dumps.failures
            for path in failure.unread
            for record in survey.dialects_in(path, failure.root)
        }
        """The record names of the dialects that a failure has cost something."""

    def _definitions(self) -> Iterator[tuple[str, str, Path]]:
        for records in self._dumps.records:
            for section, kind in _SECTIONS.items():
                for each in instances(records, kind):
                    if "!source" in each:
                        yield section, full_name(records, each), each["!source"][0]

    def own_dialects(self, folder: Path) -> dict[str, Json]:
        """Raises `TableGenError`."""
        names = {name.partition(".")[0] for _, name in self._own} - self.rivals.keys()
        if not names:
            return {}
        dialects = build_pack([], self._dumps.records, names, False, folder)
        partial = self._partial()
        for name, dialect in dialects.items():
            if name in bundled_names():
                dialect["extends"] = True
            if name in partial:
                dialect["extensible"] = True
                dialect.pop("complete", None)
            for section in _SECTIONS:
                for key, entry in list(dialect[section].items()):
                    if (section, f"{name}.{key}") not in self._own:
                        # Its source would be a path of this machine.
                        entry.pop("source", None)
                        if name in bundled_names():
                            del dialect[section][key]
        return dialects

    def _partial(self) -> set[str]:
        return {
            text(records.get(record, {}), "name")
            for records in self._dumps.records
            for record in self.unread_records
        }


def upstream_dialects(dumps: Dumps) -> dict[str, Json]:
    """They extend ours, as some of LLVM's definitions exist only in a build or in C++."""
    dialects = import_dialects(dumps.records, keep_prose=False)
    return {name: each | {"extends": True} for name, each in dialects.items() if name != "builtin"}
