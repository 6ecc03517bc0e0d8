# The libraries, the command, the example plug-ins and the test runner.

VERSION := $(shell sed -n 's/^.define WG_VERSION "\(.*\)"/\1/p' include/wargame.h)

# $(call find,FOLDERS,PATTERNS) is a wildcard that descends.
find = $(sort $(foreach f,$(wildcard $(1:=/*)),$(filter $2,$f) $(call find,$f,$2)))

# These hold programs of their own, which are no part of the test runner.
PROGRAM_DIRS := $(addprefix tests/,abi bench everywhere fuzz platforms soak trainer)

GAMES    := $(notdir $(patsubst %/,%,$(filter %/,$(wildcard lib/games/*/))))
HEADERS  := $(call find,include,%.h)
LIB_OBJ  := $(patsubst %.c,$B/%.o,$(call find,lib,%.c)) $(GAMES:%=$B/texts/%.o)
CMD_OBJ  := $(patsubst %.c,$B/%.o,$(call find,examples/wargame,%.c))
TEST_SRC := $(filter-out $(addsuffix /%,$(PROGRAM_DIRS)),$(call find,tests,%.c))
PLUGINS  := $(patsubst examples/plugin/%.c,$B/%.so,$(wildcard examples/plugin/*.c))
TEST_OBJ := $(TEST_SRC:%.c=$B/%.o) $(PLUGINS:$B/%.so=$B/linked-plugins/%.o)
SETTINGS := tools/make/build.mk tools/make/system.mk $(wildcard config.mk)

WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wundef -Wvla -Wformat-security \
    $(if $(WERROR),-Werror)
BASE_FLAGS = -std=c11 $(WARNINGS) -Iinclude $(CPPFLAGS)
POSIX      = -D_XOPEN_SOURCE=700 -pthread $(SYSTEM_CALLS)

# The shell runs pkg-config, so that the library alone builds without it.
LIB_FLAGS  = $(BASE_FLAGS) -Ilib $(SHAREABLE)
CMD_FLAGS  = $(BASE_FLAGS) $(POSIX) -Iexamples/wargame $$($(PKG_CONFIG) --cflags jansson)
TEST_FLAGS = $(BASE_FLAGS) $(POSIX) -Itests -Ilib $$($(PKG_CONFIG) --cflags check jansson)
LIB_LIBS   = $(THREAD_LIBS) $(LIBS)
CMD_LIBS   = $$($(PKG_CONFIG) --libs jansson) -pthread -ldl -lm $(LIBS)
TEST_LIBS  = $$($(PKG_CONFIG) --libs check jansson) -pthread -lm $(LIBS)

# A step prints one short line; V=1 prints its command instead.
say = $(if $(filter 1,$V),,@printf '  %-6s %s\n' $1 $(or $2,$@);) mkdir -p $(@D);

# Why `make` and `make install` leave out the command, if they must. Other goals need it.
ifneq ($(filter all install,$(or $(MAKECMDGOALS),all)),)
LINKS_JANSSON = to=$$(mktemp) && \
    echo 'int main(void) { return !json_null(); }' | $(CC) $(CMD_FLAGS) $(CFLAGS) $(LDFLAGS) \
    -include jansson.h -x c - -x none $(CMD_LIBS) -o "$$to"; status=$$?; rm -f "$$to"; exit $$status
NO_COMMAND := $(or $(LACKS_POSIX),$(shell ($(LINKS_JANSSON)) >/dev/null 2>&1 || \
    echo 'it needs jansson, which was not found. On Debian, "make deps" installs it'))
endif
explain_no_command = $(if $(NO_COMMAND),echo 'The wargame command was left out: $(NO_COMMAND).')

.PHONY: all libraries demo clean
all: libraries $(if $(NO_COMMAND),,$B/wargame) $(PLUGINS)
	@$(explain_no_command)
libraries: $B/$(LINK_NAME) $B/libwargame.a

$B/lib/%.o: lib/%.c $(SETTINGS)
	$(call say,CC) $(CC) $(LIB_FLAGS) $(DIRECT_CALLS) $(CFLAGS) -MMD -MP -c $< -o $@

$B/examples/%.o: examples/%.c $(SETTINGS)
	$(call say,CC) $(CC) $(CMD_FLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

$B/tests/%.o: tests/%.c $(SETTINGS)
	$(call say,CC) $(CC) $(TEST_FLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

# The runner links the example plug-ins, so they are built with whatever flags it is.
$B/linked-plugins/%.o: examples/plugin/%.c $(SETTINGS)
	$(call say,CC) $(CC) $(BASE_FLAGS) -Itests -include support/linked_plugin.h \
	    -Dwg_plugin_variant=plugin_$(subst -,_,$*) $(CFLAGS) -MMD -MP -c $< -o $@

# A game's scenarios, rules reference and weights are compiled into the library. Depending on the
# folder notices a scenario that was removed.
.SECONDEXPANSION:
$(GAMES:%=$B/texts/%.c): $B/texts/%.c: $$(sort $$(wildcard lib/games/$$*/scenarios/*.txt)) \
        docs/rules/%.md $$(wildcard lib/games/$$*/ai/weights.bin) lib/games/%/scenarios tools/embed.sh
	$(call say,EMBED) tools/embed.sh lib/games/$* $(filter %.txt %.md,$^) > $@

$B/texts/%.o: $B/texts/%.c $(SETTINGS)
	$(call say,CC) $(CC) $(LIB_FLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

$B/$(SONAME): $(LIB_OBJ) $(EXPORTS)
	$(call say,LINK) $(CC) $(CFLAGS) $(LDFLAGS) $(SHARED) $(LIB_OBJ) $(LIB_LIBS) -o $@

# The version script's functions, for the linkers of macOS and Windows.
$B/libwargame.exp: lib/libwargame.map
	$(call say,SED) sed -n 's/^ *\(wg_.*\);$$/_\1/p' $< > $@

$B/wargame.def: lib/libwargame.map
	$(call say,SED) (echo LIBRARY wargame.dll; echo EXPORTS; sed -n 's/^ *\(wg_.*\);$$/\1/p' $<) > $@

$B/$(LINK_NAME): $B/$(SONAME)
	@$(call name_for_linker,$@)

$B/libwargame.a: $(LIB_OBJ)
	$(call say,AR) rm -f $@ && $(AR) rcs $@ $^

run_path = -Xlinker -rpath -Xlinker $1

# Installing links the command again, with another run path.
LINK_COMMAND = $(CC) $(CFLAGS) $(LDFLAGS) $(CMD_OBJ) $B/$(SONAME) $(CMD_LIBS)

# The absolute path is for a chroot without /proc, where the loader cannot find $ORIGIN.
$B/wargame: $(CMD_OBJ) $B/$(SONAME)
	$(call say,LINK) $(LINK_COMMAND) $(call run_path,'$(ORIGIN)') \
	    $(call run_path,"$(abspath $B)") -o $@

$(PLUGINS): $B/%.so: examples/plugin/%.c $(HEADERS) $B/$(SONAME)
	$(call say,LINK) $(CC) $(BASE_FLAGS) $(CFLAGS) $(LDFLAGS) -fPIC -shared $< $B/$(SONAME) -o $@

# The static library lets tests reach internal functions.
$B/run-tests: $(TEST_OBJ) $B/libwargame.a
	$(call say,LINK) $(CC) $(CFLAGS) $(LDFLAGS) $^ $(TEST_LIBS) -o $@

demo: $B/wargame
	$B/wargame play battle-cry --players mcts,mcts --seed 1 --delay 400

clean:
	rm -rf $B

-include $(patsubst %.o,%.d,$(LIB_OBJ) $(CMD_OBJ) $(TEST_OBJ))
