"""Derive `named_ops.json`, the maps and bodies of linalg's named ops, by asking each `mlir-opt`.

Run `python -m tools.generate_named_ops`. `named.py` describes what is written.
"""

import argparse
import json
import os
import re
import subprocess
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, product
from pathlib import Path
from typing import Any

from mlir_lsp.catalog.versions import REFERENCE, RELEASES
from mlir_lsp.dialects import bundled_catalog
from tools.generate_packs import differences

OUTPUT = Path(__file__).parents[1] / "mlir_lsp" / "dialects" / "linalg" / "named_ops.json"

# For each kind of output element: a sample, and an input type whose cast shows its sign.
_SAMPLES = {
    "float": ("f32", "i8"),
    "integer": ("i16", "f16"),
    "bool": ("i1", "f16"),
    "complex": ("complex<f32>", "i8"),
    "other": ("index", None),
}
_FIXED_TYPES = ("i1", "i32", "f64")
# Distinct primes, so that each factor in a map tells where it came from.
_FACTORS = {"strides": (2, 3, 5), "dilations": (7, 11, 13)}
_SIGN_OF_CAST = {"sitofp": "signed", "fptosi": "signed", "uitofp": "unsigned", "fptoui": "unsigned"}
_WANTED_RANK = re.compile(
    r"expected operand (?:rank .*? )?#(\d) (?:rank .*? indexing_map )?\((\d)\)"
)
# Older versions count lines from the splitter above.
_ERROR = re.compile(r"(?:<stdin>:(\d+) offset |<stdin>):(\d+):\d+: error: (.*)")
_STEP = re.compile(r'(%\w+) = "([\w.]+)"\((.*?)\)(?: <\{(.*)\}>)? : \(.*\) -> (\S+)')


@dataclass
class Probe:
    name: str
    kind: str = ""
    """The `kind` of a `linalg.elementwise`, or the `fun` of the ops before it."""
    attributes: str = ""
    ranks: Sequence[int] = (0, 1)
    elements: Sequence[str] = ()
    outputs: Sequence[str] = tuple(_SAMPLES)
    """The kinds of output element to try."""

    def text(self, number: int) -> str:
        elements = self.elements or ["f32"] * len(self.ranks)
        pairs = zip(self.ranks, elements, strict=True)
        types = [f"memref<{'?x' * rank}{element}>" for rank, element in pairs]
        types[:-1] = [re.sub(r"^memref<([^?].*)>$", r"\1", type_) for type_ in types[:-1]]
        names = [f"%a{n}" for n in range(len(types))]
        kind, attributes = "", self.attributes
        if self.name == "linalg.elementwise":
            kind = f"kind=#linalg.elementwise_kind<{self.kind}>"
        elif self.kind:
            function = f"fun = #linalg.{self.name.partition('_')[2]}_fn<{self.kind}>"
            attributes = ", ".join(filter(None, [function, attributes]))
        return (
            f"func.func @p{number}({', '.join(map(': '.join, zip(names, types, strict=True)))}) {{"
            f" {self.name} {kind} {{{attributes}}}"
            f" ins({', '.join(names[:-1])} : {', '.join(types[:-1])})"
            f" outs({names[-1]} : {types[-1]}) return }}"
        )


