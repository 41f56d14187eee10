"""The page in Chromium: a day's work, and what makes it easy."""

import json
import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from bench.speed.workbench import served
from blendgen.formats.terms import Cast, Term
from blendgen.glossary.entries import Attestation
from blendgen.web.server import _doorway
from tests.web.driving import (
    arrive,
    catch_up,
    click,
    delayed,
    drop,
    highlighted,
    listed,
    press,
    settle,
    write,
)


def test_from_import_to_export_across_a_restart(context, tmp_path, cast_file):
    page, path = context.new_page(), tmp_path / "new.blendgen"
    with served(path) as link:
        page.goto(link)
        expect(page.locator("#new-name")).to_be_focused()
        drop(page, cast_file.name, cast_file.read_text())
        expect(page.locator("#cast-list .english")).to_have_text(
            ["Snailor", "Clamiral", "Owlchemist"]
        )
        click(page, "Done")
        page.wait_for_selector(".candidate")
        write(page, "r", "snail + captain", "Enter")
        word = page.get_by_role("group", name="captain", exact=True).locator(".text").nth(1)
        pinned = word.inner_text()
        with page.expect_response("**/suggest"):
            word.click()
        settle(page)
        expect(page.locator(".word[aria-pressed=true] .text")).to_have_text(pinned)
        press(page, "Escape", "j")
        french = highlighted(page)
        press(page, "a")
        write(page, "c", "Ask the client", "Escape")
        expect(page.locator("#progress-text")).to_have_text("1 of 3 approved")
        settle(page)

    expect(page.locator("#alert")).to_contain_text("does not answer")
    write(page, "t", "Bigorneau", "Enter")
    expect(page.locator("#alert")).to_contain_text("Not saved: Shortlist Bigorneau")

    with served(path, "--port", urlsplit(link).port) as link:
        fresh = context.new_page()
        fresh.goto(link)
        expect(fresh.locator("#name")).to_have_text("Clamiral")
        page.get_by_role("button", name="Try again").click()
        settle(page)

        fresh.get_by_role("option", name="Snailor").click()
        expect(fresh.get_by_label("Reads as")).to_have_value("snail + captain")
        expect(fresh.locator("#steering")).to_have_text(pinned)
        expect(fresh.get_by_label("Approved name")).to_contain_text(french)
        expect(fresh.get_by_label("Note", exact=True)).to_have_value("Ask the client")
        expect(fresh.get_by_role("group", name="Shortlist")).to_contain_text("Bigorneau")
        fresh.get_by_role("button", name="Export").click()
        with fresh.expect_download() as download:
            fresh.get_by_role("button", name="DeepL").click()
        assert download.value.suggested_filename == "new.tsv"
        assert download.value.path().read_text(encoding="utf-8") == f"Snailor\t{french}\n"


def test_a_typed_name_needs_no_cast(context, link, project, tmp_path):
    page = context.new_page()
    page.goto(_doorway(link.replace("#", "#new&"), tmp_path))
    expect(page.locator("#new-name")).to_be_focused()
    assert "secret" not in page.url
    page.keyboard.type("Frogre\n")
    page.wait_for_selector(".candidate")
    page.locator("#readings .chip").nth(1).click()
    expect(page.locator("#readings [aria-pressed=true]")).to_have_count(1)
    assert " + ".join(project.find("Frogre").parts) == page.input_value("#parts")


def test_deciding_and_undoing_by_keyboard(page, project):
    first, second, third = (
        page.locator(".candidate").nth(at).get_attribute("data-name") for at in range(3)
    )
    press(page, "x", "x", "s", "Shift+A")
    expect(page.locator("#name")).to_have_text("Clamiral")
    settle(page)
    entry = project.entry(1)
    assert (entry.rejected, entry.shortlist, entry.french) == ((first, second), (third,), third)

    press(page, "u", "u", "Control+z")
    expect(page.locator("#toast")).to_contain_text(f"Undone: Reject {second}")
    settle(page)
    expect(page.locator("#name")).to_have_text("Snailor")
    expect(page.locator(".candidate").first).to_have_attribute("data-name", second)
    entry = project.entry(1)
    assert (entry.rejected, entry.shortlist, entry.french) == ((first,), (), "")


