"""A blocking client that keeps one document open, with as little overhead as it can."""

import json
import subprocess
from typing import Any

URI = "file:///benchmark.mlir"
_INCREMENTAL = 2
_CAPABILITIES = {
    "textDocument": {
        "publishDiagnostics": {"versionSupport": True, "relatedInformation": True},
        "codeAction": {
            "codeActionLiteralSupport": {"codeActionKind": {"valueSet": []}},
            "resolveSupport": {"properties": ["edit"]},
        },
    }
}


def peak_megabytes(process: int) -> float:
    with open(f"/proc/{process}/status") as status:
        return next(int(row.split()[1]) for row in status if row.startswith("VmHWM")) / 1024


class Client:
    def __init__(self, command: list[str]) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL)
        self.version = self._requests = 0
        self._lines: list[str] = []
        found = self.request("initialize", {"processId": None, "capabilities": _CAPABILITIES})
        sync = found["capabilities"]["textDocumentSync"]
        self._incremental = (sync["change"] if isinstance(sync, dict) else sync) == _INCREMENTAL
        self._send({"method": "initialized", "params": {}})

    def close(self) -> None:
        self.process.kill()
        self.process.wait()

    def _send(self, message: dict[str, Any]) -> None:
        assert self.process.stdin
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
        self.process.stdin.flush()

    def _receive(self) -> Any:
        assert self.process.stdout
        length = 0
        for line in self.process.stdout:
            if line.startswith(b"Content-Length:"):
                length = int(line.partition(b":")[2])
            elif not line.strip():
                return json.loads(self.process.stdout.read(length))
        raise ConnectionError("the server exited")

    def post(self, method: str, params: dict[str, Any]) -> None:
        """A request whose answer is not waited for."""
        self._requests += 1
        self._send({"id": self._requests, "method": method, "params": params})

    def request(self, method: str, params: dict[str, Any]) -> Any:
        self.post(method, params)
        while (reply := self._receive()).get("id") != self._requests or "method" in reply:
            pass
        return reply["result"]

    def ask_at(self, feature: str, line: int, column: int) -> Any:
        here = {"line": line, "character": column}
        params = {"textDocument": {"uri": URI}, "position": here}
        if feature == "codeAction":
            params |= {"range": {"start": here, "end": here}, "context": {"diagnostics": []}}
        return self.request(f"textDocument/{feature}", params)

    def open(self, text: str, lines: list[str]) -> None:
        self._lines = lines
        item = {"uri": URI, "languageId": "mlir", "version": self.version, "text": text}
        self._send({"method": "textDocument/didOpen", "params": {"textDocument": item}})

    def replace(self, line: int, column: int, old: str, new: str) -> None:
        *whole, last = old.split("\n")
        end = {"line": line + len(whole), "character": len(last) + (0 if whole else column)}
        change: dict[str, Any] = {"text": new}
        if self._incremental:
            change["range"] = {"start": {"line": line, "character": column}, "end": end}
        else:
            edited = self._lines[line][:column] + new + self._lines[end["line"]][end["character"] :]
            self._lines[line : end["line"] + 1] = edited.split("\n")
            change["text"] = "\n".join(self._lines)
        self.version += 1
        params = {"textDocument": {"uri": URI, "version": self.version}, "contentChanges": [change]}
        self._send({"method": "textDocument/didChange", "params": params})

    def errors(self) -> list[Any]:
        """Wait for the diagnostics of the latest version."""
        while True:
            params = self._receive().get("params") or {}
            if params.get("version") == self.version and "diagnostics" in params:
                return [found for found in params["diagnostics"] if found["severity"] == 1]
