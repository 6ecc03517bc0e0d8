/* A position as the learned value sees it: each stack, and the margin that is to be expected. */
#include "games/1815/ai/expert.h"

#define NEAR 20      /* movement points */
#define DAYS_MARCH 5 /* movement points that an army makes good in a turn */

/* What a side has besides its points, in W15_WORTH. */
typedef struct side_account {
    int32_t strength, waiting, disrupted, able, unmoved;
    int32_t disorder; /* of units that are disrupted or blown */
    int32_t owed;     /* losses that have been rolled but not taken */
    int32_t exposed;  /* to the attacks of this turn */
    int32_t danger;   /* from those of the next */
    int32_t progress;
} side_account;

typedef struct battle_ledger {
    w15_field field;
    w15_offensive offensive;
    w15_aims aims[2];
    side_account accounts[2];
    int32_t exposures[W15_MAX_STACKS];
} battle_ledger;

void wgi_w15_describe_time(const wg_state *state, int32_t side, wgi_features *list)
{
    const w15_tables *tables = w15_tables_of(state);
    const int32_t left = w15_turns_left(state);
    wgi_feature(list, left, 16);
    wgi_feature_among(list, left, 3);
    wgi_feature(list, w15_lead(state, side), 16);
    wgi_feature(list, w15_lead(state, side), 64);
    wgi_feature_if(list, side == WG_W15_FRENCH);
    wgi_feature_if(list, tables->objective_count > 0);
    wgi_feature_if(list, w15_is_night(state));
    wgi_feature_if(list, left > 0 && tables->is_night[w15_position_of(state)->turn + 1]);
}

static void count_units(side_account *account, const wg_state *state, int32_t side)
{
    const w15_tables *tables = w15_tables_of(state);
    WGI_EACH_IN (unit, tables->sides[side]) {
        const w15_piece *piece = w15_piece_of(state, unit);
        const int32_t worth =
            w15_is_leader(state, unit) ? 0 : W15_WORTH * w15_strength(state, unit);
        if (piece->cell == WGI_NO_CELL) {
            account->waiting +=
                piece->status == WG_W15_DUE || piece->status == WG_W15_AWAY ? worth : 0;
            continue;
        }
        const bool recovers = tables->nation_recovers[w15_counter_of(state, unit)->nation];
        const bool is_disrupted = (piece->marks & WG_W15_DISRUPTED) != 0;
        account->strength += worth;
        account->disrupted += is_disrupted * worth;
        account->able += wgi_is_allowed(w15_objection_to_attacking(state, unit)) * worth;
        account->unmoved += (piece->marks & WG_W15_MOVED) == 0 ? worth : 0;
        if (is_disrupted)
            account->disorder += w15_percent(worth, recovers ? W15_SHAKEN : W15_BROKEN) *
                                 wgi_min(w15_turns_left(state), 2) / 2;
        if (piece->blown != 0)
            account->disorder += wgi_w15_cost_of_charging(state, unit);
    }
}

/* The losses and retreats that a die has called for. */
static void count_results(battle_ledger *ledger)
{
    const wg_state *state = ledger->field.state;
    for (const wgi_step *step = state->steps; step < state->steps + state->depth; step++) {
        if (!wgi_is_among(step, WGI_STEP(W15_STEP_LOSS) | WGI_STEP(W15_STEP_RETREAT)))
            continue;
        const wgi_set struck = wgi_w15_struck(state, step->args[W15_ARG_ATTACK], step->player);
        w15_stake stake = {0, 0, 0, 0};
        int32_t doomed = 0;
        WGI_EACH_IN (unit, struck) {
            const w15_piece *piece = w15_piece_of(state, unit);
            if (piece->cell != piece->origin)
                continue;
            const w15_stake own = wgi_w15_stake_of(state, unit);
            w15_add_stake(&stake, own);
            doomed += w15_is_trapped(wgi_w15_ways_out(&ledger->field, step->player, piece->cell))
                          ? own.all
                          : own.retreat + own.guns;
        }
        ledger->accounts[step->player].owed += step->kind == W15_STEP_LOSS ? stake.step : doomed;
    }
}

