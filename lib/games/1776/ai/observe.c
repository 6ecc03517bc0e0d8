/*
 * A player's view as planes of bytes, which wargame-1776(5) describes, and the rest of what bots
 * and learners need. The British are shown only the sign of a concealed stack.
 */
#include "games/1776/ai/ai.h"

enum {
    PLANE_TERRAIN,
    PLANE_AREA,
    PLANE_COST,
    PLANE_TOWN,
    PLANE_PORT,
    PLANE_OBJECTIVE,
    PLANE_COMMERCE,
    PLANE_FORT,
    PLANE_CONTROL,
    PLANE_FOUGHT,
    PLANE_UNITS,
    PLANE_SP,
    PLANE_MP,
    PLANE_UNSUPPLIED,
    PLANE_SELECTED,
    PLANE_STACK,
    PLANE_STACK_SP,
    PLANE_PLACES,
    PLANE_GROUPS,
    PLANE_PHASE,
    PLANE_MONTH,
    PLANE_FLAGS,
    PLANE_COUNTS,
    PLANE_FLEET,
    PLANE_FALLEN,
    PLANE_AREAS,
    PLANE_INTERPHASE,
    PLANE_BATTLE,
    PLANE_CARDS,
    PLANE_PENDING,
    PLANES
};

/* The layers of a list of groups. A number that may pass 255 takes two. */
enum {
    LIST_KIND,
    LIST_SIDE,
    LIST_PLACE,
    LIST_COUNT = LIST_PLACE + 2,
    LIST_AFLOAT = LIST_COUNT + 2,
    LIST_POSTURE,
    LIST_WHICH,
    LIST_MP,
    LIST_MARKS,
    LIST_LAYERS
};

enum {
    UNIT_LAYERS = WG_AR_KINDS + 4, /* artillery, supply, magazines and leaders have two */
    MOST_DRAWN = 100,              /* units of a kind in a hex */
    MOST_PENDING = 16,
    CAMPAIGN_GROUPS = 720 /* the most that a shipped scenario can have */
};

/* The layers of "places". */
enum {
    BATTLE_HEX,
    STEP_HEX
};

static const wgi_plane_kind planes[PLANES] = {
    [PLANE_TERRAIN] = {"terrain", 1, WGI_BOARD, .max = AR_MAX_TERRAINS, WGI_STATIC},
    [PLANE_AREA] = {"area", 1, WGI_BOARD, .max = WG_AR_MAX_AREAS, WGI_STATIC},
    [PLANE_COST] = {"cost", WG_AR_DIRECTIONS, WGI_BOARD, .max = 16, WGI_STATIC},
    [PLANE_TOWN] = {"town", 1, WGI_BOARD, .max = 2, WGI_STATIC},
    [PLANE_PORT] = {"port", 1, WGI_BOARD, .max = AR_MAX_ZONES, WGI_STATIC},
    [PLANE_OBJECTIVE] = {"objective", 2, WGI_BOARD, .max = 1, WGI_STATIC},
    [PLANE_COMMERCE] = {"commerce", 1, WGI_BOARD, .max = 1},
    [PLANE_FORT] = {"fort", 2, WGI_BOARD, .max = 1},
    [PLANE_CONTROL] = {"control", 2, WGI_BOARD, .max = 1},
    [PLANE_FOUGHT] = {"fought", 1, WGI_BOARD, .max = 1},
    [PLANE_UNITS] = {"units", UNIT_LAYERS, WGI_BOARD, .max = MOST_DRAWN},
    [PLANE_SP] = {"sp", 2 * AR_POSTURES, WGI_BOARD, .max = MOST_DRAWN},
    [PLANE_MP] = {"mp", 2, WGI_BOARD, .max = 16},
    [PLANE_UNSUPPLIED] = {"out-of-supply", 2, WGI_BOARD, .max = 1},
    [PLANE_SELECTED] = {"selected", 2, WGI_BOARD, .max = MOST_DRAWN},
    [PLANE_STACK] = {"stack", 1, WGI_BOARD, .max = 2},
    [PLANE_STACK_SP] = {"stack-sp", 2, WGI_BOARD, .max = UINT8_MAX},
    [PLANE_PLACES] = {"places", STEP_HEX + 1, WGI_BOARD, .max = 1},
    [PLANE_GROUPS] = {"groups", LIST_LAYERS, WGI_PIECES, .max = UINT8_MAX},
    [PLANE_PHASE] = {"phase", 2, AR_PHASES, .max = 1},
    [PLANE_MONTH] = {"month", 1, 12, .max = 1},
    [PLANE_FLAGS] = {"flags", 1, 2, .max = 1},
    [PLANE_COUNTS] = {"counts", 2, 10, .max = UINT8_MAX},
    [PLANE_FLEET] = {"fleet", 1, AR_MAX_ZONES, .max = 1},
    [PLANE_FALLEN] = {"fallen", 1, AR_MAX_LEADERS, .max = 1},
    [PLANE_AREAS] = {"areas", 3, WG_AR_MAX_AREAS, .max = 32},
    [PLANE_INTERPHASE] = {"interphase", AR_INTERPHASE_STAGES + 1, WG_AR_MAX_AREAS, .max = 1},
    [PLANE_BATTLE] = {"battle", 1, 5, .max = MOST_DRAWN},
    [PLANE_CARDS] = {"cards", 2, WG_AR_CARDS, .max = 1},
    [PLANE_PENDING] = {"pending", 1 + 2 * WGI_STEP_ARGS, MOST_PENDING, .max = UINT8_MAX},
};

