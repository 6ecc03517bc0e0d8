/* The first half of set-up: turning the boards, and forming brigades. */
#include "games/travelbattle/rules/rules.h"

/* TB-15: boards, brigades, deployment, and the roll for first turn. The last pushed comes first. */
void wgi_tb_begin(wg_state *state)
{
    const tb_tables *tables = tb_tables_of(state);
    wgi_push(state, TB_STEP_START, 0, 0, 0, 0);
    if (tb_marked(state, WG_TB_RESERVE) != 0)
        wgi_push(state, TB_STEP_DEPLOY_ROLL, 0, 0, 0, 0);

    /* TB-18: Red forms brigades first. */
    wgi_push(state, TB_STEP_MUSTER, 1, 0, 0, 0);
    wgi_push(state, TB_STEP_MUSTER, 0, 0, 0, 0);

    /* TB-3, TB-4: Red has the west board, and rolls first. */
    for (int32_t slot = tables->laid_count - 1; slot >= 0; slot--)
        if (tables->edges[slot] == 0)
            wgi_push(state, TB_STEP_BOARD, slot % 2, slot, 0, 0);
}

static void lay_board(wg_state *state, wgi_step *step, int32_t action)
{
    tb_position *position = tb_position_of(state);
    const int32_t edge = action - TB_FIRST_NUMBER;
    position->layout = tb_with_edge(position->layout, step->args[0], edge);
    WGI_EVENT(state, "laid", "TB-4 TB-5", "The {board} board is laid with edge {edge} on the join.",
              WG_SIDE("side", step->player), WG_TEXT("board", wgi_tb_slot_names[step->args[0]]),
              WG_NUMBER("edge", edge));
    wgi_pop(state);
}

/* TB-4: a roll of 1 to 4 names the edge, and a 5 or 6 leaves it to the player. */
static void take_board_roll(wg_state *state, wgi_step *step, int32_t face)
{
    const int32_t roll = face + 1;
    WGI_EVENT(state, "board", "TB-4", "{side} rolls {roll} for the {board} board.",
              WG_SIDE("side", step->player), WG_NUMBER("roll", roll),
              WG_TEXT("board", wgi_tb_slot_names[step->args[0]]));
    if (roll <= TB_EDGES)
        lay_board(state, step, TB_FIRST_NUMBER + roll);
    else
        step->kind = TB_STEP_EDGE;
}

const wgi_step_kind wgi_tb_board_step = {
    .name = "board",
    .args = {WGI_ANY_NUMBER},
    .rule = "TB-4",
    .prompt = "Roll for the edge of the board that lies on the join.",
    .ask = wgi_ask_roll,
    .answer = take_board_roll,
    .urn = wgi_one_die_urn,
};

static wgi_need ask_edge(wg_state *state, wgi_step *step)
{
    (void)step;
    for (int32_t edge = 1; edge <= TB_EDGES; edge++)
        wgi_offer(state, TB_FIRST_NUMBER + edge);
    return WGI_DECISION;
}

static void explain_edge(const wg_state *state, const wgi_step *step, wg_action action,
                         wgi_note *note)
{
    static const char *const sides[TB_EDGES] = {"north", "east", "south", "west"};
    (void)state;
    wgi_writef(&note->hint, "what is now the %s edge of the %s board",
               sides[action - TB_FIRST_NUMBER - 1], wgi_tb_slot_names[step->args[0]]);
}

const wgi_step_kind wgi_tb_edge_step = {
    .name = "edge",
    .args = {WGI_ANY_NUMBER},
    .rule = "TB-4",
    .prompt = "Choose the edge of your board that lies on the join.",
    .verb = "edge",
    .ask = ask_edge,
    .answer = lay_board,
    .annotate = explain_edge,
};

static tb_set army_of(const wg_state *state, int32_t side)
{
    return tb_position_of(state)->in_play & tb_side(side) & ~tb_arm(state, WG_TB_BRIGADIER);
}

static wgi_need start_muster(wg_state *state, wgi_step *step)
{
    const tb_set army = army_of(state, step->player);
    step->kind = TB_STEP_MUSTERED;
    if (tb_tables_of(state)->musters && (tb_arm(state, WG_TB_BRIGADIER) & tb_side(step->player)))
        wgi_push(state, TB_STEP_BRIGADES, step->player, tb_first(army), 0, 0);
    return WGI_NOTHING;
}

