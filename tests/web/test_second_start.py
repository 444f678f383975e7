"""A second double-click, with the first as a process of its own."""

import socket
import subprocess
import sys
from contextlib import contextmanager

import httpx

from scarbook.cli.running import running_table


@contextmanager
def started(port):
    """As by a double-click, with this for the usual port. Gives the process and its link."""
    program = f"from scarbook.cli import programs, start; programs.PORT = {port}; exit(start.run())"
    command = [sys.executable, "-c", program, "serve"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process, process.stdout.readline().split()[-1]
        finally:
            process.kill()


def test_a_second_start_leads_to_the_table_that_is_running(tmp_path, shell, monkeypatch):
    monkeypatch.setenv("SCARBOOK_FOLDER", str(tmp_path / "own"))
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    monkeypatch.setattr("scarbook.cli.serve._has_screen", lambda: True)
    with socket.create_server(("127.0.0.1", 0)) as another_program:
        usual = another_program.getsockname()[1]
        monkeypatch.setattr("scarbook.cli.programs.PORT", usual)
        with started(usual) as (first, link), httpx.Client(trust_env=False) as browser:
            page = browser.get(link, follow_redirects=True)
            assert "Your campaigns" in page.text
            assert shell("serve")[:2] == (0, f"Scarbook is already running: {link}\n")
            made = browser.post(f"{page.url}new", json={"name": "Kanto", "rules": "pte"}).json()
            shell("serve")
            assert opened == [link, str(page.url.join(made["go_to"]))]
            assert browser.post(f"{page.url}quit").is_success
            assert first.wait(20) == 0
            assert running_table([page.url.port]) is None
        status, _, errors = shell("serve", "--port", usual)
        assert (status, "is in use" in errors) == (1, True)