/* Writes a number into a layer and the next, low byte first. */
static void observe_wide(const wgi_observation *out, int32_t plane, int32_t layer, int32_t place,
                         int32_t value)
{
    wgi_observe(out, plane, layer, place, (uint16_t)value % 256);
    wgi_observe(out, plane, layer + 1, place, (uint16_t)value / 256);
}

/* Of the planes of units, "mp" is for SP that may still move. */
#define MOBILE (WG_AR_SP | WG_AR_NOT_STOPPED | WG_AR_NOT_DUG_IN)

static uint8_t value_at(const wgi_observation *out, int32_t plane, int32_t layer, int32_t cell)
{
    return wgi_layer(out, plane, layer)[out->cell_places[cell]];
}

/* ---- The map -------------------------------------------------------------------------------- */

static void observe_terms(const ar_tables *tables, const ar_condition *terms,
                          const wgi_observation *out)
{
    const int32_t layer = wgi_layer_of(out, terms->side);
    for (int32_t at = 0; terms->test == AR_HOLDS && at < terms->cell_count; at++)
        wgi_observe_cell(out, PLANE_OBJECTIVE, layer, terms->cells[at], 1);
    for (int32_t at = 0; terms->test == AR_TOWNS && at < tables->strategic_count; at++) {
        const int32_t town = tables->strategic_towns[at];
        if (terms->area == AR_NONE || terms->area == tables->hexes[town].area)
            wgi_observe_cell(out, PLANE_OBJECTIVE, layer, town, 1);
    }
}

static void draw_map(const wgi_observation *out)
{
    const ar_tables *tables = out->rules->tables;
    for (int32_t cell = 0; cell < out->rules->grid.count; cell++) {
        const ar_hex *hex = &tables->hexes[cell];
        if (!hex->in_play)
            continue;
        wgi_observe_cell(out, PLANE_TERRAIN, 0, cell, hex->terrain + 1);
        wgi_observe_cell(out, PLANE_AREA, 0, cell, hex->area + 1);
        wgi_observe_cell(out, PLANE_TOWN, 0, cell, (hex->town != NULL) + hex->is_strategic);
        wgi_observe_cell(out, PLANE_PORT, 0, cell, hex->zone);
        WGI_EACH_BIT (direction, hex->passable & hex->to_play)
            wgi_observe_cell(out, PLANE_COST, (int32_t)direction, cell, hex->costs[direction]);
    }
    for (int32_t at = 0; out->is_observers && at < tables->condition_count; at++)
        observe_terms(tables, &tables->conditions[at], out);
}

