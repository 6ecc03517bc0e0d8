/* For bots: shares a side's SP out among the goals, the easiest goal first and the nearest SP. */
#include "games/1776/advice_plan.h"

#define VOYAGE 12 /* what going by sea is reckoned at, in MP */
#define AT_HAND 5 /* MP */

const ar_party *wgi_ar_party_at(const ar_party *parties, int32_t count, int32_t cell)
{
    for (const ar_party *party = parties; party < parties + count; party++)
        if (party->cell == cell)
            return party;
    return NULL;
}

static void enrol(const wg_state *state, ar_party *parties, int32_t *count, const ar_group *group)
{
    if (*count == 0 || parties[*count - 1].cell != group->cell) {
        if (*count == AR_MAX_PARTIES)
            return;
        parties[(*count)++] = (ar_party){.cell = group->cell, .goal = AR_NONE};
    }
    ar_party *party = &parties[*count - 1];
    party->has_supply |= ar_kind_passes(group->kind, AR_SUPPLIES);
    if (!ar_kind_passes(group->kind, WG_AR_SP))
        return;
    party->spare = party->sp += group->count;
    party->spare_regulars = party->regulars += ar_passes(group, WG_AR_REGULARS) ? group->count : 0;
    party->in_fort += group->posture == AR_FORT ? group->count : 0;
    if ((group->marks & (AR_STOPPED | AR_DUG_IN | AR_WAITING)) == 0)
        party->mp = (int16_t)wgi_max(party->mp, ar_mp_left(state, group));
}

/* The British take concealed stacks to be of one size, so that a new guess changes no plan. */
static void level_stacks(ar_plan *plan)
{
    ar_party *concealed[AR_MAX_PARTIES];
    int32_t count = 0;
    int32_t total = 0;
    for (ar_party *foe = plan->foes; foe < plan->foes + plan->foe_count; foe++) {
        if (wgi_ar_is_concealed(plan->state, foe->cell)) {
            concealed[count++] = foe;
            total += foe->sp - foe->in_fort;
        }
    }
    for (int32_t at = 0; at < count; at++) {
        ar_party *foe = concealed[at];
        const wg_ar_sign sign = wgi_ar_sign(plan->state, foe->cell);
        const int32_t guess = wgi_max(sign.fewest, wgi_min((total + count / 2) / count, sign.most));
        foe->sp = (int16_t)(foe->in_fort + guess);
    }
}

static void survey(ar_plan *plan)
{
    const wg_state *state = plan->state;
    for (const ar_group *group = wgi_ar_first(state, 0); group->cell != AR_PAST_THE_END; group++) {
        if (group->side == plan->side)
            enrol(state, plan->parties, &plan->party_count, group);
        else
            enrol(state, plan->foes, &plan->foe_count, group);
    }
    if (ar_has_secrets(state, 1 - plan->side))
        level_stacks(plan);
}

/* The MP to a goal, or AR_NO_ROUTE if the game would be over first. */
static int32_t journey(const ar_plan *plan, const ar_party *party, int32_t goal)
{
    int32_t mp = ar_routes_from(plan->atlas, party->cell)[goal];
    if (plan->side == WG_AR_BRITISH && !plan->is_last_turn &&
        ar_hex_of(plan->state, party->cell)->zone != 0)
        mp = wgi_min(mp, VOYAGE + plan->atlas->from_sea[goal]);
    return mp <= party->mp + (AR_MONTH - 1) * ar_turns_to_come(plan->state) ? mp : AR_NO_ROUTE;
}

/* On the last turn, one SP in a town takes it from all but a garrison. */
static bool can_spoil(const ar_plan *plan, const ar_party *foe)
{
    return !plan->is_contender && plan->is_last_turn && (foe == NULL || foe->in_fort == 0);
}

static int32_t sp_needed(const ar_plan *plan, const ar_goal *goal, int32_t cell)
{
    const ar_party *foe = goal->foe > 0 ? wgi_ar_party_at(plan->foes, plan->foe_count, cell) : NULL;
    if (can_spoil(plan, foe))
        return plan->side != ar_tables_of(plan->state)->first ? 1 : 1 + goal->threat / 2;
    if (ar_has_fort(plan->state, plan->side, cell))
        return 1 + goal->threat / 3;
    return 1 + wgi_max(2 * goal->foe, goal->threat / 2);
}

static void size_up(ar_plan *plan, int32_t index)
{
    const int32_t cell = plan->atlas->cells[index];
    ar_goal *goal = &plan->goals[index];
    *goal = (ar_goal){0};
    for (const ar_party *foe = plan->foes; foe < plan->foes + plan->foe_count; foe++) {
        goal->threat += ar_routes_from(plan->atlas, foe->cell)[index] <= AR_MONTH ? foe->sp : 0;
        goal->foe += foe->cell == cell ? foe->sp + foe->in_fort : 0;
    }
    int32_t nearest = AR_NO_ROUTE;
    for (const ar_party *own = plan->parties; own < plan->parties + plan->party_count; own++) {
        if ((plan->is_contender ? own->regulars : own->sp) > 0)
            nearest = wgi_min(nearest, journey(plan, own, index));
        goal->own += own->cell == cell ? own->sp : 0;
    }
    goal->lack = (int16_t)sp_needed(plan, goal, cell);
    goal->hardship = (int16_t)(nearest + (nearest > 0 ? goal->lack : goal->foe > 0));
    if ((plan->atlas->vital >> index & 1) != 0 && nearest == 0)
        goal->hardship = -1;
}

