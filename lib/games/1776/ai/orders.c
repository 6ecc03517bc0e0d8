/* For the learned bots: where a column, or a part of it, would do more good than it does now. */
#include "games/1776/ai/expert.h"

#define FACES 6
#define MAX_DETACHMENTS 12
#define FARTHEST (4 * AR_MONTH) /* MP */
#define HUNTING_RANGE 4         /* hexes */

enum {
    LEAST_GAIN = 10,       /* of an order that is worth giving */
    DETOUR = 60,           /* the most that a force under way is offered to lose */
    FEINT_RANGE = 20,      /* MP */
    DARING = 47,           /* the percent chance of victory at which a force in the way is met */
    UNIT_PRICE = 6,        /* in 256ths of the gain */
    KEPT_IN_GARRISON = 23, /* percent of their worth that hunters keep */
    KEPT_IN_RESERVE = 95,
    HUNTING_ZEAL = 39 /* in 16ths: a force that is killed can spoil no goal */
};

/* The search for one column's orders. */
typedef struct search {
    const ar_survey *survey;
    const ar_column *column;
    ar_orders *found;
    int32_t lift;
    uint64_t ports; /* that it could sail to now */
    int32_t floor;  /* an order must gain more than this */

    /* For each goal, the port to land at and the MP from there. */
    int16_t landings[AR_MAX_GOALS];
    uint8_t from_landing[AR_MAX_GOALS];

    /* The detachment that is being tried, and its goal without it. */
    ar_troop troop, present, reserve, at_hand;
    int32_t mp, loss, worth;
} search;

/* ---- The way -------------------------------------------------------------------------------- */

static bool is_barred(const ar_survey *survey, ar_troop troop, int32_t cell, bool goes_on)
{
    const ar_foe *foe = wgi_ar_foe_at(survey, cell);
    if (foe == NULL || troop.sp == 0)
        return foe != NULL;
    if (goes_on && !foe->is_concealed)
        return ar_momentum(troop) < ar_resistance(survey->state, foe);
    ar_foe outside = *foe;
    outside.inside = 0;
    return wgi_ar_chance_to_clear(&outside, troop) < ar_percent(DARING);
}

/* The next hex towards a goal, round any force that is too strong to meet; or AR_NONE. */
static int32_t step_towards(const search *at, int32_t goal, bool enters)
{
    const wg_state *state = at->survey->state;
    const ar_atlas *atlas = at->survey->atlas;
    const int32_t cell = at->column->cell;
    const uint8_t *costs = ar_hex_of(state, cell)->costs;
    const int32_t here = atlas->routes[cell][goal];
    int32_t best = AR_NONE;
    int32_t least = INT32_MAX;
    WGI_EACH_BIT (direction, (uint32_t)wgi_ar_exits(state, at->survey->side, cell)) {
        const int32_t to = ar_neighbour(state, cell, (int32_t)direction);
        const int32_t there = atlas->routes[to][goal];
        const int32_t mp = 2 * (there + costs[direction]) + (there == here) +
                           3 * (there > 0 && ar_holds(state, 1 - at->survey->side, to));
        if (there > here || mp >= least || costs[direction] > at->mp || mp > 2 * here + 5)
            continue;
        if (there == 0 ? !enters : is_barred(at->survey, at->troop, to, enters))
            continue;
        if (there == here && costs[direction] == at->mp)
            continue;
        least = mp;
        best = to;
    }
    return best;
}

/* The MP of the straight way to a hex, and its first step. AR_NO_ROUTE if that way is shut. */
static int32_t walk(const ar_survey *survey, int32_t from, int32_t to, int32_t *first)
{
    const wg_state *state = survey->state;
    int32_t total = 0;
    for (int32_t left = wgi_distance(&state->rules->grid, from, to); left > 0; left--) {
        const ar_hex *hex = ar_hex_of(state, from);
        int32_t best = AR_NONE;
        int32_t least = AR_NO_ROUTE;
        WGI_EACH_BIT (direction, hex->passable & hex->to_play) {
            const int32_t next = ar_neighbour(state, from, (int32_t)direction);
            if (hex->costs[direction] < least &&
                wgi_distance(&state->rules->grid, next, to) < left &&
                (next == to || !ar_holds(state, 1 - survey->side, next))) {
                least = hex->costs[direction];
                best = next;
            }
        }
        if (best == AR_NONE)
            return AR_NO_ROUTE;
        *first = *first == AR_NONE ? best : *first;
        total += least;
        from = best;
    }
    return total;
}

