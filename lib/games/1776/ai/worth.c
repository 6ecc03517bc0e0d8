/*
 * For the learned bots: what a goal is worth with so many troops in it and so many in reserve.
 *
 * Most of it follows from two rules. One enemy SP in a town takes it from all but a fort's garrison
 * (AR-85), and one stops a fort from being built there (AR-64).
 */
#include "games/1776/ai/expert.h"

/* An SP. */
enum {
    FOR_EACH_TURN = 90,        /* of the next three */
    FOR_EACH_TURN_IN_WAR = 30, /* the same, with interphases */
    FOR_EACH_MONTH = 4,        /* of the next two years */
    IF_REPLACED = 8,           /* in 16ths */
    UNSEEN_DEFENCE = 11,       /* its strength, if it is concealed */
    LOST_IN_FAILURE = 1132     /* of AR_SURE, for each SP that an attack meets */
};

/* The contender's chances, in percent. */
enum {
    PEACE_IF_ALONE = 28, /* that a town with no fort is his at the end */
    PEACE_IF_PESTERED = 20,
    PEACE_IN_CORDON = 29,
    LAST_PEACE_IN_CORDON = 83,
    LULL_IF_PESTERED = 26, /* that he gets to build, before each turn adds to it */
    LULL_IN_CORDON = 38,
    RESERVE_ARRIVES = 31
};

/* The same, as the other side sees them. */
enum {
    RESERVE_SPOILS = 31,
    RESERVE_ATTACKS = 70,
    LEFT_IF_BLOCKED = 62, /* of a town where he could have built */
    LEFT_IF_UNWALLED = 44,
    LEFT_IF_GUARDED = 66,
    INTEREST = 19, /* that he wants an empty goal */
    INTEREST_BY_NEED = 25,
    EARNEST_THREAT = 122, /* the strength at which half of that counts */
    LURE_OF_FORT = 306    /* of AR_SURE */
};

/* Losses that the enemy's turn may bring. */
enum {
    THREAT_THAT_COMES = 12, /* in 16ths */
    CONTENDER_EXPOSED = 25, /* percent of a force that would fall */
    OTHER_EXPOSED = 43,
    RESERVE_EXPOSED = 9,
    BAGGAGE_EXPOSED = 7, /* 16ths of an SP, for each unit with no guard */
    SUPPLY_IN_HAND = 3   /* likewise, for one that has */
};

/* SP count for less as the game runs out, and where the interphases replace them. */
int32_t wgi_ar_sp_worth(const wg_state *state, int32_t side)
{
    const int32_t turns = wgi_max(0, ar_turns_to_come(state));
    const int32_t worth =
        5 +
        wgi_min(turns, 3) *
            (ar_tables_of(state)->has_interphases ? FOR_EACH_TURN_IN_WAR : FOR_EACH_TURN) +
        wgi_min(turns, 24) * FOR_EACH_MONTH;
    const bool is_replaced =
        side == WG_AR_AMERICAN && ar_tables_of(state)->has_interphases && turns > 2;
    return is_replaced ? worth * IF_REPLACED / 16 : worth;
}

/* The odds, in 16ths. A point on the die is as good as a column, and a small force falls sooner. */
static int32_t odds_of(int32_t attack, int32_t sp, int32_t each, int32_t modifier)
{
    static const int32_t factors[] = {70, 97, 134, 186, 256, 353, 488};
    const int32_t factor = factors[wgi_max(0, wgi_min(modifier + 4, WGI_COUNT(factors) - 1))];
    return wgi_min(attack * factor / ((AR_WHOLE * sp - 5) * each), 160);
}

/* The chance that a battle wipes out the defender: even at 7 to 4, and 90% at 3 to 1. */
static int32_t chance_at(int32_t odds)
{
    const int32_t power = odds * odds * odds * odds / 1024;
    return AR_SURE * power / (power + 600);
}

