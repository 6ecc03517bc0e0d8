/* Papers cite a bot by its version, so a change to how one plays must not go unnoticed. */
#include "ai/games.h"
#include "base/hash.h"

typedef struct {
    const char *game;
    int32_t version;
    uint64_t digest;
} pin;

static const pin pins[] = {
    {"battle-cry", 1, 0xdc2150e90ec27cdd},
    {"travelbattle", 1, 0x0e58325e3d886dbb},
    {"1815", 1, 0x221af9de28c7fbb9},
    {"1776", 1, 0x0207f03df216d17b},
};

/* The last of them plays the game. */
static const char *const specs[] = {"random", "greedy", "mcts:iterations=6", "master:iterations=6",
                                    "expert"};

static uint64_t digest_of_choices(const wg_rules *rules)
{
    wg_error err;
    wg_bot *bots[COUNT_OF(specs)];
    for (int at = 0; at < COUNT_OF(specs); at++)
        REQUIRE_OK(wg_bot_new(rules, specs[at], NULL, 1, &bots[at], &err));
    wg_state *state = new_state(rules, 1, 0);
    uint64_t digest = 0;
    for (int step = 0; step < 600 && wg_state_player(state) >= 0; step++) {
        wg_action action = 0;
        for (int at = step % 10 == 0 ? 0 : COUNT_OF(specs) - 1; at < COUNT_OF(specs); at++) {
            REQUIRE_OK(wg_bot_choose(bots[at], state, &action, &err));
            digest = wgi_hash(digest, (uint64_t)action);
        }
        digest = wgi_hash(digest, (uint64_t)wg_state_expert_evaluate(state, 0));
        REQUIRE_OK(wg_state_apply(state, action, &err));
    }
    wg_state_free(state);
    for (int at = 0; at < COUNT_OF(specs); at++)
        wg_bot_free(bots[at]);
    return digest;
}

TEST_GAMES(the_bots_play_as_their_version_did)
{
    const pin *own = pins;
    while (own < pins + COUNT_OF(pins) - 1 && strcmp(own->game, game) != 0)
        own++;
    const uint64_t digest = digest_of_choices(rules);
    REQUIRE(digest == own->digest,
            "the bots play differently; unless the rules or the scenario changed, raise their "
            "version. The digest is now 0x%016" PRIx64,
            digest);
    ck_assert_int_eq(wg_rules_part_version(rules, WG_PART_BOTS), own->version);
}