class Oracle:
    def __init__(self, program: str) -> None:
        self.program = program

    def ask(self, probes: Sequence[Probe]) -> list[str]:
        """For each probe, the function with its op generalized, or else the errors."""
        text = "\n// -----\n".join(probe.text(n) for n, probe in enumerate(probes))
        flags = "--split-input-file --linalg-generalize-named-ops --mlir-disable-threading"
        flags += " --mlir-print-op-generic --mlir-print-local-scope"
        command = [self.program, *flags.split()]
        quiet = os.environ | {"LLVM_DISABLE_SYMBOLIZATION": "1"}
        done = subprocess.run(command, input=text, capture_output=True, text=True, env=quiet)
        if done.returncode not in (0, 1):
            # Some ops crash on a type that they cannot take, and the whole batch with them.
            groups = [list(group) for _, group in groupby(probes, lambda probe: probe.name)]
            groups = groups if len(groups) > 1 else [[probe] for probe in probes]
            return [a for group in groups for a in self.ask(group)] if len(probes) > 1 else [""]
        answers = [""] * len(probes)
        for splitter, line, error in _ERROR.findall(done.stderr):
            answers[(int(splitter or 1) + int(line) - 2) // 2] += error
        for part in done.stdout.split("// -----"):
            if found := re.search(r'sym_name = "p(\d+)"', part):
                answers[int(found[1])] = part
        return answers


def _accepted(answer: str) -> bool:
    return '"linalg.generic"' in answer


def _named_ops(version: int) -> list[Probe]:
    """Those whose maps and body follow from their name."""
    catalog, probes = bundled_catalog().at(version), []
    for name in catalog.op_names("linalg"):
        op = catalog.op(name if "." in name else f"linalg.{name}")
        if not op or [group.name for group in op.operands] != ["inputs", "outputs"]:
            continue
        if (kind := op.attributes.get("kind") or op.attributes.get("fun")) and kind.enum:
            probes += [Probe(op.name, case) for case in kind.enum.cases]
        elif not any(attribute.required for attribute in op.attributes.values()):
            probes.append(Probe(op.name))
    return sorted(probes, key=lambda probe: (probe.name, probe.kind))


def _ask_with_ranks(oracle: Oracle, probes: list[Probe]) -> list[str]:
    """Give each probe the operands that its errors ask for, and return the last answers."""
    answers, mended = oracle.ask(probes), []
    for n, (probe, answer) in enumerate(zip(probes, answers, strict=True)):
        if found := re.search(r"expects (\d) args", answer):
            probe.ranks = [1] * int(found[1])
        elif found := _WANTED_RANK.search(answer):
            at = int(found[1])
            probe.ranks = [*probe.ranks[:at], int(found[2]), *probe.ranks[at + 1 :]]
        else:
            continue
        mended.append(n)
    if mended:
        again = _ask_with_ranks(oracle, [probes[n] for n in mended])
        for n, answer in zip(mended, again, strict=True):
            answers[n] = answer
    return answers


def _loops(answer: str) -> dict[str, Any]:
    def term(text: str) -> list[Any]:
        dim, _, factor = text.partition(" * ")
        name = next(name for name, primes in _FACTORS.items() if factor and int(factor) in primes)
        return [int(dim[1:]), name, _FACTORS[name].index(int(factor))]

    def result(text: str) -> Any:
        terms = [term(part) if "*" in part else [int(part[1:])] for part in text.split(" + ")]
        return terms if "+" in text else terms[0][0]

    maps = re.findall(r"affine_map<\(.*?\) -> \((.*?)\)>", answer)
    return {
        "iterators": "".join(re.findall(r"iterator_type<(\w)", answer)),
        "maps": [[result(text) for text in results.split(", ") if text] for results in maps],
    }


def _body(probe: Probe, answer: str, foreign: str | None) -> dict[str, Any]:
    output = probe.elements[-1]
    arguments = re.findall(r"(%\w+): ", re.findall(r"\^bb0\((.*)\):", answer)[-1])
    terms: dict[str, Any] = {name: n for n, name in enumerate(arguments)}
    for result, name, uses, attributes, type_ in _STEP.findall(answer):
        operands = [terms[use] for use in uses.split(", ") if use]
        shown_type = None if type_ == output else type_
        sign = _SIGN_OF_CAST.get(name.removeprefix("arith."))
        if name == "complex.create":
            # The second half of a cast to a complex type.
            is_cast = isinstance(operands[0], list) and operands[0][0] in _SIGN_OF_CAST.values()
            terms[result] = operands[0] if is_cast else ["signed", None, operands[0]]
        elif sign and type_ not in _FIXED_TYPES[1:]:
            terms[result] = [sign, None, *operands]
        elif name == "arith.truncf":
            terms[result] = ["signed", None, *operands]
        elif found := re.match(r"(?:value|dim) = (\S+)", attributes):
            terms[result] = [f"{name} {found[1]}", shown_type]
        else:
            terms[result] = [name, shown_type, *operands]
    inputs = ["any" if e == foreign else "same" if e == output else e for e in probe.elements[:-1]]
    return {"inputs": inputs, "yield": terms[re.findall(r'"linalg.yield"\((.*?)\)', answer)[0]]}


def _find_bodies(oracle: Oracle, probes: list[Probe]) -> list[dict[str, tuple[Probe, str]]]:
    """For each op and kind of element, the accepted probe with the freest input types."""
    found: list[dict[str, tuple[Probe, str]]] = [{} for _ in probes]

    def attempt(choices: list[tuple[int, str, Sequence[str]]]) -> None:
        choices = [(n, kind, ins) for n, kind, ins in choices if kind in probes[n].outputs]
        tried = [replace(probes[n], elements=[*ins, _SAMPLES[kind][0]]) for n, kind, ins in choices]
        answers = _ask_with_ranks(oracle, tried)
        for (n, kind, _), probe, answer in zip(choices, tried, answers, strict=True):
            if _accepted(answer):
                found[n].setdefault(kind, (probe, answer))

    counts = [len(probe.ranks) - 1 for probe in probes]
    attempt(
        [
            (n, kind, [element] * count)
            for n, count in enumerate(counts)
            for kind, samples in _SAMPLES.items()
            for element in reversed(samples)
            if element
        ]
    )
    # An op that takes no floats and no integers in this way has inputs of fixed types.
    attempt(
        [
            (n, kind, inputs)
            for n, count in enumerate(counts)
            if not found[n].keys() & {"float", "integer"}
            for kind, (sample, _) in _SAMPLES.items()
            for inputs in product((sample, *_FIXED_TYPES), repeat=count)
        ]
    )
    return found


def _find_loops(oracle: Oracle, probes: list[Probe]) -> list[dict[str, Any]]:
    """`probes` are accepted ones. An op that is also accepted at higher ranks has no fixed maps."""

    def with_factors(probe: Probe, count: int) -> Probe:
        attributes = (
            f"{name} = dense<{list(primes[:count])}> : tensor<{count}xi64>"
            for name, primes in _FACTORS.items()
        )
        return replace(probe, attributes=", ".join(attributes))

    higher = oracle.ask([replace(p, ranks=[r and r + 1 for r in p.ranks]) for p in probes])
    by_count = [oracle.ask([with_factors(probe, count) for probe in probes]) for count in (1, 2, 3)]
    return [
        {} if _accepted(answer) else _loops(next(filter(_accepted, answers)))
        for answer, *answers in zip(higher, *by_count, strict=True)
    ]


def _obey_cast(oracle: Oracle, accepted: list[tuple[Probe, str]]) -> list[bool]:
    """Declaring the `cast` attribute is not enough: `linalg.batch_reduce_matmul` ignores it."""
    unsigned = "cast = #linalg.type_fn<cast_unsigned>"
    answers = oracle.ask([replace(probe, attributes=unsigned) for probe, _ in accepted])
    return [
        any(cast in answer and cast not in usual for cast in ("arith.uitofp", "arith.fptoui"))
        for (_, usual), answer in zip(accepted, answers, strict=True)
    ]


def _borrow_from(reference: dict[str, Any], probe: Probe) -> None:
    """Older versions crash on operands that an op cannot take, so ask as the reference does."""
    keys = (probe.name, f"linalg.elementwise {probe.kind}", "linalg.matmul")
    relative = next(reference[key] for key in keys if key in reference)
    if relative["inputs"] > 1:
        probe.ranks = [1] * (relative["inputs"] + 1)
    probe.outputs = tuple(relative["bodies"])
    if re.search("(max|min)_unsigned", f"{probe.name} {probe.kind}"):
        probe.outputs = ("float", "integer", "bool")  # Only the reference insists on integers.


def _ops(
    oracle: Oracle, version: int, bodies: dict[str, int], reference: dict[str, Any]
) -> dict[str, Any]:
    """`bodies` numbers the bodies of all versions."""
    probes = _named_ops(version)
    for probe in probes if reference else ():
        _borrow_from(reference, probe)
    _ask_with_ranks(oracle, probes)
    accepted = _find_bodies(oracle, probes)
    samples = [next(iter(kinds.values())) for kinds in accepted]
    loops = _find_loops(oracle, [probe for probe, _ in samples])
    obey = _obey_cast(oracle, samples)
    ops = {}
    for probe, kinds, entry, obeys in zip(probes, accepted, loops, obey, strict=True):
        entry |= {"obeys_cast": True} if obeys else {}
        entry["inputs"] = len(probe.ranks) - 1
        entry["bodies"] = {
            kind: bodies.setdefault(json.dumps(_body(*kinds[kind], foreign)), len(bodies))
            for kind, (_, foreign) in _SAMPLES.items()
            if kind in kinds
        }
        ops[f"{probe.name} {probe.kind}".strip()] = entry
    return ops


def generate(program_of: Callable[[int], str] = "mlir-opt-{}".format) -> str:
    def lines(ops: dict[str, Any]) -> str:
        return ",\n".join(f'"{key}": {json.dumps(entry)}' for key, entry in ops.items())

    bodies: dict[str, int] = {}
    reference = _ops(Oracle(program_of(REFERENCE)), REFERENCE, bodies, {})
    sections = [f'"ops": {{\n{lines(reference)}\n}}']
    for version in RELEASES[:-1]:
        older = _ops(Oracle(program_of(version)), version, bodies, reference)
        changed = differences(reference, older, depth=1)
        sections.append(f'"{version}": {{\n{lines(changed)}\n}}')
    return '{{{}, "bodies": [\n{}\n]}}\n'.format(", ".join(sections), ",\n".join(bodies))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, default=OUTPUT)
    options = parser.parse_args()
    try:
        options.output.write_text(generate())
    except OSError as error:
        parser.exit(2, f"{error}\n")


if __name__ == "__main__":
    main()
