"""Running TableGen on as few files as cover all definitions."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from mlir_lsp.catalog.ods.tablegen import Records, TableGenError
from mlir_lsp.catalog.ods.user_packs import read_sources
from mlir_lsp.workspace.importing.survey import Root, Survey

Progress = Callable[[Path, int, int], None]
"""Hears of each file, and of how many of all files with definitions have been read."""


class Failure(NamedTuple):
    root: Root
    message: str
    unread: set[Path]
    """The files with definitions that were lost with it."""


class Dumps(NamedTuple):
    roots: list[Root]
    records: list[Records]
    failures: list[Failure]


def dump_all(survey: Survey, tblgen: str, progress: Progress) -> Dumps:
    """Where a file fails, those that it includes are tried without it."""
    dumps, unread, untried = Dumps([], [], []), set(survey.defining), set(survey.files)
    failed: list[tuple[Root, str]] = []
    while unread and untried:
        for root in survey.outermost(untried):
            untried.remove(root.path)
            if unread.isdisjoint(root.files):
                continue
            progress(root.path, len(survey.defining - unread), len(survey.defining))
            try:
                dumps.records.extend(read_sources([root.path], root.folders, tblgen))
            except TableGenError as error:
                failed.append((root, str(error)))
            else:
                dumps.roots.append(root)
                unread.difference_update(root.files)
    # A fragment fails for want of its includer, whose message comes first and says the real fault.
    for root, message in failed:
        if lost := unread.intersection(root.files):
            dumps.failures.append(Failure(root, message, lost))
            unread -= lost
    return dumps
