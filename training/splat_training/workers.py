"""Draw batches in other processes, since one core cannot keep a GPU busy."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable

from torch.utils.data import DataLoader, Dataset

from .tasks.task import Batch, Share


class _Draws(Dataset):
    def __init__(self, draw: Callable[[Share], Batch]) -> None:
        self._draw = draw

    def __getitem__(self, share: Share) -> tuple[Share, Batch]:
        return share, self._draw(share)


def draw_ahead(
    draw: Callable[[Share], Batch], shares: Iterable[Share], n_workers: int
) -> Generator[tuple[Share, Batch]]:
    """In the order of `shares`. The workers are forked, so that they share the corpora."""
    yield from DataLoader(
        _Draws(draw),
        sampler=shares,
        batch_size=None,
        collate_fn=lambda drawn: drawn,
        num_workers=n_workers,
        multiprocessing_context="fork" if n_workers else None,
    )
