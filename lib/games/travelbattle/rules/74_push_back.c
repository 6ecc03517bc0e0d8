/* Push back (1.10, TB-74 to TB-78). */
#include "games/travelbattle/rules/rules.h"

int32_t wgi_tb_behind(const wg_state *state, int32_t piece)
{
    return wgi_tb_cell_behind(state, tb_side_of(piece), tb_cell_of(state, piece));
}

/* TB-75, TB-79, TB-F13: an enemy unit behind it, and nothing else, cuts a unit off. */
static bool is_barred(const wg_state *state, int32_t unit, int32_t behind)
{
    const int32_t enemy = 1 - tb_side_of(unit);
    return behind != WGI_NO_CELL && wgi_area_has(&tb_position_of(state)->occupied[enemy], behind) &&
           tb_at(state, tb_units(state) & tb_side(enemy), behind) != 0;
}

bool wgi_tb_is_cut_off(const wg_state *state, int32_t unit)
{
    return is_barred(state, unit, wgi_tb_behind(state, unit));
}

static const char *cite(const char *rule, const char *usual)
{
    return rule != NULL ? rule : usual;
}

static bool has_room_behind(const wg_state *state, tb_set stack, int32_t behind)
{
    if (behind == WGI_NO_CELL)
        return false;
    TB_EACH_PIECE (unit, stack)
        if (!wgi_tb_has_room(state, unit, behind))
            return false;

    /* To stay together a stack needs room for both. TB-77: a friend who has yet to fight leaves
     * none. */
    const tb_set friends = tb_at(state, tb_on_field(state), behind);
    return tb_are_several(stack) ? friends == 0 && !tb_is_cover(state, behind)
                                 : (friends & tb_marked(state, WG_TB_ENGAGED)) == 0;
}

/* TB-74: one cell back, and turned. TB-76: with no room, only turned. TB-45: no longer a Square. */
static void push_back(wg_state *state, tb_set stack, int32_t to, const char *rule)
{
    tb_position *position = tb_position_of(state);
    const int32_t from = tb_cell_of(state, tb_first(stack));
    const bool has_room = has_room_behind(state, stack, to);
    position->marked[WG_TB_TURNED] |= stack;
    position->marked[WG_TB_SQUARE] &= ~stack;
    TB_EACH_PIECE (unit, stack) {
        if (has_room) {
            wgi_tb_relocate(state, unit, to);
            WGI_EVENT(state, "pushed-back",
                      cite(rule, tb_are_several(stack) ? "TB-74 TB-78" : "TB-74"),
                      "The {side} {kind} is pushed back from {from} to {to}, and turned.",
                      TB_PIECE_VALUES(state, unit), WG_CELL("from", from), WG_CELL("to", to));
        } else {
            WGI_EVENT(state, "held", cite(rule, tb_are_several(stack) ? "TB-76 TB-78" : "TB-76"),
                      "The {side} {kind} at {cell} has no room to go back, and is turned.",
                      TB_PIECE_VALUES(state, unit), WG_CELL("cell", from));
        }
    }
}

/* TB-78: a rear cell beside the one behind: the one nearer the join, unless it has no room. */
static int32_t other_rear_cell(const wg_state *state, tb_set unit, int32_t behind)
{
    const bool is_west = tb_column_of(behind) < TB_COLUMNS / 2;
    const int32_t inner = wgi_neighbour(&state->rules->grid, behind, is_west ? WG_TB_E : WG_TB_W);
    const int32_t outer = wgi_neighbour(&state->rules->grid, behind, is_west ? WG_TB_W : WG_TB_E);
    return has_room_behind(state, unit, inner) ? inner : outer;
}

/* TB-78: if only one of a stack has room behind, they go back apart. Under revision 1 both stay. */
static bool push_apart(wg_state *state, tb_set stack, int32_t behind, const char *rule)
{
    if (state->revision == 1 || has_room_behind(state, stack, behind))
        return false;
    TB_EACH_PIECE (unit, stack) {
        if (has_room_behind(state, tb_only(unit), behind)) {
            const tb_set other = stack & ~tb_only(unit);
            push_back(state, tb_only(unit), behind, cite(rule, "TB-74 TB-78"));
            push_back(state, other, other_rear_cell(state, other, behind), cite(rule, "TB-78"));
            return true;
        }
    }
    return false;
}

static void cut_off(wg_state *state, tb_set stack, int32_t behind, const char *rules)
{
    TB_EACH_PIECE (unit, stack)
        WGI_EVENT(state, "cornered", rules,
                  "The {side} {kind} at {cell} is cut off by the enemy at {enemy}.",
                  TB_PIECE_VALUES(state, unit), WG_CELL("cell", tb_cell_of(state, unit)),
                  WG_CELL("enemy", behind));
    wgi_tb_destroy(state, stack, rules);
}

/* A unit that is cut off is destroyed instead. `rule` is a variant's, or NULL. */
void wgi_tb_fall_back(wg_state *state, tb_set stack, int32_t result, int32_t to, const char *rule)
{
    if (is_barred(state, tb_first(stack), to))
        cut_off(state, stack, to, result == WG_TB_RETREAT ? "TB-79 TB-F13" : "TB-75 TB-F13");
    else if (result == WG_TB_RETREAT)
        wgi_tb_retreat(state, stack, cite(rule, "TB-80"));
    else if (!tb_are_several(stack) || !push_apart(state, stack, to, rule))
        push_back(state, stack, to, rule);
}

/* Carries out the result of a shot or a fight. */
void wgi_tb_apply_result(wg_state *state, tb_set stack, int32_t result, const char *rules)
{
    if (stack == 0 || result == WG_TB_NO_RESULT || state->ending != WG_PLAYING)
        return;
    if (result == WG_TB_DESTROYED)
        wgi_tb_destroy(state, stack, rules);
    else if (wgi_effects_are_heard(state))
        wgi_tb_hear_retreat(state, stack, result, NULL);
    else
        wgi_tb_fall_back(state, stack, result, wgi_tb_behind(state, tb_first(stack)), NULL);
}
