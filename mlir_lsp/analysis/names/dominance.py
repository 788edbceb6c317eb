"""Which blocks of a region dominate which."""

from mlir_lsp.analysis.names.blocks import blocks
from mlir_lsp.syntax.tree.ops import Flow, Op, Region


def flow_of(region: Region) -> Flow:
    if region.flow is None:
        found = blocks(region)
        numbers = {block.label.form.label: n for n, block in enumerate(found) if block.label}
        edges = [
            [numbers[to.label] for to in block.last.form.successors if to.label in numbers]
            if block.last
            else []
            for block in found
        ]
        later_labels = [block.label for block in found[1:] if block.label]
        region.flow = Flow(later_labels, edges, _subtree_spans(immediate_dominators(edges)))
    return region.flow


def is_graph(region: Region) -> bool:
    """Whether a value may be used above its definition in one block; so too where unknown."""
    definition = region.owner and region.owner.form.definition
    return not definition or bool({"HasOnlyGraphRegion", "RegionKindInterface"} & definition.traits)


def reaches(definition: Op, user: Op) -> bool:
    """Whether what one item defines may be used by, or inside, another of the same region."""
    region = user.region
    if region.branching:
        flow = flow_of(region)
        above, below = flow.block_of(definition), flow.block_of(user)
        if not flow.is_reachable(below):
            return True
        if above != below:
            return flow.dominates(above, below)
    return definition.offset < user.offset or is_graph(region)


def _postorder(edges: list[list[int]]) -> list[int]:
    order, seen, path = [], {0}, [(0, iter(edges[0]))]
    while path:
        _, rest = path[-1]
        following = next((to for to in rest if to not in seen), None)
        if following is None:
            order.append(path.pop()[0])
        else:
            seen.add(following)
            path.append((following, iter(edges[following])))
    return order


def immediate_dominators(edges: list[list[int]]) -> dict[int, int]:
    """For reachable blocks, parents before children. Cooper, Harvey and Kennedy's iteration."""
    order = _postorder(edges)
    rank = {node: n for n, node in enumerate(order)}
    sources: dict[int, list[int]] = {node: [] for node in order}
    for node in order:
        for to in edges[node]:
            sources[to].append(node)
    parents, changed = {0: 0}, True
    while changed:
        changed = False
        for node in order[-2::-1]:
            common, *others = (source for source in sources[node] if source in parents)
            for other in others:
                while common != other:
                    if rank[common] < rank[other]:
                        common = parents[common]
                    else:
                        other = parents[other]
            changed |= parents.get(node) != common
            parents[node] = common
    return parents


def _subtree_spans(parents: dict[int, int]) -> dict[int, range]:
    """Numbers each block so that those it dominates fall in its range."""
    below_entry = list(parents)[1:]
    sizes = dict.fromkeys(parents, 1)
    for node in reversed(below_entry):
        sizes[parents[node]] += sizes[node]
    spans, free = {0: range(sizes[0])}, {0: 1}
    for node in below_entry:
        start = free[parents[node]]
        spans[node] = range(start, start + sizes[node])
        free[parents[node]], free[node] = start + sizes[node], start + 1
    return spans
