/*
 * Forts and entrenchments (section 1.9, AR-64 to AR-70), and the rest of the building phase:
 * magazines (AR-62) and decoys put back (AR-75).
 */
#include "games/1776/rules/rules.h"

/* A site's options are its actions. */
enum {
    FORT = AR_SET_OF(AR_DO_BUILD_FORT),
    MAGAZINE = AR_SET_OF(AR_DO_BUILD_MAGAZINE),
    RAZE = AR_SET_OF(AR_DO_RAZE),
    ENTRENCH = AR_SET_OF(AR_DO_ENTRENCH),
    DECOY = AR_SET_OF(AR_DO_DECOY)
};

#define HAS_DECOYS 1 /* an argument of the trial step, so that the hex cache sees it change */

/* What a side has in a hex. */
typedef struct site {
    int32_t cell, side;
    int32_t supplies;
    bool has_sp, has_field_sp, has_regular, has_indians, has_artillery, has_enemy;
} site;

static site survey(const wg_state *state, int32_t side, int32_t cell)
{
    site found = {.cell = cell, .side = side};
    AR_EACH_IN (group, state, cell) {
        const bool is_sp = ar_kind_passes(group->kind, WG_AR_SP);
        if (group->side != side) {
            found.has_enemy |= is_sp;
            continue;
        }
        found.has_regular |= ar_kind_passes(group->kind, WG_AR_REGULARS);
        found.has_indians |= group->kind == WG_AR_IN;
        found.has_artillery |= group->kind == WG_AR_ART;
        found.supplies += group->kind == WG_AR_SUP ? group->count : 0;
        found.has_sp |= is_sp;
        found.has_field_sp |= is_sp && group->posture == AR_FIELD && group->kind != WG_AR_IN;
    }
    return found;
}

/* The actions are in the order of the kinds of building. */
WGI_COLD static void limit_works(const wg_state *state, const site *at, wgi_options *options)
{
    const int32_t usual = (int32_t)((options->open & ~(uint64_t)DECOY) >> AR_DO_BUILD_FORT);
    wgi_objection why = WGI_ALLOWED;
    const int32_t works =
        AR_ASK_WHY(state, allowed_works, usual, &why, .side = at->side, .cell = at->cell);
    ar_close_if(options, (uint64_t)(usual & ~works) << AR_DO_BUILD_FORT, why);
}

static wgi_options options_at(const wg_state *state, const site *at, bool has_decoys,
                              uint64_t asked)
{
    const ar_tables *tables = ar_tables_of(state);
    wgi_options options = {.open = FORT | MAGAZINE | RAZE | ENTRENCH | DECOY, .asked = asked};
    if (!has_decoys || !at->has_sp || at->has_enemy)
        wgi_close(
            &options, DECOY,
            WGI_OBJECT("AR-75",
                       "a spare decoy can be put only with American SP, away from the enemy"));
    if (!ar_has_fort(state, at->side, at->cell) || at->has_enemy)
        wgi_close(&options, RAZE,
                  WGI_OBJECT("AR-67", "a side can remove only its own fort, with no enemy there"));
    if (!at->has_sp || at->has_enemy || at->supplies < tables->constants[AR_MAGAZINE_COST])
        wgi_close(
            &options, MAGAZINE,
            WGI_OBJECT("AR-62",
                       "a magazine needs SP and enough supply units, in a hex with no enemy SP"));
    if (!at->has_regular || !at->has_artillery || at->supplies == 0 || at->has_enemy ||
        ar_has_fort(state, WG_AR_BRITISH, at->cell) || ar_has_fort(state, WG_AR_AMERICAN, at->cell))
        wgi_close(
            &options, FORT,
            WGI_OBJECT(
                "AR-64",
                "a fort needs a regular, artillery and supply, in a hex with no fort or enemy SP"));
    if (!at->has_field_sp && at->has_indians)
        wgi_close(&options, ENTRENCH, WGI_OBJECT("AR-96", "Indians may not entrench"));
    if (!at->has_field_sp || !tables->terrains[tables->hexes[at->cell].terrain].may_entrench)
        wgi_close(&options, ENTRENCH,
                  WGI_OBJECT("AR-68", "only SP in the field, on firm ground, may entrench"));
    if (WGI_HOOKED(state, wg_ar_hooks, allowed_works))
        limit_works(state, at, &options);
    return options;
}

