# The Python package. `make python` puts it in $B/python, for PYTHONPATH, without compiling the
# library again; its modules there are links to the sources.

PY_SOURCE  := bindings/python
PY_VENV    := $B/python-venv
PY_MODULE  := $B/python/wargame/_ffi.abi3.so
PY_INCLUDE  = $$($(PYTHON) -c 'import sysconfig; print(sysconfig.get_path("include"))')
PY_TEST     = PYTHONPATH="$(abspath $B/python)" BUILD="$(abspath $B)" CC="$(CC)" \
    $(PY_RUN) $(PY_VENV)/bin/python -B -m pytest -q -p no:cacheprovider

# The adapters need their frameworks, and have goals of their own.
PY_ADAPTERS := pettingzoo gymnasium openspiel ray _environments
PY_CORE = $(filter-out $(PY_ADAPTERS:%=$(PY_SOURCE)/src/wargame/%.py) \
    $(PY_ADAPTERS:%=$(PY_SOURCE)/src/wargame/%/%),$(call find,$(PY_SOURCE)/src,%.py %.pyi))

PY_HOST_GOALS := check-python-floors check-python-free check-python-frozen
PY_GOALS := python check-python check-python-wheel check-python-installs lint-python-package \
    sanitize-python $(PY_HOST_GOALS)
$(foreach goal,$(PY_GOALS),$(eval PACKAGES_$(goal) = python3-dev python3-venv git))
.PHONY: $(PY_GOALS)

python: $(PY_MODULE)
	@find $B/python -xtype l -delete
	@cp -Rsf "$(abspath $(PY_SOURCE)/src/wargame)" $B/python

$B/python-ffi/ffi.c: $(PY_SOURCE)/build_ffi.py tools/c_headers.py $(HEADERS) | $(PY_VENV)/ready
	$(call say,CFFI) PYTHONPATH=tools $(PY_VENV)/bin/python -B $< include $@ > /dev/null
	@touch $@

$B/python-ffi/ffi.o: $B/python-ffi/ffi.c
	$(call say,CC) $(CC) -Iinclude -I"$(PY_INCLUDE)" $(CPPFLAGS) $(CFLAGS) -g0 -O1 -fPIC -c $< -o $@

$(PY_MODULE): $B/python-ffi/ffi.o $(LIB_OBJ)
	$(call say,LINK) $(CC) $(CFLAGS) $(LDFLAGS) -shared $(MODULE) $^ $(LIB_LIBS) -o $@

PACKAGES_check-python += tiled
PACKAGES_sanitize-python += tiled
check-python: python $B/wargame
	@$(PY_TEST) $(PY_SOURCE)/tests --ignore $(PY_SOURCE)/tests/adapters \
	    --ignore $(PY_SOURCE)/tests/test_installs.py --ignore $(PY_SOURCE)/tests/test_hosts.py

# Python is not built with ASan, so the runtime is loaded ahead of it. Python leaks by design.
ASAN_RUNTIME = $(shell $(CLANG) -print-file-name=libclang_rt.asan-$$(uname -m).so)
PACKAGES_sanitize-python += $(SANITIZER_PACKAGES)
sanitize-python: sanitized-library
	+$(SANITIZED) PY_VENV=$(PY_VENV) check-python \
	    PY_RUN='LD_PRELOAD=$(ASAN_RUNTIME) ASAN_OPTIONS=detect_leaks=0 PYTHONMALLOC=malloc'

# One compilation: an sdist, and the wheel that is built from it.
check-python-wheel: python
	@$(PY_TEST) $(PY_SOURCE)/tests/test_installs.py -k wheel

check-python-installs: python
	@$(PY_TEST) $(PY_SOURCE)/tests/test_installs.py

# Other interpreters, which the caller installs.
$(PY_HOST_GOALS): export PYTHON_OLDEST ?= python3.9
$(PY_HOST_GOALS): export PYTHON_FOR_EXTRAS ?= python3.11
$(PY_HOST_GOALS): export PYTHON_FREE ?= python3.14t
PACKAGES_check-python-floors += tiled
$(PY_HOST_GOALS): $B/wargame
$(PY_HOST_GOALS): check-python-%: python
	@$(PY_TEST) $(PY_SOURCE)/tests/test_hosts.py -k test_$*

lint-python-package: $(PY_VENV)/ready
	@MYPYPATH=tools $(PY_VENV)/bin/mypy --strict --cache-dir $B/mypy-python \
	    $(PY_CORE) $(PY_SOURCE)/*.py

$(PY_VENV)/ready: $(PY_SOURCE)/requirements.txt
	test -x $(PY_VENV)/bin/pip || $(PYTHON) -m venv $(PY_VENV)
	$(PY_VENV)/bin/pip install --quiet --disable-pip-version-check --no-compile -r $<
	@touch $@
