/* For bots: shares a side's SP out among the goals, the easiest goal first and the nearest SP. */
#include <string.h>

#include "games/1776/ai/ai.h"

#define VOYAGE 12 /* what going by sea is reckoned at, in MP */
#define AT_HAND 5 /* MP */

static inline uint8_t lesser(uint8_t a, uint8_t b)
{
    return a < b ? a : b;
}

const ar_party *wgi_ar_party_at(const ar_party *parties, int32_t count, int32_t cell)
{
    while (count > 1) {
        const int32_t half = count / 2;
        parties += parties[half].cell <= cell ? half : 0;
        count -= half;
    }
    return count == 1 && parties->cell == cell ? parties : NULL;
}

/* Sums up the side's units in the hex that start at `group`, and returns what follows them. */
static const ar_group *count_party(const ar_plan *plan, const ar_group *group, ar_party *out)
{
    const ar_tables *tables = ar_tables_of(plan->state);
    const int32_t cell = group->cell;
    const int32_t side = group->side;
    ar_party party = {.routes = plan->atlas->routes[cell], .cell = group->cell, .goal = AR_NONE};
    int32_t mp = 0;
    for (; group->cell == cell && group->side == side; group++) {
        party.has_supply |= ar_kind_passes(group->kind, AR_SUPPLIES);
        party.has_stack |= group->posture != AR_FORT;
        if (!ar_kind_passes(group->kind, WG_AR_SP))
            continue;
        party.sp += group->count;
        party.regulars += ar_kind_passes(group->kind, WG_AR_REGULARS) ? group->count : 0;
        party.in_fort += group->posture == AR_FORT ? group->count : 0;
        if (!ar_has_mark(group, AR_STOPPED | AR_DUG_IN | AR_WAITING))
            mp = wgi_max(mp, ar_mp_left(plan->state, group));
    }
    const int32_t slowing = tables->areas[tables->hexes[cell].area].winter_slowing;
    const int32_t range = mp + (AR_MONTH - 1) * ar_turns_to_come(plan->state) -
                          (AR_MONTH - 1) * plan->winter_turns * slowing / 100;
    party.mp = (int16_t)mp;
    party.range = (int16_t)wgi_min(range, AR_NO_ROUTE - 1);
    party.may_sail = side == WG_AR_BRITISH && !plan->is_last_turn && tables->hexes[cell].zone != 0;
    party.spare = party.sp;
    party.spare_regulars = party.regulars;
    *out = party;
    return group;
}

/* The British take concealed stacks to be of one size, so that a new guess changes no plan. */
static void average_stacks(ar_plan *plan)
{
    ar_party *concealed[AR_MAX_PARTIES];
    int32_t count = 0;
    int32_t total = 0;
    for (ar_party *foe = plan->foes; foe < plan->foes + plan->foe_count; foe++) {
        if (foe->has_stack &&
            wgi_ar_party_at(plan->parties, plan->party_count, foe->cell) == NULL) {
            concealed[count++] = foe;
            total += foe->sp - foe->in_fort;
        }
    }
    for (int32_t at = 0; at < count; at++) {
        ar_party *foe = concealed[at];
        int32_t guess = (total + count / 2) / count;
        if (WGI_HOOKED(plan->state, wg_ar_hooks, sign) ||
            ar_sighted_sp(plan->state, foe->cell) != AR_NONE) {
            const wg_ar_sign sign = wgi_ar_sign(plan->state, foe->cell);
            guess = wgi_max(sign.fewest, wgi_min(guess, sign.most));
        }
        foe->sp = (int16_t)(foe->in_fort + guess);
    }
}

static void survey(ar_plan *plan)
{
    for (const ar_group *group = ar_first(plan->state, 0); group->cell != AR_PAST_THE_END;) {
        const bool is_own = group->side == plan->side;
        int32_t *count = is_own ? &plan->party_count : &plan->foe_count;
        if (*count == AR_MAX_PARTIES)
            group++;
        else
            group = count_party(plan, group, &(is_own ? plan->parties : plan->foes)[(*count)++]);
    }
    if (ar_has_secrets(plan->state, 1 - plan->side))
        average_stacks(plan);
}

