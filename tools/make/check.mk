# The tests. RUN prefixes the test runner, as in: CK_FORK=no make check-unit RUN='valgrind -q'

UNITTEST = $(PYTHON) -B -m unittest discover

CHECKS           := $(addprefix check-,unit cli abi tools man rules declarations)
BINDING_CHECKS   := $(addprefix check-,python python-wheel adapters js rust everywhere web)
HARDENING_CHECKS := sanitize $(addprefix check-,fuzz threads powerpc windows)

PACKAGES_check           = $(call packages_of,$(CHECKS))
PACKAGES_check-bindings  = $(call packages_of,$(BINDING_CHECKS))
PACKAGES_check-hardening = $(call packages_of,$(HARDENING_CHECKS))

.PHONY: check $(CHECKS) check-bindings check-hardening man
check: $(CHECKS)
	@echo 'All checks passed.'

check-bindings: $(BINDING_CHECKS)
check-hardening: $(HARDENING_CHECKS)

check-unit: $B/run-tests
	$(RUN) $B/run-tests

check-cli: $B/wargame $(PLUGINS)
	WARGAME="$(abspath $B/wargame)" CC="$(CC)" $(UNITTEST) -s tests/cli

# What users get: exported symbols, headers, and a staged install with programs built against it.
PACKAGES_check-abi = abigail-tools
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
