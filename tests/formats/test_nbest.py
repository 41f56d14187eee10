import pytest

from blendgen.errors import InputError
from blendgen.formats.files import Document
from blendgen.formats.nbest import Hypothesis, Scored, read_nbest, write_nbest


@pytest.mark.parametrize("form", ["moses", "jsonl"])
def test_an_nbest_list_reads_back(form):
    lists = [[Scored(" a ||| b", {"x y": 1}, -1.5), Scored("c", {}, -2)], [Scored("", {}, 0)]]
    written = Document("n", write_nbest(form, ["A", ""], lists).encode())
    assert read_nbest(written, ["A", ""]) == [
        [Hypothesis(" a ||| b", -1.5), Hypothesis("c", -2)], [Hypothesis("", 0)],
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Bonjour", "line 1 is neither"),
        ('{"id": 0, "score": 1}', "line 1 is neither"),
        ("0 ||| a ||| ||| nan", "finite"),
        ("1 ||| a ||| ||| 0\n2 ||| b ||| ||| 0", "count them from 0"),
        ("0 ||| a ||| ||| 0", "line 2 of the source"),
    ],
)
def test_a_bad_nbest_list_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read_nbest(Document("n", text.encode()), ["One", "Two"])
