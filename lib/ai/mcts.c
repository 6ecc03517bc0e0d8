/*
 * Information-set Monte Carlo tree search, with one tree for all the worlds that fit a player's
 * view.
 *
 * A turn is many small decisions, and dice swamp the difference between two of them. So:
 *
 * - The root's few best-rated actions race in rounds. Within a round all are played in the same
 *   world with the same dice, and are judged by how they differ from the best-rated one.
 * - Below the root, nodes are chosen by UCB among the actions that are legal in the world at hand,
 *   and admit one more action, in order of rating, as their visits grow.
 * - A playout is greedy, and ends in an estimate once the horizon is reached.
 *
 * All of it is in integers, so a seed gives the same play on every platform.
 */
#include <wargame/variant.h>

#include "ai/bot.h"
#include "ai/clock.h"
#include "ai/seeds.h"

#define MAX_CANDIDATES 16
#define MAX_NODES (1 << 18)
#define MAX_DEPTH 64
#define MAX_PLAYOUT 5000   /* decisions, should the clock not move */
#define ROUNDS_TO_JUDGE 6  /* before a candidate can be dropped */
#define VISITS_TO_WIDEN 32 /* a node admits action n after this many times n squared */
#define EXPLORATION (WG_WIN_VALUE / 8)

struct wgi_node {
    int64_t total; /* for the player who took the action */
    int32_t visits;
    int32_t first_child, next_sibling; /* 0 for none */
    wg_action action;
    int32_t player;
    int32_t rating; /* of a child of the root, once the search is over */
};

typedef struct candidate {
    int32_t node;
    int32_t rounds;
    int64_t gain, gain_squared; /* sums, over the first candidate */
    bool is_dropped;
} candidate;

typedef struct search {
    wg_bot *bot;
    const wg_state *root;
    int32_t player, last_stage;
    int64_t deadline; /* or 0 */
    bool is_late;
    int32_t node_count;
    candidate candidates[MAX_CANDIDATES];
    int32_t candidate_count;
    wg_error *err;
} search;

bool wgi_prepare_search(wg_bot *bot, const wg_allocator *allocator)
{
    bot->node_capacity = wgi_min(bot->iterations, MAX_NODES) + 2 * MAX_CANDIDATES + 1;
    bot->nodes = wgi_allocate(allocator, (size_t)bot->node_capacity, sizeof *bot->nodes);
    return bot->nodes != NULL;
}

static int32_t add_node(search *at, int32_t parent, int32_t player, wg_action action)
{
    wgi_node *nodes = at->bot->nodes;
    if (at->node_count == at->bot->node_capacity)
        return 0;
    nodes[at->node_count] =
        (wgi_node){.next_sibling = nodes[parent].first_child, .action = action, .player = player};
    return nodes[parent].first_child = at->node_count++;
}

/* Brings the best-rated actions of the bot's world to the front, ties at random. Returns how many.
 */
static int32_t shortlist(wg_bot *bot, int32_t most, wg_rng *rng)
{
    const int32_t count = wg_state_rate(bot->world, bot->actions, bot->ratings, bot->capacity);
    most = wgi_min(most, count);
    for (int32_t rank = 0; rank < most; rank++) {
        int32_t best = rank;
        for (int32_t at = rank + 1, ties = 1; at < count; at++) {
            ties = bot->ratings[at] > bot->ratings[best] ? 0 : ties;
            if (bot->ratings[at] >= bot->ratings[best] &&
                (++ties == 1 || wg_rng_below(rng, ties) == 0))
                best = at;
        }
        const wg_action action = bot->actions[best];
        const int32_t rating = bot->ratings[best];
        bot->actions[best] = bot->actions[rank];
        bot->ratings[best] = bot->ratings[rank];
        bot->actions[rank] = action;
        if (rank > 0 && rating <= WG_RULED_OUT)
            return rank;
    }
    return most;
}

static int64_t upper_bound(const wgi_node *node, int32_t parent_visits)
{
    int64_t log2 = 1;
    while (parent_visits >> log2 != 0)
        log2++;
    return node->total / node->visits +
           wgi_square_root((int64_t)EXPLORATION * EXPLORATION * log2 / node->visits);
}

