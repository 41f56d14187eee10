import json
import os
import shutil
import socket
from functools import partial
from types import SimpleNamespace

import pytest

from blendgen.errors import InputError
from blendgen.formats.markup import markup_in
from blendgen.formats.terms import Term
from blendgen.mt import model
from blendgen.mt.model import restore_letters
from blendgen.mt.terminology import Terminology
from blendgen.mt.translation import translate

pytestmark = pytest.mark.filterwarnings("ignore:.*sacremoses")

TERMS = Terminology(
    [
        Term("Meowth", "Miaouss", gender="m", plural="Miaouss", elides=False),
        Term("Eyenemy", "Œilnnemi", gender="m", plural="Œilnnemis", elides=True),
        Term("Bloomy", "Fleurette", gender="f", plural="Fleurettes", elides=False),
        Term("doctor", "guérisseur", gender="m", plural="guérisseurs", elides=False),
    ]
)
EXPECTED = {
    "A wild Meowth appeared!": "Un Miaouss sauvage",
    "The Eyenemy is hungry.": "L'Œilnnemi ",
    "Eyenemy's tail is long.": "queue d'Œilnnemi",
    "The Eyenemies are hungry.": "Les Œilnnemis ",
    "The Bloomy is tired.": "La Fleurette est fatiguée",
    "{name} gave %d coins to the <b>Eyenemy</b>.": "à l'<b>Œilnnemi</b>",
    "The doctor is here.": "Le guérisseur ",
    "The <i>red</i> house is big.": "La maison <i>rouge</i> est",
    "You have {n, plural, one {# cat} other {# cats}}.": "one {# chat} other {# chats}",
    "It has a heart.": "cœur",
}


def test_t5_keeps_names_and_markup_in_good_french(t5):
    for line, done in zip(EXPECTED, translate(list(EXPECTED), t5, TERMS), strict=True):
        assert EXPECTED[line] in done.text
        assert sorted(markup_in(done.text)) == sorted(markup_in(line))
        assert not done.problems


def test_t5_translates_all_of_a_long_line(t5):
    line = " ".join(f"The house has {number} windows." for number in range(100, 130))
    (done,) = translate([line], t5)
    assert all(f"{number} fenêtres" in done.text for number in range(100, 130))


def test_an_nbest_list_has_distinct_hypotheses_with_the_models_scores(t5):
    (done,) = translate(["The old house is very small."], t5, n=5)
    scores = [hypothesis.score for hypothesis in done.hypotheses]
    assert 3 <= len({hypothesis.text for hypothesis in done.hypotheses}) == len(scores) <= 5
    assert scores == sorted(scores, reverse=True)
    assert t5.score([("The old house is very small.", done.text)]) == pytest.approx(
        scores[:1], abs=0.3
    )


@pytest.fixture
def marian_folder(extra, tmp_path, monkeypatch):
    """A tiny Marian model with random weights, and what torch makes of one pair."""
    import huggingface_hub
    import sentencepiece
    import torch
    import transformers

    monkeypatch.setattr(huggingface_hub, "cached_assets_path", lambda *names: tmp_path)
    folder = tmp_path / "marian"
    folder.mkdir()
    with (folder / "source.spm").open("wb") as file:
        sentencepiece.SentencePieceTrainer.train(
            sentence_iterator=iter(["the cat", "le chat"]), model_writer=file, model_type="char",
            vocab_size=10, minloglevel=2,
        )  # fmt: skip
    tokens = ["</s>", "<unk>", *"▁thecal", "<pad>"]
    (folder / "vocab.json").write_text(json.dumps({t: i for i, t in enumerate(tokens)}))
    spm, pad = str(folder / "source.spm"), len(tokens) - 1
    tokenizer = transformers.MarianTokenizer(spm, spm, str(folder / "vocab.json"))
    tokenizer.save_pretrained(folder)
    torch.manual_seed(0)
    sizes = {
        f"{side}_{size}": n
        for side in ("encoder", "decoder")
        for size, n in (("layers", 1), ("attention_heads", 2), ("ffn_dim", 16))
    }
    config = transformers.MarianConfig(
        vocab_size=len(tokens),
        d_model=16,
        pad_token_id=pad,
        decoder_start_token_id=pad,
        init_std=0.3,
        max_position_embeddings=64,
        **sizes,
    )
    original = transformers.MarianMTModel(config).eval()
    original.save_pretrained(folder)

    batch = tokenizer("the cat", text_target="le chat", return_tensors="pt")
    chances = original(**batch).logits[0, :, :pad].log_softmax(-1)
    expected = chances.gather(1, batch["labels"].T).sum().item()
    return folder, expected


