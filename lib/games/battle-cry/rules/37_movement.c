/* Movement and generals (BC-37 to BC-43): which piece goes next, where to, and at what cost. */
#include <string.h>

#include "games/battle-cry/rules/rules.h"

/* BC-17, BC-37: ordered pieces move one at a time, in any order, each once, or not at all. */
static inline wgi_objection objection_to_moving(const wg_state *state, const bc_piece *piece)
{
    if (bc_is_marked(piece, WG_BC_MAY_MOVE))
        return WGI_ALLOWED;
    if (bc_is_marked(piece, WG_BC_JOINED))
        return WGI_OBJECT(
            "BC-43", "the unit and the general at {cell} have joined, and move no more this turn");
    if (bc_is_general(piece) && bc_unit_at(state, piece->cell) != BC_NONE)
        return WGI_OBJECT(
            "BC-42",
            "the general at {cell} can leave only with an order of his own, before his unit moves");
    if (!bc_is_marked(piece, WG_BC_ORDERED))
        return WGI_OBJECT("BC-17", "the piece at {cell} has no order");
    return WGI_OBJECT("BC-37", "the piece at {cell} has had its move");
}

static wgi_need ask_move(wg_state *state, wgi_step *step)
{
    (void)step;
    if (WGI_HOOKED(state, wg_bc_hooks, movable))
        return wgi_bc_offer_movable(state);
    uint64_t *picks = wgi_legal_room(state);
    bc_clear_picks(state, picks);
    bool any = false;
    BC_EACH_MARKED (marked, state) {
        const bc_piece *piece = &bc_pieces(state)[marked];
        if (wgi_is_allowed(objection_to_moving(state, piece))) {
            wgi_cells_add(picks, bc_action_of(state, piece));
            any = true;
        }
    }
    return any ? bc_offer_picks(state, BC_LAYERS) : wgi_finish_step(state);
}

static void pick_mover(wg_state *state, wgi_step *step, int32_t action)
{
    (void)step;
    if (action == WGI_DONE) {
        bc_keep_marks(state, ~(uint32_t)WG_BC_MAY_MOVE);
        wgi_pop(state);
        return;
    }
    const int32_t piece = bc_picked(state, action);
    bc_push(state, BC_STEP_DESTINATION, piece);
    BC_NOTIFY(state, picked, piece);
}

static wg_status refuse_mover(const wg_state *state, const wgi_step *step, wg_action action,
                              wg_error *err)
{
    const int32_t picked = bc_piece_of(state, action);
    if (picked == BC_NONE || bc_pieces(state)[picked].side != step->player)
        return wgi_forbid(err, "BC-17", "only an ordered piece of your own can move");

    const bc_piece *piece = &bc_pieces(state)[picked];
    if (wgi_bc_ask_movable(state, picked, err) != WG_OK)
        return WG_ERROR_ILLEGAL;
    return WGI_REFUSE(state, err, objection_to_moving(state, piece), WG_CELL("cell", piece->cell));
}

const wgi_step_kind wgi_bc_move_step = {
    .name = "move",
    .rule = "BC-37",
    .prompt = "Pick a piece to move, or end movement.",
    .verb = "move",
    .lies_on = WGI_STEP(BC_STEP_END_TURN) | WGI_STEP(BC_STEP_BATTLE),
    .whose = WG_ACTIVE_PLAYER,
    .is_possible = wgi_bc_is_card_in_effect,
    .ask = ask_move,
    .answer = pick_mover,
    .refuse = refuse_mover,
    .annotate = wgi_bc_label_piece,
};

static inline bc_cited allowance_of(const wg_state *state, const bc_piece *piece)
{
    const bc_tables *tables = bc_tables_of(state);
    const int32_t card = bc_position_of(state)->card;
    if (bc_is_general(piece))
        return (bc_cited){tables->general_move, "BC-8"};

    const bc_kind *kind = &tables->kinds[piece->kind];
    if (card == WG_BC_BOMBARD && kind->arm == WG_BC_ARTILLERY)
        return (bc_cited){3, "BC-26"};
    if (card == WG_BC_FORCED_MARCH && kind->arm == WG_BC_INFANTRY)
        return (bc_cited){2, "BC-31"};
    return kind->move; /* BC-41: an attached general goes at his unit's speed */
}