def test_ones_own_name_is_checked_and_put_in_a_sentence(page, project):
    project.approve(2, "Alchouette")
    write(page, "t", "Alchouette", "Control+Enter")
    expect(page.get_by_role("dialog")).to_contain_text("already taken")
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("#inspector")).to_contain_text("Gare à l’Alchouette")
    assert not project.entry(1).french

    write(page, "t", "Bulotin", "Control+Enter")
    click(page, "fem.")
    expect(page.locator("#inspector")).to_contain_text("La Bulotin s’est enfuie")
    press(page, "ArrowUp")
    settle(page)
    assert (project.entry(1).french, project.entry(1).gender) == ("Bulotin", "f")


def test_a_slow_answer_never_replaces_a_newer_one(page):
    held = []
    page.route("**/entries/3/suggest", lambda route: held.append((route, route.fetch())))
    with page.expect_request("**/entries/3/suggest"):
        press(page, "n")
    press(page, "n")
    page.wait_for_selector(".candidate")
    while not held:
        page.wait_for_timeout(20)
    reading, first = page.input_value("#parts"), highlighted(page)
    route, response = held[0]
    route.fulfill(response=response)
    page.wait_for_timeout(300)
    assert page.inner_text("#name") == "Owlchemist"
    assert (page.input_value("#parts"), highlighted(page)) == (reading, first)


def test_an_unclear_file_asks_for_its_columns_and_text_stays_text(page, project):
    markup = "<img src=x onerror=alert(1)>"
    drop(page, f"{markup}.csv", f"Critter;Blurb;Kin\n{markup};{markup}.;{markup}\n")
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text(f"{markup}.csv: cannot tell which column")
    dialog.get_by_label("English name").fill("Critter")
    dialog.get_by_label("Family").fill("Kin")
    press(page, "Enter")
    expect(dialog).to_contain_text("columns not read: Blurb")
    page.get_by_role("button", name="Done").click()
    page.get_by_role("option", name=markup).click()
    expect(page.locator("#name")).to_have_text(markup)
    write(page, "t", markup, "Enter")
    expect(page.locator("#decided")).to_contain_text(markup)
    assert page.locator("img").count() == 1  # the logo

    settle(page)
    press(page, "u")
    settle(page)
    page.reload()
    arrive(page, markup)
    press(page, "u")
    click(page, "Undo it")
    expect(page.locator("#cast-list .english")).to_have_count(3)
    assert len(project.entries()) == 3


def test_a_large_cast_draws_few_rows_and_is_searched_whole(page, project):
    terms = (*(Term(f"Name{number}") for number in range(2000)), Term("Œillet", "Cœur d’Octet"))
    project.import_cast(Cast(terms))
    page.reload()
    expect(page.locator("#progress-text")).to_have_text("1 of 2,004 approved")
    assert page.locator(".member").count() < 60
    page.get_by_label("Status").select_option("approved")
    expect(page.locator("#cast-list .english")).to_have_text(["Œillet"])
    page.get_by_label("Status").select_option("open")
    page.get_by_label("Search the cast").click()
    page.keyboard.type("coeur d'octet")
    click(page, "Show 1 with another status")
    press(page, "/", "Enter")
    expect(page.locator("#name")).to_have_text("Œillet")
    expect(page.locator(".member[aria-selected=true]")).to_be_in_viewport()


def test_it_is_labelled_and_has_two_themes(page):
    nodes = page.context.new_cdp_session(page).send("Accessibility.getFullAXTree")["nodes"]
    roles = {"button", "textbox", "searchbox", "combobox", "spinbutton", "listbox", "tree"}
    controls = [node for node in nodes if node.get("role", {}).get("value") in roles]
    assert len(controls) > 20 and all(node["name"]["value"].strip() for node in controls)

    ground = "getComputedStyle(document.documentElement).backgroundColor"
    light = page.evaluate(ground)
    page.get_by_label("Switch theme").click()
    page.reload()
    assert page.evaluate(ground) != light


CLIPPED = """() => [...document.querySelectorAll(
    "#bar, .cast-head, #subject, .title, #name, .toolbar, .trial, #verdicts, #verdicts *, .settled"
)].filter((e) => e.scrollWidth > e.clientWidth + 1 || e.scrollHeight > e.clientHeight + 2)
  .map((e) => e.id || e.className)"""


