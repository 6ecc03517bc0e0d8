/* The effects that variants hear, amend and cause. wargame/1776.h lists their members. */
#include "games/1776/rules/rules.h"

/* The player's units that an effect's filter passes. */
static int32_t units_of(const wg_effect *effect)
{
    return WG_AR_OF(effect->player) | effect->units;
}

static bool is_in_play(const wg_state *state, int32_t cell)
{
    return ar_is_on_map(cell) && ar_hex_of(state, cell)->in_play;
}

static bool is_in_sight(const wg_state *state, int32_t cell)
{
    return !wgi_ar_is_unseen(state, WG_AR_AMERICAN, cell);
}

/* AR-76: British equipment or works with no SP would learn whether a concealed stack has any. */
static bool would_probe(const wg_state *state, const wg_effect *effect, int32_t cell)
{
    return effect->player == WG_AR_BRITISH && ar_is_on_map(cell) &&
           wgi_ar_is_concealed(state, cell);
}

/* What follows any change in a hex. AR-74: the British remember a stack that they could see. */
static void settle(wg_state *state, int32_t cell, bool was_in_sight)
{
    wgi_ar_settle(state, cell);
    if (was_in_sight)
        wgi_ar_sight(state, cell);
    wgi_ar_end_deserted_battle(state);
}

/* ---- Attacks and losses --------------------------------------------------------------------- */

static bool can_attack(const wg_state *state, const wg_effect *effect)
{
    if (state->depth == 0 || ar_battle_of(state)->kind != AR_NO_BATTLE)
        return false;
    if (effect->kind == WG_AR_OVERRUN)
        return wgi_is_allowed(wgi_ar_overrun_objection(state, effect->player, effect->cell));
    return wgi_ar_can_attack(state, effect->player, effect->cell) && wgi_ar_can_interrupt(state);
}

static void attack(wg_state *state, const wg_effect *effect)
{
    if (effect->kind == WG_AR_OVERRUN) {
        wgi_ar_overrun(state, effect->player, effect->cell, effect->rule);
        return;
    }
    wgi_ar_interrupt(state);
    wgi_ar_declare_battle(state, effect->player, effect->cell, effect->rule);
}

/* To skip the loss of a concealed stack would show that it has no such SP. */
static bool can_lose(const wg_state *state, const wg_effect *effect)
{
    return is_in_play(state, effect->cell) && effect->amount > 0 &&
           (ar_any(state, effect->cell, units_of(effect) | WG_AR_SP) ||
            (effect->player == WG_AR_AMERICAN && wgi_ar_is_concealed(state, effect->cell)));
}

static void lose(wg_state *state, const wg_effect *effect)
{
    const bool was_in_sight = is_in_sight(state, effect->cell);
    const ar_victims victims = {effect->player, effect->cell, units_of(effect), effect->kind,
                                effect->rule};
    wgi_ar_cause_loss(state, &victims, effect->amount);
    settle(state, effect->cell, was_in_sight);
}

/* ---- Removals and arrivals ------------------------------------------------------------------ */

static int32_t removable(const wg_effect *effect)
{
    return units_of(effect) | (WG_AR_NOBODY & ~WG_AR_SP);
}

static bool can_remove(const wg_state *state, const wg_effect *effect)
{
    return effect->amount > 0 && ar_any(state, effect->cell, removable(effect));
}

/* The British learn that a leader has fallen, but not where, if he was in a concealed stack. */
static void report_removal(const wg_state *state, const ar_group *gone, const char *rule)
{
    const bool is_leader = gone->kind == WG_AR_LEADER;
    const ar_lots lots = {.at = {{gone->kind, gone->count, 0}}, .count = 1};
    ar_roster roster;
    WGI_EVENT_FOR(state,
                  gone->posture == AR_FORT ? WG_SEEN_BY_ALL
                                           : wgi_ar_audience(state, gone->side, gone->cell),
                  "removed", rule, AR_THEY(gone->side, " lose {units} at {cell}."),
                  WG_SIDE("side", gone->side), WG_CELL("cell", gone->cell),
                  WG_TEXT("units", is_leader ? ar_tables_of(state)->leader_names[gone->which]
                                             : wgi_ar_list_lots(&lots, &roster)));
}

