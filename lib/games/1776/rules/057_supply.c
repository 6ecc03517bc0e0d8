/*
 * Supply and equipment (section 1.8, AR-57 to AR-63), and all else that follows when units enter or
 * leave a hex: forts are taken (AR-66) and stacks revealed (AR-73).
 */
#include "games/1776/rules/rules.h"

/* AR-58: a magazine with the enemy in its hex supplies no other. */
bool wgi_ar_has_magazine(const wg_state *state, int32_t side, int32_t cell)
{
    const int32_t magazines = WG_AR_OF(side) | WG_AR_ONLY(WG_AR_MAG);
    if (ar_any(state, cell, magazines))
        return true;
    WGI_EACH_BIT (direction, ar_hex_of(state, cell)->passable) {
        const int32_t next = ar_neighbour(state, cell, (int32_t)direction);
        if (ar_holds(state, side, next) && ar_any(state, next, magazines) &&
            !ar_has_sp(state, 1 - side, next))
            return true;
    }
    return false;
}

/* AR-57 */
bool wgi_ar_has_source(const wg_state *state, int32_t side, int32_t cell)
{
    const bool usual =
        ar_any(state, cell, WG_AR_OF(side) | AR_SUPPLIES) || wgi_ar_has_magazine(state, side, cell);
    return ar_ask_supplied(state, side, cell, WG_AR_OF(side), usual);
}

int32_t wgi_ar_expend(wg_state *state, int32_t side, int32_t cell, int32_t units, int32_t count,
                      const char *rule)
{
    units |= WG_AR_OF(side) | WG_AR_ONLY(WG_AR_SUP);
    if (!ar_any(state, cell, units))
        return 0;
    const int32_t wanted = WGI_BEFORE(state, WG_EFFECT_REMOVAL, count, .player = side, .cell = cell,
                                      .units = units, .rule = rule);
    int32_t used = 0;
    for (ar_group *supply; used < wanted && (supply = ar_find(state, cell, units)) != NULL; used++)
        wgi_ar_take(state, supply, 1);
    if (used > 0)
        WGI_AFTER(state, WG_EFFECT_REMOVAL, .player = side, .cell = cell, .units = units,
                  .amount = used, .rule = rule);
    return used;
}

static bool is_garrison(const ar_clash *clash, int32_t side)
{
    return clash->is_assault && side != clash->attacker;
}

static int32_t rounds_for(const wg_state *state, const ar_clash *clash, int32_t side)
{
    return ar_constant(state, side == clash->attacker ? AR_ATTACKER_SUPPLY_ROUNDS
                                                      : AR_DEFENDER_SUPPLY_ROUNDS);
}

/* AR-60: a magazine among its sources saves the unit. AR-58: a garrison's are inside the fort. */
int32_t wgi_ar_round_of_expense(const wg_state *state, const ar_clash *clash, int32_t side)
{
    const bool has_magazine =
        is_garrison(clash, side)
            ? ar_any(state, clash->cell, clash->forces[side] | WG_AR_ONLY(WG_AR_MAG))
            : wgi_ar_has_magazine(state, side, clash->cell);
    return !has_magazine && wgi_ar_is_supplied(state, clash, side) ? rounds_for(state, clash, side)
                                                                   : 0;
}

/* AR-59 for the defender, and AR-60 for the attacker. */
void wgi_ar_pay_for_battle(wg_state *state, int32_t side)
{
    const ar_clash clash = wgi_ar_present_clash(state);
    const int32_t rounds = rounds_for(state, &clash, side);
    if (rounds == 0 || ar_battle_of(state)->round < rounds)
        return;
    const char *rule = side == clash.attacker ? "AR-60" : "AR-59";

    /* Whether he spends may tell the British of a concealed magazine. */
    if (side != clash.attacker && ar_has_secrets(state, side))
        wgi_reveal(state);
    if (wgi_ar_round_of_expense(state, &clash, side) > 0 &&
        wgi_ar_expend(state, side, clash.cell, is_garrison(&clash, side) ? WG_AR_IN_FORT : 0, 1,
                      rule) > 0)
        WGI_EVENT(state, "supply-spent", rule, AR_THEY(side, " use up a supply unit at {cell}."),
                  WG_SIDE("side", side), WG_CELL("cell", clash.cell));
}

