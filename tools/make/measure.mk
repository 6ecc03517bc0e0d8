# The tables of docs/bots.md and docs/balance.md. Each script has a table of how many games to play.
# GAME=1815 redoes one game's part, and SCALE=0.1 plays a tenth of the games.

PACKAGES_ladder  = $(PACKAGES_python)
PACKAGES_balance = $(PACKAGES_python)
.PHONY: ladder balance

MEASURE = PYTHONPATH="$(abspath $B/python)" $(PY_VENV)/bin/python -B
MEASURE_OPTIONS = $(GAME:%=--game %) $(SCALE:%=--scale %)

ladder: python
	@$(MEASURE) tools/measure_ladder.py docs/bots.md $(MEASURE_OPTIONS)

balance: python $B/wargame
	@$(MEASURE) tools/measure_balance.py docs/balance.md $B/wargame $(MEASURE_OPTIONS)
