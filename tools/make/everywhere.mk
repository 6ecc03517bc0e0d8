# That every binding declares what the headers do, and plays the same games.

PACKAGES_check-everywhere = git $(PACKAGES_js) $(NODE_PACKAGES) $(RUST_PACKAGES) $(PACKAGES_python)
PACKAGES_lint-everywhere  = $(PACKAGES_python)

.PHONY: declarations check-declarations check-everywhere lint-everywhere
declarations:
	$(HEADER_PYTHON) -B tools/binding_declarations.py

check-declarations:
	$(HEADER_PYTHON) -B tools/binding_declarations.py --check

# This file is read before rust.mk, which names a prerequisite.
.SECONDEXPANSION:
check-everywhere: $B/trace js python $$(RUST_PC)
	$(RUST_ENV) BUILD="$(abspath $B)" CARGO="$(CARGO)" WASM_CC="$(WASM_CC)" \
	    PYTHONPATH="$(abspath $B/python)" \
	    $(PY_VENV)/bin/python -B -m unittest discover -s tests/everywhere

lint-everywhere: $(PY_VENV)/ready
	MYPYPATH=$(PY_SOURCE)/src $(PY_VENV)/bin/mypy --strict --cache-dir $B/mypy-everywhere \
	    --follow-imports=silent tests/everywhere

$B/trace: tests/everywhere/trace.c $(HEADERS) $B/libwargame.a
	$(call say,LINK) $(CC) $(BASE_FLAGS) $(CFLAGS) $(LDFLAGS) $< $B/libwargame.a $(LIB_LIBS) -o $@
