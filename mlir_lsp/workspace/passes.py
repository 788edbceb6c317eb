"""Trying passes on some IR with the user's own tool."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

from mlir_lsp.lint.dumps.listings import Listing, ListingReader
from mlir_lsp.lint.dumps.requests import Pass, flags_for, passes_in
from mlir_lsp.lint.lit.pipelines import Refused
from mlir_lsp.syntax.tree.masking import lexable
from mlir_lsp.workspace.runs import ToolRuns

_LENIENT = "--allow-unregistered-dialect"
_PRINTING = ("mlir-print-op-generic", "mlir-elide-")


class PassRunner(ToolRuns):
    """Its methods raise `Refused` where they can do nothing."""

    def __init__(self, command: Sequence[str]) -> None:
        self._command = command

    def passes(self) -> list[Pass]:
        if found := passes_in(self._output(["--help"], "")):
            return found
        raise Refused(f"'{Path(self._command[0]).name} --help' lists no passes")

    def run(self, text: str, pipeline: str) -> tuple[Listing, Listing]:
        """Before and after. The tool prints both, so that only the passes make a difference."""
        try:
            flags = flags_for(pipeline)
        except Refused as refusal:
            raise Refused(f"'{pipeline}' is not run, as {refusal}") from None
        printing = [flag for flag in flags if flag.lstrip("-").startswith(_PRINTING)]
        reader = ListingReader()
        old, new = (reader.read(self._output([_LENIENT, *run], text)) for run in (printing, flags))
        if not (old and new):
            raise Refused(f"'{Path(self._command[0]).name}' printed no IR")
        return old.listing, new.listing

    def _output(self, flags: list[str], text: str) -> str:
        with tempfile.TemporaryDirectory(prefix="mlir-lsp-") as folder:
            given = text.encode(errors="surrogateescape")
            ran = self.start([*self._command, *flags], given, Path(folder))
        if ran.status:
            errors = [line for line in ran.errors.splitlines() if "error: " in line]
            said = errors[0].replace("<stdin>:", "line ", 1) if errors else ran.errors
            raise Refused(f"'{Path(self._command[0]).name}' {ran._replace(errors=said).ending}")
        return lexable(ran.output.decode(errors="surrogateescape"))