static void remove_units(wg_state *state, const wg_effect *effect)
{
    const int32_t cell = effect->cell;
    const int32_t units = removable(effect);
    const int32_t most = WGI_BEFORE(
        state, WG_EFFECT_REMOVAL, wgi_min(effect->amount, wgi_ar_count(state, cell, units)),
        .player = effect->player, .cell = cell, .units = units, .rule = effect->rule);
    int32_t count = 0;
    for (ar_group *group; count < most && (group = ar_find(state, cell, units)) != NULL;) {
        const ar_group gone = wgi_ar_take(state, group, wgi_min(group->count, most - count));
        if (gone.kind == WG_AR_LEADER)
            ar_position_of(state)->fallen |= (uint32_t)AR_SET_OF(gone.which);
        report_removal(state, &gone, effect->rule);
        count += gone.count;
    }
    if (count > 0)
        WGI_AFTER(state, WG_EFFECT_REMOVAL, .player = effect->player, .cell = cell, .units = units,
                  .amount = count, .rule = effect->rule);
    settle(state, cell, false);
}

/* AR-72, AR-96 */
#define FIT_FOR_WORKS (AR_EXCEPT(WG_AR_IN) | AR_EXCEPT(WG_AR_DEC))

/* AR-84: those that come by sea. */
#define SEABORNE (WG_AR_REGULARS & WG_AR_ONLY(WG_AR_ART) & WG_AR_ONLY(WG_AR_SUP))

static bool can_arrive(const wg_state *state, const wg_effect *effect)
{
    if (effect->amount == 0 || ar_room(state) == 0 || effect->kind == WG_AR_LEADER ||
        !ar_may_own(effect->player, effect->kind) ||
        (effect->kind == WG_AR_DEC && !ar_tables_of(state)->conceals))
        return false;
    if (effect->cell == WG_AR_NONE)
        return ar_kind_passes(effect->kind, SEABORNE);
    if (!ar_kind_passes(effect->kind, WG_AR_SP) && would_probe(state, effect, effect->cell))
        return false;
    if (effect->units != WG_AR_IN_FORT)
        return is_in_play(state, effect->cell);
    return ar_has_fort(state, effect->player, effect->cell) &&
           ar_kind_passes(effect->kind, FIT_FOR_WORKS);
}

static void arrive(wg_state *state, const wg_effect *effect)
{
    const int16_t home = ar_kind_passes(effect->kind, WG_AR_MILITIA) ? AR_NONE : 0;
    const int32_t count = wgi_min(effect->amount, ar_room(state));
    ar_lots lots = {.at = {{(int16_t)effect->kind, (int16_t)count, home}}, .count = 1};
    ar_group like = {.cell = AR_AT_SEA, .side = (uint8_t)effect->player};
    if (effect->cell != WG_AR_NONE) {
        like.cell = (int16_t)effect->cell;
        like.posture = effect->units == WG_AR_IN_FORT ? AR_FORT : AR_FIELD;
        wgi_ar_place(state, &lots, like, effect->rule);
        return;
    }
    wgi_ar_send_by_sea(state, &lots, like, effect->rule);
    wgi_ar_report_sent(state, like.side, &lots, effect->rule);
}

static bool may_arrive_so(const wg_state *state, const wg_effect *original,
                          const wg_effect *amended)
{
    (void)state;
    return original->kind != WG_AR_LEADER || amended->amount <= 1;
}

/* ---- Moves and retreats --------------------------------------------------------------------- */

static bool is_way_out(const wg_state *state, const wg_effect *effect)
{
    if (effect->to == WG_AR_NONE)
        return effect->type == WG_EFFECT_RETREAT;
    return is_in_play(state, effect->to) && effect->to != effect->cell;
}

static bool can_leave(const wg_state *state, const wg_effect *effect)
{
    const int32_t needed = would_probe(state, effect, effect->to) ? WG_AR_SP : AR_EXCEPT(WG_AR_MAG);
    return is_way_out(state, effect) && ar_any(state, effect->cell, units_of(effect) | needed);
}

static void move(wg_state *state, const wg_effect *effect)
{
    wgi_ar_cause_move(state, effect);
    wgi_ar_end_deserted_battle(state);
}

