/*
 * The Movement phase of "expert". A piece moves a hex at a time, but only where it ends matters. So
 * each step stands for the best hex that the cheapest paths through it lead to.
 */
#include <string.h>

#include "games/1815/ai/expert.h"

#define MAX_ROUTES 256
#define HORIZON 16 /* movement points */
#define MAX_CHOICES 4
#define WINDOW (2 * W15_WORTH) /* below the best hex, beyond which another is not considered */

/* The cheapest way to a hex. */
typedef struct route {
    int16_t cell, cost;
    int16_t first; /* action */
    bool can_exit;
} route;

/* The best hex that an action leads to. */
typedef struct choice {
    int32_t worth; /* or INT32_MIN if it leads nowhere */
    route way;
    bool exits;
} choice;

typedef struct move_outlook {
    w15_posting posting;
    w15_staff staff;
    choice choices[W15_FIRST_NUMBER]; /* by action */
} move_outlook;

typedef struct route_map {
    int32_t count;
    route routes[MAX_ROUTES];
    uint64_t seen[W15_MAX_WORDS];
    uint8_t places[W15_MAX_CELLS]; /* of the hexes that have been seen */
} route_map;

static void add_route(route_map *map, route way)
{
    wgi_cells_add(map->seen, way.cell);
    map->places[way.cell] = (uint8_t)map->count;
    map->routes[map->count++] = way;
}

static void offer_route(route_map *map, route way)
{
    if (wgi_cells_has(map->seen, way.cell)) {
        route *known = &map->routes[map->places[way.cell]];
        *known = way.cost < known->cost ? way : *known;
    } else if (map->count < MAX_ROUTES) {
        add_route(map, way);
    }
}

static void step_on(route_map *map, const wg_state *state, const w15_mover *start, int32_t at)
{
    const route from = map->routes[at];
    const w15_mover mover = {start->piece, from.cell, start->left - from.cost,
                             start->has_stepped || at > 0};
    const uint64_t ways = wgi_w15_ways_on(state, &mover);
    map->routes[at].can_exit = (ways & wgi_bit_of(W15_EXIT)) != 0;
    WGI_EACH_BIT (direction, ways >> W15_FIRST_DIRECTION) {
        const int32_t cost = wgi_w15_cost_of_step(state, &mover, (int32_t)direction);
        offer_route(map, (route){(int16_t)w15_neighbour(state, from.cell, (int32_t)direction),
                                 (int16_t)(from.cost + wgi_max(cost, 1)),
                                 at > 0 ? from.first : (int16_t)(W15_FIRST_DIRECTION + direction),
                                 false});
    }
}

/* Dijkstra's method with no queue, as costs are few and small. */
static void find_routes(route_map *map, const wg_state *state, const w15_mover *mover)
{
    memset(map->seen, 0, (size_t)state->rules->grid.words * sizeof *map->seen);
    map->count = 0;
    add_route(map, (route){(int16_t)mover->cell, 0, WGI_DONE, false});
    for (int32_t cost = 0; cost < wgi_min(wgi_max(mover->left, 1), HORIZON); cost++)
        for (int32_t at = 0; at < map->count; at++)
            if (map->routes[at].cost == cost)
                step_on(map, state, mover, at);
}

/* Each movement point costs a little, so that of equal hexes the nearer is better. */
static void note_choice(move_outlook *outlook, wg_action action, route way, int32_t worth,
                        bool exits)
{
    if (worth - way.cost > outlook->choices[action].worth)
        outlook->choices[action] = (choice){worth - way.cost, way, exits};
}

static void look_ahead(move_outlook *outlook, const wg_state *state, const w15_mover *mover)
{
    const bool is_leader = w15_is_leader(state, mover->piece);
    if (is_leader) {
        wgi_w15_view_field(&outlook->posting.field, state, mover->piece);
        wgi_w15_start_staff(&outlook->staff, &outlook->posting.field, mover->piece);
    } else {
        wgi_w15_start_posting(&outlook->posting, state, mover->piece, WG_EFFECT_MOVE);
    }
    for (int32_t action = 0; action < W15_FIRST_NUMBER; action++)
        outlook->choices[action].worth = INT32_MIN;

    route_map map;
    find_routes(&map, state, mover);
    for (const route *way = map.routes; way < map.routes + map.count; way++) {
        if (is_leader) {
            const int32_t advice =
                way->cost > 0 ? w15_advice_on_move(state, WG_EFFECT_MOVE, mover->piece, way->cell)
                              : 0;
            note_choice(outlook, way->first, *way,
                        wgi_w15_worth_to_leader(&outlook->staff, way->cell) + advice, false);
            continue;
        }
        const w15_post post = wgi_w15_weigh_post(&outlook->posting, way->cell);
        note_choice(outlook, way->first, *way, post.worth, false);
        if (way->can_exit)
            note_choice(outlook, way->cost > 0 ? way->first : W15_EXIT, *way,
                        post.progress + w15_percent(outlook->posting.stake.all, W15_EXITING), true);
    }
}

