/* What fire and fights do to units: push back, retreat and destruction, and so victory. */
#include "games/travelbattle/rules/rules.h"

const char *const wgi_tb_result_names[TB_RESULTS] = {"none", "push-back", "retreat", "destroyed"};

/* TB-89: a brigade that has lost all its units is broken, and its brigadier leaves. */
static void break_brigade(wg_state *state, int32_t side, int32_t brigade)
{
    tb_position *position = tb_position_of(state);
    wgi_tb_discharge(state, tb_first(tb_brigade(state, side, brigade)));
    position->broken[side]++;
    WGI_EVENT(state, "broken", "TB-89", "{side} brigade {brigade} is broken.",
              WG_SIDE("side", side), WG_NUMBER("brigade", brigade));

    /* TB-90 */
    if (position->broken[side] >= tb_tables_of(state)->victory[1 - side])
        wgi_end_game(state, WG_WON, 1 - side);
}

void wgi_tb_destroy(wg_state *state, int32_t unit, const char *rules)
{
    const int32_t side = tb_side_of(unit);
    const int32_t brigade = tb_position_of(state)->pieces[unit].brigade;
    WGI_EVENT(state, "destroyed", rules,
              tb_is(state, unit, WG_TB_RETREATING)
                  ? "The {side} {kind} that left {cell} is destroyed."
                  : "The {side} {kind} at {cell} is destroyed.",
              TB_PIECE_VALUES(state, unit), WG_CELL("cell", tb_cell_of(state, unit)));
    wgi_tb_discharge(state, unit);
    if (brigade != TB_INDEPENDENT && !tb_are_several(tb_brigade(state, side, brigade)))
        break_brigade(state, side, brigade);
}

static void destroy_all(wg_state *state, tb_set units, const char *rules)
{
    TB_EACH_PIECE (unit, units)
        wgi_tb_destroy(state, unit, rules);
}

/* TB-7: the next cell towards a piece's home row, or WGI_NO_CELL. */
static int32_t cell_behind(const wg_state *state, int32_t piece)
{
    return wgi_neighbour(&state->rules->grid, tb_cell_of(state, piece),
                         tb_side_of(piece) == 0 ? WG_TB_S : WG_TB_N);
}

/* TB-75, TB-79, TB-F13: an enemy unit behind it, and nothing else, cuts a unit off. */
static bool is_cut_off(const wg_state *state, int32_t unit)
{
    const tb_set enemies = tb_units(state) & ~tb_side(tb_side_of(unit));
    return tb_at(state, enemies, cell_behind(state, unit)) != 0;
}

static bool has_room_behind(const wg_state *state, tb_set stack, int32_t behind)
{
    if (behind == WGI_NO_CELL)
        return false;
    TB_EACH_PIECE (unit, stack)
        if (!wgi_tb_has_room(state, unit, behind))
            return false;

    /* TB-78: a stack needs room for both. TB-77: a friend who has yet to fight leaves none. */
    const tb_set friends = tb_at(state, tb_on_field(state), behind);
    return tb_are_several(stack) ? friends == 0 && !tb_is_cover(state, behind)
                                 : (friends & tb_marked(state, WG_TB_ENGAGED)) == 0;
}

/* TB-74: one cell back, and turned. TB-76: with no room, only turned. TB-45: no longer a Square. */
static void push_back(wg_state *state, tb_set stack)
{
    tb_position *position = tb_position_of(state);
    const int32_t from = tb_cell_of(state, tb_first(stack));
    const int32_t to = cell_behind(state, tb_first(stack));
    const bool has_room = has_room_behind(state, stack, to);
    position->marked[WG_TB_TURNED] |= stack;
    position->marked[WG_TB_SQUARE] &= ~stack;
    TB_EACH_PIECE (unit, stack) {
        if (has_room) {
            wgi_tb_relocate(state, unit, to);
            WGI_EVENT(state, "pushed-back", tb_are_several(stack) ? "TB-74 TB-78" : "TB-74",
                      "The {side} {kind} is pushed back from {from} to {to}, and turned.",
                      TB_PIECE_VALUES(state, unit), WG_CELL("from", from), WG_CELL("to", to));
        } else {
            WGI_EVENT(state, "held", tb_are_several(stack) ? "TB-76 TB-78" : "TB-76",
                      "The {side} {kind} at {cell} has no room to go back, and is turned.",
                      TB_PIECE_VALUES(state, unit), WG_CELL("cell", from));
        }
    }
}

/* TB-80: it waits off the field until the retreat phase, behind those that left before it. */
static void retreat(wg_state *state, tb_set stack)
{
    tb_piece *pieces = tb_position_of(state)->pieces;
    int32_t last = 0;
    TB_EACH_PIECE (unit, tb_marked(state, WG_TB_RETREATING))
        last = wgi_max(last, pieces[unit].queue);
    TB_EACH_PIECE (unit, stack) {
        wgi_tb_lift(state, unit, WG_TB_RETREATING);
        pieces[unit].queue = (uint8_t)wgi_min(last + 1, UINT8_MAX);
        WGI_EVENT(state, "retreated", "TB-80", "The {side} {kind} retreats from {from}.",
                  TB_PIECE_VALUES(state, unit), WG_CELL("from", pieces[unit].cell));
    }
}

void wgi_tb_suffer(wg_state *state, tb_set stack, int32_t result, const char *rules)
{
    if (stack == 0 || result == TB_NO_RESULT || state->ending != WG_PLAYING)
        return;
    if (result == TB_DESTROYED)
        destroy_all(state, stack, rules);
    else if (is_cut_off(state, tb_first(stack)))
        destroy_all(state, stack, result == TB_RETREAT ? "TB-79 TB-F13" : "TB-75 TB-F13");
    else if (result == TB_RETREAT)
        retreat(state, stack);
    else
        push_back(state, stack);
}
