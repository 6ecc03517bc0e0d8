/* The habits of the bot "greedy". */
#include <wargame/ai.h>

#include "support/test.h"

/* The last step that a piece took. */
typedef struct {
    int piece, from;
    long steps;
} trail;

static void follow(void *user, const char *json, size_t length)
{
    trail *last = user;
    json_t *event = json_loadb(json, length, 0, NULL);
    const bool is_step = strcmp(string_at(event, "type"), "moved") == 0;
    const int piece = is_step ? integer_at(event, "piece") : -1;
    REQUIRE(!is_step || piece != last->piece || integer_at(event, "to") != last->from,
            "a step back: %s", string_at(event, "text"));
    last->piece = piece;
    last->steps += is_step;
    last->from = integer_at(event, "from");
    json_decref(event);
}

/* Stacks on the way to an objective tempt a unit into a full hex, with nothing better beyond. */
TEST_EACH(greedy_never_steps_back_to_the_hex_that_it_has_just_left, 2)
{
    wg_rules *rules = rules_from_spec(_i == 0 ? "1815:quatre-bras" : "1815:ligny");
    wg_state *state = new_state(rules, 1, 0);
    wg_bot *bot;
    wg_error err;
    trail last = {.piece = -1};
    REQUIRE_OK(wg_bot_new(rules, "greedy", NULL, 1, &bot, &err));
    for (wg_action action; wg_state_player(state) >= 0;) {
        REQUIRE_OK(wg_bot_choose(bot, state, &action, &err));
        REQUIRE_OK(wg_state_apply_and_listen(state, action, WG_REFEREE, follow, &last, &err));
    }
    ck_assert_int_gt(last.steps, 100);
    wg_bot_free(bot);
    wg_state_free(state);
    wg_rules_free(rules);
}