/* The same, where the forces that will meet are only a guess. */
static int32_t vague_chance_at(int32_t odds)
{
    return AR_SURE * odds * odds / (odds * odds + 28 * 28);
}

static int32_t gun_modifier(int32_t attackers, int32_t defenders)
{
    return wgi_max(-2, wgi_min(attackers - defenders, 2));
}

static int32_t chance_against(const ar_foe *foe, ar_troop troop, int32_t (*chance)(int32_t odds))
{
    if (troop.sp == 0)
        return 0;
    const int32_t attack = troop.sp * (troop.supplies > 0 ? AR_WHOLE : AR_WHOLE / 2);
    const int32_t modifier = gun_modifier(troop.guns, foe->guns) - (troop.regulars == 0);
    const int32_t each = foe->is_supplied ? AR_WHOLE : AR_WHOLE / 2;
    int32_t result = AR_SURE;
    if (foe->outside > 0)
        result = chance(odds_of(attack, foe->outside, foe->is_concealed ? UNSEEN_DEFENCE : each,
                                modifier - foe->cover + (!foe->has_regular && !foe->is_concealed)));
    result += ar_part(AR_SURE - result, foe->bluff);
    if (foe->inside > 0)
        result = ar_part(result, chance(odds_of(attack, foe->inside, 2 * each, modifier - 1)));
    return result;
}

int32_t wgi_ar_chance_to_clear(const ar_foe *foe, ar_troop troop)
{
    return chance_against(foe, troop, chance_at);
}

static int32_t chance_to_stand(int32_t attack, ar_troop troop, bool is_supplied, bool in_fort)
{
    if (troop.sp == 0)
        return 0;
    const int32_t each = (is_supplied || troop.supplies > 0 ? AR_WHOLE : AR_WHOLE / 2) << in_fort;
    const int32_t modifier = (troop.regulars == 0) - in_fort - (troop.guns > 0);
    return AR_SURE - vague_chance_at(odds_of(attack, troop.sp, each, modifier));
}

static int32_t strength_of(const ar_foe *foe)
{
    return (foe->outside + foe->inside / 2) * (foe->is_supplied ? AR_WHOLE : AR_WHOLE / 2);
}

int32_t wgi_ar_chance_to_hold(const ar_site *site, ar_troop troop, bool in_fort)
{
    const int32_t besiegers = site->has_fort ? strength_of(&site->foe) : 0;
    return chance_to_stand(site->threat + besiegers, troop, site->has_magazine, in_fort);
}

/* What an attack wins and loses, in SP and equipment. One that would not pay is not made. */
int32_t wgi_ar_spoils(const ar_survey *survey, const ar_foe *foe, ar_troop troop, int32_t chance)
{
    const int32_t sp = foe->outside + foe->inside;
    const int32_t won = (sp + foe->guns + foe->supplies) * survey->foes_sp_worth;
    const int32_t lost = wgi_min(sp, troop.sp) * survey->sp_worth;
    return wgi_max(0, ar_part(won, chance - foe->bluff) -
                          ar_part(lost, ar_part(AR_SURE - chance, LOST_IN_FAILURE)) - lost / 8);
}

/* The chance that no enemy SP will be in a town with no fort when the game ends. */
static int32_t chance_of_peace(const ar_survey *survey, const ar_site *site, ar_troop troop,
                               int32_t turns)
{
    if (site->pests > 0 && ar_could_cordon(site, troop))
        return ar_percent(turns > 0 ? PEACE_IN_CORDON : LAST_PEACE_IN_CORDON);
    if (turns > 0)
        return ar_percent(site->pests == 0 ? PEACE_IF_ALONE : PEACE_IF_PESTERED);
    return site->pests == 0 || survey->moves_last ? AR_SURE : AR_SURE / (3 + site->pests);
}

