"""What `batch` writes, imported: the names come back, and none of the engine's guesses."""

import csv
import io

import pytest

import blendgen
from blendgen.batch.reports import joker_bytes, report_bytes
from blendgen.batch.workers import Outcome
from blendgen.glossary.entries import Entry
from tests.formats.reading import pairs, read, standing

CAST = [
    Entry("Wimpod", about="A shy crab", tone="cute"),
    Entry("Rockat", about="A cat"),
    Entry("Rockat", about="A rat"),
]


@pytest.fixture(scope="module")
def outcomes():
    found = [blendgen.suggest(entry.name, entry.about, n=3) for entry in CAST]
    return [
        Outcome(entry, f.readings[0], candidates=f.candidates, ideas=f.ideas, kind=f.kind)
        for entry, f in zip(CAST, found, strict=True)
    ]


def marked(outcomes, heading, cells):
    """Wimpod's rows of a report, with one more column."""
    rows = csv.reader(report_bytes("csv", outcomes[:1]).decode("utf-8-sig").splitlines())
    text = io.StringIO()
    csv.writer(text).writerows([*r, c] for r, c in zip(rows, (heading, *cells), strict=True))
    return text.getvalue()


@pytest.mark.parametrize("kind", ["xlsx", "csv", "tsv", "json"])
def test_a_report_gives_its_cast_again(outcomes, kind):
    terms = read(report_bytes(kind, outcomes), f"report.{kind}").terms
    assert [(t.name, t.about, t.tone) for t in terms] == [(e.name, e.about, e.tone) for e in CAST]
    assert not any(t.ideas or t.kind or t.parts or t.french or t.draft for t in terms)


def test_a_report_is_known_in_any_case(outcomes):
    terms = read(report_bytes("csv", outcomes).upper()).terms
    assert [term.ideas for term in terms] == [()] * len(CAST)


def test_a_reports_guesses_are_read_if_asked_for(outcomes):
    terms = read(report_bytes("csv", outcomes), columns={"ideas": "Ideas"}).terms
    assert all(term.ideas and not term.kind for term in terms)


def test_a_name_written_beside_any_suggestion_is_approved(outcomes):
    (term,) = read(marked(outcomes, "French", ["", "", "Sovkipou"])).terms
    assert (term.french, term.about) == ("Sovkipou", "A shy crab")
    cast = read(marked(outcomes, "French", ["Poltrabe", "", "Sovkipou"]))
    assert standing(cast) == {"Wimpod": "? Poltrabe, ? Sovkipou"}


def test_a_suggestion_is_approved_by_its_status(outcomes):
    first, second, third = (candidate.name for candidate in outcomes[0].candidates)
    cast = read(
        marked(outcomes, "Status", ["rejected", "ok", ""]), columns={"french": "Suggestion"}
    )
    assert standing(cast) == {"Wimpod": f"= {second}, ? {third}, x {first}"}


def test_a_joker_run_holds_drafts(outcomes):
    run, best = joker_bytes("json", outcomes[:1], "A_task_2_a", {}), outcomes[0].candidates[0].name
    assert standing(read(run, "run.json")) == {"Wimpod": f"? {best}"}
    assert pairs(read(run, "run.json", columns={"french": "fr"})) == [("Wimpod", best)]


def test_a_users_own_sheet_of_suggestions_is_no_report():
    rows = "Name,Kind,Ideas,Wordplay,Suggestion\nRockat,item,cat,rock,Roca\nRockat,place,rat,,"
    assert [(t.kind, t.ideas) for t in read(rows).terms] == [
        ("item", ("cat",)),
        ("place", ("rat",)),
    ]