WGI_COLD static void report_capture(const wg_state *state, int32_t loser, int32_t cell,
                                    bool is_taken, const char *rule)
{
    char sentence[160];
    wgi_writer out = wgi_writer_on(sentence, sizeof sentence);
    wgi_write(&out, is_taken ? AR_THEY(1 - loser, " capture {units} at {cell}.")
                             : AR_THEY(1 - loser, " destroy {units} at {cell}."));
    if (is_taken && ar_any(state, cell, WG_AR_OF(loser) | WG_AR_ONLY(WG_AR_MAG)))
        wgi_write(&out, " A captured magazine is destroyed.");
    if (is_taken && ar_any(state, cell, WG_AR_OF(loser) | WG_AR_ONLY(WG_AR_LEADER)))
        wgi_write(&out, " A captured leader is out of the game.");
    ar_roster roster;
    WGI_EVENT(state, is_taken ? "captured" : "destroyed", rule, sentence,
              WG_SIDE("side", 1 - loser), WG_CELL("cell", cell),
              WG_TEXT("units", wgi_ar_list(state, cell, WG_AR_OF(loser), &roster)));
}

/* AR-63, and AR-E54 for leaders. What is taken cannot move again in this player turn. */
void wgi_ar_capture(wg_state *state, int32_t loser, int32_t cell, const char *rule)
{
    const bool is_taken = AR_HAPPENS(state, WG_EFFECT_CAPTURE, .player = 1 - loser, .cell = cell,
                                     .kind = WG_AR_TAKE_EQUIPMENT, .rule = rule);
    if (wgi_is_listening(state))
        report_capture(state, loser, cell, is_taken, rule);
    AR_EACH_IN (group, state, cell) {
        if (group->side != loser)
            continue;
        if (group->kind == WG_AR_LEADER)
            ar_position_of(state)->fallen |= (uint32_t)AR_SET_OF(group->which);
        const bool is_kept = is_taken && (group->kind == WG_AR_ART || group->kind == WG_AR_SUP);
        *group = (ar_group){.cell = group->cell,
                            .count = is_kept ? group->count : 0,
                            .side = (uint8_t)(1 - loser),
                            .kind = group->kind,
                            .marks = AR_STOPPED};
    }
    wgi_ar_tidy(state, cell);
}

/* AR-66 */
void wgi_ar_take_fort(wg_state *state, int32_t loser, int32_t cell, const char *rule)
{
    const bool is_taken = AR_HAPPENS(state, WG_EFFECT_CAPTURE, .player = 1 - loser, .cell = cell,
                                     .kind = WG_AR_TAKE_FORT, .rule = rule);
    wgi_cells_remove(ar_forts(state, loser), cell);
    if (is_taken)
        ar_add_fort(state, 1 - loser, cell);
    ar_touch(state, cell);
    WGI_EVENT(state, is_taken ? "fort-taken" : "razed", rule,
              is_taken ? AR_THEY(1 - loser, " take the fort at {cell}.")
                       : AR_THEY(1 - loser, " raze the fort at {cell}."),
              WG_SIDE("side", 1 - loser), WG_CELL("cell", cell));
}

/* For a hex in which both sides have units or a fort. */
static void settle_claims(wg_state *state, int32_t cell)
{
    const bool has_british = ar_has_sp(state, WG_AR_BRITISH, cell);
    if (has_british) /* AR-73 */
        wgi_ar_remove_decoys(state, cell);
    if (has_british == ar_has_sp(state, WG_AR_AMERICAN, cell) || ar_is_battle_at(state, cell))
        return;
    const int32_t loser = has_british ? WG_AR_AMERICAN : WG_AR_BRITISH;
    if (!ar_has_fort(state, loser, cell) && wgi_ar_may_pass(state, loser, cell))
        return;
    if (ar_holds(state, loser, cell))
        wgi_ar_capture(state, loser, cell, "AR-63");
    if (ar_has_fort(state, loser, cell))
        wgi_ar_take_fort(state, loser, cell, "AR-66");
}

