"""A client that stands in for an editor with one file open."""

import subprocess
from queue import SimpleQueue
from threading import Thread

from mlir_lsp.rewrite.edits import apply_edits
from mlir_lsp.text.store import TextStore
from tests.support.command import COMMAND
from tests.support.wire import framed, read_message

CODE_ACTIONS = {
    "textDocument": {
        "codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": []}}}
    }
}


class Editor:
    """Keeps every message, so that a test can wait for one that has already come."""

    def __init__(self, folder):
        self.folder, self.unread, self.queue = folder, [], SimpleQueue()
        self.document = {"uri": (folder / "a.mlir").as_uri()}
        pipe = subprocess.PIPE
        self.log = folder / "server.log"
        with self.log.open("w") as log:
            self.process = subprocess.Popen([COMMAND, "serve"], stdin=pipe, stdout=pipe, stderr=log)
        Thread(target=self._listen, daemon=True).start()

    def _listen(self):
        while message := read_message(self.process.stdout):
            self.queue.put(message)

    def send(self, **message):
        self.process.stdin.write(framed(**message))
        self.process.stdin.flush()

    def next(self, method):
        while not (found := [m for m in self.unread if m.get("method") == method]):
            self.unread.append(self.queue.get(timeout=60))
        self.unread.remove(found[0])
        return found[0]

    def ask(self, method, **params):
        self.send(
            id=1, method=f"textDocument/{method}", params={"textDocument": self.document, **params}
        )
        answer = self.next(None)
        return answer.get("error") or answer["result"]

    def open(self, text, options=None, capabilities=CODE_ACTIONS, **more):
        params = {"capabilities": capabilities, "initializationOptions": options, **more}
        self.send(id=0, method="initialize", params={**params, "rootUri": self.folder.as_uri()})
        self.served = self.next(None)["result"]["capabilities"]
        self.send(method="initialized", params={})
        self.store = TextStore(text)
        item = {**self.document, "languageId": "mlir", "version": 1, "text": text}
        self.send(method="textDocument/didOpen", params={"textDocument": item})

    def pushed(self):
        items = self.next("textDocument/publishDiagnostics")["params"]["diagnostics"]
        return [(item["code"], item["severity"]) for item in items]

    def pulled(self):
        return [item["code"] for item in self.ask("diagnostic")["items"]]

    def at(self, text):
        line, character = self.store.position(self.store.text.index(text))
        return {"line": line, "character": character}

    def applied(self, edit):
        def offset(end):
            return self.store.offset(end["line"], end["character"])

        edits = edit["changes"][self.document["uri"]]
        spans = [
            (offset(e["range"]["start"]), offset(e["range"]["end"]), e["newText"]) for e in edits
        ]
        return apply_edits(self.store.text, spans)

    def actions(self, text, *only):
        """The text after each, by title."""
        place, context = self.at(text), {"diagnostics": [], "only": only}
        found = self.ask("codeAction", range={"start": place, "end": place}, context=context)
        return {action["title"]: self.applied(action["edit"]) for action in found}
