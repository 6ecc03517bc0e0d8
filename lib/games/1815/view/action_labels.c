/* The text and the hints of actions, and the words for an attack. */
#include "core/play/reach.h"
#include "core/view/view.h"
#include "games/1815/view/view.h"

static void write_ids(const wg_state *state, wgi_set pieces, wgi_writer *out)
{
    const char *joint = "";
    WGI_EACH_IN (piece, pieces) {
        wgi_writef(out, "%s%s", joint, w15_id(state, piece));
        joint = ", ";
    }
}

static void write_odds(const wg_state *state, const w15_attack *attack, wgi_writer *out)
{
    w15_odds odds;
    wgi_w15_find_odds(state, attack, &odds);
    wgi_writef(out, "%d against %d, %s", (int)odds.sum.attack, (int)odds.sum.defence,
               w15_column_name(state, odds.base));
    if (odds.column != odds.base)
        wgi_writef(out, " shifted to %s", w15_column_name(state, odds.column));
    if (odds.sum.modifier != 0)
        wgi_writef(out, ", die %+d", (int)odds.sum.modifier);
}

/* The attack that is being put together, or rolled for. */
void wgi_w15_view_open_attack(const wg_state *state, const wgi_step *step, wgi_json *json)
{
    const w15_attack attack = wgi_w15_attack_in(state, step);
    char text[400];
    wgi_writer out = wgi_writer_on(text, sizeof text);
    write_ids(state, wgi_set_or(attack.adjacent, attack.guns), &out);
    wgi_write_word(&out, "on ");
    write_ids(state, attack.defenders, &out);
    wgi_write(&out, ": ");
    write_odds(state, &attack, &out);
    wgi_view_info(json, "Attack", "%s", text);
}

void wgi_w15_hint_piece(const wg_state *state, const wgi_step *step, wg_action action,
                        wgi_note *note)
{
    (void)step;
    const int32_t id = w15_piece_in(state, action);
    if (id == WG_W15_NONE)
        return;
    const w15_counter *counter = w15_counter_of(state, id);
    const w15_piece *piece = w15_piece_of(state, id);
    note->cell = piece->cell;
    if (counter->title != NULL)
        wgi_writef(&note->hint, "%.100s,", counter->title);
    wgi_write_word(&note->hint, wgi_w15_type_names[counter->type]);
    if (counter->type != WG_W15_LEADER)
        wgi_writef(&note->hint, " %d", (int)w15_strength(state, id));

    if (piece->cell != WGI_NO_CELL) {
        wgi_writef(&note->hint, " at %s", w15_label(state, piece->cell));
    } else if (piece->status == WG_W15_DUE) {
        const w15_gate *gate = &w15_tables_of(state)->gates[piece->gate];
        note->cell = gate->cell;
        wgi_writef(&note->hint, " at the gate %s", gate->name);
    } else {
        wgi_write(&note->hint, " off the map");
    }
    WGI_EACH_BIT (mark, piece->marks & W15_LASTING_MARKS & ~WG_W15_BEEN_AWAY)
        wgi_writef(&note->hint, ", %s", wgi_w15_mark_names[mark]);
    if (piece->blown != 0)
        wgi_write(&note->hint, ", blown");
}

/* The hex that a direction leads the step's piece to, if there is one. */
static int32_t hex_ahead(const wg_state *state, const wgi_step *step, wg_action action)
{
    const int32_t from = w15_cell_of(state, step->args[W15_ARG_PIECE]);
    if (!w15_is_direction(action) || from == WGI_NO_CELL)
        return WGI_NO_CELL;
    return w15_neighbour(state, from, action - W15_FIRST_DIRECTION);
}

void wgi_w15_hint_step(const wg_state *state, const wgi_step *step, wg_action action,
                       wgi_note *note)
{
    if (w15_is_direction(action)) {
        note->cell = hex_ahead(state, step, action);
        wgi_writef(&note->hint, "%s,",
                   state->rules->grid.direction_names[action - W15_FIRST_DIRECTION]);
    }
    if (note->cell == WGI_NO_CELL)
        return;
    const w15_hex *hex = w15_hex_at(state, note->cell);
    wgi_write_word(&note->hint, wgi_w15_terrain_names[hex->cover]);
    if (hex->height != W15_LEVEL)
        wgi_writef(&note->hint, ", %s", wgi_w15_terrain_names[hex->height]);
    if (hex->name != NULL)
        wgi_writef(&note->hint, ", %.100s", hex->name);
    if (w15_in_enemy_zone(state, step->player, note->cell))
        wgi_write(&note->hint, ", next to the enemy");
}

/* A whole move of one hex needs words of its own, since the step there is "to" it. */
static bool is_short_whole_move(const wg_state *state, const wgi_step *step, int32_t to)
{
    const int32_t from = w15_cell_of(state, step->args[W15_ARG_PIECE]);
    return wgi_offers_whole_moves(state) && from != WGI_NO_CELL && to != WGI_NO_CELL &&
           w15_distance(state, from, to) == 1;
}

bool wgi_w15_describe_step(const wg_state *state, const wgi_step *step, wg_action action,
                           wgi_writer *out)
{
    const bool stops = is_short_whole_move(state, step, w15_hex_in(state, action));
    const int32_t cell = stops ? w15_hex_in(state, action) : hex_ahead(state, step, action);
    if (cell != WGI_NO_CELL)
        wgi_writef(out, "%s %s", stops ? "stop at" : "to", w15_label(state, cell));
    return cell != WGI_NO_CELL;
}

