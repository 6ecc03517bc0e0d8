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
    {0U, 1081, 5158, 0x9E365C24E0E8569AU},
    {1U, 1568, 7426, 0x6468E55D1995CBEAU},
    {1863U, 1196, 5948, 0x631A13B28FC02DF7U},
    {18446744073709551615U, 620, 3287, 0xA40114B0E3417FA3U},
};

TEST_EACH(a_seeded_game_is_as_it_was, COUNT_OF(pins))
{
    char *text = read_file("tests/games/battle-cry/pins.txt");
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
