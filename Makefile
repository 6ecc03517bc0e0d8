# GNU make is all that a clone needs; configure is optional, and writes only config.mk.
# Sources, games, scenarios, headers, tests and man pages are found by wildcard.

define HELP
make                  the libraries and the wargame command, in build/
make deps GOAL        install the Debian packages that GOAL needs, then make it
make demo             play a game and show it
make referee          the example referee for play by mail, in build/
make web              serve the web page, to play in a browser
make install          honours PREFIX and DESTDIR; uninstall undoes it
make amalgamation     the library as one C file, for CMake, Meson or any other build
make python, make js  a binding, in build/python or build/js
make windows          wargame.dll, by MinGW

make check            the tests of the library and the command
make check-bindings   those of Python, JavaScript, Rust and the web page
make check-hardening  sanitizers, a short fuzz, and other platforms
make lint             formatting, static analysis and types, in every language
make format           reformat the C and the Python; also format-js, format-web, format-rust
make man              regenerate man/man3 from the headers
make declarations     regenerate the bindings' declarations from the headers

make bench            measure speed beside the peers', and rewrite docs/performance.md
make bench-spec       a quick look at the speed of SPEC=...
make ladder           rate the bots, and rewrite docs/bots.md; GAME=... does one game
make balance          the same for the scenarios' balance, in docs/balance.md
make train            learn Battle Cry by self-play, and plot it; OPTIONS=--help lists the settings
make train-bots       train the bots expert and master again, for every game or GAME=...

make configure        generate ./configure
make dist             a source tarball; distcheck builds and installs from it
make clean            distclean also removes what configure wrote

docs/testing.md lists the parts of each check, and the long ones.
Objects do not track flags, so give each set its own folder: make B=build/debug CFLAGS=-g
endef

-include config.mk
B          ?= build
CFLAGS     ?= -O2 -g
PKG_CONFIG ?= pkg-config
PYTHON     ?= python3

MAKEFLAGS += --no-builtin-rules --no-print-directory
.DELETE_ON_ERROR:

ifeq ($(filter deps,$(MAKECMDGOALS)),)

CORE_PARTS := $(addprefix tools/make/,system.mk build.mk install.mk check.mk python.mk lint.mk)
include $(CORE_PARTS) $(filter-out $(CORE_PARTS),$(wildcard tools/make/*.mk))

.PHONY: help packages
help:
	@:$(info $(HELP))

# PACKAGES_GOAL, beside a goal, lists what it needs from Debian beyond what building needs.
packages_of = $(sort $(foreach goal,$1,$(PACKAGES_$(goal))))
packages:
	@echo $(call packages_of,$(GOALS))

else

# The other goals run in a second make, so that even with -j they wait for the packages.
LATER := $(filter-out deps,$(MAKECMDGOALS))
.PHONY: deps $(LATER)
deps:
	@tools/deps.sh $$($(MAKE) -s packages GOALS='$(LATER)')
ifneq ($(LATER),)
	@$(MAKE) $(LATER)
$(LATER): deps
	@:
endif

endif
