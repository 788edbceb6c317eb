"""Asking the user's own verifier, such as `mlir-opt`, for a second opinion."""

from collections.abc import Iterable

from mlir_lsp.lint.second_opinion import Remark, Sample, remarks_in
from mlir_lsp.workspace.tool import Tool, ToolError


class Verifier(Tool):
    def ask(self, samples: Iterable[Sample]) -> list[Remark]:
        """One run for each, so that a crash costs only its own. Only one failure is told."""
        remarks: list[Remark] = []
        failures: list[Remark] = []
        for sample in samples:
            try:
                ran = self.run(sample.prepared())
            except ToolError as error:
                failures.append(self._failure(sample, str(error)))
                break
            if self.cancelled:
                break
            said = remarks_in(ran.errors, sample)
            remarks += said
            if ran.status and (ran.status != 1 or not any(r.kind == "error" for r in said)):
                failures.append(self._failure(sample, ran.ending))
        return remarks + failures[:1]

    def _failure(self, sample: Sample, trouble: str) -> Remark:
        return Remark(sample.first_line, 0, "failure", f"the verifier '{self.name}' {trouble}")
