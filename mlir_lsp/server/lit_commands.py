"""The commands that run a lit test and update its CHECK lines."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor
from functools import partial
from pathlib import Path
from typing import TypeVar

from lsprotocol import types

from mlir_lsp.lint.lit.pipelines import Refused
from mlir_lsp.lint.lit.updating import Printed, named_ops, updating_edits
from mlir_lsp.rewrite.edits import apply_edits
from mlir_lsp.server.client import Client
from mlir_lsp.server.configuration import NO_TOOL, Configuration, path_of
from mlir_lsp.server.session import Session
from mlir_lsp.server.view import View
from mlir_lsp.text.plurals import counted
from mlir_lsp.text.store import TextStore
from mlir_lsp.workspace.lit import LitRunner, described

T = TypeVar("T")


class LitCommand:
    """One use of a command. It tells the user in one message how it went."""

    def __init__(
        self, session: Session, client: Client, configuration: Configuration, pool: Executor
    ) -> None:
        self._session, self._client, self._pool = session, client, pool
        self._tool = configuration.tool
        self._version: int | None = None

    async def perform(self, updates: bool, uri: str, line: int | None) -> None:
        self._runner = LitRunner(self._tool, path_of(uri) or Path("untitled.mlir"))
        try:
            if not self._tool:
                raise Refused(NO_TOOL)
            text = await self._ask(lambda view: view.document.store.text)
            await (self._update if updates else self._run)(text, line)
        except (Refused, OSError, ValueError) as refusal:
            self._client.warn(str(refusal))
        finally:
            self._runner.cancel()

    async def _ask(self, handler: Callable[[View], T]) -> T:
        def answer(view: View) -> T:
            if self._version not in (None, view.version):
                raise Refused("the test was edited while it ran")
            self._version = view.version
            return handler(view)

        if (found := await self._session.ask(answer)) is None:
            raise Refused("the test was closed while it ran")
        return found

    async def _wait(self, job: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self._pool.submit(job))

    async def _run(self, text: str, line: int | None) -> None:
        outcome = await self._wait(partial(self._runner.run, text, line))
        version = await self._ask(lambda view: view.version)
        await self._session.show_failures(version, outcome.failures)
        faults = [
            f"the test fails at {described(TextStore(text), f)}" for f in outcome.failures[:1]
        ]
        if faults or outcome.refusals:
            raise Refused("; ".join(faults + outcome.refusals))
        self._client.inform(f"{counted(outcome.passed, 'RUN line')} passed")

    async def _update(self, text: str, line: int | None) -> None:
        outputs = await self._wait(partial(self._runner.outputs, text))
        new, edit = await self._ask(partial(_updated, outputs, line))
        if new == text:
            self._client.inform("the CHECK lines are up to date")
            return
        if line is None:  # Other functions' lines may well be stale.
            await self._wait(partial(self._runner.prove, new))
            await self._ask(lambda view: view.version)
        params = types.ApplyWorkspaceEditParams(edit, "Update CHECK lines")
        answer = await self._client.connection.workspace_apply_edit_async(params)
        if not answer.applied:
            raise Refused("the editor did not take the new CHECK lines; try again")


def _updated(
    outputs: list[Printed], line: int | None, view: View
) -> tuple[str, types.WorkspaceEdit]:
    document, store = view.document, view.document.store
    ops = (op for part in document.parts for op in named_ops(part.root))
    function = next((op for op in ops if store.line_of(op.start) == line), None)
    if line is not None and function is None:
        raise Refused(f"no function starts on line {line + 1}")
    edits = updating_edits(document, outputs, function)
    return apply_edits(store.text, edits), view.workspace_edit(edits)
