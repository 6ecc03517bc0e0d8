# Measuring speed. docs/performance.md gives the method.

.PHONY: bench bench-spec bench-mechanism lint-bench

BENCH_SRC  := $(wildcard tests/bench/*.c)
BENCH_VENV := $B/bench-venv
ROUNDS     ?= 15
SPEC       ?= battle-cry

$B/workloads.so: $(BENCH_SRC) tests/bench/workloads.h $(HEADERS) $B/$(SONAME)
	$(call say,LINK) $(CC) $(BASE_FLAGS) $(POSIX) $(CFLAGS) $(LDFLAGS) -fPIC -shared -Wl,-Bsymbolic \
	    $(BENCH_SRC) $B/$(SONAME) -Xlinker -rpath="$(abspath $B)" -o $@

$(BENCH_VENV)/ready: tests/bench/requirements.txt
	$(PYTHON) -m venv $(BENCH_VENV)
	$(BENCH_VENV)/bin/pip install --quiet --disable-pip-version-check -r $<
	@touch $@

# Ours and the peers in one run. It rewrites the page's tables and its plot.
PACKAGES_bench = valgrind python3-venv
bench: $B/wargame $B/workloads.so $(BENCH_VENV)/ready
	@PYTHONPATH=tools $(BENCH_VENV)/bin/python -B tests/bench/bench.py $B docs/performance.md \
	    --rounds $(ROUNDS) --compiler "$$($(CC) --version | head -n 1) at \`$(CFLAGS)\`"

# A quick look at some specs, with no peers.
PACKAGES_bench-spec = valgrind
bench-spec: $B/wargame
	$B/wargame bench $(SPEC)
	@$(PYTHON) -B tools/count_instructions.py $B/wargame $(SPEC)

# What variants cost while they are off: the same game with the tests for them compiled out.
PACKAGES_bench-mechanism = valgrind
bench-mechanism: $B/wargame
	$(MAKE) B=$B/bare CPPFLAGS='$(CPPFLAGS) -DWGI_VARIANTS=0' $B/bare/wargame
	@for round in 1 2 3; do for folder in $B $B/bare; do \
	    echo "$$folder: $$($$folder/wargame bench battle-cry | grep decisions/s)"; done; done
	@for folder in $B $B/bare; do \
	    $(PYTHON) -B tools/count_instructions.py $$folder/wargame battle-cry; done

# The rest of `make lint` finds the benchmarks' files by itself.
PACKAGES_lint-bench = python3-venv
lint-bench: $(VENV)/ready
	@$(CC) $(BASE_FLAGS) $(POSIX) -Werror -fsyntax-only $(BENCH_SRC)
	MYPYPATH=tools $(VENV)/bin/mypy --strict --ignore-missing-imports --cache-dir $B/mypy \
	    tests/bench/*.py
