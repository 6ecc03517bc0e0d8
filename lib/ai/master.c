/*
 * The bot that searches with the learned policy and value.
 *
 * The policy's few likeliest actions race in rounds. In a round each is played in the same world
 * with the same dice, "expert" plays on for a short way, and the learned value judges the result.
 * An action's score is its mean value plus a share of its rating, which shrinks as rounds are
 * played. One that is clearly behind drops out, so the budget goes to the hard decisions.
 *
 * Where a game has `foresight`, each action's opening, up to the first roll, is worked out once and
 * then replayed. In the first rounds the value just before that roll counts too: it is less exact
 * than the value at the end, but has none of the dice's luck.
 */
#include <string.h>
#include <wargame/variant.h>

#include "ai/bot.h"
#include "ai/clock.h"
#include "ai/seeds.h"

#define MAX_PLAYOUT 5000 /* decisions, should an attack never end */
#define ROUNDS_TO_JUDGE 3
#define ROUNDS_TO_DEEPEN 96 /* by then the value's own error outweighs the luck of the dice */
#define MAX_OPENING 32      /* decisions */

struct wgi_master_habits {
    const char *game;
    int32_t iterations; /* by default */
    int32_t depth;      /* decisions in a playout, which also ends with its stage of the clock */
    int32_t window;     /* an action that is rated more than this below the best is not tried */
    int32_t trust;      /* the value that 256 of rating is worth, after many rounds */
    int32_t caution;    /* the rounds after which it is worth twice that */
    int32_t foresight;  /* the rounds that a value from before the dice counts as */
};

/* The first row also serves any other game. tools/measure_ladder.py reads the budgets here. */
static const wgi_master_habits habits[] = {
    {"battle-cry", 192, 60, 3072, 8, 8, 2},
    {"travelbattle", 64, 60, 1536, 3, 0, 1},
    {"1815", 4, 80, 1280, 10, 1, 0},
    {"1776", 48, 80, 1536, 20, 8, 0},
};

typedef struct opening {
    wg_action actions[MAX_OPENING];
    int32_t length;
    int64_t total; /* of its values before the dice */
} opening;

typedef struct race {
    wg_bot *bot;
    const wg_state *root;
    int64_t deadline; /* or 0 */
    int32_t budget;   /* in playouts, or a guess at how many there is time for */
    bool is_late;
    wgi_runner *runners;
    opening openings[WGI_MAX_RUNNERS];
    int32_t count, rounds;
    int64_t squared_gaps[WGI_MAX_RUNNERS][WGI_MAX_RUNNERS]; /* between two runners' values */
    wg_error *err;
} race;

int32_t wgi_prepare_master(wg_bot *bot, const wg_rules *rules)
{
    const char *spec = wg_rules_spec(rules);
    bot->habits = habits;
    for (int32_t at = 0; at < WGI_COUNT(habits); at++)
        if (strncmp(spec, habits[at].game, strlen(habits[at].game)) == 0)
            bot->habits = &habits[at];
    return bot->habits->iterations;
}

/* Enters the likeliest actions, best first. A larger budget can tell more of them apart. */
static void enter_runners(race *at)
{
    wg_bot *bot = at->bot;
    at->budget =
        at->deadline != 0 ? wgi_min(bot->iterations, 20 * bot->milliseconds) : bot->iterations;
    const int32_t most = wgi_min(2 + (int32_t)wgi_square_root(at->budget / 16), WGI_MAX_RUNNERS);
    const int32_t count =
        wg_state_expert_rate(bot->world, bot->actions, bot->ratings, bot->capacity);
    for (at->count = 0; at->count < most; at->count++) {
        int32_t best = 0;
        for (int32_t other = 1; other < count; other++)
            best = bot->ratings[other] > bot->ratings[best] ? other : best;
        if (bot->ratings[best] < -bot->habits->window)
            break;
        at->runners[at->count] = (wgi_runner){bot->actions[best], bot->ratings[best], 0, true};
        bot->ratings[best] = WG_RULED_OUT;
    }
}

static wg_status advance(race *at, wg_action action)
{
    wgi_watch *watch = at->bot->watch;
    const wg_status status = wg_state_apply(at->bot->world, action, at->err);
    if (at->deadline != 0)
        at->is_late = wgi_milliseconds_now() >= at->deadline;
    return status == WG_OK ? wgi_tick(watch) : status;
}

