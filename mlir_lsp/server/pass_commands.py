"""The commands about passes. Those that give a diff leave showing it to the editor."""

import asyncio
from bisect import bisect_left, bisect_right
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import TypeVar

from lsprotocol import types

from mlir_lsp.lint.dumps.diffs import Diff
from mlir_lsp.lint.dumps.history import Step
from mlir_lsp.lint.dumps.listings import Listing
from mlir_lsp.lint.lit.pipelines import Refused
from mlir_lsp.server.client import Client
from mlir_lsp.server.configuration import NO_TOOL, Configuration
from mlir_lsp.server.features import dumps
from mlir_lsp.server.pass_history import PassHistory
from mlir_lsp.server.view import View
from mlir_lsp.server.workers import Workers
from mlir_lsp.workspace.passes import PassRunner
from mlir_lsp.workspace.sources import readable

T = TypeVar("T")


@dataclass
class Spot:
    """A command's argument."""

    uri: str
    line: int = 0
    pipeline: str = ""


class PassCommands:
    """Where a command has nothing to give, it tells the user why in one message."""

    def __init__(
        self,
        histories: Mapping[str, PassHistory],
        client: Client,
        configuration: Configuration,
        workers: Workers,
    ) -> None:
        self._histories, self._client = histories, client
        self._configuration, self._workers = configuration, workers

    def register(self) -> None:
        jobs = {dumps.DIFF: self._diff, dumps.ORIGIN: self._origin}
        for name, job in {**jobs, dumps.LIST: self._list, dumps.RUN: self._run}.items():
            self._client.connection.command(name)(self._handler(job))

    def _handler(self, job: Callable[[Spot], Awaitable[object]]) -> Callable[[Spot], object]:
        async def handle(spot: Spot) -> object:
            try:
                return await job(spot)
            except (Refused, OSError, ValueError) as refusal:
                self._client.warn(readable(str(refusal)))
                return None

        return handle

    def _history(self, spot: Spot) -> PassHistory:
        if spot.uri not in self._histories:
            raise Refused("the file is not open")
        return self._histories[spot.uri]

    async def _step_at(self, spot: Spot) -> tuple[Step, Sequence[Step]]:
        steps = await self._history(spot).ask(lambda _, steps: steps) or ()
        following = bisect_right(steps, spot.line, key=lambda step: step.dump.line)
        if not following:
            raise Refused("the cursor is in no pass dump")
        return steps[following - 1], steps

    async def _diff(self, spot: Spot) -> object:
        step, _ = await self._step_at(spot)
        if step.dump.printed is None:
            raise Refused(f"{step.name} was not printed whole")
        if step.old is None:
            raise Refused(f"{step.name} has no earlier state to compare with")
        return await self._shown(step.name, step.old, step.dump.printed.listing)

    async def _shown(self, name: str, old: Listing, new: Listing) -> object:
        diff = await asyncio.to_thread(Diff, old, new)
        if diff.tally is None:
            self._client.inform(readable(f"{name} changed nothing"))
            return None
        before, after = map(readable, await asyncio.to_thread(diff.sides))
        return {"title": readable(f"{name} {diff.tally}"), "before": before, "after": after}

    async def _origin(self, spot: Spot) -> object:
        step, steps = await self._step_at(spot)
        rows, row = step.dump.printed.rows if step.dump.printed else (), spot.line - step.dump.line
        position = bisect_left(rows, row)
        if row not in rows[position : position + 1]:
            raise Refused("the cursor is on no op of a whole dump")
        index, first_row = step.origins[position]
        maker = steps[index - 1]
        assert maker.dump.printed
        printed = maker.dump.printed
        column = printed.listing.indents[bisect_left(printed.rows, first_row)]
        start = types.Position(maker.dump.line + first_row, column)
        place = types.Range(start, start)
        if self._client.supports("window.show_document.support"):
            params = types.ShowDocumentParams(spot.uri, take_focus=True, selection=place)
            self._client.connection.window_show_document(params)
        self._client.inform(readable(_credit(maker)))
        return types.Location(spot.uri, place)

    async def _list(self, _: Spot) -> object:
        return [each._asdict() for each in await self._with_tool(PassRunner.passes)]

    async def _run(self, spot: Spot) -> object:
        text = await self._history(spot).session.ask(partial(_text_around, spot.line)) or ""
        old, new = await self._with_tool(lambda runner: runner.run(text, spot.pipeline))
        return await self._shown(spot.pipeline.strip(), old, new)

    async def _with_tool(self, job: Callable[[PassRunner], T]) -> T:
        if not self._configuration.tool:
            raise Refused(NO_TOOL)
        runner = PassRunner(self._configuration.tool)
        try:
            return await asyncio.wrap_future(self._workers.verifiers.submit(job, runner))
        finally:
            runner.cancel()


def _credit(step: Step) -> str:
    if step.old is None:
        return f"already there in {step.name}"
    if step.dump.title.when == "before":
        return f"made by {' or '.join(step.authors) or 'an earlier pass'}; see {step.name}"
    return f"made by {step.name}"


def _text_around(line: int, view: View) -> str:
    """One part or dump, on the lines that it has in the document, for the tool's errors."""
    store = view.document.store
    part = view.document.part_at(store.line_end(line))
    end = part.end
    if part.dump_title is not None:
        ops = (op for op in part.root if op.form.is_op)
        end = next((op.start for op in islice(ops, 1, None)), end)
    read = partial(part.capture.slice, store) if part.capture else store.slice
    return "\n" * store.line_of(part.start) + read(part.start, end)