const wgi_step_kind wgi_tb_muster_step = {.name = "muster", .rule = "TB-16", .ask = start_muster};

static wgi_need end_muster(wg_state *state, wgi_step *step)
{
    const int32_t side = step->player;
    wgi_pop(state);
    TB_TELL(state, mustered, side);
    return WGI_NOTHING;
}

const wgi_step_kind wgi_tb_mustered_step = {.name = "mustered", .rule = "TB-16", .ask = end_muster};

/* Units are assigned in order of number. These are the ones from `unit` on. */
static tb_set unassigned(const wg_state *state, int32_t unit)
{
    return army_of(state, tb_side_of(unit)) & ~(tb_only(unit) - 1);
}

/* TB-16, TB-17: any brigade will do, until the units left are all needed to fill empty ones. */
uint32_t wgi_tb_brigades_open(const wg_state *state, int32_t unit)
{
    const int32_t side = tb_side_of(unit);
    const tb_set left = unassigned(state, unit);
    uint32_t all = 0;
    uint32_t empty = 0;
    TB_EACH_PIECE (brigadier, tb_arm(state, WG_TB_BRIGADIER) & tb_side(side)) {
        const int32_t brigade = tb_position_of(state)->pieces[brigadier].brigade;
        all |= 1U << brigade;
        if ((tb_brigade(state, side, brigade) & ~left) == tb_only(brigadier))
            empty |= 1U << brigade;
    }
    const int32_t spare = tb_count(left) - tb_count(empty);
    return spare > 0 ? all : spare == 0 ? empty : 0;
}

/* TB-18: until he has assigned a unit, a player may keep the brigades that the scenario gives. */
static wgi_need ask_brigade(wg_state *state, wgi_step *step)
{
    const int32_t unit = step->args[0];
    wgi_offer_word(state, 0, (uint64_t)wgi_tb_brigades_open(state, unit) << TB_FIRST_NUMBER);
    if (unit == tb_first(army_of(state, step->player)))
        wgi_offer(state, WGI_DONE);
    return WGI_DECISION;
}

static void join_brigade(wg_state *state, wgi_step *step, int32_t action)
{
    if (action == WGI_DONE) {
        WGI_EVENT(state, "default-brigades", "TB-18", "{side} keeps the usual brigades.",
                  WG_SIDE("side", step->player));
        wgi_pop(state);
        return;
    }
    const int32_t unit = step->args[0];
    wgi_tb_assign(state, unit, action - TB_FIRST_NUMBER);
    WGI_EVENT(state, "brigaded", "TB-16", "The {side} {kind} joins brigade {brigade}.",
              TB_PIECE_VALUES(state, unit), WG_NUMBER("brigade", action - TB_FIRST_NUMBER));

    const tb_set rest = unassigned(state, unit) & ~tb_only(unit);
    TB_EACH_PIECE (later, rest)
        wgi_tb_assign(state, later, TB_INDEPENDENT);
    if (rest != 0)
        step->args[0] = (int16_t)tb_first(rest);
    else
        wgi_pop(state);
}

static wg_status refuse_brigade(const wg_state *state, const wgi_step *step, wg_action action,
                                wg_error *err)
{
    const int32_t brigade = action - TB_FIRST_NUMBER;
    if (brigade < 1 || brigade > WG_TB_MAX_BRIGADES ||
        tb_brigade(state, step->player, brigade) == 0)
        return WG_OK;
    return wgi_forbid(err, "TB-17", "that would leave another brigade with no unit");
}

static void explain_brigade(const wg_state *state, const wgi_step *step, wg_action action,
                            wgi_note *note)
{
    if (action == WGI_DONE) {
        wgi_write(&note->hint, "keep the usual brigades");
        return;
    }
    const int32_t unit = step->args[0];
    const tb_set members = tb_brigade(state, step->player, action - TB_FIRST_NUMBER);
    wgi_writef(&note->hint, "%s joins the %d there so far", tb_kind_name(state, unit),
               (int)tb_count(members & ~unassigned(state, unit)) - 1);
}

const wgi_step_kind wgi_tb_brigades_step = {
    .name = "brigades",
    .args = {WGI_ANY_NUMBER},
    .rule = "TB-16",
    .prompt = "Choose a brigade for the next unit.",
    .verb = "brigade",
    .ask = ask_brigade,
    .answer = join_brigade,
    .refuse = refuse_brigade,
    .annotate = explain_brigade,
};
