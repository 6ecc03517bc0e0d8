"""Rules whose games are short, for the adapters' tests."""

ALL_GAMES = [
    "battle-cry:new-market+turn-cap=12",
    "travelbattle:rearguard+turn-cap=4",
    "1815:quatre-bras",
    "1776:boston",
]

# Its games take a few decisions, and are often won by either side and often cut short.
DUEL = "battle-cry:picket-duel+turn-cap=4"
