/* For bots: turns a plan into the picks and steps that carry it out. */
#include "core/play/reach.h"
#include "games/1776/ai/ai.h"

#define SOUND 100          /* the rating of what the plan calls for */
#define ADRIFT (4 * SOUND) /* units at sea do no good, so they are sent on before any others */

/* What a party should do next, and with which units. */
typedef struct order {
    ar_force force;
    wg_action action; /* WGI_DONE if there is nothing */
    uint64_t option;  /* the same, as an option of the force's task */
    int32_t most_spent;
    int32_t able[WG_AR_KINDS], wanted[WG_AR_KINDS], picked[WG_AR_KINDS];
    bool takes_all;
} order;

static bool leaves_open(const ar_force *force, const ar_group *group, uint64_t wanted)
{
    wgi_options options = {.open = wanted};
    force->task->limit_unit(force, group, &options);
    return options.open != 0;
}

static bool is_able(const order *next, const ar_group *group)
{
    return group->spent <= next->most_spent &&
           (next->action != AR_DO_COME_OUT || group->posture == AR_TRENCH) &&
           leaves_open(&next->force, group, next->option);
}

/* Gives the order to every unit that can obey it. False if there is none. */
static bool call_on_all(order *next, wg_action action, uint64_t option)
{
    *next = (order){next->force, action, option, next->most_spent, .takes_all = true};
    bool is_any = false;
    AR_EACH_NEAR (group, &next->force) {
        next->picked[group->kind] += ar_has_mark(group, AR_PICKED) ? group->count : 0;
        if (is_able(next, group)) {
            next->wanted[group->kind] = next->able[group->kind] += group->count;
            is_any = true;
        } else {
            next->takes_all &= group->kind == WG_AR_MAG;
        }
    }
    return is_any;
}

static int32_t take(order *next, int32_t kind, int32_t most)
{
    next->wanted[kind] = wgi_max(0, wgi_min(next->able[kind], most));
    next->takes_all &= next->wanted[kind] == next->able[kind];
    return next->wanted[kind];
}

static bool lacks_fort(const ar_plan *plan, int32_t cell)
{
    return !ar_has_fort(plan->state, 0, cell) && !ar_has_fort(plan->state, 1, cell);
}

/*
 * The baggage goes with the larger part. A garrison keeps a supply unit, and what it needs to build
 * a fort (AR-64); so does a detachment that will have to build one.
 */
static void pack(const ar_plan *plan, order *next, const ar_party *party, int32_t going,
                 int32_t room)
{
    const bool is_main = 2 * going >= party->sp - party->staying;
    const bool builds_here =
        party->staying > 0 && !plan->is_last_turn && lacks_fort(plan, party->cell);
    const bool builds_there = lacks_fort(plan, plan->atlas->cells[party->goal]);
    const int32_t supplies = next->able[WG_AR_SUP] - (going < party->sp) - builds_here;
    const int32_t guns = next->able[WG_AR_ART] - builds_here;
    const int32_t rations = wgi_max(is_main ? supplies : wgi_min(supplies, 1 + builds_there),
                                    is_main && party->staying == 0);
    room -= take(next, WG_AR_SUP, wgi_min(rations, room));
    take(next, WG_AR_ART, wgi_min(is_main ? guns : wgi_min(guns, builds_there), room));
    take(next, WG_AR_LEADER, is_main ? AR_MAX_LEADERS : 0);
    take(next, WG_AR_DEC, 0);
}

