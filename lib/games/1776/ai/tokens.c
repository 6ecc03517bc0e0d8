/* A player's view as tokens. docs/tokens.md describes them. */
#include "core/observe/game_tokens.h"
#include "games/1776/ai/ai.h"

/* The types of row. That of a group on the map is GROUP plus its posture. */
enum {
    GROUP = WGI_GAME_TYPES,
    AWAITED = GROUP + AR_POSTURES,
    AFLOAT,
    STACK,
    ENTRENCHED_STACK,
    STACK_AFLOAT,
    FORT,
    UNSUPPLIED,
    FOUGHT,
    COMMERCE,
    BATTLEFIELD,
    TYPES
};

/* Columns of a token. */
enum {
    WHICH = WGI_GAME_COLUMNS,
    MP,
    MARKS,
    MOST
};

/* Columns of a cell. */
enum {
    TERRAIN = sizeof(wgi_place),
    AREA,
    TOWN,
    PORT,
    COSTS,
    OBJECTIVE = COSTS + WG_AR_DIRECTIONS
};

/* Parts of the global vector. */
enum {
    ACTIVE,
    PHASE,
    INTERPHASE,
    MONTH,
    TURN,
    TURNS_LEFT,
    WINTER,
    FRANCE,
    SUCCESSES,
    FLEET,
    SCORE,
    BID,
    LOSSES,
    LIFT,
    DECOYS,
    FALLEN,
    BRITISH_COUNTS,
    STATUSES,
    BATTLE,
    BRITISH_LOST,
    CARDS
};

static const wgi_token_part columns[] = {
    {"which", 1, AR_MAX_LEADERS, NULL},
    {"mp", 1, AR_MAX_MP, NULL},
    {"marks", 1, UINT8_MAX, NULL},
    {"most", 1, UINT8_MAX, NULL},
};

static const wgi_token_part cell_columns[] = {
    {"terrain", 1, AR_MAX_TERRAINS, NULL},
    {"area", 1, WG_AR_MAX_AREAS, NULL},
    {"town", 1, 2, NULL},
    {"port", 1, AR_MAX_ZONES, NULL},
    {"costs", WG_AR_DIRECTIONS, UINT8_MAX, wgi_flip_by_direction},
    {"objective", 2, 1, NULL},
};

static const wgi_token_part globals[] = {
    [ACTIVE] = {"active", 1, 2, NULL},
    [PHASE] = {"phase", 1, AR_PHASES, NULL},
    [INTERPHASE] = {"interphase", 2, WG_AR_MAX_AREAS, NULL},
    [MONTH] = {"month", 1, 12, NULL},
    [TURN] = {"turn", 2, UINT8_MAX, NULL},
    [TURNS_LEFT] = {"turns-left", 2, UINT8_MAX, NULL},
    [WINTER] = {"winter", 1, 1, NULL},
    [FRANCE] = {"france", 1, 1, NULL},
    [SUCCESSES] = {"successes", 1, UINT8_MAX, NULL},
    [FLEET] = {"fleet", 1, AR_MAX_ZONES, NULL},
    [SCORE] = {"score", 4, UINT8_MAX, NULL},
    [BID] = {"bid", 2, UINT8_MAX, NULL},
    [LOSSES] = {"losses", 4, UINT8_MAX, NULL},
    [LIFT] = {"lift-left", 1, UINT8_MAX, NULL},
    [DECOYS] = {"decoys-left", 1, UINT8_MAX, NULL},
    [FALLEN] = {"fallen", AR_MAX_LEADERS / 8, UINT8_MAX, NULL},
    [BRITISH_COUNTS] = {"british-counts", WG_AR_MAX_AREAS, UINT8_MAX, NULL},
    [STATUSES] = {"statuses", 2 * WG_AR_MAX_AREAS, 3, NULL},
    [BATTLE] = {"battle", 4, UINT8_MAX, NULL},
    [BRITISH_LOST] = {"british-lost", 2, UINT8_MAX, NULL},
    [CARDS] = {"cards", 2, WG_AR_CARDS, NULL},
};

/* Far fewer groups than units are in play, so the table is not sized for every unit to be alone. */
static int32_t added_rows(const wg_rules *rules)
{
    return ((const ar_tables *)rules->tables)->capacity * 2 / 3;
}