/* The chance that the hex will be free of the enemy at the start of one of so many turns. */
static int32_t chance_of_lull(const ar_site *site, ar_troop troop, int32_t turns)
{
    if (turns == 0)
        return 0;
    if (site->pests == 0)
        return ar_percent(92);
    return ar_percent((ar_could_cordon(site, troop) ? LULL_IN_CORDON : LULL_IF_PESTERED) +
                      8 * wgi_min(turns, 4));
}

/* The contender's chance of a goal, with a troop that has so many turns after it gets there. */
static int32_t chance_to_win(const ar_survey *survey, const ar_site *site, ar_troop troop,
                             int32_t turns, int32_t (*chance)(int32_t odds))
{
    if ((site->is_raid || site->is_haven ? troop.sp : troop.regulars) == 0)
        return 0;
    if (site->has_fort && !site->is_raid)
        return wgi_ar_chance_to_hold(site, troop, true);
    int32_t taken = chance_against(&site->foe, troop, chance);
    if (turns > 1)
        taken += ar_part(taken, AR_SURE - taken) / 2;
    if (site->has_foes_fort && turns > 0 && !site->is_raid)
        return ar_part(taken, wgi_ar_chance_to_hold(site, troop, true));

    const int32_t in_field = wgi_ar_chance_to_hold(site, troop, false);
    if (site->is_raid || site->is_haven)
        return ar_part(ar_part(taken, in_field),
                       site->is_raid ? chance_of_lull(site, troop, turns) : AR_SURE / 2);
    int32_t kept = ar_part(in_field, chance_of_peace(survey, site, troop, turns));
    if (troop.guns > 0 && troop.supplies > 0) {
        troop.supplies--;
        const int32_t walled = (2 * wgi_ar_chance_to_hold(site, troop, true) + in_field) / 3;
        kept += ar_part(wgi_max(0, walled - kept), chance_of_lull(site, troop, turns));
    }
    return ar_part(taken, kept);
}

/* The share of the contender's chance that SP in reserve leave him: they block, and then spoil. */
static int32_t left_by_reserve(const ar_survey *survey, int32_t sp)
{
    const int32_t wanted = wgi_min(survey->turns_left, 3);
    return AR_SURE - ar_percent(RESERVE_SPOILS) * sp / (sp + wanted);
}

/* The contender's chance of a goal that he is in, as the other side sees it. */
static int32_t chance_to_keep(const ar_survey *survey, const ar_site *site, ar_troop present,
                              ar_troop reserve)
{
    const bool is_walled = site->has_foes_fort && site->foe.inside > 0 && !site->is_raid;
    int32_t chance = AR_SURE - chance_against(&site->foe, present, chance_at);
    if (survey->turns_left == 0) {
        const bool is_spoilt = !is_walled && !site->is_haven && present.sp > 0;
        return is_spoilt || !site->foe.has_regular ? 0 : chance;
    }
    chance += (AR_SURE - chance) / 5;
    const int32_t later = chance_against(&site->foe, ar_plus(present, reserve), vague_chance_at);
    chance = ar_part(chance, AR_SURE - ar_part(later, ar_percent(RESERVE_ATTACKS)));
    if (is_walled || site->is_haven)
        return chance;
    if (site->has_fort && present.sp > 0)
        return ar_part(chance, AR_SURE - wgi_ar_chance_to_hold(site, present, true));

    const bool is_urgent = site->is_raid || (site->foe.guns > 0 && site->foe.supplies > 0);
    if (is_urgent && present.sp == 0)
        return ar_part(chance, (3 * AR_SURE + left_by_reserve(survey, reserve.sp)) / 4);
    const int32_t open =
        ar_percent(is_urgent && survey->turns_left > 1 ? LEFT_IF_BLOCKED : LEFT_IF_UNWALLED);
    return ar_part(ar_part(chance, open), left_by_reserve(survey, reserve.sp));
}

