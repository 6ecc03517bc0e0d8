# Formatting and static analysis.

CLANG_FORMAT ?= clang-format
CLANG_TIDY   ?= clang-tidy

C_FILES := $(call find,include lib examples tests tools/trainer,%.c %.h)
SCRIPTS := .ci/run $(call find,tools tests examples,%.sh)
TIDIED  := $(patsubst %.c,$B/tidy/%.ok,$(filter %.c,$(C_FILES)))
VENV    := $B/venv
RUFF     = $(VENV)/bin/ruff --config tools/ruff.toml

LINTS := $(addprefix lint-,format tidy warnings man python shell)
$(foreach goal,$(LINTS) format,\
    $(eval PACKAGES_$(goal) = clang-format clang-tidy mandoc shellcheck python3-venv))

# These stand beside what they check.
LINTS += $(addprefix lint-,adapters bench js web rust everywhere)
PACKAGES_lint = $(call packages_of,$(LINTS))

.PHONY: lint $(LINTS) format
lint: $(LINTS)

lint-format:
	@$(CLANG_FORMAT) --dry-run --Werror $(C_FILES)

PACKAGES_lint-tidy     += libsodium-dev
PACKAGES_lint-warnings += libsodium-dev
lint-tidy: $(TIDIED)

# One file a run: given several, clang-tidy 14 reports va_lists as uninitialised.
$B/tidy/lib/%:      TIDY_FLAGS = $(LIB_FLAGS)
$B/tidy/examples/%: TIDY_FLAGS = $(CMD_FLAGS)
$B/tidy/tools/%:    TIDY_FLAGS = $(TRAINER_FLAGS)
$B/tidy/tests/%:    TIDY_FLAGS = $(TEST_FLAGS)
$B/tidy/tests/trainer/%: TIDY_FLAGS = $(TEST_FLAGS) -Itools/trainer
$B/tidy/%.ok: %.c .clang-tidy
	$(call say,TIDY,$<) $(CC) $(TIDY_FLAGS) -MM -MP -MT $@ -MF $(@:.ok=.d) $<
	@$(CLANG_TIDY) --quiet $< -- $(TIDY_FLAGS) -fno-caret-diagnostics
	@touch $@

# With WERROR=1, as in CI, the usual build has done this already.
STRICT_B = $B$(if $(WERROR),,/werror)
lint-warnings:
	@$(MAKE) B=$(STRICT_B) WERROR=1 all referee $(STRICT_B)/trainer $(STRICT_B)/run-tests

lint-man:
	@mandoc -Tlint -Wwarning $(PAGES)

lint-python: $(VENV)/ready $(PY_VENV)/ready
	$(RUFF) check --no-cache .
	$(RUFF) format --no-cache --check .
	MYPYPATH=$(PY_SOURCE)/src $(PY_VENV)/bin/mypy --strict --cache-dir $B/mypy-tools \
	    --follow-imports=silent tools tests/abi tests/platforms

lint-shell:
	shellcheck $(SCRIPTS)

format: $(VENV)/ready
	@$(CLANG_FORMAT) -i $(C_FILES)
	$(RUFF) check --no-cache --quiet --select I --fix .
	$(RUFF) format --no-cache .

$(VENV)/ready: tools/requirements.txt
	$(PYTHON) -m venv $(VENV)
	$(VENV)/bin/pip install --quiet --disable-pip-version-check -r $<
	@touch $@

-include $(TIDIED:.ok=.d)
