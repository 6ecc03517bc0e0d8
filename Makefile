CFLAGS ?= -O2 -g
B      ?= build
SONAME := libwargame.so.0
GAMES  := $(notdir $(patsubst %/,%,$(wildcard lib/games/*/)))
SRC    := $(sort $(wildcard lib/*/*.c lib/games/*/*.c lib/games/*/variants/*.c))
OBJ    := $(SRC:%.c=$B/%.o) $(GAMES:%=$B/texts/%.o)
WG_CFLAGS  = -std=c11 -Wall -Wextra -Wpedantic -Wshadow -Iinclude $(CPPFLAGS) $(CFLAGS)
LIB_CFLAGS = -Ilib $(WG_CFLAGS) -fPIC -fvisibility=hidden -fno-semantic-interposition

all: $B/$(SONAME) $B/libwargame.a

$B/lib/%.o: lib/%.c
	@mkdir -p $(@D)
	$(CC) $(LIB_CFLAGS) -MMD -MP -c $< -o $@

# A game's scenarios and rules reference are compiled into the library.
.SECONDEXPANSION:
$B/texts/%.c: $$(sort $$(wildcard lib/games/$$*/scenarios/*.txt)) docs/rules/%.md
	@mkdir -p $(@D)
	tools/embed.sh wgi_$(subst -,_,$*)_files $^ > $@

$B/texts/%.o: $B/texts/%.c
	$(CC) $(LIB_CFLAGS) -c $< -o $@

$B/$(SONAME): $(OBJ)
	$(CC) $(CFLAGS) $(LDFLAGS) -shared -Wl,-soname,$(SONAME) -Wl,-Bsymbolic-functions $(OBJ) -o $@

$B/libwargame.a: $(OBJ)
	rm -f $@ && $(AR) rcs $@ $^

.SECONDARY:
-include $(OBJ:.o=.d)
