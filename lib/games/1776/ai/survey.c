/* For the learned bots: the forces as the mover knows them, and the goal that each belongs to. */
#include "games/1776/ai/expert.h"

#define FORCED_MP 3 /* that a forced march may well add */

/* Concealed stacks. A war, here, is a scenario with interphases. */
enum {
    TRUST_IN_SET_UP = 34, /* it halves in a quarter of so many turns */
    DECOYS_ALONE = 81,    /* percent of the decoys */
    MOST_BLUFF = 55,      /* percent of the stacks */
    UNSEEN_STRENGTH = 5,  /* of an SP, as a threat */
    UNSEEN_STRENGTH_IN_WAR = 21
};

/* Threats. */
enum {
    FROM_A_GOAL = 14, /* 16ths that count, of a force that has a goal to keep */
    FROM_AFAR = 9,    /* 64ths, of one that is two months off */
    FROM_AFAR_IN_WAR = 15,
    CONTENDER_FROM_AFAR = 18,
    LURKING = 4, /* strength that may turn up, for each turn left */
    LURKING_IN_WAR = 9,
    BY_SEA = 3 /* strength for each point of lift */
};

/* The weights of goals. */
enum {
    VITAL = 3610,
    ONE_TO_SPARE = 1243,
    NOT_NEEDED = 791,
    NOT_ENOUGH = 750, /* of one that is secure, while too few are */
    LAST_TURNS = 7,   /* in which that is so */
    NO_FORT = 4,      /* what that adds to its hardship, in MP */
    HALF_WAY = 26     /* the MP at which a reserve is worth half */
};

/* The MP of a month's march from a hex. */
int32_t wgi_ar_pace(const wg_state *state, int32_t cell, int32_t months_ahead)
{
    const ar_tables *tables = ar_tables_of(state);
    const int32_t area = tables->hexes[cell].area;
    if (area == AR_NONE || !ar_is_in(tables->winter_months, (ar_month(state) + months_ahead) % 12))
        return AR_MONTH;
    return wgi_max(1, ar_winter_mp(&tables->areas[area], AR_MONTH));
}

static bool is_under_way(const wg_state *state)
{
    if (state->depth == 0)
        return false;
    const wgi_step *step = wgi_top(state);
    return step->kind == AR_STEP_MARCH_ON ||
           (step->kind == AR_STEP_FORCE && wgi_is_offered(state, WGI_DONE));
}

int32_t wgi_ar_gait_of(const wg_state *state, const ar_group *group)
{
    if (group->kind == WG_AR_MAG || ar_has_mark(group, AR_STOPPED | AR_DUG_IN | AR_WAITING))
        return AR_HALTED;
    if (ar_has_mark(group, AR_PICKED) && is_under_way(state))
        return AR_UNDER_WAY;
    if (state->depth > 0 && ar_phase(state) == AR_STEP_MARCH)
        return ar_passes(group, WG_AR_SP | WG_AR_IN_FIELD) ? 0 : AR_HALTED;
    if (group->kind == WG_AR_DEC)
        return group->spent == 0 ? AR_FEIGNING : AR_HALTED;
    return 2 * group->spent + ar_has_mark(group, AR_LANDED);
}

static ar_column *column_for(ar_survey *survey, int32_t cell, int32_t gait)
{
    ar_column *end = survey->columns + survey->column_count;
    for (ar_column *column = end; column > survey->columns && column[-1].cell == cell; column--)
        if (column[-1].gait == gait)
            return column - 1;
    if (survey->column_count == AR_MAX_PARTIES)
        return NULL;
    survey->column_count++;
    *end = (ar_column){.cell = (int16_t)cell,
                       .gait = (int16_t)gait,
                       .mp = AR_MAX_MP,
                       .train_mp = AR_MAX_MP,
                       .goal = AR_NONE};
    return end;
}

static int32_t mp_of(const wg_state *state, const ar_group *group, int32_t gait)
{
    if (gait == AR_HALTED || state->depth == 0)
        return 0;
    if (ar_phase(state) != AR_STEP_MARCH)
        return ar_phase(state) == AR_STEP_COMBAT ? 0 : ar_mp_left(state, group);
    const wgi_step *step = wgi_top(state);
    const bool is_marching = gait == AR_UNDER_WAY && step->kind == AR_STEP_MARCH_ON;
    return is_marching ? wgi_max(0, wgi_min(step->args[AR_MARCH_MP], AR_MAX_MP)) : 0;
}

