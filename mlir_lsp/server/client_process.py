"""Noticing that the editor's process has ended while another still holds our input open."""

import asyncio
import os
from collections.abc import Callable


def when_process_ends(pid: int | None, then: Callable[[], None]) -> None:
    """Does nothing for a process that we cannot see, as from inside a container."""
    loop = asyncio.get_running_loop()

    def look(pid: int) -> None:
        if _is_running(pid):
            loop.call_later(1, look, pid)
        else:
            then()

    # On Windows, `os.kill` would send the process a Ctrl+C.
    if os.name == "posix" and pid and _is_running(pid):
        look(pid)


def _is_running(pid: int) -> bool:
    try:
        os.kill(pid, 0)
    except OSError as error:
        return isinstance(error, PermissionError)
    return True
