/* A piece's values and condition, as short phrases for a panel. */
#include "core/view/field_view.h"
#include "core/view/view.h"
#include "games/1815/view/view.h"

static void note_leader(const wg_state *state, int32_t id, const w15_piece *piece, wgi_json *json)
{
    const w15_counter *counter = w15_counter_of(state, id);
    wgi_view_note(json, "commands within %d hex%s", counter->radius,
                  counter->radius == 1 ? "" : "es");
    if (counter->activation == 0)
        return;
    wgi_view_note(json, "beyond his chief's radius, active on a roll of %d or less",
                  counter->activation);
    if (piece->cell != WGI_NO_CELL && counter->side == w15_active(state) &&
        w15_phase(state) != WG_W15_COMMAND)
        wgi_view_note(json, "%s this turn",
                      (piece->marks & WG_W15_ACTIVE_LEADER) != 0 ? "active" : "not active");
}

static void note_values(const wg_state *state, int32_t id, const w15_piece *piece, wgi_json *json)
{
    const w15_counter *counter = w15_counter_of(state, id);
    const int32_t strength = w15_strength(state, id);
    if ((piece->marks & WG_W15_REDUCED) != 0)
        wgi_view_note(json, "strength %d, reduced from %d", (int)strength, counter->attack[0]);
    else
        wgi_view_note(json, "strength %d", (int)strength);
    if (piece->cell != WGI_NO_CELL) {
        const int32_t attack = wgi_w15_effective_value(state, id, true);
        const int32_t defence = wgi_w15_effective_value(state, id, false);
        if (attack != strength && wgi_is_allowed(w15_objection_to_attacking(state, id)))
            wgi_view_note(json, "attacks with %d", (int)attack);
        if (defence != strength)
            wgi_view_note(json, "defends with %d", (int)defence);
    }
    wgi_view_note(json, "morale %d", counter->morale);
    if (counter->shock > 0)
        wgi_view_note(json, "shock %d", counter->shock);
}

static void note_condition(const wg_state *state, int32_t id, const w15_piece *piece,
                           wgi_json *json)
{
    const char *bar = (piece->marks & WG_W15_COMMITTED) != 0 ? "" : ": cannot attack";
    if ((piece->marks & WG_W15_HIDDEN) != 0)
        wgi_view_note(json, "hidden from the enemy");
    if ((piece->marks & WG_W15_DISRUPTED) != 0)
        wgi_view_note(json, "disrupted%s", bar);
    if ((piece->marks & WG_W15_OUT_OF_COMMAND) != 0)
        wgi_view_note(json, "out of command%s", bar);
    if ((piece->marks & WG_W15_OUT_OF_SUPPLY) != 0)
        wgi_view_note(json, "out of supply");
    if (piece->blown != 0)
        wgi_view_note(json, "blown until its Recovery phase of turn %d%s", piece->blown + 2,
                      w15_position_of(state)->turn == piece->blown + 1 ? ": cannot move" : "");
    if ((piece->marks & WG_W15_MOVED) != 0 && w15_phase(state) == WG_W15_MOVEMENT)
        wgi_view_note(json, wgi_w15_selected_piece(state) == id ? "moving" : "has moved");
    if (wgi_w15_is_declaring(state) && wgi_w15_must_attack(state, id))
        wgi_view_note(json, "must attack");
    if (piece->attack != 0)
        wgi_view_note(json, "%s",
                      w15_side_of(state, id) != w15_attacker(state, piece->attack) ? "under attack"
                      : (piece->marks & WG_W15_BOMBARDING) != 0                    ? "bombarding"
                      : (piece->marks & WG_W15_CHARGING) != 0                      ? "charging"
                                                                                   : "attacking");
}

static void note_whereabouts(const wg_state *state, const w15_piece *piece, wgi_json *json)
{
    if (piece->status == WG_W15_DUE && piece->cell == WGI_NO_CELL)
        wgi_view_note(json, "due %s turn %d at %s",
                      piece->due < w15_position_of(state)->turn ? "since" : "on", piece->due,
                      wgi_w15_gate_title(state->rules, piece->gate));
    else if (piece->status == WG_W15_ON_MAP && piece->due != 0)
        wgi_view_note(json, "held until turn %d, or until the enemy is near", piece->due);
    else if (piece->status == WG_W15_AWAY)
        wgi_view_note(json, "off the map");
    else if (piece->status == WG_W15_EXITED)
        wgi_view_note(json, "has left the map for good");
}

void wgi_w15_view_notes(const wg_state *state, int32_t viewer, int32_t id, const w15_piece *seen,
                        wgi_json *json)
{
    if (json->is_terse)
        return;
    wgi_json_array(json, "notes");
    if (seen->status == WG_W15_ELIMINATED) {
        wgi_view_note(json, "eliminated");
    } else {
        (w15_is_leader(state, id) ? note_leader : note_values)(state, id, seen, json);
        note_condition(state, id, seen, json);
        note_whereabouts(state, seen, json);
    }
    if (seen->status != WG_W15_AWAY) /* the variant that sent it away has a line for it */
        wgi_note_piece_fields(state, viewer, id, json);
    wgi_json_end_array(json);
}
