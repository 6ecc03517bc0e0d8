/* Reading the lines that set out a position, in a scenario or a saved game. */
#include "core/build/load_check.h"
#include "core/save/field_text.h"
#include "games/travelbattle/text/text.h"

static wg_state *state_of(void *self)
{
    return ((tb_loading *)self)->state;
}

void *wgi_tb_loaded_position(void *self)
{
    return tb_position_of(state_of(self));
}

/* A saved piece gives its number first. A typed one takes the next that is free. */
static int32_t read_number(const wg_state *state, wgi_reader *in, int32_t side)
{
    int32_t piece = wgi_tb_free_number(state, side);
    if (wgi_read_if(in, "id"))
        piece = wgi_read_int(in, "id", side * TB_SIDE_PIECES, (side + 1) * TB_SIDE_PIECES - 1);
    if (piece == WG_TB_NONE)
        wgi_read_limit(in, "a side has room for %d pieces", TB_SIDE_PIECES);
    else if (tb_has(tb_position_of(state)->in_play, piece))
        wgi_read_fail(in, "another piece has this id");
    return piece;
}

const wgi_keyword wgi_tb_piece_properties[] = {
    {"die", WGI_AT(tb_piece, die), WGI_INTEGER("die", 1, 6), .is_omitted_if_zero = true},
    {"retreating", WGI_AT(tb_piece, queue), WGI_INTEGER("place in the queue", 1, UINT8_MAX),
     .is_omitted_if_zero = true},
};

static void read_property(wg_state *state, wgi_reader *in, int32_t piece)
{
    tb_position *position = tb_position_of(state);
    const int32_t mark = wgi_read_name_if(in, wgi_tb_mark_names, TB_TYPED_MARKS);
    if (mark >= 0)
        position->marked[mark] |= tb_only(piece);
    else if (wgi_read_if(in, "brigade"))
        wgi_tb_assign(state, piece, wgi_read_int(in, "brigade", 1, WG_TB_MAX_BRIGADES));
    else if (!wgi_read_property_if(in, wgi_tb_piece_properties, WGI_COUNT(wgi_tb_piece_properties),
                                   &position->pieces[piece]))
        wgi_read_piece_field(state, in, piece);
}

/* Sharing a cell with the enemy is left to the check, as a pending step may be about to end it. */
static void set_down(wg_state *state, wgi_reader *in, int32_t piece, int32_t cell)
{
    tb_position *position = tb_position_of(state);
    if (position->pieces[piece].queue > 0) {
        wgi_tb_set_cell(state, piece, cell);
        position->marked[WG_TB_RESERVE] &= ~tb_only(piece);
        position->marked[WG_TB_RETREATING] |= tb_only(piece);
        return;
    }
    const bool is_resumed = state->depth > 0 || state->ending != WG_PLAYING;
    wg_error why;
    if (wgi_tb_why_no_room(state, piece, cell, &why) != WG_OK &&
        !(is_resumed && wgi_area_has(&position->occupied[1 - tb_side_of(piece)], cell)))
        wgi_read_forbid(in, why.rule, "%s", why.message);
    else
        wgi_tb_put(state, piece, cell);
}

void wgi_tb_read_piece(void *self, wgi_reader *in)
{
    wg_state *state = state_of(self);
    const tb_tables *tables = tb_tables_of(state);
    const int32_t side = wgi_read_side(in, state->rules);
    const int32_t kind =
        wgi_line_is(in->line, "unit")
            ? 1 + wgi_read_name(in, "kind", tables->kind_names + 1, tables->kind_count - 1)
            : TB_BRIGADIER_KIND;
    const int32_t cell =
        wgi_read_if(in, "reserve") ? WGI_NO_CELL : wgi_read_cell(in, &state->rules->grid);
    const int32_t piece = read_number(state, in, side);
    if (in->status != WG_OK)
        return;

    wgi_tb_enlist(state, piece, kind, TB_INDEPENDENT);
    while (wgi_read_more(in))
        read_property(state, in, piece);
    if (cell != WGI_NO_CELL)
        set_down(state, in, piece, cell);
}

