"""A stand-in for a model's endpoint, on loopback. A test can make it slow, wrong or down."""

import json
import os
import random
import re
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

KEY = "sk-a-secret-that-must-not-leak"


def text_of(request):
    return "\n".join(message["content"] for message in request["messages"])


def offered(request, title):
    return request["messages"][1]["content"].partition(f"# {title}\n")[2].split("\n\n")[0]


def player(request, **fields):
    """A legal answer with every part, asked for or not. The same prompt gets the same one."""
    rng = random.Random(text_of(request))
    claims, moves = (
        offered(request, title).splitlines() for title in ("Your claims", "Your moves")
    )
    answer = {
        "reasoning": "Privately, I have a plan.",
        "say": "I have seen nothing that changes my mind.",
        "claim": rng.randrange(len(claims)) if claims else None,
        "move": rng.randrange(len(moves)) if moves else None,
    }
    return json.dumps(answer | fields)


def failure(status, message="no", code=None):
    return status, json.dumps({"error": {"message": message, "code": code}})


def tokens(text):
    return re.findall(r"\w+|[^\w\s]", text)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request | {"authorization": self.headers["Authorization"]})
        reply = self.server.behave(request)
        if reply is None:
            self.close_connection = True
            return
        if isinstance(reply, str):
            usage = {"prompt_tokens": len(text_of(request)) // 4, "completion_tokens": 10}
            reply = 200, json.dumps({"choices": [{"message": {"content": reply}}], "usage": usage})
        status, body = reply[0], reply[1].encode(errors="surrogateescape")
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Retry-After", "0.001")
        self.end_headers()
        self.wfile.write(body)

    def handle(self):
        with suppress(ConnectionError, json.JSONDecodeError):  # Tests kill its clients.
            super().handle()

    def log_message(self, *_):
        pass


class StandInEndpoint(ThreadingHTTPServer):
    """`behave(request)` gives the model's text, a status and a body, or None to hang up."""

    request_queue_size = 128

    def __init__(self, behave=player):
        super().__init__(("127.0.0.1", 0), Handler)
        self.behave, self.requests = behave, []
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


def repeated_share(prompts):
    """Of one game's prompts: the tokens that repeat the start of their seat's last, and all."""
    last, repeated, total = {}, 0, 0
    for prompt in prompts:
        seat = re.search(r"You are (\w+)\.", prompt)[1]
        before, last[seat] = last.get(seat, ""), prompt
        assert prompt.startswith(before.partition("\n\n# Now")[0])
        repeated += len(tokens(os.path.commonprefix([before, prompt])))  # noqa: RUF071
        total += len(tokens(prompt))
    return repeated, total
