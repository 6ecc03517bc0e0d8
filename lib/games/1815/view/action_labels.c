/* The words that go with actions, which several steps share. */
#include "games/1815/rules/rules.h"
#include "games/1815/text/text.h"

void wgi_w15_write_ids(const wg_state *state, w15_set pieces, wgi_writer *out)
{
    const char *joint = "";
    W15_EACH (piece, pieces) {
        wgi_writef(out, "%s%s", joint, w15_id(state, piece));
        joint = ", ";
    }
}

void wgi_w15_write_odds(const wg_state *state, const w15_attack *attack, wgi_writer *out)
{
    w15_odds odds;
    wgi_w15_reckon(state, attack, &odds);
    wgi_writef(out, "%d against %d, %s", (int)odds.sum.attack, (int)odds.sum.defence,
               w15_column_name(state, odds.base));
    if (odds.column != odds.base)
        wgi_writef(out, " shifted to %s", w15_column_name(state, odds.column));
    if (odds.sum.modifier != 0)
        wgi_writef(out, ", die %+d", (int)odds.sum.modifier);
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
    const int32_t from = w15_cell_of(state, step->args[0]);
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
    const char *name = w15_tables_of(state)->place_names[note->cell];
    wgi_write_word(&note->hint, wgi_w15_terrain_names[hex->cover]);
    if (hex->height != W15_LEVEL)
        wgi_writef(&note->hint, ", %s", wgi_w15_terrain_names[hex->height]);
    if (name != NULL)
        wgi_writef(&note->hint, ", %.100s", name);
    if (w15_in_enemy_zone(state, step->player, note->cell))
        wgi_write(&note->hint, ", next to the enemy");
}

bool wgi_w15_describe_step(const wg_state *state, const wgi_step *step, wg_action action,
                           wgi_writer *out)
{
    const int32_t cell = hex_ahead(state, step, action);
    if (cell != WGI_NO_CELL)
        wgi_writef(out, "to %s", w15_label(state, cell));
    return cell != WGI_NO_CELL;
}

wg_status wgi_w15_refuse_far_hex(const wg_state *state, const wgi_step *step, wg_action action,
                                 wg_error *err)
{
    const int32_t cell = w15_hex_in(state, action);
    const int32_t from = w15_cell_of(state, step->args[0]);
    const char *rule = state->rules->steps[step->kind].kind.rule;
    if (cell == WGI_NO_CELL || from == WGI_NO_CELL)
        return WG_OK;
    if (w15_distance(state, from, cell) == 1)
        return wgi_forbid(err, rule, "a step to %s is the action of its direction, not of the hex",
                          w15_label(state, cell));
    return wgi_forbid(err, rule, "%s is not next to %s at %s", w15_label(state, cell),
                      w15_id(state, step->args[0]), w15_label(state, from));
}
