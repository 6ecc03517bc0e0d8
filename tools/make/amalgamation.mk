# The library as one C file. docs/building.md says how to use it.

AMALGAMATION = $B/amalgamation

PACKAGES_check-amalgamation = clang cmake ninja-build python3-pycparser

.PHONY: amalgamation check-amalgamation
amalgamation: $(AMALGAMATION)/wargame.c

# Depending on the folders notices a file that was removed.
$B/amalgamation/wargame.c: $(call find,include lib docs/rules tools/packaging,%) LICENSE \
        tools/amalgamate.py tools/c_names.py
	$(call say,JOIN) rm -rf $(@D) && $(PYTHON) -B tools/amalgamate.py $(@D)

# One unit compiles much faster at -O0 than its parts do, so the checks of other platforms give
# this as LIB_OBJ.
$B/amalgamation.o: $(AMALGAMATION)/wargame.c
	$(call say,CC) $(CC) -std=c11 $(WARNINGS) $(SHAREABLE) $(CPPFLAGS) $(CFLAGS) -c $< -o $@

PLATFORM_TEST = BUILD="$B" CC="$(CC)" PYTHONPATH="$(CURDIR)/tools:$(CURDIR)/tests/abi" \
    $(HEADER_PYTHON) -B -m unittest discover -s tests/platforms

check-amalgamation: amalgamation $B/replay
	$(PLATFORM_TEST) -p test_amalgamation.py
