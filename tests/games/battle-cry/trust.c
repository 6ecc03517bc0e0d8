/*
 * With only shipped variants on, wg_state_apply takes short ways: it does not check the answers of
 * hooks, and shows them no hidden target. With a listener it takes none, which is the model here.
 */
#include "support/test.h"

static const char *const specs[] = {
    "battle-cry+mulder+stevenson+charges=off",
    "battle-cry:brandy-station+mulder+stevenson+capturing-the-guns=off",
    "battle-cry:gettysburg+turn-the-guns+retreat-rally",
    "battle-cry:seven-days+extra-terrain+stevenson",
    "battle-cry+edition-2010",
};

static void ignore_event(void *user, const char *json, size_t length)
{
    (void)user;
    (void)json;
    (void)length;
}

TEST_EACH(a_trusting_state_offers_and_does_what_a_checked_one_does, COUNT_OF(specs))
{
    wg_rules *rules = rules_from_spec(specs[_i]);
    const int32_t actions = wg_rules_action_count(rules);
    uint8_t *masks = allocate(2, (size_t)actions);
    wg_state *trusting = new_state(rules, 1, 0);
    wg_state *checked = new_state(rules, 1, 0);
    wg_rng rng;
    wg_rng_seed(&rng, (uint64_t)_i);
    wg_error err;

    for (long step = 0; step < scaled(6000); step++) {
        if (wg_state_player(checked) == WG_GAME_OVER) {
            REQUIRE_OK(wg_state_reset(trusting, (uint64_t)step, &err));
            REQUIRE_OK(wg_state_reset(checked, (uint64_t)step, &err));
        }
        const wg_action action = random_action(checked, &rng);
        REQUIRE_OK(wg_state_apply(trusting, action, &err));
        REQUIRE_OK(
            wg_state_apply_and_listen(checked, action, WG_REFEREE, ignore_event, NULL, &err));
        wg_state_mask(trusting, masks, actions);
        wg_state_mask(checked, masks + actions, actions);
        if (wg_state_hash(trusting) != wg_state_hash(checked) ||
            memcmp(masks, masks + actions, (size_t)actions) != 0)
            ck_abort_msg("%s goes another way at step %ld", specs[_i], step);
    }
    free(masks);
    wg_state_free(trusting);
    wg_state_free(checked);
    wg_rules_free(rules);
}
