import re

import httpx
import pytest

from blendgen.web.guard import MAX_JSON_BYTES


@pytest.fixture
def stranger(link):
    with httpx.Client(base_url=link.partition("#")[0], trust_env=False) as client:
        yield client


@pytest.mark.parametrize("credentials", [{}, {"Authorization": "Bearer wrong"}])
def test_no_endpoint_answers_without_the_token(api, stranger, credentials):
    paths = api.get("/openapi.json").json()["paths"]
    assert len(paths) > 10
    for path, methods in paths.items():
        for method in methods:
            answer = stranger.request(method, re.sub("{.*}", "1", path), headers=credentials)
            assert answer.status_code == 401


def test_the_public_page_holds_no_secret(stranger):
    answer = stranger.get("/")
    assert answer.is_success
    assert "secret" not in answer.text and "Clamiral" not in answer.text
    assert "frame-ancestors 'none'" in answer.headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.example"},
        {"Host": "localhost.other.example"},
        {"Origin": "https://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
def test_other_sites_are_refused_even_with_the_token(api, project, headers):
    answer = api.post("/entries", json={"name": "Intruder"}, headers=headers)
    assert answer.status_code == 403
    assert len(project.entries()) == 3


def test_answers_are_neither_cached_nor_shared(api):
    headers = api.get("/entries").headers
    assert headers["Cache-Control"] == "no-store"
    assert "Access-Control-Allow-Origin" not in headers


def test_the_pages_that_load_from_the_network_are_off(api):
    for path in "/docs", "/redoc":
        assert api.get(api.base_url.join(path)).status_code == 404


def test_a_body_past_the_limit_is_refused(api):
    assert api.post("/entries", content=b" " * (MAX_JSON_BYTES + 1)).status_code == 413
    assert api.post("/entries", content=iter([b"{}"])).status_code == 411
