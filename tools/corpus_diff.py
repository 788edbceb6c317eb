"""Prints how the working tree's findings over a folder differ from those of a commit."""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import NamedTuple

REPOSITORY = Path(__file__).resolve().parents[1]


class Finding(NamedTuple):
    path: str
    line: int
    column: int
    code: str
    text: str
    """All the other fields, as they are printed."""


def findings(root: Path, folder: Path) -> Counter[Finding]:
    """Those of the package under `root`, which runs on this interpreter's libraries."""
    # Without -P, a package in the current folder would take its place.
    command = [sys.executable, "-P", "-m", "mlir_lsp", "check", "--output-format=json", str(folder)]
    variables = os.environ | {"PYTHONPATH": str(root)}
    done = subprocess.run(command, env=variables, stdout=subprocess.PIPE, check=False)
    if not done.stdout:
        sys.exit(f"the check failed with exit code {done.returncode}")
    found = Counter[Finding]()
    for item in json.loads(done.stdout):
        text = "{end_line}:{end_column}: {severity}[{code}]: {message}".format(**item)
        for note in item["related"]:
            text += " (note at {line}:{column}-{end_line}:{end_column}: {message})".format(**note)
        text += f" (fix: {item['fix']})" if item["fix"] else ""
        found[Finding(item["path"], item["line"], item["column"], item["code"], text)] += 1
    return found


def findings_at(commit: str, folder: Path) -> Counter[Finding]:
    with tempfile.TemporaryDirectory() as root:
        archive = Path(root, "package.zip")
        command = ["git", "archive", f"--output={archive}", commit, "mlir_lsp"]
        if subprocess.run(command, cwd=REPOSITORY, check=False).returncode:
            sys.exit(f"cannot read mlir_lsp at '{commit}'")
        shutil.unpack_archive(archive, root)
        return findings(Path(root), folder)


def report(old: Counter[Finding], new: Counter[Finding]) -> list[str]:
    lost, gained = old - new, new - old
    changes = [(f, "-") for f in lost.elements()] + [(f, "+") for f in gained.elements()]
    changes.sort(key=lambda change: change[0][:4])
    lines = [f"{sign} {f.path}:{f.line}:{f.column}-{f.text}" for f, sign in changes]
    counts = Counter((finding.code, sign) for finding, sign in changes)
    for code in sorted({code for code, _ in counts}):
        lines.append(f"{code}: -{counts[code, '-']} +{counts[code, '+']}")
    return [*lines, f"{lost.total()} lost, {gained.total()} gained, {(old & new).total()} the same"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--base", default="main", help="the commit; by default, main")
    options = parser.parse_args()
    if not options.folder.is_dir():
        parser.error(f"{options.folder} is not a folder")
    old = findings_at(options.base, options.folder)
    print(*report(old, findings(REPOSITORY, options.folder)), sep="\n")


if __name__ == "__main__":
    main()