/* AR-32, AR-33: the chance that a forced march brings some SP so many MP. */
static int32_t chance_of_dash(const search *at, int32_t mp)
{
    const wg_state *state = at->survey->state;
    const ar_tables *tables = ar_tables_of(state);
    const bool is_european = at->column->is_european && at->troop.regulars > 0;
    const int32_t modifier = ar_is_winter(state) ? tables->constants[AR_WINTER_MARCH_MODIFIER] : 0;
    int32_t faces = 0;
    for (int32_t die = 1; die <= FACES; die++) {
        const int32_t row = wgi_max(1, wgi_min(die + modifier, tables->march_rows[is_european]));
        const ar_march_result result = tables->marches[is_european][row - 1];
        faces += result.mp >= mp && (at->troop.sp > 1 || !result.straggles);
    }
    return AR_SURE * faces / FACES;
}

static void chart_landings(search *at)
{
    const ar_tables *tables = ar_tables_of(at->survey->state);
    for (int32_t goal = 0; goal < AR_MAX_GOALS; goal++)
        at->from_landing[goal] = AR_NO_ROUTE;
    WGI_EACH_BIT (port, at->ports) {
        const int32_t cell = tables->ports[port];
        const uint8_t *routes = at->survey->atlas->routes[cell];
        const bool is_held = ar_holds(at->survey->state, 1 - at->survey->side, cell);
        WGI_EACH_BIT (goal, at->survey->live) {
            if (routes[goal] < at->from_landing[goal] && (routes[goal] == 0 || !is_held)) {
                at->from_landing[goal] = routes[goal];
                at->landings[goal] = (int16_t)cell;
            }
        }
    }
}

/* ---- Trying one detachment ------------------------------------------------------------------ */

/* Of two orders that gain alike, the one that takes less leaves more for the next. */
static int32_t rank_of(const search *at, int32_t gain)
{
    const ar_troop troop = at->troop;
    const int32_t price = UNIT_PRICE * (troop.sp + 2 * troop.guns + troop.supplies);
    return gain <= 0 ? gain : gain * 256 / (256 + price);
}

static bool is_wanted(const search *at, int32_t gain)
{
    const ar_orders *found = at->found;
    const int32_t room = at->column->gait == AR_UNDER_WAY ? AR_MAX_ORDERS : 1;
    return gain > at->floor &&
           (found->count < room || rank_of(at, gain) > found->best[room - 1].rank);
}

static void keep(search *at, ar_order order)
{
    ar_orders *found = at->found;
    order.column = at->column;
    order.troop = at->troop;
    order.loss = at->loss;
    order.rank = rank_of(at, order.gain);
    int32_t place = 0;
    while (place < found->count && found->best[place].to != order.to)
        place++;
    if (place == found->count && place < AR_MAX_ORDERS)
        found->count++;
    else if (found->best[place -= place == AR_MAX_ORDERS].rank >= order.rank)
        return;
    for (; place > 0 && found->best[place - 1].rank < order.rank; place--)
        found->best[place] = found->best[place - 1];
    found->best[place] = order;
}

static void offer(search *at, ar_order order)
{
    order.gain -= at->loss + order.mp;
    if (!is_wanted(at, order.gain))
        return;
    if (order.is_by_sea)
        order.to = at->landings[order.goal];
    else if (ar_phase(at->survey->state) == AR_STEP_MARCH && at->column->gait != AR_UNDER_WAY)
        order.to = at->survey->atlas->cells[order.goal];
    else
        order.to = step_towards(at, order.goal, order.errand != AR_REINFORCE);
    if (order.to != AR_NONE)
        keep(at, order);
}