static void count_own(ar_survey *survey, const ar_group *group)
{
    const int32_t gait = wgi_ar_gait_of(survey->state, group);
    ar_column *column = column_for(survey, group->cell, gait);
    if (column == NULL)
        return;
    const bool is_sp = ar_kind_passes(group->kind, WG_AR_SP);
    const int16_t count = group->count;
    column->troop = ar_plus(
        column->troop,
        (ar_troop){is_sp ? count : 0, ar_kind_passes(group->kind, WG_AR_REGULARS) ? count : 0,
                   group->kind == WG_AR_ART ? count : 0, group->kind == WG_AR_SUP ? count : 0});
    column->is_european |= group->kind == WG_AR_BR || group->kind == WG_AR_FR;
    int16_t *mp = is_sp || group->kind == WG_AR_DEC ? &column->mp : &column->train_mp;
    *mp = (int16_t)wgi_min(*mp, mp_of(survey->state, group, gait));
    const int32_t goal =
        group->kind == WG_AR_MAG ? wgi_ar_goal_at(survey->atlas, group->cell) : AR_NONE;
    if (goal != AR_NONE)
        survey->sites[goal].has_magazine = true;
}

static void count_foe(ar_survey *survey, const ar_group *group)
{
    if (survey->foe_count == 0 || survey->foes[survey->foe_count - 1].cell != group->cell) {
        if (survey->foe_count == AR_MAX_PARTIES)
            return;
        survey->foes[survey->foe_count++] = (ar_foe){.cell = group->cell};
    }
    ar_foe *foe = &survey->foes[survey->foe_count - 1];
    const bool is_sp = ar_kind_passes(group->kind, WG_AR_SP);
    int16_t *sp = group->posture == AR_FORT ? &foe->inside : &foe->outside;
    *sp = (int16_t)(*sp + (is_sp ? group->count : 0));
    foe->is_entrenched |= group->posture == AR_TRENCH;
    if (group->posture != AR_FORT && ar_has_secrets(survey->state, group->side) &&
        !ar_has_sp(survey->state, survey->side, group->cell)) {
        foe->is_concealed = true;
        return;
    }
    foe->has_regular |= ar_kind_passes(group->kind, WG_AR_REGULARS);
    foe->is_supplied |= ar_kind_passes(group->kind, AR_SUPPLIES);
    foe->guns = (int16_t)(foe->guns + (group->kind == WG_AR_ART ? group->count : 0));
    foe->supplies = (int16_t)(foe->supplies + (group->kind == WG_AR_SUP ? group->count : 0));
}

/* A stack that stands where one was set up is likely to be that one, for a while. */
static int32_t likely_size(const ar_survey *survey, int32_t cell, int32_t mean)
{
    const ar_atlas *atlas = survey->atlas;
    for (int32_t at = 0; at < atlas->army_count; at++)
        if (atlas->armies[at].cell == cell)
            return mean + (atlas->armies[at].sp - mean) * TRUST_IN_SET_UP /
                              (TRUST_IN_SET_UP + 4 * ar_facts_of(survey->state)->turn);
    return mean;
}

/* Other concealed stacks are taken to be of one size, but for what their signs tell. */
static void size_up_foes(ar_survey *survey)
{
    const wg_state *state = survey->state;
    const ar_tables *tables = ar_tables_of(state);
    ar_foe *end = survey->foes + survey->foe_count;
    int32_t stacks = 0;
    int32_t total = 0;
    for (const ar_foe *foe = survey->foes; foe < end; foe++) {
        stacks += foe->is_concealed;
        total += foe->is_concealed ? foe->outside : 0;
    }
    const int32_t mean = stacks > 0 ? wgi_max(1, (total + stacks / 2) / stacks) : 0;
    for (ar_foe *foe = survey->foes; foe < end; foe++) {
        foe->goal = AR_NONE;
        foe->cover = (int16_t)(foe->is_entrenched -
                               tables->terrains[tables->hexes[foe->cell].terrain].cover);
        if (!foe->is_concealed)
            continue;
        foe->outside = (int16_t)likely_size(survey, foe->cell, mean);
        bool may_be_empty = !foe->is_entrenched && foe->outside == mean;
        if (WGI_HOOKED(state, wg_ar_hooks, sign) || ar_sighted_sp(state, foe->cell) != AR_NONE) {
            const wg_ar_sign sign = wgi_ar_sign(state, foe->cell);
            foe->outside = (int16_t)wgi_max(sign.fewest, wgi_min(foe->outside, sign.most));
            may_be_empty = may_be_empty && sign.fewest == 0;
        }
        if (may_be_empty)
            foe->bluff =
                (int16_t)ar_percent(wgi_min(DECOYS_ALONE * tables->decoys / stacks, MOST_BLUFF));
    }
}