/* The attacks that have been declared, and whose die is still to be rolled. */
static void count_attacks(battle_ledger *ledger)
{
    const wg_state *state = ledger->field.state;
    const bool is_rolling = wgi_find_step(state, WGI_STEP(W15_STEP_COMBAT)) != NULL;
    wgi_set seen = WGI_EMPTY_SET;
    WGI_EACH_IN (unit, w15_position_of(state)->units[1 - w15_active(state)]) {
        const w15_piece *piece = w15_piece_of(state, unit);
        if (piece->attack == 0 || wgi_set_has(&seen, piece->attack) ||
            (piece->origin != WGI_NO_CELL && !is_rolling))
            continue;
        const w15_attack attack = wgi_w15_attack_numbered(state, piece->attack);
        wgi_set_add(&seen, piece->attack);
        ledger->exposures[ledger->field.places[piece->cell]] +=
            wgi_w15_weigh_attack(&ledger->field, &attack);
    }
}

/* A stack that is making for the exits is worth the share of its strength that should get there. */
static int32_t progress_of(const w15_aims *aims, const w15_stack *stack, int32_t march)
{
    const wg_state *state = aims->field->state;
    const int32_t range = DAYS_MARCH * w15_turns_left(state);
    if (aims->is_hunting || w15_tables_of(state)->objective_count > 0)
        return w15_part(stack->stake.all, aims->pace * wgi_max(wgi_min(range, 40) - march, 0),
                        2000);
    return march > range ? 0 : w15_percent(stack->stake.all, wgi_max(80 - march, 20));
}

static void describe_stack(battle_ledger *ledger, int32_t side, int32_t at, wgi_features *list)
{
    const w15_field *field = &ledger->field;
    const wg_state *state = field->state;
    const w15_stack *stack = &field->stacks[at];
    const w15_hex *hex = w15_hex_at(state, stack->cell);
    const w15_pressure pressure = wgi_w15_pressure(field, side, stack->cell);
    const int32_t danger = wgi_w15_danger(state, stack, pressure);
    const int32_t march = wgi_w15_march_to_aim(&ledger->aims[side], stack->cell);
    const int32_t progress = progress_of(&ledger->aims[side], stack, march);
    side_account *account = &ledger->accounts[side];
    account->danger += danger;
    account->exposed += ledger->exposures[at];
    account->progress += progress;
    if (list == NULL)
        return;

    const int32_t gap = wgi_w15_gap_to_nearest(field, 1 - side, stack->cell) / 2;
    const w15_ways_out ways =
        gap <= 2 ? wgi_w15_ways_out(field, side, stack->cell) : (w15_ways_out){63, 0};
    wgi_feature(list, stack->strength, 16);
    wgi_feature(list, stack->defence, 16);
    wgi_feature(list, stack->disrupted, 16);
    wgi_feature(list, stack->count, 3);
    wgi_feature(list, stack->power, 16 * W15_SHARES);
    wgi_feature(list, stack->mobility, 128 * W15_SHARES);
    wgi_feature(list, stack->stake.step, 4 * W15_WORTH);
    wgi_feature(list, stack->stake.retreat, 4 * W15_WORTH);
    wgi_feature(list, stack->stake.guns, 4 * W15_WORTH);
    wgi_feature(list, danger, 3 * W15_WORTH);
    wgi_feature(list, ledger->exposures[at], 4 * W15_WORTH);
    wgi_feature(list, progress, 4 * W15_WORTH);
    wgi_feature(list, march, 32);
    wgi_feature(list, pressure.threat, 32 * W15_SHARES);
    wgi_feature(list, pressure.threat, 4 * W15_SHARES * stack->defence + 1);
    wgi_feature(list, pressure.support, 48 * W15_SHARES);
    wgi_feature(list, pressure.friends, 3);
    wgi_feature_among(list, gap - 1, 4);
    wgi_feature(list, gap, 8);
    wgi_feature(list, w15_count_directions(ways.open | ways.to_friends), 6);
    wgi_feature_if(list, w15_is_trapped(ways));
    wgi_feature_if(list, stack->count > w15_tables_of(state)->stacking[stack->army]);
    wgi_feature(list, w15_terrain_of(state, hex->cover)->shift, 2);
    wgi_feature(list, w15_terrain_of(state, hex->height)->shift, 1);
    wgi_feature(list, wgi_w15_prize_at(state, stack->cell), 16 * W15_WORTH);
    wgi_feature_if(list, hex->roads != 0);
    wgi_feature_if(list, side == w15_active(state));
}

