"""A stand-in for GitHub Pages: it serves a folder under a sub-path, notes each request, and can misbehave."""

import threading
from collections import Counter
from functools import partial
from http.server import ThreadingHTTPServer

from sitebuild.server import Handler

SUB_PATH = "/someone/pushluck/"


class Host:
    def __init__(self, folder):
        self.requests = []
        self.missing = None  # the ending of files to answer with 404
        self.busy = Counter()  # by a file's ending, how many more times to answer with 503
        self.redirects_index = False
        self.wasm_type = "application/wasm"
        self.wasm_released = threading.Event()
        self.wasm_released.set()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, self, directory=str(folder)))
        self._server.handle_error = lambda *_: None  # a closed page drops its downloads
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        self.url = self.origin + SUB_PATH
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        self.wasm_released.set()
        self._server.shutdown()
        self._server.server_close()


class _Handler(Handler):
    def __init__(self, host, *args, **options):
        self.host = host
        super().__init__(*args, **options)

    def parse_request(self):
        parsed = super().parse_request()
        self.host.requests.append((self.command, self.path))
        return parsed

    def do_GET(self):
        if self.path.endswith(".wasm"):
            self.host.wasm_released.wait()
        if not self.path.startswith(SUB_PATH) or (
            self.host.missing and self.path.endswith(self.host.missing)
        ):
            return self.send_error(404)
        if ending := next((ending for ending in +self.host.busy if self.path.endswith(ending)), None):
            self.host.busy[ending] -= 1
            return self.send_error(503)
        if self.host.redirects_index and self.path.endswith("/index.html"):
            self.send_response(308)
            self.send_header("Location", SUB_PATH)
            self.send_header("Content-Length", "0")
            return self.end_headers()
        self.path = self.path.removeprefix(SUB_PATH[:-1])
        return super().do_GET()

    def guess_type(self, path):
        return self.host.wasm_type if path.endswith(".wasm") else super().guess_type(path)
