/* The events whose words take work: arrivals, declarations, and what a result will really do. */
#include "games/1815/view/view.h"

#define IDS_BYTES 1024

static void report_due(const wg_state *state, int32_t seen_by, int32_t gate, wgi_set pieces,
                       bool are_back)
{
    if (wgi_set_is_empty(pieces))
        return;
    char ids[IDS_BYTES];
    wgi_writer out = wgi_writer_on(ids, sizeof ids);
    wgi_w15_write_ids(state, pieces, &out);
    WGI_EVENT_FOR(state, seen_by, "due", "W-71",
                  are_back ? "{units} may come back on to the map at {cell}."
                           : "{side} reinforcements arrive at {cell}: {units}.",
                  WG_SIDE("side", w15_active(state)),
                  WG_CELL("cell", w15_tables_of(state)->gates[gate].cell), WG_TEXT("units", ids),
                  WG_NUMBER("count", wgi_w15_count(pieces)));
}

/* The enemy hears the schedule, hidden units and all, and nothing of those that are away. */
static void report_gate(const wg_state *state, int32_t gate, wgi_set pieces)
{
    const int32_t side = w15_active(state);
    wgi_set away = WGI_EMPTY_SET;
    wgi_set scheduled = WGI_EMPTY_SET;
    wgi_set coming = WGI_EMPTY_SET;
    WGI_EACH_IN (id, pieces) {
        const w15_piece *piece = w15_piece_of(state, id);
        if (piece->status == WG_W15_AWAY) {
            wgi_set_add(&away, id);
        } else if (piece->due == w15_position_of(state)->turn) {
            wgi_set_add(&scheduled, id);
            if (!w15_is_hidden(state, id))
                wgi_set_add(&coming, id);
        }
    }
    const bool is_as_scheduled = wgi_set_is_within(scheduled, coming);
    report_due(state, is_as_scheduled ? WG_SEEN_BY_ALL : WGI_SEEN_BY(side), gate, coming, false);
    if (!is_as_scheduled)
        report_due(state, WGI_SEEN_BY_OTHERS(side), gate, scheduled, false);
    report_due(state, WGI_SEEN_BY(side), gate, away, true);
}

void wgi_w15_report_arrivals(const wg_state *state)
{
    wgi_set at_gates[WG_W15_MAX_GATES] = {{{0}}};
    WGI_EACH_IN (piece, w15_tables_of(state)->sides[w15_active(state)]) {
        const int32_t gate = wgi_w15_gate_open_to(state, piece);
        if (gate != WG_W15_NONE)
            wgi_set_add(&at_gates[gate], piece);
    }
    for (int32_t gate = 0; gate < w15_tables_of(state)->gate_count; gate++)
        report_gate(state, gate, at_gates[gate]);
}

/* "1839 and Quatre Bras" */
static void write_hexes(const wg_state *state, wgi_set units, wgi_writer *out)
{
    while (!wgi_set_is_empty(units)) {
        const int32_t cell = wgi_w15_lowest_hex(state, &units);
        WGI_EACH_IN (unit, units)
            if (w15_cell_of(state, unit) == cell)
                wgi_set_remove(&units, unit);
        wgi_write(out, out->length == 0 ? "" : wgi_set_is_empty(units) ? " and " : ", ");
        wgi_write(out, w15_place(state, cell));
    }
}

void wgi_w15_report_declaration(const wg_state *state, int32_t number, const char *rule)
{
    const w15_attack attack = wgi_w15_attack_numbered(state, number);
    char attackers[IDS_BYTES];
    char defenders[IDS_BYTES];
    char places[W15_DIRECTIONS * (W15_TITLE_BYTES + 4)];
    char odds[64];
    wgi_writer out = wgi_writer_on(attackers, sizeof attackers);
    wgi_w15_write_ids(state, wgi_set_or(attack.adjacent, attack.guns), &out);
    out = wgi_writer_on(defenders, sizeof defenders);
    wgi_w15_write_ids(state, attack.defenders, &out);
    out = wgi_writer_on(places, sizeof places);
    write_hexes(state, attack.defenders, &out);
    out = wgi_writer_on(odds, sizeof odds);
    wgi_w15_write_odds(state, &attack, &out);
    WGI_EVENT(state, "declared", rule,
              wgi_set_is_empty(attack.adjacent)
                  ? "{attackers} will bombard {defenders} at {places}: {odds}."
                  : "{attackers} will attack {defenders} at {places}: {odds}.",
              WG_SIDE("side", w15_attacker(state, number)),
              WG_CELL("cell", wgi_w15_lowest_hex(state, &attack.defenders)),
              WG_TEXT("attackers", attackers), WG_TEXT("defenders", defenders),
              WG_TEXT("places", places), WG_TEXT("odds", odds));
}

/* ---- Results -------------------------------------------------------------------------------- */