static bool has_decoys(const wg_state *state, int32_t side)
{
    return side == WG_AR_AMERICAN && wgi_ar_decoys_left(state) > 0;
}

static wgi_options options_in(const wg_state *state, int32_t side, int32_t cell, uint64_t asked)
{
    const site at = survey(state, side, cell);
    return options_at(state, &at, has_decoys(state, side), asked);
}

bool wgi_ar_can_build(const wg_state *state, wgi_step trial, int32_t cell)
{
    const site at = survey(state, trial.player, cell);
    return at.has_sp && options_at(state, &at, trial.args[HAS_DECOYS] != 0, 0).open != 0;
}

static wgi_need ask_build(wg_state *state, wgi_step *step)
{
    wgi_step trial = ar_trial_step(AR_STEP_SITE, step->player);
    trial.args[HAS_DECOYS] = has_decoys(state, step->player);
    const bool is_amended = WGI_HOOKED(state, wg_ar_hooks, allowed_works);
    wgi_ar_offer_hexes(state, trial, wgi_ar_can_build, is_amended ? AR_ANYTHING : AR_OWN_HEX);
    WGI_EACH_CELL (fort, ar_forts(state, step->player), state->rules->grid.words)
        if (is_amended ? options_in(state, step->player, fort, 0).open != 0
                       : !ar_has_sp(state, 1 - step->player, fort))
            ar_offer_hex(state, fort);
    return wgi_ar_offer_done(state, step);
}

static wg_status refuse_build(const wg_state *state, const wgi_step *step, wg_action action,
                              wg_error *err)
{
    const int32_t cell = ar_cell_of(state, action);
    if (cell == WGI_NO_CELL)
        return WG_OK;
    if (!ar_has_sp(state, step->player, cell) && !ar_has_fort(state, step->player, cell))
        return wgi_forbid(err, "AR-14", "the side has no troops there to build or entrench");
    return wgi_refuse(err, options_in(state, step->player, cell, AR_EVERYTHING).objection);
}

const wgi_step_kind wgi_ar_build_step = {
    .name = "build",
    .rule = "AR-14",
    .prompt = "Select a hex in which to build or entrench, or end the phase.",
    .verb = "select",
    .lies_on = WGI_BOTTOM,
    .ask = ask_build,
    .answer = wgi_ar_answer_phase,
    .refuse = refuse_build,
    .annotate = wgi_ar_annotate};

/* ---- At the site ---------------------------------------------------------------------------- */

static wgi_need ask_site(wg_state *state, wgi_step *step)
{
    wgi_offer_word(state, 0, options_in(state, step->player, step->args[AR_HEX], 0).open);
    return wgi_decide_or_finish(state);
}

static void report_built(const wg_state *state, int32_t seen_by, const wg_effect *building,
                         const char *what)
{
    WGI_EVENT_FOR(state, seen_by, "built", building->rule,
                  building->kind == WG_AR_ENTRENCHMENT
                      ? AR_THEY(building->player, " dig an {what} at {cell}.")
                      : AR_THEY(building->player, " build a {what} at {cell}."),
                  WG_SIDE("side", building->player), WG_CELL("cell", building->cell),
                  WG_TEXT("what", what));
}

static void build_fort(wg_state *state, const wg_effect *building)
{
    ar_add_fort(state, building->player, building->cell);
    ar_touch(state, building->cell);
    report_built(state, WG_SEEN_BY_ALL, building, "fort");
}

static void build_magazine(wg_state *state, const wg_effect *building)
{
    const int32_t side = building->player;
    const int32_t cell = building->cell;
    const bool in_fort = building->units == WG_AR_IN_FORT && ar_has_fort(state, side, cell);
    wgi_ar_create(state, ar_one_unit(side, WG_AR_MAG, 0, cell, in_fort ? AR_FORT : AR_FIELD));
    report_built(state, in_fort ? WG_SEEN_BY_ALL : wgi_ar_audience(state, side, cell), building,
                 "magazine");
}