static bool is_objective(const ar_tables *tables, const ar_condition *terms, int32_t cell)
{
    const ar_hex *hex = &tables->hexes[cell];
    for (int32_t at = 0; terms->test == AR_HOLDS && at < terms->cell_count; at++)
        if (terms->cells[at] == cell)
            return true;
    return terms->test == AR_TOWNS && hex->is_strategic &&
           (terms->area == AR_NONE || terms->area == hex->area);
}

static void write_cell(const wg_rules *rules, const wgi_outlook *outlook, int32_t cell,
                       uint8_t *row)
{
    const ar_tables *tables = rules->tables;
    const ar_hex *hex = &tables->hexes[cell];
    if (!hex->in_play)
        return;
    row[TERRAIN] = hex->terrain + 1;
    row[AREA] = (uint8_t)(hex->area + 1);
    row[TOWN] = (hex->town != NULL) + hex->is_strategic;
    row[PORT] = hex->zone;
    WGI_EACH_BIT (direction, hex->passable & hex->to_play)
        row[COSTS + outlook->flip->directions[direction]] = hex->costs[direction];
    for (const ar_condition *terms = tables->conditions;
         terms < tables->conditions + tables->condition_count; terms++)
        row[OBJECTIVE + (terms->side ^ outlook->player)] |= is_objective(tables, terms, cell);
}

/* ---- The units ------------------------------------------------------------------------------ */

/* The hex that stands for a cell at sea: the port awaited, or the first of the sea zone's. */
static int32_t nearest_hex(const wg_state *state, int32_t cell)
{
    const ar_tables *tables = ar_tables_of(state);
    if (ar_is_on_map(cell))
        return cell;
    if (ar_port_awaited(cell) >= 0)
        return tables->ports[ar_port_awaited(cell)];
    for (int32_t port = 0; ar_is_open_sea(cell) && port < tables->port_count; port++)
        if (tables->hexes[tables->ports[port]].zone == ar_zone_at(cell))
            return tables->ports[port];
    return WGI_NO_CELL;
}

static void write_group(const wg_state *state, const ar_group *group, wgi_sheet *sheet)
{
    const int32_t type = ar_is_on_map(group->cell)     ? GROUP + group->posture
                         : ar_is_open_sea(group->cell) ? AFLOAT
                                                       : AWAITED;
    uint8_t *row = wgi_add_row(sheet, type, group->side, nearest_hex(state, group->cell));
    row[WGI_KIND] = group->kind + 1;
    wgi_put_wide(row + WGI_VALUE, group->count);
    row[WHICH] = group->kind == WG_AR_LEADER || ar_home_of(group) != AR_NONE ? group->which + 1 : 0;
    row[MP] = (uint8_t)ar_mp_left(state, group);
    row[MARKS] = group->marks;
}

/* AR-71 */
static void write_stack(const wg_state *state, int32_t cell, wgi_sheet *sheet)
{
    const wg_ar_sign sign = wgi_ar_sign(state, cell);
    const int32_t type = !ar_is_on_map(cell)                                ? STACK_AFLOAT
                         : ar_any(state, cell, AR_STACK | WG_AR_ENTRENCHED) ? ENTRENCHED_STACK
                                                                            : STACK;
    uint8_t *row = wgi_add_row(sheet, type, WG_AR_AMERICAN, nearest_hex(state, cell));
    wgi_put_wide(row + WGI_VALUE, sign.fewest);
    row[MOST] = wgi_byte(sign.most);
}

/* In a secret phase the British do not see a force being picked, even from units in sight. */
static void write_units(const wg_state *state, wgi_sheet *restrict sheet)
{
    const bool hides = !wgi_ar_sees_all(state, sheet->outlook.viewer);
    const bool hides_picks = hides && wgi_ar_is_secret_phase(state);
    AR_EACH_GROUP (group, state) {
        if (hides && ar_passes(group, AR_STACK) &&
            wgi_ar_is_unseen(state, group->side, group->cell)) {
            if (wgi_ar_opens_stack(state, group))
                write_stack(state, group->cell, sheet);
            continue;
        }
        ar_group shown = *group;
        if (hides_picks)
            group += wgi_ar_hide_pick(group, &shown);
        write_group(state, &shown, sheet);
    }
}

