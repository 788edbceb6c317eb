"""The `.td` files behind a dump. TableGen names each by its last part alone."""

import os
import re
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from mlir_lsp.catalog.ods.tablegen import Record, Records, instances

_includes = re.compile(r'^\s*include\s+"([^"\n]+)"', re.MULTILINE).findall


def read_source(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")


def included_files(source: Path, includes: Sequence[Path]) -> list[Path]:
    """`source` and all that it includes, as absolute paths, found as TableGen finds them."""
    files = [Path(os.path.abspath(source))]
    for file in files:
        for name in _includes(read_source(file)):
            candidates = (folder / name for folder in (Path(), *includes, source.parent))
            found = next((Path(os.path.abspath(c)) for c in candidates if c.is_file()), None)
            if found and found not in files:
                files.append(found)
    return files


def place_records(records: Records, files: Sequence[Path]) -> None:
    """Adds "!files" to the dump, and a "!source" of path and line to each definition."""
    lines_of = cache(lambda path: read_source(path).split("\n"))
    records["!files"] = files
    for record in instances(records, "Op") + instances(records, "AttrOrTypeDef"):
        # After a multiclass's own line comes that of the `defm` which names the record.
        name, _, line = record.get("!locs", [""])[-1].rpartition(":")
        namesakes = [file for file in files if file.name == Path(name).name]
        if len(namesakes) > 1:
            at = slice(int(line) - 1, int(line))
            namesakes = [f for f in namesakes if record["!name"] in "".join(lines_of(f)[at])]
        if namesakes:
            record["!source"] = namesakes[0], int(line)


def unread_neighbours(definitions: Iterable[Record], dumps: Iterable[Records]) -> set[Path]:
    """The `.td` files beside those of `definitions` that went into none of the dumps."""
    folders = {record["!source"][0].parent for record in definitions if "!source" in record}
    read = {file for records in dumps for file in records.get("!files", ())}
    return {file for folder in folders for file in folder.glob("*.td") if file.is_file()} - read
