/* The interphase (section 1.13, AR-87 to AR-94). */
#include "games/1776/rules/rules.h"

/* The arguments of its step. In a stage that goes by area, each side has a turn in each area. */
enum {
    STAGE,
    TURNS_BEGUN
};

/* The arguments count what has been begun, so the present stage or turn is the last of those. */
ar_interphase wgi_ar_interphase(const wg_state *state)
{
    const int16_t *args = state->steps[0].args;
    if (args[TURNS_BEGUN] == 0)
        return (ar_interphase){.stage = wgi_max(0, args[STAGE] - 1)};
    return (ar_interphase){args[STAGE], (args[TURNS_BEGUN] - 1) / 2, .is_in_area = true};
}

/* AR-86 */
static void count_towns(wg_state *state)
{
    const ar_tables *tables = ar_tables_of(state);
    WGI_EVENT(state, "interphase", "AR-15 AR-87", "The {name} interphase.",
              WG_TEXT("name", wgi_ar_month_names[ar_month(state)]));
    for (int32_t area = 0; area < tables->area_count; area++) {
        const int32_t count = wgi_ar_towns_held(state, WG_AR_BRITISH, area);
        ar_facts_of(state)->british_counts[area] = (int16_t)count;
        if (tables->areas[area].in_play)
            WGI_EVENT(state, "british-count", "AR-86",
                      count == 1 ? "The British control 1 strategic town in {area}."
                                 : "The British control {count} strategic towns in {area}.",
                      WG_SIDE("side", WG_AR_BRITISH), WG_TEXT("area", tables->area_names[area]),
                      WG_NUMBER("count", count));
    }
    wgi_ar_forget_all(state);
    AR_TELL(state, interphase_started, .cell = WG_AR_NONE);
}

/* ---- French entry (AR-88 to AR-90) ---------------------------------------------------------- */

/* AR-88 */
void wgi_ar_note_success(wg_state *state, int32_t british_lost)
{
    ar_facts *facts = ar_facts_of(state);
    if (british_lost < ar_constant(state, AR_SUCCESS_LOSSES))
        return;
    facts->successes = (int16_t)wgi_min(facts->successes + 1, INT16_MAX);
    WGI_EVENT(state, "success", "AR-88",
              "The British have lost {lost} regulars: a major American success.",
              WG_SIDE("side", WG_AR_AMERICAN), WG_NUMBER("lost", british_lost),
              WG_NUMBER("count", facts->successes));
}

bool wgi_ar_has_france(const wg_state *state)
{
    return ar_tables_of(state)->france == AR_FRANCE_IN || ar_facts_of(state)->french_entered;
}

static void start_french_entry(wg_state *state)
{
    const ar_tables *tables = ar_tables_of(state);
    if (tables->france == AR_FRANCE_ROLLS && !wgi_ar_has_france(state) &&
        ar_date(state) >= tables->french_from)
        wgi_push(state, AR_STEP_FRENCH_ROLL, WG_AR_AMERICAN, 0, 0, 0);
}

WGI_COLD static void report_french_roll(const wg_state *state, const wgi_modifiers *roll,
                                        int32_t die)
{
    const int32_t needed = ar_constant(state, AR_FRENCH_ROLL);
    char sentence[160];
    wgi_writer out = wgi_writer_on(sentence, sizeof sentence);
    wgi_writef(&out, "The roll for French entry is {roll}%s. It needs {needed}%s.",
               roll->count > 0 ? " ({modifiers}), making {total}" : "",
               die + roll->total < needed ? ", so France stays out for now" : "");
    WGI_ROLL_EVENT(state, roll, "french-roll", "AR-89", sentence, WG_SIDE("side", WG_AR_AMERICAN),
                   WG_NUMBER("roll", die), WG_NUMBER("total", die + roll->total),
                   WG_NUMBER("needed", needed));
}