/* Cuts an order down to the party's detachment, and returns its SP. A regular stays behind. */
static int32_t detach(const ar_plan *plan, order *next, const ar_party *party, int32_t room)
{
    static const int32_t regulars[] = {WG_AR_BR, WG_AR_FR, WG_AR_CA};
    static const int32_t others[] = {WG_AR_TM, WG_AR_RM, WG_AR_IN};
    const int32_t behind = party->sp - party->going;
    const int32_t sp = wgi_min(party->going, room - (party->has_supply ? wgi_min(room / 4, 3) : 0));
    int32_t left = sp;
    int32_t free_regulars = party->regulars - (behind > 0 && party->regulars > 1) -
                            (party->staying > 0 && party->regulars == 1);
    for (int32_t at = 0; at < WGI_COUNT(regulars); at++) {
        const int32_t taken = take(next, regulars[at], wgi_min(left, free_regulars));
        left -= taken;
        free_regulars -= taken;
    }
    for (int32_t at = 0; at < WGI_COUNT(others); at++)
        left -= take(next, others[at], left);

    const int32_t going = sp - left;
    pack(plan, next, party, going, room - going);
    return party->sp > 0 ? going : next->wanted[WG_AR_SUP] + next->wanted[WG_AR_ART];
}

/* The direction of the party's step from a hex towards its goal, or AR_NONE. */
static int32_t way_on(const ar_plan *plan, const ar_party *party, int32_t cell)
{
    const wg_state *state = plan->state;
    const int32_t here = plan->atlas->routes[cell][party->goal];
    int32_t best = AR_NONE;
    int32_t least = INT32_MAX;
    WGI_EACH_BIT (direction, (uint32_t)wgi_ar_exits(state, plan->side, cell)) {
        const int32_t to = ar_neighbour(state, cell, (int32_t)direction);
        const int32_t there = plan->atlas->routes[to][party->goal];
        const int32_t mp = there + ar_hex_of(state, cell)->costs[direction];
        if (there < here && mp < least && wgi_ar_dares_enter(plan, party, party->going, to)) {
            least = mp;
            best = (int32_t)direction;
        }
    }
    return best;
}

/* An army keeps to the pace of its baggage, until the last turn. */
static int32_t pace_of(const ar_plan *plan, const ar_force *force)
{
    int32_t pace = AR_MAX_MP;
    AR_EACH_NEAR (group, force)
        if (group->kind != WG_AR_MAG && !plan->is_last_turn)
            pace = wgi_min(pace, ar_allowance(plan->state, group));
    return pace;
}

static bool order_march(const ar_plan *plan, const ar_party *party, order *next)
{
    const wg_state *state = plan->state;
    const bool may_go = party->goal != AR_NONE && (party->mp > 0 || party->sp == 0);
    const int32_t direction = may_go ? way_on(plan, party, party->cell) : AR_NONE;
    if (direction == AR_NONE)
        return false;
    const int32_t to = ar_neighbour(state, party->cell, direction);

    /* In winter a step may be too dear for the baggage, which is then left behind. */
    const int32_t cost = ar_hex_of(state, party->cell)->costs[direction];
    next->most_spent = wgi_max(0, pace_of(plan, &next->force) - cost);
    if (!call_on_all(next, ar_tables_of(state)->first_hex + to, AR_SET_OF(direction)))
        return false;
    const int32_t sp = detach(plan, next, party, WG_AR_MAX_UNITS);
    return sp > 0 && wgi_ar_dares_enter(plan, party, sp, to);
}

/* Those who are not marching go into the fort, by way of the field if they are entrenched. */
static bool order_shelter(const ar_plan *plan, const ar_party *party, order *next)
{
    if (party->sp == 0 || !ar_has_fort(plan->state, plan->side, party->cell))
        return false;
    next->most_spent = AR_MAX_MP;
    const bool enters = call_on_all(next, AR_DO_ENTER_FORT, AR_INTO_FORT);
    const bool comes_out = !enters && call_on_all(next, AR_DO_COME_OUT, AR_COME_OUT);
    next->takes_all = false;
    return enters || comes_out;
}

