"""Rules whose games are short, and the manual's examples, for the adapters' tests."""

import re
from pathlib import Path

ALL_GAMES = [
    "battle-cry:new-market+turn-cap=12",
    "travelbattle:rearguard+turn-cap=4",
    "1815:quatre-bras",
    "1776:boston",
]

# Its games take a few decisions, and are often won by either side and often cut short.
DUEL = "battle-cry:picket-duel+turn-cap=4"


def research_examples(section):
    """Those of docs/research.md from a heading on."""
    manual = (Path(__file__).parents[4] / "docs/research.md").read_text(encoding="utf-8")
    return re.findall(r"```python\n(.*?)```", manual.split(f"# {section}\n")[1], re.DOTALL)
