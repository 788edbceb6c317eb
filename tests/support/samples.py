"""Texts to start from, and things to type into them."""

from pathlib import Path

_FOLDER = Path(__file__).parent.parent / "probes"
PROBES = {path.relative_to(_FOLDER).as_posix(): path for path in sorted(_FOLDER.rglob("*.mlir"))}
FRAGMENTS = [
    *'{}()[]<>"%^@#!:,=\n \r\t?*-',
    *("", "//", "f32", "index", "%0", "%x", "#1", ":2", "->", "0", "-1", "1.0", "é", "😀"),
    *(" {\n", "}\n", "\n// -----\n", "^bb1:\n", "return\n", "loc(#here)", "{-#", "#-}"),
    *("#map = affine_map<(d) -> (d)>\n", "!t = i32\n", "toy.op %x {\n", '"toy.op"() : () -> ()\n'),
]


def samples():
    """Each short part of the probes, which cover every dialect that has rules."""
    parts = (part for path in PROBES.values() for part in path.read_text().split("\n// -----\n"))
    return [part + "\n" for part in parts if len(part) < 2_000]
