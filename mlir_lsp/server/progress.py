"""The progress bar of a long open."""

import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from lsprotocol import types
from pygls.lsp.server import LanguageServer


@contextmanager
def progress_bar(server: LanguageServer, title: str) -> Iterator[Callable[[float], None]]:
    """Gives the function to tell how far the work has come. It never waits for the client."""
    token = str(uuid.uuid4())
    created = server.window_work_done_progress_create(types.WorkDoneProgressCreateParams(token))
    shown: int | None = None

    def send(value: object) -> None:
        server.progress(types.ProgressParams(token, value))

    def report(share: float) -> None:
        nonlocal shown
        percentage = int(100 * share)
        if not created.done() or created.cancelled() or created.exception():
            return
        if shown is None:
            send(types.WorkDoneProgressBegin(title, percentage=percentage))
        elif percentage >= shown + 5:
            send(types.WorkDoneProgressReport(percentage=percentage))
        else:
            return
        shown = percentage

    try:
        yield report
    finally:
        if shown is not None:
            send(types.WorkDoneProgressEnd())
