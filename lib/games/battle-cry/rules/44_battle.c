/* Whom a unit may attack, and with how many dice. */
#include <string.h>

#include "games/battle-cry/rules/rules.h"

static inline void add(bc_tally *tally, int32_t amount, const char *rule, const char *reason)
{
    tally->dice += amount;
    bc_reasons *reasons = tally->reasons;
    if (WGI_RARELY(reasons != NULL) && amount != 0 && reasons->count < WGI_COUNT(reasons->values))
        reasons->values[reasons->count++] = (wg_value)WG_MODIFIER(rule, reason, amount);
}

void wgi_bc_add_dice(bc_tally *tally, int32_t amount, const char *rule, const char *reason)
{
    add(tally, amount, rule, reason);
}

static int32_t public_piece(int32_t piece)
{
    return piece != BC_NONE ? piece : WG_BC_NONE;
}

wg_bc_attack wgi_bc_attack_between(const wg_state *state, int32_t from, int32_t to)
{
    return (wg_bc_attack){.size = sizeof(wg_bc_attack),
                          .attacker = public_piece(bc_unit_at(state, from)),
                          .target = public_piece(bc_defender_at(state, to)),
                          .from = from,
                          .to = to,
                          .distance = bc_line_between(bc_tables_of(state), from, to)->distance};
}

static void ask_for_base_dice(const wg_state *state, int32_t from, int32_t to, bc_tally *tally)
{
    const wg_bc_attack attack = wgi_bc_attack_between(state, from, to);
    BC_EACH_HOOK (context, state, WGI_READ, base_dice) {
        const wg_variant *def = &context.variant->def;
        int32_t dice = tally->dice;
        BC_CALL(context, base_dice, &attack, &dice);
        if (dice < 0 || dice > 16)
            wgi_variant_fault(&context, "answered with %d dice", (int)dice);
        else
            add(tally, dice - tally->dice, context.rule != NULL ? context.rule : "",
                context.reason != NULL ? context.reason : def->name);
    }
}

static void ask_for_modifiers(const wg_state *state, int32_t from, int32_t to, bc_tally *tally)
{
    const wg_bc_attack attack = wgi_bc_attack_between(state, from, to);
    BC_EACH_HOOK (context, state, WGI_READ, modifiers) {
        context.target = tally;
        BC_CALL(context, modifiers, &attack);
        if (tally->dice > BC_MAX_DICE) {
            wgi_variant_fault(&context, "raised an attack to more than %d dice", BC_MAX_DICE);
            tally->dice = BC_MAX_DICE;
        }
    }
}

/* BC-68: a sunken road gives no cover against the next hex of it. */
static bool is_exposed(const bc_tables *tables, int32_t from, int32_t to, const bc_line *line)
{
    const bc_exposure open_to = bc_terrain_of(tables, to)->open_to;
    return open_to != BC_TO_NONE && tables->hexes[from].terrain == tables->hexes[to].terrain &&
           (open_to == BC_TO_ANY || line->distance == 1);
}

/* BC-62, BC-63: cover holds for lone generals too, and against every attacker, wherever he stands.
 */
static WGI_INLINE void add_cover(const wg_state *state, int32_t from, int32_t to,
                                 const bc_line *line, bc_tally *tally)
{
    const bc_tables *tables = bc_tables_of(state);
    const bc_hex *hex = &tables->hexes[to];
    const bc_terrain *terrain = &tables->terrains[hex->terrain];
    const bc_cited *cover =
        bc_unit_at(state, to) != BC_NONE ? &terrain->cover : &terrain->general_cover;

    /* BC-64: fences and fieldworks protect only where the line enters by a side that they cover. */
    const bool is_covered = (!terrain->is_sided || (hex->covered_sides & line->entry_sides) != 0) &&
                            !is_exposed(tables, from, to, line);
    const int32_t by_terrain = is_covered ? cover->value : 0;

    /* BC-67: fieldworks and terrain do not add up. */
    if (tables->fieldworks_cover < by_terrain &&
        (bc_fieldworks_at(state, to) & line->entry_sides) != 0)
        add(tally, tables->fieldworks_cover, "BC-64", "fieldworks");
    else
        add(tally, by_terrain, cover->rule, tables->terrain_names[hex->terrain]);
}

/* BC-49, in the order of BC-X14. The target is in range. BC-11: lost figures do not count. */
static WGI_INLINE int32_t count_dice(const wg_state *state, int32_t unit, int32_t to,
                                     bc_reasons *reasons, bool is_amended)
{
    const bc_tables *tables = bc_tables_of(state);
    const bc_piece *attacker = &bc_pieces(state)[unit];
    const bc_kind *kind = &tables->kinds[attacker->kind];
    const int32_t from = attacker->cell;
    const bc_terrain *ground = bc_terrain_of(tables, from);
    const bc_line *line = bc_line_between(tables, from, to);

    bc_tally tally = {0, reasons};
    add(&tally, kind->dice[ground->is_hill][line->distance], kind->dice_rule,
        "at this range"); /* BC-46 */
    if (is_amended && BC_HOOKED(state, base_dice))
        ask_for_base_dice(state, from, to, &tally);

    /* BC-47, BC-48: however he came there, a general adds a die, except to artillery. */
    if (kind->arm != WG_BC_ARTILLERY && bc_is_led(state, attacker)) {
        add(&tally, 1, "BC-47", "general");
        if (bc_position_of(state)->card == WG_BC_LEADERSHIP &&
            (attacker->marks & WG_BC_ORDERED) != 0)
            add(&tally, 1, "BC-33", "leadership");
    }
    add(&tally, ground->attack.value, ground->attack.rule, "attacker's ground");
    add_cover(state, from, to, line, &tally);
    if (is_amended && BC_HOOKED(state, modifiers))
        ask_for_modifiers(state, from, to, &tally);
    return tally.dice;
}