static void observe_map(const wg_state *state, const wgi_observation *out)
{
    const ar_tables *tables = ar_tables_of(state);
    for (int32_t at = 0; at < tables->town_count; at++) {
        const int32_t town = tables->towns[at];
        const bool is_held = ar_holds(state, 0, town) || ar_holds(state, 1, town);
        const int32_t owner = is_held ? wgi_ar_visible_owner(state, out->viewer, town) : AR_NONE;
        if (owner != AR_NONE)
            wgi_observe_cell(out, PLANE_CONTROL, wgi_layer_of(out, owner), town, 1);
    }
    for (int32_t at = 0; !out->is_observers && at < tables->condition_count; at++)
        observe_terms(tables, &tables->conditions[at], out);
    for (int32_t side = 0; side < 2; side++)
        wgi_observe_cells(out, PLANE_FORT, wgi_layer_of(out, side), ar_forts(state, side));
    wgi_observe_cells(out, PLANE_COMMERCE, 0, ar_set(state, AR_COMMERCE_SET));
    wgi_observe_cells(out, PLANE_FOUGHT, 0, ar_set(state, AR_FOUGHT_SET));
}

/* ---- The units ------------------------------------------------------------------------------ */

/* AR-71 */
static void observe_stack(const wg_state *state, int32_t cell, const wgi_observation *out)
{
    const wg_ar_sign sign = wgi_ar_sign(state, cell);
    wgi_observe_cell(out, PLANE_STACK, 0, cell,
                     1 + ar_any(state, cell, AR_STACK | WG_AR_ENTRENCHED));
    wgi_observe_cell(out, PLANE_STACK_SP, 0, cell, sign.fewest);
    wgi_observe_cell(out, PLANE_STACK_SP, 1, cell, sign.most);
}

/* Kinds that only one side can own have one layer, and the others one for each side. */
static int32_t layer_of_kind(const ar_group *group, const wgi_observation *out)
{
    const int32_t layer = wgi_layer_of(out, group->side);
    if (group->kind == WG_AR_DEC)
        return WG_AR_ART;
    const int32_t shared = group->kind - WG_AR_ART - (group->kind > WG_AR_DEC);
    return group->kind < WG_AR_ART ? group->kind : WG_AR_ART + 1 + 2 * shared + layer;
}

static void draw_group(const wg_state *state, const ar_group *group, const wgi_observation *out)
{
    const int32_t cell = group->cell;
    const int32_t layer = wgi_layer_of(out, group->side);
    const bool is_sp = ar_passes(group, WG_AR_SP);
    wgi_observe_more(out, PLANE_UNITS, layer_of_kind(group, out), cell, group->count);
    if (ar_passes(group, AR_THE_FORCE))
        wgi_observe_more(out, PLANE_SELECTED, !is_sp, cell, group->count);
    if (!is_sp)
        return;

    wgi_observe_more(out, PLANE_SP, layer * AR_POSTURES + group->posture, cell, group->count);
    if (ar_passes(group, MOBILE))
        wgi_observe_cell(out, PLANE_MP, layer, cell,
                         wgi_max(value_at(out, PLANE_MP, layer, cell), ar_mp_left(state, group)));
    if (ar_holds(state, 1 - group->side, cell) && wgi_ar_shows_supply(state, cell) &&
        !wgi_ar_has_source(state, group->side, cell))
        wgi_observe_cell(out, PLANE_UNSUPPLIED, layer, cell, 1);
}

/* The pictures add groups together, so the list keeps what tells them apart. */
static void list_group(const wg_state *state, const ar_group *group, int32_t column,
                       const wgi_observation *out)
{
    const int32_t cell = ar_port_awaited(group->cell) >= 0
                             ? ar_tables_of(state)->ports[ar_port_awaited(group->cell)]
                             : group->cell;
    const bool has_which = group->kind == WG_AR_LEADER || ar_home_of(group) != AR_NONE;
    const int32_t place = ar_is_on_map(cell) ? out->cell_places[cell] + 1 : 0;
    const int32_t mp = ar_mp_left(state, group);
    const int32_t side = wgi_layer_of(out, group->side);
    const ptrdiff_t width = out->planes[PLANE_GROUPS].layer_size;
    uint8_t *entry = wgi_layer(out, PLANE_GROUPS, 0) + column;
    entry[LIST_KIND * width] = (uint8_t)(group->kind + 1);
    entry[LIST_SIDE * width] = (uint8_t)side;
    entry[LIST_PLACE * width] = (uint8_t)place;
    entry[(LIST_PLACE + 1) * width] = (uint8_t)(place >> 8);
    entry[LIST_COUNT * width] = (uint8_t)group->count;
    entry[(LIST_COUNT + 1) * width] = (uint8_t)(group->count >> 8);
    entry[LIST_AFLOAT * width] = (uint8_t)(!ar_is_on_map(group->cell) + ar_zone_at(group->cell));
    entry[LIST_POSTURE * width] = group->posture;
    entry[LIST_WHICH * width] = (uint8_t)(has_which ? group->which + 1 : 0);
    entry[LIST_MP * width] = (uint8_t)mp;
    entry[LIST_MARKS * width] = group->marks;
}

