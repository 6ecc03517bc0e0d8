/* What is the same in every game of hearing and causing effects, and of advising bots. */
#include <wargame/ai.h>

#include "variants/probe.h"

static wg_status cause_given(void *effect, wg_context *context, int32_t card)
{
    (void)card;
    wg_cause(context, effect);
    return WG_OK;
}

static const wg_bc_hooks causing = {.size = sizeof causing, .card_played = cause_given};

static void collect_event(void *text, const char *json, size_t length)
{
    append(text, "%.*s\n", (int)length, json);
}

TEST_EACH(a_variant_ends_the_game_for_either_player_or_neither, 3)
{
    const int32_t winner = _i - 1;
    const wg_variant probe = {PROBE, .rules = "P-1 P-2", .hooks = &causing,
                              .user = (void *)WG_EFFECT(WG_EFFECT_END, .player = winner)};
    wg_state *state = new_duel(&probe);
    char *events = NULL;
    wg_error err;
    REQUIRE_OK(wg_state_apply_and_listen(state, action_named(state, "play probe-centre"), 0,
                                         collect_event, &events, &err));
    ck_assert_int_eq(wg_state_ending(state), winner < 0 ? WG_DRAWN : WG_WON);
    ck_assert_int_eq(wg_state_result(state, 0), winner < 0 ? 0 : winner == 0 ? 1 : -1);
    ck_assert_ptr_nonnull(strstr(events, "\"type\":\"ended\",\"rules\":[\"P-1\"]"));
    REQUIRE_OK(wg_state_check(state, &err));
    free(events);
    wg_state_free(state);
}

static wg_status swap_winner(void *user, wg_context *context, wg_effect *effect)
{
    (void)user;
    (void)context;
    if (effect->type == WG_EFFECT_END)
        effect->player = 1 - effect->player;
    return WG_OK;
}

TEST(an_ending_is_amended_once_and_not_again_when_it_is_loaded)
{
    const wg_variant probe = {PROBE, .hooks = &causing, .before = swap_winner,
                              .user = (void *)WG_EFFECT(WG_EFFECT_END, .player = 0)};
    wg_state *state = new_duel(&probe);
    PLAY(state, "play probe-centre");
    ck_assert_int_eq(wg_state_result(state, 1), 1);

    char *saved = saved_state(state);
    wg_state *loaded = NULL;
    wg_error err;
    REQUIRE_OK(wg_state_load(wg_state_rules(state), saved, strlen(saved), &loaded, &err));
    ck_assert_int_eq(wg_state_result(loaded, 1), 1);
    wg_state_free(loaded);
    free(saved);
    wg_state_free(state);
}

TEST(a_resignation_is_not_amended)
{
    const wg_variant probe = {PROBE, .before = swap_winner};
    wg_state *state = new_duel(&probe);
    wg_record *record = NULL;
    wg_error err;
    REQUIRE_OK(wg_record_from_state(state, &record, &err));
    REQUIRE_OK(wg_record_concede(record, 0, WG_RESIGNED, &err));
    ck_assert_int_eq(wg_state_result(wg_record_state(record), 1), 1);
    wg_record_free(record);
    wg_state_free(state);
}

/* Requires that the first card fails, names the probe and a cause, and changes nothing. */
static void require_fault(const wg_variant *probe, const char *cause)
{
    wg_state *state = new_duel(probe);
    wg_state *before = clone_of(state);
    wg_error err;
    require_error(wg_state_apply(state, action_named(state, "play probe-centre"), &err), &err,
                  WG_ERROR_VARIANT, cause);
    ck_assert_ptr_nonnull(strstr(err.message, "the variant \"probe\""));
    ck_assert(same_state(state, before));
    wg_state_free(before);
    wg_state_free(state);
}

static const struct {
    wg_effect effect;
    const char *cause;
} faulty[] = {
    {{.type = WG_EFFECT_END}, "without its size"},
    {{.size = sizeof(wg_effect), .type = 16}, "a known type"},
    {{.size = sizeof(wg_effect), .type = WG_EFFECT_END, .player = 2}, "an end whose `player` is 2"},
    {{.size = sizeof(wg_effect), .type = WG_EFFECT_RESULT}, "a result, which cannot be caused"},
};

