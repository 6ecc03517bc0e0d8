/* The lines of a view's status panel. */
#include "core/view/view.h"
#include "games/1776/view/view.h"

#define LINE_BYTES 400

static void show_units(const wg_state *state, const char *name, int32_t cell, int32_t filter,
                       wgi_json *json)
{
    char text[LINE_BYTES];
    wgi_writer out = wgi_writer_on(text, sizeof text);
    wgi_ar_write_units(&out, state, cell, filter);
    wgi_view_info(json, name, "%s", out.length > 0 ? text : "none");
}

static void show_lots(const ar_lots *lots, wgi_json *json)
{
    char text[LINE_BYTES];
    wgi_writer out = wgi_writer_on(text, sizeof text);
    wgi_ar_write_lots(&out, lots);
    wgi_view_info(json, "To place", "%s", text);
}

static void show_to_place(int32_t kind, int32_t count, wgi_json *json)
{
    wgi_view_info(json, "To place", "%d %s", (int)count, wgi_ar_kind_noun(kind, count));
}

static void show_task(const wg_state *state, const wgi_step *step, wgi_json *json)
{
    const ar_tables *tables = ar_tables_of(state);
    switch (step->kind) {
    case AR_STEP_SEA:
    case AR_STEP_EMBARK:
        wgi_view_info(json, "Lift left", "%d", (int)wgi_ar_lift_left(state));
        break;
    case AR_STEP_LAND:
        if (ar_is_reinforcement(step->args[AR_HEX]))
            show_units(state, "To land", step->args[AR_HEX], WG_AR_OF(step->player), json);
        break;
    case AR_STEP_MARCH_ON:
        wgi_view_info(json, "March", "%d MP left%s", (int)wgi_max(0, step->args[AR_MARCH_MP]),
                      wgi_ar_must_step(state, step) ? ", and it must take a step" : "");
        break;
    case AR_STEP_LOSE:
    case AR_STEP_DISBAND:
        wgi_view_info(json, "To lose", "%d SP", step->args[AR_LOSS_SP]);
        break;
    case AR_STEP_DEPLOY:
        show_lots(&tables->schedule[step->args[AR_DEPLOY_ENTRY]].lots, json);
        break;
    case AR_STEP_LEADER:
        wgi_view_info(json, "To place", "%s", tables->leader_names[step->args[AR_NEW_LEADER]]);
        break;
    case AR_STEP_DECOY:
        show_to_place(WG_AR_DEC, wgi_ar_decoys_left(state), json);
        break;
    default:
        if (wgi_is_among(step, AR_MUSTER_STEPS))
            show_to_place(step->args[AR_MUSTER_KIND], step->args[AR_MUSTER_LEFT], json);
        if (wgi_is_among(step, AR_MUSTER_STEPS) && step->kind != AR_STEP_MUSTER)
            wgi_view_info(json, "Placing at", "%s",
                          wgi_place_name(state->rules, step->args[AR_MUSTER_HEX]));
    }
}

/* What is being picked, while the step above `step` asks which or how many. */
static void show_pick(const wg_state *state, const wgi_step *step, wgi_json *json)
{
    const wgi_step *detail = wgi_top(state);
    if (detail != step + 1 || !wgi_is_among(detail, AR_PICK_DETAIL_STEPS))
        return;
    const int32_t cell = step->args[AR_HEX];
    const int32_t kind =
        detail->kind == AR_STEP_WHICH
            ? detail->args[AR_WHICH_KIND]
            : ar_find(state, cell, WG_AR_OF(step->player))[detail->args[AR_COUNT_GROUP]].kind;
    wgi_view_info(json, "Picking", "%s at %s", wgi_ar_kind_noun(kind, 2),
                  ar_is_on_map(cell) ? wgi_place_name(state->rules, cell) : "sea");
}

static void show_force(const wg_state *state, const wgi_step *step, wgi_json *json)
{
    const int32_t cell = step->args[AR_HEX];
    if (!wgi_is_among(step,
                      AR_GATHERING_STEPS | WGI_STEP(AR_STEP_SORTIE) | WGI_STEP(AR_STEP_MARCH_ON)) ||
        !ar_any(state, cell, AR_THE_FORCE))
        return;
    show_units(state, "Force", cell, AR_THE_FORCE, json);
    if (step->kind == AR_STEP_FORCE)
        wgi_view_info(json, "MP left", "%d", (int)wgi_ar_fewest_mp(state, cell, AR_THE_FORCE));
}

static void show_battle(const wg_state *state, wgi_json *json)
{
    const ar_clash clash = wgi_ar_present_clash(state);
    show_units(state, "Attack", clash.cell, clash.forces[clash.attacker], json);
    show_units(state, "Defence", clash.cell, clash.forces[1 - clash.attacker], json);
    if (wgi_top(state)->kind == AR_STEP_CARD) {
        char text[LINE_BYTES];
        wgi_writer out = wgi_writer_on(text, sizeof text);
        wgi_ar_write_odds(state, &clash, &out);
        wgi_view_info(json, "Odds", "%s", text);
    }
}

