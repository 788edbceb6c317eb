"""Makes the bundled packs from the installed versions of LLVM: `python -m tools.generate_packs`."""

import argparse
import re
import shutil
import subprocess
import tomllib
from collections.abc import Iterable, Iterator
from pathlib import Path

from mlir_lsp.catalog.bundled import BUNDLED, FIELD_DEPTH, differences_path
from mlir_lsp.catalog.ods import tablegen
from mlir_lsp.catalog.ods.importer import Json, import_dialects
from mlir_lsp.catalog.pack import pack_text
from mlir_lsp.catalog.versions import REFERENCE, RELEASES
from mlir_lsp.workspace.writing import write_file

SUMMARIES = Path(__file__).with_name("llvm_summaries.toml")

_GENERATED_FROM = re.compile(r"(?:Op|Dialect) Declarations.*?From: (\S+)", re.DOTALL)
_HAND_WRITTEN_OP = re.compile(r'getOperationName\(\) \{\s*return "(\w+)\.([\w.]+)";')


def root_files(include: Path) -> list[Path]:
    """The files that LLVM generates ops from, and those of attributes that these leave out."""
    roots = set(include.glob("mlir/Dialect/**/*Attr*.td"))
    roots = {path for path in roots if re.search(r"\bAttrDef<", path.read_text())}
    for header in include.glob("mlir/**/*.h.inc"):
        if found := _GENERATED_FROM.search(header.read_text()[:800]):
            roots.add(header.with_name(found[1]))
    # Before LLVM 21, no file of ops includes the types of the llvm dialect.
    return [*sorted(roots), include / "mlir/Dialect/LLVMIR/LLVMTypes.td"]


def _dump(source: Path, include: Path, dumps: Path | None) -> tablegen.Records:
    kept = dumps / f"{source.stem}.json" if dumps else None
    if kept and kept.exists():
        return tablegen.load(kept.read_bytes(), kept)
    data = tablegen.dump(f"llvm-tblgen-{REFERENCE}", source, [include])
    if kept:
        kept.parent.mkdir(parents=True, exist_ok=True)
        kept.write_bytes(data)
    return tablegen.load(data, source)


def _run(command: list[str], text: str = "") -> str:
    return subprocess.run(command, input=text, capture_output=True, text=True, check=False).stdout


def _registered(mlir_opt: str) -> set[str]:
    return set(re.findall(r"\w+", _run([mlir_opt, "--show-dialects"]).partition(":")[2]))


def _allowing_unknown_ops(mlir_opt: str, dialects: Iterable[str]) -> list[str]:
    probes = "\n// -----\n".join(f'"{name}.no_such_op"() : () -> ()' for name in dialects)
    return re.findall(r'"(\w+)\.no_such_op"', _run([mlir_opt, "--split-input-file"], probes))


def _add_hand_written_ops(include: Path, dialects: dict[str, Json]) -> None:
    """A few ops are declared in C++ alone. Nothing is known of them but their names."""
    for header in sorted(include.glob("mlir/Dialect/**/*.h")):
        for dialect, name in _HAND_WRITTEN_OP.findall(header.read_text()):
            any_values = {
                group: [{"name": group, "arity": "variadic"}] for group in ("operands", "results")
            }
            dialects[dialect]["ops"].setdefault(
                name, any_values | {"verifier": True, "cpp_only": True}
            )


def _add_summaries(dialects: dict[str, Json]) -> None:
    for dialect, summaries in tomllib.loads(SUMMARIES.read_text()).items():
        for name, op in dialects[dialect]["ops"].items():
            op["summary"] = summaries[name]


def _include_of(version: int) -> Path:
    """The folder of `.td` files that is installed with that version's mlir-opt."""
    program = shutil.which(f"mlir-opt-{version}")
    include = Path(program).resolve().parents[1] / "include" if program else None
    if include is None or not (include / "mlir").is_dir():
        raise OSError(f"found no .td files of LLVM {version}; pass --include {version} DIR")
    return include


def generate(
    version: int, include: Path, dumps: Path | None = None, reference: dict[str, Json] | None = None
) -> dict[str, Json]:
    mlir_opt = f"mlir-opt-{version}"
    records = [_dump(source, include, dumps) for source in root_files(include)]
    registered = _registered(mlir_opt)
    imported = import_dialects(records, keep_prose=False, like=reference)
    dialects = {name: dialect for name, dialect in imported.items() if name in registered}
    _add_hand_written_ops(include, dialects)
    _add_summaries(dialects)
    for name in _allowing_unknown_ops(mlir_opt, dialects):
        dialects[name]["allows_unknown_ops"] = True
    # Any project may register ops and types of its own in this dialect; that is what it is for.
    dialects["transform"]["extensible"] = True
    return dialects


def differences(base: Json, other: Json, depth: int = FIELD_DEPTH + 1) -> Json:
    """What `catalog.bundled` needs to make the dialects `other` of those in `base`."""
    found: Json = {key: None for key in base if key not in other}
    for key, value in other.items():
        if key == "shared" and key in base:
            # What only the base uses does no harm.
            value = base[key] | value
        if key not in base or base[key] != value:
            is_inner = depth > 1 and isinstance(base.get(key), dict)
            found[key] = differences(base[key], value, depth - 1) if is_inner else value
    return found


def _files(options: argparse.Namespace) -> Iterator[tuple[Path, dict[str, Json]]]:
    """The differences name the reference's shared values, so all are made together."""
    given = {int(version): Path(folder) for version, folder in options.include}
    includes = {version: given.get(version) or _include_of(version) for version in RELEASES}

    def dialects_of(version: int, reference: dict[str, Json] | None = None) -> dict[str, Json]:
        dumps = options.dumps and options.dumps / str(version)
        return generate(version, includes[version], dumps, reference)

    reference = dialects_of(REFERENCE)
    for name, dialect in reference.items():
        yield options.output / f"{name}.json", {name: dialect}
    for version in RELEASES[:-1]:
        older = dialects_of(version, reference)
        yield differences_path(version, options.output), differences(reference, older)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--include",
        nargs=2,
        action="append",
        default=[],
        metavar=("VERSION", "DIR"),
        help="where a version's .td files are, if not beside its mlir-opt-VERSION",
    )
    parser.add_argument(
        "--dumps", type=Path, help="a folder that keeps TableGen's output for reuse"
    )
    parser.add_argument("--output", type=Path, default=BUNDLED)
    options = parser.parse_args()
    try:
        for path, dialects in dict(_files(options)).items():
            path.parent.mkdir(parents=True, exist_ok=True)
            write_file(path, pack_text(dialects).encode())
    except (OSError, tablegen.TableGenError) as error:
        parser.exit(2, f"{error}\n")


if __name__ == "__main__":
    main()
