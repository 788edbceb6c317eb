"""Running the user's verifier in the background, once typing pauses."""

from threading import Thread, Timer
from typing import TYPE_CHECKING

from mlir_lsp.analysis.diagnostics import Diagnostic
from mlir_lsp.lint.second_opinion import Remark, located, samples
from mlir_lsp.server.feature import View
from mlir_lsp.workspace.verifier import Verifier

if TYPE_CHECKING:
    from mlir_lsp.server.app import Server
    from mlir_lsp.server.session import Session

_PAUSE = 0.3
"""In seconds."""


class _Run:
    """The verifier's run on one version of a document."""

    def __init__(self, server: "Server", session: "Session", command: tuple[str, ...]) -> None:
        self._server, self._session = server, session
        self.version, self.command = session.view.version, command
        self.remarks: list[Remark] = []
        self._verifier = Verifier(command, folder=server.configuration.root)
        self._timer = Timer(_PAUSE, session.ask, [self._start])
        self._timer.daemon = True
        self._timer.start()

    def cancel(self) -> None:
        self._timer.cancel()
        self._verifier.cancel()

    def _is_current(self, view: View) -> bool:
        return view.version == self.version and not self._verifier.cancelled

    def _start(self, view: View) -> None:
        """On the document's thread, the only one that may read it."""
        texts = samples(view.document) if self._is_current(view) else []

        def ask() -> None:
            if remarks := self._verifier.ask(texts):
                self._session.ask(lambda view: self._finish(view, remarks))

        Thread(target=ask, daemon=True).start()

    def _finish(self, view: View, remarks: list[Remark]) -> None:
        if self._is_current(view):
            self.remarks = remarks
            self._server.publish(self._session, view)
            self._server.configuration.refresh_diagnostics()


class SecondOpinions:
    def __init__(self, server: "Server") -> None:
        self._server = server
        self._runs: dict[str, _Run] = {}

    def follow(self, session: "Session", view: View) -> None:
        """Start a run unless there is one for this version, and end any older one."""
        command, run = self._server.configuration.verifier, self._runs.get(view.uri)
        if run and (run.version, run.command) == (view.version, command):
            return
        self.forget(view.uri)
        if command and not session.closed:
            self._runs[view.uri] = _Run(self._server, session, command)

    def of(self, view: View) -> list[Diagnostic]:
        """Nothing until the verifier has seen this very version."""
        run = self._runs.get(view.uri)
        return located(view.document, run.remarks) if run and run.version == view.version else []

    def forget(self, *uris: str) -> None:
        for uri in uris:
            if run := self._runs.pop(uri, None):
                run.cancel()