/* The child to follow from a node, which is new if it has no visits; 0 if the tree is full. */
static int32_t select_child(search *at, int32_t parent, wg_rng *rng)
{
    wg_bot *bot = at->bot;
    const wgi_node *nodes = bot->nodes;
    const int32_t player = wg_state_player(bot->world);
    const int32_t width =
        shortlist(bot, 1 + (int32_t)wgi_square_root(nodes[parent].visits / VISITS_TO_WIDEN), rng);

    int32_t best = 0;
    int64_t best_bound = INT64_MIN;
    for (int32_t rank = 0; rank < width; rank++) {
        int32_t child = nodes[parent].first_child;
        while (child != 0 &&
               (nodes[child].action != bot->actions[rank] || nodes[child].player != player))
            child = nodes[child].next_sibling;
        if (child == 0)
            return add_node(at, parent, player, bot->actions[rank]);
        const int64_t bound = upper_bound(&nodes[child], nodes[parent].visits);
        if (bound > best_bound) {
            best = child;
            best_bound = bound;
        }
    }
    return best;
}

static void read_clock(search *at)
{
    at->is_late = at->deadline != 0 && wgi_milliseconds_now() >= at->deadline;
}

/* One playout of a campaign can outlast a budget, so the time is kept step by step. */
static wg_status advance(search *at, wg_action action)
{
    wgi_watch *watch = at->bot->watch;
    const wg_status status = wg_state_apply(at->bot->world, action, at->err);
    if (wgi_is_due(watch))
        read_clock(at);
    return status == WG_OK ? wgi_tick(watch) : status;
}

static bool is_within_horizon(const search *at)
{
    const wg_state *world = at->bot->world;
    return !at->is_late && wg_state_player(world) >= 0 && wg_state_clock(world) < at->last_stage;
}

static wg_status estimate(search *at, int32_t *value)
{
    const wg_bot *bot = at->bot;
    if (bot->strategy.evaluate == NULL || wg_state_player(bot->world) == WG_GAME_OVER) {
        *value = wg_state_evaluate(bot->world, at->player);
        return WG_OK;
    }
    const wg_status status =
        bot->strategy.evaluate(bot->strategy.user, bot->world, at->player, value);
    *value = wgi_max(-WG_WIN_VALUE, wgi_min(*value, WG_WIN_VALUE));
    if (status != WG_OK)
        return wgi_fail(at->err, status, "the bot's evaluator failed with status %d", (int)status);
    read_clock(at); /* an evaluator may be slow */
    return wgi_look(bot->watch);
}

/*
 * One iteration: down the tree from a child of the root, out by a playout, and back up. One that
 * ends late has no value.
 */
static wg_status iterate(search *at, int32_t node, uint64_t seed, int32_t *value)
{
    wg_bot *bot = at->bot;
    wg_rng rng;
    wg_rng_seed(&rng, wgi_seed_for(seed, 0, 0));
    wg_status status = wgi_imagine(bot, at->root, seed, at->err);

    int32_t path[MAX_DEPTH];
    int32_t depth = 0;
    while (status == WG_OK && node != 0) {
        path[depth++] = node;
        status = advance(at, bot->nodes[node].action);
        if (status == WG_OK && depth == 1)
            status = wg_state_set_mode(bot->world, 0, at->err);
        const bool goes_on = status == WG_OK && bot->nodes[node].visits > 0 && depth < MAX_DEPTH &&
                             is_within_horizon(at);
        node = goes_on ? select_child(at, node, &rng) : 0;
    }
    for (int32_t left = MAX_PLAYOUT; status == WG_OK && left > 0 && is_within_horizon(at); left--)
        status = advance(at, wgi_best_rated(bot, &rng));
    if (status == WG_OK && !at->is_late)
        status = estimate(at, value);

    while (status == WG_OK && depth > 0) {
        wgi_node *visited = &bot->nodes[path[--depth]];
        visited->visits++;
        visited->total += visited->player == at->player ? *value : -*value;
    }
    return status;
}

static int64_t mean_gain(const candidate *of)
{
    return of->rounds > 0 ? of->gain * 16 / of->rounds : 0;
}

/* The standard error of that mean, on the same scale of sixteenths. */
static int64_t doubt(const candidate *of)
{
    if (of->rounds < 2)
        return 0;
    const int64_t mean = mean_gain(of);
    const int64_t variance = of->gain_squared / of->rounds * 256 - mean * mean;
    return variance > 0 ? wgi_square_root(variance / (of->rounds - 1)) : 0;
}

/* The best-rated action stands unless another beats it by more than the standard error. */
static int32_t leader(const search *at, int64_t *margin)
{
    int32_t best = 0;
    *margin = 0;
    for (int32_t rank = 1; rank < at->candidate_count; rank++) {
        const candidate *rival = &at->candidates[rank];
        if (!rival->is_dropped && mean_gain(rival) - doubt(rival) > *margin) {
            best = rank;
            *margin = mean_gain(rival) - doubt(rival);
        }
    }
    return best;
}