/* What a goal gains if the detachment enters it, alone or with the reserves that are at hand. */
static int32_t gain_by_entering(const search *at, int32_t goal, ar_troop troop)
{
    const ar_site *site = &at->survey->sites[goal];
    const bool is_own = goal == at->column->goal;
    const ar_troop present = ar_plus(is_own ? at->present : site->present, troop);
    const ar_troop reserve = is_own ? at->reserve : site->reserve;
    const ar_troop at_hand = is_own ? at->at_hand : site->at_hand;
    const bool meets_foe = site->foe.outside + site->foe.inside > 0 || site->foe.is_concealed;
    if (present.sp == 0 && meets_foe)
        return 0;
    const int32_t alone = wgi_ar_worth(at->survey, site, present, reserve);
    const int32_t before = is_own ? at->worth : site->worth;
    if (at_hand.sp == 0 || troop.sp == 0 || !meets_foe)
        return alone - before;
    const int32_t together =
        wgi_ar_worth(at->survey, site, ar_plus(present, at_hand), ar_minus(reserve, at_hand));
    const int32_t share =
        ar_part(together - before, AR_SURE * 2 * troop.sp / (2 * troop.sp + at_hand.sp));
    return wgi_max(alone - before, share);
}

/* Reinforcements land before the building phase, so in an empty port they have a fort at once. */
static int32_t gain_by_landing(const search *at, int32_t goal)
{
    ar_site site = at->survey->sites[goal];
    ar_troop present = ar_plus(site.present, at->troop);
    if (site.has_fort || site.has_foes_fort || present.guns == 0 || present.supplies == 0 ||
        !at->survey->is_contender)
        return gain_by_entering(at, goal, at->troop);
    const int32_t if_held = gain_by_entering(at, goal, at->troop);
    const int32_t is_empty = site.foe.outside > 0 ? site.foe.bluff : AR_SURE;
    site.has_fort = true;
    site.foe = (ar_foe){0};
    present.supplies--;
    const int32_t if_empty = wgi_ar_worth(at->survey, &site, present, site.reserve) - site.worth;
    return if_held + ar_part(if_empty - if_held, is_empty);
}

static void try_dash(search *at, ar_order order, int32_t short_by)
{
    const int32_t chance = chance_of_dash(at, short_by);
    if (chance == 0)
        return;
    const int32_t stragglers = (at->troop.sp + 3) / 4 * at->survey->sp_worth / 3;
    order.errand = AR_DASH;
    order.gain = ar_part(gain_by_entering(at, order.goal, at->troop), chance) - stragglers;
    if (order.goal == at->column->goal) /* if it falls short it is still in reserve */
        order.gain += ar_part(at->loss, AR_SURE - chance);
    offer(at, order);
}

static void try_goal(search *at, ar_order order, int32_t mp)
{
    const ar_survey *survey = at->survey;
    const ar_site *site = &survey->sites[order.goal];
    const bool is_own = order.goal == at->column->goal;
    const int32_t short_by = order.mp - mp;
    const bool has_marched =
        ar_phase(survey->state) == AR_STEP_MARCH && at->column->gait == AR_UNDER_WAY;
    const bool is_ringed = site->ring > 0 && !(order.is_by_sea && order.mp == 0) &&
                           (order.is_by_sea || wgi_distance(&survey->state->rules->grid,
                                                            at->column->cell, site->foe.cell) > 1);
    if (short_by <= 0 && (!is_ringed || ar_momentum(at->troop) >= site->ring)) {
        order.errand = AR_ENTER;
        order.gain = order.mp == 0 && ar_is_reinforcement(at->column->cell)
                         ? gain_by_landing(at, order.goal)
                         : gain_by_entering(at, order.goal, at->troop);
        offer(at, order);
    } else if (!is_ringed && short_by <= 4 && ar_size_of(at->troop) == at->troop.sp &&
               !has_marched) {
        try_dash(at, order, short_by);
    }

    /* A force that is within reach of a goal has no need to move to be its reserve. */
    const bool is_in_reach = order.mp < site->pace;
    if (!order.is_by_sea && (is_own || is_in_reach || at->mp == 0))
        return;
    if (order.mp == 0 || (at->troop.sp == 0 && site->pests > 0))
        return;
    const int32_t nearness = wgi_ar_nearness(survey, order.goal, short_by);
    if (nearness == 0)
        return;
    const int32_t worth = wgi_ar_worth(survey, site, is_own ? at->present : site->present,
                                       ar_plus(is_own ? at->reserve : site->reserve, at->troop));
    order.errand = AR_REINFORCE;
    order.gain = ar_part(worth - (is_own ? at->worth : site->worth), nearness);
    offer(at, order);
}

