# Deeper checks than `make check`: threads, a soak, coverage and mutants.

.PHONY: check-threads soak coverage mutants

# Only the tests of threads, since the others would take minutes to build and run this way.
$B/run-thread-tests: $(filter $B/tests/support/% %/core/threads.o %/ai/halves.o,$(TEST_OBJ)) $B/libwargame.a
	$(call say,LINK) $(CC) $(CFLAGS) $(LDFLAGS) $^ $(TEST_LIBS) -o $@

check-threads:
	@$(MAKE) B=$B/threads CFLAGS='-O0 -g1 -fsanitize=thread' $B/threads/run-thread-tests
	TSAN_OPTIONS=halt_on_error=1 CK_FORK=no $B/threads/run-thread-tests

# Programs that need only libc. The static library lets them reach internal functions.
$B/soak $B/replay: $B/%: tests/soak/%.c \
    $(filter-out %/soak.c %/replay.c,$(wildcard tests/soak/*.[ch])) $B/libwargame.a
	$(call say,LINK) $(CC) $(BASE_FLAGS) -Itests -Ilib $(CFLAGS) $(LDFLAGS) \
	    $(filter-out %.h,$^) $(LIB_LIBS) -o $@

# Millions of decisions for each game. With -j the games run side by side.
MILLIONS = 25
SEED     = 1
soak: $(GAMES:%=soak-%)
soak-%: $B/soak
	@$< $* $(MILLIONS) $(SEED)

# The tests of the library alone; those of the command and the bindings are not counted.
# Threads race on the counters, and gcov may then give a line a count that gcovr cannot parse.
PACKAGES_coverage = gcovr
coverage:
	@$(MAKE) B=$B/coverage CFLAGS='-O0 --coverage' $B/coverage/run-tests
	@find $B/coverage -name '*.gcda' -delete
	CK_FORK=no WG_SOAK=0.2 CK_EXCLUDE_TAGS=firing $B/coverage/run-tests
	@echo 'Writing the coverage of each file, with the lines missed, to $B/coverage/report.txt'
	gcovr $B/coverage/lib --filter lib/ --gcov-ignore-parse-errors --fail-under-line 95 \
	    --print-summary --output $B/coverage/report.txt

# ONLY picks mutants by a part of their first line in the list.
mutants: $B/run-tests
	@$(PYTHON) -B tools/mutants.py tests/mutants.txt --runner $< --only '$(ONLY)' \
	    --compile '$(CC) $(LIB_FLAGS) -O0 -w -s' \
	    --link "$(TEST_OBJ) $B/libwargame.a $(TEST_LIBS)"