/* Returns how many are still in the race, which is over when that is one. */
static int32_t drop_laggards(search *at)
{
    int64_t margin;
    const int32_t best = leader(at, &margin);
    int32_t left = 1;
    for (int32_t rank = 1; rank < at->candidate_count; rank++) {
        candidate *rival = &at->candidates[rank];
        if (rank != best && rival->rounds >= ROUNDS_TO_JUDGE &&
            mean_gain(rival) + doubt(rival) <= margin)
            rival->is_dropped = true;
        left += !rival->is_dropped;
    }
    const candidate *ahead = &at->candidates[best];
    const bool is_clear = left == 2 && best != 0 && ahead->rounds >= ROUNDS_TO_JUDGE &&
                          mean_gain(ahead) > 3 * doubt(ahead);
    return is_clear ? 1 : left;
}

static wg_status run_round(search *at, uint64_t seed)
{
    int32_t first_value = 0;
    wg_status status = iterate(at, at->candidates[0].node, seed, &first_value);
    for (candidate *rival = at->candidates + 1;
         status == WG_OK && !at->is_late && rival < at->candidates + at->candidate_count; rival++) {
        if (rival->is_dropped)
            continue;
        int32_t value = 0;
        status = iterate(at, rival->node, seed, &value);
        if (at->is_late)
            break;
        const int64_t gain = value - first_value;
        rival->rounds++;
        rival->gain += gain;
        rival->gain_squared += gain * gain;
    }
    return status;
}

/* Rates the candidates as `leader` judges them. One that was dropped cannot be rated above it. */
static wg_action conclude(const search *at)
{
    wgi_node *nodes = at->bot->nodes;
    int64_t margin;
    const int32_t best = leader(at, &margin);
    for (const candidate *of = at->candidates; of < at->candidates + at->candidate_count; of++) {
        const int64_t sure_gain = mean_gain(of) - doubt(of);
        nodes[of->node].rating = (int32_t)((sure_gain < margin ? sure_gain : margin) / 16);
    }
    return nodes[at->candidates[best].node].action;
}

wg_status wgi_search(wg_bot *bot, const wg_state *state, wg_action *out, wg_error *err)
{
    const int64_t deadline = bot->milliseconds > 0 ? wgi_milliseconds_now() + bot->milliseconds : 0;
    wg_status status = wgi_imagine(bot, state, wg_rng_next(&bot->rng), err);
    if (status != WG_OK)
        return status;
    search at = {.bot = bot,
                 .root = state,
                 .player = wg_state_player(state),
                 .last_stage = wg_state_clock(bot->world) + bot->horizon,
                 .deadline = deadline,
                 .node_count = 1,
                 .err = err};
    bot->nodes[0] = (wgi_node){0};

    /* A larger budget can tell more actions apart. */
    const int32_t budget =
        deadline != 0 ? wgi_min(bot->iterations, 20 * bot->milliseconds) : bot->iterations;
    at.candidate_count =
        shortlist(bot,
                  wgi_min(wgi_min(2 + (int32_t)wgi_square_root(budget / 16), MAX_CANDIDATES),
                          bot->iterations),
                  &bot->rng);
    for (int32_t rank = 0; rank < at.candidate_count; rank++)
        at.candidates[rank].node = add_node(&at, 0, at.player, bot->actions[rank]);

    const uint64_t seed = wg_rng_next(&bot->rng);
    int32_t racing = at.candidate_count;
    for (int32_t spent = 0; status == WG_OK && racing > 1 && spent + racing <= bot->iterations;) {
        status = run_round(&at, wgi_seed_for(seed, (uint64_t)spent, 0));
        spent += racing;
        racing = at.is_late ? 1 : drop_laggards(&at);
    }
    if (status == WG_OK)
        *out = conclude(&at);
    return status;
}

void wgi_rate_searched(wg_bot *bot, int32_t count, wg_action chosen)
{
    (void)chosen;
    const wgi_node *nodes = bot->nodes;
    for (int32_t at = 0; at < count; at++) {
        int32_t child = nodes[0].first_child;
        while (child != 0 && nodes[child].action != bot->actions[at])
            child = nodes[child].next_sibling;
        bot->ratings[at] = child != 0 ? nodes[child].rating : WG_RULED_OUT;
    }
}
