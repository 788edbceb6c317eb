"""The flags for the passes that a user asks to try, and the passes that a tool offers."""

import re
import shlex
from collections.abc import Iterator
from typing import NamedTuple

from mlir_lsp.lint.lit.pipelines import Refused, refuse_option

_options = re.compile(r"\{(?:[^{}]|\{[^{}]*\})*\}")
_passes = re.compile(rf"\s*([\w.-]+)\s*({_options.pattern})?\s*(?:,|$)")
_sections = re.compile(r"(?m)^ {4}Pass(?:es| Pipelines):\n((?: {4}[ =].*\n)*)").findall
_entries = re.compile(r"(?m)^ {6}--([\w.-]+) +- *(.*)").findall


class Pass(NamedTuple):
    name: str
    summary: str


def passes_in(help_text: str) -> list[Pass]:
    """From `--help`, as LLVM 19 has no `--list-passes`."""
    sections = _sections(help_text.replace("\r\n", "\n"))
    return [Pass(*entry) for section in sections for entry in _entries(section)]


def flags_for(pipeline: str) -> list[str]:
    """It is flags, a list of passes, or a pipeline with anchors. Raises `Refused`."""
    pipeline = pipeline.strip()
    try:
        flags = shlex.split(pipeline) if pipeline.startswith("-") else list(_flags(pipeline))
    except ValueError as error:
        raise Refused(f"its quotes are wrong: {str(error).lower()}") from None
    if not flags:
        raise Refused("it names no pass")
    for flag in flags:
        refuse_option(flag)
        if not flag.startswith("-") or not flag.strip("-"):
            raise Refused(f"'{flag}' is no flag; join a value to its flag with '='")
    return flags


def _flags(pipeline: str) -> Iterator[str]:
    if _passes.sub("", pipeline):
        is_whole = pipeline.startswith(("builtin.module(", "any("))
        yield f"--pass-pipeline={pipeline if is_whole else f'builtin.module({pipeline})'}"
        return
    # As a flag, a pass finds the ops that it runs on by itself.
    for name, options in _passes.findall(pipeline):
        yield f"--{name}={options[1:-1]}" if options else f"--{name}"
