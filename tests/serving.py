"""A real server on a free loopback port, in a thread."""

import threading

import httpx

from scarbook import Campaign
from scarbook.web.serving import Server


class Served:
    def __init__(self, path, port=0, lan=False, url=None):
        self.path = path
        self.server = Server(path, port, lan=lan, url=url)
        self.url = self.server.url
        self.gm, self.player = (link.token for link in self.server.lobby.shared_links())
        self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=20, verify=False)
        self.thread = threading.Thread(target=self.server.run)
        self.thread.start()

    def stop(self):
        self.http.close()
        self.server.uvicorn.config.timeout_graceful_shutdown = 0.01
        self.server.stop()
        self.thread.join()

    def get(self, path, token=None, **headers):
        return self.http.get(
            path, headers={"Authorization": f"Bearer {token or self.gm}", **headers}
        )

    def post(self, command, token=None, **more):
        headers = {"Authorization": f"Bearer {token or self.gm}"}
        return self.http.post("/api/command", json={"command": command, **more}, headers=headers)

    def stream(self, path, token):
        return self.http.stream("GET", path, headers={"Authorization": f"Bearer {token}"})

    def __call__(self, *lines):
        """Do commands behind the server's back, as a shell would."""
        with Campaign.open(self.path) as campaign:
            return [campaign.do(line) for line in lines][-1]

    def __getitem__(self, name):
        return self(["show", name]).table["creatures"][0]

    def invite(self, name):
        return self(["invite", name]).token
