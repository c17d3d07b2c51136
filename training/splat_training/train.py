"""The training loop."""

from __future__ import annotations

import json
import pickle
import time
from collections import Counter
from dataclasses import asdict, dataclass
from pathlib import Path
from random import Random

import torch
from accelerate import Accelerator, DistributedDataParallelKwargs
from tokenizers import Tokenizer
from tqdm import tqdm

from splat_rasa.engine.tokens import Segmenter
from splat_rasa.errors import SplatError

from . import checkpoints
from .batches import draw_lessons
from .corpora import READERS
from .folders import replacing
from .model.encoder import StreamingEncoder
from .model.splat import Splat
from .objective import Objective
from .recipe import Recipe

RESUME_FILE = "resume.pt"
LOG_FILE = "log.jsonl"
_SAVE_SECONDS = 300
_LOG_STEPS = 25


@dataclass
class Progress:
    steps: int = 0
    frames: int = 0
    seconds: float = 0.0

    def fraction(self, recipe: Recipe) -> float:
        """How much of the budget is spent: the steps if the recipe counts them, else the minutes."""
        return self.steps / recipe.steps if recipe.steps else self.seconds / max(60 * recipe.minutes, 1e-9)


def train(recipe: Recipe, out: Path, *, data: Path, resume: bool = False) -> Progress:
    """Train until the recipe's budget is spent. A step's data depends only on the seed and the step's number."""
    if resume and not (out / RESUME_FILE).is_file():
        raise SplatError(f"{out}: holds no run to resume; leave out --resume")
    if not resume and out.exists() and (out.is_file() or any(out.iterdir())):
        raise SplatError(f"{out}: is not empty; add --resume to go on with it, or choose another folder")
    accelerator = Accelerator(
        mixed_precision="bf16" if _use_bfloat16(recipe) else "no",
        kwargs_handlers=[DistributedDataParallelKwargs(find_unused_parameters=True, broadcast_buffers=False)],
    )
    with accelerator.main_process_first():
        corpora = {READERS[name](data): weight for name, weight in recipe.corpora.items()}

    torch.manual_seed(recipe.seed)
    model, tokenizer, teacher = _load_models(recipe)
    segmenter = Segmenter(tokenizer)
    objective = Objective(model, start_id=segmenter.start_id, teacher=teacher).train()
    objective, optimizer = accelerator.prepare(objective, _make_optimizer(model))
    progress = _restore(out / RESUME_FILE, model, optimizer) if resume else Progress()

    def save() -> None:
        if accelerator.is_main_process:
            state = {"model": model.state_dict(), "optimizer": optimizer.state_dict(), "progress": asdict(progress)}
            with replacing(out / RESUME_FILE) as path:
                torch.save(state, path)
            summary = {"recipe": asdict(recipe), "processes": accelerator.num_processes, **asdict(progress)}
            checkpoints.save(model, tokenizer, out, summary)

    weights = {"slot": 1.0, "intent": recipe.intent_weight, "goal": recipe.goal_weight, "drift": recipe.drift_weight}
    peak_rates = (recipe.encoder_learning_rate, recipe.head_learning_rate)
    started, saved_at = time.monotonic() - progress.seconds, progress.seconds
    recent: Counter[str] = Counter()
    bar_format = "{l_bar}{bar}| {elapsed}<{remaining}{postfix}"
    with tqdm(
        total=1,
        initial=min(progress.fraction(recipe), 1),
        bar_format=bar_format,
        smoothing=0.02,
        disable=not accelerator.is_main_process,
    ) as bar:
        while (fraction := progress.fraction(recipe)) < 1:
            for group, peak in zip(optimizer.param_groups, peak_rates, strict=True):
                group["lr"] = peak * _schedule(fraction, recipe)
            rng = Random(f"{recipe.seed}/{progress.steps}/{accelerator.process_index}")
            lessons = draw_lessons(corpora, segmenter, recipe.tokens_per_step, rng)
            losses = objective(lessons)
            accelerator.backward(sum(weights[name] * loss for name, loss in losses.items()) / recipe.tokens_per_step)
            accelerator.clip_grad_norm_(model.parameters(), 0.25)
            optimizer.step()
            optimizer.zero_grad()

            n_frames = sum(len(bundle.turns) for lesson in lessons for bundle in lesson.bundles)
            # Every process must see the same clock, or they would stop at different steps.
            shared = torch.tensor([n_frames, time.monotonic() - started], device=accelerator.device)
            all_frames, seconds = accelerator.reduce(shared).tolist()
            progress.steps, progress.frames = progress.steps + 1, progress.frames + int(all_frames)
            progress.seconds = seconds / accelerator.num_processes
            recent.update({name: loss.item() for name, loss in losses.items()}, frames=n_frames)
            bar.update(min(progress.fraction(recipe), 1) - bar.n)
            if progress.steps % _LOG_STEPS == 0 and accelerator.is_main_process:
                means = {name: round(recent[name] / recent["frames"], 4) for name in losses}
                bar.set_postfix(frames=progress.frames, **means)
                _log(out / LOG_FILE, asdict(progress) | means)
                recent.clear()
            if progress.seconds - saved_at >= _SAVE_SECONDS or progress.steps == 1:
                save()
                saved_at = progress.seconds
    save()
    accelerator.end_training()
    return progress


def _load_models(recipe: Recipe) -> tuple[Splat, Tokenizer, StreamingEncoder | None]:
    """The model to train, its tokenizer, and the pretrained encoder if the model must stay close to it."""
    if recipe.start_from and not recipe.drift_weight:
        return *checkpoints.load(recipe.start_from), None
    fresh, tokenizer = checkpoints.from_pretrained(recipe.encoder, pointer_width=recipe.pointer_width)
    model, tokenizer = checkpoints.load(recipe.start_from) if recipe.start_from else (fresh, tokenizer)
    return model, tokenizer, fresh.encoder if recipe.drift_weight else None


def _use_bfloat16(recipe: Recipe) -> bool:
    if recipe.precision != "auto":
        return recipe.precision == "bf16"
    # A CPU without the instructions emulates them, many times slower than float32.
    return torch.cuda.is_bf16_supported() if torch.cuda.is_available() else torch.cpu._is_avx512_bf16_supported()


def _make_optimizer(model: Splat) -> torch.optim.Optimizer:
    pretrained = {*model.encoder.embeddings.parameters(), *model.encoder.layers.parameters()}
    trained = [parameter for parameter in model.parameters() if parameter.requires_grad]
    groups = [{"params": [p for p in trained if (p in pretrained) == wanted]} for wanted in (True, False)]
    return torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)


def _schedule(fraction: float, recipe: Recipe) -> float:
    """Up, level, then down to zero."""
    return min(1.0, (fraction + 1e-4) / max(recipe.warmup, 1e-4), (1 - fraction) / max(recipe.decay, 1e-9))


def _restore(path: Path, model: Splat, optimizer: torch.optim.Optimizer) -> Progress:
    try:
        state = torch.load(path, map_location="cpu", weights_only=True)
        model.load_state_dict(state["model"])
        optimizer.load_state_dict(state["optimizer"])
    except (RuntimeError, OSError, EOFError, pickle.UnpicklingError):
        raise SplatError(
            f"{path}: damaged, or from another recipe; start anew with start_from: {path.parent}"
        ) from None
    return Progress(**state["progress"])


def _log(path: Path, entry: dict[str, float]) -> None:
    with path.open("a", encoding="utf-8") as log:
        print(json.dumps(entry), file=log)
