# Freezing a release. docs/releasing.md gives the steps.

RELEASE := $(basename $(VERSION))

PACKAGES_describe-abi = abigail-tools
.PHONY: describe-abi
describe-abi: $B/$(SONAME)
	mkdir -p tests/abi/$(RELEASE)
	cp -R include tests/abi/$(RELEASE)
	abidw --headers-dir include --drop-private-types --exported-interfaces-only --short-locs \
	    --no-corpus-path --no-comp-dir-path $< > tests/abi/$(RELEASE)/libwargame.abi

PACKAGES_store-games = $(PACKAGES_python)
.PHONY: store-games
store-games: python
	rm -rf tests/stored/$(RELEASE)
	PYTHONPATH=$B/python $(PY_VENV)/bin/python -B tools/store_games.py tests/stored/$(RELEASE)
