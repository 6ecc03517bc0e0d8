/* Plays one game at random: of the spec that it is given, such as "1776", or of Battle Cry. */
#include <stdio.h>
#include <stdlib.h>
#include <wargame.h>

int main(int argc, char **argv)
{
    wg_rules *rules = NULL;
    wg_state *state = NULL;
    wg_error err = {.message = "out of memory"};
    wg_rng rng;
    wg_rng_seed(&rng, 7);

    if (wg_rules_new(argc > 1 ? argv[1] : "battle-cry:antietam", &rules, &err) != WG_OK) {
        fprintf(stderr, "%s\n", err.message);
        return 1;
    }
    const int32_t most = wg_rules_action_count(rules);
    wg_action *legal = calloc((size_t)most, sizeof *legal);
    wg_status status = legal != NULL ? wg_state_new(rules, 1862, &state, &err) : WG_ERROR_MEMORY;

    while (status == WG_OK && wg_state_player(state) != WG_GAME_OVER) {
        const int32_t count = wg_state_legal(state, legal, most);
        status = wg_state_apply(state, legal[wg_rng_below(&rng, count)], &err);
    }

    if (status == WG_OK)
        printf("%s %d, %s %d\n", wg_rules_side_name(rules, 0), wg_state_score(state, 0),
               wg_rules_side_name(rules, 1), wg_state_score(state, 1));
    else
        fprintf(stderr, "%s\n", err.message);
    free(legal);
    wg_state_free(state);
    wg_rules_free(rules);
    return status != WG_OK;
}