int32_t wgi_bc_allowance(const wg_state *state, int32_t piece)
{
    return allowance_of(state, &bc_pieces(state)[piece]).value;
}

/*
 * BC-37: hex by hex in any direction, with no zones of control, through the hexes that BC-38 leaves
 * open. BC-39, BC-40: a unit and a lone general stop when they meet. BC-61: so does some terrain.
 */
static WGI_INLINE void find_base_terms(const wg_state *state, int32_t piece, bc_move_terms *terms)
{
    const int32_t words = bc_tables_of(state)->words;
    const bc_piece *moving = &bc_pieces(state)[piece];
    terms->move = (wg_bc_move){.size = sizeof terms->move,
                               .piece = piece,
                               .from = moving->cell,
                               .allowance = allowance_of(state, moving).value,
                               .directions = WGI_ALL_DIRECTIONS,
                               .open = {terms->open, words},
                               .stops = {terms->stops, words},
                               .joins = {terms->joins, words}};
    bc_find_ways(state, bc_mover_of(state, moving), terms);
}

void wgi_bc_base_move_terms(const wg_state *state, int32_t piece, bc_move_terms *terms)
{
    find_base_terms(state, piece, terms);
}

WGI_NOINLINE static void find_move_terms(const wg_state *state, int32_t piece, bc_move_terms *terms)
{
    find_base_terms(state, piece, terms);
    if (WGI_HOOKED(state, wg_bc_hooks, plan_move))
        (void)wgi_bc_ask_move_terms(state, terms, WGI_NO_CELL, NULL);
}

/* Lists where a piece can go, or refuses if a variant keeps it from the hex `asked`. */
WGI_NOINLINE static wg_status find_amended_reach(const wg_state *state, int32_t piece,
                                                 uint64_t *cells, int32_t asked, wg_error *err)
{
    bc_move_terms terms;
    find_base_terms(state, piece, &terms);
    if (WGI_HOOKED(state, wg_bc_hooks, plan_move) &&
        wgi_bc_ask_move_terms(state, &terms, asked, err) != WG_OK)
        return WG_ERROR_ILLEGAL;
    bc_flood(state, &terms.move, cells);
    return WGI_HOOKED(state, wg_bc_hooks, reach)
               ? wgi_bc_ask_reach(state, &terms.move, cells, asked, err)
               : WG_OK;
}

static WGI_INLINE void find_reach(const wg_state *state, int32_t piece, uint64_t *cells)
{
    const bc_piece *moving = &bc_pieces(state)[piece];
    if (WGI_HOOKED(state, wg_bc_hooks, plan_move) || WGI_HOOKED(state, wg_bc_hooks, reach))
        (void)find_amended_reach(state, piece, cells, WGI_NO_CELL, NULL);
    else
        bc_find_reach(state, moving, allowance_of(state, moving).value, cells);
}

void wgi_bc_reach(const wg_state *state, int32_t piece, uint64_t *cells)
{
    find_reach(state, piece, cells);
}

bool wgi_bc_can_end_in(const wg_state *state, const wg_bc_move *move, int32_t to)
{
    uint64_t cells[WG_BC_MAX_WORDS];
    bc_flood(state, move, cells);
    return wgi_cells_has(cells, to);
}

/* For a hex out of reach: lifts the rules one by one, to find the first that is in the way. */
static wgi_objection objection_to_way(const wg_state *state, int32_t piece, int32_t to)
{
    const bc_piece *moving = &bc_pieces(state)[piece];
    const bc_cited allowance = allowance_of(state, moving);
    if (bc_distance(bc_tables_of(state), moving->cell, to) > allowance.value)
        return WGI_OBJECT(allowance.rule,
                          "{to} is {distance} hexes away, and this {kind} moves {allowance}");

    bc_move_terms terms;
    wgi_bc_base_move_terms(state, piece, &terms);
    memset(terms.stops, 0, sizeof terms.stops);
    if (wgi_bc_can_end_in(state, &terms.move, to))
        return WGI_OBJECT("BC-61", "terrain on the way to {to} would stop the move");
    memset(terms.joins, 0, sizeof terms.joins);
    if (!wgi_bc_can_end_in(state, &terms.move, to))
        return WGI_OBJECT("BC-38", "every way to {to} is blocked");
    if (bc_is_general(moving))
        return WGI_OBJECT("BC-40", "the general would stop with a unit on the way to {to}");
    return WGI_OBJECT("BC-39", "the unit would stop with a general on the way to {to}");
}