/* The same for a goal that he has yet to enter. */
static int32_t chance_to_come(const ar_survey *survey, const ar_site *site, ar_troop present,
                              ar_troop reserve)
{
    if (survey->turns_left == 0 && survey->moves_last)
        return 0;

    /* The more of the goals he needs, the likelier he is to want this one. */
    const ar_atlas *atlas = survey->atlas;
    const int32_t interest =
        ar_percent(INTEREST + INTEREST_BY_NEED * (atlas->needed + 1) / atlas->count);
    int32_t chance = interest * site->threat / (site->threat + EARNEST_THREAT);
    if (site->has_fort || site->has_foes_fort)
        chance += ar_part(wgi_min(chance, AR_SURE - chance), LURE_OF_FORT);
    if (present.sp > 0) {
        const int32_t holds = wgi_ar_chance_to_hold(site, present, site->has_fort);
        chance = ar_part(chance, ar_part(ar_percent(LEFT_IF_GUARDED), AR_SURE - holds * 3 / 4));
    }
    return survey->turns_left > 0 ? ar_part(chance, left_by_reserve(survey, reserve.sp)) : chance;
}

/* The mover's chance that the goal ends as he wants. */
int32_t wgi_ar_prospect(const ar_survey *survey, const ar_site *site, ar_troop present,
                        ar_troop reserve)
{
    if (!survey->is_contender)
        return AR_SURE - (site->foe.outside + site->foe.inside > 0
                              ? chance_to_keep(survey, site, present, reserve)
                              : chance_to_come(survey, site, present, reserve));
    const int32_t now = chance_to_win(survey, site, present, survey->turns_left, chance_at);
    if (survey->turns_left == 0 || ar_size_of(reserve) == 0)
        return now;
    const int32_t later = chance_to_win(survey, site, ar_plus(present, reserve),
                                        survey->turns_left - 1, vague_chance_at);
    return now + ar_part(wgi_max(0, later - now), ar_percent(RESERVE_ARRIVES));
}

/* What those who are present stand to win in this turn, and to lose in the enemy's. */
static int32_t exchange(const ar_survey *survey, const ar_site *site, ar_troop troop)
{
    const int32_t stake = ar_size_of(troop) * survey->sp_worth;
    const bool meets_foe = site->foe.outside + site->foe.inside > 0;
    if (troop.sp == 0)
        return meets_foe || site->pests > 0 ? -stake : 0;
    const int32_t cleared = meets_foe ? chance_against(&site->foe, troop, chance_at) : AR_SURE;
    const int32_t attack =
        site->threat * THREAT_THAT_COMES / 16 + ar_part(strength_of(&site->foe), AR_SURE - cleared);
    const int32_t falls =
        AR_SURE - chance_to_stand(attack, troop, site->has_magazine, site->has_fort);
    return (meets_foe ? wgi_ar_spoils(survey, &site->foe, troop, cleared) : 0) -
           ar_part(stake, ar_part(falls, ar_percent((survey->is_contender ? CONTENDER_EXPOSED
                                                                          : OTHER_EXPOSED))));
}

int32_t wgi_ar_worth(const ar_survey *survey, const ar_site *site, ar_troop present,
                     ar_troop reserve)
{
    int32_t worth = ar_part(site->weight, wgi_ar_prospect(survey, site, present, reserve));
    if (ar_size_of(present) > 0)
        worth += exchange(survey, site, present);
    if (reserve.sp > 0 && site->threat > reserve.sp * AR_WHOLE) {
        const int32_t falls = AR_SURE - chance_to_stand(site->threat, reserve, false, false);
        worth -=
            ar_part(reserve.sp * survey->sp_worth, ar_part(falls, ar_percent(RESERVE_EXPOSED)));
    }
    if (reserve.sp == 0 && site->pests > 0)
        worth -= ar_size_of(reserve) * survey->sp_worth * BAGGAGE_EXPOSED / 16;
    if (present.sp > 0)
        worth += wgi_min(present.supplies, 3) * survey->sp_worth * SUPPLY_IN_HAND / 16;
    return worth + (site->is_haven ? (2 * present.sp + reserve.sp) * AR_TOWN / 50 : 0);
}
