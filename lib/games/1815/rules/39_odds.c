/* Resolving an attack: W-39 to W-43. Combat values, the column and its shifts. */
#include "games/1815/rules/rules.h"

static int32_t halved_if(bool condition, int32_t value)
{
    return condition ? (value + 1) / 2 : value;
}

/* W-39: halved for disruption (W-53), for being blown, and in attack for lack of supply (W-70). */
int32_t wgi_w15_weakened(const w15_piece *unit, int32_t value, bool is_attacking)
{
    value = halved_if((unit->marks & WG_W15_DISRUPTED) != 0, value);
    value = halved_if(unit->blown != 0, value);
    return halved_if(is_attacking && (unit->marks & WG_W15_OUT_OF_SUPPLY) != 0, value);
}

int32_t wgi_w15_effective_value(const wg_state *state, int32_t unit, bool is_attacking)
{
    const w15_counter *counter = w15_counter_of(state, unit);
    const uint8_t *values = is_attacking ? counter->attack : counter->defence;
    int32_t value = values[w15_is_marked(state, unit, WG_W15_REDUCED)];
    if (WGI_HOOKED(state, wg_w15_hooks, combat_value))
        value = wgi_w15_hooked_value(state, unit, value);
    return wgi_w15_weakened(w15_piece_of(state, unit), value, is_attacking);
}

int32_t wgi_w15_total_value(const wg_state *state, wgi_set units, bool is_attacking)
{
    int32_t total = 0;
    WGI_EACH_IN (unit, units)
        total += wgi_w15_effective_value(state, unit, is_attacking);
    return total;
}

/* Bots weigh the attack that a unit would make once it has entered the map. */
static bool is_placed(const wg_state *state, int32_t unit)
{
    return w15_cell_of(state, unit) != WGI_NO_CELL;
}

/* The columns that one defending hex is worth. */
typedef struct shifts {
    int32_t cell;
    int32_t cover, height, brook, total;
} shifts;

/* W-42: only if every adjacent attacker, or in a pure bombardment every gun, is on low ground. */
static int32_t height_shift(const wg_state *state, const w15_attack *attack, int32_t cell)
{
    const wgi_set *tested = wgi_set_is_empty(attack->adjacent) ? &attack->guns : &attack->adjacent;
    WGI_EACH_IN (unit, *tested)
        if (!is_placed(state, unit) || !w15_is_low(state, w15_cell_of(state, unit)))
            return 0;
    return w15_terrain_of(state, w15_hex_at(state, cell)->height)->shift;
}

/* W-43: only if there are adjacent attackers, and every one is across a brook. */
static int32_t brook_shift(const wg_state *state, const w15_attack *attack, int32_t cell)
{
    int32_t shift = wgi_set_is_empty(attack->adjacent) ? 0 : INT32_MAX;
    WGI_EACH_IN (unit, attack->adjacent)
        shift = is_placed(state, unit)
                    ? wgi_min(shift, w15_between(state, w15_cell_of(state, unit), cell)->shift)
                    : 0;
    return shift;
}

/* W-41. W-E14: of several defending hexes, the best for the defence counts. */
static shifts shifts_of(const wg_state *state, const w15_attack *attack)
{
    const int32_t sign = w15_rule(state, W15_BEST_TERRAIN_DEFENDS) ? 1 : -1;
    shifts chosen = {.cell = WGI_NO_CELL};
    WGI_EACH_IN (unit, attack->defenders) {
        const int32_t cell = w15_cell_of(state, unit);
        const int32_t cover = w15_terrain_of(state, w15_hex_at(state, cell)->cover)->shift;
        const int32_t height = height_shift(state, attack, cell);
        const int32_t brook = brook_shift(state, attack, cell);
        const shifts own = {cell, cover, height, brook, cover + height + brook};
        if (chosen.cell == WGI_NO_CELL || sign * own.total > sign * chosen.total)
            chosen = own;
    }
    return chosen;
}

static void add_shifts(const wg_state *state, const w15_attack *attack, w15_odds *odds)
{
    static const char *const covers[][2] = {{"columns for cover", "column for cover"},
                                            {"columns for a town", "column for a town"},
                                            {"columns for woods", "column for woods"}};
    static const char *const heights[] = {"columns for high ground", "column for high ground"};
    static const char *const brooks[] = {"columns for a brook", "column for a brook"};
    const shifts of = shifts_of(state, attack);
    if (of.cell == WGI_NO_CELL)
        return;
    odds->sum.shift = of.total;
    wgi_modify(&odds->modifiers, "W-41", covers[w15_hex_at(state, of.cell)->cover][of.cover == 1],
               -of.cover);
    wgi_modify(&odds->modifiers, "W-42", heights[of.height == 1], -of.height);
    wgi_modify(&odds->modifiers, "W-43", brooks[of.brook == 1], -of.brook);
}

static void ask_variants(const wg_state *state, w15_attack attack, w15_odds *odds)
{
    const wgi_set attackers = wgi_set_or(attack.adjacent, attack.guns);
    const int32_t defender = wgi_set_first(&attack.defenders);
    const int32_t attacker = wgi_set_first(&attackers);
    wg_w15_odds sum = odds->sum;
    sum.player = attacker >= 0   ? w15_side_of(state, attacker)
                 : defender >= 0 ? 1 - w15_side_of(state, defender)
                                 : w15_active(state);
    sum.adjacent = &(wg_cells){attack.adjacent.words, WGI_SET_WORDS};
    sum.guns = &(wg_cells){attack.guns.words, WGI_SET_WORDS};
    sum.chargers = &(wg_cells){attack.chargers.words, WGI_SET_WORDS};
    sum.defenders = &(wg_cells){attack.defenders.words, WGI_SET_WORDS};
    wgi_w15_hooked_odds(state, &sum, &odds->modifiers);
    odds->sum.shift = sum.shift;
    odds->sum.modifier = sum.modifier;
}

void wgi_w15_find_odds(const wg_state *state, const w15_attack *attack, w15_odds *odds)
{
    wgi_start_modifiers(&odds->modifiers, 0, true);
    odds->sum = (wg_w15_odds){
        .size = sizeof odds->sum,
        .cell = wgi_w15_lowest_hex(state, &attack->defenders),
        .attack = wgi_w15_total_value(state, wgi_set_or(attack->adjacent, attack->guns), true),
        .defence = wgi_w15_total_value(state, attack->defenders, false)};
    add_shifts(state, attack, odds);

    /* W-61: only the highest shock value counts. */
    WGI_EACH_IN (unit, attack->chargers)
        odds->sum.modifier = wgi_max(odds->sum.modifier, w15_counter_of(state, unit)->shock);
    wgi_modify(&odds->modifiers, "W-61", "to the die for shock", odds->sum.modifier);
    if (WGI_HOOKED(state, wg_w15_hooks, odds))
        ask_variants(state, *attack, odds);

    /* W-40: there are no minimum odds. W-41: the shift starts from a column of the table. */
    const wgi_odds *table = &w15_tables_of(state)->odds;
    odds->base = wgi_max(wgi_odds_column(table, odds->sum.attack, odds->sum.defence), 0);
    odds->column = wgi_odds_shift(table, odds->base, -odds->sum.shift);
}
