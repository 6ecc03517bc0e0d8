# The example referee, which alone needs libsodium.

REFEREE_SOURCES := $(wildcard examples/referee/*.c)
REFEREE_FLAGS    = $(BASE_FLAGS) $(POSIX) $$($(PKG_CONFIG) --cflags jansson libsodium)

PACKAGES_referee       = libsodium-dev
PACKAGES_check-referee = $(PACKAGES_referee)

.PHONY: referee
referee: $B/referee

$B/referee: $(REFEREE_SOURCES) $(wildcard examples/referee/*.h) $(HEADERS) $B/libwargame.a
	$(call say,LINK) $(CC) $(REFEREE_FLAGS) $(CFLAGS) $(LDFLAGS) $(REFEREE_SOURCES) $B/libwargame.a \
	    $$($(PKG_CONFIG) --libs jansson libsodium) $(LIBS) -o $@

check-referee: $B/referee $B/wargame
	BUILD="$(abspath $B)" $(PYTHON) -B -m unittest discover -s tests/referee
