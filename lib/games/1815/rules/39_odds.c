/* The odds of an attack: combat values, the column, its shifts, and shock. */
#include "games/1815/rules/rules.h"

w15_attack wgi_w15_attack_numbered(const wg_state *state, int32_t number)
{
    const w15_position *position = w15_position_of(state);
    w15_attack attack = {.adjacent = W15_EMPTY};
    for (int32_t id = 0; id < state->rules->piece_count; id++) {
        const w15_piece *piece = &position->pieces[id];
        if (piece->attack != number || piece->status != WG_W15_ON_MAP)
            continue;
        if (w15_side_of(state, id) != position->active)
            w15_add(&attack.defenders, id);
        else
            w15_add((piece->marks & WG_W15_BOMBARDING) != 0 ? &attack.guns : &attack.adjacent, id);
        if ((piece->marks & WG_W15_CHARGING) != 0)
            w15_add(&attack.chargers, id);
    }
    return attack;
}

static int32_t halved_if(bool condition, int32_t value)
{
    return condition ? (value + 1) / 2 : value;
}

/* W-39: halved for disruption (W-53), for being blown, and in attack for lack of supply (W-70). */
int32_t wgi_w15_effective_value(const wg_state *state, int32_t unit, bool is_attacking)
{
    const w15_counter *counter = w15_counter_of(state, unit);
    const uint8_t *values = is_attacking ? counter->attack : counter->defence;
    int32_t value = values[w15_is_marked(state, unit, WG_W15_REDUCED)];
    if (W15_HOOKED(state, combat_value))
        value = wgi_w15_hooked_value(state, unit, value);
    value = halved_if(w15_is_marked(state, unit, WG_W15_DISRUPTED), value);
    value = halved_if(w15_piece_of(state, unit)->blown != 0, value);
    return halved_if(is_attacking && w15_is_marked(state, unit, WG_W15_OUT_OF_SUPPLY), value);
}

static int32_t total_value(const wg_state *state, w15_set units, bool is_attacking)
{
    int32_t total = 0;
    W15_EACH (unit, units)
        total += wgi_w15_effective_value(state, unit, is_attacking);
    return total;
}

typedef struct shifts {
    int32_t cell;
    int32_t cover, height, brook;
} shifts;

static int32_t sum_of(shifts of)
{
    return of.cover + of.height + of.brook;
}

/* W-42: only if every adjacent attacker, or in a pure bombardment every gun, is on low ground. */
static int32_t height_shift(const wg_state *state, const w15_attack *attack, int32_t cell)
{
    const w15_set *tested = w15_is_empty(attack->adjacent) ? &attack->guns : &attack->adjacent;
    W15_EACH (unit, *tested)
        if (!w15_is_low(state, w15_cell_of(state, unit)))
            return 0;
    return w15_terrain_of(state, w15_hex_at(state, cell)->height)->shift;
}

/* W-43: only if there are adjacent attackers, and every one is across a brook. */
static int32_t brook_shift(const wg_state *state, const w15_attack *attack, int32_t cell)
{
    int32_t shift = w15_is_empty(attack->adjacent) ? 0 : INT32_MAX;
    W15_EACH (unit, attack->adjacent)
        shift = wgi_min(shift, w15_between(state, w15_cell_of(state, unit), cell)->shift);
    return shift;
}

/* W-41. W-E14: of several defending hexes, the best for the defence counts. */
static shifts shifts_of(const wg_state *state, const w15_attack *attack)
{
    const int32_t sense = w15_rule(state, W15_BEST_TERRAIN_DEFENDS) ? 1 : -1;
    shifts chosen = {.cell = WGI_NO_CELL};
    W15_EACH (unit, attack->defenders) {
        const int32_t cell = w15_cell_of(state, unit);
        const shifts own = {cell, w15_terrain_of(state, w15_hex_at(state, cell)->cover)->shift,
                            height_shift(state, attack, cell), brook_shift(state, attack, cell)};
        if (chosen.cell == WGI_NO_CELL || sense * sum_of(own) > sense * sum_of(chosen))
            chosen = own;
    }
    return chosen;
}

void wgi_w15_add_reason(w15_odds *odds, const char *rule, const char *reason, int32_t amount)
{
    if (amount != 0 && odds->reason_count < WGI_COUNT(odds->reasons))
        odds->reasons[odds->reason_count++] = (wg_value)WG_MODIFIER(rule, reason, amount);
}

static void add_shifts(const wg_state *state, const w15_attack *attack, w15_odds *odds)
{
    static const char *const covers[] = {"column for cover", "column for a town",
                                         "column for woods"};
    const shifts of = shifts_of(state, attack);
    if (of.cell == WGI_NO_CELL)
        return;
    odds->sum.shift = sum_of(of);
    wgi_w15_add_reason(odds, "W-41", covers[w15_hex_at(state, of.cell)->cover], -of.cover);
    wgi_w15_add_reason(odds, "W-42", "column for high ground", -of.height);
    wgi_w15_add_reason(odds, "W-43", "column for a brook", -of.brook);
}

int32_t wgi_w15_lowest_hex(const wg_state *state, const w15_set *units)
{
    int32_t lowest = WGI_NO_CELL;
    W15_EACH (unit, *units)
        if (lowest == WGI_NO_CELL || w15_cell_of(state, unit) < lowest)
            lowest = w15_cell_of(state, unit);
    return lowest;
}

void wgi_w15_reckon(const wg_state *state, const w15_attack *attack, w15_odds *odds)
{
    odds->reason_count = 0;
    odds->sum = (wg_w15_odds){
        .size = sizeof odds->sum,
        .cell = wgi_w15_lowest_hex(state, &attack->defenders),
        .attack = total_value(state, w15_either(attack->adjacent, attack->guns), true),
        .defence = total_value(state, attack->defenders, false)};
    add_shifts(state, attack, odds);

    /* W-61: only the highest shock value counts. */
    W15_EACH (unit, attack->chargers)
        odds->sum.modifier = wgi_max(odds->sum.modifier, w15_counter_of(state, unit)->shock);
    wgi_w15_add_reason(odds, "W-61", "to the die for shock", odds->sum.modifier);
    if (W15_HOOKED(state, odds))
        wgi_w15_hooked_odds(state, odds);

    /* W-40: there are no minimum odds. W-41: the shift starts from a column of the table. */
    const wgi_odds *table = &w15_tables_of(state)->odds;
    odds->base = wgi_max(wgi_odds_column(table, odds->sum.attack, odds->sum.defence), 0);
    odds->column = wgi_odds_shift(table, odds->base, -odds->sum.shift);
}

/* W-44 */
int32_t wgi_w15_result(const wg_state *state, const w15_odds *odds, int32_t roll)
{
    return wgi_odds_cell(&w15_tables_of(state)->odds, odds->column, roll + odds->sum.modifier);
}
