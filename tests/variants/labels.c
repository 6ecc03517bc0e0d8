/* A variant's words for the legal actions of a view. */
#include "variants/probe.h"

static wg_status reword_cards(void *part, wg_context *context, const wg_pending *pending)
{
    if (pending->kind == WG_ACTION_CARD) {
        wg_show(context, part, "first <words>.");
        wg_show(context, part, "second words");
    }
    return WG_OK;
}

TEST_EACH(a_variant_replaces_a_label_or_a_hint_and_adds_to_a_warning, 3)
{
    static const char *const parts[] = {"label", "hint", "warning"};
    static const char *const expected[] = {"Second words", "second words",
                                           "first <words>. second words"};
    const wg_variant probe = {PROBE, .describe = reword_cards, .user = (void *)parts[_i]};
    wg_state *state = new_duel(&probe);
    json_t *view = view_json(state, wg_state_player(state));
    const json_t *card = json_array_get(json_object_get(view, "legal"), 0);
    ck_assert_str_eq(string_at(card, parts[_i]), expected[_i]);
    ck_assert_ptr_nonnull(strstr(string_at(card, "text"), "play "));
    json_decref(view);
    wg_state_free(state);
}

TEST(a_variant_cannot_reword_an_action_s_text)
{
    const wg_variant probe = {PROBE, .describe = reword_cards, .user = "text"};
    wg_state *state = new_duel(&probe);
    ck_assert_uint_eq(wg_state_view(state, wg_state_player(state), NULL, 0), 0);
    ck_assert_uint_gt(wg_state_view(state, WG_SPECTATOR, NULL, 0), 0);
    wg_state_free(state);
}

static wg_status end_by_cards(void *what, wg_context *context, const wg_pending *pending)
{
    if (pending->kind == WG_ACTION_CARD)
        wg_show(context, "ends", what);
    return WG_OK;
}

TEST(a_variant_says_what_an_action_ends)
{
    const wg_variant probe = {PROBE, .describe = end_by_cards, .user = "phase"};
    wg_state *state = new_duel(&probe);
    json_t *view = view_json(state, wg_state_player(state));
    ck_assert_str_eq(string_at(json_array_get(json_object_get(view, "legal"), 0), "ends"), "phase");
    json_decref(view);
    wg_state_free(state);
}

TEST(an_action_ends_only_a_move_a_phase_or_a_turn)
{
    const wg_variant probe = {PROBE, .describe = end_by_cards, .user = "game"};
    wg_state *state = new_duel(&probe);
    ck_assert_uint_eq(wg_state_view(state, wg_state_player(state), NULL, 0), 0);
    wg_state_free(state);
}
