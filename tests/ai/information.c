/* The tiny scenario's whole tree, and information states with perfect recall. */
#include "ai/games.h"

typedef struct {
    wg_record *record;
    json_t *sets; /* from an information state to what must be the same throughout it */
    long histories;
} tree;

static char *information(const wg_record *record, int32_t player)
{
    const size_t length = wg_record_information(record, player, NULL, 0);
    char *text = allocate(length + 1, 1);
    wg_record_information(record, player, text, length + 1);
    return text;
}

/* Within a set the player has one view, and one past: the set and action of his last decision. */
/* NOLINTNEXTLINE(misc-no-recursion): as deep as a game is long */
static void visit(tree *all, const char *const pasts[2])
{
    const wg_state *state = wg_record_state(all->record);
    const int32_t player = wg_state_player(state);
    all->histories++;
    char *key = player >= 0 ? information(all->record, player) : NULL;
    if (key != NULL) {
        char *facts = view_text(state, player);
        append(&facts, "%s", pasts[player]);
        const char *known = json_string_value(json_object_get(all->sets, key));
        REQUIRE(known == NULL || strcmp(known, facts) == 0,
                "one information state has two views or pasts:\n%.900s", key);
        json_object_set_new(all->sets, key, json_string(facts));
        free(facts);
    }

    int32_t count;
    wg_action *legal = legal_actions(state, &count);
    const int32_t cursor = wg_record_cursor(all->record);
    for (int32_t at = 0; at < count; at++) {
        wg_error err;
        char *past = formatted("%s%d", key != NULL ? key : "", legal[at]);
        REQUIRE_OK(wg_record_apply(all->record, legal[at], &err));
        visit(all,
              (const char *const[]){player == 0 ? past : pasts[0], player == 1 ? past : pasts[1]});
        REQUIRE_OK(wg_record_seek(all->record, cursor, &err));
        free(past);
    }
    free(legal);
    free(key);
}

TEST(information_states_have_perfect_recall)
{
    wg_rules *rules = rules_from_spec("battle-cry:picket-duel+turn-cap=3");
    tree all = {new_record(rules, 1, WG_EXPLICIT_CHANCE), json_object(), 0};
    visit(&all, (const char *const[]){"", ""});
    ck_assert_int_gt(json_object_size(all.sets), 20);
    ck_assert_int_gt(all.histories, json_object_size(all.sets));
    json_decref(all.sets);
    wg_record_free(all.record);
    wg_rules_free(rules);
}

TEST(an_information_state_holds_ones_own_card_and_not_the_others)
{
    static const char *const deals[2] = {"draw assault-centre", "draw sharp-shooter"};
    wg_rules *rules = rules_from_spec("battle-cry:picket-duel");
    char *texts[2][2];
    for (int deal = 0; deal < 2; deal++) {
        wg_record *record = new_record(rules, 1, WG_EXPLICIT_CHANCE);
        wg_record_apply(record, action_named(wg_record_state(record), deals[0]), NULL);
        wg_record_apply(record, action_named(wg_record_state(record), deals[deal]), NULL);
        for (int32_t player = 0; player < 2; player++)
            texts[player][deal] = information(record, player);
        wg_record_free(record);
    }
    ck_assert_str_eq(texts[0][0], texts[0][1]);
    ck_assert_str_ne(texts[1][0], texts[1][1]);
    for (int at = 0; at < 4; at++)
        free(texts[at / 2][at % 2]);
    wg_rules_free(rules);
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as a game is long */
static long count_histories(const wg_state *state)
{
    wg_action legal[16];
    long histories = 1;
    wg_state *next = clone_of(state);
    for (int32_t at = wg_state_legal(state, legal, COUNT_OF(legal)) - 1; at >= 0; at--) {
        wg_state_copy(next, state, NULL);
        wg_state_apply(next, legal[at], NULL);
        histories += count_histories(next);
    }
    wg_state_free(next);
    return histories;
}

TEST(the_tiny_scenario_is_small_enough_to_solve)
{
    wg_rules *rules = rules_from_spec("battle-cry:picket-duel");
    wg_state *state = new_state(rules, 1, WG_EXPLICIT_CHANCE);
    ck_assert_int_lt(count_histories(state), 1000000);
    wg_state_free(state);
    wg_rules_free(rules);
}