/* Whether the column had better wait for ships than march to a goal. */
static bool should_sail(const search *at, int32_t goal, int32_t mp)
{
    const wg_state *state = at->survey->state;
    return at->survey->side == WG_AR_BRITISH && ar_tables_of(state)->lift[WG_AR_BRITISH] > 2 &&
           ar_hex_of(state, at->column->cell)->zone != 0 &&
           mp > at->survey->atlas->from_sea[goal] + 3 * AR_MONTH;
}

static void try_goals(search *at)
{
    const ar_survey *survey = at->survey;
    const ar_column *column = at->column;
    const bool may_sail = at->ports != 0 && ar_size_of(at->troop) <= at->lift &&
                          (survey->side == WG_AR_BRITISH || at->troop.sp == at->troop.regulars);
    WGI_EACH_BIT (bit, survey->live) {
        const int32_t goal = (int32_t)bit;
        const ar_site *site = &survey->sites[goal];
        const int32_t most = site->weight - site->worth +
                             (site->foe.outside + site->foe.inside) * survey->foes_sp_worth;
        if (goal == column->goal ? column->is_there
                                 : !site->is_haven && !is_wanted(at, most - at->loss))
            continue;
        if (may_sail && at->from_landing[goal] <= 2 * AR_MONTH) {
            const int32_t pace = wgi_ar_pace(survey->state, at->landings[goal], 0);
            const bool moves_on = ar_constant(survey->state, AR_LANDING_MP_PERCENT) > 0;
            try_goal(at, (ar_order){.goal = goal, .mp = at->from_landing[goal], .is_by_sea = true},
                     moves_on ? (pace + (at->troop.guns == 0)) / 2 : 0);
        }
        const int32_t mp =
            ar_is_on_map(column->cell) ? survey->atlas->routes[column->cell][goal] : AR_NO_ROUTE;
        if (mp <= (at->mp > 0 ? FARTHEST : 4) && !should_sail(at, goal, mp))
            try_goal(at, (ar_order){.goal = goal, .mp = mp}, at->mp);
    }
}

/* An enemy in the open, near enough to be attacked in this turn. */
typedef struct quarry {
    const ar_foe *foe;
    int32_t mp, first_step;
} quarry;

static int32_t find_quarries(const search *at, quarry *quarries, int32_t room)
{
    const ar_survey *survey = at->survey;
    const wgi_grid *grid = &survey->state->rules->grid;
    int32_t count = 0;
    for (const ar_foe *foe = survey->foes; foe < survey->foes + survey->foe_count && count < room;
         foe++) {
        if ((foe->goal != AR_NONE && ar_is_in(survey->live, foe->goal)) ||
            foe->outside > at->column->troop.sp ||
            !wgi_below(wgi_distance(grid, at->column->cell, foe->cell) - 1, HUNTING_RANGE))
            continue;
        quarry found = {foe, 0, AR_NONE};
        found.mp = walk(survey, at->column->cell, foe->cell, &found.first_step);
        if (found.mp <= at->column->mp)
            quarries[count++] = found;
    }
    return count;
}

/* The hunters can be back in a turn, so only a part of their worth at home is lost. */
static void try_hunt(search *at, const quarry *prey)
{
    const ar_survey *survey = at->survey;
    if (prey->mp > at->mp || at->troop.sp == 0)
        return;
    const int32_t chance = wgi_ar_chance_to_clear(prey->foe, at->troop);
    const int32_t kept = at->column->is_there ? KEPT_IN_GARRISON : KEPT_IN_RESERVE;
    const int32_t gain = wgi_ar_spoils(survey, prey->foe, at->troop, chance) * HUNTING_ZEAL / 16 -
                         at->loss - prey->mp +
                         (survey->turns_left > 0 ? ar_part(at->loss, ar_percent(kept)) : 0);
    if (2 * chance > AR_SURE && is_wanted(at, gain))
        keep(at, (ar_order){.errand = AR_HUNT,
                            .goal = AR_NONE,
                            .mp = prey->mp,
                            .to = prey->first_step,
                            .gain = gain});
}

