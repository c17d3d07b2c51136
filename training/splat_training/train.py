"""The training loop."""

from __future__ import annotations

import pickle
import time
import zlib
from collections import Counter
from collections.abc import Generator, Iterator, Mapping
from contextlib import closing, nullcontext
from dataclasses import asdict
from itertools import count
from pathlib import Path

import torch
from accelerate import Accelerator, DistributedDataParallelKwargs

from splat_rasa.errors import SplatError

from . import checkpoints
from .examples import Corpus
from .folders import replacing
from .progress import Journal, Progress
from .recipe import Recipe
from .soap import Soap
from .tasks.build import build_task
from .tasks.task import Batch, Share, Task
from .workers import draw_ahead

RESUME_FILE = "resume.pt"
_SAVE_SECONDS = 300


def train(
    recipe: Recipe, out: Path, *, data: Path, resume: bool = False, own_corpora: Mapping[Corpus, float] | None = None
) -> Progress:
    """Train until the recipe's budget is spent. A step depends only on the weights, the seed and the step's number."""
    if resume and not (out / RESUME_FILE).is_file():
        raise SplatError(f"{out}: holds no run to resume; leave out --resume")
    if not resume and out.exists() and (out.is_file() or any(out.iterdir())):
        raise SplatError(f"{out}: is not empty; add --resume to go on with it, or choose another folder")
    accelerator = Accelerator(
        mixed_precision=_precision(recipe),
        kwargs_handlers=[DistributedDataParallelKwargs(find_unused_parameters=True, broadcast_buffers=False)],
    )
    torch.manual_seed(recipe.seed)
    with accelerator.main_process_first():
        task = build_task(recipe, data, own_corpora or {})
    accelerator.wait_for_everyone()
    run = _Run(recipe, task, accelerator, out)
    if resume:
        run.restore()
    run.finish()
    progress = run.progress
    # The wrapped model must go before the process group: as its last owner, it can deadlock with Gloo's threads.
    del run
    accelerator.free_memory()
    accelerator.end_training()
    return progress


