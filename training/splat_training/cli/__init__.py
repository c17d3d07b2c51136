"""The training commands. Each imports what it needs when it runs, so that `splat` starts fast and without torch."""

import typer

from . import benchmarks, evaluation, training

app = typer.Typer()
for command in (training.train, training.pretrain, training.export, training.download, evaluation.evaluate):
    app.command()(command)
app.add_typer(benchmarks.app, name="benchmark")