static bool order_voyage(const ar_plan *plan, const ar_party *party, order *next)
{
    const ar_tables *tables = ar_tables_of(plan->state);
    const int32_t room = next->force.room;
    int32_t lift = room;
    AR_EACH_NEAR (group, &next->force)
        lift += ar_has_mark(group, AR_PICKED) && group->kind != WG_AR_LEADER ? group->count : 0;
    if (party->goal == AR_NONE || party->going == 0 || lift <= 0)
        return false;
    int32_t best = AR_NONE;
    int32_t least = party->routes[party->goal] - AR_MONTH;
    WGI_EACH_BIT (port, next->force.options.open & tables->ports_in_play) {
        const int32_t mp = plan->atlas->routes[tables->ports[port]][party->goal];
        if (mp < least &&
            wgi_ar_dares_enter(plan, party, wgi_min(party->going, lift), tables->ports[port])) {
            least = mp;
            best = (int32_t)port;
        }
    }
    return best != AR_NONE &&
           call_on_all(next, tables->first_hex + tables->ports[best], AR_SET_OF(best)) &&
           detach(plan, next, party, lift) > 0;
}

static order order_for(const ar_plan *plan, int32_t task, int32_t cell)
{
    const wgi_step step = {(uint8_t)task, (int8_t)plan->side, {(int16_t)cell, 0, 0}};
    const ar_party *party = wgi_ar_party_at(plan->parties, plan->party_count, cell);
    order next = {.force = wgi_ar_force_of(plan->state, &step, 0), .most_spent = AR_MAX_MP};
    const bool has_order =
        party != NULL && (task == AR_STEP_EMBARK ? order_voyage(plan, party, &next)
                                                 : order_march(plan, party, &next) ||
                                                       order_shelter(plan, party, &next));
    if (!has_order)
        next = (order){.force = next.force, .action = WGI_DONE};
    next.force.step = NULL;
    return next;
}

/* ---- Ratings -------------------------------------------------------------------------------- */

/* Those farthest from their goal go first, and gather the others on their way. */
static int32_t rate_selection(const ar_plan *plan, int32_t task, int32_t cell)
{
    const ar_party *party = wgi_ar_party_at(plan->parties, plan->party_count, cell);
    if (party == NULL)
        return -SOUND;
    const bool is_idle = (party->goal == AR_NONE || (party->mp == 0 && party->sp > 0)) &&
                         !(party->has_stack && ar_has_fort(plan->state, plan->side, cell));
    const wg_action action = is_idle ? WGI_DONE : order_for(plan, task, cell).action;
    if (action == WGI_DONE)
        return -SOUND + wgi_min(party->sp, SOUND / 2);
    if (action < AR_CHOICES)
        return 1;
    return wgi_ar_advise_move(plan->state, task, plan->side, cell, ar_cell_of(plan->state, action),
                              SOUND + party->routes[party->goal]);
}

static bool has_strays(const order *next)
{
    bool has_any = false;
    AR_EACH_NEAR (group, &next->force)
        has_any |= ar_has_mark(group, AR_PICKED) &&
                   (next->picked[group->kind] > next->wanted[group->kind] || !is_able(next, group));
    return has_any;
}

/* Any other step is the better for being near a goal, and away from the enemy. */
static int32_t rate_detour(const ar_plan *plan, int32_t cell)
{
    int32_t nearest = SOUND;
    WGI_EACH_BIT (goal, plan->chosen)
        nearest = wgi_min(nearest, plan->atlas->routes[cell][goal]);
    return -2 - nearest;
}

static int32_t rate_picking(const ar_plan *plan, const order *next, wg_action action)
{
    const int32_t kind = action - ar_tables_of(plan->state)->first_kind;
    const int32_t cell = ar_cell_of(plan->state, action);
    if (action == AR_DO_OVERRUN)
        return 4 * SOUND;
    if (action == WGI_DONE)
        return has_strays(next) ? 3 * SOUND : 0;
    if (action == AR_DO_ALL)
        return next->takes_all ? 2 * SOUND + 1 : -1;
    if (wgi_below(kind, WG_AR_KINDS)) /* SP first, as equipment alone may be barred */
        return next->picked[kind] < next->wanted[kind] ? 2 * SOUND - kind : -2 * SOUND - kind;
    if (action == next->action)
        return SOUND;
    if (ar_zone_of(plan->state, action) != 0) /* worse than any port */
        return -SOUND - 3;
    return cell != WGI_NO_CELL ? rate_detour(plan, cell) : -SOUND;
}