static bool is_in_opening(const race *at)
{
    const wg_state *world = at->bot->world;
    return !at->is_late && wg_state_player(world) == wg_state_player(at->root) &&
           wg_state_clock(world) == wg_state_clock(at->root) &&
           wg_state_attack_stage(world) != WG_SECRET_PICK;
}

/* The first round finds it. In another world it may be cut short by what was hidden. */
static wg_status play_opening(race *at, opening *line, wg_rng *rng)
{
    wg_status status = WG_OK;
    for (int32_t played = 0; status == WG_OK && is_in_opening(at); played++) {
        if (at->rounds == 0 && played < MAX_OPENING) {
            line->actions[line->length++] = wgi_expert_action(at->bot, rng);
            status = advance(at, line->actions[played]);
        } else if (played >= line->length ||
                   wg_state_apply(at->bot->world, line->actions[played], NULL) != WG_OK) {
            break;
        }
    }
    return status;
}

/* Late rounds go twice as far, and so through the next stage of the clock. */
static wg_status play_on(race *at, int32_t depth, wg_rng *rng)
{
    wg_bot *bot = at->bot;
    const wg_state *world = bot->world;
    const int32_t reach = at->rounds < ROUNDS_TO_DEEPEN ? 1 : 2;
    int32_t stage = wg_state_clock(at->root);
    int32_t stages = 0;
    wg_status status = wg_state_set_mode(bot->world, 0, at->err);
    for (; status == WG_OK && !at->is_late && depth < MAX_PLAYOUT; depth++) {
        stages += wg_state_clock(world) > stage;
        stage = wg_state_clock(world);
        const bool is_far = depth >= reach * bot->habits->depth || stages >= reach;
        if (wg_state_player(world) < 0 ||
            (is_far && wg_state_attack_stage(world) == WG_OUTSIDE_ATTACK))
            break;
        status = advance(at, wgi_expert_action(bot, rng));
    }
    return status;
}

typedef struct result {
    int32_t value, foreseen;
} result;

static wg_status play_out(race *at, int32_t runner, uint64_t seed, result *out)
{
    wg_state *world = at->bot->world;
    const int32_t player = wg_state_player(at->root);
    const bool has_opening = at->bot->habits->foresight > 0;
    const int32_t mode = has_opening && at->rounds < ROUNDS_TO_JUDGE ? WG_EXPLICIT_CHANCE : 0;
    wg_rng rng;
    wg_rng_seed(&rng, wgi_seed_for(seed, 0, 0));
    wg_status status = wgi_imagine(at->bot, at->root, seed, at->err);
    if (status == WG_OK && mode != 0)
        status = wg_state_set_mode(world, wg_state_mode(world) | mode, at->err);
    if (status == WG_OK)
        status = advance(at, at->runners[runner].action);
    if (status == WG_OK && has_opening)
        status = wg_state_set_mode(world, mode, at->err);
    if (status == WG_OK && has_opening)
        status = play_opening(at, &at->openings[runner], &rng);

    const bool awaits_dice = mode != 0 && wg_state_player(world) == WG_CHANCE &&
                             wg_state_attack_stage(world) == WG_IN_ATTACK;
    const int32_t foreseen = awaits_dice ? wg_state_expert_evaluate(world, player) : 0;
    if (status == WG_OK)
        status = play_on(at, 1 + at->openings[runner].length, &rng);
    out->value = wg_state_expert_evaluate(world, player);
    out->foreseen = awaits_dice ? foreseen : out->value;
    return status;
}

/* A round that ends late does not count. */
static wg_status run_round(race *at, uint64_t seed)
{
    result results[WGI_MAX_RUNNERS] = {{0}};
    for (int32_t one = 0; one < at->count; one++) {
        if (!at->runners[one].is_racing)
            continue;
        const wg_status status = play_out(at, one, seed, &results[one]);
        if (status != WG_OK || at->is_late)
            return status;
    }
    at->rounds++;
    for (int32_t one = 0; one < at->count; one++) {
        at->runners[one].total += results[one].value;
        at->openings[one].total += at->rounds <= ROUNDS_TO_JUDGE ? results[one].foreseen : 0;
        for (int32_t other = 0; other < at->count; other++) {
            const int64_t gap = results[one].value - results[other].value;
            at->squared_gaps[one][other] += gap * gap;
        }
    }
    return WG_OK;
}