static void raze(wg_state *state, const wg_effect *building)
{
    const int32_t side = building->player;
    const int32_t cell = building->cell;
    wgi_cells_remove(ar_forts(state, side), cell);
    if (side == WG_AR_AMERICAN && ar_any(state, cell, WG_AR_IN_FORT))
        wgi_ar_forget(state, cell);
    wgi_ar_repost(state, cell, WG_AR_IN_FORT, AR_FIELD);
    WGI_EVENT(state, "razed", building->rule, AR_THEY(side, " raze their fort at {cell}."),
              WG_SIDE("side", side), WG_CELL("cell", cell));
}

/* AR-68. The British see that there is an entrenchment, but not how many are in it. */
static void entrench(wg_state *state, const wg_effect *building)
{
    const int32_t cell = building->cell;
    if (!ar_any(state, cell, WG_AR_OF(building->player) | WG_AR_ENTRENCHED))
        report_built(state, WG_SEEN_BY_ALL, building, "entrenchment");
    ar_roster roster;
    WGI_EVENT_FOR(state, wgi_ar_audience(state, building->player, cell), "dug-in", building->rule,
                  AR_THEY(building->player, " entrench {units} at {cell}."),
                  WG_SIDE("side", building->player), WG_CELL("cell", cell),
                  WG_TEXT("units", wgi_ar_list(state, cell, building->units, &roster)));
    AR_EACH_IN (group, state, cell) {
        if (ar_passes(group, building->units)) {
            group->posture = AR_TRENCH;
            group->marks = (uint8_t)((group->marks & ~AR_PICKED) | AR_DUG_IN);
        }
    }
    wgi_ar_tidy(state, cell);
}

void wgi_ar_build(wg_state *state, const wg_effect *building)
{
    static void (*const builders[])(wg_state *,
                                    const wg_effect *) = {[WG_AR_FORT] = build_fort,
                                                          [WG_AR_MAGAZINE] = build_magazine,
                                                          [WG_AR_RAZING] = raze,
                                                          [WG_AR_ENTRENCHMENT] = entrench};
    if (wgi_effects_are_heard(state)) {
        wg_effect heard = *building;
        wgi_ar_happens(state, &heard);
    }
    builders[building->kind](state, building);
}

static void build_at_site(wg_state *state, const wgi_step *step, int32_t kind, int32_t units)
{
    static const char *const rules[] = {"AR-64", "AR-62", "AR-67", "AR-68"};
    wgi_ar_build(state, WG_EFFECT(WG_EFFECT_BUILDING, .player = step->player, .units = units,
                                  .cell = step->args[AR_HEX], .kind = kind, .rule = rules[kind]));
}

/* A magazine stands where the last of its supply units stood. */
static void pay_for_magazine(wg_state *state, const wgi_step *step)
{
    const int32_t cell = step->args[AR_HEX];
    const int32_t cost = ar_constant(state, AR_MAGAZINE_COST);
    const int32_t outside = WG_AR_OF(step->player) | WG_AR_ONLY(WG_AR_SUP) | WG_AR_OUTSIDE;
    const bool in_fort = wgi_ar_count(state, cell, outside) < cost;
    wgi_ar_expend(state, step->player, cell, 0, cost, "AR-62");
    build_at_site(state, step, WG_AR_MAGAZINE, in_fort ? WG_AR_IN_FORT : WG_AR_IN_FIELD);
}

static void answer_site(wg_state *state, wgi_step *step, int32_t action)
{
    const int32_t cell = step->args[AR_HEX];
    if (action == AR_DO_ENTRENCH) {
        step->kind = AR_STEP_DIGGERS;
        return;
    }
    if (action == AR_DO_BUILD_FORT) {
        wgi_ar_expend(state, step->player, cell, 0, 1, "AR-64");
        build_at_site(state, step, WG_AR_FORT, 0);
    } else if (action == AR_DO_BUILD_MAGAZINE) {
        pay_for_magazine(state, step);
    } else if (action == AR_DO_RAZE) {
        build_at_site(state, step, WG_AR_RAZING, 0);
    } else {
        wgi_ar_place_decoy(state, cell);
    }
    wgi_pop(state);
    wgi_ar_settle(state, cell);
}