def test_a_marian_folder_is_converted_and_scores_as_in_torch(marian_folder, monkeypatch):
    import ctranslate2

    # In so small a model, the error of 8-bit arithmetic depends on the processor.
    exact = partial(ctranslate2.Translator, compute_type="float32")
    monkeypatch.setattr(ctranslate2, "Translator", exact)
    folder, expected = marian_folder
    marian = model.Model(str(folder), threads=1)
    assert marian.score([("the cat", "le chat")]) == pytest.approx([expected], rel=0.01)
    assert len(translate(["the cat", "", "the hat"], marian)) == 3


def test_a_paragraph_past_marians_positions_is_scored_and_not_half_translated(marian_folder):
    marian = model.Model(str(marian_folder[0]), threads=1)
    short, long = "the cat", "the cat " * 30
    assert max(marian.score([(long, short), (short, long), (long, long)])) < 0
    assert marian.translate([long], 1) == [[]]


def test_only_t5s_unknown_letters_are_guessed(t5, marian_folder):
    marian = model.Model(str(marian_folder[0]), threads=1)
    result = SimpleNamespace(hypotheses=[["▁c", "<unk>", "ur", "</s>"]], scores=[-1])
    assert [h.text for h in t5._hypotheses("heart", result)] == ["cœur"]
    assert marian._hypotheses("heart", result) == []


def test_a_cached_model_is_converted_and_loaded_with_no_request(
    marian_folder, tmp_path, monkeypatch
):
    import huggingface_hub

    repository, revision = tmp_path / "hub" / "models--someone--tiny", "a" * 40
    shutil.copytree(marian_folder[0], repository / "snapshots" / revision)
    (repository / "refs").mkdir()
    (repository / "refs" / "main").write_text(revision)
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.delenv("DISABLE_SAFETENSORS_CONVERSION", raising=False)
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_, **__: pytest.fail("a request was made"))
    for _ in ("converted", "loaded"):
        assert model.Model("someone/tiny", threads=1).can_write("a")
    assert os.environ["DISABLE_SAFETENSORS_CONVERSION"] == "1"


def test_a_folder_with_another_kind_of_model_is_refused(extra, tmp_path):
    with pytest.raises(InputError, match=r"no config\.json"):
        model.Model(str(tmp_path))
    (tmp_path / "config.json").write_text('{"model_type": "gpt2"}')
    with pytest.raises(InputError, match="neither Marian nor T5"):
        model.Model(str(tmp_path))


def test_without_the_extra_the_command_says_what_to_install(blendgen_cli, monkeypatch):
    monkeypatch.setattr(model, "find_spec", lambda name: None)
    status, _, messages = blendgen_cli("translate in.txt", in_txt="Hello")
    assert status == 1
    assert "[mt]" in messages


@pytest.mark.parametrize(
    "text",
    ["Œil de bœuf", "À Noël, un cœur naïf", "Ça y est. Être un insectoïde", "une voix aiguë"],
)
def test_letters_that_t5_cannot_write_are_restored(text):
    assert restore_letters("".join("\ufffd" if c in "ŒœÀëïÇÊ" else c for c in text)) == text
