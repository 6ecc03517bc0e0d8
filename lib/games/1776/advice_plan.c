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

/* Sums up the side's units in the hex that start at `group`, and returns what follows them. */
static const ar_group *enrol(const ar_plan *plan, const ar_group *group, ar_party *out)
{
    const ar_tables *tables = ar_tables_of(plan->state);
    const int32_t cell = group->cell;
    const int32_t side = group->side;
    int32_t sp = 0, regulars = 0, in_fort = 0, mp = 0, kinds = 0;
    bool has_stack = false;
    for (; group->cell == cell && group->side == side; group++) {
        kinds |= 1 << group->kind;
        has_stack |= group->posture != AR_FORT;
        if (!ar_kind_passes(group->kind, WG_AR_SP))
            continue;
        sp += group->count;
        regulars += ar_kind_passes(group->kind, WG_AR_REGULARS) ? group->count : 0;
        in_fort += group->posture == AR_FORT ? group->count : 0;
        if ((group->marks & (AR_STOPPED | AR_DUG_IN | AR_WAITING)) == 0)
            mp = wgi_max(mp, tables->allowances[side][group->kind] - group->spent);
    }
    const int32_t range = mp + (AR_MONTH - 1) * ar_turns_to_come(plan->state);
    *out = (ar_party){.routes = ar_routes_from(plan->atlas, cell),
                      .cell = (int16_t)cell,
                      .sp = (int16_t)sp,
                      .regulars = (int16_t)regulars,
                      .in_fort = (int16_t)in_fort,
                      .mp = (int16_t)mp,
                      .range = (int16_t)wgi_min(range, AR_NO_ROUTE - 1),
                      .has_supply = (kinds & ~AR_SUPPLIES) != 0,
                      .has_stack = has_stack,
                      .may_sail = side == WG_AR_BRITISH && !plan->is_last_turn &&
                                  tables->hexes[cell].zone != 0,
                      .spare = (int16_t)sp,
                      .spare_regulars = (int16_t)regulars,
                      .goal = AR_NONE};
    return group;
}

/* The British take concealed stacks to be of one size, so that a new guess changes no plan. */
static void level_stacks(ar_plan *plan)
{
    ar_party *concealed[AR_MAX_PARTIES];
    int32_t count = 0;
    int32_t total = 0;
    const ar_party *own = plan->parties;
    const ar_party *end = plan->parties + plan->party_count;
    for (ar_party *foe = plan->foes; foe < plan->foes + plan->foe_count; foe++) {
        while (own < end && own->cell < foe->cell)
            own++;
        if (foe->has_stack && (own == end || own->cell != foe->cell)) {
            concealed[count++] = foe;
            total += foe->sp - foe->in_fort;
        }
    }
    for (int32_t at = 0; at < count; at++) {
        ar_party *foe = concealed[at];
        int32_t guess = (total + count / 2) / count;
        if (AR_HOOKED(plan->state, sign) || ar_sightings(plan->state)[foe->cell] != 0) {
            const wg_ar_sign sign = wgi_ar_sign(plan->state, foe->cell);
            guess = wgi_max(sign.fewest, wgi_min(guess, sign.most));
        }
        foe->sp = (int16_t)(foe->in_fort + guess);
    }
}

static void survey(ar_plan *plan)
{
    for (const ar_group *group = wgi_ar_first(plan->state, 0); group->cell != AR_PAST_THE_END;) {
        const bool is_own = group->side == plan->side;
        int32_t *count = is_own ? &plan->party_count : &plan->foe_count;
        if (*count == AR_MAX_PARTIES)
            group++;
        else
            group = enrol(plan, group, &(is_own ? plan->parties : plan->foes)[(*count)++]);
    }
    if (ar_has_secrets(plan->state, 1 - plan->side))
        level_stacks(plan);
}