WGI_NOINLINE static int32_t count_dice_in_full(const wg_state *state, int32_t unit, int32_t to,
                                               bc_reasons *reasons)
{
    return count_dice(state, unit, to, reasons, true);
}

int32_t wgi_bc_count_dice(const wg_state *state, int32_t unit, int32_t to, bc_reasons *reasons)
{
    return reasons != NULL || bc_tables_of(state)->are_dice_amended
               ? count_dice_in_full(state, unit, to, reasons)
               : count_dice(state, unit, to, NULL, false);
}

static int32_t range_of(const wg_state *state, const bc_piece *unit)
{
    const bc_tables *tables = bc_tables_of(state);
    return tables->kinds[unit->kind].range[bc_terrain_of(tables, unit->cell)->is_hill];
}

static bool is_silenced(const wg_state *state, const bc_piece *unit)
{
    const bc_tables *tables = bc_tables_of(state);
    return (bc_terrain_of(tables, unit->cell)->silences.value >> tables->kinds[unit->kind].arm &
            1) != 0;
}

/* BC-45: a target is an enemy unit or lone general in range, however near others are. */
static WGI_INLINE bool find_in_range(const wg_state *state, const bc_piece *unit, uint64_t *cells,
                                     int32_t words)
{
    const bc_tables *tables = bc_tables_of(state);
    const uint64_t *in_range = bc_field_of_fire(tables, unit->kind, unit->cell);
    const int32_t enemy = 1 - unit->side;
    uint64_t any = 0;
    BC_EACH_WORD (word, words)
        any |= cells[word] =
            in_range[word] & bc_pieces_of(&bc_position_of(state)->board[word], enemy);
    return any != 0;
}

/* Returns whether any are left. */
static bool narrow_targets(wg_context *context, int32_t unit, uint64_t *cells)
{
    const int32_t words = bc_tables_of(context->state)->words;
    uint64_t before[WG_BC_MAX_WORDS];
    uint64_t left = 0;
    for (int32_t word = 0; word < words; word++)
        left |= before[word] = cells[word];
    if (left == 0)
        return false;
    wg_cells set = {cells, words};
    BC_CALL(*context, targets, unit, &set);

    const bool is_sound = wgi_is_cell_set(context, &set, cells);
    left = 0;
    for (int32_t word = 0; word < words; word++) {
        if (is_sound && (cells[word] & ~before[word]) != 0)
            wgi_variant_fault(context, "added a target that is no enemy in range");
        left |= cells[word] &= before[word];
    }
    return left != 0;
}

/* Refuses, as the variant at fault cites, if it leaves none. */
static wg_status ask_for_targets(const wg_state *state, int32_t unit, uint64_t *cells,
                                 wg_error *err)
{
    BC_EACH_HOOK (context, state, WGI_READ, targets)
        if (!narrow_targets(&context, unit, cells))
            return wgi_forbid_as_cited(&context, err);
    return WG_OK;
}

/* Whether an attack would have a die. Most plainly have, and need no count. */
static inline bool has_dice(const wg_state *state, int32_t unit, int32_t to)
{
    const bc_tables *tables = bc_tables_of(state);
    const bc_piece *attacker = &bc_pieces(state)[unit];
    const bc_terrain *ground = bc_terrain_of(tables, attacker->cell);
    const int32_t distance = bc_line_between(tables, attacker->cell, to)->distance;
    const int32_t fewest = tables->kinds[attacker->kind].dice[ground->is_hill][distance] +
                           ground->attack.value + tables->hexes[to].best_cover;
    return (fewest > 0 && !bc_has_fieldworks(state, to) && !tables->are_dice_amended) ||
           wgi_bc_count_dice(state, unit, to, NULL) > 0;
}

/* Keeps the targets that can be attacked. With `first_only`, stops at one and leaves the rest. */
static WGI_INLINE bool sift_targets(const wg_state *state, int32_t unit, uint64_t *cells,
                                    bool first_only, int32_t words)
{
    const bc_piece *attacker = &bc_pieces(state)[unit];
    const int32_t from = attacker->cell;
    if (is_silenced(state, attacker))
        return false;
    if (BC_HOOKED(state, targets) && ask_for_targets(state, unit, cells, NULL) != WG_OK)
        return false;

    uint64_t obstacles[WG_BC_MAX_WORDS];
    bc_obstacles(state, from, true, obstacles, words);
    bool found = false;
    for (int32_t word = 0; word < words; word++) {
        WGI_EACH_BIT (place, cells[word]) {
            const int32_t to = word * 64 + (int32_t)place;
            if (!bc_sees(state->rules, obstacles, from, to) || !has_dice(state, unit, to))
                wgi_cells_remove(cells, to);
            else if (first_only)
                return true;
            else
                found = true;
        }
    }
    return found;
}

