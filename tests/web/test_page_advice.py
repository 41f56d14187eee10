"""The adviser's list follows the engine's, and disturbs nothing."""

from threading import Event

import pytest
from playwright.sync_api import expect

import blendgen
from bench.standin import stand_in
from blendgen.adviser import prompts
from tests.adviser.conftest import Model
from tests.web.driving import arrive, click, highlighted, listed, press, recipes, settle

COINED = {"Flaquizard": ("flaque", "lézard"), "Plicplocodile": ("plic-ploc", "crocodile")}
LONGER_THAN_A_STAY_MS = 5000


class SlowModel(Model):
    """Answers once it is let go, with an error if it has been given a status."""

    def __init__(self):
        super().__init__()
        self.choice, self.status, self.cases, self.let_go = "\n".join(COINED), None, [], Event()

    def __call__(self, exchange):
        if exchange.instructions == prompts.PROPOSING:
            self.cases.append(exchange.case)
        self.let_go.wait()
        return exchange.reply(self.status) if self.status else super().__call__(exchange)


@pytest.fixture
def model():
    return SlowModel()


@pytest.fixture
def adviser(model):
    with stand_in(model) as url:
        yield blendgen.Adviser(url, "sage")
        model.let_go.set()


def await_question(page, model):
    while not model.cases:
        page.wait_for_timeout(10)


def await_advice(page, model):
    model.let_go.set()
    expect(page.locator("#advice")).to_contain_text("Advised: Flaquizard")


def places(page):
    return page.locator(".candidate").evaluate_all(
        "rows => rows.map(row => [row.dataset.name, row.getBoundingClientRect().top])"
    )


def test_advice_moves_no_row_and_changes_no_approval(page, model, project):
    press(page, "v", "j")
    page.locator("#candidate-scroll").evaluate("list => list.scrollTop = 150")
    before, name, row = places(page), highlighted(page), page.query_selector(".candidate")
    await_advice(page, model)
    assert places(page) == before and row.evaluate("row => row.isConnected")

    press(page, "v")
    assert highlighted(page) == "Flaquizard"
    expect(page.locator("#advice")).to_contain_text("Advised by sage")
    marked = page.locator(".candidate:has(.maker) .name").all_inner_texts()
    assert marked[:2] == list(COINED) and len(marked) < len(listed(page))
    press(page, "v", "a")
    settle(page)
    assert project.entry(1).french == name


def test_advised_names_are_decided_like_any_other(page, model, project):
    await_advice(page, model)
    click(page, "Advised list V")
    names, words = listed(page), [tuple(each) for each in recipes(page)]
    assert words[0] == COINED["Flaquizard"]
    press(page, "j", "s", "j", "x")
    settle(page)
    assert project.entry(1).rejected == (names[2],) and names[2] not in listed(page)
    press(page, "u")
    expect(page.locator(".candidate .name")).to_have_text(names)
    settle(page)
    press(page, "k", "k", "k", "a")
    settle(page)
    entry = project.entry(1)
    assert (entry.french, entry.shortlist) == (names[0], (names[1],))
    assert [entry.words[name] for name in names[:2]] == words[:2]
    assert listed(page) == names and len(model.cases) == 1


def test_an_advised_name_has_its_cuts(page, model, project):
    await_advice(page, model)
    press(page, "v")
    page.locator(".candidate .cuts").first.click()
    press(page, "j")
    cut = page.locator(".candidate.cut").first.get_attribute("data-name")
    press(page, "a")
    settle(page)
    assert project.entry(1).french == cut


def test_steering_drops_the_advised_list_and_asks_again(page, model):
    await_advice(page, model)
    model.let_go.clear()
    press(page, "v", "b", "Enter")
    expect(page.locator("#advice")).to_contain_text("Waiting for sage")
    assert "Flaquizard" not in listed(page) and highlighted(page) == listed(page)[0]
    model.let_go.set()
    expect(page.locator("#advice")).to_contain_text("Advised: Plicplocodile")


@pytest.mark.parametrize("keys", [["n"], ["g", "9", "Enter"], ["m"]])
def test_late_advice_is_dropped(page, model, keys):
    await_question(page, model)
    with page.expect_event("requestfailed", lambda request: request.url.endswith("/1/advise")):
        press(page, *keys)
    settle(page)
    press(page, "v")
    expect(page.locator("#advice-text")).not_to_contain_text("Advised")


def test_a_failure_takes_one_line_and_can_be_tried_again(page, model):
    before, model.status = places(page), 404
    model.let_go.set()
    expect(page.locator("#advice")).to_contain_text("The adviser answered HTTP 404")
    assert places(page) == before
    model.status = None
    press(page, "v")
    await_advice(page, model)
    assert places(page) == before


def test_only_a_name_that_is_stayed_on_is_sent(link, context, model):
    page = context.new_page()
    page.clock.install(time=0)
    page.clock.pause_at(60)
    asked = []
    page.on("request", lambda request: request.url.endswith("/advise") and asked.append(request))
    page.goto(link)
    for name in ("Snailor", "Clamiral"):
        arrive(page, name)
        page.clock.run_for(1000)
        press(page, "Shift+J")
    arrive(page, "Owlchemist")
    page.clock.run_for(LONGER_THAN_A_STAY_MS)
    await_question(page, model)
    assert len(asked) == 1 and "Owlchemist" in model.cases[0]