/* W-51, W-59: for those that cannot get away, a retreat is elimination. */
static void write_retreat(const wg_state *state, wgi_set struck, bool is_after_loss,
                          wgi_writer *out)
{
    wgi_set caught = WGI_EMPTY_SET;
    WGI_EACH_IN (unit, struck)
        if (wgi_w15_cannot_retreat(state, unit))
            wgi_set_add(&caught, unit);
    if (wgi_set_is_within(struck, caught)) {
        wgi_write(out, "cannot retreat, and are eliminated");
        return;
    }
    wgi_write(out, !is_after_loss            ? "retreat"
                   : wgi_set_is_one(&struck) ? "lose a step and retreat"
                                             : "lose a step, and any survivors retreat");
    if (wgi_set_is_empty(caught))
        return;
    wgi_write(out, "; ");
    wgi_w15_write_names(state->rules, caught, 4, out);
    wgi_writef(out, " cannot, and %s eliminated", wgi_set_is_one(&caught) ? "is" : "are");
}

static bool is_last_step(const wg_state *state, wgi_set struck)
{
    return wgi_set_is_one(&struck) && w15_is_marked(state, wgi_set_first(&struck), WG_W15_REDUCED);
}

/* Writes what a result does to the units of an attack, and gives the rule that has it so. */
static const char *write_meaning(const wg_state *state, int32_t number, int32_t result,
                                 wgi_writer *out)
{
    const int32_t attacker = w15_attacker(state, number);
    const bool is_bombardment = wgi_set_is_empty(wgi_w15_attack_numbered(state, number).adjacent);
    const bool strikes_defenders = result == W15_DR || result == W15_DL || result == W15_DE;
    const wgi_set struck =
        wgi_w15_struck(state, number, strikes_defenders ? 1 - attacker : attacker);
    if (result == W15_NE) {
        wgi_write(out, is_bombardment ? "the bombardment misses" : "the attack has no effect");
        return "W-45";
    }
    if (result == W15_EX) {
        wgi_write(out, wgi_set_is_empty(struck)
                           ? "the defenders lose a step, and the guns are out of their reach"
                           : "each side loses a step");
        return "W-48";
    }
    if (wgi_set_is_empty(struck)) {
        wgi_write(out, "the bombardment misses, and the guns are out of the defenders' reach");
        return "W-E3";
    }

    const bool is_loss = result == W15_AL || result == W15_DL;
    wgi_write(out, strikes_defenders ? "the defenders " : "the attackers ");
    if (result == W15_AE || result == W15_DE) {
        wgi_write(out, "are eliminated");
        return "W-45";
    }
    if (is_loss && is_last_step(state, struck))
        wgi_write(out, "lose their last step");
    else
        write_retreat(state, struck, is_loss, out);
    return is_loss ? "W-47" : "W-46";
}

typedef struct outcome {
    char meaning[400];
    const char *rule;
} outcome;

static outcome outcome_of(const wg_state *state, int32_t number, int32_t result)
{
    const w15_attack attack = wgi_w15_attack_numbered(state, number);
    const bool strikes_attackers = result == W15_AR || result == W15_AL || result == W15_AE;
    outcome found;
    wgi_writer out = wgi_writer_on(found.meaning, sizeof found.meaning);
    found.rule = write_meaning(state, number, result, &out);
    if (strikes_attackers && w15_rule(state, W15_BOMBARDING_IS_SAFE) &&
        !wgi_set_is_empty(attack.adjacent) && !wgi_set_is_empty(attack.guns))
        wgi_write(&out, "; the bombarding guns are spared");
    return found;
}

void wgi_w15_report_roll(const wg_state *state, int32_t number, const w15_odds *odds, int32_t roll)
{
    const int32_t result = wgi_w15_result(state, odds, roll);
    const outcome real = outcome_of(state, number, result);
    char rules[32];
    wgi_writer out = wgi_writer_on(rules, sizeof rules);
    wgi_writef(&out, "%s W-40 W-44", real.rule);

    char sentence[160];
    out = wgi_writer_on(sentence, sizeof sentence);
    wgi_writef(&out, "At {cell}, {attack} against {defence} is {base}%s. A roll of {roll}%s%s: ",
               odds->modifiers.count > 0 ? " ({modifiers})" : "",
               odds->sum.modifier != 0 ? " makes {total}" : "",
               odds->column != odds->base ? " at {odds}" : "");
    wgi_write(&out, "{meaning}.");
    WGI_ROLL_EVENT(
        state, &odds->modifiers, "combat", rules, sentence,
        WG_SIDE("side", w15_attacker(state, number)), WG_CELL("cell", odds->sum.cell),
        WG_NUMBER("attack", odds->sum.attack), WG_NUMBER("defence", odds->sum.defence),
        WG_TEXT("base", w15_column_name(state, odds->base)), WG_NUMBER("shift", odds->sum.shift),
        WG_TEXT("odds", w15_column_name(state, odds->column)), WG_NUMBER("roll", roll),
        WG_NUMBER("shock", odds->sum.modifier), WG_NUMBER("total", roll + odds->sum.modifier),
        WG_TEXT("result", wgi_w15_result_names[result]), WG_TEXT("meaning", real.meaning));
}

void wgi_w15_report_amendment(const wg_state *state, int32_t number, const wg_effect *effect)
{
    const outcome real = outcome_of(state, number, effect->result);
    WGI_EVENT(state, "amended", effect->rule, "The result at {cell} is changed: {meaning}.",
              WG_CELL("cell", w15_position_of(state)->fight.to),
              WG_TEXT("result", wgi_w15_result_names[effect->result]),
              WG_TEXT("meaning", real.meaning));
}