void wgi_tb_read_phase(void *self, wgi_reader *in)
{
    static const char *const names[] = {"set-up", "move", "artillery", "fight", "retreat"};
    static const int32_t steps[] = {TB_STEP_START, TB_STEP_TURN, TB_STEP_ARTILLERY,
                                    TB_STEP_CONTACTS, TB_STEP_RETREAT};
    wgi_refuse_if_resuming(state_of(self), in);
    ((tb_loading *)self)->phase = steps[wgi_read_name(in, "phase", names, WGI_COUNT(names))];
}

static void read_edges(void *self, wgi_reader *in)
{
    const wg_state *state = state_of(self);
    const tb_tables *tables = tb_tables_of(state);
    uint8_t layout = 0;
    for (int32_t slot = 0; slot < tables->laid_count; slot++)
        layout = tb_with_edge(layout, slot, wgi_read_int(in, "edge", 1, TB_EDGES));
    if (wgi_tb_allows_layout(tables, layout))
        tb_position_of(state)->layout = layout;
    else
        wgi_read_fail(in, "the scenario lays its boards another way");
}

static int32_t read_unit_of(const wg_state *state, wgi_reader *in, int32_t side)
{
    const int32_t unit = wgi_read_int(in, "id", 0, WG_TB_MAX_PIECES - 1);
    if (!tb_has(tb_units(state) & tb_side(side), unit))
        wgi_read_fail(in, "this is no %s unit on the field", state->rules->game->sides[side]);
    return unit;
}

static void read_contacts(void *self, wgi_reader *in)
{
    wg_state *state = state_of(self);
    const int32_t active = tb_position_of(state)->active;
    const int32_t unit = read_unit_of(state, in, active);
    tb_set enemies = 0;
    do
        enemies |= tb_only(read_unit_of(state, in, 1 - active));
    while (wgi_read_more(in));
    if (in->status == WG_OK)
        wgi_tb_add_contacts(state, unit, enemies);
}

static void read_attack(void *self, wgi_reader *in)
{
    wg_state *state = state_of(self);
    const int32_t piece = wgi_read_int(in, "id", 0, WG_TB_MAX_PIECES - 1);
    const int32_t cell = wgi_read_cell(in, &state->rules->grid);
    const int32_t to = wgi_read_cell(in, &state->rules->grid);
    wgi_tb_note_attack(state, wgi_read_if(in, "caused") ? TB_CAUSED : TB_ORDINARY, piece, cell, to);
}

void wgi_tb_clear(wg_state *state)
{
    tb_position_of(state)->layout = wgi_tb_first_layout(tb_tables_of(state));
}

void wgi_tb_finish_loading(const tb_loading *loading)
{
    wg_state *state = loading->state;
    tb_position *position = tb_position_of(state);
    if (loading->phase == TB_STEP_START) {
        wgi_tb_begin(state);
        return;
    }
    /* The step that starts a turn counts it. */
    position->turn = (uint16_t)(wgi_max(position->turn, 1) - (loading->phase == TB_STEP_TURN));
    wgi_push(state, loading->phase, position->active, 0, 0, 0);
}

wg_status wgi_tb_load(wg_state *state, wgi_text lines, bool resumed, wg_error *err)
{
    static const wgi_keyword keywords[] = {
        {"edges", .read = read_edges},
        {"turn", TB_TURN_VALUE, .record = wgi_tb_loaded_position},
        {"active", TB_ACTIVE_VALUE, .record = wgi_tb_loaded_position},
        {"phase", .read = wgi_tb_read_phase},
        {"broken", TB_BROKEN_VALUES, .record = wgi_tb_loaded_position},
        {"unit", 1, .read = wgi_tb_read_piece},
        {"brigadier", 1, .read = wgi_tb_read_piece},
        {"contacts", 2, .read = read_contacts},
        {"attack", 2, .read = read_attack}}; /* the last, as only variants' games have it */
    const int32_t count = WGI_COUNT(keywords) - !tb_admits_effects(state);
    tb_loading loading = {state, TB_STEP_TURN};
    wgi_tb_clear(state);
    const wg_status status = wgi_read_passes(lines, keywords, count, 3, &loading, err);
    if (status == WG_OK && !resumed)
        wgi_tb_finish_loading(&loading);
    return status;
}
