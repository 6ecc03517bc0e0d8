/* The lines of a view's status panel. */
#include "core/view/view.h"
#include "games/1776/rules/rules.h"

static void show_task(const wg_state *state, const wgi_step *step, wgi_json *json)
{
    const ar_tables *tables = ar_tables_of(state);
    ar_roster roster;
    switch (step->kind) {
    case AR_STEP_SEA:
    case AR_STEP_EMBARK:
        wgi_view_info(json, "Lift left", "%d", (int)wgi_ar_lift_left(state));
        break;
    case AR_STEP_LAND:
        wgi_view_info(json, "At sea", "%s",
                      wgi_ar_list(state, step->args[0], WG_AR_OF(step->player), &roster));
        break;
    case AR_STEP_MARCH_ON:
        wgi_view_info(json, "March", "%d MP left", (int)wgi_max(0, step->args[1]));
        break;
    case AR_STEP_LOSE:
    case AR_STEP_DISBAND:
        wgi_view_info(json, "To lose", "%d SP", step->args[2]);
        break;
    case AR_STEP_DEPLOY:
        wgi_view_info(json, "To place", "%s",
                      wgi_ar_list_lots(&tables->schedule[step->args[0]].lots, &roster));
        break;
    case AR_STEP_LEADER:
        wgi_view_info(json, "To place", "%s", tables->leader_names[step->args[0]]);
        break;
    case AR_STEP_DECOY:
        wgi_view_info(json, "To place", "%d DEC", (int)wgi_ar_decoys_left(state));
        break;
    default:
        if (step->kind >= AR_STEP_MUSTER && step->kind <= AR_STEP_FORT_COUNT) {
            const ar_lots lots = {.at = {{step->args[0], step->args[1], 0}}, .count = 1};
            wgi_view_info(json, "To place", "%s", wgi_ar_list_lots(&lots, &roster));
        }
    }
}

static void show_force(const wg_state *state, const wgi_step *step, wgi_json *json)
{
    ar_roster roster;
    const int32_t cell = step->args[0];
    if (step->kind < AR_STEP_FORCE || step->kind > AR_STEP_MARCH_ON || step->kind == AR_STEP_LOSE ||
        !ar_any(state, cell, AR_THE_FORCE))
        return;
    wgi_view_info(json, "Force", "%s", wgi_ar_list(state, cell, AR_THE_FORCE, &roster));
    if (step->kind == AR_STEP_FORCE)
        wgi_view_info(json, "MP left", "%d", (int)wgi_ar_fewest_mp(state, cell, AR_THE_FORCE));
}

static void show_battle(const wg_state *state, wgi_json *json)
{
    const ar_clash clash = wgi_ar_present_clash(state);
    ar_roster roster;
    wgi_view_info(json, "Attack", "%s",
                  wgi_ar_list(state, clash.cell, clash.forces[clash.attacker], &roster));
    wgi_view_info(json, "Defence", "%s",
                  wgi_ar_list(state, clash.cell, clash.forces[1 - clash.attacker], &roster));
    if (wgi_top(state)->kind == AR_STEP_CARD) {
        wgi_writer out = wgi_writer_on(roster.text, sizeof roster.text);
        wgi_ar_write_odds(state, &clash, &out);
        wgi_view_info(json, "Odds", "%s", roster.text);
    }
}

void wgi_ar_view_info(const wg_state *state, int32_t viewer, wgi_json *json)
{
    const ar_tables *tables = ar_tables_of(state);
    const int32_t date = ar_date(state);
    wgi_view_info(json, "Month", "%s %d, of %d turns", wgi_ar_month_names[date % 12],
                  (int)(date / 12), (int)(tables->end - tables->start + 1));
    char terms[400];
    wgi_writer out = wgi_writer_on(terms, sizeof terms);
    wgi_ar_write_terms(state, &out);
    if (out.length > 0)
        wgi_view_info(json, tables->contender == WG_AR_BRITISH ? "British need" : "American needs",
                      "%s", terms);
    if (ar_facts_of(state)->fleet != 0)
        wgi_view_info(json, "French fleet", "zone %d", ar_facts_of(state)->fleet);
    if (state->depth > 0 && state->steps[0].kind == AR_STEP_INTERPHASE &&
        state->steps[0].args[1] > 0)
        wgi_view_info(json, "Area", "%s", tables->area_names[ar_present_area(state)]);

    const wgi_step *step = wgi_ar_visible_step(state, viewer);
    if (step != NULL)
        show_task(state, step, json);
    if (step != NULL && ar_battle_of(state)->kind != AR_NO_BATTLE)
        show_battle(state, json);
    else if (step != NULL)
        show_force(state, step, json);
}
