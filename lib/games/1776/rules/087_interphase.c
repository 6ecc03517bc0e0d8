/* The quarterly interphase (AR-87). Its step's arguments are the stage, and the slots played. */
#include "games/1776/rules/rules.h"

const char *const wgi_ar_status_names[] = {"min", "avg", "max"};

/* AR-86 */
static void count_towns(wg_state *state)
{
    const ar_tables *tables = ar_tables_of(state);
    WGI_EVENT(state, "interphase", "AR-15 AR-87", "The {name} interphase.",
              WG_TEXT("name", wgi_ar_month_names[ar_date(state) % 12]));
    for (int32_t area = 0; area < tables->area_count; area++) {
        const int32_t count = wgi_ar_towns_held(state, WG_AR_BRITISH, area);
        ar_facts_of(state)->british_counts[area] = (int16_t)count;
        if (tables->areas[area].in_play)
            WGI_EVENT(state, "british-count", "AR-86", "British count in {area}: {count}.",
                      WG_TEXT("area", tables->area_names[area]), WG_NUMBER("count", count));
    }
    wgi_ar_forget_all(state);
    AR_TELL(state, interphase_started, .cell = WG_AR_NONE);
}

/* ---- French entry (AR-89) ------------------------------------------------------------------- */

bool wgi_ar_has_france(const wg_state *state)
{
    return ar_tables_of(state)->france == AR_FRANCE_IN || ar_facts_of(state)->french_entered;
}

static void court_france(wg_state *state)
{
    const ar_tables *tables = ar_tables_of(state);
    if (tables->france == AR_FRANCE_ROLLS && !wgi_ar_has_france(state) &&
        ar_date(state) >= tables->french_from)
        wgi_push(state, AR_STEP_FRENCH_ROLL, WG_AR_AMERICAN, 0, 0, 0);
}

/* AR-90: the French force comes by sea, once. */
static void roll_for_france(wg_state *state, wgi_step *step, int32_t face)
{
    (void)step;
    const ar_tables *tables = ar_tables_of(state);
    ar_facts *facts = ar_facts_of(state);
    const int32_t year = ar_date(state) / 12 - tables->french_from / 12;
    ar_modifiers roll = {0};
    wgi_ar_modify(&roll, "AR-89", "year",
                  tables->french_years[wgi_max(0, wgi_min(year, tables->french_year_count - 1))]);
    wgi_ar_modify(&roll, "AR-88", "major successes",
                  wgi_min(facts->successes, tables->constants[AR_SUCCESSES_COUNTED]) *
                      tables->constants[AR_SUCCESS_MODIFIER]);
    const int32_t total = face + 1 + roll.total;
    if (wgi_is_listening(state)) {
        const wg_value values[] = {WG_NUMBER("roll", face + 1), WG_NUMBER("total", total)};
        const char *sentence = roll.count > 0
                                   ? "French entry: {roll} ({modifiers}), making {total}."
                                   : "French entry: {roll}.";
        wgi_ar_append(&roll, values, WGI_COUNT(values));
        wgi_emit(state, WG_SEEN_BY_ALL, "french-roll", "AR-89", sentence, roll.values, roll.count);
    }
    wgi_pop(state);
    if (total < tables->constants[AR_FRENCH_ROLL])
        return;
    facts->french_entered = true;
    wgi_ar_create_lots(state, &tables->french_force,
                       (ar_group){.cell = AR_AT_SEA, .side = WG_AR_AMERICAN});
    ar_roster roster;
    WGI_EVENT(state, "french-entry", "AR-89 AR-90", "France enters the war, and sends {units}.",
              WG_TEXT("units", wgi_ar_list_lots(&tables->french_force, &roster)));
}

const wgi_step_kind wgi_ar_french_roll_step = {.name = "french-roll",
                                               .rule = "AR-89",
                                               .prompt = "Roll a die for French entry.",
                                               .ask = wgi_ask_roll,
                                               .answer = roll_for_france,
                                               .urn = wgi_one_die_urn};

/* ---- Winter reduction (AR-91) --------------------------------------------------------------- */

static int32_t continentals_in(const wg_state *state, int32_t area)
{
    int32_t count = 0;
    AR_EACH_GROUP (group, state)
        if (group->kind == WG_AR_CA && group->cell >= 0 &&
            ar_hex_of(state, group->cell)->area == area)
            count += group->count;
    return count;
}

/* `die` is 0 where none is rolled. */
static void reduce(wg_state *state, int32_t area, int32_t die)
{
    const ar_tables *tables = ar_tables_of(state);
    const int32_t percent = tables->areas[area].winter[wgi_max(die - 1, 0)];
    WGI_EVENT(state, "winter", "AR-91",
              die > 0 ? "Winter in {area}: a roll of {roll} takes {percent}% of the CA."
                      : "Winter in {area} takes {percent}% of the CA.",
              WG_TEXT("area", tables->area_names[area]), WG_NUMBER("roll", die),
              WG_NUMBER("percent", percent));
    wgi_ar_disband(state, WG_AR_AMERICAN, ar_loss(WG_AR_BY_WINTER, area),
                   continentals_in(state, area) * percent / 100);
}