/* BC-37: a piece that is picked may stay in its hex. */
static wgi_need ask_destination(wg_state *state, wgi_step *step)
{
    const int32_t piece = step->args[DESTINATION_PIECE];
    if (bc_is_gone(state, piece))
        return wgi_finish_step(state);
    const int32_t from = bc_pieces(state)[piece].cell;
    find_reach(state, piece, bc_layer_of(state, wgi_legal_room(state), BC_UNITS));
    return bc_offer_hexes_and(state, from);
}

/* BC-8: artillery moves or battles. BC-84: horse artillery may do both after a short move. */
static bool may_battle_after(const wg_state *state, int32_t unit, int32_t to)
{
    const bc_kind *kind = &bc_tables_of(state)->kinds[bc_pieces(state)[unit].kind];
    if (kind->move_and_battle == 0 || bc_position_of(state)->card == WG_BC_BOMBARD) /* BC-26 */
        return false;
    if (kind->move_and_battle >= kind->move.value)
        return true;

    bc_move_terms terms;
    find_move_terms(state, unit, &terms);
    terms.move.allowance = kind->move_and_battle;
    return wgi_bc_can_end_in(state, &terms.move, to);
}

static inline void stop_moving(wg_state *state, int32_t piece, uint32_t marks)
{
    bc_mark(state, piece, marks);
    bc_pieces(state)[piece].marks &= ~WG_BC_MAY_MOVE;
}

static void leave_as_unit(wg_state *state, int32_t unit, int32_t to)
{
    bc_piece *piece = &bc_pieces(state)[unit];
    if (!may_battle_after(state, unit, to))
        piece->marks &= ~(WG_BC_MAY_BATTLE | WG_BC_SECOND_SHOT);

    /* BC-42: a general may leave only before his unit moves. */
    const int32_t general = bc_general_at(state, piece->cell);
    if (general != BC_NONE)
        bc_pieces(state)[general].marks &= ~WG_BC_MAY_MOVE;
}

/* BC-33: under Leadership a unit has its order only while its general stays. */
static void leave_as_general(wg_state *state, int32_t general)
{
    const int32_t unit = bc_unit_at(state, bc_pieces(state)[general].cell);
    if (unit != BC_NONE && bc_position_of(state)->card == WG_BC_LEADERSHIP)
        wgi_bc_unmark(state, unit);
}

/* Where a piece goes once variants have had their say: its own hex, if they hold it back. */
int32_t wgi_bc_amend_move(wg_state *state, int32_t piece, int32_t to, const char *rule)
{
    wg_effect move = {
        .type = WG_EFFECT_MOVE, BC_ITS_PIECE(state, piece), .to = to, .amount = 1, .rule = rule};
    return to != move.cell && bc_goes_ahead(state, &move) ? move.to : move.cell;
}

WGI_NOINLINE static void report_move(wg_state *state, int32_t piece, int32_t from,
                                     const char *rules)
{
    const bc_piece *moved = &bc_pieces(state)[piece];
    WGI_EVENT(state, "moved", rules, "The {side} {kind} moves from {from} to {to}.",
              BC_PIECE_VALUES(state, piece), WG_CELL("from", from), WG_CELL("to", moved->cell));
    wgi_bc_report_objectives(state, piece, from, moved->cell);
    WGI_AFTER(state, WG_EFFECT_MOVE, .player = moved->side, .piece = piece, .cell = from,
              .to = moved->cell, .amount = 1, .rule = rules);
}

/* A move that takes no order and no allowance, and costs nothing. */
void wgi_bc_move_freely(wg_state *state, int32_t piece, int32_t to, const char *rule)
{
    const int32_t from = bc_pieces(state)[piece].cell;
    to = wgi_bc_amend_move(state, piece, to, rule);
    if (to == from)
        return;
    wgi_bc_relocate(state, piece, to);
    report_move(state, piece, from, rule);
    bc_check_objectives(state);
}

