/* How far bots take their goals to be, against the library's search for cheapest paths. */
#include "board/paths.h"
#include "games/1776/ai/ai.h"
#include "support/test.h"

/* The search runs outwards from a goal, so a step costs what the step back would. */
static int32_t cost_back(void *user, const wgi_path *from, int32_t direction)
{
    const wg_state *state = user;
    const ar_hex *next = ar_hex_of(state, ar_neighbour(state, from->cell, direction));
    return next->in_play ? next->costs[wgi_opposite(&state->rules->grid, direction)] : WGI_BARRED;
}

static const char *const specs[] = {"1776:campaign", "1776:greene", "1776:canada"};

TEST_EACH(the_routes_to_each_goal_are_the_cheapest, COUNT_OF(specs))
{
    wg_rules *rules = rules_from_spec(specs[_i]);
    wg_state *state = new_state(rules, 1, 0);
    const ar_atlas *atlas = ar_atlas_of(state);
    wgi_path *nodes = allocate((size_t)rules->grid.count, sizeof *nodes);
    ck_assert_int_gt(atlas->count, 0);
    for (int goal = 0; goal < atlas->count; goal++) {
        wgi_paths paths;
        wgi_paths_start(&paths, &rules->grid, nodes, rules->grid.count);
        wgi_paths_add(&paths, atlas->cells[goal], 0);
        ck_assert(wgi_paths_search(&paths, AR_NO_ROUTE - 1, cost_back, state));
        for (int cell = 0; cell < rules->grid.count; cell++) {
            const wgi_path *path = wgi_path_to(&paths, cell);
            REQUIRE(atlas->routes[cell][goal] == (path != NULL ? path->cost : AR_NO_ROUTE),
                    "the route from %s to goal %d", wg_rules_cell_label(rules, cell), goal);
        }
    }
    free(nodes);
    wg_state_free(state);
    wg_rules_free(rules);
}
