# The tests. RUN prefixes the test runner, as in: CK_FORK=no make check-unit RUN='valgrind -q'

# For whatever reads the headers. A Python from pyenv or a virtual environment does not see
# Debian's packages, so the system's own stands in if PYTHON lacks pycparser.
HEADER_PYTHON ?= $(shell $(PYTHON) -c 'import pycparser' 2>/dev/null && echo $(PYTHON) || \
    echo $(or $(wildcard /usr/bin/python3),$(PYTHON)))
HEADER_GOALS  := man declarations $(addprefix check-,abi tools man declarations)
$(foreach goal,$(HEADER_GOALS),$(eval PACKAGES_$(goal) = python3-pycparser))

CHECKS           := $(addprefix check-,unit cli referee trainer abi amalgamation tools man rules \
    layers declarations)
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
	WARGAME="$(abspath $B/wargame)" CC="$(CC)" $(PYTHON) -B -m unittest discover -s tests/cli

# What users get: exported symbols, headers, and a staged install with programs built against it.
PACKAGES_check-abi += abigail-tools busybox cmake
check-abi: all
	BUILD="$B" CC="$(CC)" CXX="$(CXX)" PKG_CONFIG="$(PKG_CONFIG)" PYTHONPATH="$(CURDIR)/tools" \
	    $(HEADER_PYTHON) -B -m unittest discover -s tests/abi

check-tools:
	$(HEADER_PYTHON) -B -m unittest discover -s tools -p 'test_*.py'

check-man:
	$(HEADER_PYTHON) -B tools/man_pages.py --check

check-rules:
	$(PYTHON) -B tools/rule_ids.py

check-layers: $(LIB_OBJ)
	$(PYTHON) -B tools/layers.py $B

man:
	$(HEADER_PYTHON) -B tools/man_pages.py