def test_nothing_clips_on_a_small_screen_and_the_candidates_have_the_most_room(page, project):
    project.edit(1, name="The Snailor Who Came in from the Cold", kind="creature")
    project.approve(1, "Bulotin", words=[])
    catch_up(page)
    expect(page.get_by_label("Approved name")).to_be_visible()
    settle(page)
    for width, height, rows in (1280, 720, 8), (1024, 600, 5):
        page.set_viewport_size({"width": width, "height": height})
        press(page, "t")  # the Approve row is then at its widest
        size = page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]")
        assert (size, page.evaluate(CLIPPED)) == ([width, height], [])
        words = page.locator(".column").nth(1).locator(".text").nth(8)
        for part in "#reject", "#note", "#device", f".candidate >> nth={rows - 1}":
            expect(page.locator(part)).to_be_in_viewport(ratio=1)
        expect(words).to_be_in_viewport(ratio=1)


def test_the_keys_return_to_the_candidates(page):
    candidates = page.locator("#candidate-list")
    write(page, "w", "bulot", "Enter")
    chip = page.locator("#steering .chip")
    expect(chip).to_be_in_viewport(ratio=1)
    press(page, "w", "Tab", "Enter")
    expect(chip).to_have_count(0)
    expect(candidates).to_be_focused()

    page.get_by_label("Device").click()
    page.get_by_label("Device").select_option("reversal")
    expect(candidates).to_be_focused()
    page.get_by_role("button", name="Clear the filters").press("Enter")
    expect(candidates).to_be_focused()


def test_a_move_made_while_a_list_loads_stands(page):
    with delayed(page, "**/suggest") as requested:
        write(page, "w", "bulot", "Enter")
        requested()
        press(page, "j", "j")
        name = highlighted(page)
    settle(page)
    expect(page.locator(".headword")).to_have_text(name)

    with delayed(page, "**/suggest") as requested:
        press(page, "n")
        requested()
        press(page, "j", "j")
    arrive(page, "Clamiral")
    assert highlighted(page) == listed(page)[2]


def test_the_english_name_is_corrected_and_read_afresh(page, project):
    write(page, "F2", "Stormouse", "Enter")
    expect(page.locator("#parts")).to_have_value("storm + mouse")
    assert project.entry(1).name == page.inner_text("#name") == "Stormouse"
    press(page, "c")
    page.keyboard.insert_text("x" * 5001)
    expect(page.locator("#alert")).to_contain_text("Too long for the note")
    press(page, "Backspace")
    click(page, "Try again")
    settle(page)
    assert len(project.entry(1).note) == 5000


def test_a_name_is_praised_in_words_and_no_score_shows(page):
    expect(page.locator("#inspector .reasons li").first).to_be_visible()
    assert any(page.locator(".candidate .why").all_inner_texts())
    assert not re.search(r"\d\.\d", page.inner_text("#work"))


def test_a_string_file_offers_its_names_to_tick(page, project):
    strings = {
        "frogre_name": "Frogre",
        "frogre_desc": "A huge frog that eats whatever comes near its pond.",
        "mothunder_name": "Mothunder",
        "mothunder_desc": "A moth whose wings bring the storm.",
        "menu_quit": "Do you really want to leave the game?",
    }
    drop(page, "en.json", json.dumps(strings))
    page.get_by_role("checkbox", name="Frogre").check()
    page.get_by_role("checkbox", name="Mothunder").uncheck()
    click(page, "Add 1 name")
    expect(page.get_by_role("dialog")).to_contain_text("1 name added")
    [added] = project.entries()[3:]
    assert (added.name, added.id, added.about) == ("Frogre", "frogre_name", strings["frogre_desc"])


def test_what_is_found_in_parallel_text_appears(page, project):
    project.record_found({"Snailor": [Attestation("Marin", 2, (("A Snailor", "Un Marin"),))]})
    expect(page.locator("#decided")).to_contain_text("Found in 2 segments")


def test_without_the_token_the_page_says_what_to_do(context, link):
    page = context.new_page()
    page.goto(link.partition("#")[0])
    expect(page.locator("#alert")).to_contain_text("Open the link that blendgen serve printed")
    assert "Clamiral" not in page.content()
