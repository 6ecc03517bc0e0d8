# The same games on other compilers and machines, and the library for Windows.

.PHONY: check-portable check-platforms check-powerpc check-windows windows FORCE

POWERPC = powerpc-linux-gnu
MINGW   = x86_64-w64-mingw32

PACKAGES_check-powerpc  = gcc-$(POWERPC) libc6-dev-powerpc-cross qemu-user
PACKAGES_windows        = gcc-mingw-w64-x86-64-win32
PACKAGES_check-windows  = $(PACKAGES_windows)
PACKAGES_check-portable = clang wine64 $(PACKAGES_check-powerpc) $(PACKAGES_check-windows)

# powerpc is at once 32-bit and big-endian, and its plain char is unsigned.
BUILD_gcc     = CC=gcc
BUILD_clang   = CC=clang
BUILD_powerpc = CC=$(POWERPC)-gcc AR=$(POWERPC)-ar LDFLAGS=-static
BUILD_windows = CC=$(MINGW)-gcc AR=$(MINGW)-ar
RUN_powerpc   = qemu-ppc
EXE_windows   = .exe

# The overrides keep Wine from offering to fetch .NET and a browser.
WINE       ?= /usr/lib/wine/wine64
WINE_SETUP  = WINEPREFIX="$(abspath $B/wine)" WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml=
RUN_windows = $(WINE_SETUP) $(WINE)

# A platform is a compiler and its level of optimisation. At -O0 it builds the amalgamation.
PLATFORMS = gcc-O0 gcc-O3 clang-O0 clang-O3 powerpc-O0 windows-O0
compiler  = $(firstword $(subst -, ,$*))
level     = -$(lastword $(subst -, ,$*))
in_folder = B=$1 $(if $(filter %-O0,$1),AMALGAMATION=$(AMALGAMATION) LIB_OBJ=$1/amalgamation.o)

check-powerpc:  DECISIONS = 200
check-portable: DECISIONS = 2000
check-powerpc: replay-powerpc-O0
check-portable: $(PLATFORMS:%=replay-%) check-windows
	$(RUN_windows) $B/windows-O0/minimal.exe

# They share their objects.
replay-windows-O0: check-windows

$B/replay.txt: $B/replay FORCE
	@$< $(DECISIONS) > $@

replay-%: $B/replay.txt amalgamation
	@$(MAKE) -s $(call in_folder,$B/$*) $(BUILD_$(compiler)) CFLAGS='$(level) -Werror' $B/$*/replay
	@$(RUN_$(compiler)) $B/$*/replay$(EXE_$(compiler)) $(DECISIONS) > $B/$*/replay.txt
	@diff --strip-trailing-cr $< $B/$*/replay.txt
	@echo "$* plays the same games under $$(wc -l < $<) specs."

windows:
	@$(MAKE) B=$B/windows $(BUILD_windows) libraries

check-windows: W = $B/windows-O0
check-windows: $B/$(SONAME) amalgamation
	@$(MAKE) -s $(call in_folder,$W) $(BUILD_windows) CFLAGS='-O0 -Werror' $W/wargame.dll
	@$(MINGW)-gcc -std=c11 $(WARNINGS) -Werror -Iinclude examples/minimal.c -L$W -lwargame \
	    -o $W/minimal.exe
	@nm --dynamic --defined-only $< | sed -n 's/^.* T \([^@]*\).*/\1/p' | sort > $W/exports.txt
	@$(MINGW)-objdump -p $W/wargame.dll | sed -n '/Name Pointer\] Table/,/^$$/s/^\t\[.*\] //p' | \
	    sort | diff $W/exports.txt -
	@! $(MINGW)-objdump -p $W/wargame.dll | grep 'DLL Name' | grep -Eiv '(kernel32|msvcrt).dll'
	@echo "wargame.dll exports the same $$(wc -l < $W/exports.txt) functions as $<."

PACKAGES_check-platforms = $(call packages_of,check-amalgamation windows) python3-venv llvm \
    meson wine64 libwine-dev mono-mcs mono-runtime $(RUST_PACKAGES)
check-platforms: amalgamation $B/replay libraries $B/zig/ready
	$(WINE_SETUP) WINE=$(WINE) ZIG="$(abspath $B/zig)/bin/python -m ziglang" CARGO="$(CARGO)" \
	    ZIG_GLOBAL_CACHE_DIR="$(abspath $B/zig)/cache" \
	    $(PLATFORM_TEST) -v -p test_platforms.py $(ONLY:%=-k %)

$B/zig/ready: tests/platforms/requirements.txt
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/pip install --quiet --disable-pip-version-check -r $<
	@touch $@
