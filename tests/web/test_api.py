import pytest

import blendgen
from bench.speed.workbench import crowd
from blendgen.formats.registry import EXPORTS
from blendgen.text import fold


def edit(api, number, **fields):
    revision = api.get(f"/entries/{number}").json()["revision"]
    return api.patch(f"/entries/{number}", json={"revision": revision, **fields})


def suggest(api, **filters):
    return api.post("/entries/1/suggest", json=filters).raise_for_status().json()


def test_a_write_on_an_old_revision_is_refused(api, project):
    old = project.entry(1).revision
    project.edit(1, note="from the command line")
    assert api.patch("/entries/1", json={"revision": old, "note": "mine"}).status_code == 409
    for verb, fields in ("approve", {"french": "Nom"}), ("reopen", {}), ("remove", {}):
        assert api.post(f"/entries/1/{verb}", json={"revision": old, **fields}).status_code == 409
    assert project.entry(1).note == "from the command line"


def test_undo_takes_back_its_own_change_only(api, project):
    mine = edit(api, 1, note="mine").json()["change"]
    assert edit(api, 1, note="mine").json()["change"] is None
    project.edit(2, note="theirs")
    api.post("/undo", json={"change": mine}).raise_for_status()
    assert [entry.note for entry in project.entries()] == ["", "theirs", ""]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"pinned": ["улитка"]}, "Latin"),
        ({"parts": ["123"]}, "no letters"),
        ({"parts": ["word"] * 13}, "parts"),
        ({"tone": "grim"}, "'cute' and 'imposing'"),
        ({"ideas": ["colour:red"]}, "body:red"),
        ({"ideas": ["body:"]}, "empty"),
        ({"ideas": list("abcdefghijklm")}, "12 ideas"),
        ({"note": "x" * 5001}, "5,000"),
        ({"notes": "misspelt"}, "notes"),
    ],
)
def test_a_bad_edit_is_explained_and_not_saved(api, project, fields, cause):
    before = project.revision()
    answer = edit(api, 1, **fields)
    assert (answer.status_code, project.revision()) == (422, before)
    assert cause in answer.json()["detail"]


@pytest.mark.parametrize("body", [b"{", b"[]", b"\xff", rb'{"name": "\ud800"}', b'{"name": " "}'])
def test_a_malformed_body_gets_a_message(api, body):
    answer = api.post("/entries", content=body, headers={"Content-Type": "application/json"})
    assert answer.is_client_error
    assert isinstance(answer.json()["detail"], str)


def test_a_taken_name_is_approved_only_despite_its_fault(api, project):
    project.approve(2, "Alchouette", words=[])
    approval = {"revision": project.entry(1).revision, "french": "Alchouette", "words": []}
    refusal = api.post("/entries/1/approve", json=approval)
    assert refusal.status_code == 422 and not project.entry(1).french
    api.post("/entries/1/approve", json=approval | {"despite": refusal.json()["faults"]})
    assert project.entry(1).french == "Alchouette"


def test_a_repeated_write_gets_its_first_change(api, project):
    request = {"json": {"revision": project.entry(1).revision}, "headers": {"Idempotency-Key": "k"}}
    first, again = (api.post("/entries/1/remove", **request).json() for _ in range(2))
    assert first["change"] == again["change"] == project.history()[0].number


@pytest.mark.parametrize(
    ("file", "text", "is_cast"),
    [
        ("a.txt", "Frogre\nDr. Payne\nMuch Ado About Muffin\nSt. Bernard's Inn\n", True),
        ("a.csv", "id,en,fr\nfrogre_name,Frogre,Grenogre\n", True),
        ("a.csv", "key,en\nfrogre_name,Frogre\nfrogre_desc,It eats like an ogre.\n", False),
        ("a.po", 'msgid "frogre_name"\nmsgstr "Frogre"\n', False),
    ],
)
def test_a_string_file_is_told_from_a_cast(api, file, text, is_cast):
    found = api.post("/extract", params={"file": file, "unless_cast": True}, content=text).json()
    assert found is None if is_cast else found["names"][0]["name"] == "Frogre"


def test_strings_that_cannot_be_searched_are_not_taken_for_a_cast(api):
    text = 'msgid ""\nmsgstr "Language: fr\\n"\n\nmsgid "frogre_name"\nmsgstr "Grenogre"\n'
    found = api.post("/extract?file=fr.po&unless_cast=true", content=text).json()
    assert not found["names"] and "give the English file" in found["remarks"][0]


def test_a_missing_name_differs_from_a_missing_file(api, project):
    assert api.get(f"/entries/{10**30}").status_code == 404
    project.path.unlink()
    assert api.get("/entries/1").status_code == 503


