/* Replaying the seeded games that tests/games/ pins. */
#include "support/test.h"

void require_pinned_game(const char *path, const pinned_game *pin)
{
    char *text = read_file(path);
    wg_rules *rules = rules_from_text(text);
    wg_state *state = new_state(rules, pin->seed, 0);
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
