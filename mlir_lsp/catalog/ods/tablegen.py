"""Running TableGen, and reading the records that it dumps."""

import json
import os
import re
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any

Record = dict[str, Any]
Records = dict[str, Any]
"""The output of `llvm-tblgen --dump-json`: records by name, and an index under "!instanceof"."""

_TOOL_NAME = re.compile(r"llvm-tblgen(?:-(\d+))?(?:\.exe)?", re.IGNORECASE)


class TableGenError(Exception):
    """TableGen is missing or failed, or its output is not what it should be."""


def find_tablegen() -> str:
    """The newest `llvm-tblgen` on PATH, since an old one cannot read new files."""
    versions: dict[str, int] = {}
    # A relative folder on PATH would let a repository supply the program.
    for folder in filter(os.path.isabs, os.get_exec_path()):
        for path in sorted(Path(folder).glob("llvm-tblgen*")):
            named = _TOOL_NAME.fullmatch(path.name)
            if named and path.is_file() and os.access(path, os.X_OK):
                versions[str(path)] = int(named[1]) if named[1] else version_of(path)
    if not versions:
        raise TableGenError(
            "found no llvm-tblgen or llvm-tblgen-N on PATH; install LLVM or name one with --tblgen"
        )
    return max(versions, key=versions.__getitem__)


def version_of(tool: Path) -> int:
    try:
        ran = subprocess.run([tool, "--version"], capture_output=True, timeout=30, check=False)
    except (OSError, subprocess.TimeoutExpired):
        return -1
    found = re.search(rb"version (\d+)", ran.stdout)
    return int(found[1]) if found else 0


def dump(tool: str, source: Path, includes: Sequence[Path]) -> bytes:
    """The JSON of every record in a `.td` file."""
    flags = [f"-I{folder}" for folder in (*includes, source.parent)]
    command = [tool, "--dump-json", *flags, str(source.absolute())]
    try:
        ran = subprocess.run(command, capture_output=True, stdin=subprocess.DEVNULL, check=False)
    except OSError as error:
        raise TableGenError(f"cannot run {tool}: {error.strerror}") from error
    if ran.returncode:
        said = ran.stderr.decode(errors="replace").strip()
        raise TableGenError(f"{tool} failed on {source}:\n{said}")
    return ran.stdout


def load(data: bytes, source: Path) -> Records:
    try:
        records = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise TableGenError(f"{source}: not the JSON that TableGen dumps: {error}") from error
    if not isinstance(records, dict) or not isinstance(records.get("!instanceof"), dict):
        raise TableGenError(f"{source}: not the output of `llvm-tblgen --dump-json`")
    return records


def instances(records: Records, class_name: str) -> list[Record]:
    return [records[name] for name in records["!instanceof"].get(class_name, ())]


def is_a(record: Record | None, class_name: str) -> bool:
    return record is not None and class_name in record["!superclasses"]


def follow(records: Records, reference: Any) -> Record | None:
    """The record that a field's value names, if it names one."""
    return records.get(reference.get("def", "")) if isinstance(reference, dict) else None


def follow_all(records: Records, references: Any) -> list[Record]:
    return [found for item in references or () if (found := follow(records, item))]


def text(record: Record, field: str) -> str:
    """A string field; empty where it is unset or absent."""
    value = record.get(field)
    return value if isinstance(value, str) else ""