static void write_hexes(const wg_state *state, int32_t set, int32_t type, int32_t side,
                        wgi_sheet *restrict sheet)
{
    WGI_EACH_CELL (cell, ar_set(state, set), state->rules->grid.words)
        wgi_add_row(sheet, type, side, cell);
}

static void write_map(const wg_state *state, wgi_sheet *restrict sheet)
{
    for (int32_t side = 0; side < 2; side++)
        write_hexes(state, side, FORT, side, sheet);
    write_hexes(state, AR_FOUGHT_SET, FOUGHT, WGI_NO_SIDE, sheet);
    write_hexes(state, AR_COMMERCE_SET, COMMERCE, WGI_NO_SIDE, sheet);
    AR_EACH_SHARED_HEX (cell, state)
        for (int32_t side = 0; side < 2 && wgi_ar_shows_supply(state, cell); side++)
            if (!wgi_ar_has_source(state, side, cell))
                wgi_add_row(sheet, UNSUPPLIED, side, cell);
}

/* ---- The rest of the position --------------------------------------------------------------- */

static void write_time(const wg_state *state, const wgi_sheet *restrict sheet)
{
    *wgi_global(sheet, ACTIVE) = wgi_side_seen(&sheet->outlook, wgi_ar_active_side(state));
    *wgi_global(sheet, MONTH) = (uint8_t)(ar_month(state) + 1);
    wgi_put_wide(wgi_global(sheet, TURN), ar_facts_of(state)->turn + 1);
    wgi_put_wide(wgi_global(sheet, TURNS_LEFT), wgi_max(ar_turns_to_come(state), 0));
    *wgi_global(sheet, WINTER) = ar_is_winter(state);
    if (state->depth == 0)
        return;
    *wgi_global(sheet, PHASE) = (uint8_t)(ar_phase(state) + 1);
    if (ar_phase(state) == AR_STEP_INTERPHASE) {
        const ar_interphase now = wgi_ar_interphase(state);
        wgi_global(sheet, INTERPHASE)[0] = (uint8_t)(now.stage + 1);
        wgi_global(sheet, INTERPHASE)[1] = (uint8_t)(now.area + 1);
    }
}

static void write_war(const wg_state *state, const wgi_sheet *restrict sheet)
{
    const ar_tables *tables = ar_tables_of(state);
    const ar_facts *facts = ar_facts_of(state);
    const bool sees_all = wgi_ar_sees_all(state, sheet->outlook.viewer);
    const int32_t towns = wgi_ar_score(state, WG_AR_BRITISH);
    const int32_t scores[] = {towns, tables->strategic_count - towns};
    for (int32_t side = 0; side < 2; side++) {
        const ptrdiff_t seen = side ^ sheet->outlook.player;
        wgi_put_wide(wgi_global(sheet, SCORE) + 2 * seen, scores[side]);
        wgi_put_wide(wgi_global(sheet, LOSSES) + 2 * seen, facts->losses[side]);
        uint8_t *statuses = wgi_global(sheet, STATUSES) + seen * WG_AR_MAX_AREAS;
        for (int32_t area = 0; area < WG_AR_MAX_AREAS; area++)
            statuses[area] = (uint8_t)facts->statuses[area][side];
    }
    uint8_t *counts = wgi_global(sheet, BRITISH_COUNTS);
    for (int32_t area = 0; area < WG_AR_MAX_AREAS; area++)
        counts[area] = (uint8_t)facts->british_counts[area];
    wgi_put_wide(wgi_global(sheet, FALLEN), (uint16_t)ar_position_of(state)->fallen);
    wgi_put_wide(wgi_global(sheet, FALLEN) + 2, (uint16_t)(ar_position_of(state)->fallen >> 16));
    wgi_put_wide(wgi_global(sheet, BID), state->rules->parameters[AR_BID]);
    *wgi_global(sheet, FRANCE) = wgi_ar_has_france(state);
    *wgi_global(sheet, SUCCESSES) = wgi_byte(facts->successes);
    *wgi_global(sheet, FLEET) = (uint8_t)facts->fleet;
    if (sees_all || wgi_ar_active_side(state) == WG_AR_BRITISH)
        *wgi_global(sheet, LIFT) = wgi_byte(wgi_ar_lift_left(state));
    if (sees_all)
        *wgi_global(sheet, DECOYS) = wgi_byte(wgi_ar_decoys_left(state));
}

