"""Choose the project that an MCP call is about, from the client's roots."""

import os
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from graphify.store.location import find_project
from graphify.system.paths import is_within
from graphify.system.work_trees import find_work_tree, other_work_trees

if TYPE_CHECKING:
    from mcp.server.mcpserver import Context
    from mcp.types import InputRequiredResult

_PATIENCE = 5.0  # seconds, for a client that offers roots and does not list them
_ASKS_BY_RESULT = "2026-07-28"  # the protocol from which a server's request is a call's result


async def client_roots(context: "Context[Any, Any] | None") -> "list[str] | InputRequiredResult":
    """The client's folders, or the result that asks for them. They can change between calls."""
    from mcp import MCPError, types

    offered = context.client_capabilities if context else None
    if context is None or offered is None or offered.roots is None:
        return []
    request = types.ListRootsRequest()
    reply: object = None
    if (context.protocol_version or "") >= _ASKS_BY_RESULT:
        if context.input_responses is None:
            return types.InputRequiredResult(input_requests={"roots": request})
        reply = context.input_responses.get("roots")
    else:
        try:
            reply = await context.session.send_request(request, types.ListRootsResult, _PATIENCE)
        except (MCPError, ValueError):
            return []
    roots = reply.roots if isinstance(reply, types.ListRootsResult) else []
    return [folder for root in roots if os.path.isdir(folder := _path_of(str(root.uri)))]


def _path_of(uri: str) -> str:
    from urllib.request import url2pathname

    parts = urlsplit(uri)
    is_local = parts.scheme == "file" and parts.netloc in ("", "localhost")
    return os.path.realpath(url2pathname(parts.path)) if is_local else ""


def choose_folder(roots: list[str]) -> str:
    """The first root with an index. Within the first, the server's own folder is more exact."""
    try:
        here = os.getcwd()
    except FileNotFoundError:  # a work tree that has been removed
        return roots[0] if roots else os.curdir
    folders = roots if roots and not is_within(here, roots[0]) else [here, *roots]
    return next(filter(find_project, folders), folders[0])


def could_be_another(root: str, roots: list[str]) -> bool:
    """Might the agent take an answer to be about some other checkout?"""
    top = find_work_tree(root)
    return len(roots) > 1 or (top is not None and bool(other_work_trees(top)))