class _Run:
    def __init__(self, recipe: Recipe, task: Task, accelerator: Accelerator, out: Path) -> None:
        self._recipe, self._task, self._accelerator, self._out = recipe, task, accelerator, out
        if recipe.gradient_checkpointing:
            task.model.save_memory()
        self._objective, self._optimizer = accelerator.prepare(task.objective.train(), _make_optimizer(task, recipe))
        self._steps_an_epoch = -(-task.epoch // recipe.batch_size)
        self._n_steps = recipe.steps or recipe.epochs * self._steps_an_epoch
        self.progress = Progress()

    def finish(self) -> None:
        progress, is_main = self.progress, self._accelerator.is_main_process
        started, saved_at = time.monotonic() - progress.seconds, progress.seconds
        batches = self._batches()
        with closing(batches), closing(Journal(self._out, self._fraction(), is_main=is_main)) as journal:
            while self._fraction() < 1:
                totals = self._update(batches)
                # Every process must see the same clock, or they would stop at different steps.
                totals["seconds"] = (time.monotonic() - started) / self._accelerator.num_processes
                shared = torch.tensor(list(totals.values()), device=self._accelerator.device)
                totals = dict(zip(totals, self._accelerator.reduce(shared).tolist(), strict=True))
                progress.advance(int(totals["frames"]), int(totals.pop("unreachable")), totals.pop("seconds"))
                journal.add(progress, totals, self._fraction())
                if self._recipe.epochs and progress.steps % self._steps_an_epoch == 0:
                    self._save_weights(self._out / f"epoch-{progress.steps // self._steps_an_epoch}")
                if progress.seconds - saved_at >= _SAVE_SECONDS or progress.steps == 1:
                    self._save()
                    saved_at = progress.seconds
        self._save()

    def restore(self) -> None:
        path = self._out / RESUME_FILE
        try:
            state = torch.load(path, map_location="cpu", weights_only=True)
            self._task.model.load_state_dict(state["model"])
            # A run that began with another optimiser keeps its weights and its progress.
            if state.get("optimizer_name", "adamw") == self._recipe.optimizer:
                self._optimizer.load_state_dict(state["optimizer"])
            _fit_moments(self._optimizer)
        except (RuntimeError, OSError, EOFError, pickle.UnpicklingError):
            fix = f"start anew with start_from: {self._out}"
            raise SplatError(f"{path}: damaged, or from another recipe; {fix}") from None
        if state.get("scaler") and self._accelerator.scaler:
            self._accelerator.scaler.load_state_dict(state["scaler"])
        self.progress = Progress(**state["progress"])

    def _fraction(self) -> float:
        """How much of the budget is spent: the steps if the recipe counts them, else the minutes."""
        if self._n_steps:
            return self.progress.steps / self._n_steps
        return self.progress.seconds / max(60 * self._recipe.minutes, 1e-9)

    def _batches(self) -> Generator[tuple[Share, Batch]]:
        """This process's, from the present step on."""
        n_parts, accelerator = self._recipe.accumulation, self._accelerator
        shares = (
            Share(step, accelerator.process_index * n_parts + part, accelerator.num_processes * n_parts)
            for step in count(self.progress.steps)
            for part in range(n_parts)
        )
        return draw_ahead(self._task.draw, shares, self._recipe.workers)

    def _update(self, batches: Iterator[tuple[Share, Batch]]) -> dict[str, float]:
        """Returns this process's sums of the losses and of the batches' counts."""
        recipe, accelerator, weights = self._recipe, self._accelerator, self._task.weights
        peaks = (recipe.encoder_learning_rate, recipe.head_learning_rate)
        for group, peak in zip(self._optimizer.param_groups, peaks, strict=True):
            group["lr"] = peak * _schedule(self._fraction(), recipe)
        totals: Counter[str] = Counter()
        for part in range(recipe.accumulation):
            share, batch = next(batches)
            torch.manual_seed(zlib.crc32(share.key(recipe.seed).encode()))
            with accelerator.no_sync(self._objective) if part < recipe.accumulation - 1 else nullcontext():
                losses = self._objective(batch.examples)
                loss = sum(weight * losses[name] for name, weight in weights.items())
                accelerator.backward(loss / (batch.size * recipe.accumulation))
            totals.update({name: losses[name].item() for name in weights})
            totals.update(frames=batch.n_examples, unreachable=batch.n_unreachable)
        accelerator.clip_grad_norm_(self._task.model.parameters(), recipe.max_gradient_norm or torch.inf)
        self._optimizer.step()
        self._optimizer.zero_grad()
        return dict(totals)

    def _save(self) -> None:
        if self._accelerator.is_main_process:
            state = {
                "model": self._task.model.state_dict(),
                "optimizer": self._optimizer.state_dict(),
                "optimizer_name": self._recipe.optimizer,
                "scaler": self._accelerator.scaler and self._accelerator.scaler.state_dict(),
                "progress": asdict(self.progress),
            }
            with replacing(self._out / RESUME_FILE) as path:
                torch.save(state, path)
        self._save_weights(self._out)

    def _save_weights(self, folder: Path) -> None:
        if self._accelerator.is_main_process:
            summary = {"recipe": asdict(self._recipe), "processes": self._accelerator.num_processes}
            checkpoints.save(self._task.model, self._task.tokenizer, folder, summary | asdict(self.progress))


def _precision(recipe: Recipe) -> str:
    if recipe.precision != "auto":
        return "no" if recipe.precision == "fp32" else recipe.precision
    # A CPU without the instructions emulates them, many times slower than float32.
    is_native = torch.cuda.is_bf16_supported() if torch.cuda.is_available() else torch.cpu._is_avx512_bf16_supported()
    return "bf16" if is_native else "no"


def _make_optimizer(task: Task, recipe: Recipe) -> torch.optim.Optimizer:
    pretrained = set(task.model.pretrained_parameters())
    trained = [parameter for parameter in task.model.parameters() if parameter.requires_grad]
    groups = [{"params": [p for p in trained if (p in pretrained) == wanted]} for wanted in (True, False)]
    if recipe.optimizer == "soap":
        return Soap(groups, betas=(0.9, recipe.beta2), weight_decay=recipe.weight_decay)
    return torch.optim.AdamW(groups, betas=(0.9, recipe.beta2), weight_decay=recipe.weight_decay, fused=True)


def _fit_moments(optimizer: torch.optim.Optimizer) -> None:
    """A parameter that has grown since the run was saved, as the features have since format 1, starts its own anew."""
    for parameter, moments in list(optimizer.state.items()):
        if moments["exp_avg"].shape != parameter.shape:
            del optimizer.state[parameter]


def _schedule(fraction: float, recipe: Recipe) -> float:
    """Up, level, then down to zero."""
    return min(1.0, (fraction + 1e-4) / max(recipe.warmup, 1e-4), (1 - fraction) / max(recipe.decay, 1e-9))
