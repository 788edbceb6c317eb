"""Reading items and regions from a window of a document's text."""

from collections import defaultdict
from collections.abc import Callable, Iterator

from mlir_lsp.ir.interning import Node
from mlir_lsp.syntax.parser.boundaries import is_bare_op
from mlir_lsp.syntax.parser.dialect_parser import AliasLookup
from mlir_lsp.syntax.reader.form_cache import FormCache
from mlir_lsp.syntax.reader.metadata import read_metadata
from mlir_lsp.syntax.reader.pieces import LONG_LINE, next_line, piece_end
from mlir_lsp.syntax.reader.twins import alias_like, location_alias, with_location, without_location
from mlir_lsp.syntax.reader.window import Source, Window, WindowTooSmall
from mlir_lsp.syntax.recovery.tolerant import region_start
from mlir_lsp.syntax.tree.form import ALIAS, METADATA, Form, Reading
from mlir_lsp.syntax.tree.masking import REGION, mask, split_names
from mlir_lsp.syntax.tree.nesting import MAX_NESTING
from mlir_lsp.syntax.tree.ops import Op, Region

_MOST_REPEATS = 4_096
_PROGRESS_STEP = 200_000
_LONG_OP = 1_000
"""Past so much text, an unfinished op is offered as much again, not one more line."""
_MANY_REGIONS = 8
"""Past so many, an op's regions are found by their looks, as asking its parser each time is
quadratic. The parser still has the last word."""
_MOST_MISGUESSES = 3
_ITEM, _BRACE, _WORD = 1, 2, 3
"""The groups of `next_line`."""

Piece = tuple[str, list[str], int]
"""Masked text, the names taken from it, and where it ends in the window."""
Longer = tuple[Form, str, list[str], int]
"""An op's new form and masked text, the further names, and where it ends in the window."""


class TooDeep(Exception):
    def __init__(self, offset: int) -> None:
        self.offset = offset


