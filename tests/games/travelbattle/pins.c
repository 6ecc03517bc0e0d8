/*
 * Regression pins. These numbers were read from the library, so they prove nothing about the rules:
 * they show that a change, or a platform, leaves play as it was. Renew them only together with the
 * revision of the rules, or the version of the hash or of the action numbers.
 */
#include "support/test.h"

static const struct {
    uint64_t seed;
    long decisions;
    long choices; /* the legal actions, summed over the decisions */
    uint64_t hash;
} pins[] = {
    {0U, 564, 5002, 0xD0AAE86E61817575U},
    {1U, 525, 4195, 0x4298FD0C280BAD0EU},
    {1815U, 455, 3756, 0x668A7E09AD9D2349U},
    {18446744073709551615U, 628, 5254, 0xB278177E148EEAAEU},
};

TEST_EACH(a_seeded_game_is_as_it_was, COUNT_OF(pins))
{
    char *text = read_file("tests/games/travelbattle/pins.txt");
    wg_rules *rules = rules_from_text(text);
    wg_state *state = new_state(rules, pins[_i].seed, 0);
    wg_rng rng;
    wg_rng_seed(&rng, pins[_i].seed);
    long decisions = 0;
    long choices = 0;
    while (wg_state_player(state) != WG_GAME_OVER) {
        choices += wg_state_legal(state, NULL, 0);
        decisions += play_randomly(state, &rng, 1);
    }
    REQUIRE(decisions == pins[_i].decisions && choices == pins[_i].choices &&
                wg_state_hash(state) == pins[_i].hash,
            "the game is now {%" PRIu64 "U, %ld, %ld, 0x%016" PRIX64 "U},", pins[_i].seed,
            decisions, choices, wg_state_hash(state));
    wg_state_free(state);
    wg_rules_free(rules);
    free(text);
}