const ar_foe *wgi_ar_foe_at(const ar_survey *survey, int32_t cell)
{
    if (!ar_holds(survey->state, 1 - survey->side, cell))
        return NULL;
    for (const ar_foe *foe = survey->foes; foe < survey->foes + survey->foe_count; foe++)
        if (foe->cell == cell)
            return foe;
    return NULL;
}

/* An army that is two months off, or has a town of its own to keep, is less of a threat. */
static void note_threats(ar_survey *survey, ar_foe *foe)
{
    const uint8_t *routes = survey->atlas->routes[foe->cell];
    const int32_t sp = foe->outside + foe->inside;
    const int32_t reach =
        wgi_ar_pace(survey->state, foe->cell, survey->moves_last) + (survey->side == WG_AR_BRITISH);
    const int32_t turns = survey->turns_left + !survey->moves_last;
    const int32_t unseen =
        ar_tables_of(survey->state)->has_interphases ? UNSEEN_STRENGTH_IN_WAR : UNSEEN_STRENGTH;
    int32_t strength = sp * (foe->is_supplied ? AR_WHOLE : foe->is_concealed ? unseen : 8);
    foe->goal = (int16_t)wgi_ar_goal_at(survey->atlas, foe->cell);
    if (foe->goal != AR_NONE) {
        survey->sites[foe->goal].foe = *foe;
        strength = strength * FROM_A_GOAL / 16;
    }
    if (turns == 0)
        return;
    const int32_t far_share = !survey->is_contender                          ? CONTENDER_FROM_AFAR
                              : ar_tables_of(survey->state)->has_interphases ? FROM_AFAR_IN_WAR
                                                                             : FROM_AFAR;
    const int32_t far = turns > 1 ? 2 * reach : reach + FORCED_MP;
    for (int32_t goal = 0; goal < survey->atlas->count; goal++) {
        if (routes[goal] > wgi_max(far, reach + FORCED_MP) || routes[goal] == 0)
            continue;
        survey->sites[goal].threat += routes[goal] <= reach ? strength : strength * far_share / 64;
        survey->sites[goal].pests += routes[goal] <= reach + FORCED_MP ? sp : 0;
    }
}

static void note_friends(ar_survey *survey, ar_column *column)
{
    const uint8_t *routes = survey->atlas->routes[column->cell];
    for (int32_t goal = 0; goal < survey->atlas->count; goal++) {
        ar_site *site = &survey->sites[goal];
        if (routes[goal] == 0) {
            site->present = ar_plus(site->present, column->troop);
            column->goal = (int16_t)goal;
            column->nearness = AR_SURE;
            column->is_there = true;
        }
        site->friends += routes[goal] <= column->mp ? column->troop.sp : 0;
        if (column->troop.regulars > 0)
            site->distance = wgi_min(site->distance, routes[goal]);
    }
}

uint32_t wgi_ar_open_gates(const ar_survey *survey, int32_t cell)
{
    const ar_hex *hex = ar_hex_of(survey->state, cell);
    uint32_t open = 0;
    WGI_EACH_BIT (direction, hex->passable & hex->to_play)
        if (!ar_has_sp(survey->state, survey->side,
                       ar_neighbour(survey->state, cell, (int32_t)direction)))
            open |= 1U << direction;
    return open;
}

bool wgi_ar_wants_cordon(const ar_survey *survey, const ar_site *site)
{
    const ar_troop troop = site->present;
    if (!survey->is_contender || site->has_fort || site->is_haven || site->pests == 0 ||
        site->foe.outside + site->foe.inside > 0 || !ar_could_cordon(site, troop))
        return false;
    if (site->is_raid)
        return survey->turns_left > 0;
    return troop.regulars > 0 &&
           (survey->turns_left == 0 || (troop.guns > 0 && troop.supplies > 0));
}

