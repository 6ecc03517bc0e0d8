# Installing, and the source tarball.

# PREFIX on the command line wins over configure; in the environment it is only a default.
ifeq ($(origin PREFIX),command line)
prefix = $(PREFIX)
endif
prefix       ?= $(or $(PREFIX),/usr/local)
exec_prefix  ?= $(prefix)
bindir       ?= $(exec_prefix)/bin
libdir       ?= $(exec_prefix)/lib
includedir   ?= $(prefix)/include
datarootdir  ?= $(prefix)/share
mandir       ?= $(datarootdir)/man
docdir       ?= $(datarootdir)/doc/libwargame
pkgconfigdir ?= $(libdir)/pkgconfig
cmakedir     ?= $(libdir)/cmake/wargame

# $(call place,NAME) is that folder as an absolute path. Some shells leave "PREFIX=~/x" unexpanded.
# Make would split the path at its blanks, so they are hidden meanwhile.
blank := $() $()
place = $(subst <blank>,$(blank),$(abspath \
    $(patsubst ~/%,$(subst $(blank),<blank>,$(HOME))/%,$(subst $(blank),<blank>,$($1)))))
$(foreach d,bindir libdir includedir mandir docdir pkgconfigdir cmakedir,\
    $(eval to_$d = $$(DESTDIR)$$(call place,$d)))

# The command finds its library by a relative path, so an installed tree can be moved.
# A distribution that wants no run path sets RPATH to nothing.
way    = "$$(tools/relative-path.sh "$(to_$1)" "$(to_$2)")"
RPATH ?= $(call run_path,'$(ORIGIN)'/$(call way,bindir,libdir))

PAGES     := $(call find,man,%.1 %.3 %.5 %.7)
SECTIONS  := $(sort $(subst .,,$(suffix $(PAGES))))
DOCS      := LICENSE $(wildcard docs/rules/*.md)
SUBHEADERS = $(filter include/wargame/%,$(HEADERS))

CMAKE_FILES = wargame-config.cmake wargame-config-version.cmake

# $(call write_pc,PREFIX LIBDIR INCLUDEDIR) prints wargame.pc.
write_pc = tools/write-pc.sh $(VERSION) $1 '$(PC_LIBS)' '$(strip $(LIB_LIBS))' \
    < tools/packaging/wargame.pc.in

# The loader looks in the system's folders only through its cache.
refresh_loader = $(if $(DESTDIR),,$(if $(filter /usr/%,$(call place,libdir)),$(LDCONFIG)))

.PHONY: install uninstall dist distcheck distclean
install: libraries $(if $(NO_COMMAND),,$(CMD_OBJ))
	install -d "$(to_bindir)" "$(to_libdir)" "$(to_pkgconfigdir)" "$(to_cmakedir)" \
	    "$(to_includedir)/wargame" "$(to_docdir)" $(foreach s,$(SECTIONS),"$(to_mandir)/man$s")
	install -m644 $B/libwargame.a "$(to_libdir)"
	install -m755 $B/$(SONAME) "$(to_$(SHARED_DIR))/$(REAL_NAME)"
ifeq ($(SYSTEM),windows)
	install -m644 $B/$(LINK_NAME) "$(to_libdir)"
else
	ln -sf $(REAL_NAME) "$(to_libdir)/$(SONAME)"
	ln -sf $(SONAME) "$(to_libdir)/$(LINK_NAME)"
endif
	install -m644 include/wargame.h "$(to_includedir)"
	$(if $(SUBHEADERS),install -m644 $(SUBHEADERS) "$(to_includedir)/wargame")
	install -m644 $(DOCS) "$(to_docdir)"
	@$(foreach s,$(SECTIONS),install -m644 $(filter %.$s,$(PAGES)) "$(to_mandir)/man$s" &&) true
	@$(call write_pc,$(foreach d,prefix libdir includedir,"$(call place,$d)")) \
	    > "$(to_pkgconfigdir)/wargame.pc"
	@tools/write-cmake.sh "$(to_cmakedir)" $(VERSION) $(call way,cmakedir,includedir) \
	    $(call way,cmakedir,libdir) $(call way,cmakedir,$(SHARED_DIR))/$(REAL_NAME) \
	    $(LOADED_NAME) '$(strip $(LIB_LIBS))'
	chmod 644 "$(to_pkgconfigdir)/wargame.pc" $(CMAKE_FILES:%="$(to_cmakedir)/%")
ifeq ($(NO_COMMAND),)
	@$(LINK_COMMAND) $(RPATH) -o "$(to_bindir)/wargame"
	chmod 755 "$(to_bindir)/wargame"
endif
	$(refresh_loader)
	@$(explain_no_command)

# $(call remove,FOLDER,NAMES) removes files, and does not mind if they are gone.
remove = if [ -d "$1" ]; then cd "$1" && rm -f $2; fi

uninstall:
	@$(call remove,$(to_bindir),wargame)
	@$(call remove,$(to_libdir),libwargame.a $(LINK_NAME))
	@$(call remove,$(to_$(SHARED_DIR)),$(SONAME) $(REAL_NAME))
	@$(call remove,$(to_cmakedir),$(CMAKE_FILES))
	@$(call remove,$(to_pkgconfigdir),wargame.pc)
	@$(call remove,$(to_includedir),$(HEADERS:include/%=%))
	@$(call remove,$(to_docdir),$(notdir $(DOCS)))
	@$(call remove,$(to_mandir),$(foreach p,$(notdir $(PAGES)),man$(subst .,,$(suffix $p))/$p))
	@rmdir "$(to_includedir)/wargame" "$(to_cmakedir)" "$(to_docdir)" 2>/dev/null || true
	$(refresh_loader)

configure: configure.ac include/wargame.h
	autoconf --force
	@rm -rf autom4te.cache configure~

DIST       := libwargame-$(VERSION)
DIST_FILES := Makefile configure configure.ac LICENSE $(wildcard *.md) .ci .clang-format \
              .clang-tidy bindings docs examples include lib man tests tools

dist: configure amalgamation
	tar czf $(DIST).tar.gz --sort=name --owner=0 --group=0 --transform 's,^,$(DIST)/,S' \
	    --exclude='bindings/*/build' --exclude=__pycache__ --exclude='.*_cache' --exclude=dist \
	    --exclude=node_modules --exclude=target --exclude=Cargo.lock --exclude=csrc \
	    --exclude='*.egg-info' --exclude='*.tgz' $(DIST_FILES) -C $B amalgamation

# The tarball must configure, build, install, play, and pack itself again with the same files.
distcheck: dist
	rm -rf $B/distcheck && mkdir -p $B/distcheck
	tar xzf $(DIST).tar.gz -C $B/distcheck
	cd $B/distcheck/$(DIST) && ./configure --quiet CFLAGS=-O0 LIBS=-lrt --prefix="$$PWD/../prefix"
	$(MAKE) -s -C $B/distcheck/$(DIST) B=build install dist
	$B/distcheck/prefix/bin/wargame match battle-cry --bots random,random --games 2 --seed 1
	grep -q 'Libs.private:.* -lrt' $B/distcheck/prefix/lib/pkgconfig/wargame.pc
	cmp $(AMALGAMATION)/wargame.c $B/distcheck/$(DIST)/build/amalgamation/wargame.c
	tar tzf $(DIST).tar.gz > $B/distcheck/contents
	tar tzf $B/distcheck/$(DIST)/$(DIST).tar.gz | diff $B/distcheck/contents -

distclean: clean
	rm -rf config.mk config.log config.status autom4te.cache $(DIST).tar.gz