/* AR-90: the French force comes by sea, once. */
static void roll_for_france(wg_state *state, wgi_step *step, int32_t face)
{
    (void)step;
    const ar_tables *tables = ar_tables_of(state);
    ar_facts *facts = ar_facts_of(state);
    const int32_t year = ar_date(state) / 12 - tables->french_from / 12;
    wgi_modifiers roll;
    wgi_start_modifiers(&roll, 0, wgi_is_listening(state));
    wgi_modify(&roll, "AR-89", "year",
               tables->french_years[wgi_max(0, wgi_min(year, tables->french_year_count - 1))]);
    wgi_modify(&roll, "AR-88", "major successes",
               wgi_min(facts->successes, tables->constants[AR_SUCCESSES_COUNTED]) *
                   tables->constants[AR_SUCCESS_MODIFIER]);
    const int32_t total = face + 1 + roll.total;
    if (wgi_is_listening(state))
        report_french_roll(state, &roll, face + 1);
    wgi_pop(state);
    if (total < tables->constants[AR_FRENCH_ROLL])
        return;
    facts->french_entered = true;
    ar_lots force = tables->french_force;
    wgi_ar_send_by_sea(state, &force, (ar_group){.cell = AR_AT_SEA, .side = WG_AR_AMERICAN},
                       "AR-90");
    ar_roster roster;
    WGI_EVENT(state, "french-entry", "AR-89 AR-90", "France enters the war, and sends {units}.",
              WG_SIDE("side", WG_AR_AMERICAN), WG_TEXT("units", wgi_ar_list_lots(&force, &roster)));
}

const wgi_step_kind wgi_ar_french_roll_step = {.name = "french-roll",
                                               .rule = "AR-89",
                                               .prompt = "Roll a die for French entry.",
                                               .lies_on = WGI_ANY_STEP,
                                               .phases = WGI_STEP(AR_STEP_INTERPHASE),
                                               .ask = wgi_ask_roll,
                                               .answer = roll_for_france,
                                               .urn = wgi_one_die_urn};

/* ---- Winter reduction (AR-91) --------------------------------------------------------------- */

static int32_t continentals_in(const wg_state *state, int32_t area)
{
    int32_t count = 0;
    AR_EACH_GROUP (group, state)
        if (group->kind == WG_AR_CA && ar_is_on_map(group->cell) &&
            ar_hex_of(state, group->cell)->area == area)
            count += group->count;
    return count;
}

/* `die` is 0 where none is rolled. */
static void reduce(wg_state *state, int32_t area, int32_t die)
{
    const ar_tables *tables = ar_tables_of(state);
    const int32_t percent = tables->areas[area].winter[wgi_max(die - 1, 0)];
    WGI_EVENT(
        state, "winter", "AR-91",
        die > 0
            ? "On a roll of {roll}, winter in {area} costs {percent}% of any Continentals there."
            : "Winter in {area} costs {percent}% of any Continentals there.",
        WG_SIDE("side", WG_AR_AMERICAN), WG_TEXT("area", tables->area_names[area]),
        WG_NUMBER("roll", die), WG_NUMBER("percent", percent));
    wgi_ar_disband(state, WG_AR_AMERICAN, (ar_loss){WG_AR_BY_WINTER, area},
                   continentals_in(state, area) * percent / 100);
}