WGI_NOINLINE static bool has_target_among(const wg_state *state, int32_t unit, uint64_t *cells)
{
    return BC_FOR_BOARD(sift_targets, state, unit, cells, true);
}

static WGI_INLINE bool find_attackers(const wg_state *state, uint64_t *attackers, int32_t words)
{
    memset(attackers, 0, (size_t)words * sizeof *attackers);
    bool found = false;
    BC_EACH_MARKED (marked, state) {
        const bc_piece *piece = &bc_pieces(state)[marked];
        uint64_t cells[WG_BC_MAX_WORDS];
        if ((piece->marks & WG_BC_MAY_BATTLE) != 0 && find_in_range(state, piece, cells, words) &&
            has_target_among(state, marked, cells)) {
            wgi_cells_add(attackers, piece->cell);
            found = true;
        }
    }
    return found;
}

bool wgi_bc_attackers(const wg_state *state, uint64_t *cells)
{
    return BC_FOR_BOARD(find_attackers, state, cells);
}

static WGI_INLINE bool find_targets(const wg_state *state, int32_t unit, uint64_t *cells,
                                    int32_t words)
{
    return find_in_range(state, &bc_pieces(state)[unit], cells, words) &&
           sift_targets(state, unit, cells, false, words);
}

bool wgi_bc_targets(const wg_state *state, int32_t unit, uint64_t *cells)
{
    return BC_FOR_BOARD(find_targets, state, unit, cells);
}

/* Why terrain or a variant leaves a unit none of some targets. */
static wg_status why_none_of(const wg_state *state, int32_t unit, uint64_t *cells, wg_error *err)
{
    const bc_tables *tables = bc_tables_of(state);
    const bc_piece *attacker = &bc_pieces(state)[unit];
    if (is_silenced(state, attacker))
        return wgi_forbid(err, bc_terrain_of(tables, attacker->cell)->silences.rule,
                          "%s cannot battle from %s", bc_kind_name(tables, attacker),
                          tables->terrain_names[tables->hexes[attacker->cell].terrain]);
    if (wgi_cells_next(cells, tables->words, 0) < 0)
        return WG_OK;
    return ask_for_targets(state, unit, cells, err);
}

wg_status wgi_bc_why_silent(const wg_state *state, int32_t unit, wg_error *err)
{
    uint64_t cells[WG_BC_MAX_WORDS];
    (void)find_in_range(state, &bc_pieces(state)[unit], cells, bc_tables_of(state)->words);
    return why_none_of(state, unit, cells, err);
}

static wg_status why_unseen(const wg_state *state, int32_t from, int32_t to, wg_error *err)
{
    uint64_t obstacles[WG_BC_MAX_WORDS];
    wgi_bc_obstacles(state, from, true, obstacles);
    bc_crossing block;
    if (wgi_bc_find_blocks(state->rules, obstacles, from, to, &block, 1) == 0)
        return WG_OK;
    const bool is_hexside = block.a != block.b;
    return wgi_forbid(err, "BC-54", "the line of sight to %s is blocked by %s%s%s",
                      bc_label(state, to), bc_label(state, block.a), is_hexside ? " and " : "",
                      is_hexside ? bc_label(state, block.b) : "");
}

wg_status wgi_bc_why_no_attack(const wg_state *state, int32_t unit, int32_t to, wg_error *err)
{
    const bc_tables *tables = bc_tables_of(state);
    const bc_piece *attacker = &bc_pieces(state)[unit];
    const int32_t target = bc_defender_at(state, to);
    const char *label = bc_label(state, to);
    if (target == BC_NONE || bc_pieces(state)[target].side == attacker->side)
        return wgi_forbid(err, "BC-45", "there is no enemy at %s", label);

    const int32_t distance = bc_line_between(tables, attacker->cell, to)->distance;
    if (distance > range_of(state, attacker))
        return wgi_forbid(err, tables->kinds[attacker->kind].dice_rule,
                          "%s is %d hexes away, and this %s reaches %d", label, (int)distance,
                          bc_kind_name(tables, attacker), (int)range_of(state, attacker));

    uint64_t cells[WG_BC_MAX_WORDS] = {0};
    wgi_cells_add(cells, to);
    if (why_none_of(state, unit, cells, err) != WG_OK ||
        why_unseen(state, attacker->cell, to, err) != WG_OK)
        return WG_ERROR_ILLEGAL;
    if (wgi_bc_count_dice(state, unit, to, NULL) < 1)
        return wgi_forbid(err, "BC-49", "an attack on %s would have no dice", label);
    return WG_OK;
}
