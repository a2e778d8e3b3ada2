"""Choose where requests go.

Invariant: only the command line and the environment are consulted, never a file.
"""

import os
from typing import NamedTuple
from urllib.parse import urlsplit

from graphify.system.errors import GraphifyError

_OFFICIAL = {"anthropic": "https://api.anthropic.com", "openai": "https://api.openai.com/v1"}
_DEFAULT_MODELS = {"anthropic": "claude-haiku-5-5"}


class Endpoint(NamedTuple):
    backend: str
    url: str
    model: str

    @property
    def host(self) -> str:
        """All of the address that is ever shown: the rest may hold a password."""
        return urlsplit(self.url).netloc.rpartition("@")[2]

    @property
    def is_official(self) -> bool:
        return self.host == urlsplit(_OFFICIAL[self.backend]).netloc

    @property
    def key_variable(self) -> str:
        return f"{self.backend.upper()}_API_KEY"

    def key(self) -> str:
        """Empty if there is none, which a server of the user's own may allow."""
        key = os.environ.get(self.key_variable, "").strip()
        if not key and self.is_official:
            raise GraphifyError(
                f"deep mode needs a key: set {self.key_variable},"
                " or name a local server with --base-url"
            )
        if not (key.isascii() and key.isprintable()):
            raise GraphifyError(f"{self.key_variable} holds characters that no key has")
        return key


def choose_endpoint(backend: str | None, url: str | None, model: str | None) -> Endpoint:
    backend = backend or ("openai" if url else _configured_backend())
    url = url or os.environ.get(f"{backend.upper()}_BASE_URL") or _OFFICIAL[backend]
    if not _is_address(url):
        raise GraphifyError("the base URL must look like http://HOST:PORT/v1 or https://HOST/v1")
    if not (model := model or _DEFAULT_MODELS.get(backend)):
        raise GraphifyError("name the model to ask with --model")
    if not model.isprintable():
        raise GraphifyError(f"{model}: not the name of a model")
    return Endpoint(backend, url, model)


def _configured_backend() -> str:
    configured = [
        backend
        for backend in _OFFICIAL
        if any(os.environ.get(f"{backend.upper()}_{name}") for name in ("API_KEY", "BASE_URL"))
    ]
    if len(configured) > 1:
        raise GraphifyError("both Anthropic and OpenAI are set up; choose one with --backend")
    return configured[0] if configured else "anthropic"


def _is_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        is_whole = bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
    return is_whole and parts.scheme in ("http", "https") and url.isprintable() and " " not in url