static bool has_claim(const wg_state *state, int32_t side, int32_t cell)
{
    return ar_holds(state, side, cell) || ar_has_fort(state, side, cell);
}

void wgi_ar_settle(wg_state *state, int32_t cell)
{
    if (has_claim(state, WG_AR_BRITISH, cell) && has_claim(state, WG_AR_AMERICAN, cell))
        settle_claims(state, cell);
    if (ar_phase(state) < AR_STEP_ARRIVAL || ar_holds(state, 1 - state->steps[0].player, cell))
        wgi_ar_shelter_idle(state, cell);
    if (ar_may_be_remembered(state, cell) && !wgi_ar_is_concealed(state, cell))
        wgi_ar_forget(state, cell);
    AR_TELL(state, hex_changed, .cell = cell);
}

static bool is_anyone_waiting(const wg_state *state, int32_t cell)
{
    AR_EACH_IN (group, state, cell)
        if (ar_has_mark(group, AR_WAITING))
            return true;
    return false;
}

/* AR-73: British SP reveal a stack. Even beside a garrison they learn whether it has supply. */
static void report_contact(const wg_state *state, int32_t cell, bool was_concealed)
{
    ar_roster roster;
    if (ar_holds(state, WG_AR_AMERICAN, cell))
        wgi_reveal(state);
    if (was_concealed && !wgi_ar_is_concealed(state, cell))
        WGI_EVENT(state, "revealed", "AR-73",
                  "The concealed force at {cell} turns out to be {units}.",
                  WG_SIDE("side", WG_AR_AMERICAN), WG_CELL("cell", cell),
                  WG_TEXT("units", wgi_ar_list(state, cell, AR_STACK, &roster)));
}

void wgi_ar_entered(wg_state *state, int32_t side, int32_t cell, bool was_concealed)
{
    if (side == WG_AR_BRITISH && ar_tables_of(state)->conceals && state->call != NULL)
        report_contact(state, cell, was_concealed);

    /* AR-S3: units that wait are roused by a CA or by the enemy. */
    const int32_t rousers = side == WG_AR_BRITISH ? WG_AR_SP : WG_AR_ONLY(WG_AR_CA);
    if (is_anyone_waiting(state, cell) && ar_any(state, cell, WG_AR_OF(side) | rousers))
        wgi_ar_mark(state, cell, 0, 0, AR_WAITING);
    if (side == WG_AR_AMERICAN)
        wgi_ar_forget(state, cell);
    wgi_ar_settle(state, cell);
}

/* AR-74: a stack is concealed again when the British leave. */
void wgi_ar_transfer(wg_state *state, int32_t side, int32_t from, int32_t filter, int32_t to,
                     int32_t set, int32_t clear)
{
    const bool is_scouting = side == WG_AR_BRITISH && ar_tables_of(state)->conceals;
    const bool was_in_sight =
        is_scouting && ar_is_on_map(from) && !wgi_ar_is_concealed(state, from);
    const bool was_concealed = is_scouting && ar_is_on_map(to) && wgi_ar_is_concealed(state, to);

    /* AR-26: a unit arrives in the field, and may again leave and enter the works there. */
    wgi_ar_move(state, from, filter, to, set, clear | AR_LEFT | AR_ENTERED | AR_WAITING);

    if (ar_is_on_map(to))
        wgi_ar_entered(state, side, to, was_concealed);
    if (!ar_is_on_map(from))
        return;
    if (side == WG_AR_AMERICAN)
        wgi_ar_forget(state, from);
    wgi_ar_settle(state, from);
    if (was_in_sight)
        wgi_ar_sight(state, from);
}
