"""Processes that check a document's parts on the other cores.

They only find which parts have no findings, and nothing waits for them: the document reads whatever
they have not cleared by the time that it gets there. They begin at the end, and it at the start.
"""

import gc
import os
import pickle
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from threading import Thread
from typing import IO

from mlir_lsp.analysis.checked_part import CheckedPart, Clearance, Content
from mlir_lsp.analysis.document import Document
from mlir_lsp.catalog.catalog import Catalog
from mlir_lsp.dialects import catalog_with
from mlir_lsp.syntax.reader.form_cache import FormCache
from mlir_lsp.syntax.reader.outline import PartOutline
from mlir_lsp.syntax.tree.nesting import deep_recursion
from mlir_lsp.text.store import TextStore

_WORTH_A_PROCESS = 400_000
"""Characters. Less text is checked before a process has started."""
_MOST_PROCESSES = 7
_TEXT_PER_ANSWER = 20_000
_TEXT_PER_COLLECTION = 4_000_000


@contextmanager
def help_from_other_cores(document: Document) -> Iterator[None]:
    """Meanwhile, the document's clearances grow."""
    spare = min((os.cpu_count() or 1) - 1, _MOST_PROCESSES, len(document.store) // _WORTH_A_PROCESS)
    if not (spare and len(document.parts) > 1 and document.catalog.shortcuts):
        yield
        return
    parts = (part for part in document.parts if part.is_checked and not any(part.repairs))
    contents = [*dict.fromkeys(part.content for part in parts)][:0:-1]
    count = min(spare, len(contents), sum(len(text) for text, _ in contents) // _WORTH_A_PROCESS)
    with ExitStack() as processes:
        with suppress(OSError):  # The document then reads those parts itself.
            for share in range(count):
                processes.enter_context(_process(document, contents[share::count]))
        del contents
        yield


@contextmanager
def _process(document: Document, contents: Sequence[Content]) -> Iterator[None]:
    catalog, clearances = document.catalog, document.clearances
    # With -P, no module comes from the current folder, which may be a repository.
    process = subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
    )

    def converse() -> None:
        assert process.stdin and process.stdout
        with suppress(OSError, EOFError, pickle.UnpicklingError), process:
            task = catalog.packs, catalog.chosen_version, catalog.unchecked, contents
            # One write: each would wait its turn with the thread that reads the parts.
            process.stdin.write(pickle.dumps(task))
            process.stdin.flush()
            while True:
                clearances.update(pickle.load(process.stdout))

    Thread(target=converse, daemon=True).start()
    try:
        yield
    finally:
        process.kill()


def _clearances(catalog: Catalog, contents: Sequence[Content]) -> Iterator[dict[bytes, Clearance]]:
    forms = FormCache(catalog)
    found: dict[bytes, Clearance] = {}
    unanswered = uncollected = 0
    for content in contents:
        size = len(content.text)
        shape = PartOutline(0, size, dump_title="" if content.is_dump else None)
        part = CheckedPart(TextStore(content.text), shape, forms, lambda _: None)
        if clearance := part.cleared():
            found[content.fingerprint] = clearance
        unanswered, uncollected = unanswered + size, uncollected + size
        if unanswered > _TEXT_PER_ANSWER:
            yield found
            found, unanswered = {}, 0
        if uncollected > _TEXT_PER_COLLECTION:
            forms, uncollected = FormCache(catalog), 0
            gc.collect()
    yield found


def _work(task: IO[bytes], answers: IO[bytes]) -> None:
    """If the other side has gone, the next answer fails and ends this process."""
    gc.disable()
    packs, version, unchecked, contents = pickle.load(task)
    with deep_recursion():
        for found in _clearances(catalog_with(packs).at(version, unchecked), contents):
            pickle.dump(found, answers)
            answers.flush()


if __name__ == "__main__":
    _work(sys.stdin.buffer, sys.stdout.buffer)
