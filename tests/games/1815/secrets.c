/* What the two options hide. Twin games differ in a secret, and must look alike until it is out. */
#include "support/test.h"

enum {
    FRENCH,
    ALLIED
};

/* Plays actions that are parted by ";", and appends what the viewer hears. */
static void play(wg_state *state, const char *actions, int32_t viewer, char **heard)
{
    while (*actions) {
        int length = (int)strcspn(actions, ";");
        char *text = formatted("%.*s", length, actions);
        wg_error err;
        REQUIRE_OK(wg_state_apply_and_listen(state, action_named(state, text), viewer,
                                             collect_event_text, heard, &err));
        actions += length + (actions[length] == ';');
        free(text);
    }
}

typedef struct {
    wg_rules *rules;
    wg_state *game[2];
    char *heard[2];
    int32_t viewer;
} twins;

static twins make_twins(wg_rules *rules, int32_t viewer, const char *one, const char *other)
{
    twins pair = {.rules = rules, .viewer = viewer};
    for (int i = 0; i < 2; i++) {
        pair.game[i] = new_state(rules, 1, EVERY_STEP);
        pair.heard[i] = formatted("%s", "");
        play(pair.game[i], i == 0 ? one : other, viewer, &pair.heard[i]);
    }
    return pair;
}

static void free_twins(twins *pair)
{
    for (int i = 0; i < 2; i++) {
        wg_state_free(pair->game[i]);
        free(pair->heard[i]);
    }
    wg_rules_free(pair->rules);
}

/* The view, the position after a resample, and the answer to every action. */
static char *all_that_shows(const twins *pair, const wg_state *state)
{
    char *shown = view_text(state, pair->viewer);
    wg_state *trial = clone_of(state);
    wg_error err;
    REQUIRE_OK(wg_state_resample(trial, pair->viewer, 5, &err));
    append(&shown, "\n%" PRIu64, wg_state_hash(trial));

    char *refusals = formatted("%s", "");
    if (wg_state_player(state) == pair->viewer) {
        for (wg_action action = 0; action < wg_rules_action_count(pair->rules); action++) {
            wg_state_copy(trial, state, NULL);
            if (wg_state_apply(trial, action, &err) != WG_OK && *err.rule)
                append(&refusals, "%s %s\n", err.rule, err.message);
        }
    }
    append(&shown, "\n%s", refusals);
    free(refusals);
    wg_state_free(trial);
    return shown;
}

static void require_alike(const twins *pair)
{
    char *one = all_that_shows(pair, pair->game[0]);
    char *other = all_that_shows(pair, pair->game[1]);
    size_t same = 0;
    while (one[same] && one[same] == other[same])
        same++;
    REQUIRE(one[same] == other[same], "the twins part at %.80s\nand %.80s", one + same,
            other + same);
    free(one);
    free(other);
}

/* Plays one random action in both. Returns false if it brings hidden units to light. */
static bool step_twins(twins *pair, wg_rng *rng)
{
    char text[ACTION_TEXT_SIZE];
    do
        wg_state_action_text(pair->game[0], random_action(pair->game[0], rng), text, sizeof text);
    while (strncmp(text, "move A1-", 8) == 0 || strncmp(text, "move A2-", 8) == 0);

    for (int i = 0; i < 2; i++)
        play(pair->game[i], text, pair->viewer, &pair->heard[i]);
    if (strcmp(pair->heard[0], pair->heard[1]) == 0)
        return true;
    json_t *view = view_json(pair->game[1], pair->viewer);
    char *pieces = json_dumps(json_object_get(view, "pieces"), 0);
    REQUIRE(strstr(pieces, "A2-1"), "the events part at \"%s\", with nothing revealed", text);
    free(pieces);
    json_decref(view);
    return false;
}

static const char *const deployments[] = {
    "draw 9;done;done;done;done;done;done;done",
    "draw 10;done;done;done;hide A2-1 1938;done;done;done",
    "draw k;hide A1-1 1938;hide A1-2 1837;done;hide A2-1 1937;hide A2-2 2037;done;hide A2-4 1938",
};

