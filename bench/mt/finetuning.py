"""The JOKER participants' method: T5 fine-tuned on pairs of names, with its translation prompt."""

import random
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from blendgen.mt.model import T5_PROMPT

Pair = tuple[str, str]
# As TEAM_JOKER: 18 epochs at most. The other teams stopped once the held-out loss rose.
MOST_EPOCHS, PATIENCE = 18, 3
BATCH, LEARNING_RATE = 16, 3e-4


def fine_tune(base: str, train: Sequence[Pair], held_out: Sequence[Pair], folder: Path) -> None:
    """Save in `folder` the epoch with the least loss on `held_out`."""
    import torch
    import transformers

    torch.manual_seed(0)
    torch.set_num_threads(1)
    transformers.logging.disable_progress_bar()
    tokenizer = transformers.AutoTokenizer.from_pretrained(base)
    model = transformers.AutoModelForSeq2SeqLM.from_pretrained(base)
    optimizer = torch.optim.AdamW(model.parameters(), lr=LEARNING_RATE)

    def loss(pairs: Sequence[Pair]) -> Any:
        batch = tokenizer(
            [T5_PROMPT + english for english, _ in pairs],
            text_target=[french for _, french in pairs],
            padding=True,
            return_tensors="pt",
        )
        batch["labels"][batch["labels"] == tokenizer.pad_token_id] = -100  # left out of the loss
        return model(**batch).loss

    shuffler = random.Random(0)
    losses: list[float] = []
    for epoch in range(MOST_EPOCHS):
        model.train()
        shuffled = shuffler.sample(list(train), len(train))
        for start in range(0, len(shuffled), BATCH):
            optimizer.zero_grad()
            loss(shuffled[start : start + BATCH]).backward()
            optimizer.step()
        model.eval()
        with torch.no_grad():
            losses.append(loss(held_out).item())
        print(f"epoch {epoch + 1}: held-out loss {losses[-1]:.3f}", file=sys.stderr)
        if losses[-1] == min(losses):
            model.save_pretrained(folder)
        elif epoch - losses.index(min(losses)) >= PATIENCE:
            break
    tokenizer.save_pretrained(folder)
