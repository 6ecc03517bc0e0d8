/*
 * The interphase (section 1.13, AR-95 and AR-96): placing new militia and replacements. The owner
 * names a hex, then the field or the fort, then how many.
 */
#include "games/1776/rules/rules.h"

/* A hex's options are their actions. */
enum {
    IN_FIELD = AR_SET_OF(AR_DO_IN_FIELD),
    IN_FORT = AR_SET_OF(AR_DO_IN_FORT)
};

void wgi_ar_muster(wg_state *state, int32_t side, int32_t kind, int32_t count)
{
    if (count > 0)
        wgi_push(state, AR_STEP_MUSTER, side, kind, count, 0);
}

static bool can_be_raised(const wg_state *state, int32_t side, int32_t kind)
{
    (void)state;
    return wgi_below(kind, WG_AR_DEC) && ar_may_own(side, kind);
}

#define NEW_UNITS                                                                                  \
    [AR_MUSTER_KIND] = WGI_NUMBER_THAT(can_be_raised), [AR_MUSTER_LEFT] = WGI_RANGE(1, INT16_MAX)

static wgi_options options_in(const wg_state *state, const wgi_step *step, int32_t cell,
                              uint64_t asked)
{
    const int32_t side = step->player;
    const ar_hex *hex = ar_hex_of(state, cell);
    wgi_options options = {.open = IN_FIELD | IN_FORT, .asked = asked};
    if (!hex->in_play || hex->area != wgi_ar_interphase(state).area) {
        wgi_close(&options, AR_EVERYTHING,
                  WGI_OBJECT("AR-95", "new units are placed inside their own area"));
        return options;
    }
    if (!ar_any(state, cell, WG_AR_OF(side) | WG_AR_SP | WG_AR_IN_FORT) ||
        step->args[AR_MUSTER_KIND] == WG_AR_IN)
        wgi_close(&options, IN_FORT, WGI_OBJECT("AR-95", "the side has no garrison there"));
    if (side == WG_AR_BRITISH && wgi_ar_is_concealed(state, cell))
        wgi_close(&options, IN_FIELD,
                  WGI_OBJECT("AR-76", "no unit may be placed with a concealed stack"));
    if (hex->town == NULL || ar_any(state, cell, WG_AR_OF(1 - side) | WG_AR_REGULARS))
        wgi_close(
            &options, IN_FIELD,
            WGI_OBJECT("AR-95", "new units go to a town with no enemy regulars, or to a garrison"));
    if (!ar_kind_passes(step->args[AR_MUSTER_KIND], WG_AR_SP))
        ar_close_if(&options, IN_FIELD, wgi_ar_escort_objection(state, side, cell));
    wgi_objection why = WGI_ALLOWED;
    if ((options.open & IN_FORT) != 0 &&
        !AR_ASK_WHY(state, may_reinforce, 1, &why, .side = side, .cell = cell))
        wgi_close(&options, IN_FORT, why);
    return options;
}

static void offer_if_open(wg_state *state, const wgi_step *step, int32_t cell)
{
    if (options_in(state, step, cell, 0).open != 0)
        ar_offer_hex(state, cell);
}

static wgi_need ask_muster(wg_state *state, wgi_step *step)
{
    const ar_tables *tables = ar_tables_of(state);
    const int32_t side = step->player;
    const int32_t area = wgi_ar_interphase(state).area;
    for (int32_t town = 0; town < tables->town_count; town++)
        if (tables->hexes[tables->towns[town]].area == area)
            offer_if_open(state, step, tables->towns[town]);
    WGI_EACH_CELL (fort, ar_forts(state, side), state->rules->grid.words)
        offer_if_open(state, step, fort);
    if (state->offered > 0)
        return ar_ask_secretly(state, step);

    const ar_lots lots = {.at = {{step->args[AR_MUSTER_KIND], step->args[AR_MUSTER_LEFT], 0}},
                          .count = 1};
    ar_roster roster;
    WGI_EVENT_FOR(state, wgi_ar_audience(state, side, AR_AT_SEA), "unplaced", "AR-95",
                  AR_THEY(side, " have nowhere in {area} to raise {units}, and go without."),
                  WG_SIDE("side", side), WG_TEXT("area", tables->area_names[area]),
                  WG_TEXT("units", wgi_ar_list_lots(&lots, &roster)),
                  WG_TEXT("kind", wgi_ar_kind_names[step->args[AR_MUSTER_KIND]]),
                  WG_NUMBER("count", step->args[AR_MUSTER_LEFT]));
    wgi_pop(state);
    wgi_ar_pause(state, side);
    return WGI_NOTHING;
}

static void answer_muster(wg_state *state, wgi_step *step, int32_t action)
{
    step->kind = AR_STEP_QUARTERS;
    step->args[AR_MUSTER_HEX] = (int16_t)ar_cell_of(state, action);
}

