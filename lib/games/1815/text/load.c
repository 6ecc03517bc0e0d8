/* Reading a position: the one that a scenario starts from (W-84), or one that was saved. */
#include "core/play/locate_fault.h"
#include "core/save/field_text.h"
#include "games/1815/rules/rules.h"
#include "games/1815/text/text.h"

static const w15_piece absent = {.cell = WGI_NO_CELL, .origin = WGI_NO_CELL};

static void read_arrival(const wg_state *state, wgi_reader *in, w15_piece *piece)
{
    piece->due = (uint8_t)w15_read_turn(in);
    w15_warn_if_late(in, w15_tables_of(state), piece->due);
    const char *name = wgi_read_typed(in, "gate");
    const int32_t gate = wgi_w15_gate_named(w15_tables_of(state), name);
    if (gate == WG_W15_NONE)
        wgi_read_fail(in, "the map has no gate \"%.40s\"", name);
    piece->gate = (uint8_t)wgi_max(gate, 0);
}

static bool read_mark(wgi_reader *in, w15_piece *piece)
{
    for (int32_t mark = 0; mark < W15_MARKS; mark++) {
        if (1 << mark != WG_W15_HIDDEN && wgi_read_if(in, wgi_w15_mark_names[mark])) {
            piece->marks |= (uint16_t)(1U << mark);
            return true;
        }
    }
    return false;
}

const wgi_keyword wgi_w15_piece_properties[] = {
    {"blown", WGI_AT(w15_piece, blown), WGI_INTEGER("turn", 1, WG_W15_MAX_TURN),
     .is_omitted_if_zero = true},
    {"attack", WGI_AT(w15_piece, attack), WGI_INTEGER("attack's number", 1, WG_W15_MAX_PIECES),
     .is_omitted_if_zero = true},
};

const wgi_keyword wgi_w15_variant_properties[] = {
    {"excused", WGI_AT(w15_piece, is_excused), WGI_SWITCH},
    {"aside", WGI_AT(w15_piece, aside), WGI_INTEGER("attack's number", 1, WG_W15_MAX_PIECES),
     .is_omitted_if_zero = true},
    {"aside-role", WGI_AT(w15_piece, aside_role), WGI_INTEGER("role", 1, 7),
     .is_omitted_if_zero = true},
};

static void read_property(wg_state *state, wgi_reader *in, int32_t id)
{
    const wgi_grid *grid = &state->rules->grid;
    w15_piece *piece = w15_piece_of(state, id);
    if (wgi_read_property_if(in, wgi_w15_piece_properties, WGI_COUNT(wgi_w15_piece_properties),
                             piece))
        return;
    if (wgi_allows_effects(state) &&
        wgi_read_property_if(in, wgi_w15_variant_properties, WGI_COUNT(wgi_w15_variant_properties),
                             piece))
        return;
    if (piece->status == WG_W15_ON_MAP && wgi_read_if(in, "held")) {
        piece->due = (uint8_t)w15_read_turn(in);
    } else if (w15_is_waiting(piece) && wgi_read_if(in, "hidden")) {
        piece->cell = (int16_t)wgi_read_cell(in, grid);
        piece->marks |= WG_W15_HIDDEN;
    } else if (wgi_read_if(in, "from")) {
        piece->origin = (int16_t)wgi_read_cell(in, grid);
    } else if (!read_mark(in, piece)) {
        wgi_read_piece_field(state, in, id);
    }
}

static void read_placing(wg_state *state, wgi_reader *in, int32_t id)
{
    static const char *const words[W15_STATUSES] = {"absent", "at",     "due",
                                                    "away",   "exited", "eliminated"};
    const int32_t status = wgi_read_name(in, "placing", words, W15_STATUSES);
    if (in->status != WG_OK)
        return;
    w15_piece *piece = w15_piece_of(state, id);
    wgi_w15_lift(state, id, WG_W15_ABSENT);
    *piece = absent;
    if (status == WG_W15_ON_MAP)
        wgi_w15_put(state, id, wgi_read_cell(in, &state->rules->grid));
    else if (status == WG_W15_DUE)
        read_arrival(state, in, piece);
    piece->status = (uint8_t)status;
    wgi_read_sets(in, piece, status == WG_W15_ON_MAP ? piece->cell : -status - 8 * piece->due - 1);
    while (wgi_read_more(in))
        read_property(state, in, id);
}

/* The line above the reader's that placed a piece, or NULL. */
static const wgi_line *find_placing(const wg_state *state, const wgi_reader *in, const char *id)
{
    const wgi_source *source = wgi_source_of(state);
    if (source == NULL)
        return NULL;
    wgi_text above = {source->lines.lines, 0};
    while (above.count < source->lines.count && above.lines[above.count].words != in->line->words)
        above.count++;
    return wgi_find_words(above,
                          WGI_WORDS("piece|unit|leader", id, "at|due|away|exited|eliminated"))
        .line;
}

static void refuse_second_placing(const wg_state *state, wgi_reader *in, const char *id)
{
    const wgi_line *first = find_placing(state, in, id);
    const wgi_line_note *note = in->line->note;
    if (first == NULL) {
        wgi_read_fail(in, "%s has been placed already", id);
    } else if (note == NULL) {
        wgi_read_fail(in, "line %d has placed %s already; keep only the one that you mean",
                      (int)first->number, id);
    } else {
        const int32_t placing = in->next++;
        wgi_read_fail(in,
                      "\"%s\" %s has placed %s already; choose another id, or end this line before "
                      "\"%s\" and write \"piece %s %s\" below it",
                      wgi_quote_of(first->note, 0, 0, first->count).text,
                      wgi_quote_place(first->note).text, id, in->line->words[placing].typed, id,
                      wgi_quote_of(note, 0, placing, in->line->count).text);
    }
}

