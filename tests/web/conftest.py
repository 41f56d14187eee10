import os
import socket
from contextlib import ExitStack, contextmanager
from threading import Thread

import pytest
import uvicorn
from playwright.sync_api import expect

from bench.speed.workbench import chromium, client_of, find_chromium
from blendgen.glossary.project import Project
from blendgen.web.app import create_app

CAST = """id,name,description,family
snailor,Snailor,A snail that sails the sea in its shell.,shells
owlchemist,Owlchemist,An owl that brews potions at night.,
clamiral,Clamiral,A clam that commands a fleet.,shells
"""
# The first suggestion of a fresh checkout compiles the kernels.
PATIENCE_MS = 90_000


@pytest.fixture
def cast_file(tmp_path):
    (tmp_path / "cast.csv").write_text(CAST)
    return tmp_path / "cast.csv"


@pytest.fixture
def project(cast_file):
    project = Project(cast_file.with_name("game.blendgen"), create=True)
    project.import_file(cast_file)
    return project


@contextmanager
def _served(project, adviser):
    app = create_app(project, "secret", adviser)
    server = uvicorn.Server(uvicorn.Config(app, log_level="warning"))
    app.state.is_stopping = lambda: server.should_exit
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        thread = Thread(target=server.run, args=[[listener]])
        thread.start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}/#token=secret"
        server.should_exit = True
        thread.join()


@pytest.fixture
def adviser():
    return None


@pytest.fixture
def serve(project, adviser):
    """Starts a server in this process, where the engine loads once, and gives its address."""
    with ExitStack() as servers:
        yield lambda: servers.enter_context(_served(project, adviser))


@pytest.fixture
def link(serve):
    return serve()


@pytest.fixture
def api(link):
    with client_of(link) as client:
        yield client


# Not for the whole run: Playwright keeps an event loop running, which other tests may trip over.
@pytest.fixture(scope="module")
def browser():
    if not find_chromium():
        reason = "Chromium is not on PATH; install it, or set CHROMIUM, to run the browser tests"
        if os.environ.get("CI", "").lower() == "true":
            pytest.fail(reason)
        pytest.skip(reason)
    expect.set_options(timeout=PATIENCE_MS)
    with chromium() as browser:
        yield browser


@pytest.fixture
def context(browser):
    """A browser profile. A script error or a request to another host fails the test."""
    faults = []

    def check_host(request):
        if not request.url.removeprefix("blob:").startswith(("http://127.0.0.1:", "file:")):
            faults.append(request.url)

    with browser.new_context(viewport={"width": 1280, "height": 720}) as context:
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("request", check_host)
        yield context
    assert not faults


@pytest.fixture
def page(link, context):
    """The workbench on Snailor, with its candidates listed."""
    page = context.new_page()
    page.goto(link)
    page.wait_for_selector(".candidate")
    return page