/* W-9, W-O17, W-O23. */
TEST_EACH(the_french_cannot_tell_what_is_hidden_at_quatre_bras, 4)
{
    twins pair = make_twins(rules_from_spec("1815+wellingtons-reputation"), FRENCH, deployments[0],
                            deployments[1 + _i % 2]);
    ck_assert_str_eq(pair.heard[0], pair.heard[1]);
    wg_rng rng;
    wg_rng_seed(&rng, (uint64_t)_i);
    for (int step = 0; step < 300; step++) {
        if (step % 37 == 0)
            require_alike(&pair);
        if (wg_state_player(pair.game[0]) == WG_GAME_OVER || !step_twins(&pair, &rng))
            break;
    }
    free_twins(&pair);
}

/* W-O4 */
TEST(the_enemy_cannot_tell_where_a_group_is_marching)
{
    wg_rules *campaign = rules_from_spec("1815:campaign+off-board-movement");
    char *text = scenario_text(campaign);
    append(&text, "\noption off-board-movement\nphase movement\npiece F3-1 at 3060\n");
    twins pair =
        make_twins(rules_from_text(text), ALLIED, "move F3-1;leave;done;march;return 0901;wait 0",
                   "move F3-1;leave;done;march;return 5636;wait 6");
    ck_assert_str_eq(pair.heard[0], pair.heard[1]);
    require_alike(&pair);
    free_twins(&pair);
    free(text);
    wg_rules_free(campaign);
}

/* 0 for a card that grants both divisions, 1 for Clinton's alone, 2 for neither. */
static int class_of(const char *card)
{
    return strchr("ak", *card) ? 0 : strchr("qj1", *card) ? 1 : 2;
}

/* W-O14 */
TEST(the_card_is_one_of_8_12_and_32_in_52)
{
    wg_rules *rules = rules_from_spec("1815+wellingtons-reputation");
    wg_state *state = new_state(rules, 1, EVERY_STEP);
    wg_action cards[13];
    uint64_t weights[13];
    uint64_t totals[3] = {0};
    ck_assert_int_eq(wg_state_outcomes(state, cards, weights, 13), 13);
    for (int i = 0; i < 13; i++) {
        char text[ACTION_TEXT_SIZE];
        wg_state_action_text(state, cards[i], text, sizeof text);
        totals[class_of(text + strlen("draw "))] += weights[i];
    }
    ck_assert_uint_eq(totals[0] * 12, totals[1] * 8);
    ck_assert_uint_eq(totals[0] * 32, totals[2] * 8);
    wg_state_free(state);
    wg_rules_free(rules);
}

static int class_saved(const wg_state *state)
{
    char *saved = saved_state(state);
    const char *line = strstr(saved, "\nfield card 1 ");
    REQUIRE(line, "the position has no card");
    int class = class_of(line + strlen("\nfield card 1 "));
    free(saved);
    return class;
}

/* W-O14, W-O17. The tolerance is four standard deviations of the commonest class. */
TEST_EACH(the_french_resample_the_card_as_8_12_and_32_in_52, COUNT_OF(deployments))
{
    wg_rules *rules = rules_from_spec("1815+wellingtons-reputation");
    wg_state *state = new_state(rules, 1, EVERY_STEP);
    char *heard = NULL;
    play(state, deployments[_i], FRENCH, &heard);
    int counts[3] = {0};
    for (uint64_t seed = 0; seed < 5200; seed++) {
        wg_error err;
        REQUIRE_OK(wg_state_resample(state, FRENCH, seed, &err));
        counts[class_saved(state)]++;
    }
    ck_assert_int_le(abs(counts[0] - 800), 140);
    ck_assert_int_le(abs(counts[1] - 1200), 140);
    ck_assert_int_le(abs(counts[2] - 3200), 140);
    free(heard);
    wg_state_free(state);
    wg_rules_free(rules);
}
