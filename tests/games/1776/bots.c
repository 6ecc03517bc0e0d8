/* The bots and the sea. */
#include <wargame/ai.h>

#include "games/1776/trial.h"

static int british_sp_at_sea(const wg_state *state)
{
    json_t *view = view_json(state, WG_REFEREE);
    int sp = 0;
    size_t at;
    json_t *piece;
    json_array_foreach (json_object_get(view, "pieces"), at, piece)
        if (json_object_get(piece, "sea-zone") != NULL)
            sp += integer_at(piece, "strength");
    json_decref(view);
    return sp;
}

static const struct {
    const char *bot, *lines;
    int turns;
} voyages[] = {
    {"greedy", "", 1},
    {"mcts", "", 1},
    {"greedy", "ice 1 6\nice 2 6\nice 3 6", 2}, /* AR-81: it must wait for the thaw */
};

TEST_EACH(an_army_at_sea_is_brought_ashore, COUNT_OF(voyages))
{
    ar_trial trial = ar_set_up("town 1,1 One port 1\ntown 2,1 Two port 2\ntown 3,1 Three port 3\n"
                               "town 9,9 Prize strategic\nvictory british towns 1\n"
                               "lift british 6\nunit british sea-zone 1 6 br\n"
                               "unit american 12,10 1 ca\nphase sea british\n%s",
                               voyages[_i].lines);
    wg_bot *bot = NULL;
    wg_error err;
    REQUIRE_OK(wg_state_set_mode(trial.state, 0, &err));
    REQUIRE_OK(wg_bot_new(trial.rules, voyages[_i].bot, NULL, 1, &bot, &err));
    ck_assert_int_eq(british_sp_at_sea(trial.state), 6);
    const int32_t end = wg_state_clock(trial.state) + 2 * voyages[_i].turns;
    while (wg_state_clock(trial.state) < end) {
        wg_action action;
        REQUIRE_OK(wg_bot_choose(bot, trial.state, &action, &err));
        REQUIRE_OK(wg_state_apply(trial.state, action, &err));
    }
    ck_assert_int_eq(british_sp_at_sea(trial.state), 0);
    wg_bot_free(bot);
    ar_clear_away(&trial);
}