static void write_battle(const wg_state *state, wgi_sheet *sheet)
{
    const ar_battle *battle = ar_battle_of(state);
    const uint8_t values[] = {(uint8_t)battle->kind,
                              wgi_side_seen(&sheet->outlook, battle->attacker),
                              (uint8_t)battle->supplied, wgi_byte(battle->round)};
    memcpy(wgi_global(sheet, BATTLE), values, sizeof values);
    wgi_put_wide(wgi_global(sheet, BRITISH_LOST), battle->british_lost);
    wgi_add_row(sheet, BATTLEFIELD, battle->attacker, battle->cell);

    /* AR-47: the two cards are shown together. */
    for (int32_t side = 0; side < 2; side++)
        if (wgi_sees(sheet->outlook.viewer, side) || ar_card_of(state, 1 - side) != AR_NONE)
            wgi_global(sheet, CARDS)[side ^ sheet->outlook.player] = (uint8_t)battle->cards[side];
}

static void write_position(const wg_state *state, wgi_sheet *sheet)
{
    write_units(state, sheet);
    write_map(state, sheet);
    write_time(state, sheet);
    write_war(state, sheet);
    if (ar_battle_of(state)->kind != AR_NO_BATTLE)
        write_battle(state, sheet);
}

static bool show_step(const wg_state *state, const wgi_outlook *outlook, wgi_token_step *shown)
{
    return !wgi_is_games_step(state, shown->step) || wgi_ar_sees_all(state, outlook->viewer) ||
           !(wgi_ar_is_veiled(state) || wgi_ar_is_private(state, shown->step));
}

/* ---- Actions -------------------------------------------------------------------------------- */

/* The nearest step that has a hex, or NULL. */
static const uint8_t *find_step_row(const uint8_t *table, int32_t rows, size_t width)
{
    for (const uint8_t *row = table; rows-- > 0; row += width)
        if (row[WGI_TYPE] == WGI_STEP_ROW && row[WGI_PLACE] != 0)
            return row;
    return NULL;
}

/* A hex stands for the player's own first group there, and a kind for its first in a step's hex. */
static void link_actions(const wg_rules *rules, const uint8_t *table, int32_t rows, size_t width,
                         int32_t *tokens)
{
    const ar_tables *tables = rules->tables;
    const uint8_t *step = find_step_row(table, rows, width);
    for (int32_t cell = 0; cell < rules->grid.count; cell++)
        tokens[tables->first_hex + cell] = -1;
    for (int32_t pass = 0; pass < 2; pass++) {
        for (int32_t number = rows - 1; number >= 0; number--) {
            const uint8_t *row = table + (size_t)number * width;
            const int32_t type = row[WGI_TYPE];
            const int32_t cell = wgi_cell_of_row(rules, row);
            const bool is_group = wgi_below(type - GROUP, AR_POSTURES);
            const bool is_ashore =
                is_group || type == STACK || type == ENTRENCHED_STACK || type >= FORT;
            if (cell != WGI_NO_CELL && (pass == 0 ? is_ashore : is_group && row[WGI_SIDE] == 1))
                tokens[tables->first_hex + cell] = number;
            if (is_group && step != NULL && row[WGI_SIDE] == step[WGI_SIDE] &&
                cell == wgi_cell_of_row(rules, step) && wgi_below(row[WGI_KIND] - 1, WG_AR_KINDS))
                tokens[tables->first_kind + row[WGI_KIND] - 1] = number;
        }
    }
}

const wgi_game_tokens wgi_ar_tokens = {
    .globals = globals,
    .global_count = WGI_COUNT(globals),
    .columns = columns,
    .column_count = WGI_COUNT(columns),
    .cell_columns = cell_columns,
    .cell_column_count = WGI_COUNT(cell_columns),
    .type_count = TYPES,
    .rows = 512,
    .added_rows = added_rows,
    .write_cell = write_cell,
    .write = write_position,
    .show_step = show_step,
    .link_actions = link_actions,
};
