/* Armies and set-up (1.3, TB-14 to TB-18): its order, and forming brigades. */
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

/* TB-16: a player forms brigades, if the scenario lets him. Variants then have their say. */
static wgi_need start_muster(wg_state *state, wgi_step *step)
{
    const int32_t side = step->player;
    step->kind = TB_STEP_MUSTERED;
    if (tb_tables_of(state)->musters && (tb_arm(state, WG_TB_BRIGADIER) & tb_side(side)) != 0)
        wgi_push(state, TB_STEP_BRIGADES, side, tb_first(tb_army(state, side)), 0, 0);
    return WGI_NOTHING;
}

const wgi_step_kind wgi_tb_muster_step = {
    .name = "muster",
    .rule = "TB-16",
    .lies_on = TB_AFTER_MUSTER | WGI_STEP(TB_STEP_MUSTER),
    .ask = start_muster,
};

static wgi_need end_muster(wg_state *state, wgi_step *step)
{
    const int32_t side = step->player;
    wgi_pop(state);
    WGI_TELL(state, wg_tb_hooks, mustered, side);
    return WGI_NOTHING;
}

const wgi_step_kind wgi_tb_mustered_step = {
    .name = "mustered",
    .rule = "TB-16",
    .lies_on = TB_AFTER_MUSTER | WGI_STEP(TB_STEP_MUSTER),
    .ask = end_muster,
};

/* Units join brigades in order of number. These are the ones from `unit` on. */
tb_set wgi_tb_unassigned(const wg_state *state, int32_t unit)
{
    return tb_army(state, tb_side_of(unit)) & tb_from(unit);
}

/* TB-16, TB-17: a unit may join any brigadier, until empty brigades need all that are left. */
static tb_set brigadiers_for(const wg_state *state, int32_t unit)
{
    const int32_t side = tb_side_of(unit);
    const tb_set left = wgi_tb_unassigned(state, unit);
    const tb_set all = tb_arm(state, WG_TB_BRIGADIER) & tb_side(side);
    tb_set alone = 0;
    TB_EACH_PIECE (brigadier, all)
        if ((tb_brigade(state, side, tb_brigade_of(state, brigadier)) & ~left) ==
            tb_only(brigadier))
            alone |= tb_only(brigadier);
    const int32_t spare = tb_count(left) - tb_count(alone);
    return spare > 0 ? all : spare == 0 ? alone : 0;
}

static bool has_brigade_to_join(const wg_state *state, int32_t player, int32_t unit)
{
    return tb_has(tb_army(state, player), unit) && brigadiers_for(state, unit) != 0;
}

/* TB-18: until he has assigned a unit, a player may keep the brigades that the scenario gives. */
static wgi_need ask_brigade(wg_state *state, wgi_step *step)
{
    const int32_t unit = step->args[TB_ARG_PIECE];
    TB_EACH_PIECE (brigadier, brigadiers_for(state, unit))
        wgi_offer(state, TB_FIRST_NUMBER + tb_brigade_of(state, brigadier));
    if (unit == tb_first(tb_army(state, step->player)))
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
    const int32_t unit = step->args[TB_ARG_PIECE];
    wgi_tb_assign(state, unit, action - TB_FIRST_NUMBER);
    WGI_EVENT(state, "brigaded", "TB-16", "The {side} {kind} joins brigade {brigade}.",
              TB_PIECE_VALUES(state, unit), WG_NUMBER("brigade", action - TB_FIRST_NUMBER));

    const tb_set rest = wgi_tb_unassigned(state, unit) & ~tb_only(unit);
    TB_EACH_PIECE (later, rest)
        wgi_tb_assign(state, later, TB_INDEPENDENT);
    if (rest != 0)
        step->args[TB_ARG_PIECE] = (int16_t)tb_first(rest);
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

const wgi_step_kind wgi_tb_brigades_step = {
    .name = "brigades",
    .rule = "TB-16",
    .prompt = "Choose a brigade for the next unit.",
    .verb = "brigade",
    .lies_on = TB_AFTER_MUSTER | WGI_STEP(TB_STEP_MUSTER) | WGI_STEP(TB_STEP_MUSTERED),
    .args = {[TB_ARG_PIECE] = WGI_OWN_PIECE_THAT(has_brigade_to_join)},
    .ask = ask_brigade,
    .answer = join_brigade,
    .refuse = refuse_brigade,
    .annotate = wgi_tb_annotate,
};