static ar_party *nearest_spare(ar_plan *plan, int32_t goal, bool needs_regular)
{
    ar_party *nearest = NULL;
    int32_t least = AR_NO_ROUTE;
    for (ar_party *party = plan->parties; party < plan->parties + plan->party_count; party++) {
        if (party->spare == 0 || (needs_regular && party->spare_regulars == 0))
            continue;
        const int32_t mp = journey(plan, party, goal);
        if (mp < least) {
            least = mp;
            nearest = party;
        }
    }
    return nearest;
}

static void send(ar_plan *plan, ar_party *party, int32_t goal, int32_t sp)
{
    party->spare = (int16_t)(party->spare - sp);
    party->spare_regulars = (int16_t)wgi_min(party->spare_regulars, party->spare);
    plan->goals[goal].lack = (int16_t)(plan->goals[goal].lack - sp);
    if (ar_routes_from(plan->atlas, party->cell)[goal] <= AT_HAND)
        plan->goals[goal].gathered = (int16_t)(plan->goals[goal].gathered + sp);
    if (party->cell == plan->atlas->cells[goal]) {
        party->staying = (int16_t)(party->staying + sp);
    } else if (party->goal == AR_NONE || party->goal == goal) {
        party->goal = (int16_t)goal;
        party->going = (int16_t)(party->going + sp);
    }
}

/* Only regulars control a town, so the contender's first SP for each must be one. */
static void serve(ar_plan *plan, int32_t goal)
{
    bool needs_regular = plan->is_contender;
    for (ar_party *party; plan->goals[goal].lack > 0 &&
                          (party = nearest_spare(plan, goal, needs_regular)) != NULL;) {
        party->spare_regulars -= needs_regular;
        needs_regular = false;
        send(plan, party, goal, wgi_min(party->spare, plan->goals[goal].lack));
    }
}

static int32_t easiest(const ar_plan *plan, uint32_t among)
{
    int32_t best = AR_NONE;
    WGI_EACH_BIT (goal, among)
        if (best == AR_NONE || plan->goals[goal].hardship < plan->goals[best].hardship)
            best = (int32_t)goal;
    return best;
}

/* SP that are left over go with their comrades, or to the nearest goal that is in dispute. */
static void send_surplus(ar_plan *plan, ar_party *party)
{
    int32_t best = party->goal;
    int32_t least = AR_NO_ROUTE;
    WGI_EACH_BIT (index, party->goal == AR_NONE ? plan->chosen : 0) {
        const ar_goal *goal = &plan->goals[index];
        const int32_t calm = goal->foe > 0 ? 0 : goal->threat > 0 ? AR_MONTH : 3 * AR_MONTH;
        const int32_t mp = journey(plan, party, (int32_t)index) + calm;
        if (mp < least && (party->sp > 0 || goal->own > 0)) {
            least = mp;
            best = (int32_t)index;
        }
    }
    if (best != AR_NONE)
        send(plan, party, best, party->spare);
}

void wgi_ar_make_plan(const wg_state *state, int32_t side, ar_plan *plan)
{
    plan->state = state;
    plan->atlas = ar_atlas_of(state);
    plan->side = side;
    plan->is_contender = side == ar_tables_of(state)->contender;
    plan->is_last_turn = ar_turns_to_come(state) <= 0;
    plan->live = wgi_ar_live_goals(state);
    plan->chosen = 0;
    plan->party_count = plan->foe_count = 0;
    survey(plan);
    WGI_EACH_BIT (goal, plan->live)
        size_up(plan, (int32_t)goal);

    /* The contender tries for one more than he needs. His foe tries for all. */
    int32_t left = plan->is_contender ? plan->atlas->needed + 1 : AR_MAX_GOALS;
    for (; left > 0 && plan->chosen != plan->live; left--) {
        const int32_t goal = easiest(plan, plan->live & ~plan->chosen);
        plan->chosen |= 1U << goal;
        serve(plan, goal);
    }
    for (ar_party *party = plan->parties; party < plan->parties + plan->party_count; party++)
        if (party->spare > 0 || party->sp == 0)
            send_surplus(plan, party);
}

/* Whether so many SP of a party are enough to face whatever is in a hex. */
bool wgi_ar_dares_enter(const ar_plan *plan, const ar_party *party, int32_t sp, int32_t cell)
{
    const ar_party *foe = wgi_ar_party_at(plan->foes, plan->foe_count, cell);
    if (foe == NULL || sp == 0)
        return foe == NULL;
    const ar_party *friends = wgi_ar_party_at(plan->parties, plan->party_count, cell);
    int32_t strength = sp + (friends != NULL ? friends->sp : 0);
    if (party->goal != AR_NONE && cell == plan->atlas->cells[party->goal]) {
        if (plan->is_last_turn || (friends != NULL && friends->in_fort > 0))
            return true;
        strength = wgi_max(strength, plan->goals[party->goal].gathered);
    }
    return strength * (party->has_supply ? 4 : 3) >=
           4 * (foe->sp - foe->in_fort) + 2 * foe->in_fort;
}