/* A line for a piece that is placed already was most likely meant for another. */
static void read_first_placing(wg_state *state, wgi_reader *in, int32_t piece)
{
    if (in->status == WG_OK && w15_piece_of(state, piece)->status != WG_W15_ABSENT)
        refuse_second_placing(state, in, w15_id(state, piece));
    read_placing(state, in, piece);
}

static void read_piece(void *self, wgi_reader *in)
{
    wg_state *state = self;
    read_placing(state, in, wgi_w15_read_piece_id(in, state->rules));
}

static void read_piece_once(void *self, wgi_reader *in)
{
    wg_state *state = self;
    read_first_placing(state, in, wgi_w15_read_piece_id(in, state->rules));
}

static void read_counter(void *self, wgi_reader *in)
{
    wg_state *state = self;
    const int32_t piece = wgi_w15_skip_counter(in, state->rules);
    if (wgi_read_more(in))
        read_first_placing(state, in, piece);
}

static void read_turn(void *self, wgi_reader *in)
{
    const w15_tables *tables = w15_tables_of(self);
    w15_position_of(self)->turn =
        (uint8_t)wgi_read_int(in, "turn", tables->first_turn, tables->last_turn);
}

/* W-74, for a position that is being read: nothing is captured, so no variant hears of it. */
static void give_control(wg_state *state, int32_t side, int32_t cell)
{
    if (w15_is_to_be_taken(state, side, cell))
        w15_change_controller(state, w15_hex_at(state, cell)->objective - 1);
}

static void read_control(void *self, wgi_reader *in)
{
    wg_state *state = self;
    const int32_t side = wgi_read_side(in, state->rules);
    do {
        const int32_t cell = wgi_read_cell(in, &state->rules->grid);
        if (w15_hex_at(state, cell)->objective == 0)
            wgi_read_forbid(in, "W-74", "%s is not an objective", w15_label(state, cell));
        give_control(state, side, cell);
        wgi_read_sets(in, &w15_hex_at(state, cell)->objective, side);
    } while (wgi_read_more(in));
}

static void read_fight(void *self, wgi_reader *in)
{
    wg_state *state = self;
    w15_fight fight = {.result = WG_W15_NONE, .is_on = true};
    fight.piece = (uint8_t)wgi_w15_read_piece_id(in, state->rules);
    fight.from = (int16_t)wgi_read_cell(in, &state->rules->grid);
    fight.to = (int16_t)wgi_read_cell(in, &state->rules->grid);
    if (wgi_read_if(in, "result"))
        fight.result = (int16_t)wgi_read_name(in, "result", wgi_w15_result_names, W15_RESULTS);
    if (wgi_read_if(in, "caused"))
        fight.caused = (uint8_t)wgi_read_int(in, "attack's number", 1, WG_W15_MAX_PIECES);
    if (in->status == WG_OK)
        w15_position_of(state)->fight = fight;
}

static void *position_in(void *state)
{
    return w15_position_of(state);
}

#define IN_POSITION(member) .record = position_in, WGI_AT(w15_position, member)

/* A position has the first W15_POSITION_KEYWORDS of these, and a scenario all but the first. */
const wgi_keyword wgi_w15_keywords[] = {
    {"piece", .read = read_piece_once},
    {"turn", .read = read_turn},
    {"active", IN_POSITION(active), WGI_ONE_OF("side", wgi_1815.sides, 2)},
    {"phase", IN_POSITION(phase), WGI_ONE_OF("phase", wgi_w15_phase_names, W15_PHASES)},
    {"points", IN_POSITION(points[0]), WGI_FOR_EACH("side", wgi_1815.sides, 2),
     WGI_INTEGER("number of points", 0, W15_MAX_POINTS)},
    {"control", .read = read_control},
    {"piece", .read = read_piece},
    {"unit", .read = read_counter},
    {"leader", .read = read_counter},
};

void wgi_w15_clear(wg_state *state)
{
    w15_position_of(state)->turn = (uint8_t)w15_tables_of(state)->first_turn;
    for (int32_t piece = 0; piece < state->rules->piece_count; piece++)
        *w15_piece_of(state, piece) = absent;
}

static void begin(wg_state *state)
{
    for (int32_t side = 0; side < 2; side++)
        WGI_EACH_IN (unit, w15_position_of(state)->units[side])
            give_control(state, side, w15_cell_of(state, unit));
    w15_push(state, W15_STEP_PHASE, 0);
}

wg_status wgi_w15_set_up(wg_state *state, wgi_text scenario, wg_error *err)
{
    const wg_status status =
        wgi_take_lines(scenario, wgi_w15_keywords + 1, WGI_COUNT(wgi_w15_keywords) - 1, state, err);
    begin(state);
    return status;
}

wg_status wgi_w15_load(wg_state *state, wgi_text lines, bool resumed, wg_error *err)
{
    wgi_w15_clear(state);
    static const wgi_keyword fight = {"fight", .read = read_fight};
    wg_status status =
        wgi_allows_effects(state) ? wgi_take_lines(lines, &fight, 1, state, err) : WG_OK;
    if (status == WG_OK)
        status = wgi_read_pass(lines, wgi_w15_keywords, W15_POSITION_KEYWORDS, 0, state, err);
    if (!resumed)
        begin(state);
    return status;
}
