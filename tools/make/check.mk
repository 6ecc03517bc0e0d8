# The tests. RUN prefixes the test runner, as in: CK_FORK=no make check-unit RUN='valgrind -q'

UNITTEST = $(PYTHON) -B -m unittest discover

CHECKS := $(addprefix check-,unit cli abi tools man rules)
.PHONY: check $(CHECKS) sanitize man
check: $(CHECKS)
	@echo 'All checks passed.'

check-unit: $B/run-tests
	$(RUN) $B/run-tests

check-cli: $B/wargame $(PLUGINS)
	WARGAME="$(abspath $B/wargame)" CC="$(CC)" $(UNITTEST) -s tests/cli

# What users get: exported symbols, headers, and a staged install with programs built against it.
check-abi: all
	BUILD="$B" CC="$(CC)" CXX="$(CXX)" PKG_CONFIG="$(PKG_CONFIG)" $(UNITTEST) -s tests/abi

check-tools:
	$(UNITTEST) -s tools -p 'test_*.py'

check-man:
	$(PYTHON) -B tools/man_pages.py --check

check-rules:
	$(PYTHON) -B tools/rule_ids.py

man:
	$(PYTHON) -B tools/man_pages.py

SANITIZERS = -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer

# A report must not pass for the command's own exit status 1, which some tests expect. The
# seeded work is cut, and the long searches for each variant firing add no code to what is run.
sanitize:
	@ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99:print_stacktrace=1 \
	    CK_FORK=no WG_SOAK=0.2 CK_EXCLUDE_TAGS=search \
	    $(MAKE) B=$B/sanitize CFLAGS='-O1 -g $(SANITIZERS)' check-unit check-cli
