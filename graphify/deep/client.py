"""Send one request through an official SDK, and put whatever goes wrong in plain words.

Invariant: the key is in nothing that leaves this module, even if a server echoes it.
"""

import importlib
import time
from typing import Any, NamedTuple

from graphify.deep.endpoint import Endpoint
from graphify.deep.prompts import Request
from graphify.system.errors import GraphifyError

REPLY_TOKENS = 2000  # far more than a reply needs, since a model's thinking counts too
_ATTEMPTS = 4
_LONGEST_WAIT = 60  # seconds
_SHORTEST_SECRET = 8  # a local server's key is often a word such as "none"

_REFUSED = "the model refused to answer"
_CUT_SHORT = "the reply was cut short"
# Any other reason to stop is a failure. Compatible servers may give none, or their own word.
_FINISHED = {
    "anthropic": ("end_turn", "stop_sequence", None),
    "openai": ("stop", "eos", "eos_token", None, ""),
}
_PROBLEMS = {
    "schema_enforcement_failed": "the reply did not fit the schema",
    "refusal": _REFUSED,
    "content_filter": _REFUSED,
    "max_tokens": _CUT_SHORT,
    "length": _CUT_SHORT,
    "model_context_window_exceeded": _CUT_SHORT,
}


class RequestFailed(GraphifyError):
    """This request got no reply, but the next may."""


class Reply(NamedTuple):
    text: str
    tokens: int | None  # sent and received, if the server says
    problem: str = ""  # why the text is of no use