class Reader(Window):
    """Offsets count from the start of the window, except where they are called absolute."""

    def __init__(self, source: Source, base: int, forms: FormCache, depth: int = 0) -> None:
        super().__init__(source, base)
        self.forms = forms
        self.depth = self.top_depth = depth
        self.pos = 0
        self.aliases: dict[str, Form] = {}
        self.earlier_alias: AliasLookup = lambda _: None
        self.spare_region: Callable[[int, str], Region | None] = lambda _, __: None
        """Gives an unchanged region of the old tree by its absolute offset and default dialect."""
        self.placements: list[tuple[Region, Op, int, int]] = []
        """For the outermost ops: each region with its owner, offset and index, not yet applied."""
        self.progress: Callable[[int], None] = lambda _: None
        self.next_report = _PROGRESS_STEP
        self._repeats: defaultdict[str, dict[str, Op]] = defaultdict(dict)
        """Early plain ops by their unmasked line, for each default dialect."""

    def find_alias(self, name: str) -> Node | None:
        form = self.aliases.get(name)
        return (form and form.alias_value) or self.earlier_alias(name)

    def items(self, origin: int, limit: int, dialect: str) -> Iterator[Op]:
        """Items from `pos` to a `}` or `limit`, with their `at` counted from `origin`.

        Whenever one is yielded, `pos` is at the token after it.
        """
        text, known = self.text, self.forms.by_dialect[dialect]
        base, limit, repeats = self.base, min(limit, len(text)), self._repeats[dialect]
        catalog, portable = self.forms.catalog, self.forms.portable
        pos = self.pos = self.next_token(self.pos, limit)
        while pos < limit and (text[pos] != "}" or not self.depth):
            if pos > self.next_report:
                self.next_report = pos + _PROGRESS_STEP
                self.progress(self.base + pos)
            piece = None
            # Most ops are one line that, masked, was seen before.
            end = text.find("\n", pos, pos + LONG_LINE) if catalog.shortcuts else -1
            if 0 < end < limit and (following := next_line(text, end, limit)):
                line, follower = text[pos:end], following.lastindex
                if follower == _WORD and is_bare_op(following[_WORD], dialect, catalog):
                    follower = _ITEM
                is_whole = follower in (_ITEM, _BRACE)
                if line[0] == "#" and not self.depth and (alias := location_alias(line)):
                    twin = alias_like(self.forms.location_alias, line, alias[1])
                    self.aliases[twin.label] = twin
                    op = Op(twin, (), pos - origin, end - pos)
                    pos = following.end()
                    pos = self.pos = pos if is_whole else self.next_token(pos, limit)
                    yield op
                    continue
                if is_whole and (earlier := repeats.get(line)):
                    op = Op(earlier.form, earlier.names, pos - origin, end - pos)
                    if earlier.regions:
                        self._attach(op, [])
                    pos = self.pos = following.end()
                    yield op
                    continue
                names = split_names(line)
                own = "%".join(names[::2])
                form = portable.get(own) or known.get(own)
                if form is None and own[-1] == ")" and (bare := without_location(own)):
                    form = (model := portable.get(bare)) and with_location(model, own)
                is_piece = follower == _ITEM or (is_whole and "{" not in own)
                if form is None and is_piece and _is_fully_masked(own):
                    form = self.forms.form(own, dialect, self.find_alias)
                if form is not None and form.is_plain and is_whole:
                    op = Op(form, names[1::2], pos - origin, end - pos)
                    if form.regions:
                        self._attach(op, [])
                    if len(repeats) < _MOST_REPEATS:
                        repeats[line] = op
                    pos = self.pos = following.end()
                    yield op
                    continue
                if is_piece and form:
                    piece = own, names[1::2], end
            op = self._item(pos, limit, dialect, piece)
            op.at = pos - origin
            if moved := self.base - base:
                text, base, limit = self.text, self.base, self.limit
                pos, origin = pos - moved, origin - moved
            pos = self.pos = self.next_token(pos + op.length, limit)
            yield op

    def _piece(self, start: int, first: int, limit: int, dialect: str) -> Piece:
        """The text from `start` through the piece at `first`."""
        end = piece_end(self.text, first, limit, dialect, self.forms.catalog)
        self.need(end)
        if end == start:
            return "", [], end
        masked, names = mask(self.text[start:end])
        trimmed = masked.rstrip(" \t\n")
        return trimmed, names, end - (len(masked) - len(trimmed))

    def _item(
        self,
        start: int,
        limit: int,
        dialect: str,
        piece: Piece | None = None,
        misguessed: tuple[int, ...] = (),
    ) -> Op:
        """`misguessed` has the numbers of the regions whose looks misled earlier tries."""
        if start < 0:
            raise WindowTooSmall  # The window has slid past an op that must be read again.
        broken_metadata = None
        if self.text.startswith(METADATA, start):
            form, complete = read_metadata(self.text, start, limit, self.forms.catalog)
            if complete:
                return Op(form, (), 0, form.end)
            self.need(start + form.problems[0].span[1])
            broken_metadata = form
        regions: list[tuple[Region, int]] = []
        own, names, end = piece or self._piece(start, start, limit, dialect)
        taken = 0  # The length of the regions, less that of what stands for them.
        form = self.forms.form(own or "?", dialect, self.find_alias)
        if form.is_plain and not form.regions:
            return Op(form, names, 0, end - start)
        guess = len(misguessed) < _MOST_MISGUESSES
        while True:
            if form.opens is not None:
                if guess and len(regions) > _MANY_REGIONS and own.find(REGION, form.opens) >= 0:
                    break
                del names[own.count("%", 0, form.opens) :]
                brace = start + form.opens + sum(map(len, names)) + taken
                base = self.base
                region = self.region_of(form, start, brace, limit)
                region.is_inferred = form.infers_region
                if moved := self.base - base:
                    start, brace, limit = start - moved, brace - moved, self.limit
                regions.append((region, brace - start))
                taken += region.length - len(REGION)
                own, end = own[: form.opens] + REGION, brace + region.length
                if region.closed:
                    more, more_names, end = self._piece(end, end, limit, dialect)
                    own += more
                    names += more_names
                may_guess = guess and len(regions) > _MANY_REGIONS
                if may_guess and len(regions) not in misguessed and self._opens_region(end):
                    form = form.copy()
                    form.opens, form.infers_region = len(own) - 1, False
                else:
                    form = self.forms.form(own, dialect, self.find_alias)
            elif self.unclosed and (closer := self._closer_within(start, end, regions, limit)):
                limit = closer
                if end > limit:
                    return self._item(start, limit, dialect)
            elif (form.wants_more or form.open_braces) and (
                longer := self._longer(form, own, end, limit, dialect)
            ):
                form, own, more_names, end = longer
                names += more_names
            else:
                break
        if guess and len(regions) > _MANY_REGIONS:
            accepted = own.count(REGION, 0, form.end if form.opens is None else form.opens)
            if accepted < len(regions):
                return self._item(start, limit, dialect, misguessed=(*misguessed, accepted))
        del names[own.count("%", 0, form.end) :]
        length = form.end + sum(map(len, names)) + taken
        if broken_metadata:
            broken_metadata.end, broken_metadata.parsed = length, False
            return Op(broken_metadata, (), 0, length)
        op = Op(form, names, 0, length)
        if form.regions:
            self._attach(op, regions)
        if form.name == ALIAS and not self.depth:
            self.aliases[form.label] = form
        return op

    def _opens_region(self, end: int) -> bool:
        """Whether the piece ends in what looks like a region's brace."""
        return region_start(self.text, end - 1) is not None

    def _closer_within(
        self, start: int, end: int, regions: list[tuple[Region, int]], limit: int
    ) -> int | None:
        """Where the op must end because a `{` of its own text, not a region's, has no partner."""
        taken = [range(start + at, start + at + region.length) for region, at in regions]
        stops = [
            stop
            for brace, stop in self.unclosed.items()
            if start <= brace < end and stop < limit and not any(brace in span for span in taken)
        ]
        return min(stops, default=None)

    def _longer(self, form: Form, own: str, end: int, limit: int, dialect: str) -> Longer | None:
        """The op with the next piece added, if it needs that piece and can use it."""
        first = self.next_token(end, limit)
        if first >= limit or (self.text[first] == "}" and not form.open_braces):
            return None
        if len(own) > _LONG_OP:
            self.progress(self.base + first)
            if form.open_braces or form.reading is Reading.TOLERANT:
                # These readings stop by themselves, so offering too much costs only time.
                ahead = self.text.find("\n", min(first + len(own), limit), limit)
                last = self.next_token(ahead, limit) if ahead > 0 else limit
                if longer := self._extended(form, own, end, last, limit, dialect):
                    return longer
        return self._extended(form, own, end, first, limit, dialect)

    def _extended(
        self, form: Form, own: str, end: int, last: int, limit: int, dialect: str
    ) -> Longer | None:
        """Through the piece at `last`. None if the op has no use for that."""
        more, names, end = self._piece(end, last, limit, dialect)
        longer = self.forms.form(own + more, dialect, self.find_alias)
        if not form.open_braces:
            if longer.reading is Reading.DAMAGED and not longer.wants_more:
                return None
            if longer.opens is None and longer.end <= len(own):
                return None
        return (longer, own + more, names, end) if more else None

    def region_of(self, header: Form, start: int, brace: int, limit: int) -> Region:
        """The one that opens at `brace`, of the op at `start`."""
        dialect = header.inner_dialect
        if self.depth == self.top_depth and (
            spare := self.spare_region(self.base + brace, dialect)
        ):
            end = brace + spare.length
            if end <= limit:
                return spare
            if limit == len(self.text) and self.base + end <= self.source.limit:
                self.slide_to(self.base + end)
                return spare
        region = Region(0, dialect)
        self.fill(region, brace, limit)
        return region

    def fill(self, region: Region, brace: int, limit: int) -> None:
        if self.depth >= MAX_NESTING:
            raise TooDeep(self.base + brace)
        stop = min(limit, self.unclosed.get(brace, limit))
        self.depth += 1
        self.pos = brace + 1
        region.fill(list(self.items(brace, stop, region.dialect)))
        self.depth -= 1
        if self.pos < stop:
            region.length = self.pos + 1 - brace
        else:
            region.closed = False
            region.length = max(stop, brace + 1) - brace

    def _attach(self, op: Op, written: list[tuple[Region, int]]) -> None:
        shapes = op.form.regions
        if not written and len(shapes) == 1:
            region = Region(0, "")
            region.owner, region.shape, op.regions = op, shapes[0], (region,)
            return
        if not len(shapes) == len(written) == 1:
            offsets = sorted(shape.offset for shape in shapes if shape.offset is not None)
            found: dict[int | None, tuple[Region, int]] = dict(zip(offsets, written, strict=False))
            written = [found.get(shape.offset) or (Region(0, ""), 0) for shape in shapes]
        regions = []
        for index, (region, at) in enumerate(written):
            regions.append(region)
            if self.depth == self.top_depth:
                self.placements.append((region, op, at, index))
            else:
                region.owner, region.at, region.shape = op, at, shapes[index]
        op.regions = tuple(regions)


def _is_fully_masked(line: str) -> bool:
    """Whether a line, with its names taken out, is as `mask` would leave it."""
    if "//" in line or line[-1] in " \t":
        return False
    return '"' not in line or ("\\" not in line and "%" not in "".join(line.split('"')[1::2]))
