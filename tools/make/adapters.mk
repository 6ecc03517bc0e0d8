# The Python package's adapters, the training example and their benchmark. They add their
# frameworks to the virtual environment of python.mk.

ADAPTER_TESTS := bindings/python/tests/adapters
HEAVY_TESTS   := $(addprefix $(ADAPTER_TESTS)/,test_ray.py test_sb3.py)
ADAPTERS_RUN   = PYTHONPATH="$(abspath $B/python)" $(PY_VENV)/bin/python -B
ADAPTERS_TYPES = MYPYPATH=bindings/python/src:tools $(PY_VENV)/bin/mypy \
    --cache-dir $B/mypy-python --config-file $(ADAPTER_TESTS)/mypy.ini \
    bindings/python/src bindings/python/*.py examples/training tests/bench/python
ADAPTERS_INSTALL = $(PY_VENV)/bin/pip install --quiet --disable-pip-version-check \
    --no-compile -r $< && touch $@

ADAPTER_GOALS := check-adapters check-frameworks lint-adapters train bench-python
$(foreach goal,$(ADAPTER_GOALS),$(eval PACKAGES_$(goal) = python3-dev python3-venv))
.PHONY: $(ADAPTER_GOALS)

# The matrices are so small that NumPy's threads would only wait for each other.
$(ADAPTER_GOALS): export OMP_NUM_THREADS = 1

check-adapters: python $(PY_VENV)/adapters
	$(PY_TEST) $(ADAPTER_TESTS) $(HEAVY_TESTS:%=--ignore %)

# PyTorch makes this a download of some gigabytes. Ray's types are known only here.
check-frameworks: python $(PY_VENV)/frameworks
	$(PY_TEST) $(HEAVY_TESTS)
	$(ADAPTERS_TYPES)

lint-adapters: $(PY_VENV)/adapters
	$(ADAPTERS_TYPES)

# JAX uses an NVIDIA GPU once it has its libraries for CUDA.
train: python $(PY_VENV)/adapters $(if $(wildcard /dev/nvidiactl),$(PY_VENV)/cuda)
	$(ADAPTERS_RUN) examples/training/train.py --folder $B/training $(OPTIONS)

bench-python: python $B/python-bench.so $(PY_VENV)/bench
	@$(ADAPTERS_RUN) tests/bench/python/compare.py $B/python-bench.so

# It is linked from the same objects as the package.
$B/python-bench.so: tests/bench/python/batch.c $(LIB_OBJ)
	$(call say,LINK) $(CC) $(BASE_FLAGS) $(POSIX) $(CFLAGS) $(LDFLAGS) -fPIC -shared \
	    -Wl,-Bsymbolic-functions $^ $(LIB_LIBS) -o $@

$(PY_VENV)/adapters: $(ADAPTER_TESTS)/requirements.txt $(PY_VENV)/ready
	$(ADAPTERS_INSTALL)

$(PY_VENV)/frameworks: $(ADAPTER_TESTS)/requirements-frameworks.txt $(PY_VENV)/adapters
	$(ADAPTERS_INSTALL)

$(PY_VENV)/cuda: $(ADAPTER_TESTS)/requirements.txt $(PY_VENV)/adapters
	$(PY_VENV)/bin/pip install --quiet --disable-pip-version-check -r $< 'jax[cuda12]' && touch $@

$(PY_VENV)/bench: tests/bench/python/requirements.txt $(PY_VENV)/adapters
	$(ADAPTERS_INSTALL)