static wg_status refuse_site(const wg_state *state, const wgi_step *step, wg_action action,
                             wg_error *err)
{
    const uint64_t asked = action < AR_CHOICES ? AR_SET_OF(action) : 0;
    return wgi_refuse(err, options_in(state, step->player, step->args[AR_HEX], asked).objection);
}

const wgi_step_kind wgi_ar_site_step = {.name = "site",
                                        .rule = "AR-14",
                                        .prompt = "Choose what to build or do in the hex.",
                                        .lies_on = WGI_STEP(AR_STEP_BUILD),
                                        .lies_directly = true,
                                        .whose = WG_ACTIVE_PLAYER,
                                        .args = {[AR_HEX] = WGI_CELL},
                                        .ask = ask_site,
                                        .answer = answer_site,
                                        .refuse = refuse_site,
                                        .annotate = wgi_ar_annotate};

/* ---- Entrenching (AR-68) -------------------------------------------------------------------- */

static wgi_objection digger_objection(const ar_group *group)
{
    if (group->kind == WG_AR_IN)
        return WGI_OBJECT("AR-96", "Indians may not entrench");
    if (group->kind == WG_AR_DEC)
        return WGI_OBJECT("AR-72", "a decoy may not entrench");
    if (!ar_passes(group, WG_AR_SP | WG_AR_IN_FIELD))
        return WGI_OBJECT("AR-68", "only SP in the field may entrench");
    return WGI_ALLOWED;
}

/*
 * AR-68: an entrenchment takes in all of its side's SP in the field. No player chooses this, so it
 * is no effect that a variant could amend. True if it took any.
 */
static bool shelter(wg_state *state, int32_t side, int32_t cell)
{
    const int32_t units = WG_AR_OF(side) | WG_AR_SP | WG_AR_IN_FIELD;
    if (!ar_tables_of(state)->entrenchments_hold_all ||
        !ar_any(state, cell, WG_AR_OF(side) | WG_AR_ENTRENCHED) || !ar_any(state, cell, units))
        return false;
    wgi_ar_report_posture(state, side, cell, units, AR_TRENCH, "AR-68");
    wgi_ar_repost(state, cell, units, AR_TRENCH);
    return true;
}

/* In a hex, the groups in the field come before the entrenched ones. */
void wgi_ar_shelter_all(wg_state *state, int32_t side)
{
    AR_EACH_GROUP (group, state) {
        const int32_t cell = group->cell;
        if (group[1].posture == AR_TRENCH && group[1].cell == cell && shelter(state, side, cell)) {
            wgi_ar_settle(state, cell);
            group = ar_first(state, cell); /* the groups have moved */
        }
    }
}

void wgi_ar_shelter_idle(wg_state *state, int32_t cell)
{
    for (int32_t side = 0; side < 2; side++)
        if (!ar_is_player_turn(state, side) &&
            !(ar_is_battle_at(state, cell) && ar_battle_of(state)->attacker == side))
            shelter(state, side, cell);
}

const ar_task wgi_ar_digging = {.options = AR_EVERYTHING, .objection = digger_objection};

static void answer_diggers(wg_state *state, wgi_step *step, int32_t action)
{
    if (wgi_ar_answer_pick(state, step, action))
        return;
    const int32_t cell = step->args[AR_HEX];
    build_at_site(state, step, WG_AR_ENTRENCHMENT, WG_AR_OF(step->player) | AR_THE_FORCE);
    wgi_pop(state);
    wgi_ar_settle(state, cell);
}

const wgi_step_kind wgi_ar_diggers_step = {.name = "diggers",
                                           .rule = "AR-68",
                                           .prompt = "Pick the troops that entrench.",
                                           .lies_on = WGI_STEP(AR_STEP_BUILD),
                                           .lies_directly = true,
                                           .whose = WG_ACTIVE_PLAYER,
                                           .args = {[AR_HEX] = WGI_CELL},
                                           .ask = wgi_ar_ask_gathering,
                                           .answer = answer_diggers,
                                           .refuse = wgi_ar_refuse_pick,
                                           .describe = wgi_ar_describe_pick,
                                           .annotate = wgi_ar_annotate};