/* A concealed force at sea is on no board plane, so it is listed, as a kind of its own. */
static void list_unseen(const wg_state *state, int32_t cell, int32_t column,
                        const wgi_observation *out)
{
    const wg_ar_sign sign = wgi_ar_sign(state, cell);
    wgi_observe(out, PLANE_GROUPS, LIST_KIND, column, WG_AR_KINDS + 1);
    wgi_observe(out, PLANE_GROUPS, LIST_SIDE, column, wgi_layer_of(out, WG_AR_AMERICAN));
    wgi_observe(out, PLANE_GROUPS, LIST_COUNT, column, sign.fewest);
    wgi_observe(out, PLANE_GROUPS, LIST_COUNT + 1, column, sign.most);
    wgi_observe(out, PLANE_GROUPS, LIST_AFLOAT, column, 1 + ar_zone_at(cell));
}

/* In a secret phase the British do not see a force being picked, even from units in sight. */
static void observe_units(const wg_state *state, const wgi_observation *restrict out)
{
    const bool hides = out->viewer == WG_AR_BRITISH;
    const bool hides_picks = hides && wgi_ar_is_secret_phase(state);
    int32_t column = 0;
    AR_EACH_GROUP (group, state) {
        if (hides && ar_passes(group, AR_STACK) &&
            wgi_ar_is_unseen(state, group->side, group->cell)) {
            if (ar_is_on_map(group->cell) && value_at(out, PLANE_STACK, 0, group->cell) == 0)
                observe_stack(state, group->cell, out);
            else if (ar_is_open_sea(group->cell) && wgi_ar_opens_stack(state, group))
                list_unseen(state, group->cell, column++, out);
            continue;
        }
        ar_group shown = *group;
        if (hides_picks)
            group += wgi_ar_hide_pick(group, &shown);
        list_group(state, &shown, column++, out);
        if (ar_is_on_map(shown.cell))
            draw_group(state, &shown, out);
    }
}

/* ---- The rest of the position --------------------------------------------------------------- */

static void observe_counts(const wg_state *state, const wgi_observation *out)
{
    const ar_facts *facts = ar_facts_of(state);
    const int32_t own = out->player;
    const int32_t active = wgi_ar_active_side(state);
    const int32_t lift = wgi_ar_lift_left(state);
    const int32_t counts[] = {facts->turn,
                              ar_turns_to_come(state),
                              wgi_ar_score(state, own),
                              wgi_ar_score(state, 1 - own),
                              state->rules->parameters[AR_BID],
                              facts->losses[own],
                              facts->losses[1 - own],
                              facts->successes,
                              active == WG_AR_BRITISH || wgi_ar_sees_all(state, out->viewer) ? lift
                                                                                             : 0,
                              wgi_ar_sees_all(state, out->viewer) ? wgi_ar_decoys_left(state) : 0};
    for (int32_t at = 0; at < WGI_COUNT(counts); at++)
        observe_wide(out, PLANE_COUNTS, 0, at, counts[at]);
}

