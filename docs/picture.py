"""Draw the README's picture from a real `splat chat`."""

import os
import subprocess
import sys
from pathlib import Path

from rich.console import Console
from rich.text import Text

MESSAGES = """\
Can I get 6 bags of birch delivered on Friday?
we're at 27 Quarry Bank
sorry, make it eight bags
yes please
"""

if __name__ == "__main__":
    command, environment = (
        [sys.executable, "-m", "splat_rasa", "chat"],
        os.environ | {"FORCE_COLOR": "1", "COLUMNS": "110"},
    )
    chat = subprocess.run(command, input=MESSAGES, env=environment, capture_output=True, text=True, check=True)
    _, *lines, _ = chat.stdout.splitlines()
    console = Console(record=True, width=110)
    console.print(Text.from_ansi("\n".join(lines)))
    console.save_svg(str(Path(__file__).with_name("chat.svg")), title="splat chat")
