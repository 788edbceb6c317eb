"""Telling the user when a `.td` file has changed since its pack was made."""

import asyncio
from collections.abc import Callable, Iterable
from functools import lru_cache
from pathlib import Path

from mlir_lsp.workspace.importing.recipes import Recipe, digest, recipe_of
from mlir_lsp.workspace.projects import stamp_of

_PAUSE = 2.0
"""Seconds between two looks."""


class StalePacks:
    """Warns once each time that a pack goes stale."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._warn = warn
        self._watchers: dict[Path, asyncio.Task[None]] = {}

    def watch(self, packs: Iterable[Path]) -> None:
        for pack in packs:
            if pack not in self._watchers:
                self._watchers[pack] = asyncio.create_task(self._watch(pack))

    async def _watch(self, pack: Path) -> None:
        was_stale = False
        while True:
            changed = await asyncio.to_thread(_changed_file, pack)
            if changed and not was_stale:
                self._warn(f"{changed} is newer than {pack.name}; run `mlir-lsp dialects update`")
            was_stale = changed is not None
            await asyncio.sleep(_PAUSE)


def _changed_file(pack: Path) -> str | None:
    recipe = _recipe(pack, stamp_of(pack))
    for name, stored in recipe.digests.items() if recipe else ():
        stamp = stamp_of(pack.parent / name)
        if stamp and _digest(pack.parent / name, stamp) != stored:
            return name
    return None


@lru_cache(maxsize=100)
def _recipe(pack: Path, stamp: object) -> Recipe | None:
    return recipe_of(pack) if stamp else None


@lru_cache(maxsize=10_000)
def _digest(path: Path, _stamp: object) -> str:
    return digest(path)