/* No cordon can be closed with the enemy next to the goal. */
static void note_pickets(ar_survey *survey, int32_t goal)
{
    const wg_state *state = survey->state;
    const int32_t cell = survey->atlas->cells[goal];
    const ar_hex *hex = ar_hex_of(state, cell);
    ar_site *site = &survey->sites[goal];
    if (site->has_fort || site->pests == 0)
        return;
    WGI_EACH_BIT (direction, hex->passable & hex->to_play) {
        const int32_t next = ar_neighbour(state, cell, (int32_t)direction);
        site->gates += ar_holds(state, 1 - survey->side, next)
                           ? WG_AR_MAX_UNITS
                           : site->present.sp == 0 || !ar_has_sp(state, survey->side, next);
    }
    if (!wgi_ar_wants_cordon(survey, site))
        return;
    for (ar_column *column = survey->columns; column < survey->columns + survey->column_count;
         column++)
        column->is_picket |= !column->is_there && ar_is_on_map(column->cell) &&
                             column->troop.sp == 1 && ar_size_of(column->troop) == 1 &&
                             wgi_distance(&state->rules->grid, cell, column->cell) == 1 &&
                             wgi_ar_count(state, column->cell, WG_AR_SP) == 1;
}

static int32_t ring_round(const ar_survey *survey, int32_t cell)
{
    const ar_hex *hex = ar_hex_of(survey->state, cell);
    int32_t weakest = INT32_MAX;
    WGI_EACH_BIT (direction, hex->passable & hex->to_play) {
        const ar_foe *foe =
            wgi_ar_foe_at(survey, ar_neighbour(survey->state, cell, (int32_t)direction));
        if (foe == NULL || foe->is_concealed)
            return 0;
        weakest = wgi_min(weakest, ar_resistance(survey->state, foe));
    }
    return weakest;
}

static int32_t hardship_of(const ar_survey *survey, int32_t goal)
{
    const ar_site *site = &survey->sites[goal];
    if (site->present.regulars > 0 && site->has_fort)
        return 0;
    const bool may_sail = ar_tables_of(survey->state)->lift[survey->side] > 0 &&
                          survey->side == WG_AR_BRITISH && survey->turns_left > 0;
    const int32_t by_sea = may_sail ? survey->atlas->from_sea[goal] + AR_MONTH : AR_NO_ROUTE;
    return 1 + wgi_min(site->distance, by_sea) + site->foe.outside + 2 * site->foe.inside +
           site->threat / (2 * AR_WHOLE) + (site->has_fort || site->has_foes_fort ? 0 : NO_FORT);
}

/* The contender wants as many goals as he needs and one more, the easiest first. */
static void weigh_sites(ar_survey *survey)
{
    int32_t hardships[AR_MAX_GOALS];
    if (survey->is_contender)
        WGI_EACH_BIT (goal, survey->live)
            hardships[goal] = hardship_of(survey, (int32_t)goal) * AR_MAX_GOALS + (int32_t)goal;

    /* To keep too few is to lose, so as time runs out he risks what he has. */
    int32_t secure = 0;
    WGI_EACH_BIT (goal, survey->is_contender ? survey->live : 0)
        secure += hardships[goal] < AR_MAX_GOALS;
    const bool is_short = survey->is_contender && survey->atlas->raids == 0 &&
                          secure < survey->atlas->needed && survey->turns_left < LAST_TURNS;
    WGI_EACH_BIT (goal, survey->live) {
        ar_site *site = &survey->sites[goal];
        site->ring = site->foe.outside > 0 ? ring_round(survey, site->foe.cell) : 0;
        int32_t easier = 0;
        WGI_EACH_BIT (other, survey->is_contender ? survey->live : 0)
            easier += hardships[other] < hardships[goal];
        site->weight = ar_is_in(survey->atlas->vital, goal) ? VITAL
                       : easier < survey->atlas->needed     ? AR_TOWN
                       : easier == survey->atlas->needed    ? ONE_TO_SPARE
                                                            : NOT_NEEDED;
        if (is_short && hardships[goal] < AR_MAX_GOALS)
            site->weight = NOT_ENOUGH;

        /* A force that could spoil several goals should take the one that no other can reach. */
        if (!survey->is_contender && survey->turns_left == 0)
            site->weight += AR_TOWN / (1 + site->friends);
        site->worth = wgi_ar_worth(survey, site, site->present, site->reserve);
    }
}

int32_t wgi_ar_nearness(const ar_survey *survey, int32_t goal, int32_t short_by)
{
    const int32_t pace = survey->sites[goal].pace;
    const int32_t turns = wgi_max(1, (short_by + pace - 1) / pace);
    if (turns > survey->turns_left || short_by > AR_MAX_MP)
        return 0;
    const int32_t share = AR_SURE * HALF_WAY / (HALF_WAY + wgi_max(0, short_by) + 4 * (turns - 1));
    const bool is_too_late_to_build = survey->is_contender && turns > 1 &&
                                      turns == survey->turns_left && !survey->sites[goal].has_fort;
    return is_too_late_to_build ? share / 3 : share;
}