/* Whether the action of a hex is the step by which a piece enters the map, and at what cost. */
static bool is_entry(const wg_state *state, const w15_mover *mover, int32_t cell, int32_t *cost)
{
    return mover->cell == WGI_NO_CELL &&
           wgi_is_allowed(wgi_w15_objection_to_entry(state, mover, cell, cost));
}

void wgi_w15_hint_cost(const wg_state *state, const wgi_step *step, wg_action action,
                       wgi_note *note)
{
    const w15_mover mover = wgi_w15_mover_in(state, step);
    int32_t cost = 1;
    if (action == WGI_DONE) {
        wgi_writef(&note->hint, "stop at %s", w15_label(state, mover.cell));
        return;
    }
    wgi_w15_hint_step(state, step, action, note);
    if (w15_is_direction(action)) {
        (void)wgi_w15_objection_to_step(state, &mover, action - W15_FIRST_DIRECTION, &cost);
    } else if (note->cell == WGI_NO_CELL) {
        wgi_write(&note->hint, action == W15_EXIT ? "for good, scoring its value" : "off the map");
    } else if (!is_entry(state, &mover, note->cell, &cost)) {
        wgi_write(&note->hint, "; a whole move");
        return;
    }
    wgi_writef(&note->hint, "; %d of %d MP", (int)cost, (int)mover.left);
}

void wgi_w15_hint_target(const wg_state *state, const wgi_step *step, wg_action action,
                         wgi_note *note)
{
    if (action == WGI_DONE) {
        wgi_write(&note->hint, "declare no more attacks");
        return;
    }
    const wgi_set stack = wgi_w15_units_at(state, 1 - step->player, note->cell);
    write_ids(state, stack, &note->hint);
    wgi_writef(&note->hint, ", defending with %d", (int)wgi_w15_total_value(state, stack, false));
}

bool wgi_w15_describe_assign(const wg_state *state, const wgi_step *step, wg_action action,
                             wgi_writer *out)
{
    (void)step;
    const int32_t cell = w15_hex_in(state, action);
    if (cell != WGI_NO_CELL)
        wgi_writef(out, "and %s", w15_label(state, cell));
    return cell != WGI_NO_CELL;
}

void wgi_w15_hint_assign(const wg_state *state, const wgi_step *step, wg_action action,
                         wgi_note *note)
{
    w15_attack attack = wgi_w15_attack_in(state, step);
    const int32_t unit = w15_piece_in(state, action);
    if (note->cell != WGI_NO_CELL) {
        wgi_w15_hint_target(state, step, action, note);
        return;
    }
    if (unit != WG_W15_NONE) {
        wgi_w15_hint_piece(state, step, action, note);
        const bool is_adjacent = w15_in_enemy_zone(state, step->player, note->cell);
        wgi_set_add(is_adjacent ? &attack.adjacent : &attack.guns, unit);
        wgi_write(&note->hint, is_adjacent ? "; makes it " : "; bombards, and makes it ");
    } else {
        wgi_write(&note->hint, "close the attack at ");
    }
    write_odds(state, &attack, &note->hint);
}

void wgi_w15_hint_charge(const wg_state *state, const wgi_step *step, wg_action action,
                         wgi_note *note)
{
    (void)step;
    const int32_t unit = w15_piece_in(state, action);
    if (unit == WG_W15_NONE) {
        wgi_write(&note->hint, "no more units charge");
        return;
    }
    const w15_counter *counter = w15_counter_of(state, unit);
    note->cell = w15_cell_of(state, unit);
    wgi_writef(&note->hint, "shock %d%s", counter->shock,
               counter->type == WG_W15_CAVALRY ? ", and it will be blown" : "");
}

void wgi_w15_hint_resolve(const wg_state *state, const wgi_step *step, wg_action action,
                          wgi_note *note)
{
    (void)step;
    (void)action;
    const w15_attack attack = wgi_w15_attack_numbered(state, wgi_w15_attack_on(state, note->cell));
    write_odds(state, &attack, &note->hint);
}

bool wgi_w15_describe_hide(const wg_state *state, const wgi_step *step, wg_action action,
                           wgi_writer *out)
{
    const int32_t cell = w15_hex_in(state, action);
    if (cell != WGI_NO_CELL)
        wgi_writef(out, "hide %s %s", w15_id(state, step->args[W15_ARG_PIECE]),
                   w15_label(state, cell));
    return cell != WGI_NO_CELL;
}

void wgi_w15_hint_hide(const wg_state *state, const wgi_step *step, wg_action action,
                       wgi_note *note)
{
    if (action == WGI_DONE)
        wgi_writef(&note->hint, "do not hide %s", w15_id(state, step->args[W15_ARG_PIECE]));
    else
        wgi_w15_hint_step(state, step, action, note);
}

void wgi_w15_report_declaration(const wg_state *state, int32_t number, const char *rule)
{
    const w15_attack attack = wgi_w15_attack_numbered(state, number);
    char attackers[256];
    char defenders[256];
    char odds[64];
    wgi_writer out = wgi_writer_on(attackers, sizeof attackers);
    write_ids(state, wgi_set_or(attack.adjacent, attack.guns), &out);
    out = wgi_writer_on(defenders, sizeof defenders);
    write_ids(state, attack.defenders, &out);
    out = wgi_writer_on(odds, sizeof odds);
    write_odds(state, &attack, &out);
    WGI_EVENT(state, "declared", rule, "{attackers} will attack {defenders} at {cell}: {odds}.",
              WG_SIDE("side", w15_attacker(state, number)),
              WG_CELL("cell", wgi_w15_lowest_hex(state, &attack.defenders)),
              WG_TEXT("attackers", attackers), WG_TEXT("defenders", defenders),
              WG_TEXT("odds", odds));
}