/* A party's MP to each goal, or AR_NO_ROUTE if the game would be over first. */
static inline void find_journeys(const ar_plan *plan, const ar_party *party,
                                 uint8_t *restrict journeys)
{
    const uint8_t *from_sea = plan->atlas->from_sea;
    const uint8_t range = (uint8_t)party->range;
    const uint8_t ashore = party->may_sail ? 0 : AR_NO_ROUTE;
    for (int32_t goal = 0; goal < AR_MAX_GOALS; goal++) {
        const uint8_t by_sea =
            (uint8_t)(lesser(from_sea[goal], AR_NO_ROUTE - VOYAGE) + VOYAGE) | ashore;
        const uint8_t mp = lesser(party->routes[goal], by_sea);
        journeys[goal] = mp <= range ? mp : AR_NO_ROUTE;
    }
}

static void note_spares(ar_plan *plan, const ar_party *party)
{
    const ptrdiff_t at = party - plan->parties;
    plan->lacks[false][at] = party->spare == 0 ? AR_NO_ROUTE : 0;
    plan->lacks[true][at] = party->spare == 0 || party->spare_regulars == 0 ? AR_NO_ROUTE : 0;
}

static void chart_journeys(ar_plan *plan)
{
    const int32_t goals = plan->atlas->count;
    memset(plan->journeys, AR_NO_ROUTE, (size_t)goals * sizeof *plan->journeys);
    memset(plan->lacks, AR_NO_ROUTE, sizeof plan->lacks);
    for (int32_t at = 0; at < plan->party_count; at++) {
        uint8_t journeys[AR_MAX_GOALS];
        find_journeys(plan, &plan->parties[at], journeys);
        for (int32_t goal = 0; goal < goals; goal++)
            plan->journeys[goal][at] = journeys[goal];
        note_spares(plan, &plan->parties[at]);
    }
}

/* The first of the parties that are nearest to a goal and have SP to spare, or NULL. */
static ar_party *nearest_spare(ar_plan *plan, int32_t goal, bool needs_regular)
{
    uint8_t journeys[AR_MAX_PARTIES];
    uint8_t least = AR_NO_ROUTE;
    for (int32_t at = 0; at < AR_MAX_PARTIES; at++) {
        journeys[at] = plan->journeys[goal][at] | plan->lacks[needs_regular][at];
        least = lesser(least, journeys[at]);
    }
    if (least == AR_NO_ROUTE)
        return NULL;
    return &plan->parties[(uint8_t *)memchr(journeys, least, sizeof journeys) - journeys];
}

static int32_t journey(const ar_plan *plan, const ar_party *party, int32_t goal)
{
    return plan->journeys[goal][party - plan->parties];
}

/* On the last turn, one SP in a town takes it from all but a garrison. */
static bool can_spoil(const ar_plan *plan, const ar_party *foe)
{
    return !plan->is_contender && plan->is_last_turn && (foe == NULL || foe->in_fort == 0);
}

static int32_t sp_needed(const ar_plan *plan, const ar_goal *goal, int32_t cell,
                         const ar_party *foe)
{
    if (can_spoil(plan, goal->foe > 0 ? foe : NULL))
        return plan->side != ar_tables_of(plan->state)->first ? 1 : 1 + goal->threat / 2;
    if (ar_has_fort(plan->state, plan->side, cell))
        return 1 + goal->threat / 3;
    return 1 + wgi_max(2 * goal->foe, goal->threat / 2);
}

static void find_threats(const ar_plan *plan, int16_t *restrict threats)
{
    for (const ar_party *foe = plan->foes; foe < plan->foes + plan->foe_count; foe++) {
        const int16_t sp = foe->sp;
        for (int32_t goal = 0; goal < AR_MAX_GOALS; goal++)
            threats[goal] = (int16_t)(threats[goal] + (foe->routes[goal] <= AR_MONTH + 1 ? sp : 0));
    }
}

static void assess_goal(ar_plan *plan, int32_t index, int16_t threat)
{
    const int32_t cell = plan->atlas->cells[index];
    const ar_party *own = wgi_ar_party_at(plan->parties, plan->party_count, cell);
    const ar_party *foe = wgi_ar_party_at(plan->foes, plan->foe_count, cell);
    const int32_t foes = foe != NULL ? foe->sp + foe->in_fort : 0;
    const ar_party *first = nearest_spare(plan, index, plan->is_contender);
    const int32_t nearest = first != NULL ? journey(plan, first, index) : AR_NO_ROUTE;
    ar_goal *goal = &plan->goals[index];
    *goal = (ar_goal){
        .own = (int16_t)(own != NULL ? own->sp : 0), .foe = (int16_t)foes, .threat = threat};
    goal->lack = (int16_t)sp_needed(plan, goal, cell, foe);
    const bool is_held = nearest == 0 && (foes == 0 || ar_has_fort(plan->state, plan->side, cell));
    goal->hardship = (int16_t)(is_held ? 0 : nearest + goal->lack);
    if (ar_is_in(plan->atlas->vital, index))
        goal->hardship = nearest > 0;
}

