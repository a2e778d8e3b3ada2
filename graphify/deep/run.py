"""Plan the requests, and make those that the cache cannot answer and the cap allows.

Invariants: a reply is on disk before the next request starts. Nothing here writes to the index.
"""

import contextlib
import os
from collections.abc import Callable
from dataclasses import dataclass, field

from msgspec import structs

from graphify.analyse.summary import analyse
from graphify.deep import replies
from graphify.deep.client import REPLY_TOKENS, Client, RequestFailed
from graphify.deep.clues import Sources, find_groups, joined_pairs
from graphify.deep.endpoint import Endpoint
from graphify.deep.prompts import Request, link_request, summary_requests
from graphify.pipeline.old_stamps import recognise
from graphify.store import deep_cache
from graphify.store.database import reading
from graphify.store.deep_cache import Entry
from graphify.store.location import DEEP_CACHE
from graphify.store.lock import writer_lock
from graphify.store.snapshot import load_snapshot
from graphify.system.errors import GraphifyError

_MOST_FAILURES_IN_A_ROW = 5


@dataclass
class Outcome:
    answered: int = 0
    tokens: int = 0
    dropped: int = 0  # links in replies that failed the checks
    over_cap: int = 0  # requests that were left for another run
    failures: list[str] = field(default_factory=list)
    stopped: str = ""  # why it ended early


class Plan:
    def __init__(self, root: str, out: str, endpoint: Endpoint) -> None:
        self._out, self._endpoint = out, endpoint
        with reading(out) as db:
            snapshot, sources = load_snapshot(db), Sources(root)
            self._joined = joined_pairs(snapshot)
            groups = find_groups(snapshot, sources, self._joined)  # this reads every file
            requests = summary_requests(snapshot, analyse(snapshot), sources.masker)
            requests += [link_request(group, sources) for group in groups]
            self._entries = deep_cache.read_entries(out)
            ids = {symbol.id for request in requests for symbol in request.symbols}
            ids |= {id for entry in self._entries for id in entry.stamps}
            self._code = deep_cache.Code(db, ids)
            # The cache may have arrived since the files were indexed.
            self._code.old_stamps |= recognise(db, root, self._entries)
        self._known = self._about_same_code(requests) | {e.key: e for e in self._entries}
        self.cached = [each for each in requests if each.key(endpoint.model) in self._known]
        self.pending = [each for each in requests if each.key(endpoint.model) not in self._known]

    def _about_same_code(self, requests: list[Request]) -> dict[str, Entry]:
        """A reply about the very same code answers a request that is only worded or masked anew."""
        model = self._endpoint.model
        asked = {(each.topic, *sorted(s.id for s in each.symbols)): each for each in requests}
        found = {}
        for entry in self._entries:
            if entry.model != model or not self._code.holds(entry, *entry.stamps):
                continue
            ids = {self._code.symbols[id].id for id in entry.stamps}
            if request := asked.get((entry.topic, *sorted(ids))):
                found[request.key(model)] = structs.replace(entry, key=request.key(model))
        return found

    def carry_out(self, cap: int, timeout: float, on_request: Callable[[int], object]) -> Outcome:
        outcome = Outcome()
        try:
            deep_cache.check_writable(self._out)
            self._renew_cached()
            if self.pending:
                with contextlib.closing(Client(self._endpoint, timeout)) as client:
                    self._ask_all(client, cap, outcome, on_request)
        except GraphifyError as error:
            outcome.stopped = str(error)
        except OSError as error:
            outcome.stopped = f"{os.path.join(self._out, DEEP_CACHE)}: {error.strerror}"
        except KeyboardInterrupt:
            outcome.stopped = "interrupted"
        return outcome

    def _renew_cached(self) -> None:
        """A reply holds again if its file changed only outside the excerpts that were sent."""
        in_force = {entry.key: entry for entry in deep_cache.newest(self._entries)}
        for request in self.cached:
            entry = self._known[request.key(self._endpoint.model)]
            entry = structs.replace(entry, stamps=self._stamps(request))
            if in_force.get(entry.key) != entry:
                self._keep(entry)
        with writer_lock(self._out):
            deep_cache.drop_repeats(self._out)

    def _ask_all(
        self, client: Client, cap: int, outcome: Outcome, on_request: Callable[[int], object]
    ) -> None:
        in_a_row = 0
        for number, request in enumerate(self.pending):
            if outcome.tokens + request.tokens + REPLY_TOKENS > cap:
                outcome.over_cap = len(self.pending) - number
                return
            on_request(number)
            try:
                self._ask(client, request, outcome)
                in_a_row = 0
            except (replies.BadReply, RequestFailed) as problem:
                outcome.failures.append(f"{request.title}: {problem}")
                if (in_a_row := in_a_row + 1) == _MOST_FAILURES_IN_A_ROW:
                    raise GraphifyError(f"{in_a_row} requests in a row failed") from None

    def _ask(self, client: Client, request: Request, outcome: Outcome) -> None:
        try:
            reply = client.ask(request)
        except RequestFailed:
            outcome.tokens += request.tokens + REPLY_TOKENS  # it may have been billed all the same
            raise
        outcome.tokens += request.tokens + REPLY_TOKENS if reply.tokens is None else reply.tokens
        if reply.problem:
            raise replies.BadReply(reply.problem)
        summary, links = "", list[deep_cache.Link]()
        if request.topic == "summary":
            summary = replies.read_summary(reply.text)
        else:
            links, dropped = replies.read_links(reply.text, request, self._joined)
            outcome.dropped += dropped
        model, stamps = self._endpoint.model, self._stamps(request)
        self._keep(Entry(1, request.key(model), model, request.topic, stamps, summary, links))
        outcome.answered += 1

    def _stamps(self, request: Request) -> dict[str, str]:
        return {s.id: self._code.stamp(request.topic, s.id) or "" for s in request.symbols}

    def _keep(self, entry: Entry) -> None:
        with writer_lock(self._out):
            deep_cache.append_entry(self._out, entry)
            # A build redraws outputs that were touched, so even a killed run's replies get shown.
            with contextlib.suppress(FileNotFoundError):
                os.utime(os.path.join(self._out, "graph.json"))