static void detach(search *at, ar_troop troop)
{
    const ar_column *column = at->column;
    at->troop = troop;
    at->mp = wgi_min(troop.sp > 0 || ar_size_of(troop) == 0 ? column->mp : AR_MAX_MP,
                     ar_size_of(troop) > troop.sp ? column->train_mp : AR_MAX_MP);
    at->loss = 0;
    if (column->goal == AR_NONE)
        return;
    const ar_site *site = &at->survey->sites[column->goal];
    at->present = column->is_there ? ar_minus(site->present, troop) : site->present;
    at->reserve = column->is_there ? site->reserve : ar_minus(site->reserve, troop);
    at->at_hand = column->is_at_hand ? ar_minus(site->at_hand, column->troop) : site->at_hand;
    at->worth = wgi_ar_worth(at->survey, site, at->present, at->reserve);
    at->loss = ar_part(site->worth - at->worth, column->nearness);
}

/* ---- Choosing detachments ------------------------------------------------------------------- */

typedef struct detachments {
    const search *at;
    int32_t count;
    ar_troop troops[MAX_DETACHMENTS];
} detachments;

/* The contender sends regulars but keeps one. The other side sends its militia, and one regular. */
static void add(detachments *list, int32_t sp, int32_t guns, int32_t supplies)
{
    const ar_troop whole = list->at->column->troop;
    sp = wgi_max(0, wgi_min(sp, whole.sp));
    const int32_t wanted = list->at->survey->is_contender
                               ? wgi_max(1, whole.regulars - 1)
                               : sp * whole.regulars / (whole.sp + 1) + (sp > 2);
    const int32_t regulars =
        wgi_max(sp - (whole.sp - whole.regulars), wgi_min(wgi_min(sp, whole.regulars), wanted));
    const ar_troop troop = {(int16_t)sp, (int16_t)regulars,
                            (int16_t)wgi_max(0, wgi_min(guns, whole.guns)),
                            (int16_t)wgi_max(0, wgi_min(supplies, whole.supplies))};
    for (const ar_troop *other = list->troops; other < list->troops + list->count; other++)
        if (other->sp == sp && other->guns == troop.guns && other->supplies == troop.supplies)
            return;
    if (ar_size_of(troop) > 0)
        list->troops[list->count++] = troop;
}

static void list_detachments(detachments *list)
{
    const search *at = list->at;
    const ar_troop whole = at->column->troop;
    add(list, whole.sp, whole.guns, whole.supplies);
    if (at->column->gait == AR_UNDER_WAY)
        return;
    const int32_t spare = wgi_max(1, whole.supplies - 1);
    add(list, whole.sp / 2, 1, wgi_min(spare, 2));
    add(list, whole.sp - 1, whole.guns, whole.supplies - 1);
    add(list, whole.sp * 3 / 4, whole.guns, spare);
    if (whole.sp > 7)
        add(list, whole.sp / 4, 1, wgi_min(spare, 2));
    if (at->ports != 0 && at->lift < ar_size_of(whole))
        add(list, at->lift - 1 - (whole.guns > 0), 1, 1);

    /* Reinforcements come ashore in strength. */
    if (!ar_is_on_map(at->column->cell))
        return;
    add(list, 1, 0, 0);
    add(list, whole.sp / 2, 0, 0);
    add(list, 0, 0, 1);
    if (whole.guns > 0 && at->survey->is_contender) {
        add(list, 0, 1, 1);
        add(list, 1, 1, 1);
    }
}

/* ---- Columns -------------------------------------------------------------------------------- */

/* A reserve comes to within a month's march of its goal. */
static void try_advance(search *at)
{
    const ar_survey *survey = at->survey;
    const ar_column *column = at->column;
    if (column->goal == AR_NONE || column->is_there)
        return;
    const int32_t mp = survey->atlas->routes[column->cell][column->goal];
    if (mp < wgi_ar_pace(survey->state, column->cell, 1))
        return;
    detach(at, column->troop);
    const int32_t to = step_towards(at, column->goal, false);
    if (to != AR_NONE && (at->found->count == 0 || column->gait == AR_UNDER_WAY))
        keep(at, (ar_order){.errand = AR_ADVANCE,
                            .goal = column->goal,
                            .mp = mp,
                            .to = to,
                            .gain = LEAST_GAIN + 1});
}