static void observe_war(const wg_state *state, const wgi_observation *out)
{
    const ar_tables *tables = ar_tables_of(state);
    const ar_facts *facts = ar_facts_of(state);
    wgi_observe(out, PLANE_MONTH, 0, ar_month(state), 1);
    wgi_observe(out, PLANE_FLAGS, 0, 0, ar_is_winter(state));
    wgi_observe(out, PLANE_FLAGS, 0, 1, wgi_ar_has_france(state));
    wgi_observe(out, PLANE_FLEET, 0, facts->fleet, 1);
    WGI_EACH_BIT (leader, ar_position_of(state)->fallen)
        wgi_observe(out, PLANE_FALLEN, 0, (int32_t)leader, 1);
    for (int32_t area = 0; area < tables->area_count; area++) {
        wgi_observe(out, PLANE_AREAS, 0, area, facts->british_counts[area]);
        for (int32_t side = 0; side < 2; side++)
            wgi_observe(out, PLANE_AREAS, 1 + wgi_layer_of(out, side), area,
                        facts->statuses[area][side]);
    }
}

static void observe_phase(const wg_state *state, const wgi_observation *out)
{
    const wgi_step *phase = &state->steps[0];
    wgi_observe(out, PLANE_PHASE, wgi_layer_of(out, phase->player), phase->kind, 1);
    if (phase->kind == AR_STEP_INTERPHASE) {
        const ar_interphase now = wgi_ar_interphase(state);
        wgi_observe(out, PLANE_INTERPHASE, now.stage, now.area, 1);
    }
}

static void observe_battle(const wg_state *state, const wgi_observation *out)
{
    const ar_battle *battle = ar_battle_of(state);
    const int32_t values[] = {battle->kind, battle->attacker == out->player, battle->supplied,
                              battle->round, battle->british_lost};
    for (int32_t at = 0; at < WGI_COUNT(values); at++)
        wgi_observe(out, PLANE_BATTLE, 0, at, values[at]);
    wgi_observe_cell(out, PLANE_PLACES, BATTLE_HEX, battle->cell, 1);

    /* AR-47: a player sees no card until he has chosen his own. */
    const bool sees_cards = out->viewer == WG_REFEREE || ar_card_of(state, out->player) != AR_NONE;
    for (int32_t side = 0; side < 2 && sees_cards; side++)
        if (ar_card_of(state, side) != AR_NONE)
            wgi_observe(out, PLANE_CARDS, wgi_layer_of(out, side), ar_card_of(state, side), 1);
}

static void observe_step(const wgi_step *step, int32_t column, const wgi_observation *out)
{
    wgi_observe(out, PLANE_PENDING, 0, column, step->kind + 1);
    for (int32_t arg = 0; arg < WGI_STEP_ARGS; arg++) {
        observe_wide(out, PLANE_PENDING, 1 + 2 * arg, column, step->args[arg]);
        if (wgi_1776.steps[step->kind]->args[arg].type == WG_ARG_CELL)
            wgi_observe_cell(out, PLANE_PLACES, STEP_HEX, step->args[arg], 1);
    }
}

static void observe_pending(const wg_state *state, const wgi_observation *out)
{
    int32_t column = 0;
    for (int32_t at = state->depth - 1; at >= 0 && column < MOST_PENDING; at--)
        if (wgi_is_games_step(state, &state->steps[at]) &&
            (!wgi_ar_is_private(state, &state->steps[at]) || wgi_ar_sees_all(state, out->viewer)))
            observe_step(&state->steps[at], column++, out);
}

static void observe(const wg_state *state, const wgi_observation *out)
{
    observe_map(state, out);
    observe_units(state, out);
    observe_counts(state, out);
    observe_war(state, out);
    if (state->depth > 0)
        observe_phase(state, out);
    if (ar_battle_of(state)->kind != AR_NO_BATTLE)
        observe_battle(state, out);
    if (wgi_ar_sees_all(state, out->viewer) || !wgi_ar_is_veiled(state))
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

static const wgi_meaning meanings[] = {
    {"intelligence-checks", "report", .kind = WG_ACTION_CELL},
    {"screening", "screen", .kind = WG_ACTION_CELL},
};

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
    .piece_room = CAMPAIGN_GROUPS,
    .meanings = meanings,
    .meaning_count = WGI_COUNT(meanings),
    .piece_place = piece_place,
    .draw_map = draw_map,
    .observe = observe,
    .rate = wgi_ar_rate,
    .evaluate = wgi_ar_evaluate,
    .clock = wgi_ar_clock,
    .attack_stage = attack_stage,
    .search_budget = 12,
    .tokens = &wgi_ar_tokens,
    .expert = &wgi_ar_expert,
};
