/* A player's view as planes of bytes, and the rest of what bots and learners need of the game. */
#include "games/1776/ai/observe.h"

#include "games/1776/ai/advice.h"

enum {
    UNIT_LAYERS = WG_AR_KINDS + 4, /* artillery, supply, magazines and leaders have two */
    MOST_DRAWN = 100,              /* units of a kind in a hex */
    MOST_PENDING = 16,
    ARGS = 3
};

enum {
    BATTLE_HEX,
    STEP_HEX
}; /* layers of "places" */

static const wgi_plane_kind planes[AR_PLANES] = {
    [AR_PLANE_TERRAIN] = {"terrain", 1, WGI_BOARD, AR_MAX_TERRAINS},
    [AR_PLANE_AREA] = {"area", 1, WGI_BOARD, WG_AR_MAX_AREAS},
    [AR_PLANE_COST] = {"cost", WG_AR_DIRECTIONS, WGI_BOARD, 16},
    [AR_PLANE_TOWN] = {"town", 1, WGI_BOARD, 2},
    [AR_PLANE_PORT] = {"port", 1, WGI_BOARD, AR_MAX_ZONES},
    [AR_PLANE_OBJECTIVE] = {"objective", 2, WGI_BOARD, 1},
    [AR_PLANE_COMMERCE] = {"commerce", 1, WGI_BOARD, 1},
    [AR_PLANE_FORT] = {"fort", 2, WGI_BOARD, 1},
    [AR_PLANE_CONTROL] = {"control", 2, WGI_BOARD, 1},
    [AR_PLANE_FOUGHT] = {"fought", 1, WGI_BOARD, 1},
    [AR_PLANE_UNITS] = {"units", UNIT_LAYERS, WGI_BOARD, MOST_DRAWN},
    [AR_PLANE_SP] = {"sp", 2 * AR_POSTURES, WGI_BOARD, MOST_DRAWN},
    [AR_PLANE_MP] = {"mp", 2, WGI_BOARD, 16},
    [AR_PLANE_UNSUPPLIED] = {"out-of-supply", 2, WGI_BOARD, 1},
    [AR_PLANE_SELECTED] = {"selected", 2, WGI_BOARD, MOST_DRAWN},
    [AR_PLANE_STACK] = {"stack", 1, WGI_BOARD, 2},
    [AR_PLANE_STACK_SP] = {"stack-sp", 2, WGI_BOARD, UINT8_MAX},
    [AR_PLANE_PLACES] = {"places", STEP_HEX + 1, WGI_BOARD, 1},
    [AR_PLANE_GROUPS] = {"groups", AR_LIST_LAYERS, WGI_PIECES, UINT8_MAX},
    [AR_PLANE_PHASE] = {"phase", 2, AR_PHASES, 1},
    [AR_PLANE_MONTH] = {"month", 1, 12, 1},
    [AR_PLANE_FLAGS] = {"flags", 1, 2, 1},
    [AR_PLANE_COUNTS] = {"counts", 2, 10, UINT8_MAX},
    [AR_PLANE_FLEET] = {"fleet", 1, AR_MAX_ZONES, 1},
    [AR_PLANE_FALLEN] = {"fallen", 1, AR_MAX_LEADERS, 1},
    [AR_PLANE_AREAS] = {"areas", 3, WG_AR_MAX_AREAS, 32},
    [AR_PLANE_INTERPHASE] = {"interphase", AR_INTERPHASE_STAGES + 1, WG_AR_MAX_AREAS, 1},
    [AR_PLANE_BATTLE] = {"battle", 1, 5, MOST_DRAWN},
    [AR_PLANE_CARDS] = {"cards", 2, WG_AR_CARDS, 1},
    [AR_PLANE_PENDING] = {"pending", 1 + 2 * ARGS, MOST_PENDING, UINT8_MAX},
};

static void observe_counts(const wg_state *state, const wgi_observation *out)
{
    const ar_facts *facts = ar_facts_of(state);
    const int32_t own = out->player;
    const int32_t active = wgi_ar_active_side(state);
    const int32_t lift = wgi_ar_lift_left(state);
    const int32_t counts[] = {facts->turn,
                              ar_tables_of(state)->end - ar_date(state),
                              wgi_ar_score(state, own),
                              wgi_ar_score(state, 1 - own),
                              state->rules->parameters[AR_BID],
                              facts->losses[own],
                              facts->losses[1 - own],
                              facts->successes,
                              active == WG_AR_BRITISH || wgi_ar_sees_all(state, own) ? lift : 0,
                              wgi_ar_sees_all(state, own) ? wgi_ar_decoys_left(state) : 0};
    for (int32_t at = 0; at < WGI_COUNT(counts); at++)
        ar_observe_wide(out, AR_PLANE_COUNTS, 0, at, counts[at]);
}