static void retreat(wg_state *state, const wg_effect *effect)
{
    const bool was_in_sight = is_in_sight(state, effect->cell);
    wgi_ar_retreat(state, effect->player, effect->cell, effect->units, effect->to, effect->rule);
    settle(state, effect->cell, was_in_sight);
}

/* A step stays a step. A voyage to the open sea has no hex to go to. */
static bool may_lead_there(const wg_state *state, const wg_effect *original,
                           const wg_effect *amended)
{
    if (original->kind == WG_AR_VOYAGE && original->to == WG_AR_NONE && amended->to == WG_AR_NONE)
        return true;
    const bool is_step = original->kind == WG_AR_STEP || original->kind == WG_AR_FORCED_MARCH;
    return is_way_out(state, amended) &&
           (!is_step || wgi_direction_to(&state->rules->grid, amended->cell, amended->to) >= 0);
}

/* ---- Marks ---------------------------------------------------------------------------------- */

/* Those of the effect's units that can take its mark (AR-12). */
static int32_t markable(const wg_effect *effect)
{
    static const int32_t limits[] = {[WG_AR_TO_FIELD] = WG_AR_ENTRENCHED & WG_AR_IN_FORT,
                                     [WG_AR_TO_ENTRENCHMENT] = (WG_AR_IN_FIELD & WG_AR_IN_FORT) |
                                                               WG_AR_SP | FIT_FOR_WORKS,
                                     [WG_AR_TO_FORT] = WG_AR_OUTSIDE | FIT_FOR_WORKS,
                                     [WG_AR_STOP] = WG_AR_NOT_STOPPED,
                                     [WG_AR_RELEASE] = 0};
    return units_of(effect) | limits[effect->kind];
}

static bool can_mark(const wg_state *state, const wg_effect *effect)
{
    return ar_any(state, effect->cell, markable(effect)) &&
           (effect->kind != WG_AR_TO_FORT || ar_has_fort(state, effect->player, effect->cell));
}

static void stop_or_release(wg_state *state, const wg_effect *effect)
{
    const int32_t hindrances = AR_STOPPED | AR_LANDED | AR_RETREATED | AR_DUG_IN | AR_WAITING;
    const bool stops = effect->kind == WG_AR_STOP;
    const int32_t side = effect->player;
    const int32_t cell = effect->cell;
    if (!AR_HAPPENS(state, WG_EFFECT_MARK, .player = side, .cell = cell, .units = markable(effect),
                    .kind = effect->kind, .rule = effect->rule))
        return;
    wgi_ar_mark(state, cell, markable(effect), stops ? AR_STOPPED : 0, stops ? 0 : hindrances);
    WGI_EVENT_FOR(state, wgi_ar_audience(state, side, cell), stops ? "stopped" : "released",
                  effect->rule,
                  stops ? "The {side} force is stopped at {cell}."
                        : "The {side} force at {cell} is free to act.",
                  WG_SIDE("side", side), WG_CELL("cell", cell));
}

static void mark(wg_state *state, const wg_effect *effect)
{
    if (effect->kind >= WG_AR_STOP)
        stop_or_release(state, effect);
    else
        wgi_ar_change_posture(state, effect->player, effect->cell, markable(effect),
                              effect->kind - WG_AR_TO_FIELD, effect->rule);
    settle(state, effect->cell, false);
}

/* ---- Captures, building and the score ------------------------------------------------------- */

/* Whether a concealed stack has SP to defend it is a secret, so it always counts as having some. */
static bool can_capture(const wg_state *state, const wg_effect *effect)
{
    const int32_t loser = 1 - effect->player;
    const int32_t cell = effect->cell;
    if (effect->kind == WG_AR_TAKE_COMMERCE)
        return loser == WG_AR_AMERICAN && wgi_cells_has(ar_set(state, AR_COMMERCE_SET), cell);
    if (ar_has_sp(state, loser, cell) ||
        (loser == WG_AR_AMERICAN && wgi_ar_is_concealed(state, cell)))
        return false;
    return effect->kind == WG_AR_TAKE_FORT ? ar_has_fort(state, loser, cell)
                                           : ar_holds(state, loser, cell);
}