class Client:
    """A reply may have a problem, or a request fail. Any other error means that all would."""

    def __init__(self, endpoint: Endpoint, timeout: float) -> None:
        self._endpoint, self._timeout, self._key = endpoint, timeout, endpoint.key()
        try:
            self._sdk = importlib.import_module(endpoint.backend)
        except ImportError:
            raise GraphifyError(
                f"deep mode needs the {endpoint.backend} package: reinstall Graphify with its"
                f" `deep` extra, or `pip install {endpoint.backend}` beside it"
            ) from None
        is_anthropic = endpoint.backend == "anthropic"
        self._send = self._send_message if is_anthropic else self._send_chat
        self._api = (self._sdk.Anthropic if is_anthropic else self._sdk.OpenAI)(
            api_key=self._key or "none",  # or the SDK would look for other credentials
            base_url=endpoint.url,
            timeout=timeout,
            max_retries=0,  # it would repeat a request that timed out, and may have been billed
            # A redirect would carry the code, and perhaps the key, to a host that nobody chose.
            http_client=self._sdk.DefaultHttpxClient(follow_redirects=False),
        )
        self._limit_name = "max_completion_tokens" if endpoint.is_official else "max_tokens"
        self._sends_schema = True
        self._has_answered = False  # until then, the address itself is in doubt

    def close(self) -> None:
        self._api.close()

    def ask(self, request: Request) -> Reply:
        host, attempt = self._endpoint.host, 0
        while True:
            attempt += 1
            try:
                reply = self._send(request)
                self._has_answered = True
                return reply._replace(text=self._without_key(reply.text))
            except self._sdk.APITimeoutError:
                raise RequestFailed(
                    f"{host} did not answer within {self._timeout:g} s; --timeout allows longer"
                ) from None
            except self._sdk.APIConnectionError as error:
                failure = f"the connection to {host} failed"
                if type(error.__cause__).__name__ == "ConnectError" and not self._has_answered:
                    raise GraphifyError(failure) from None
                if not _wait_to_retry(attempt):
                    raise RequestFailed(failure) from None
            except self._sdk.APIStatusError as error:
                if rejection := self._recover(error, attempt):
                    return Reply("", 0, rejection)
            except (self._sdk.APIError, AttributeError, LookupError, TypeError, ValueError):
                # The SDKs pass on whatever a server returns with status 200, unchecked.
                raise (RequestFailed if self._has_answered else GraphifyError)(
                    f"{host} does not answer as the {self._endpoint.backend} API does;"
                    " check --base-url and --backend"
                ) from None

    def _send_message(self, request: Request) -> Reply:
        shape = {"format": {"type": "json_schema", "schema": request.schema(bounded=False)}}
        message = self._api.messages.create(
            model=self._endpoint.model,
            max_tokens=REPLY_TOKENS,
            system=request.instructions,
            messages=[{"role": "user", "content": request.text}],
            **({"output_config": shape} if self._sends_schema else {}),
        )
        text = "".join(block.text for block in message.content if block.type == "text")
        tokens = _total(message.usage, "input_tokens", "output_tokens")
        return Reply(text, tokens, self._problem(message.stop_reason))

    def _send_chat(self, request: Request) -> Reply:
        options: dict[str, Any] = {self._limit_name: REPLY_TOKENS}
        if self._sends_schema:
            schema = {"name": request.topic, "strict": True, "schema": request.schema(bounded=True)}
            options["response_format"] = {"type": "json_schema", "json_schema": schema}
        completion = self._api.chat.completions.create(
            model=self._endpoint.model,
            messages=[
                {"role": "system", "content": request.instructions},
                {"role": "user", "content": request.text},
            ],
            **options,
        )
        choice = completion.choices[0]
        problem = _REFUSED if choice.message.refusal else self._problem(choice.finish_reason)
        tokens = _total(completion.usage, "prompt_tokens", "completion_tokens")
        return Reply(str(choice.message.content or ""), tokens, problem)

    def _problem(self, stop_reason: object) -> str:
        if stop_reason in _FINISHED[self._endpoint.backend]:
            return ""
        return _PROBLEMS.get(
            str(stop_reason), f"the model stopped early: {self._said(stop_reason)}"
        )

    def _recover(self, error: Any, attempt: int) -> str:
        """Get ready to try again, or say why this one request was rejected, or raise."""
        status, host, said = error.status_code, self._endpoint.host, self._said(error.body)
        if status in (401, 403):  # the server's words may quote a part of the key
            raise GraphifyError(
                f"{host} denied access (HTTP {status}); check {self._endpoint.key_variable}"
            ) from None
        if status in (400, 413, 422):
            return "" if self._adapt(said) else f"the request was rejected (HTTP {status}): {said}"
        may_pass = status in (408, 409, 429) or status >= 500
        if may_pass and _wait_to_retry(attempt, error.response.headers.get("retry-after", "")):
            return ""
        what = {429: "is limiting the rate of requests", 404: "has no such model or path"}
        failure = "redirects elsewhere" if status < 400 else what.get(status, "failed")
        kind = RequestFailed if may_pass and status != 429 else GraphifyError
        raise kind(f"{host} {failure} (HTTP {status}): {said}".rstrip(": ")) from None

    def _adapt(self, complaint: str) -> bool:
        """Compatible servers differ in two parameters. Was there one left to change?"""
        if "max_completion_tokens" in complaint and self._limit_name == "max_tokens":
            self._limit_name = "max_completion_tokens"
            return True
        if self._sends_schema and any(
            word in complaint for word in ("format", "schema", "output_")
        ):
            self._sends_schema = False
            return True
        return False

    def _said(self, body: object) -> str:
        for field in "error", "message":
            body = body.get(field, body) if isinstance(body, dict) else body
        return " ".join(self._without_key(str(body or "")).split())[:300]

    def _without_key(self, text: str) -> str:
        return text.replace(self._key, "[key]") if len(self._key) >= _SHORTEST_SECRET else text


def _wait_to_retry(attempt: int, retry_after: str = "") -> bool:
    wait = int(retry_after) if retry_after.isdecimal() else 2**attempt
    if attempt >= _ATTEMPTS or wait > _LONGEST_WAIT:
        return False
    time.sleep(wait)
    return True


def _total(usage: object, *fields: str) -> int | None:
    counts: list[Any] = [getattr(usage, field, None) for field in fields]
    is_sound = all(isinstance(count, int) and count >= 0 for count in counts)
    return sum(counts) or None if is_sound else None