static void write_afloat(const wg_state *state, int32_t viewer, int32_t side, int32_t cell,
                         wgi_writer *out)
{
    const ar_tables *tables = ar_tables_of(state);
    const bool is_seen = side == WG_AR_BRITISH || wgi_ar_sees_all(state, viewer);
    if (!ar_any(state, cell, WG_AR_OF(side)) || (!is_seen && ar_is_reinforcement(cell)))
        return;
    wgi_write(out, out->length > 0 ? "; " : "");
    if (is_seen)
        wgi_ar_write_units(out, state, cell, WG_AR_OF(side));
    else
        wgi_write(out, "a concealed force");
    if (ar_is_open_sea(cell))
        wgi_writef(out, " in zone %d", (int)ar_zone_at(cell));
    else if (cell != AR_AT_SEA)
        wgi_writef(out, " bound for %s", tables->hexes[tables->ports[ar_port_awaited(cell)]].town);
    else
        wgi_write(out, " waiting to land");
}

/* Units at sea are on no map, so this line is where a player finds them. */
static void show_afloat(const wg_state *state, int32_t viewer, int32_t side, wgi_json *json)
{
    char text[LINE_BYTES];
    wgi_writer out = wgi_writer_on(text, sizeof text);
    for (const ar_group *group = ar_position_of(state)->groups; !ar_is_on_map(group->cell); group++)
        if (group->cell != group[1].cell)
            write_afloat(state, viewer, side, group->cell, &out);
    if (out.length > 0)
        wgi_view_info(json, side == WG_AR_BRITISH ? "British at sea" : "American at sea", "%s",
                      text);
}

void wgi_ar_write_condition(const wg_rules *rules, const ar_condition *condition, wgi_writer *out)
{
    const ar_tables *tables = rules->tables;
    wgi_write(out, out->length > 0 ? "; " : "");
    if (condition->test == AR_TOWNS) {
        wgi_writef(out, "%d strategic town%s", (int)condition->number,
                   condition->number == 1 ? "" : "s");
        if (condition->area != AR_NONE) {
            wgi_write(out, " in ");
            wgi_ar_write_area(out, tables->area_names[condition->area]);
        }
    } else if (condition->test == AR_HOLDS) {
        if (condition->number < condition->cell_count)
            wgi_writef(out, "%d of ", (int)condition->number);
        for (int32_t at = 0; at < condition->cell_count; at++)
            wgi_writef(out, "%s%s", wgi_ar_joint(at, condition->cell_count),
                       wgi_place_name(rules, condition->cells[at]));
    } else if (condition->test == AR_COMMERCE) {
        wgi_write(out, "all commerce destroyed");
    } else {
        wgi_writef(out, "%d SP to the enemy's %d, within %d hexes of a port",
                   (int)condition->enemy_number, (int)condition->number, (int)condition->radius);
    }
}

static void show_area(const char *id, wgi_json *json)
{
    char name[LINE_BYTES];
    wgi_writer out = wgi_writer_on(name, sizeof name);
    wgi_ar_write_area(&out, id);
    wgi_view_info(json, "Area", "%s", name);
}

void wgi_ar_view_info(const wg_state *state, int32_t viewer, wgi_json *json)
{
    const ar_tables *tables = ar_tables_of(state);
    const int32_t date = ar_date(state);
    wgi_view_info(json, "Month", "%s %d, turn %d of %d", wgi_ar_month_names[date % 12],
                  (int)(date / 12), ar_facts_of(state)->turn + 1,
                  (int)(tables->end - tables->start + 1));
    char terms[LINE_BYTES];
    wgi_writer out = wgi_writer_on(terms, sizeof terms);
    for (int32_t at = 0; at < tables->condition_count; at++)
        if (!tables->conditions[at].is_sudden)
            wgi_ar_write_condition(state->rules, &tables->conditions[at], &out);
    if (out.length > 0)
        wgi_view_info(json, tables->contender == WG_AR_BRITISH ? "British need" : "American needs",
                      "%s", terms);
    if (ar_facts_of(state)->fleet != 0)
        wgi_view_info(json, "French fleet", "zone %d", ar_facts_of(state)->fleet);
    for (int32_t side = 0; side < 2; side++)
        show_afloat(state, viewer, side, json);
    if (state->depth > 0 && ar_phase(state) == AR_STEP_INTERPHASE &&
        wgi_ar_interphase(state).is_in_area)
        show_area(tables->area_names[wgi_ar_interphase(state).area], json);

    const wgi_step *step = wgi_ar_visible_step(state, viewer);
    if (step != NULL)
        show_task(state, step, json);
    if (step != NULL && wgi_sees(viewer, step->player))
        show_pick(state, step, json);
    if (step != NULL && ar_battle_of(state)->kind != AR_NO_BATTLE)
        show_battle(state, json);
    else if (step != NULL)
        show_force(state, step, json);
}
