/* Replaying the seeded games that tests/games/ pins. */
#include "support/test.h"

wg_state *under_revision(wg_state *state, long revision)
{
    const wg_rules *rules = wg_state_rules(state);
    char *saved = saved_state(state);
    char *newest = formatted("\nrevision %d\n", wg_rules_revision(rules));
    char *wanted = formatted("\nrevision %ld\n", revision);
    char *text = replaced(saved, newest, wanted);
    wg_state *loaded = NULL;
    wg_error err;
    REQUIRE_OK(wg_state_load(rules, text, strlen(text), &loaded, &err));
    free(text);
    free(wanted);
    free(newest);
    free(saved);
    wg_state_free(state);
    return loaded;
}

void require_pinned_game(const char *path, const pinned_game *pin)
{
    require_pinned_game_under(path, 0, pin);
}

void require_pinned_game_under(const char *path, long revision, const pinned_game *pin)
{
    char *text = read_file(path);
    wg_rules *rules = rules_from_text(text);
    wg_state *state = new_state(rules, pin->seed, 0);
    if (revision != 0)
        state = under_revision(state, revision);
    wg_rng rng;
    wg_rng_seed(&rng, pin->seed);
    long decisions = 0;
    long choices = 0;
    while (wg_state_player(state) != WG_GAME_OVER) {
        choices += wg_state_legal(state, NULL, 0);
        decisions += play_randomly(state, &rng, 1);
    }
    REQUIRE(decisions == pin->decisions && choices == pin->choices &&
                wg_state_hash(state) == pin->hash,
            "the game is now {%" PRIu64 "U, %ld, %ld, 0x%016" PRIX64 "U},", pin->seed, decisions,
            choices, wg_state_hash(state));
    wg_state_free(state);
    wg_rules_free(rules);
    free(text);
}