/* Under concealment every area has its winter, or the British would learn which holds no CA. */
static void start_winter(wg_state *state, int32_t side, int32_t area)
{
    const uint8_t *percents = ar_tables_of(state)->areas[area].winter;
    if (side != WG_AR_AMERICAN || ar_month(state) != 0 ||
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
    reduce(state, wgi_ar_interphase(state).area, face + 1);
}

const wgi_step_kind wgi_ar_winter_roll_step = {.name = "winter-roll",
                                               .rule = "AR-91",
                                               .prompt =
                                                   "Roll a die for the area's winter reduction.",
                                               .lies_on = WGI_ANY_STEP,
                                               .phases = WGI_STEP(AR_STEP_INTERPHASE),
                                               .is_possible = wgi_ar_is_americans,
                                               .ask = wgi_ask_roll,
                                               .answer = roll_winter,
                                               .urn = wgi_one_die_urn};

/* ---- Militia and replacements --------------------------------------------------------------- */

WGI_COLD static void report_status(const wg_state *state, int32_t side, int32_t area,
                                   wgi_objection why)
{
    const ar_tables *tables = ar_tables_of(state);
    const int32_t status = ar_status_of(state, side, area);
    char sentence[128];
    wgi_writer out = wgi_writer_on(sentence, sizeof sentence);
    wgi_writef(&out,
               "The %s militia of {area} turn out at their {status} strength, {strength} SP%s.",
               side == WG_AR_BRITISH ? "Tory" : "rebel", *why.reason != '\0' ? ": {reason}" : "");
    WGI_EVENT(state, "status", why.rule, sentence, WG_SIDE("side", side),
              WG_TEXT("area", tables->area_names[area]),
              WG_TEXT("status", wgi_ar_status_names[status]),
              WG_NUMBER("strength", tables->areas[area].militia[side][status]),
              WG_TEXT("reason", why.reason));
}

/* AR-92 gives the status, and AR-93 the strength that the area's militia are brought to. */
static void call_out_militia(wg_state *state, int32_t side, int32_t area)
{
    const ar_tables *tables = ar_tables_of(state);
    ar_facts *facts = ar_facts_of(state);
    const int32_t usual =
        tables->statuses[side][wgi_min(facts->british_counts[area], tables->status_rows[side] - 1)];
    wgi_objection why = {"AR-92 AR-93", ""};
    const int32_t status = AR_ASK_WHY(state, status, usual, &why, .side = side, .area = area);
    const int16_t *strengths = tables->areas[area].militia[side];
    ar_set_status(state, side, area, status);
    if (wgi_is_listening(state))
        report_status(state, side, area, why);

    const int32_t present = wgi_ar_count_militia(state, side, area);
    const int32_t wanted = strengths[status] - present;
    if (wanted > 0)
        wgi_ar_muster(state, side, side == WG_AR_BRITISH ? WG_AR_TM : WG_AR_RM, wanted);
    else if (present > 0 || strengths[WG_AR_STATUS_MAX] > 0)
        wgi_ar_disband(state, side, (ar_loss){WG_AR_BY_DISBANDING, area}, -wanted);
}

/* AR-94. AR-96 and AR-90: the table has no IN or FR. */
static void raise_replacements(wg_state *state, int32_t side, int32_t area)
{
    const int32_t count = ar_facts_of(state)->british_counts[area];
    for (int32_t kind = WG_AR_KINDS - 1; kind >= 0; kind--) {
        const ar_levy *levy = &ar_tables_of(state)->areas[area].levies[kind][side];
        if (count >= levy->fewest && count <= levy->most)
            wgi_ar_muster(state, side, kind,
                          levy->by_season[ar_month(state) / 3] - (levy->less_count ? count : 0));
    }
}

static void (*const by_area[])(wg_state *state, int32_t side,
                               int32_t area) = {[AR_WINTER] = start_winter,
                                                [AR_MILITIA] = call_out_militia,
                                                [AR_REPLACEMENTS] = raise_replacements};

static bool has_possible_turn(const wg_state *state, const wgi_step *step)
{
    return wgi_below(step->args[TURNS_BEGUN], 2 * ar_tables_of(state)->area_count + 1);
}

static wgi_need run_interphase(wg_state *state, wgi_step *step)
{
    const ar_tables *tables = ar_tables_of(state);
    const int32_t stage = step->args[STAGE];
    const int32_t area = step->args[TURNS_BEGUN] / 2;
    const int32_t side = step->args[TURNS_BEGUN] % 2;
    if (stage == AR_INTERPHASE_STAGES) {
        wgi_ar_next_phase(state);
        AR_TELL(state, interphase_ended, .cell = WG_AR_NONE);
    } else if (stage >= AR_WINTER && area < tables->area_count) {
        step->args[TURNS_BEGUN]++;
        if (tables->areas[area].in_play)
            by_area[stage](state, side, area);
    } else {
        step->args[STAGE]++;
        step->args[TURNS_BEGUN] = 0;
        if (stage == AR_COUNTING)
            count_towns(state);
        else if (stage == AR_FRENCH_ENTRY)
            start_french_entry(state);
    }
    return WGI_NOTHING;
}

const wgi_step_kind wgi_ar_interphase_step = {
    .name = "interphase",
    .rule = "AR-87",
    .lies_on = WGI_BOTTOM,
    .args = {[STAGE] = WGI_RANGE(0, AR_INTERPHASE_STAGES), [TURNS_BEGUN] = WGI_ANY_NUMBER},
    .is_possible = has_possible_turn,
    .ask = run_interphase};