static int32_t rate_which(const order *next, int32_t kind, int32_t nth)
{
    AR_EACH_NEAR (group, &next->force) {
        if (group->kind == kind && !ar_has_mark(group, AR_PICKED) &&
            leaves_open(&next->force, group, next->force.options.open) && nth-- == 0)
            return (is_able(next, group) ? SOUND : 0) - 10 * group->posture - group->spent;
    }
    return 0;
}

/*
 * The whole move that follows the way on from the order's step, at the army's pace. It ends at the
 * first hex with units in it, where there is more to decide. WGI_DONE if it is only that step.
 */
static wg_action whole_move_for(const ar_plan *plan, const order *next)
{
    const wg_state *state = plan->state;
    const wg_action first_hex = ar_tables_of(state)->first_hex;
    const ar_party *party = wgi_ar_party_at(plan->parties, plan->party_count, next->force.cell);
    int32_t left = next->most_spent;
    AR_EACH_NEAR (group, &next->force)
        if (ar_has_mark(group, AR_PICKED))
            left = wgi_min(left, next->most_spent - group->spent);

    wg_action farthest = WGI_DONE;
    for (int32_t cell = ar_cell_of(state, next->action);
         cell != WGI_NO_CELL && !ar_holds(state, 0, cell) && !ar_holds(state, 1, cell);) {
        const int32_t direction = way_on(plan, party, cell);
        if (direction == AR_NONE)
            break;
        left -= ar_hex_of(state, cell)->costs[direction];
        cell = ar_neighbour(state, cell, direction);
        if (left < 0 || !wgi_is_offered(state, first_hex + cell))
            break;
        farthest = first_hex + cell;
    }
    return farthest;
}

void wgi_ar_rate_orders(const ar_plan *plan, const wg_action *actions, int32_t count,
                        int32_t *ratings)
{
    const wg_state *state = plan->state;
    const wgi_step *step = wgi_top(state);
    if (step == &state->steps[0]) {
        const int32_t task = step->kind == AR_STEP_SEA ? AR_STEP_EMBARK : AR_STEP_FORCE;
        for (int32_t at = actions[0] == WGI_DONE; at < count; at++)
            ratings[at] = ar_zone_of(state, actions[at]) != 0
                              ? ADRIFT
                              : rate_selection(plan, task, ar_cell_of(state, actions[at]));
        return;
    }
    const wgi_step *picker = wgi_is_among(step, AR_PICK_DETAIL_STEPS) ? step - 1 : step;
    order next = order_for(plan, picker->kind, picker->args[AR_HEX]);
    next.force.step = picker;
    const wg_action whole_move =
        wgi_offers_whole_moves(state) ? whole_move_for(plan, &next) : WGI_DONE;
    for (int32_t at = 0; at < count; at++) {
        const int32_t number = ar_number_of(state, actions[at]);
        if (step->kind == AR_STEP_WHICH) {
            ratings[at] = rate_which(&next, step->args[AR_WHICH_KIND], number);
        } else if (step->kind == AR_STEP_COUNT) {
            const int32_t kind = next.force.first[step->args[AR_COUNT_GROUP]].kind;
            ratings[at] = SOUND - abs(next.wanted[kind] - next.picked[kind] - number);
        } else if (whole_move != WGI_DONE && actions[at] == whole_move) {
            ratings[at] = SOUND + 1;
        } else {
            ratings[at] = rate_picking(plan, &next, actions[at]);
        }
    }
}