TEST_EACH(a_faulty_effect_names_its_variant, COUNT_OF(faulty))
{
    require_fault(&(wg_variant){PROBE, .hooks = &causing, .user = (void *)&faulty[_i].effect},
                  faulty[_i].cause);
}

static wg_status amend_result(void *user, wg_context *context, wg_effect *effect)
{
    (void)user;
    (void)context;
    effect->result += effect->type == WG_EFFECT_END;
    return WG_OK;
}

static wg_status act_at_once(void *user, wg_context *context, wg_effect *effect)
{
    (void)user;
    if (effect->type == WG_EFFECT_END)
        wg_bc_eliminate(context, wg_bc_unit_at(context, wg_cell_named(context, "12,4")), "P-1");
    return WG_OK;
}

TEST(before_may_amend_only_what_the_game_allows)
{
    wg_variant probe = {PROBE, .hooks = &causing,
                        .user = (void *)WG_EFFECT(WG_EFFECT_END, .player = 0),
                        .before = amend_result};
    require_fault(&probe, "amended the `result` of an end");
    probe.before = act_at_once;
    require_fault(&probe, "from `before`; use wg_cause");
}

static wg_status cause_many(void *user, wg_context *context, int32_t card)
{
    for (int32_t times = 0; times < 1000; times++)
        cause_given(user, context, card);
    return WG_OK;
}

TEST(too_many_effects_at_once_are_refused)
{
    const wg_bc_hooks hooks = {.size = sizeof hooks, .card_played = cause_many};
    require_fault(&(wg_variant){PROBE, .hooks = &hooks,
                                .user = (void *)WG_EFFECT(WG_EFFECT_END, .player = 0)},
                  "more than 256 effects");
}

static wg_status look_again(void *user, wg_context *context, int32_t from, wg_cells *cells)
{
    (void)user;
    (void)cells;
    return wg_bc_sees(context, from, wg_cell_named(context, "12,0")) >= 0 ? WG_OK
                                                                          : WG_ERROR_STOPPED;
}

static wg_status look(void *user, wg_context *context, int32_t card)
{
    (void)card;
    return look_again(user, context, wg_cell_named(context, "13,5"), NULL);
}

TEST(a_question_that_asks_itself_is_stopped)
{
    const wg_bc_hooks hooks = {.size = sizeof hooks, .card_played = look, .obstacles = look_again};
    require_fault(&(wg_variant){PROBE, .hooks = &hooks}, "asks for its own answer");
}

static wg_status never_order(void *user, wg_context *context, const wg_pending *pending,
                             int32_t *rating)
{
    (void)user;
    (void)context;
    if (strcmp(pending->step, "order") == 0 && strcmp(pending->choice, "done") == 0)
        *rating += 5000;
    return WG_OK;
}

static wg_status favour_union(void *user, wg_context *context, int32_t *value)
{
    (void)user;
    (void)context;
    *value += 77;
    return WG_OK;
}

TEST_EACH(a_bot_follows_a_variants_rating_of_one_of_the_games_actions, 2)
{
    const wg_variant probe = {PROBE, .rate_action = _i == 1 ? never_order : NULL};
    wg_state *state = new_duel(&probe);
    PLAY(state, "play probe-centre");
    wg_bot *bot = NULL;
    wg_action action = -1;
    wg_error err;
    REQUIRE_OK(wg_bot_new(wg_state_rules(state), "greedy", NULL, 1, &bot, &err));
    REQUIRE_OK(wg_bot_choose(bot, state, &action, &err));
    ck_assert_int_eq(action, action_named(state, _i == 1 ? "done" : "order 13,5"));
    wg_bot_free(bot);
    wg_state_free(state);
}

TEST(a_variant_adjusts_the_evaluation_for_both_players)
{
    const wg_variant idle = {PROBE};
    const wg_variant probe = {PROBE, .evaluate = favour_union};
    wg_state *plain = new_duel(&idle);
    wg_state *state = new_duel(&probe);
    ck_assert_int_eq(wg_state_evaluate(state, 0), wg_state_evaluate(plain, 0) + 77);
    ck_assert_int_eq(wg_state_evaluate(state, 1), wg_state_evaluate(plain, 1) - 77);
    wg_state_free(state);
    wg_state_free(plain);
}
