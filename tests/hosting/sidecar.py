"""A stand-in for the Agones sidecar: the four calls of its REST interface that the server makes."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer


class Sidecar(HTTPServer):
    """Holds its port from the start, but refuses connections until `open`."""

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), Call, bind_and_activate=False)
        self.server_bind()
        self.state = "Scheduled"
        self.labels = {"agones.dev/fleet": "shackle"}
        self.calls: list[str] = []
        self.failures: dict[str, int] = {}  # How many times each call is yet to fail.
        self.mistakes: list[str] = []

    def open(self) -> None:
        self.server_activate()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def allocate(self, **labels: str) -> None:
        self.labels |= labels
        self.state = "Allocated"

    def answer(self, call: str) -> tuple[int, dict[str, object]]:
        if self.failures.get(call, 0) > 0:
            self.failures[call] -= 1
            return 503, {"code": 14, "message": "unavailable", "details": []}
        self.calls.append(call)
        if call == "GET /gameserver":
            return 200, {"object_meta": {"name": "shackle-1", "namespace": "default", "labels": self.labels},
                         "spec": {"health": {"disabled": False, "period_seconds": 6}},
                         "status": {"state": self.state, "address": "127.0.0.1",
                                    "ports": [{"name": "game", "port": 7000}]}}
        if call not in ("POST /ready", "POST /health", "POST /shutdown"):
            self.mistakes.append(call)
        self.state = {"POST /ready": "Ready", "POST /shutdown": "Shutdown"}.get(call, self.state)
        return 200, {}


class Call(BaseHTTPRequestHandler):
    server: Sidecar

    def do_GET(self) -> None:
        status, answer = self.server.answer(f"{self.command} {self.path}")
        body = json.dumps(answer).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if body != b"{}" or self.headers["Content-Type"] != "application/json":
            self.server.mistakes.append(f"{self.path} with {body!r}")
        self.do_GET()

    def log_message(self, format: str, *arguments: object) -> None:
        pass