static bool gains_by_moving(const wg_state *state, int32_t piece)
{
    const w15_mover mover = wgi_w15_mover_at_rest(state, piece);
    if (mover.cell == WGI_NO_CELL)
        return true;
    move_outlook outlook;
    look_ahead(&outlook, state, &mover);
    for (int32_t action = WGI_DONE + 1; action < W15_FIRST_NUMBER; action++)
        if (outlook.choices[action].worth > outlook.choices[WGI_DONE].worth)
            return true;
    return false;
}

/*
 * The strongest infantry opens an attack, cavalry rides round it, and guns come up to those that
 * need them. Leaders go last, when they can see where everyone is.
 */
static int32_t precedence(const wg_state *state, int32_t piece)
{
    const w15_counter *counter = w15_counter_of(state, piece);
    const int32_t rank =
        counter->type == WG_W15_LEADER ? counter->activation : UINT8_MAX - counter->attack[0];
    return counter->type << 16 | rank << 8 | piece;
}

/* The first piece that gains by moving, of those whose precedence is in a range; or "done". */
static int32_t find_mover(const wg_state *state, const wgi_decision *decision, int32_t after,
                          int32_t before)
{
    for (;;) {
        int32_t next = 0;
        int32_t least = before;
        for (int32_t at = 1; at < decision->action_count; at++) {
            const int32_t key = precedence(state, decision->actions[at] - W15_FIRST_PIECE);
            next = key > after && key < least ? at : next;
            least = next == at ? key : least;
        }
        if (next == 0 || gains_by_moving(state, decision->actions[next] - W15_FIRST_PIECE))
            return next;
        after = least;
    }
}

/* Units that have stayed put are asked again only when the rest have moved, which saves time. */
void wgi_w15_describe_pick(const wg_state *state, wgi_decision *decision)
{
    const int32_t leaders = WG_W15_LEADER << 16;
    int32_t last = -1;
    WGI_EACH_IN (piece, w15_tables_of(state)->sides[wgi_top(state)->player])
        if (w15_is_marked(state, piece, WG_W15_MOVED))
            last = wgi_max(last, precedence(state, piece));

    int32_t at = find_mover(state, decision, last, last < leaders ? leaders : INT32_MAX);
    if (at == 0)
        at = find_mover(state, decision, -1, last);
    if (at == 0 && last < leaders)
        at = find_mover(state, decision, leaders - 1, INT32_MAX);
    (void)wgi_consider(decision, at, 0);
}

/* The place of the best action that has not been considered yet, or -1. */
static int32_t next_best(const move_outlook *outlook, const wgi_decision *decision)
{
    int32_t best = -1;
    int32_t most = INT32_MIN;
    for (int32_t at = 0; at < decision->action_count; at++) {
        const wg_action action = decision->actions[at];
        if (action < W15_FIRST_NUMBER && outlook->choices[action].worth > most) {
            best = at;
            most = outlook->choices[action].worth;
        }
    }
    return best;
}

/* Out of the enemy's reach, there is nothing to learn. */
static bool is_quiet(const w15_post *post)
{
    return post->pressure.threat == 0 && post->assault.targets == 0;
}

/*
 * Whether a step could be one back, or could call for one. A piece keeps no memory of its path, but
 * it has come towards the best hex, and from further off it would turn round to get there.
 */
static bool turns_away(const wg_state *state, const w15_mover *mover, wg_action action, route best)
{
    if (!w15_is_direction(action))
        return false;
    const int32_t direction = action - W15_FIRST_DIRECTION;
    const int32_t to = w15_neighbour(state, mover->cell, direction);
    if (w15_distance(state, to, best.cell) <= w15_distance(state, mover->cell, best.cell))
        return false;
    return mover->has_stepped ||
           2 * wgi_w15_cost_of_step(state, mover, direction) + best.cost <= mover->left;
}

void wgi_w15_describe_move(const wg_state *state, wgi_decision *decision)
{
    const w15_mover mover = wgi_w15_mover_in(state, wgi_top(state));
    if (mover.cell == WGI_NO_CELL)
        return;
    move_outlook outlook;
    look_ahead(&outlook, state, &mover);
    int32_t at = next_best(&outlook, decision);
    if (at < 0)
        return;
    const choice best = outlook.choices[decision->actions[at]];
    if (w15_is_leader(state, mover.piece) || best.exits) {
        (void)wgi_consider(decision, at, 0);
        return;
    }

    const w15_post usual = wgi_w15_weigh_post(&outlook.posting, best.way.cell);
    for (; at >= 0 && decision->count < MAX_CHOICES; at = next_best(&outlook, decision)) {
        const choice own = outlook.choices[decision->actions[at]];
        outlook.choices[decision->actions[at]].worth = INT32_MIN;
        const bool is_rival = decision->count > 0;
        if (is_rival && (own.worth < best.worth - WINDOW || own.exits ||
                         turns_away(state, &mover, decision->actions[at], best.way)))
            continue;
        const w15_post post = is_rival ? wgi_w15_weigh_post(&outlook.posting, own.way.cell) : usual;
        if (is_rival && is_quiet(&usual) && is_quiet(&post))
            continue;
        wgi_features *list = wgi_consider(decision, at, w15_guess(own.worth - best.worth));
        wgi_w15_describe_post(&outlook.posting, &post, &usual, list);
    }
    decision->head = W15_MOVE_HEAD;
    wgi_w15_describe_unit(state, mover.piece, &decision->situation);
}
