# GNU make is all that a clone needs; configure is optional, and writes only config.mk.
# Sources, games, scenarios, headers, tests and man pages are found by wildcard.

define HELP
make            the libraries and the wargame command, in build/
make deps GOAL  install the Debian packages that GOAL needs, then make it
make demo       play a game and show it
make check      all tests; or one of check-unit, -cli, -abi, -tools, -man, -rules
make sanitize   the tests of the library and the command, under ASan and UBSan
make lint       formatting, static analysis, warnings as errors, man page syntax
make format     reformat the C and the Python
make man        regenerate man/man3 from the headers
make bench      decisions a second, and instructions a decision (SPEC=...)
make install    honours PREFIX and DESTDIR; uninstall undoes it
make configure  generate ./configure
make dist       a source tarball; distcheck builds and installs from it
make clean      distclean also removes what configure wrote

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

include $(addprefix tools/make/,build.mk install.mk check.mk lint.mk)

.PHONY: help
help:
	@:$(info $(HELP))

else

# The other goals run in a second make, so that even with -j they wait for the packages.
LATER := $(filter-out deps,$(MAKECMDGOALS))
.PHONY: deps $(LATER)
deps:
	@tools/deps.sh $(LATER)
ifneq ($(LATER),)
	@$(MAKE) $(LATER)
$(LATER): deps
	@:
endif

endif
