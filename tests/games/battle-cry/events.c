/* What the events of whole games say: the dice of each attack add up. */
#include "support/test.h"

typedef struct {
    long attacks;
    int unrolled; /* dice that were announced */
} auditor;

static int count_words(const char *text)
{
    int count = 1;
    for (; *text; text++)
        count += *text == ' ';
    return count;
}

static void audit(void *user, const char *json, size_t length)
{
    auditor *a = user;
    json_t *event = json_loadb(json, length, 0, NULL);
    if (strcmp(string_at(event, "type"), "attacked") == 0) {
        const json_t *modifiers = json_object_get(event, "modifiers");
        int sum = 0;
        for (size_t i = 0; i < json_array_size(modifiers); i++)
            sum += integer_at(json_array_get(modifiers, i), "value");
        REQUIRE(sum == integer_at(event, "dice"), "%.*s", (int)length, json);
        REQUIRE(a->unrolled == 0, "the attack before was %d dice short", a->unrolled);
        a->unrolled = sum;
        a->attacks++;
    } else if (strcmp(string_at(event, "type"), "rolled") == 0 && a->unrolled > 0) {
        a->unrolled -= count_words(string_at(event, "faces"));
    }
    json_decref(event);
}

static const char *const specs[] = {
    "battle-cry:gettysburg",
    "battle-cry:gaines-mill+facing+strength-loss+rear-assault+turn-the-guns",
};

/* BC-49 */
TEST_EACH(the_listed_modifiers_add_up_to_the_dice_that_are_rolled, COUNT_OF(specs))
{
    wg_rules *rules = rules_from_spec(specs[_i]);
    wg_rng rng;
    wg_rng_seed(&rng, 1);
    wg_error err;
    for (long attacks = 0; attacks < scaled(300);) {
        auditor a = {0};
        wg_state *state = new_state(rules, wg_rng_next(&rng), 0);
        while (wg_state_player(state) != WG_GAME_OVER)
            REQUIRE_OK(wg_state_apply_and_listen(state, random_action(state, &rng), WG_SPECTATOR,
                                                 audit, &a, &err));
        REQUIRE(a.attacks > 0, "a game had no attack");
        attacks += a.attacks;
        wg_state_free(state);
    }
    wg_rules_free(rules);
}
