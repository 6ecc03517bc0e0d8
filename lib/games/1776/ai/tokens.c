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
    HEX,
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

/* The marks of a hex's row. */
enum {
    OWN_FORT,
    OTHERS_FORT,
    FOUGHT,
    COMMERCE,
    UNSUPPLIED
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
    [DECOYS] = {"decoys", 1, UINT8_MAX, NULL},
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
    return ((const ar_tables *)rules->tables)->capacity / 2;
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

/* What groups on the map have in common if they are of one sort: a kind, a posture and a side. */
typedef struct sort_row {
    uint8_t bytes[WGI_VALUE + 1];
    uint8_t has_which;   /* 1 for militia and leaders */
    uint8_t is_garrison; /* 1 for British regulars */
    uint8_t allowance;
    uint8_t padding[5]; /* to 16 bytes, so that to find one takes a shift */
} sort_row;

#define SORTS 128 /* a power of two, for the same reason */
#define NO_TOWN 63

typedef struct prepared {
    sort_row sorts[SORTS], winter_sorts[WG_AR_MAX_AREAS][SORTS];
    uint8_t town_numbers[]; /* of each hex: its place among the strategic towns, or NO_TOWN */
} prepared;

static inline size_t sort_of(const ar_group *group)
{
    return ((size_t)group->kind * 4 + group->posture) * 2 + group->side;
}

static void print_sort(const ar_tables *tables, const wgi_outlook *outlook, ar_group group,
                       prepared *ready)
{
    sort_row row = {{[WGI_TYPE] = GROUP + group.posture,
                     [WGI_SIDE] = wgi_side_seen(outlook, group.side),
                     [WGI_KIND] = group.kind + 1},
                    .has_which = group.kind == WG_AR_LEADER || ar_home_of(&group) != AR_NONE,
                    .is_garrison = ar_passes(&group, WG_AR_BRITISH_ONLY | WG_AR_REGULARS),
                    .allowance = tables->allowances[group.side][group.kind]};
    ready->sorts[sort_of(&group)] = row;
    for (int32_t area = 0; area < tables->area_count; area++) {
        sort_row *in_winter = &ready->winter_sorts[area][sort_of(&group)];
        *in_winter = row;
        in_winter->allowance = (uint8_t)ar_winter_mp(&tables->areas[area], row.allowance);
    }
}

static const void *prepare(const wg_rules *rules, const wgi_outlook *outlook, wgi_arena *arena)
{
    const ar_tables *tables = rules->tables;
    prepared *ready = wgi_arena_take(arena, 1, sizeof *ready + (size_t)rules->grid.count);
    if (ready == NULL)
        return NULL;
    for (int32_t kind = 0; kind < WG_AR_KINDS; kind++)
        for (int32_t posture = 0; posture < AR_POSTURES; posture++)
            for (int32_t side = 0; side < 2; side++)
                print_sort(tables, outlook, ar_one_unit(side, kind, 0, 0, posture), ready);
    memset(ready->town_numbers, NO_TOWN, (size_t)rules->grid.count);
    for (int32_t at = 0; at < wgi_min(tables->strategic_count, NO_TOWN); at++)
        ready->town_numbers[tables->strategic_towns[at]] = (uint8_t)at;
    return ready;
}

static WGI_INLINE void fill_group(const ar_group *group, const sort_row *sort,
                                  const wgi_place *place, int32_t mp, uint8_t *restrict row)
{
    memcpy(row, sort->bytes, sizeof sort->bytes);
    memcpy(row + WGI_PLACE, place, sizeof *place);
    wgi_put_wide(row + WGI_VALUE, group->count);
    row[WHICH] = (uint8_t)(group->which + sort->has_which);
    row[MP] = (uint8_t)mp;
    row[MARKS] = group->marks;
}

/* AR-71 */
static inline bool is_in_stack(const ar_group *group)
{
    return group->side == WG_AR_AMERICAN && group->posture != AR_FORT;
}

/* A stack's groups lie together, with the entrenched ones last. */
static inline const ar_group *last_in_stack(const ar_group *group)
{
    while (group[1].cell == group->cell && group[1].posture != AR_FORT)
        group++;
    return group;
}

static void write_stack(const wg_state *state, const ar_group *last, wgi_sheet *sheet)
{
    const wg_ar_sign sign = wgi_ar_sign(state, last->cell);
    const int32_t type = ar_is_on_map(last->cell) ? STACK + last->posture : STACK_AFLOAT;
    uint8_t *row = wgi_add_row(sheet, type, WG_AR_AMERICAN, nearest_hex(state, last->cell));
    wgi_put_wide(row + WGI_VALUE, sign.fewest);
    row[MOST] = wgi_byte(sign.most);
}

/*
 * Writes any group, or the stack that it opens, and returns the next. In a secret phase the British
 * do not see a force being picked, even from units in sight.
 */
WGI_NOINLINE static const ar_group *write_any(const wg_state *state, const ar_group *group,
                                              wgi_sheet *sheet)
{
    const bool hides = ar_tables_of(state)->conceals && sheet->outlook.viewer == WG_AR_BRITISH;
    if (hides && is_in_stack(group) && wgi_ar_is_unseen(state, group->side, group->cell)) {
        group = last_in_stack(group);
        if (!ar_is_reinforcement(group->cell))
            write_stack(state, group, sheet);
        return group + 1;
    }
    ar_group shown = *group;
    if (hides && wgi_ar_is_secret_phase(state))
        group += wgi_ar_hide_pick(group, &shown);
    uint8_t *row = wgi_add_row(sheet, GROUP, shown.side, WGI_NO_CELL);
    fill_group(&shown, &((const prepared *)sheet->prepared)->sorts[sort_of(&shown)],
               &sheet->places[nearest_hex(state, shown.cell)], ar_mp_left(state, &shown), row);
    if (!ar_is_on_map(shown.cell))
        row[WGI_TYPE] = ar_is_open_sea(shown.cell) ? AFLOAT : AWAITED;
    return group + 1;
}

/* The sign of a stack in a hex with nothing British follows from its last sighting alone. */
static WGI_INLINE void fill_lone_stack(const ar_group *last, uint8_t sighting,
                                       const wgi_place *place, uint8_t *restrict row)
{
    const uint8_t sp = sighting - 1; /* UINT8_MAX if there was none */
    row[WGI_TYPE] = STACK + last->posture;
    row[WGI_SIDE] = 2;
    memcpy(row + WGI_PLACE, place, sizeof *place);
    row[WGI_VALUE] = sighting > 1 ? sp : last->posture;
    row[MOST] = sp;
}

WGI_NOINLINE static void correct_mp(const wg_state *state, const ar_group *group, uint8_t *row)
{
    row[MP] = (uint8_t)ar_mp_left(state, group);
}

/* What the viewer is told of the American's stacks. */
typedef enum sight {
    ALL_UNITS,
    PLAIN_SIGNS, /* a stack that is alone in its hex is concealed, and has the plainest of signs */
    ANY_SIGNS
} sight;

static sight sight_of_signs(const wg_state *state)
{
    const ar_battle *battle = ar_battle_of(state);
    const bool are_plain =
        !WGI_HOOKED(state, wg_ar_hooks, sign) &&
        (state->depth == 0 || wgi_top(state)->kind != AR_STEP_MARCH_ROLL) &&
        (battle->kind == AR_NO_BATTLE || ar_holds(state, WG_AR_BRITISH, battle->cell));
    return are_plain ? PLAIN_SIGNS : ANY_SIGNS;
}

/* Writes groups on the map as write_any would, up to one that needs it, and returns that one. */
static WGI_INLINE const ar_group *write_usual(const wg_state *state, const ar_group *group,
                                              sight seen, bool is_winter, wgi_sheet *sheet,
                                              uint64_t *garrisons)
{
    const prepared *ready = sheet->prepared;
    const wgi_place *places = sheet->places;
    const ar_hex *hexes = ar_tables_of(state)->hexes;
    const uint64_t *british = ar_set(state, AR_HELD_SET + WG_AR_BRITISH);
    const uint64_t *forts = ar_forts(state, WG_AR_BRITISH);
    const uint8_t *sightings = ar_sightings(state);
    const size_t width = sheet->width;
    uint8_t *row = sheet->next;
    uint64_t towns = 0;
    for (; group->cell != AR_PAST_THE_END; group++, row += width) {
        const size_t cell = (size_t)group->cell;
        if (seen != ALL_UNITS && is_in_stack(group)) {
            if (seen == ANY_SIGNS ||
                ((british[cell / 64] | forts[cell / 64]) >> cell % 64 & 1) != 0)
                break;
            group = last_in_stack(group);
            fill_lone_stack(group, sightings[cell], &places[cell], row);
            continue;
        }
        if (seen != ALL_UNITS && ((group[0].marks | group[1].marks) & AR_PICKED) != 0)
            break;
        const sort_row *sort =
            (is_winter ? ready->winter_sorts[hexes[cell].area] : ready->sorts) + sort_of(group);
        fill_group(group, sort, &places[cell], sort->allowance - group->spent, row);
        if (WGI_RARELY(ar_has_mark(group, AR_LANDED) || group->spent > sort->allowance))
            correct_mp(state, group, row);
        towns |= (uint64_t)sort->is_garrison << ready->town_numbers[cell];
    }
    sheet->next = row;
    *garrisons |= towns;
    return group;
}

/* Each case gets a loop of its own, which keeps all that it needs in registers. */
WGI_NOINLINE static const ar_group *write_run(const wg_state *state, const ar_group *group,
                                              sight seen, wgi_sheet *sheet, uint64_t *garrisons)
{
    if (seen == ANY_SIGNS) /* its runs are short */
        return write_usual(state, group, ANY_SIGNS, ar_is_winter(state), sheet, garrisons);
    if (ar_is_winter(state))
        return seen == ALL_UNITS ? write_usual(state, group, ALL_UNITS, true, sheet, garrisons)
                                 : write_usual(state, group, PLAIN_SIGNS, true, sheet, garrisons);
    return seen == ALL_UNITS ? write_usual(state, group, ALL_UNITS, false, sheet, garrisons)
                             : write_usual(state, group, PLAIN_SIGNS, false, sheet, garrisons);
}

/* Returns the strategic towns that have British regulars, as bits. */
static uint64_t write_units(const wg_state *state, bool hides, wgi_sheet *sheet)
{
    const ar_position *position = ar_position_of(state);
    const prepared *ready = sheet->prepared;
    const bool has_room =
        position->group_count * (ptrdiff_t)sheet->width <= sheet->end - sheet->next;
    const sight seen = hides ? sight_of_signs(state) : ALL_UNITS;
    uint64_t garrisons = 0;
    for (const ar_group *group = position->groups; group->cell != AR_PAST_THE_END;) {
        if (has_room && ar_is_on_map(group->cell) && !(seen == ANY_SIGNS && is_in_stack(group)))
            group = write_run(state, group, seen, sheet, &garrisons);
        if (group->cell == AR_PAST_THE_END)
            break;
        if (ar_is_on_map(group->cell))
            garrisons |= (uint64_t)ready->sorts[sort_of(group)].is_garrison
                         << ready->town_numbers[group->cell];
        group = write_any(state, group, sheet);
    }
    return garrisons & ~wgi_bit_of(NO_TOWN);
}

/* ---- The map -------------------------------------------------------------------------------- */

/* AR-57: the British are told this even if the source is concealed, so the rows cannot tell it. */
static uint64_t unsupplied_americans(const wg_state *state, int32_t word, uint64_t shared)
{
    uint64_t unsupplied = 0;
    WGI_EACH_BIT (bit, shared) {
        const int32_t cell = 64 * word + (int32_t)bit;
        if (wgi_ar_shows_supply(state, cell) && !wgi_ar_has_source(state, WG_AR_AMERICAN, cell))
            unsupplied |= wgi_bit_of(cell);
    }
    return unsupplied;
}

/* Writes the rows of one word of the sets of hexes. */
WGI_NOINLINE static void write_word(const wg_state *state, int32_t word, uint64_t shared,
                                    wgi_sheet *sheet)
{
    const uint64_t sets[] = {[OWN_FORT] = ar_forts(state, sheet->outlook.player)[word],
                             [OTHERS_FORT] = ar_forts(state, 1 - sheet->outlook.player)[word],
                             [FOUGHT] = ar_set(state, AR_FOUGHT_SET)[word],
                             [COMMERCE] = ar_set(state, AR_COMMERCE_SET)[word],
                             [UNSUPPLIED] = unsupplied_americans(state, word, shared)};
    WGI_EACH_BIT (bit, sets[0] | sets[1] | sets[2] | sets[3] | sets[4]) {
        uint64_t marks = 0;
        WGI_UNROLL(5)
        for (int32_t mark = 0; mark < WGI_COUNT(sets); mark++)
            marks |= (sets[mark] >> bit & 1) << mark;
        wgi_add_row(sheet, HEX, WGI_NO_SIDE, 64 * word + (int32_t)bit)[MARKS] = (uint8_t)marks;
    }
}

/* The same for a word that has only forts, as most do that have anything. */
static WGI_INLINE void write_forts(int32_t word, uint64_t own, uint64_t others, wgi_sheet *sheet)
{
    WGI_EACH_BIT (bit, own | others)
        wgi_add_row(sheet, HEX, WGI_NO_SIDE, 64 * word + (int32_t)bit)[MARKS] =
            (uint8_t)((own >> bit & 1) << OWN_FORT | (others >> bit & 1) << OTHERS_FORT);
}

/* The words, modulo 64, that may have a hex with units of both sides. */
static uint64_t shared_words(const wg_state *state)
{
    uint64_t shared = 0;
    for (int32_t part = 0; part < AR_SUMMARY_WORDS; part++)
        shared |= ar_position_of(state)->shared_words[part];
    return shared;
}

WGI_NOINLINE static void write_hexes(const wg_state *state, bool hides, wgi_sheet *sheet)
{
    const ptrdiff_t words = state->rules->grid.words;
    const ptrdiff_t own = sheet->outlook.player;
    const uint64_t busy = ar_position_of(state)->used_words | (hides ? shared_words(state) : 0);
    for (int32_t first = 0; first < words; first += 64) {
        WGI_EACH_BIT (bit, busy) {
            const int32_t word = first + (int32_t)bit;
            if (word >= words)
                break;
            const uint64_t *sets = ar_set(state, 0) + word;
            const uint64_t shared =
                hides ? sets[AR_HELD_SET * words] & sets[(AR_HELD_SET + 1) * words] : 0;
            if (WGI_RARELY((sets[AR_COMMERCE_SET * words] | sets[AR_FOUGHT_SET * words] | shared) !=
                           0))
                write_word(state, word, shared, sheet);
            else
                write_forts(word, sets[own * words], sets[(1 - own) * words], sheet);
        }
    }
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

/* As wgi_ar_score, but quicker. AR-85: regulars control a town in which there is no enemy. */
static int32_t british_score(const wg_state *state, uint64_t garrisons)
{
    const ar_tables *tables = ar_tables_of(state);
    if (WGI_HOOKED(state, wg_ar_hooks, has_control) || tables->strategic_count > NO_TOWN)
        return wgi_ar_score(state, WG_AR_BRITISH);
    int32_t towns = ar_position_of(state)->bonus;
    WGI_EACH_BIT (at, garrisons) {
        const int32_t town = tables->strategic_towns[at];
        towns +=
            !ar_holds(state, WG_AR_AMERICAN, town) || wgi_ar_controls(state, WG_AR_BRITISH, town);
    }
    return towns;
}

static void write_war(const wg_state *state, bool hides, int32_t towns,
                      const wgi_sheet *restrict sheet)
{
    const ar_tables *tables = ar_tables_of(state);
    const ar_facts *facts = ar_facts_of(state);
    const int32_t scores[] = {towns, tables->strategic_count - towns};
    for (int32_t side = 0; side < 2; side++) {
        const ptrdiff_t seen = side ^ sheet->outlook.player;
        wgi_put_wide(wgi_global(sheet, SCORE) + 2 * seen, scores[side]);
        wgi_put_wide(wgi_global(sheet, LOSSES) + 2 * seen, facts->losses[side]);
    }
    uint8_t areas[3][WG_AR_MAX_AREAS];
    for (int32_t area = 0; area < WG_AR_MAX_AREAS; area++) {
        areas[0][area] = (uint8_t)facts->british_counts[area];
        areas[1][area] = (uint8_t)facts->statuses[area][0];
        areas[2][area] = (uint8_t)facts->statuses[area][1];
    }
    memcpy(wgi_global(sheet, BRITISH_COUNTS), areas[0], WG_AR_MAX_AREAS);
    for (int32_t side = 0; side < 2; side++)
        memcpy(wgi_global(sheet, STATUSES) +
                   (ptrdiff_t)(side ^ sheet->outlook.player) * WG_AR_MAX_AREAS,
               areas[1 + side], WG_AR_MAX_AREAS);
    wgi_put_wide(wgi_global(sheet, FALLEN), (uint16_t)ar_position_of(state)->fallen);
    wgi_put_wide(wgi_global(sheet, FALLEN) + 2, (uint16_t)(ar_position_of(state)->fallen >> 16));
    wgi_put_wide(wgi_global(sheet, BID), state->rules->parameters[AR_BID]);
    *wgi_global(sheet, FRANCE) = wgi_ar_has_france(state);
    *wgi_global(sheet, SUCCESSES) = wgi_byte(facts->successes);
    *wgi_global(sheet, FLEET) = (uint8_t)facts->fleet;
    if (!hides || wgi_ar_active_side(state) == WG_AR_BRITISH)
        *wgi_global(sheet, LIFT) = wgi_byte(wgi_ar_lift_left(state));
    *wgi_global(sheet, DECOYS) = tables->conceals ? wgi_byte(tables->decoys) : 0;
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
    const bool hides = !wgi_ar_sees_all(state, sheet->outlook.viewer);
    const uint64_t garrisons = write_units(state, hides, sheet);
    write_hexes(state, hides, sheet);
    write_time(state, sheet);
    write_war(state, hides, british_score(state, garrisons), sheet);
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
                is_group || type == STACK || type == ENTRENCHED_STACK || type >= HEX;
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
    .rows = 384, /* the campaign has a capacity of 720 */
    .added_rows = added_rows,
    .prepare = prepare,
    .write_cell = write_cell,
    .write = write_position,
    .show_step = show_step,
    .link_actions = link_actions,
};