/* A decoy makes an empty goal look held. */
static void try_feint(search *at)
{
    const ar_survey *survey = at->survey;
    const ar_column *column = at->column;
    if (survey->turns_left == 0 ||
        (column->is_there && survey->sites[column->goal].present.sp == 0))
        return;
    at->mp = column->mp;
    WGI_EACH_BIT (goal, survey->live) {
        const int32_t cell = survey->atlas->cells[goal];
        if (!ar_holds(survey->state, 0, cell) && !ar_holds(survey->state, 1, cell))
            offer(at, (ar_order){.errand = AR_FEINT,
                                 .goal = (int32_t)goal,
                                 .mp = survey->atlas->routes[column->cell][goal],
                                 .gain = LEAST_GAIN + FEINT_RANGE});
    }
}

static void find_ships(search *at)
{
    const wg_state *state = at->survey->state;
    const int32_t cell = at->column->cell;
    if (ar_is_on_map(cell) && (ar_phase(state) != AR_STEP_SEA || at->column->gait != 0))
        return;
    wgi_step trial =
        ar_trial_step(ar_is_on_map(cell) ? AR_STEP_EMBARK : AR_STEP_LAND, at->survey->side);
    trial.args[AR_HEX] = (int16_t)cell;
    ar_force force = {.state = state,
                      .step = &trial,
                      .cell = cell,
                      .side = trial.player,
                      .options = {.open = AR_EVERYTHING},
                      .room = INT32_MAX};
    wgi_ar_sailing.limit_place(&force, &force.options);
    at->ports = force.options.open & ar_tables_of(state)->ports_in_play;
    at->lift = force.room;
    if (at->ports != 0)
        chart_landings(at);
}

static bool may_move(const ar_survey *survey, const ar_column *column)
{
    if (column->gait == AR_HALTED || column->is_picket)
        return false;
    const int32_t mp = column->mp < AR_MAX_MP ? column->mp : column->train_mp;
    return mp > 0 || !ar_is_on_map(column->cell) || ar_phase(survey->state) == AR_STEP_MARCH;
}

void wgi_ar_find_orders(const ar_survey *survey, const ar_column *column, ar_orders *orders)
{
    search at = {.survey = survey, .column = column, .found = orders};
    at.floor = column->gait == AR_UNDER_WAY ? -DETOUR
               : ar_is_on_map(column->cell) ? LEAST_GAIN
                                            : -AR_TOWN;
    orders->count = 0;
    const bool is_ashore = ar_is_on_map(column->cell);
    if (!may_move(survey, column))
        return;
    if (ar_size_of(column->troop) == 0) {
        if (is_ashore && column->mp < AR_MAX_MP)
            try_feint(&at);
        return;
    }
    find_ships(&at);
    quarry quarries[6];
    const int32_t quarry_count = is_ashore && column->troop.sp > 1 && column->mp > 0
                                     ? find_quarries(&at, quarries, WGI_COUNT(quarries))
                                     : 0;
    detachments list = {.at = &at};
    list_detachments(&list);
    for (const ar_troop *troop = list.troops; troop < list.troops + list.count; troop++) {
        detach(&at, *troop);
        try_goals(&at);
        for (int32_t prey = 0; prey < quarry_count; prey++)
            try_hunt(&at, &quarries[prey]);
    }
    if (is_ashore)
        try_advance(&at);
}

ar_order wgi_ar_order_at(const ar_survey *survey, int32_t cell)
{
    const bool is_sailing = ar_phase(survey->state) == AR_STEP_SEA || !ar_is_on_map(cell);
    ar_order best = {.errand = AR_STAY, .rank = INT32_MIN};
    for (const ar_column *column = survey->columns;
         column < survey->columns + survey->column_count && column->cell <= cell; column++) {
        if (column->cell != cell)
            continue;
        ar_orders orders;
        wgi_ar_find_orders(survey, column, &orders);
        if (orders.count > 0 && orders.best[0].rank > best.rank &&
            orders.best[0].is_by_sea == is_sailing)
            best = orders.best[0];
    }
    return best;
}
