"""A server on this machine that speaks both protocols. No test contacts any other."""

import json
import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest
from export_support import SHOP, graphify
from support import write_tree

KEY = "sk-test-0123456789abcdef"
ENDINGS = {"cut": "max_tokens", "refused": "refusal"}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        mock = self.server.mock
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        mock.requests.append((self.path, self.headers, body))
        step = mock.script.pop(0) if mock.script else mock.otherwise
        if step.get("hang"):
            mock.ended.wait(60)
            return
        if step.get("drop"):
            return
        question = json.loads(body["messages"][-1]["content"])
        answer = step.get("body") or self._envelope(step.get("text", judge(question)), step)
        data = answer.encode() if isinstance(answer, str) else json.dumps(answer).encode()
        self.send_response(step.get("status", 200))
        headers = {"content-type": "application/json", "content-length": len(data)}
        for name, value in (headers | {"retry-after": 0} | step.get("headers", {})).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(data)

    def _envelope(self, text, step):
        ending = step.get("ending")
        if self.path == "/v1/messages":
            return {
                "type": "message",
                "role": "assistant",
                "content": [{"type": "text", "text": text}],
                "stop_reason": step.get("stop") or ENDINGS.get(ending, "end_turn"),
                "usage": {"input_tokens": 400, "output_tokens": 100},
            }
        assert self.path == "/v1/chat/completions"
        message = {"content": None, "refusal": "No."} if ending == "refused" else {"content": text}
        reason = step.get("stop") or ("length" if ending else "stop")
        return {
            "choices": [{"message": message, "finish_reason": reason}],
            "usage": {"prompt_tokens": 400, "completion_tokens": 100},
        }

    def log_message(self, *_):
        pass


def judge(question):
    if "subsystem" in question:
        return json.dumps({"summary": f"All about {question['subsystem']}."})
    clue = question.get("shared_string", "")
    kind = "route" if "/" in clue else "event" if clue else "same_idea"
    return json.dumps({"links": [{"source": 2, "target": 1, "kind": kind, "reason": "They meet."}]})


class Mock:
    """Each request takes the next step of `script`, or else `otherwise`."""

    key = KEY

    def __init__(self, backend, port):
        self.backend = backend
        self.url = f"http://127.0.0.1:{port}" + "/v1" * (backend == "openai")
        self.requests, self.script, self.otherwise = [], [], {}
        self.ended = threading.Event()

    def deepen(self, *args, status=0):
        where = "--backend", self.backend, "--base-url", self.url, "--model", "small"
        said = graphify("build", "--jobs", 1, "--deep", *where, *args, status=status)
        assert KEY not in said
        return said


@pytest.fixture
def mock(request, tmp_path, monkeypatch):
    """The server, with the shop as the current folder."""
    for name in list(os.environ):
        if name.startswith(("ANTHROPIC_", "OPENAI_")) or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    monkeypatch.setattr("graphify.deep.client.time", SimpleNamespace(sleep=lambda _: None))
    monkeypatch.chdir(write_tree(tmp_path, SHOP))
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.mock = Mock(getattr(request, "param", "openai"), server.server_port)
        monkeypatch.setenv(f"{server.mock.backend.upper()}_API_KEY", KEY)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server.mock
        server.mock.ended.set()
        server.shutdown()
