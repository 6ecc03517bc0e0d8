/* How well "expert" plays 1776: against greedy, at the end of a game, and with the cards. */
#include <math.h>
#include <wargame/1776.h>
#include <wargame/ai.h>

#include "games/1776/position.h"
#include "games/1776/trial.h"

static wg_bot *new_expert(const wg_rules *rules)
{
    wg_bot *bot = NULL;
    wg_error err;
    REQUIRE_OK(wg_bot_new(rules, "expert", NULL, 1, &bot, &err));
    return bot;
}

static const struct {
    const char *spec;
    int games, wins;
} matches[] = {{"1776", 24, 18}, {"1776:campaign-short", 6, 5}, {"1776:campaign", 2, 2}};

TEST_EACH(the_expert_beats_greedy, COUNT_OF(matches))
{
    wg_rules *rules = rules_from_spec(matches[_i].spec);
    const wg_match match = {.size = sizeof match,
                            .games = matches[_i].games,
                            .threads = 1,
                            .seed = 20,
                            .bots = {"expert", "greedy"}};
    wg_match_game games[24];
    wg_error err;
    REQUIRE_OK(wg_match_play(rules, &match, games, &err));
    int wins = 0;
    for (int at = 0; at < match.games; at++)
        wins += games[at].winner == games[at].swapped;
    ck_assert_int_ge(wins, matches[_i].wins);
    wg_rules_free(rules);
}

/* ---- The whole game ------------------------------------------------------------------------- */

/* Each is known by the type of an event, and by some of its text. */
static const struct {
    const char *type, *text;
} deeds[] = {{"\"march\"", ""},         {"\"built\"", "magazine"}, {"\"built\"", "fort"},
             {"\"built\"", "entrench"}, {"\"moved\"", " DEC"},     {"\"sailed\"", "AR-78"},
             {"\"overrun\"", ""}};

static void count_deeds(void *counts, const char *json, size_t length)
{
    char *event = formatted("%.*s", (int)length, json);
    for (int at = 0; at < COUNT_OF(deeds); at++)
        ((int *)counts)[at] += strstr(event, deeds[at].type) && strstr(event, deeds[at].text);
    free(event);
}

static void play_out(wg_bot *bot, wg_state *state, int32_t clock, int *counts)
{
    while (wg_state_player(state) >= 0 && wg_state_clock(state) < clock) {
        wg_action action;
        wg_error err;
        REQUIRE_OK(wg_bot_choose(bot, state, &action, &err));
        REQUIRE_OK(wg_state_apply_and_listen(state, action, WG_REFEREE, count_deeds, counts, &err));
    }
}

TEST(two_experts_use_the_whole_game_in_a_campaign)
{
    wg_rules *rules = rules_from_spec("1776:campaign");
    wg_state *state = new_state(rules, 1, 0);
    wg_bot *bot = new_expert(rules);
    int counts[COUNT_OF(deeds)] = {0};
    play_out(bot, state, INT32_MAX, counts);
    for (int at = 0; at < COUNT_OF(deeds); at++)
        REQUIRE(counts[at] > 0, "no event %s with \"%s\"", deeds[at].type, deeds[at].text);
    wg_bot_free(bot);
    wg_state_free(state);
    wg_rules_free(rules);
}

/* ---- The last turns ------------------------------------------------------------------------- */

/* Against best play the result of each follows from the rules, whatever the dice. */
static const struct {
    const char *lines;
    int winner;
} endings[] = {
    /* AR-85: a garrison keeps its town, so the regulars go into their fort. */
    {"date 1781-06\nunit british Prize 1 sup fort\nunit british Prize 2 br\n"
     "unit american 8,5 1 rm",
     WG_AR_BRITISH},

    /* They do not leave it for an easy victory that they could not come back from. */
    {"date 1781-06\nunit british Prize 6 br 1 sup fort\nunit american 10,5 1 rm\n"
     "unit american 1,5 1 rm",
     WG_AR_BRITISH},

    /* AR-64: they build the fort that they need. */
    {"date 1781-06\nphase build british\nunit british Prize 2 br 1 art 2 sup\n"
     "unit american 11,5 1 rm",
     WG_AR_BRITISH},

    /* AR-22: with no fort, six pickets stop whoever comes. */
    {"date 1781-06\nunit british Prize 10 br\nunit american 11,5 1 rm\nunit american 5,11 1 rm",
     WG_AR_BRITISH},

    /* AR-78: the town is too far to march to, but it is a port. */
    {"date 1781-06\nphase sea british\nlift british 2\ntown 13,11 Harbour port 1\n"
     "unit british Harbour 2 br",
     WG_AR_BRITISH},

    /* AR-85: one SP takes a town from any army that has no fort there. */
    {"date 1781-06\nphase move american\nunit british Prize 20 br 2 sup\nunit american 11,5 1 rm",
     WG_AR_AMERICAN},

    /* AR-32: it is 10 MP away, and this table gives every forced march 3 more. */
    {"date 1781-06\nphase move american\nunit british Prize 20 br 2 sup\nunit american 13,8 8 ca\n"
     "forced-march native-born 3",
     WG_AR_AMERICAN},
};