static void travel(wg_state *state, int32_t piece, wg_bc_arrival *arrival)
{
    const int32_t from = bc_pieces(state)[piece].cell;
    const int32_t to = arrival->to;
    const bc_terrain *terrain = bc_terrain_of(bc_tables_of(state), to);
    arrival->halted = terrain->enter.value == BC_STOP;
    arrival->barred = terrain->battle_on_entry.value == 0;
    if (bc_is_general(&bc_pieces(state)[piece]))
        leave_as_general(state, piece);
    else
        leave_as_unit(state, piece, to);

    /* BC-43: once a unit and a general join, neither moves again. Joining gives no order. */
    const int32_t met = bc_defender_at(state, to);
    arrival->joined = met != BC_NONE;
    if (arrival->joined)
        stop_moving(state, met, WG_BC_JOINED);
    stop_moving(state, piece, WG_BC_MOVED | (arrival->joined ? WG_BC_JOINED : 0));

    wgi_bc_relocate(state, piece, to);
    if (wgi_is_watched(state))
        report_move(state, piece, from, arrival->joined ? "BC-37 BC-43" : "BC-37");
}

static void move_to(wg_state *state, wgi_step *step, int32_t action)
{
    const int32_t piece = step->args[DESTINATION_PIECE];
    bc_piece *moving = &bc_pieces(state)[piece];
    wgi_pop(state);

    bc_move_terms terms;
    if (WGI_HOOKED(state, wg_bc_hooks, moved))
        find_move_terms(state, piece, &terms);
    wg_bc_arrival arrival = {.size = sizeof arrival, .to = action - BC_FIRST_HEX};
    if (wgi_effects_are_heard(state))
        arrival.to = wgi_bc_amend_move(state, piece, arrival.to, "BC-37");
    moving->marks &= ~WG_BC_MAY_MOVE;
    if (arrival.to != moving->cell)
        travel(state, piece, &arrival);
    if (WGI_HOOKED(state, wg_bc_hooks, moved))
        wgi_bc_tell_moved(state, &terms.move, &arrival);

    /* BC-60: woods and buildings cost the mover its battle; BC-48: not a unit that he joins. */
    if (arrival.barred)
        moving->marks &= ~(WG_BC_MAY_BATTLE | WG_BC_SECOND_SHOT);
    bc_check_objectives(state);
}

static wg_status refuse_destination(const wg_state *state, const wgi_step *step, wg_action action,
                                    wg_error *err)
{
    const int32_t piece = step->args[DESTINATION_PIECE];
    const bc_piece *moving = &bc_pieces(state)[piece];
    const int32_t to = bc_hex_of(state, BC_UNITS, action);
    if (to == WGI_NO_CELL)
        return WG_OK;
    uint64_t cells[WG_BC_MAX_WORDS];
    if (wgi_bc_why_closed(state, bc_mover_of(state, moving), to, err) != WG_OK ||
        find_amended_reach(state, piece, cells, to, err) != WG_OK)
        return WG_ERROR_ILLEGAL;
    return WGI_REFUSE(state, err, objection_to_way(state, piece, to), BC_PIECE_VALUES(state, piece),
                      WG_CELL("to", to),
                      WG_NUMBER("distance", bc_distance(bc_tables_of(state), moving->cell, to)),
                      WG_NUMBER("allowance", allowance_of(state, moving).value));
}

const wgi_step_kind wgi_bc_destination_step = {
    .name = "destination",
    .rule = "BC-37",
    .prompt = "Choose where the piece moves, or its own hex to stay.",
    .verb = "to",
    .lies_on = WGI_STEP(BC_STEP_MOVE),
    .whose = WG_ACTIVE_PLAYER,
    .args = {[DESTINATION_PIECE] = WGI_PIECE_THAT(bc_is_own_piece)},
    .ask = ask_destination,
    .answer = move_to,
    .refuse = refuse_destination,
    .annotate = wgi_bc_label_destination,
};
