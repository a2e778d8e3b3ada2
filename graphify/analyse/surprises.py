"""Find the few edges that go against the way the code is laid out.

An edge is odd only if both the communities and the folders say so: either alone would report the
accidents of clustering, or of filing.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping

from graphify.analyse.paths import is_side_code
from graphify.analyse.usage import Usage
from graphify.model.analysis import Community, Surprise
from graphify.model.graph import EXTRACTED, Edge

_RARE = 2  # files on the odd side
_LOPSIDED = 8  # how many times more files must lean the usual way
_KEPT = 10


def find_surprises(
    usage: Usage, community_of: Mapping[str, int], subsystems: list[Community]
) -> list[Surprise]:
    names = {community.id: community.name for community in subsystems}
    crossing: defaultdict[tuple[int, int], list[Edge]] = defaultdict(list)
    for link in usage.links:
        pair = community_of[link.path], community_of[usage.symbols[link.target].path]
        if pair[0] != pair[1] and not is_side_code(link.path):
            crossing[pair].append(link)
    users = Counter({pair: len({link.path for link in links}) for pair, links in crossing.items()})
    found = []
    for (source, target), links in crossing.items():
        odd, usual = users[source, target], users[target, source]
        sure = [link for link in links if link.confidence == EXTRACTED]
        if odd <= _RARE and usual >= _LOPSIDED * odd and sure:
            link = min(sure, key=lambda link: link.relation == "imports")
            reason = f"{names[target]} usually depends on {names[source]} ({usual} files)"
            surprise = Surprise(
                link.source, link.target, link.relation, link.path, link.line, reason
            )
            found.append((-usual / odd, link.path, link.line, surprise))
    return [row[-1] for row in sorted(found, key=lambda row: row[:3])[:_KEPT]]