TEST_EACH(the_expert_wins_a_won_last_turn, COUNT_OF(endings))
{
    ar_trial trial = ar_set_up("end 1781-06\ntown 5,5 Prize strategic port 1\n"
                               "victory british towns 1\n%s",
                               endings[_i].lines);
    wg_error err;
    REQUIRE_OK(wg_state_set_mode(trial.state, 0, &err));
    wg_bot *bot = new_expert(trial.rules);
    int counts[COUNT_OF(deeds)] = {0};
    play_out(bot, trial.state, INT32_MAX, counts);
    ck_assert_int_eq(wg_state_result(trial.state, endings[_i].winner), 1);
    wg_bot_free(bot);
    ar_clear_away(&trial);
}

/* ---- Cards ---------------------------------------------------------------------------------- */

#define MOST_SP 8
#define MOST_ACTIONS 16

/* Works out a battle exactly, with every card, roll and choice to fight on. */
typedef struct duel {
    int32_t (*rate)(const wg_state *state, wg_action *actions, int32_t *ratings, int32_t capacity);
    int cheat, card; /* the side that always plays one card, or -1 */
    bool is_known[MOST_SP + 1][MOST_SP + 1];
    double leads[MOST_SP + 1][MOST_SP + 1];
} duel;

/* A rating of 256 more doubles a card's chance. Greedy picks evenly among its best. */
static double weight_of(const duel *game, int32_t behind)
{
    return game->rate == wg_state_expert_rate ? exp2(-behind / 256.0) * (behind < 4096)
                                              : behind == 0;
}

static int sp_of(const wg_state *state, int side)
{
    return ar_count_all(state, WG_AR_OF(side) | WG_AR_SP);
}

/* The attacker's SP less the defender's that can be expected at the end. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static double expected_lead(duel *game, const wg_state *state)
{
    const int sp[] = {sp_of(state, WG_AR_BRITISH), sp_of(state, WG_AR_AMERICAN)};
    if (wg_state_attack_stage(state) == WG_OUTSIDE_ATTACK)
        return sp[0] - sp[1];
    const int player = wg_state_player(state);
    const bool is_card = wg_state_attack_stage(state) == WG_SECRET_PICK;
    const bool opens_round = is_card && player == WG_AR_BRITISH;
    if (opens_round && game->is_known[sp[0]][sp[1]])
        return game->leads[sp[0]][sp[1]];

    wg_action actions[MOST_ACTIONS];
    int32_t ratings[MOST_ACTIONS];
    const int count = game->rate(state, actions, ratings, MOST_ACTIONS);
    int best = 0;
    for (int at = 1; at < count; at++)
        best = ratings[at] > ratings[best] ? at : best;
    double total = 0;
    double weights = 0;
    for (int at = 0; at < count; at++) {
        const double weight = player == WG_CHANCE ? 1
                              : !is_card          ? at == best
                              : player == game->cheat
                                  ? at == game->card
                                  : weight_of(game, ratings[best] - ratings[at]);
        if (weight == 0)
            continue;
        wg_error err;
        wg_state *next = clone_of(state);
        REQUIRE_OK(wg_state_apply(next, actions[at], &err));
        total += weight * expected_lead(game, next);
        weights += weight;
        wg_state_free(next);
    }
    if (opens_round) {
        game->is_known[sp[0]][sp[1]] = true;
        game->leads[sp[0]][sp[1]] = total / weights;
    }
    return total / weights;
}

/* The most SP that either side gains by always playing one card. */
static double best_cheat(const duel *honest, const wg_state *state)
{
    duel game = *honest;
    const double fair = expected_lead(&game, state);
    double most = 0;
    for (int at = 0; at < 2 * WG_AR_CARDS; at++) {
        game = (duel){honest->rate, .cheat = at / WG_AR_CARDS, .card = at % WG_AR_CARDS};
        const double gain = (expected_lead(&game, state) - fair) * (game.cheat == 0 ? 1 : -1);
        most = gain > most ? gain : most;
    }
    return most;
}

static const char *const battles[] = {
    "unit british 5,5 1 br\nunit american 5,5 1 ca",
    "unit british 5,5 3 br\nunit american 5,5 2 ca",
    "unit british 5,5 6 br\nunit american 5,5 3 ca entrenched",
    "unit british 5,5 8 br\nunit american 5,5 3 rm",
    "unit british 5,5 4 br\nunit american 5,5 5 ca",
};

/* AR-47, AR-48 */
TEST_EACH(no_fixed_card_gains_against_the_expert, COUNT_OF(battles))
{
    ar_trial trial = ar_set_up("phase combat british\n%s", battles[_i]);
    ar_play(&trial, "attack 5,5");
    const double gain = best_cheat(&(duel){wg_state_expert_rate, .cheat = -1}, trial.state);
    const double from_greedy = best_cheat(&(duel){wg_state_rate, .cheat = -1}, trial.state);
    REQUIRE(gain < 0.05, "a fixed card gains %.3f SP", gain);
    REQUIRE(from_greedy > 0.1, "the measure misses greedy's weakness: %.3f SP", from_greedy);
    ar_clear_away(&trial);
}
