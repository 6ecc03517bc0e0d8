/* Plays one game of Battle Cry at random. */
#include <stdio.h>
#include <wargame.h>

int main(void)
{
    wg_rules *rules = NULL;
    wg_state *state = NULL;
    wg_error err;
    wg_rng rng;
    wg_rng_seed(&rng, 7);

    wg_status status = wg_rules_new("battle-cry:antietam", &rules, &err);
    if (status == WG_OK)
        status = wg_state_new(rules, 1862, &state, &err);

    while (status == WG_OK && wg_state_player(state) != WG_GAME_OVER) {
        wg_action legal[256]; /* wg_rules_action_count() is enough for any rules */
        int32_t count = wg_state_legal(state, legal, 256);
        status = wg_state_apply(state, legal[wg_rng_below(&rng, count)], &err);
    }

    if (status == WG_OK)
        printf("%s %d, %s %d\n", wg_rules_side_name(rules, 0), wg_state_score(state, 0),
               wg_rules_side_name(rules, 1), wg_state_score(state, 1));
    else
        fprintf(stderr, "%s\n", err.message);
    wg_state_free(state);
    wg_rules_free(rules);
    return status != WG_OK;
}
