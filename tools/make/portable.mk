# The same games on other compilers and machines, and the library for Windows.

.PHONY: check-portable check-powerpc check-windows windows FORCE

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
BUILD_windows = CC=$(MINGW)-gcc AR=$(MINGW)-ar LDFLAGS=-static CPPFLAGS=-DWG_BUILDING_DLL
RUN_powerpc   = qemu-ppc
EXE_windows   = .exe

# The overrides keep Wine from offering to fetch .NET and a browser.
WINE       ?= /usr/lib/wine/wine64
RUN_windows = WINEPREFIX="$(abspath $B/wine)" WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml= $(WINE)

# A platform is a compiler and its level of optimisation.
PLATFORMS = gcc-O0 gcc-O3 clang-O0 clang-O3 powerpc-O0 windows-O0
compiler  = $(firstword $(subst -, ,$*))
level     = -$(lastword $(subst -, ,$*))

check-powerpc:  DECISIONS = 200
check-portable: DECISIONS = 2000
check-powerpc: replay-powerpc-O0
check-portable: $(PLATFORMS:%=replay-%) check-windows
	$(RUN_windows) $B/windows-O0/minimal.exe

# They share their objects.
replay-windows-O0: check-windows

$B/replay.txt: $B/replay FORCE
	@$< $(DECISIONS) > $@

replay-%: $B/replay.txt
	@$(MAKE) -s B=$B/$* $(BUILD_$(compiler)) CFLAGS='$(level) -Werror' $B/$*/replay
	@$(RUN_$(compiler)) $B/$*/replay$(EXE_$(compiler)) $(DECISIONS) > $B/$*/replay.txt
	@diff --strip-trailing-cr $< $B/$*/replay.txt
	@echo "$* plays the same games under $$(wc -l < $<) specs."

# With -static, threads are linked in, so the DLL needs only what Windows has.
$B/wargame.dll: $(LIB_OBJ)
	$(call say,LINK) $(CC) $(CFLAGS) $(LDFLAGS) -shared $^ $(LIB_LIBS) \
	    -Wl,--out-implib,$B/libwargame.dll.a -o $@

windows:
	@$(MAKE) B=$B/windows $(BUILD_windows) $B/windows/wargame.dll

check-windows: W = $B/windows-O0
check-windows: $B/libwargame.so
	@$(MAKE) -s B=$W $(BUILD_windows) CFLAGS='-O0 -Werror' $W/wargame.dll
	@$(MINGW)-gcc -std=c11 $(WARNINGS) -Werror -Iinclude examples/minimal.c -L$W -lwargame \
	    -o $W/minimal.exe
	@nm --dynamic --defined-only $< | sed -n 's/^.* T \([^@]*\).*/\1/p' | sort > $W/exports.txt
	@$(MINGW)-objdump -p $W/wargame.dll | sed -n '/Name Pointer\] Table/,/^$$/s/^\t\[.*\] //p' | \
	    sort | diff $W/exports.txt -
	@echo "wargame.dll exports the same $$(wc -l < $W/exports.txt) functions as $<."