static void capture(wg_state *state, const wg_effect *effect)
{
    const int32_t loser = 1 - effect->player;
    if (effect->kind == WG_AR_TAKE_COMMERCE) {
        wgi_ar_destroy_commerce(state, effect->cell, effect->rule);
        return;
    }
    if (ar_holds(state, loser, effect->cell))
        wgi_ar_capture(state, loser, effect->cell, effect->rule);
    if (effect->kind == WG_AR_TAKE_FORT)
        wgi_ar_take_fort(state, loser, effect->cell, effect->rule);
    settle(state, effect->cell, false);
}

static int32_t diggers(const wg_effect *effect)
{
    return units_of(effect) | WG_AR_SP | WG_AR_IN_FIELD | FIT_FOR_WORKS;
}

static bool can_build(const wg_state *state, const wg_effect *effect)
{
    const int32_t cell = effect->cell;
    if (effect->kind != WG_AR_RAZING && would_probe(state, effect, cell))
        return false;
    switch (effect->kind) {
    case WG_AR_FORT:
        return is_in_play(state, cell) && !ar_has_fort(state, WG_AR_BRITISH, cell) &&
               !ar_has_fort(state, WG_AR_AMERICAN, cell);
    case WG_AR_MAGAZINE:
        return is_in_play(state, cell) && ar_room(state) > 0;
    case WG_AR_RAZING:
        return ar_has_fort(state, effect->player, cell);
    default:
        return ar_any(state, cell, diggers(effect));
    }
}

static void build(wg_state *state, const wg_effect *effect)
{
    wg_effect building = *effect;
    if (effect->kind == WG_AR_ENTRENCHMENT)
        building.units = diggers(effect);
    wgi_ar_build(state, &building);
    settle(state, effect->cell, false);
}

static bool can_score(const wg_state *state, const wg_effect *effect)
{
    (void)state;
    return effect->amount != 0;
}

static void score(wg_state *state, const wg_effect *effect)
{
    const int32_t side = effect->player;
    const int32_t towns =
        WGI_BEFORE(state, WG_EFFECT_SCORE, effect->amount, .player = side, .rule = effect->rule);
    if (towns == 0)
        return;
    const int32_t bonus = ar_position_of(state)->bonus + (side == WG_AR_BRITISH ? towns : -towns);
    ar_position_of(state)->bonus = wgi_max(-AR_MOST_BONUS, wgi_min(bonus, AR_MOST_BONUS));
    WGI_EVENT(state, "scored", effect->rule, "The {side} side's score changes by {towns}.",
              WG_SIDE("side", side), WG_NUMBER("towns", towns));
    WGI_AFTER(state, WG_EFFECT_SCORE, .player = side, .amount = towns, .rule = effect->rule);
}

/* ---- The table ------------------------------------------------------------------------------ */

#define KIND_COUNT(name, count)                                                                    \
    static int32_t name(const wg_state *state)                                                     \
    {                                                                                              \
        (void)state;                                                                               \
        return count;                                                                              \
    }

KIND_COUNT(attack_kinds, WG_AR_OVERRUN + 1)
KIND_COUNT(loss_kinds, WG_AR_CAUSES)
KIND_COUNT(unit_kinds, WG_AR_KINDS)
KIND_COUNT(mark_kinds, WG_AR_RELEASE + 1)
KIND_COUNT(capture_kinds, WG_AR_TAKE_COMMERCE + 1)
KIND_COUNT(building_kinds, WG_AR_ENTRENCHMENT + 1)

enum {
    PLACE = WGI_ITS_PLAYER | WGI_ITS_CELL,
    FORCE = PLACE | WGI_ITS_UNITS
};

