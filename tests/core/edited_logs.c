/* A game's dice can be audited: its outcomes replay without its seed, and its log cannot be bent.
 */
#include "ai/games.h"

enum {
    STEPS = 2000
};

TEST_GAMES(the_same_actions_and_outcomes_give_the_same_game_under_another_seed)
{
    wg_state *rolled = new_state(rules, 1, WG_EXPLICIT_CHANCE);
    wg_state *told = new_state(rules, 2, WG_EXPLICIT_CHANCE);
    wg_rng rng;
    wg_rng_seed(&rng, 3);
    wg_error err;
    long rolls = 0;
    for (long step = 0; step < STEPS && wg_state_player(rolled) != WG_GAME_OVER; step++) {
        wg_action action = random_action(rolled, &rng);
        const bool is_chance = wg_state_player(rolled) == WG_CHANCE;
        REQUIRE_OK(is_chance ? wg_state_roll(rolled, &action, &err)
                             : wg_state_apply(rolled, action, &err));
        REQUIRE_OK(wg_state_apply(told, action, &err));
        REQUIRE(wg_state_hash(told) == wg_state_hash(rolled), "they differ at step %ld", step);
        rolls += is_chance;
    }
    ck_assert_int_gt(rolls, 0);
    wg_state_free(told);
    wg_state_free(rolled);
}

/* Frees the text. */
static void require_noticed(const wg_rules *rules, char *text, const char *what)
{
    wg_record *loaded = NULL;
    if (wg_record_load(rules, text, strlen(text), &loaded, NULL) == WG_OK)
        REQUIRE(wg_record_divergence(loaded, NULL) >= 0, "%s passes for sound", what);
    wg_record_free(loaded);
    free(text);
}

TEST(a_log_with_an_outcome_dropped_doubled_or_replaced_is_never_sound)
{
    wg_rules *rules = rules_from_text(small_scenario);
    wg_record *record = new_record(rules, 1, 0);
    wg_rng rng;
    wg_rng_seed(&rng, 1);
    record_randomly(record, &rng, 150);
    char *text = saved_record(record);

    int replacements = 0;
    const char *other = NULL; /* the outcome before, which is one that could have been */
    for (const char *line = strstr(text, "\n  - "); line; line = strstr(line + 1, "\n  - ")) {
        const int before = (int)(line - text);
        const int length = 1 + (int)strcspn(line + 1, "\n");
        const char *after = line + length;
        set_context("%.*s", length, line);
        require_noticed(rules, formatted("%.*s%s", before, text, after), "a gap");
        require_noticed(rules, formatted("%.*s%s", before + length, text, line), "a repeat");
        if (other && strncmp(other, line, (size_t)length + 1) != 0) {
            const int other_length = 1 + (int)strcspn(other + 1, "\n");
            require_noticed(rules,
                            formatted("%.*s%.*s%s", before, text, other_length, other, after),
                            "another outcome");
            replacements++;
        }
        other = line;
    }
    ck_assert_int_gt(replacements, 20);
    free(text);
    wg_record_free(record);
    wg_rules_free(rules);
}

TEST(a_log_that_has_lost_its_last_outcome_is_not_sound)
{
    wg_rules *rules = rules_from_text(small_scenario);
    wg_record *record = new_record(rules, 1, 0);
    char *text = saved_record(record); /* its log is the deal alone */
    const char *end = strstr(text, "\nend log");
    const char *last = end - 1;
    while (*last != '\n')
        last--;
    REQUIRE(strncmp(last, "\n  - ", 5) == 0, "the log does not end in an outcome");
    require_noticed(rules, formatted("%.*s%s", (int)(last - text), text, end), "a short log");
    free(text);
    wg_record_free(record);
    wg_rules_free(rules);
}
