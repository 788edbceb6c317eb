"""Markdown tables, as docs/performance.md holds them."""


def table(header: list[str], rows: list[list[str]]) -> None:
    for row in (header, ["---"] * len(header), *rows):
        print(f"| {' | '.join(row)} |")
    print(flush=True)


def number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.1f}"


def ratio(ours: float, theirs: float) -> str:
    return f"{number(ours)} / {number(theirs)} = {ours / theirs:.2g}"
