"""A relay on loopback that stands for a bad network between a browser and the table."""

import socket
import threading
from contextlib import suppress


class Relay:
    def __init__(self, served):
        self.behind = int(served.url.rpartition(":")[2])
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self.listener.getsockname()[1]}"
        self.loses_answers = False
        """Whether the answers to commands are cut off, after the commands have gone through."""
        self.refuses_sockets = False
        self._flowing = threading.Event()
        self._flowing.set()
        self._open = []
        self._accepting = threading.Thread(target=self._accept, daemon=True)
        self._accepting.start()

    def stall(self):
        """Everything is held up, and nothing is lost."""
        self._flowing.clear()

    def flow(self):
        self.loses_answers = False
        self._flowing.set()

    def cut(self):
        for each in list(self._open):
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)

    def close(self):
        self.flow()
        with suppress(OSError):
            self.listener.shutdown(socket.SHUT_RDWR)
        self._accepting.join(timeout=1)  # Or a connection that is just being made would stay open.
        self.cut()
        for each in (self.listener, *self._open):
            each.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                near = self.listener.accept()[0]
                self._open.append(near)
                far = socket.create_connection(("127.0.0.1", self.behind))
                self._open.append(far)
                asked = bytearray()
                for ends in ((near, far, asked, True), (far, near, asked, False)):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink, asked, is_request):
        with suppress(OSError):
            while data := source.recv(65536):
                if is_request and data.startswith((b"GET ", b"POST ")):
                    asked.clear()
                if is_request:
                    asked += data
                self._flowing.wait()
                is_command = asked.startswith(b"POST") and b'"preview"' not in asked
                if self.loses_answers and is_command and not is_request:
                    break
                if self.refuses_sockets and b"Upgrade: websocket" in asked:
                    break
                sink.sendall(data)
        with suppress(OSError):
            sink.shutdown(socket.SHUT_WR)
