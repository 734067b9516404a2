import json
import shlex
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest

from cluesmith.agents import make_agent

BOTS = Path(__file__).parent / "bots"


@pytest.fixture
def bots():
    return BOTS


@pytest.fixture
def program():
    """The spec of the sample program."""
    return "exec:" + shlex.join([sys.executable, "-S", str(BOTS / "program.py")])


@pytest.fixture
def seat():
    """Builds agents from specs, and closes them after the test."""
    built = []

    def build(spec):
        built.append(make_agent(spec))
        return built[-1]

    yield build
    for agent in built:
        getattr(agent, "close", lambda: None)()


class ChatHandler(BaseHTTPRequestHandler):
    def do_POST(self):
        call = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.calls.append(call)
        self.server.keys.append(self.headers["Authorization"])
        reply = self.server.script.pop(0) if self.server.script else self.server.model(call)
        if isinstance(reply, str):
            choice = {"message": {"role": "assistant", "content": reply}, "finish_reason": "stop"}
            usage = {"prompt_tokens": 100, "completion_tokens": 7}
            reply = 200, {"choices": [choice], "usage": usage}
        status, body, *headers = reply
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response(status)
        for header in (("Content-Type", "application/json"), *headers):
            self.send_header(*header)
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass


def literal_model(call):
    """Plays from the shipped prompts alone, so a prompt that lacks a fact fails the contract."""
    asked = [each["content"] for each in call["messages"] if each["role"] == "user"]
    prompt = next((text for text in reversed(asked) if "FINAL: <" in text), asked[0])
    words = [first + rest for first in "bdfgklmnprstvz" for rest in ("axq", "oxq", "uxq", "ixq")]
    unused = [word for word in words if word not in prompt]
    for lead in ("Words on the table: ", "helps your team most, from: "):
        if lead in prompt:
            return "FINAL: " + prompt.partition(lead)[2].splitlines()[0].split(", ")[0].upper()
    if "<number>" in prompt:
        return f"Let me think.\nFINAL: {unused[0]} 1"
    if "<digit>" in prompt:
        return "FINAL: 3-1-2"
    return "FINAL: " + " | ".join(unused[: 3 if "<first clue>" in prompt else 4])


@pytest.fixture
def chat(tmp_path, monkeypatch):
    """A mock endpoint on loopback. It gives the replies in `script`, and then those of `model`."""
    monkeypatch.setenv("CLUESMITH_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    for name in ("OPENAI_API_KEY", "OPENAI_BASE_URL"):
        monkeypatch.delenv(name, raising=False)
    with ThreadingHTTPServer(("127.0.0.1", 0), ChatHandler) as server:
        server.calls, server.keys, server.script, server.model = [], [], [], literal_model
        server.handle_error = lambda *_: None  # A client that gave up has closed its end.
        server.url = f"http://127.0.0.1:{server.server_port}/v1"
        server.spec = f"llm:tiny:1b,url={server.url}"
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()