static void observe_war(const wg_state *state, const wgi_observation *out)
{
    const ar_tables *tables = ar_tables_of(state);
    const ar_facts *facts = ar_facts_of(state);
    wgi_observe(out, AR_PLANE_MONTH, 0, ar_date(state) % 12, 1);
    wgi_observe(out, AR_PLANE_FLAGS, 0, 0, ar_is_month_in(state, tables->winter_months));
    wgi_observe(out, AR_PLANE_FLAGS, 0, 1, wgi_ar_has_france(state));
    wgi_observe(out, AR_PLANE_FLEET, 0, facts->fleet, 1);
    WGI_EACH_BIT (leader, ar_position_of(state)->fallen)
        wgi_observe(out, AR_PLANE_FALLEN, 0, (int32_t)leader, 1);
    for (int32_t area = 0; area < tables->area_count; area++) {
        wgi_observe(out, AR_PLANE_AREAS, 0, area, facts->british_counts[area]);
        for (int32_t side = 0; side < 2; side++)
            wgi_observe(out, AR_PLANE_AREAS, 1 + wgi_layer_of(out, side), area,
                        facts->statuses[area][side]);
    }
}

static void observe_phase(const wg_state *state, const wgi_observation *out)
{
    const wgi_step *phase = &state->steps[0];
    wgi_observe(out, AR_PLANE_PHASE, wgi_layer_of(out, phase->player), phase->kind, 1);
    if (phase->kind == AR_STEP_INTERPHASE) {
        const int32_t stage = wgi_max(0, phase->args[0] - (phase->args[1] == 0));
        wgi_observe(out, AR_PLANE_INTERPHASE, stage, ar_present_area(state), 1);
    }
}

static void observe_battle(const ar_battle *battle, const wgi_observation *out)
{
    const int32_t values[] = {battle->kind, battle->attacker == out->player, battle->supplied,
                              battle->round, battle->british_lost};
    for (int32_t at = 0; at < WGI_COUNT(values); at++)
        wgi_observe(out, AR_PLANE_BATTLE, 0, at, values[at]);
    wgi_observe_cell(out, AR_PLANE_PLACES, BATTLE_HEX, battle->cell, 1);

    /* AR-47: a player sees no card until he has chosen his own. */
    for (int32_t side = 0; side < 2 && battle->cards[out->player] != 0; side++)
        if (battle->cards[side] != 0)
            wgi_observe(out, AR_PLANE_CARDS, wgi_layer_of(out, side), battle->cards[side] - 1, 1);
}

static void observe_step(const wgi_step *step, int32_t column, const wgi_observation *out)
{
    wgi_observe(out, AR_PLANE_PENDING, 0, column, step->kind + 1);
    for (int32_t arg = 0; arg < ARGS; arg++)
        ar_observe_wide(out, AR_PLANE_PENDING, 1 + 2 * arg, column, step->args[arg]);

    for (int32_t arg = 0; arg < ARGS; arg++)
        if (wgi_1776.steps[step->kind]->args[arg].type == WG_ARG_CELL)
            wgi_observe_cell(out, AR_PLANE_PLACES, STEP_HEX, step->args[arg], 1);
}

static void observe_pending(const wg_state *state, const wgi_observation *out)
{
    int32_t column = 0;
    for (int32_t at = state->depth - 1; at >= 0 && column < MOST_PENDING; at--)
        if (state->steps[at].kind < AR_STEPS)
            observe_step(&state->steps[at], column++, out);
}

static void observe(const wg_state *state, const wgi_observation *out)
{
    wgi_ar_observe_board(state, out);
    observe_counts(state, out);
    observe_war(state, out);
    if (state->depth > 0)
        observe_phase(state, out);
    if (ar_battle_of(state)->kind != AR_NO_BATTLE)
        observe_battle(ar_battle_of(state), out);
    if (wgi_ar_sees_all(state, out->player) || !wgi_ar_is_veiled(state))
        observe_pending(state, out);
}

/* There are never more groups than units. */
static int32_t most_groups(const wg_rules *rules)
{
    return ((const ar_tables *)rules->tables)->capacity;
}

/* No unit has an identity, so a variant can keep nothing for a piece. */
static int32_t piece_place(const wg_state *state, int32_t player, int32_t piece)
{
    (void)state;
    (void)player;
    (void)piece;
    return -1;
}

static int32_t attack_stage(const wg_state *state)
{
    if (ar_battle_of(state)->kind == AR_NO_BATTLE)
        return WG_OUTSIDE_ATTACK;
    return wgi_top(state)->kind == AR_STEP_CARD ? WG_SECRET_PICK : WG_IN_ATTACK;
}

const wgi_game_ai wgi_ar_ai = {
    .planes = planes,
    .plane_count = WGI_COUNT(planes),
    .observed_pieces = most_groups,
    .piece_place = piece_place,
    .draw_map = wgi_ar_draw_map,
    .observe = observe,
    .rate = wgi_ar_rate,
    .evaluate = wgi_ar_evaluate,
    .clock = wgi_ar_clock,
    .attack_stage = attack_stage,
    .search_budget = AR_SEARCH_BUDGET,
};