static void send(ar_plan *plan, ar_party *party, int32_t goal, int32_t sp)
{
    party->spare = (int16_t)(party->spare - sp);
    party->spare_regulars = (int16_t)wgi_min(party->spare_regulars, party->spare);
    note_spares(plan, party);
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

/* The nearest goal that is in dispute, or AR_NONE. */
static int32_t likeliest_goal(const ar_plan *plan, const ar_party *party, const uint8_t *deterrent)
{
    uint8_t costs[AR_MAX_GOALS];
    uint8_t least = AR_NO_ROUTE;
    find_journeys(plan, party, costs);
    for (int32_t goal = 0; goal < AR_MAX_GOALS; goal++) {
        costs[goal] = (uint8_t)(lesser(costs[goal], (uint8_t)(AR_NO_ROUTE - deterrent[goal])) +
                                deterrent[goal]);
        least = lesser(least, costs[goal]);
    }
    return least != AR_NO_ROUTE ? (int32_t)((uint8_t *)memchr(costs, least, sizeof costs) - costs)
                                : AR_NONE;
}

/* SP that are left over go with their comrades, or else where they are likeliest to be of use. */
static void send_surplus(ar_plan *plan)
{
    /* A penalty in MP for each goal. The second row is for a party with no SP to guard it. */
    uint8_t deterrents[2][AR_MAX_GOALS];
    memset(deterrents, AR_NO_ROUTE, sizeof deterrents);
    WGI_EACH_BIT (index, plan->chosen) {
        const ar_goal *goal = &plan->goals[index];
        const uint8_t calm = goal->foe > 0 ? 0 : goal->threat > 0 ? AR_MONTH : 3 * AR_MONTH;
        deterrents[false][index] = calm;
        deterrents[true][index] = goal->own > 0 ? calm : AR_NO_ROUTE;
    }

    for (ar_party *party = plan->parties; party < plan->parties + plan->party_count; party++) {
        if (party->spare == 0 && party->sp > 0)
            continue;
        const uint8_t *deterrent = deterrents[party->sp == 0];
        const int32_t goal =
            party->goal != AR_NONE ? party->goal : likeliest_goal(plan, party, deterrent);
        if (goal != AR_NONE)
            send(plan, party, goal, party->spare);
    }
}

static int32_t count_winter_turns(const wg_state *state)
{
    int32_t count = 0;
    WGI_EACH_BIT (month, ar_tables_of(state)->winter_months)
        count += ((int32_t)month + 11 - ar_month(state)) % 12 < ar_turns_to_come(state);
    return count;
}

void wgi_ar_make_plan(const wg_state *state, int32_t side, ar_plan *plan)
{
    plan->state = state;
    plan->atlas = ar_atlas_of(state);
    plan->side = side;
    plan->is_contender = side == ar_tables_of(state)->contender;
    plan->is_last_turn = ar_turns_to_come(state) <= 0;
    plan->winter_turns = count_winter_turns(state);
    plan->live = wgi_ar_live_goals(state);
    plan->chosen = 0;
    plan->party_count = plan->foe_count = 0;
    survey(plan);
    chart_journeys(plan);
    int16_t threats[AR_MAX_GOALS] = {0};
    find_threats(plan, threats);
    WGI_EACH_BIT (goal, plan->live)
        assess_goal(plan, (int32_t)goal, threats[goal]);

    /* The contender tries for what he needs, then to keep it, and then for one more. */
    const int32_t held = keep_garrisons(plan);
    const uint32_t garrisons = plan->chosen;
    reach_for(plan, plan->is_contender ? plan->atlas->needed - held : 0);
    WGI_EACH_BIT (goal, garrisons)
        serve(plan, (int32_t)goal, false);
    reach_for(plan, plan->is_contender ? 1 : AR_MAX_GOALS);
    send_surplus(plan);
}

/* Whether so many SP of a party are enough to face whatever is in a hex. */
bool wgi_ar_dares_enter(const ar_plan *plan, const ar_party *party, int32_t sp, int32_t cell)
{
    if (!ar_holds(plan->state, 1 - plan->side, cell))
        return true;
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
