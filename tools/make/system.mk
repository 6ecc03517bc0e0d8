# What differs between the systems that CC may build for: ELF ones such as Linux, macOS and Windows.
#
# SONAME       the shared library, as it is built
# LINK_NAME    the file that -lwargame finds
# REAL_NAME    the shared library, as it is installed in SHARED_DIR
# LOADED_NAME  what a program that was linked with it asks the loader for
# SHARED       how it is linked, so that it exports only what EXPORTS lists
# MODULE       the same for Python's extension module
# ORIGIN       a program's own folder, in a run path

MACHINE := $(shell $(CC) -dumpmachine 2>/dev/null)
SYSTEM  := $(strip $(if $(findstring -apple-,$(MACHINE))$(findstring -macos,$(MACHINE)),macos,\
    $(if $(findstring -mingw,$(MACHINE))$(findstring -windows-,$(MACHINE)),windows,elf)))

SHAREABLE       = -fPIC -fvisibility=hidden
SHARED_DIR      = libdir
LOADED_NAME     = $(SONAME)
THREAD_LIBS     = -pthread
PC_LIBS         = -lwargame
name_for_linker = ln -sf $(SONAME) $1

ifeq ($(SYSTEM),elf)

SONAME       = libwargame.so.1
LINK_NAME    = libwargame.so
REAL_NAME    = libwargame.so.$(VERSION)
EXPORTS      = lib/libwargame.map
MODULE       = -Wl,-Bsymbolic-functions
SHARED       = -shared -Wl,-soname,$(SONAME) -Wl,--version-script=$(EXPORTS) $(MODULE)
DIRECT_CALLS = -fno-semantic-interposition
ORIGIN       = $$ORIGIN
LDCONFIG    ?= ldconfig || true

else ifeq ($(SYSTEM),macos)

SONAME       = libwargame.1.dylib
LINK_NAME    = libwargame.dylib
REAL_NAME    = libwargame.$(VERSION).dylib
EXPORTS      = $B/libwargame.exp
MODULE       = -Wl,-undefined,dynamic_lookup
SHARED       = -dynamiclib -Wl,-install_name,$(LOADED_NAME) -Wl,-exported_symbols_list,$(EXPORTS) \
               -Wl,-compatibility_version,1.0.0 -Wl,-current_version,$(VERSION) \
               -Wl,-headerpad_max_install_names
ORIGIN       = @loader_path

# A tree with this name can be moved, but a program needs a run path to it.
LOADED_NAME  = @rpath/$(SONAME)
PC_LIBS     += -Wl,-rpath,$${libdir}

# _XOPEN_SOURCE alone hides the size of the terminal.
SYSTEM_CALLS = -D_DARWIN_C_SOURCE

else

SONAME          = wargame.dll
LINK_NAME       = libwargame.dll.a
REAL_NAME       = $(SONAME)
SHARED_DIR      = bindir
EXPORTS         = $B/wargame.def
SHARED          = -shared -static-libgcc $(EXPORTS) -Wl,--out-implib,$B/$(LINK_NAME)
SHAREABLE       =
THREAD_LIBS     =
LACKS_POSIX     = it needs a POSIX terminal
name_for_linker = touch $1

endif
