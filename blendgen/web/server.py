"""Runs the workbench on a loopback port, and opens it in the browser."""

import os
import secrets
import socket
import webbrowser
from contextlib import ExitStack, suppress
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

import uvicorn

from blendgen.adviser import Adviser
from blendgen.errors import InputError
from blendgen.glossary.entries import Entry
from blendgen.glossary.project import Project
from blendgen.values import Kind
from blendgen.web.app import create_app

HOST = "127.0.0.1"
USUAL_PORT = 8642


def serve(
    project: Project,
    port: int | None,
    *,
    browser: bool,
    resume: bool,
    adviser: Adviser | None = None,
) -> None:
    """Print the link, and answer until interrupted.

    The page opens on the first name to approve if `resume`, and otherwise asks for a new name.
    """
    token = secrets.token_urlsafe(24)
    app = create_app(project, token, adviser)
    config = uvicorn.Config(app, log_level="warning", proxy_headers=False)
    with _listen(port) as listener, ExitStack() as stack:
        fragment = f"token={token}" if resume else f"new&token={token}"
        link = f"http://{HOST}:{listener.getsockname()[1]}/#{fragment}"
        print(f"Workbench: {link}\nKeep the link to yourself. Ctrl+C stops the server.", flush=True)
        Thread(target=_warm_up, args=[project], daemon=True).start()
        if browser:
            private = Path(stack.enter_context(TemporaryDirectory(prefix="blendgen-")))
            Thread(target=webbrowser.open, args=[_doorway(link, private)], daemon=True).start()
        server = uvicorn.Server(config)
        app.state.is_stopping = lambda: server.should_exit
        with suppress(KeyboardInterrupt):
            server.run([listener])


def _warm_up(project: Project) -> None:
    """While the browser starts, load the engine, and have it read the French names in use."""
    with suppress(InputError):  # the page's first request will meet it too
        for kind in Kind.CREATURE, Kind.TITLE:
            project.suggest(Entry("Warmadillo", about="It warms up.", kind=kind))


def _listen(port: int | None) -> socket.socket:
    """On the given port; otherwise on the usual one, or any if that is taken."""
    try:
        listener = socket.create_server((HOST, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listen(0)
        cause = os.strerror(error.errno or 0)
        raise InputError(f"cannot listen on port {port}: {cause}; try another --port") from error
    # asyncio does this only for sockets of its own; without it, each answer waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _doorway(link: str, folder: Path) -> str:
    """A private file that leads to the link: every user can read a browser's command line."""
    path = folder / "workbench.html"
    path.write_text(f'<!doctype html><meta http-equiv="refresh" content="0;url={escape(link)}">')
    return path.as_uri()