def test_the_columns_follow_the_reading_and_the_bans(api):
    edit(api, 1, parts=["sailor", "snail"])
    columns = suggest(api)["columns"]
    assert {column["idea"] for column in columns if column["is_part"]} == {"sailor", "snail"}
    word = columns[0]["words"][0]["text"]
    edit(api, 1, banned=[word])
    assert word not in [w["text"] for column in suggest(api)["columns"] for w in column["words"]]
    assert api.post("/entries/1/split").json()[0]["kind"] != "given"


def test_the_columns_follow_the_ideas_even_outside_the_name(api):
    edit(api, 1, parts=["snail", "sailor"], ideas=["body:crab", "trait:shy"], tone="cute")
    found = suggest(api)
    assert [(i["text"], i["role"]) for i in found["ideas"]] == [("crab", "body"), ("shy", "trait")]
    columns = [(c["idea"], c["role"], c["is_part"]) for c in found["columns"] if c["idea"]]
    assert columns == [("crab", "body", False), ("shy", "trait", False)]
    assert "crabe" in [word["text"] for word in found["columns"][0]["words"]]
    steered = blendgen.suggest(
        "Snailor",
        api.get("/entries/1").json()["about"],
        parts=["snail", "sailor"],
        ideas="body:crab,trait:shy",
        tone="cute",
    )
    assert [c["score"] for c in found["candidates"]] == [c.score for c in steered.candidates]


def test_a_names_stored_words_decide_its_elision(api):
    def elides():
        answer = api.post("/entries/1/rank", json={"names": ["Homafieux"]}).json()
        return answer["grammar"]["Homafieux"]["elides"]

    edit(api, 1, shortlist=["Homafieux"], words={"Homafieux": ["homme", "mafieux"]})
    assert elides()
    revision = api.get("/entries/1").json()["revision"]
    approval = {"revision": revision, "french": "Homafieux", "words": ["homard", "mafieux"]}
    entry = api.post("/entries/1/approve", json=approval).json()["entry"]
    assert entry["words"] == {"Homafieux": ["homard", "mafieux"]}
    assert not entry["elides"] and not elides()


def test_filters(api):
    last = suggest(api)["candidates"][-1]
    liked = set(map(fold, last["parts"]))
    for filters, holds in (
        ({"max_length": 7}, lambda c: len(c["name"]) <= 7),
        ({"ending": "ou"}, lambda c: fold(c["name"]).endswith("ou")),
        ({"device": last["device"]}, lambda c: c["device"] == last["device"]),
        ({"like": last["parts"]}, lambda c: liked & set(map(fold, c["parts"]))),
    ):
        candidates = suggest(api, **filters)["candidates"]
        assert candidates and all(map(holds, candidates)), filters


def test_ones_own_name_is_checked_against_the_cast(api, project):
    project.approve(2, "Alchouette")
    answer = api.post("/entries/1/rank", json={"names": ["Alchouette"]}).json()
    assert "collision" in [finding["kind"] for finding in answer["candidates"][0]["findings"]]
    assert answer["grammar"]["Alchouette"]["elides"]


def test_an_import_can_be_told_its_columns(api, project):
    data = "Critter;Blurb\r\nBœufalo;A large ox.\r\n".encode("windows-1252")
    assert api.post("/import", params={"file": "x.csv"}, content=data).status_code == 422
    params = {"file": "x.csv", "column": ["name=Critter", "about=Blurb"]}
    assert api.post("/import", params=params, content=data).json()["added"] == 1
    assert project.find("Bœufalo").about == "A large ox."


def test_every_export_is_offered_and_keeps_notes_private(api, project):
    project.approve(project.edit(1, note="private").number, "Escargoélette")
    assert [form["name"] for form in api.get("/project").json()["formats"]] == list(EXPORTS)
    for form in EXPORTS.keys() - {"xlsx"}:
        text = api.get(f"/export/{form}").text
        assert "Escargoélette" in text and "private" not in text
    assert api.get("/export/xlsx").content.startswith(b"PK")
    assert "private" in api.get("/export/csv?notes=true").text
    assert api.get("/export/doc").status_code == 422


def test_every_endpoint_is_documented(api):
    paths = api.get("/openapi.json").json()["paths"]
    assert paths and all(o["description"] for methods in paths.values() for o in methods.values())


def test_clients_at_once_lose_no_decision(project, link):
    for letter in "abcdef":
        project.add(f"Snail{letter}")
    errors, lost, _ = crowd(project, link, clients=8, each=1)
    assert (errors, lost) == (0, 0)


def test_a_column_is_named_as_on_the_command_line(api, project):
    api.post(
        "/import?file=a.csv&column=EN=Critter&column=fr=Bête", content="Critter,Bête\nK9,Cabot"
    )
    assert project.find("K9").french == "Cabot"