/* Under concealment every area has its winter, or the British would learn which holds no CA. */
static void start_winter(wg_state *state, int32_t side, int32_t area)
{
    const uint8_t *percents = ar_tables_of(state)->areas[area].winter;
    if (side != WG_AR_AMERICAN || ar_date(state) % 12 != 0 ||
        (!ar_has_secrets(state, side) && continentals_in(state, area) == 0))
        return;
    bool varies = false;
    for (int32_t face = 1; face < 6; face++)
        varies |= percents[face] != percents[0];
    if (varies)
        wgi_push(state, AR_STEP_WINTER_ROLL, side, 0, 0, 0);
    else
        reduce(state, area, 0);
}

static void roll_winter(wg_state *state, wgi_step *step, int32_t face)
{
    (void)step;
    wgi_pop(state);
    reduce(state, ar_present_area(state), face + 1);
}

const wgi_step_kind wgi_ar_winter_roll_step = {.name = "winter-roll",
                                               .rule = "AR-91",
                                               .prompt =
                                                   "Roll a die for the area's winter reduction.",
                                               .ask = wgi_ask_roll,
                                               .answer = roll_winter,
                                               .urn = wgi_one_die_urn};

/* ---- Militia and replacements --------------------------------------------------------------- */

/* AR-92 gives the status, and AR-93 the strength that the area's militia are brought to. */
static void call_out_militia(wg_state *state, int32_t side, int32_t area)
{
    const ar_tables *tables = ar_tables_of(state);
    ar_facts *facts = ar_facts_of(state);
    const int32_t usual =
        tables->statuses[side][wgi_min(facts->british_counts[area], tables->status_rows[side] - 1)];
    const ar_answer status = AR_ASK(state, status, usual, .side = side, .area = area);
    const int16_t *strengths = tables->areas[area].militia[side];
    facts->statuses[area][side] = (int16_t)(status.value + 1);
    WGI_EVENT(state, "status", status.rule != NULL ? status.rule : "AR-92 AR-93",
              side == WG_AR_BRITISH ? "Tory militia in {area}: {status}, {strength} SP."
                                    : "Rebel militia in {area}: {status}, {strength} SP.",
              WG_SIDE("side", side), WG_TEXT("area", tables->area_names[area]),
              WG_TEXT("status", wgi_ar_status_names[status.value]),
              WG_NUMBER("strength", strengths[status.value]));

    const int32_t present = wgi_ar_count_militia(state, side, area);
    const int32_t wanted = strengths[status.value] - present;
    if (wanted > 0)
        wgi_ar_muster(state, side, side == WG_AR_BRITISH ? WG_AR_TM : WG_AR_RM, wanted);
    else if (present > 0 || strengths[WG_AR_STATUS_MAX] > 0)
        wgi_ar_disband(state, side, ar_loss(WG_AR_BY_DISBANDING, area), -wanted);
}

/* AR-94. AR-96 and AR-90: the table has no IN or FR. */
static void raise_replacements(wg_state *state, int32_t side, int32_t area)
{
    const int32_t count = ar_facts_of(state)->british_counts[area];
    for (int32_t kind = WG_AR_KINDS - 1; kind >= 0; kind--) {
        const ar_levy *levy = &ar_tables_of(state)->areas[area].levies[kind][side];
        if (count >= levy->fewest && count <= levy->most)
            wgi_ar_muster(state, side, kind,
                          levy->by_season[ar_date(state) % 12 / 3] -
                              (levy->less_count ? count : 0));
    }
}

static wgi_need run_interphase(wg_state *state, wgi_step *step)
{
    static void (*const by_area[])(wg_state *, int32_t,
                                   int32_t) = {[AR_WINTER] = start_winter,
                                               [AR_MILITIA] = call_out_militia,
                                               [AR_REPLACEMENTS] = raise_replacements};
    const ar_tables *tables = ar_tables_of(state);
    const int32_t stage = step->args[0];
    const int32_t slot = step->args[1];
    if (stage == AR_INTERPHASE_STAGES) {
        wgi_ar_next_phase(state);
        AR_TELL(state, interphase_ended, .cell = WG_AR_NONE);
    } else if (stage >= AR_WINTER && slot < 2 * tables->area_count) {
        step->args[1]++;
        if (tables->areas[slot / 2].in_play)
            by_area[stage](state, slot % 2, slot / 2);
    } else {
        step->args[0]++;
        step->args[1] = 0;
        if (stage == AR_COUNTING)
            count_towns(state);
        else if (stage == AR_FRENCH_ENTRY)
            court_france(state);
    }
    return WGI_NOTHING;
}

const wgi_step_kind wgi_ar_interphase_step = {.name = "interphase",
                                              .args = {WGI_ANY_NUMBER, WGI_ANY_NUMBER},
                                              .rule = "AR-87",
                                              .ask = run_interphase};