const wgi_effect_kind wgi_ar_effects[WGI_EFFECT_TYPES] = {
    [WG_EFFECT_ATTACK] = {.heard = PLACE | WGI_ITS_KIND | WGI_ITS_AMOUNT | WGI_ITS_RESULT,
                          .amendable = WGI_ITS_AMOUNT,
                          .needed = PLACE | WGI_ITS_KIND,
                          .most_amount = 1,
                          .kind_count = attack_kinds,
                          .is_possible = can_attack,
                          .cause = attack},
    [WG_EFFECT_RESULT] = {.heard = PLACE | WGI_ITS_KIND | WGI_ITS_AMOUNT | WGI_ITS_RESULT,
                          .amendable = WGI_ITS_RESULT,
                          .result_count = WG_AR_RESULT(WG_AR_LOSE_ALL, WG_AR_LOSE_ALL) + 1},
    [WG_EFFECT_LOSS] = {.heard = FORCE | WGI_ITS_KIND | WGI_ITS_AMOUNT,
                        .amendable = WGI_ITS_AMOUNT,
                        .needed = FORCE | WGI_ITS_KIND | WGI_ITS_AMOUNT,
                        .most_amount = WG_AR_MAX_UNITS,
                        .kind_count = loss_kinds,
                        .is_possible = can_lose,
                        .cause = lose},
    [WG_EFFECT_REMOVAL] = {.heard = FORCE | WGI_ITS_AMOUNT,
                           .amendable = WGI_ITS_AMOUNT,
                           .needed = FORCE | WGI_ITS_AMOUNT,
                           .most_amount = WG_AR_MAX_UNITS,
                           .is_possible = can_remove,
                           .cause = remove_units},
    [WG_EFFECT_ARRIVAL] = {.heard = FORCE | WGI_ITS_KIND | WGI_ITS_AMOUNT,
                           .amendable = WGI_ITS_AMOUNT,
                           .needed = FORCE | WGI_ITS_KIND | WGI_ITS_AMOUNT,
                           .optional = WGI_ITS_CELL,
                           .most_amount = WG_AR_MAX_UNITS,
                           .kind_count = unit_kinds,
                           .is_possible = can_arrive,
                           .cause = arrive,
                           .may_become = may_arrive_so},
    [WG_EFFECT_MOVE] = {.heard =
                            FORCE | WGI_ITS_TO | WGI_ITS_KIND | WGI_ITS_AMOUNT | WGI_ITS_RESULT,
                        .amendable = WGI_ITS_TO | WGI_ITS_AMOUNT | WGI_ITS_RESULT,
                        .needed = FORCE | WGI_ITS_TO,
                        .most_amount = 1,
                        .result_count = AR_MAX_MP + 1,
                        .is_possible = can_leave,
                        .cause = move,
                        .may_become = may_lead_there},
    [WG_EFFECT_RETREAT] = {.heard = FORCE | WGI_ITS_TO | WGI_ITS_AMOUNT,
                           .amendable = WGI_ITS_TO | WGI_ITS_AMOUNT,
                           .needed = FORCE | WGI_ITS_TO,
                           .optional = WGI_ITS_TO,
                           .most_amount = 1,
                           .is_possible = can_leave,
                           .cause = retreat,
                           .may_become = may_lead_there},
    [WG_EFFECT_MARK] = {.heard = FORCE | WGI_ITS_KIND | WGI_ITS_AMOUNT,
                        .amendable = WGI_ITS_AMOUNT,
                        .needed = FORCE | WGI_ITS_KIND,
                        .most_amount = 1,
                        .kind_count = mark_kinds,
                        .is_possible = can_mark,
                        .cause = mark},
    [WG_EFFECT_CAPTURE] = {.heard = PLACE | WGI_ITS_KIND | WGI_ITS_AMOUNT,
                           .amendable = WGI_ITS_AMOUNT,
                           .needed = PLACE | WGI_ITS_KIND,
                           .most_amount = 1,
                           .kind_count = capture_kinds,
                           .is_possible = can_capture,
                           .cause = capture},
    [WG_EFFECT_BUILDING] = {.heard = FORCE | WGI_ITS_KIND,
                            .needed = FORCE | WGI_ITS_KIND,
                            .kind_count = building_kinds,
                            .is_possible = can_build,
                            .cause = build},
    [WG_EFFECT_SCORE] = {.heard = WGI_ITS_PLAYER | WGI_ITS_AMOUNT,
                         .amendable = WGI_ITS_AMOUNT,
                         .needed = WGI_ITS_PLAYER | WGI_ITS_AMOUNT,
                         .least_amount = -100,
                         .most_amount = 100,
                         .is_possible = can_score,
                         .cause = score},
};
