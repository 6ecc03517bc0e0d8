/* What a variant can ask and do: the functions of wargame/1815.h. Misuse is the variant's fault. */
#include "games/1815/rules/rules.h"
#include "games/1815/text/text.h"
#include "kit/guards.h"

static bool is_in_play(const wg_context *context)
{
    return wgi_is_in_game(context, &wgi_1815, "1815");
}

static bool is_piece(const wg_context *context, int32_t piece)
{
    return is_in_play(context) &&
           wgi_is_index(context, "piece", piece, context->rules->piece_count);
}

static bool is_gate(const wg_context *context, int32_t gate)
{
    return is_in_play(context) &&
           wgi_is_index(context, "gate", gate, w15_tables_of(context->state)->gate_count);
}

static int32_t pick(const wg_context *context, const int32_t *answers, int32_t count, int32_t what)
{
    return wgi_is_index(context, "question", what, count) ? answers[what] : 0;
}

int32_t wg_w15_game(wg_context *context, int32_t what)
{
    if (!is_in_play(context))
        return 0;
    const wg_state *state = context->state;
    const int32_t answers[] = {[WG_W15_TURN] = w15_position_of(state)->turn,
                               [WG_W15_ACTIVE] = w15_active(state),
                               [WG_W15_PHASE] = w15_phase(state),
                               [WG_W15_IS_NIGHT] = w15_is_night(state),
                               [WG_W15_PIECES] = state->rules->piece_count,
                               [WG_W15_GATES] = w15_tables_of(state)->gate_count};
    return pick(context, answers, WGI_COUNT(answers), what);
}

int32_t wg_w15_piece(wg_context *context, int32_t piece, int32_t what)
{
    if (!is_piece(context, piece))
        return 0;
    const w15_piece *asked = w15_piece_of(context->state, piece);
    const w15_counter *counter = w15_counter_of(context->state, piece);
    const int32_t answers[] = {
        [WG_W15_CELL] = asked->cell,       [WG_W15_SIDE] = counter->side,
        [WG_W15_ARMY] = counter->army,     [WG_W15_TYPE] = counter->type,
        [WG_W15_STATUS] = asked->status,   [WG_W15_MARKS] = asked->marks,
        [WG_W15_MORALE] = counter->morale, [WG_W15_IS_BLOWN] = asked->blown != 0};
    return pick(context, answers, WGI_COUNT(answers), what);
}

int32_t wg_w15_hex(wg_context *context, int32_t cell, int32_t what)
{
    if (!is_in_play(context) || !wgi_is_cell(context, cell) ||
        !wgi_is_index(context, "question", what, WG_W15_IN_ZONES + 1))
        return 0;
    const wg_state *state = context->state;
    switch (what) {
    case WG_W15_HEIGHT:
        return w15_hex_at(state, cell)->height - W15_LEVEL;
    case WG_W15_GATE:
        return w15_gate_at(state, cell);
    case WG_W15_HOLDER:
        return w15_holds(state, WG_W15_FRENCH, cell)   ? WG_W15_FRENCH
               : w15_holds(state, WG_W15_ALLIED, cell) ? WG_W15_ALLIED
                                                       : WG_W15_NONE;
    default:
        return w15_in_enemy_zone(state, WG_W15_ALLIED, cell) << WG_W15_FRENCH |
               w15_in_enemy_zone(state, WG_W15_FRENCH, cell) << WG_W15_ALLIED;
    }
}

int32_t wg_w15_gate(wg_context *context, int32_t gate, int32_t what)
{
    if (!is_gate(context, gate))
        return 0;
    const w15_gate *asked = &w15_tables_of(context->state)->gates[gate];
    const int32_t answers[] = {[WG_W15_GATE_CELL] = asked->cell, [WG_W15_GATE_RIM] = asked->rim};
    return pick(context, answers, WGI_COUNT(answers), what);
}

const char *wg_w15_name(wg_context *context, int32_t table, int32_t index)
{
    if (!is_in_play(context) || !wgi_is_index(context, "table", table, WG_W15_GATE_NAME + 1))
        return "";
    if (table == WG_W15_PIECE_NAME)
        return is_piece(context, index) ? w15_id(context->state, index) : "";
    return is_gate(context, index) ? w15_tables_of(context->state)->gates[index].name : "";
}

int32_t wg_w15_piece_named(wg_context *context, const char *name)
{
    return is_in_play(context) && name != NULL ? wgi_w15_piece_named(context->rules, name)
                                               : WG_W15_NONE;
}

int32_t wg_w15_has_room(wg_context *context, int32_t unit, int32_t cell)
{
    if (!is_piece(context, unit) || !wgi_is_cell(context, cell))
        return 0;
    const wg_state *state = context->state;
    const w15_tables *tables = w15_tables_of(state);
    wgi_set stack = wgi_set_with(WGI_EMPTY_SET, unit);
    WGI_EACH_IN (other, tables->sides[w15_side_of(state, unit)])
        if (w15_cell_of(state, other) == cell)
            wgi_set_add(&stack, other);
    return !wgi_w15_is_overstacked(state, wgi_set_minus(stack, tables->leaders));
}

/* The state, if a unit is fit for an act and the game may be changed; otherwise NULL. */
static wg_state *acting_on(const wg_context *context, int32_t unit,
                           bool (*is_fit)(const wg_state *state, int32_t unit), const char *fit)
{
    wg_state *state = is_piece(context, unit) ? wgi_writable(context) : NULL;
    if (state == NULL || (!w15_is_leader(state, unit) && is_fit(state, unit)))
        return state;
    wgi_variant_fault(context, "named %s, which is not a unit that is %s", w15_id(state, unit),
                      fit);
    return NULL;
}

void wg_w15_commit(wg_context *context, int32_t unit)
{
    wg_state *state = acting_on(context, unit, w15_is_on_map, "on the map");
    if (state != NULL)
        w15_set_marks(state, unit, WG_W15_COMMITTED, true);
}

void wg_w15_disrupt(wg_context *context, int32_t unit, const char *rule)
{
    wg_state *state = acting_on(context, unit, w15_is_on_map, "on the map");
    if (state != NULL)
        wgi_w15_disrupt(state, unit, rule);
}

void wg_w15_offer_hiding(wg_context *context, int32_t unit, int32_t cell, int32_t range)
{
    wg_state *state = acting_on(context, unit, w15_is_in_reserve, "due or absent");
    if (state != NULL && wgi_is_cell(context, cell) &&
        wgi_is_index(context, "range", range, W15_MAX_SPAN + 1))
        wgi_push(state, W15_STEP_HIDE, w15_side_of(state, unit), unit, cell, range);
}

void wg_w15_hide(wg_context *context, int32_t unit, int32_t cell)
{
    wg_state *state = acting_on(context, unit, w15_is_in_reserve, "due or absent");
    if (state != NULL && wgi_is_cell(context, cell))
        wgi_w15_hide(state, unit, cell, wgi_cited(context, "W-9").rule);
}

void wg_w15_reveal(wg_context *context, int32_t unit, const char *rule)
{
    wg_state *state = acting_on(context, unit, w15_is_hidden, "hidden");
    if (state != NULL)
        wgi_w15_reveal(state, unit, rule);
}
