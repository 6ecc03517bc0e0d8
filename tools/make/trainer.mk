# Training the networks of the bots "expert" and "master". docs/bots.md gives the method.

TRAINER_SRC   := $(wildcard tools/trainer/*.c)
TRAINER_OBJ   := $(TRAINER_SRC:%.c=$B/%.o)
TRAINER_FLAGS  = $(BASE_FLAGS) $(POSIX) -Ilib
TRAINER_SPEED ?= -O3 -march=native -ffast-math -ffp-contract=fast

$B/tools/trainer/%.o: tools/trainer/%.c $(SETTINGS)
	$(call say,CC) $(CC) $(TRAINER_FLAGS) $(CFLAGS) $(TRAINER_SPEED) -MMD -MP -c $< -o $@

# The static library lets it read a game's features.
$B/trainer: $(TRAINER_OBJ) $B/libwargame.a
	$(call say,LINK) $(CC) $(CFLAGS) $(TRAINER_SPEED) $(LDFLAGS) $^ -lm $(LIB_LIBS) -o $@

$B/test-gradients: tests/trainer/gradients.c $(filter-out %/main.o,$(TRAINER_OBJ)) $B/libwargame.a
	$(call say,LINK) $(CC) $(TEST_FLAGS) -Itools/trainer $(CFLAGS) $(LDFLAGS) $^ $(TEST_LIBS) -o $@

check-trainer: $B/trainer $B/test-gradients
	$B/test-gradients
	TRAINER=$B/trainer $(PYTHON) -B -m unittest discover -s tests/trainer

# Each game takes one core, so -j trains several at once.
TRAININGS := $(GAMES:%=train-bots-%)
.PHONY: train-bots $(TRAININGS)
train-bots: $(addprefix train-bots-,$(or $(GAME),$(GAMES)))

$(TRAININGS): train-bots-%: $B/trainer
	@mkdir -p $B/bots
	$B/trainer --out $B/bots/$*.bin --checkpoint $B/bots/$*.checkpoint \
	    $$(sed 's/#.*//' tools/trainer/recipes/$*.txt) $(OPTIONS)
	cp $B/bots/$*.bin lib/games/$*/ai/weights.bin

-include $(TRAINER_OBJ:.o=.d)
