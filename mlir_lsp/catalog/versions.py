"""The versions of LLVM that mlir-lsp tells apart."""

OLDEST = 19
REFERENCE = 22
"""The version that holds when none is set, and that a dialect's code is written for."""
NEWER = REFERENCE + 1
"""Stands for every later version."""
RELEASES = range(OLDEST, NEWER)
"""Those whose definitions are bundled."""
BY_NAME = {**{str(release): release for release in RELEASES}, "newer": NEWER}
"""As settings spell them."""

Versions = range
EVERY_VERSION = range(OLDEST, NEWER + 1)


def since(first: int) -> Versions:
    return range(first, NEWER + 1)


def until(last: int) -> Versions:
    return range(OLDEST, last + 1)


def between(first: int, last: int) -> Versions:
    """Both are included."""
    return range(first, last + 1)


def lacks_float_type(version: int, keyword: str) -> bool:
    return version < 20 and keyword in ("f8E3M4", "f8E8M0FNU", "f6E2M3FN", "f6E3M2FN", "f4E2M1FN")


def version_name(version: int) -> str:
    return "newer" if version == NEWER else str(version)
