/* The invariants. A position that passes is safe to play on, wherever its text came from. */
#include "core/build/load_check.h"
#include "core/play/step_check.h"
#include "games/1776/text/text.h"

static const char *label_of(const wg_state *state, int32_t cell)
{
    return ar_is_on_map(cell) ? wgi_cell_label(&state->rules->grid, cell) : "sea";
}

/* Puts a fault on the line that names a hex, by its label or its town, and then `word` if any. */
static wg_status locate_at_hex(const wg_state *state, const char *keywords, int32_t cell,
                               const char *word)
{
    char names[2 * WGI_MAX_NAME];
    wgi_writer out = wgi_writer_on(names, sizeof names);
    wgi_write(&out, ar_is_on_map(cell) ? label_of(state, cell) : "sea|sea-to|sea-zone");
    if (ar_is_on_map(cell) && ar_hex_of(state, cell)->town != NULL)
        wgi_writef(&out, "|%s", ar_hex_of(state, cell)->town);
    return wgi_locate_fault(state, WG_ERROR_ILLEGAL, WGI_WORDS(keywords, names, word));
}

static wg_status check_group(const wg_state *state, const ar_group *group, wg_error *err)
{
    const char *at = label_of(state, group->cell);
    if (group->count < 1 || group->cell > group[1].cell)
        return wgi_forbid(err, "AR-7", "the units at %s are out of order", at);
    if (ar_is_open_sea(group->cell)) {
        if (group->posture != AR_FIELD)
            return wgi_forbid(err, "AR-12", "there are no forts or entrenchments at sea");
        return wgi_refuse(err, wgi_ar_sailing_objection(group->kind));
    }
    if (!ar_is_on_map(group->cell)) {
        const bool is_plain = group->posture == AR_FIELD && group->kind < WG_AR_DEC;
        return is_plain ? WG_OK : wgi_forbid(err, "AR-84", "those units cannot be at sea");
    }
    if (!ar_hex_of(state, group->cell)->in_play)
        return wgi_forbid(err, "AR-5", "there are units at %s, which is not land in play", at);
    if (group->posture == AR_FORT && !ar_has_fort(state, group->side, group->cell))
        return wgi_forbid(err, "AR-65", "units at %s are in a fort that is not theirs", at);
    if (group->posture == AR_TRENCH && !ar_kind_passes(group->kind, WG_AR_SP))
        return wgi_forbid(err, "AR-12", "only SP can be entrenched at %s", at);
    const bool is_sheltered =
        group->posture == AR_TRENCH && ar_tables_of(state)->entrenchments_hold_all;
    if (group->posture != AR_FIELD && !is_sheltered &&
        (group->kind == WG_AR_IN || group->kind == WG_AR_DEC))
        return wgi_forbid(err, group->kind == WG_AR_IN ? "AR-96" : "AR-72",
                          "Indians and decoys stay in the field, but not at %s", at);
    if (group->kind == WG_AR_DEC && ar_has_sp(state, WG_AR_BRITISH, group->cell))
        return wgi_forbid(err, "AR-73", "the decoys at %s would have been removed", at);
    return WG_OK;
}

/* Whether a side has lost all that it has in a hex. */
static bool is_taken(const wg_state *state, int32_t side, int32_t cell)
{
    return !ar_has_sp(state, side, cell) && ar_has_sp(state, 1 - side, cell) &&
           !ar_is_battle_at(state, cell);
}

static bool is_captured(const wg_state *state, int32_t side, int32_t cell)
{
    return is_taken(state, side, cell) && !ar_may_be_passing(state, side);
}

static wg_status check_units(const wg_state *state, wg_error *err)
{
    uint32_t leaders = ar_position_of(state)->fallen;
    AR_EACH_GROUP (group, state) {
        if (check_group(state, group, err) != WG_OK)
            return locate_at_hex(state, "unit", group->cell, wgi_ar_kind_names[group->kind]);
        if (group->kind != WG_AR_LEADER)
            continue;
        const char *name = ar_tables_of(state)->leader_names[group->which];
        if (group->count != 1 || ar_is_in(leaders, group->which))
            return wgi_locate_fault(state,
                                    wgi_forbid(err, "AR-E51", "%s can be in only one place", name),
                                    WGI_WORDS("unit|fallen", name));
        leaders |= 1U << group->which;
    }
    if (ar_count_all(state, 0) > ar_tables_of(state)->capacity)
        return wgi_forbid(err, "AR-7", "there are more units than the scenario has room for");
    AR_EACH_SHARED_HEX (cell, state) {
        if (is_captured(state, 0, cell) || is_captured(state, 1, cell)) {
            wgi_forbid(err, "AR-63", "the equipment at %s would have been captured",
                       label_of(state, cell));
            return locate_at_hex(state, "unit", cell, NULL);
        }
    }
    return WG_OK;
}

