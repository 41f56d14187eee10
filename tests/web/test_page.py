"""The page in Chromium. No test depends on which names the engine suggests."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from bench.workbench import served
from blendgen.formats.terms import Cast, Term
from blendgen.glossary.entries import Attestation, ideas_text
from blendgen.web.server import _doorway

DROP = """([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def write(page, shortcut, text, then):
    page.keyboard.press(shortcut)
    page.keyboard.insert_text(text)
    page.keyboard.press(then)


def settle(page):
    expect(page.locator("#save-state")).to_have_text("Saved")
    expect(page.locator("[aria-busy=true]")).to_have_count(0)


def highlighted(page):
    return page.locator(".candidate[aria-selected=true]").get_attribute("data-name")


def test_from_import_to_export_across_a_restart(context, tmp_path, cast_file):
    page, path = context.new_page(), tmp_path / "new.blendgen"
    with served(path) as link:
        page.goto(link)
        expect(page.get_by_label("English name")).to_be_focused()
        page.evaluate(DROP, [cast_file.name, cast_file.read_text()])
        expect(page.locator("#cast-list .english")).to_have_text(
            ["Snailor", "Clamiral", "Owlchemist"]
        )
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
        expect(fresh.get_by_label("Note")).to_have_value("Ask the client")
        expect(fresh.get_by_role("group", name="Shortlist")).to_contain_text("Bigorneau")
        fresh.get_by_role("button", name="Export").click()
        with fresh.expect_download() as download:
            fresh.get_by_role("button", name="DeepL").click()
        assert download.value.suggested_filename == "new.tsv"
        assert download.value.path().read_text(encoding="utf-8") == f"Snailor\t{french}\n"


def test_a_typed_name_needs_no_cast(context, link, project, tmp_path):
    page = context.new_page()
    page.goto(_doorway(link.replace("#", "#new&"), tmp_path))
    expect(page.get_by_label("English name")).to_be_focused()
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
    entry = project.entry(1)
    assert (entry.rejected, entry.shortlist, entry.french) == ((first, second), (third,), third)

    press(page, "u", "u", "Control+z")
    expect(page.locator("#toast")).to_contain_text(f"Undone: Reject {second}")
    settle(page)
    expect(page.locator("#name")).to_have_text("Snailor")
    expect(page.locator(".candidate").first).to_have_attribute("data-name", second)
    entry = project.entry(1)
    assert (entry.rejected, entry.shortlist, entry.french) == ((first,), (), "")


def test_steering_by_words_cuts_and_filters(page, project):
    page.locator(".cuts").first.click()
    expect(page.locator(".candidate.cut .spelling").first).to_be_visible()

    banned = page.locator(".word .text").first.inner_text()
    press(page, "f", "r")
    expect(page.get_by_role("group", name=f"Relatives of {banned}")).to_be_visible()
    press(page, "b")
    write(page, "w", "bulot", "Enter")
    expect(page.locator("#steering .chip")).to_have_text(["bulot", banned])
    assert (project.entry(1).pinned, project.entry(1).banned) == (("bulot",), (banned,))

    settle(page)
    with page.expect_response(lambda answer: '"max_length":7' in (answer.request.post_data or "")):
        page.get_by_label("Max length").fill("7")
    settle(page)
    assert 0 < max(map(len, page.locator(".candidate .name").all_inner_texts())) <= 7
    press(page, "Escape", "m")
    expect(page.locator("#like")).to_contain_text("Like ")


def test_ones_own_name_is_checked_and_put_in_a_sentence(page, project):
    project.approve(2, "Alchouette")
    write(page, "t", "Alchouette", "Control+Enter")
    expect(page.get_by_role("dialog")).to_contain_text("already taken")
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("#inspector")).to_contain_text("Gare à l’Alchouette")
    assert not project.entry(1).french

    write(page, "t", "Bulotin", "Control+Enter")
    page.get_by_label("Gender").select_option("f")
    expect(page.locator("#inspector")).to_contain_text("La Bulotin s’est enfuie")
    assert (project.entry(1).french, project.entry(1).gender) == ("Bulotin", "f")


def test_ideas_are_shown_overruled_and_given_back(page, project):
    guessed = ideas_text(project.suggest(project.entry(1)).ideas)
    expect(page.locator("#ideas")).to_have_value(guessed)
    press(page, "i", "Enter")
    settle(page)
    assert not project.entry(1).ideas

    page.keyboard.type("ibody:crab, trait:shy\n")
    expect(page.locator(".column h3")).to_have_text(["crab", "shy", "Endings and others"])
    expect(page.get_by_role("group", name="crab", exact=True)).to_contain_text("body")
    assert project.entry(1).ideas == ("body:crab", "trait:shy")

    page.keyboard.type("icolour:red\n")
    expect(page.locator("#toast")).to_contain_text("body:red or trait:red")
    expect(page.locator("#ideas")).to_have_value("colour:red")
    press(page, "i", "Escape")
    expect(page.locator("#ideas")).to_have_value("body:crab, trait:shy")

    press(page, "i", "Tab", "Enter")
    expect(page.locator("#ideas")).to_have_value(guessed)
    assert not project.entry(1).ideas


def test_escape_saves_no_half_typed_idea(page, project):
    before = project.revision()
    page.keyboard.type("icra")
    press(page, "Escape")
    settle(page)
    assert project.revision() == before


def test_the_tone_and_the_family_are_set_by_keyboard(page, project):
    with page.expect_response("**/suggest"):
        press(page, "o", "ArrowDown", "ArrowDown", "Escape")
    settle(page)
    assert project.entry(1).tone == page.input_value("#tone") == "imposing"
    press(page, "u")
    expect(page.locator("#tone")).to_have_value("cute")

    page.locator("#family").click()
    press(page, "End")
    page.keyboard.type(" at sea\n")
    expect(page.locator("#candidate-list")).to_be_focused()
    settle(page)
    assert project.entry(1).family == "shells at sea"


def test_a_chosen_suggestion_keeps_its_words_whatever_the_filter(page, project):
    page.locator("#ending").click()
    with page.expect_response(lambda answer: '"ix"' in (answer.request.post_data or "")):
        page.keyboard.type("ix\n")
    settle(page)
    first, second = project.suggest(project.entry(1), 2, ending="ix").candidates
    expect(page.locator(".candidate").first).to_have_attribute("data-name", first.name)
    press(page, "s", "j", "a")
    expect(page.get_by_label("Approved name")).to_contain_text(" + ".join(second.parts))
    assert project.entry(1).words == {first.name: first.parts, second.name: second.parts}


def test_a_typed_name_elides_as_its_first_word_does(page, project):
    page.keyboard.type("ibody:lobster, trait:mafia\n")
    expect(page.get_by_role("group", name="lobster", exact=True)).to_be_visible()
    page.keyboard.type("tHomafieux")
    expect(page.locator("#inspector")).to_contain_text("Gare au Homafieux")
    press(page, "Control+Enter")
    expect(page.get_by_label("Approved name")).to_contain_text("homard + ")
    expect(page.get_by_label("elides")).not_to_be_checked()
    assert project.entry(1).words["Homafieux"][0] == "homard"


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


def test_two_writers_do_not_overwrite_each_other_unseen(page, project):
    page.route("**/api/project", lambda route: route.abort())  # this tab has not caught up yet
    project.edit(1, note="theirs")
    write(page, "c", "mine", "Escape")
    expect(page.locator("#alert")).to_contain_text("It now says “theirs”")
    assert (project.entry(1).note, page.input_value("#note")) == ("theirs", "mine")
    page.get_by_role("button", name="Discard mine").click()
    expect(page.locator("#note")).to_have_value("theirs")

    project.edit(1, shortlist=["Leur"])
    write(page, "t", "Mien", "Enter")
    page.get_by_role("button", name="Apply mine").click()
    settle(page)
    assert project.entry(1).shortlist == ("Leur", "Mien")

    page.unroute("**/api/project")
    project.record_found({"Snailor": [Attestation("Marin", 2, (("A Snailor", "Un Marin"),))]})
    expect(page.locator("#decided")).to_contain_text("Found in 2 segments")


def test_a_removed_name_comes_back_with_undo(page, project):
    project.approve(1, "Bulotin")
    expect(page.locator("#entry-status")).to_have_text("Approved")
    page.get_by_label("Remove from the cast").click()
    expect(page.locator("#name")).to_have_text("Clamiral")
    page.locator("#toast").get_by_role("button", name="Undo").click()
    expect(page.get_by_label("Approved name")).to_contain_text("Bulotin")
    page.get_by_role("button", name="Reopen").click()
    expect(page.locator("#entry-status")).to_have_text("Open")
    assert project.entry(1).former == ("Bulotin",)


def test_changes_wait_behind_a_failed_save(page, project):
    moved = project.path.rename(project.path.with_name("moved"))
    write(page, "t", "Bulotin", "Enter")
    write(page, "c", "a note", "Escape")
    expect(page.locator("#save-state")).to_have_text("Not saved")
    expect(page.locator("#alert")).to_contain_text("Waiting behind it: 1 change")
    moved.rename(project.path)
    page.locator("#alert").get_by_role("button", name="Try again").click()
    settle(page)
    assert (project.entry(1).shortlist, project.entry(1).note) == (("Bulotin",), "a note")


def test_an_unclear_file_asks_for_its_columns_and_text_stays_text(page, project):
    markup = "<img src=x onerror=alert(1)>"
    page.evaluate(DROP, [f"{markup}.csv", f"Critter;Blurb;Kin\n{markup};{markup}.;{markup}\n"])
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

    press(page, "u", "u")
    page.get_by_role("button", name="Undo it").click()
    expect(page.locator("#cast-list .english")).to_have_count(3)
    assert len(project.entries()) == 3


def test_a_large_cast_draws_few_rows_and_is_searched_whole(page, project):
    terms = (*(Term(f"Name{number}") for number in range(2000)), Term("Œillet", "Zéphyr"))
    project.import_cast(Cast(terms))
    page.reload()
    expect(page.locator("#progress-text")).to_have_text("1 of 2,004 approved")
    assert page.locator(".member").count() < 60
    page.get_by_label("Status").select_option("approved")
    expect(page.locator("#cast-list .english")).to_have_text(["Œillet"])
    page.get_by_label("Status").select_option("")
    page.get_by_label("Search the cast").fill("zephyr")
    press(page, "Enter")
    expect(page.locator("#name")).to_have_text("Œillet")
    expect(page.locator(".member[aria-selected=true]")).to_be_in_viewport()


def test_it_is_labelled_fits_the_screen_and_has_two_themes(page):
    nodes = page.context.new_cdp_session(page).send("Accessibility.getFullAXTree")["nodes"]
    roles = {"button", "textbox", "searchbox", "combobox", "spinbutton", "listbox", "tree"}
    controls = [node for node in nodes if node.get("role", {}).get("value") in roles]
    assert len(controls) > 20 and all(node["name"]["value"].strip() for node in controls)

    assert page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]") == [1280, 720]
    for pane in "#approve", "#note", "#device", ".candidate >> nth=3":
        expect(page.locator(pane)).to_be_in_viewport(ratio=1)

    ground = "getComputedStyle(document.documentElement).backgroundColor"
    light = page.evaluate(ground)
    page.get_by_label("Switch theme").click()
    page.reload()
    assert page.evaluate(ground) != light


def test_without_the_token_the_page_says_what_to_do(context, link):
    page = context.new_page()
    page.goto(link.partition("#")[0])
    expect(page.locator("#alert")).to_contain_text("Open the link that blendgen serve printed")
    assert "Clamiral" not in page.content()


@pytest.mark.parametrize("is_entered_early", [False, True])
def test_what_is_typed_while_a_name_loads_is_kept(page, project, is_entered_early):
    held = []
    page.route("**/api/entries/2", lambda route: held.append(route), times=1)
    with page.expect_request("**/api/entries/2"):
        page.get_by_role("option", name="Owlchemist").click()
    write(page, "t", "Hiboumiste", "Enter" if is_entered_early else "End")
    held[0].continue_()
    expect(page.locator("#about")).to_have_value(project.entry(2).about)
    if not is_entered_early:
        press(page, "Enter")
    expect(page.locator("#decided")).to_contain_text("Hiboumiste")
    settle(page)
    assert project.entry(2).shortlist == ("Hiboumiste",)