/* Puts a column in the field into the reserve of the goal that gains most by it. */
static void pledge(ar_survey *survey, ar_column *column)
{
    const uint8_t *routes = survey->atlas->routes[column->cell];
    const int32_t mp = wgi_min(column->mp, column->train_mp);
    int32_t best = 0;
    int32_t best_worth = 0;
    WGI_EACH_BIT (goal, survey->live) {
        const ar_site *site = &survey->sites[goal];
        if (routes[goal] > (best > 0 ? 3 : 6) * AR_MONTH)
            continue;
        const int32_t nearness = wgi_ar_nearness(survey, (int32_t)goal, routes[goal] - mp);
        if (nearness == 0)
            continue;
        const int32_t worth =
            wgi_ar_worth(survey, site, site->present, ar_plus(site->reserve, column->troop));
        const int32_t gain = (wgi_max(worth - site->worth, 0) + 1) * (nearness - routes[goal]);
        if (gain > best) {
            best = gain;
            best_worth = worth;
            column->goal = (int16_t)goal;
            column->nearness = (int16_t)nearness;
        }
    }
    if (column->goal == AR_NONE)
        return;
    ar_site *site = &survey->sites[column->goal];
    site->reserve = ar_plus(site->reserve, column->troop);
    site->worth = best_worth;
    column->is_at_hand = routes[column->goal] <= mp;
    if (column->is_at_hand)
        site->at_hand = ar_plus(site->at_hand, column->troop);
}

static void start_sites(ar_survey *survey)
{
    const wg_state *state = survey->state;
    const ar_atlas *atlas = survey->atlas;
    const int32_t lurking = wgi_min(survey->turns_left, 6) *
                            (ar_tables_of(state)->has_interphases ? LURKING_IN_WAR : LURKING);
    const int32_t by_sea = survey->side == WG_AR_AMERICAN && survey->turns_left > 0
                               ? wgi_min(ar_tables_of(state)->lift[WG_AR_BRITISH], 16) * BY_SEA
                               : 0;
    for (int32_t goal = 0; goal < atlas->count; goal++)
        survey->sites[goal] =
            (ar_site){.threat = lurking + (atlas->from_sea[goal] <= FORCED_MP ? by_sea : 0),
                      .distance = AR_NO_ROUTE,
                      .pace = wgi_ar_pace(state, atlas->cells[goal], 1),
                      .has_fort = ar_has_fort(state, survey->side, atlas->cells[goal]),
                      .has_foes_fort = ar_has_fort(state, 1 - survey->side, atlas->cells[goal]),
                      .is_raid = ar_is_in(atlas->raids, goal),
                      .is_haven = ar_is_in(atlas->havens & ~atlas->raids, goal)};
}

void wgi_ar_survey(const wg_state *state, int32_t side, ar_survey *survey)
{
    const ar_tables *tables = ar_tables_of(state);
    survey->state = state;
    survey->atlas = tables->atlas;
    survey->side = side;
    survey->turns_left = wgi_max(0, ar_turns_to_come(state));
    survey->is_contender = side == tables->contender;
    survey->moves_last = side != tables->first;
    survey->sp_worth = wgi_ar_sp_worth(state, side);
    survey->foes_sp_worth = wgi_ar_sp_worth(state, 1 - side);
    survey->live = wgi_ar_live_goals(state);
    survey->column_count = survey->foe_count = 0;
    start_sites(survey);
    AR_EACH_GROUP (group, state) {
        if (group->side == side)
            count_own(survey, group);
        else if (ar_is_on_map(group->cell))
            count_foe(survey, group);
    }
    size_up_foes(survey);
    for (int32_t at = 0; at < survey->foe_count; at++)
        note_threats(survey, &survey->foes[at]);

    ar_column *end = survey->columns + survey->column_count;
    for (ar_column *column = survey->columns; column < end; column++)
        if (ar_is_on_map(column->cell))
            note_friends(survey, column);
    WGI_EACH_BIT (goal, survey->is_contender ? survey->live : 0)
        note_pickets(survey, (int32_t)goal);
    weigh_sites(survey);
    for (ar_column *column = survey->columns; column < end; column++) {
        if (column->is_there && !ar_is_in(survey->live, column->goal)) {
            column->is_there = false;
            column->goal = AR_NONE;
        }
        if (!column->is_there && !column->is_picket && ar_is_on_map(column->cell) &&
            ar_size_of(column->troop) > 0)
            pledge(survey, column);
    }
}