/* The rounds played, and those that the values from before the dice count as. */
static int32_t weight_of(const race *at)
{
    return at->rounds + at->bot->habits->foresight * wgi_min(at->rounds, ROUNDS_TO_JUDGE);
}

/* The score, times that weight. */
static int64_t score_of(const race *at, const wgi_runner *runner)
{
    const wgi_master_habits *habit = at->bot->habits;
    return runner->total + habit->foresight * at->openings[runner - at->runners].total +
           (int64_t)runner->rating * habit->trust * (weight_of(at) + habit->caution) / 256;
}

static int32_t find_leader(const race *at)
{
    int32_t leader = -1;
    for (int32_t one = 0; one < at->count; one++)
        if (at->runners[one].is_racing &&
            (leader < 0 || score_of(at, &at->runners[one]) > score_of(at, &at->runners[leader])))
            leader = one;
    return leader;
}

/* The lead that settles a race, in quarters of a standard error. A larger budget can be surer. */
static int32_t lead_needed(const race *at)
{
    int32_t quarters = 6;
    for (int32_t budget = at->budget; budget >= 128; budget /= 2)
        quarters++;
    return wgi_min(quarters, 12);
}

/* Returns how many are left. */
static int32_t drop_laggards(race *at)
{
    const int32_t leader = find_leader(at);
    const wgi_runner *ahead = &at->runners[leader];
    int32_t left = 0;
    for (int32_t one = 0; one < at->count; one++) {
        wgi_runner *runner = &at->runners[one];
        if (runner->is_racing && one != leader && at->rounds >= ROUNDS_TO_JUDGE) {
            const int64_t gap = ahead->total - runner->total;
            const int64_t spread = at->squared_gaps[leader][one] - gap / at->rounds * gap;
            const int64_t error =
                wgi_square_root(spread + spread / at->rounds * (weight_of(at) - at->rounds));
            const int64_t lead = score_of(at, ahead) - score_of(at, runner);
            runner->is_racing = 4 * lead < lead_needed(at) * error;
        }
        left += runner->is_racing;
    }
    return left;
}

wg_status wgi_choose_as_master(wg_bot *bot, const wg_state *state, wg_action *out, wg_error *err)
{
    const int64_t deadline = bot->milliseconds > 0 ? wgi_milliseconds_now() + bot->milliseconds : 0;
    race at = {
        .bot = bot, .root = state, .deadline = deadline, .runners = bot->runners, .err = err};
    wg_status status = wgi_imagine(bot, state, wg_rng_next(&bot->rng), err);
    if (status != WG_OK)
        return status;

    /* A search would settle on one pick, which could then be countered. */
    if (wg_state_attack_stage(bot->world) == WG_SECRET_PICK)
        at.runners[at.count++] = (wgi_runner){wgi_expert_action(bot, &bot->rng), 0, 0, true};
    else
        enter_runners(&at);

    const uint64_t seed = wg_rng_next(&bot->rng);
    int32_t racing = at.count;
    for (int32_t spent = 0; status == WG_OK && racing > 1 && spent + racing <= bot->iterations;) {
        status = run_round(&at, wgi_seed_for(seed, (uint64_t)spent, 0));
        spent += racing;
        racing = at.is_late ? 1 : drop_laggards(&at);
    }
    bot->runner_count = at.count;
    if (status == WG_OK)
        *out = at.runners[find_leader(&at)].action;
    return status;
}

void wgi_rate_as_master(wg_bot *bot, int32_t count, wg_action chosen)
{
    for (int32_t at = 0; at < count; at++) {
        bot->ratings[at] = WG_RULED_OUT;
        for (const wgi_runner *runner = bot->runners; runner < bot->runners + bot->runner_count;
             runner++)
            if (runner->action == bot->actions[at])
                bot->ratings[at] = runner->action == chosen ? 0 : runner->is_racing ? -1 : -2;
    }
}