/* The MP to a goal, or AR_NO_ROUTE if the game would be over first. */
static inline int32_t journey(const ar_plan *plan, const ar_party *party, int32_t goal)
{
    const int32_t by_sea = party->may_sail ? VOYAGE + plan->atlas->from_sea[goal] : AR_NO_ROUTE;
    const int32_t mp = wgi_min(party->routes[goal], by_sea);
    return mp <= party->range ? mp : AR_NO_ROUTE;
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
    int32_t threat = 0, foes = 0, friends = 0;
    for (const ar_party *foe = plan->foes; foe < plan->foes + plan->foe_count; foe++) {
        threat += foe->routes[index] <= AR_MONTH + 1 ? foe->sp : 0;
        foes += foe->cell == cell ? foe->sp + foe->in_fort : 0;
    }
    int32_t nearest = AR_NO_ROUTE;
    for (const ar_party *own = plan->parties; own < plan->parties + plan->party_count; own++) {
        if ((plan->is_contender ? own->regulars : own->sp) > 0)
            nearest = wgi_min(nearest, journey(plan, own, index));
        friends += own->cell == cell ? own->sp : 0;
    }
    *goal = (ar_goal){.own = (int16_t)friends, .foe = (int16_t)foes, .threat = (int16_t)threat};
    goal->lack = (int16_t)sp_needed(plan, goal, cell);
    const bool is_held = nearest == 0 && (foes == 0 || ar_has_fort(plan->state, plan->side, cell));
    goal->hardship = (int16_t)(is_held ? 0 : nearest + goal->lack);
    if ((plan->atlas->vital >> index & 1) != 0)
        goal->hardship = nearest > 0;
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
    if (party->routes[goal] <= AT_HAND)
        plan->goals[goal].gathered = (int16_t)(plan->goals[goal].gathered + sp);
    if (party->cell == plan->atlas->cells[goal]) {
        party->staying = (int16_t)(party->staying + sp);
    } else if (party->goal == AR_NONE || party->goal == goal) {
        party->goal = (int16_t)goal;
        party->going = (int16_t)(party->going + sp);
    }
}

/* Only regulars control a town, so the first SP for one may have to be a regular. */
static void serve(ar_plan *plan, int32_t goal, bool needs_regular)
{
    for (ar_party *party; plan->goals[goal].lack > 0 &&
                          (party = nearest_spare(plan, goal, needs_regular)) != NULL;) {
        party->spare_regulars -= needs_regular;
        needs_regular = false;
        send(plan, party, goal, wgi_min(party->spare, plan->goals[goal].lack));
    }
}

/* An attack that cannot be made in strength is not made at all, except by the contender. */
static bool is_within_means(const ar_plan *plan, int32_t goal)
{
    if (plan->is_contender || plan->goals[goal].foe == 0 || plan->goals[goal].own > 0)
        return true;
    int32_t sp = 0;
    for (const ar_party *party = plan->parties; party < plan->parties + plan->party_count; party++)
        sp += journey(plan, party, goal) != AR_NO_ROUTE ? party->spare : 0;
    return 2 * sp >= plan->goals[goal].lack;
}

static int32_t easiest(const ar_plan *plan, uint32_t among)
{
    int32_t best = AR_NONE;
    WGI_EACH_BIT (goal, among)
        if (best == AR_NONE || plan->goals[goal].hardship < plan->goals[best].hardship)
            best = (int32_t)goal;
    return best;
}

/* Chooses the goals that the side holds, and keeps there what they need. Returns how many. */
static int32_t keep_garrisons(ar_plan *plan)
{
    int32_t count = 0;
    WGI_EACH_BIT (goal, plan->live) {
        ar_party *party =
            plan->goals[goal].hardship == 0 ? nearest_spare(plan, (int32_t)goal, false) : NULL;
        if (party == NULL)
            continue;
        party->spare_regulars -= plan->is_contender;
        send(plan, party, (int32_t)goal, wgi_min(party->spare, plan->goals[goal].lack));
        plan->chosen |= 1U << goal;
        count++;
    }
    return count;
}

static void reach_for(ar_plan *plan, int32_t count)
{
    for (uint32_t open = plan->live & ~plan->chosen; count > 0; count--) {
        const int32_t goal = easiest(plan, open);
        if (goal == AR_NONE)
            return;
        open &= ~(1U << goal);
        if (is_within_means(plan, goal)) {
            plan->chosen |= 1U << goal;
            serve(plan, goal, plan->is_contender);
        }
    }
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

    /* The contender tries for what he needs, then to keep it, and then for one more. */
    const int32_t held = keep_garrisons(plan);
    const uint32_t garrisons = plan->chosen;
    reach_for(plan, plan->is_contender ? plan->atlas->needed - held : 0);
    WGI_EACH_BIT (goal, garrisons)
        serve(plan, (int32_t)goal, false);
    reach_for(plan, plan->is_contender ? 1 : AR_MAX_GOALS);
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