/* What the French should gain by objectives that change hands, by the forces near each. */
static int32_t weigh_objectives(const w15_field *field)
{
    const wg_state *state = field->state;
    const w15_tables *tables = w15_tables_of(state);
    int32_t gain = 0;
    for (int32_t goal = 0; goal < tables->objective_count; goal++) {
        const int32_t cell = tables->objectives[goal].cell;
        const int32_t owner = w15_controller(state, goal);
        const int32_t own = wgi_w15_strength_near(field, owner, cell, NEAR);
        const int32_t enemy = wgi_w15_strength_near(field, 1 - owner, cell, NEAR);
        const int32_t prize = wgi_w15_prize_at(state, cell);
        const int32_t risk =
            w15_part(prize, enemy, enemy + own + 1) * wgi_min(w15_turns_left(state), 4) / 4;

        /* An advance is about to take one that has just been emptied. */
        const bool is_falling = owner != w15_active(state) && !w15_holds(state, owner, cell) &&
                                w15_in_enemy_zone(state, owner, cell) &&
                                wgi_find_step(state, WGI_STEP(W15_STEP_ADVANCE)) != NULL;
        gain += (owner == WG_W15_FRENCH ? -1 : 1) * (is_falling ? wgi_max(prize, risk) : risk);
    }
    return gain;
}

static int32_t balance_of(const side_account *account)
{
    return w15_bounded((int64_t)account->progress - account->disorder - account->owed -
                       account->exposed - account->danger);
}

static void describe_account(const side_account *account, wgi_features *list)
{
    wgi_feature(list, account->strength / W15_WORTH, 128);
    wgi_feature(list, account->waiting / W15_WORTH, 128);
    wgi_feature(list, account->disrupted / W15_WORTH, 48);
    wgi_feature(list, account->able / W15_WORTH, 128);
    wgi_feature(list, account->unmoved / W15_WORTH, 128);
    wgi_feature(list, account->disorder, 16 * W15_WORTH);
    wgi_feature(list, account->owed, 8 * W15_WORTH);
    wgi_feature(list, account->exposed, 16 * W15_WORTH);
    wgi_feature(list, account->danger, 16 * W15_WORTH);
    wgi_feature(list, account->progress, 64 * W15_WORTH);
}

static void open_ledger(battle_ledger *ledger, const wg_state *state)
{
    wgi_w15_view_field(&ledger->field, state, WG_W15_NONE);
    wgi_w15_plan_offensive(&ledger->offensive, &ledger->field);
    for (int32_t side = 0; side < 2; side++) {
        ledger->accounts[side] = (side_account){0};
        count_units(&ledger->accounts[side], state, side);
        wgi_w15_set_aims(&ledger->aims[side], &ledger->field, side);
        W15_EACH_STACK (at, &ledger->field, side)
            ledger->exposures[at] =
                side != w15_active(state) ? wgi_w15_worth_of_siege(&ledger->offensive, at) : 0;
    }
    count_results(ledger);
    count_attacks(ledger);
}

/* A lead is the surer, the less time and the fewer troops are left to overturn it. */
static int32_t guess_result(const battle_ledger *ledger, int32_t lead)
{
    const int32_t troops = (ledger->accounts[0].strength + ledger->accounts[0].waiting +
                            ledger->accounts[1].strength + ledger->accounts[1].waiting) /
                           W15_WORTH;
    const int32_t turns = wgi_min(w15_turns_left(ledger->field.state), 12);
    const int32_t doubt = W15_WORTH * (8 + troops * (10 + turns) / 100);
    return w15_part(WG_WIN_VALUE, lead, abs(lead) + doubt);
}

void wgi_w15_describe_standing(const wg_state *state, wgi_standing *standing)
{
    const int32_t player = standing->player;
    battle_ledger ledger;
    open_ledger(&ledger, state);
    for (int32_t side = 0; side < 2; side++)
        W15_EACH_STACK (at, &ledger.field, side)
            describe_stack(&ledger, side, at, wgi_count_piece(standing, side));

    const side_account *own = &ledger.accounts[player];
    const side_account *enemy = &ledger.accounts[1 - player];
    const int32_t objectives = (player == WG_W15_FRENCH ? 1 : -1) * weigh_objectives(&ledger.field);
    int32_t lead = w15_bounded((int64_t)W15_WORTH * w15_lead(state, player));
    if (state->ending == WG_PLAYING)
        lead += objectives + balance_of(own) - balance_of(enemy);
    standing->guess = guess_result(&ledger, lead);

    wgi_features *list = &standing->overall;
    wgi_w15_describe_time(state, player, list);
    wgi_feature_among(list, w15_phase(state), W15_PHASES);
    wgi_feature(list, standing->guess, WG_WIN_VALUE / 2);
    wgi_feature(list, lead, 32 * W15_WORTH);
    wgi_feature(list, objectives, 16 * W15_WORTH);
    wgi_feature(list, w15_tables_of(state)->margin, 10);
    describe_account(own, list);
    describe_account(enemy, list);
}