static wg_status refuse_muster(const wg_state *state, const wgi_step *step, wg_action action,
                               wg_error *err)
{
    const int32_t cell = ar_cell_of(state, action);
    if (cell == WGI_NO_CELL)
        return WG_OK;
    return wgi_refuse(err, options_in(state, step, cell, AR_EVERYTHING).objection);
}

const wgi_step_kind wgi_ar_muster_step = {
    .name = "muster",
    .rule = "AR-95",
    .prompt = "Choose a town or garrison in the area for new units.",
    .verb = "place",
    .lies_on = WGI_ANY_STEP,
    .phases = WGI_STEP(AR_STEP_INTERPHASE),
    .args = {NEW_UNITS},
    .ask = ask_muster,
    .answer = answer_muster,
    .refuse = refuse_muster,
    .annotate = wgi_ar_annotate};

/* An effect may have closed the hex since it was chosen. */
static wgi_need choose_again(wg_state *state, wgi_step *step)
{
    if (!wgi_effects_are_heard(state))
        return wgi_finish_step(state);
    step->kind = AR_STEP_MUSTER;
    step->args[AR_MUSTER_HEX] = 0;
    return WGI_NOTHING;
}

static wgi_need ask_quarters(wg_state *state, wgi_step *step)
{
    wgi_offer_word(state, 0, options_in(state, step, step->args[AR_MUSTER_HEX], 0).open);
    return state->offered > 0 ? WGI_DECISION : choose_again(state, step);
}

static void answer_quarters(wg_state *state, wgi_step *step, int32_t action)
{
    (void)state;
    step->kind = action == AR_DO_IN_FORT ? AR_STEP_FORT_COUNT : AR_STEP_FIELD_COUNT;
}

static wg_status refuse_quarters(const wg_state *state, const wgi_step *step, wg_action action,
                                 wg_error *err)
{
    const uint64_t asked = action < AR_CHOICES ? AR_SET_OF(action) : 0;
    return wgi_refuse(err, options_in(state, step, step->args[AR_MUSTER_HEX], asked).objection);
}

const wgi_step_kind wgi_ar_quarters_step = {.name = "quarters",
                                            .rule = "AR-95",
                                            .prompt = "Place them in the field or in the fort.",
                                            .lies_on = WGI_ANY_STEP,
                                            .phases = WGI_STEP(AR_STEP_INTERPHASE),
                                            .args = {NEW_UNITS, [AR_MUSTER_HEX] = WGI_CELL},
                                            .ask = ask_quarters,
                                            .answer = answer_quarters,
                                            .refuse = refuse_quarters,
                                            .annotate = wgi_ar_annotate};

static wgi_need ask_count(wg_state *state, wgi_step *step)
{
    const uint64_t option = step->kind == AR_STEP_FORT_COUNT ? IN_FORT : IN_FIELD;
    if ((options_in(state, step, step->args[AR_MUSTER_HEX], 0).open & option) == 0)
        return choose_again(state, step);
    ar_offer_numbers(state, 1, step->args[AR_MUSTER_LEFT]);
    return WGI_DECISION;
}

static void answer_count(wg_state *state, wgi_step *step, int32_t action)
{
    const int32_t kind = step->args[AR_MUSTER_KIND];
    const int32_t count = ar_number_of(state, action);
    ar_lots lots = {
        .at = {{(int16_t)kind, (int16_t)count, ar_kind_passes(kind, WG_AR_MILITIA) ? AR_NONE : 0}},
        .count = 1};
    const ar_group like = {.cell = step->args[AR_MUSTER_HEX],
                           .side = (uint8_t)step->player,
                           .posture = step->kind == AR_STEP_FORT_COUNT ? AR_FORT : AR_FIELD};
    const int32_t left = step->args[AR_MUSTER_LEFT] - count;
    wgi_pop(state);
    wgi_ar_muster(state, like.side, kind, left);
    wgi_ar_place(state, &lots, like, "AR-95");
}

const wgi_step_kind wgi_ar_field_count_step = {.name = "field-count",
                                               .rule = "AR-95",
                                               .prompt = "Choose how many to place in the field.",
                                               .verb = "count",
                                               .lies_on = WGI_ANY_STEP,
                                               .phases = WGI_STEP(AR_STEP_INTERPHASE),
                                               .args = {NEW_UNITS, [AR_MUSTER_HEX] = WGI_CELL},
                                               .ask = ask_count,
                                               .answer = answer_count,
                                               .annotate = wgi_ar_annotate};

const wgi_step_kind wgi_ar_fort_count_step = {.name = "fort-count",
                                              .rule = "AR-95",
                                              .prompt = "Choose how many to place in the fort.",
                                              .verb = "count",
                                              .lies_on = WGI_ANY_STEP,
                                              .phases = WGI_STEP(AR_STEP_INTERPHASE),
                                              .args = {NEW_UNITS, [AR_MUSTER_HEX] = WGI_CELL},
                                              .ask = ask_count,
                                              .answer = answer_count,
                                              .annotate = wgi_ar_annotate};
