import csv
import json
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path
from threading import Event

import pytest
from fastapi.testclient import TestClient

import blendgen
from bench import adviser as bench
from blendgen.adviser import prompts
from blendgen.web.app import create_app

CLI = Path(__file__).parents[2] / "cli.py"
CAST = "Drizzard\nGeckloud\nIguanimbus\n"


def options(url):
    return "--adviser", url, "--adviser-model", "m"


@pytest.fixture(autouse=True)
def favourite(model):
    model.choice = "Flaquizard"


def test_suggest_says_who_made_each_name(run, model):
    rows = run("suggest", "Drizzard", "-n", 2, *options(model.url)).stdout.splitlines()
    first, second = (next(row for row in rows if row.startswith(n)) for n in ("1 ", "2 "))
    assert "Flaquizard" in first and "adviser" in first and "engine" in second


def test_a_failure_is_one_line_above_the_engines_own_list(run, serving):
    result = run("suggest", "Drizzard", *options(serving(lambda e: e.reply(404))))
    assert result.stdout == run("suggest", "Drizzard").stdout
    [line] = result.stderr.splitlines()
    assert line.startswith("This is the engine's own list: the adviser answered HTTP 404")


def test_the_options_go_together(run, model):
    for half in (options(model.url)[:2], options(model.url)[2:]):
        with pytest.raises(blendgen.InputError, match="go together"):
            run("suggest", "Drizzard", *half)


def test_project_suggest_heeds_rejections(run, project, model):
    def first():
        result = run("project", "suggest", project.path, "Rockat", "--json", *options(model.url))
        return json.loads(result.stdout)["candidates"][0]

    assert (first()["name"], first()["maker"]) == ("Flaquizard", "adviser")
    run("project", "edit", project.path, "Rockat", "--reject", "Flaquizard")
    assert first()["name"] != "Flaquizard"


def test_the_workbench_offers_advice_beside_the_engines_list(project, model):
    def client(adviser):
        app = create_app(project, "t", adviser)
        return TestClient(app, "http://127.0.0.1", headers={"Authorization": "Bearer t"})

    api, plain = client(blendgen.Adviser(model.url, "m")), client(None)
    assert [each.get("/api/adviser").json()["model"] for each in (api, plain)] == ["m", None]
    assert plain.post("/api/entries/1/advise", json={}).status_code == 422
    assert api.post("/api/entries/1/suggest", json={}).is_success and not model.requests
    advice = api.post("/api/entries/1/advise", json={"n": 3}).json()
    assert [c["maker"] for c in advice["candidates"]] == ["adviser", "engine", "engine"]
    assert advice["candidates"][0]["parts"] == ["flaque", "lézard"]
    assert advice["grammar"]["Flaquizard"]["plural"] == "Flaquizards"


def test_a_stopping_workbench_does_not_wait_for_the_adviser(project, serving):
    asked, over = Event(), Event()
    app = create_app(
        project, "t", blendgen.Adviser(serving(lambda e: asked.set() or over.wait()), "m")
    )
    app.state.is_stopping = asked.is_set
    api = TestClient(app, "http://127.0.0.1", headers={"Authorization": "Bearer t"})
    try:
        assert api.post("/api/entries/1/advise", json={}).status_code == 503
    finally:
        over.set()


@pytest.mark.parametrize("jobs", [1, 3])
def test_batch_gives_a_contested_name_once_for_two_requests_each(run, model, jobs):
    Path("cast.txt").write_text(CAST)
    result = run("batch", "cast.txt", "-o", "out.csv", "-n", 2, "--jobs", jobs, *options(model.url))
    rows = list(csv.DictReader(Path("out.csv").read_text("utf-8-sig").splitlines()))
    assert (rows[0]["Suggestion"], rows[0]["Made by"]) == ("Flaquizard", "adviser")
    assert len(rows) == 6 and len({row["Suggestion"] for row in rows[::2]}) == 3
    assert len(model.requests) == 6 and "2 of 3 names" in result.stderr
    assert not Path("out.csv.answers").exists()


def test_batch_stops_asking_a_server_that_keeps_failing(run, serving):
    requests = []
    url = serving(lambda e: requests.append(e) or e.reply(401))
    Path("cast.txt").write_text("Drizzard\n" * 8)
    result = run("batch", "cast.txt", "-o", "out.json", "-n", 1, *options(url))
    items = json.loads(Path("out.json").read_text("utf-8"))
    own = [candidate.name for candidate in blendgen.suggest("Drizzard", n=8).candidates]
    assert [item["candidates"][0]["name"] for item in items] == own
    assert len(requests) == 3 and all(item["adviser_problem"] for item in items)
    assert result.stderr.count("HTTP 401") == 1 and "8 of 8 names" in result.stderr


def test_an_interrupted_batch_stops_at_once_and_keeps_its_answers(run, model, serving):
    stuck, over = Event(), Event()

    def respond(exchange):
        if len(model.requests) < 3:
            return model(exchange)
        stuck.set()
        return over.wait()

    Path("cast.txt").write_text(CAST)
    command = ["batch", "cast.txt", "-o", "out.json"]
    line = [sys.executable, CLI, *command, *options(serving(respond))]
    # A shell's background job ignores Ctrl-C, and its children would too.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(line, stderr=subprocess.PIPE, text=True, preexec_fn=heed) as process:
        try:
            assert stuck.wait(90)
            process.send_signal(signal.SIGINT)
            messages = process.communicate(timeout=60)[1]
        finally:
            process.kill()
            over.set()
    assert "kept in out.json.answers" in messages and "Traceback" not in messages
    assert Path("out.json.answers").stat().st_mode & 0o077 == 0
    run(*command, *options(model.url))
    assert len(model.requests) == 6 and not Path("out.json.answers").exists()


def test_the_bench_records_both_rounds_and_replays_them(tmp_path, model):
    names = tmp_path / "names.tsv"
    names.write_text("name\tkind\tdescription\nDrizzard\tcreature\tIt rains.\n")
    choice = "Plicplocodile\nFlaquizard\nSinging Lézard"
    for stem, instructions, answer in (
        ("first-01", prompts.PROPOSING, model.proposal),
        ("second-01", prompts.CHOOSING, choice),
    ):
        bench.main(names, tmp_path)
        requests = (tmp_path / f"{stem}.txt").read_text("utf-8")
        [heading] = [line for line in requests.splitlines() if line.startswith("===")]
        assert instructions in requests and not (tmp_path / "advised.json").exists()
        (tmp_path / f"{stem}.answers.txt").write_text(f"{heading}\n{answer}", "utf-8")
    bench.main(names, tmp_path)
    lists = json.loads((tmp_path / "advised.json").read_text("utf-8"))
    assert lists["Drizzard"][:3] == choice.splitlines() and len(lists["Drizzard"]) == 10