static wg_status check_hexes(const wg_state *state, wg_error *err)
{
    for (int32_t side = 0; side < 2; side++) {
        WGI_EACH_CELL (cell, ar_forts(state, side), state->rules->grid.words) {
            if (ar_has_fort(state, 1 - side, cell) || is_taken(state, side, cell)) {
                wgi_forbid(err, "AR-66", "the fort at %s is the other side's",
                           label_of(state, cell));
                return locate_at_hex(state, "fort|unit", cell, NULL);
            }
        }
    }

    for (int32_t cell = 0; cell < state->rules->grid.count; cell++) {
        if (ar_sighted_sp(state, cell) != AR_NONE &&
            (!wgi_ar_is_concealed(state, cell) ||
             wgi_ar_count(state, cell, AR_STACK | WG_AR_SP) != ar_sighted_sp(state, cell))) {
            wgi_forbid(err, "AR-74", "no such stack was sighted at %s", label_of(state, cell));
            return locate_at_hex(state, "sighted", cell, NULL);
        }
    }

    /* Asking for each sign fails the call if a variant's fields contradict the stack. */
    if (WGI_HOOKED(state, wg_ar_hooks, sign))
        AR_EACH_HEX (cell, state, AR_STACK)
            if (wgi_ar_is_concealed(state, cell))
                wgi_ar_sign(state, cell);
    return WG_OK;
}

/* The steps that have picked units, or may have, in their hex. */
#define FORCE_STEPS                                                                                \
    (AR_GATHERING_STEPS | WGI_STEP(AR_STEP_MARCH_ON) | WGI_STEP(AR_STEP_MARCH_ROLL) |              \
     WGI_STEP(AR_STEP_SITE))

/* A battle, and any picked units, belong to the step that lies on the phase, or was caused. */
static wg_status check_task(const wg_state *state, wg_error *err)
{
    const ar_battle *battle = ar_battle_of(state);
    const wgi_step *caused = ar_caused_battle(state);
    const wgi_step *task = caused != NULL ? caused : state->depth > 1 ? &state->steps[1] : NULL;
    const bool fights = task != NULL && wgi_is_among(task, AR_BATTLE_STEPS);
    if (state->depth > 0 && fights != (battle->kind != AR_NO_BATTLE))
        return wgi_locate_fault(state,
                                wgi_forbid(err, "AR-41", "the battle and the steps do not agree"),
                                WGI_WORDS(fights ? "step" : "battle"));
    AR_EACH_GROUP (group, state) {
        const bool may_be_picked =
            task != NULL && group->side == task->player &&
            (fights ? group->cell == battle->cell
                    : wgi_is_among(task, FORCE_STEPS) && group->cell == task->args[AR_HEX]);
        if (ar_has_mark(group, AR_PICKED) && !may_be_picked && state->depth > 0) {
            wgi_forbid(err, "AR-19", "units at %s are picked for nothing",
                       label_of(state, group->cell));
            return locate_at_hex(state, "unit", group->cell, "selected");
        }
    }
    return WG_OK;
}

/* No text can break these: they follow from the groups, and only save work. */
static wg_status check_indexes(const wg_state *state, wg_error *err)
{
    if (!wgi_ar_is_indexed(state))
        return wgi_forbid(err, "AR-7", "the index of the units is out of date");
    const int32_t phase = state->depth == 1 ? ar_phase(state) : AR_NONE;
    if ((phase == AR_STEP_BUILD &&
         !wgi_ar_is_listing_true(state, AR_STEP_SITE, wgi_ar_can_build)) ||
        (phase == AR_STEP_MOVE && !wgi_ar_is_listing_true(state, AR_STEP_FORCE, wgi_ar_has_pick)) ||
        (phase == AR_STEP_MARCH &&
         !wgi_ar_is_listing_true(state, AR_STEP_MARCHERS, wgi_ar_has_pick)))
        return wgi_forbid(err, "AR-14", "the list of hexes that the phase offers is out of date");
    return WG_OK;
}

wg_status wgi_ar_check(const wg_state *state, wg_error *err)
{
    wg_status status = wgi_check_steps(state, err);
    if (status == WG_OK)
        status = check_task(state, err);
    if (status == WG_OK)
        status = check_units(state, err);
    if (status == WG_OK)
        status = check_hexes(state, err);
    return status == WG_OK ? check_indexes(state, err) : status;
}
