/* The exact chance that a claim comes true, by trying every outcome. */
#include "runner/runner.h"

enum {
    MOST_POSITIONS = 200000
};

typedef struct {
    uint64_t top;
    uint64_t bottom; /* 0 once a result has overflowed */
} fraction;

typedef struct {
    table *root;
    words claim;
    const char *until; /* the step to stop at, or NULL */
    json_t *start;     /* the view at the start, for its turn and phase */
    long positions;
    fraction sum;
} search;

static uint64_t common_divisor(uint64_t a, uint64_t b)
{
    while (b) {
        uint64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a ? a : 1;
}

static fraction lowest_terms(uint64_t top, uint64_t bottom)
{
    uint64_t divisor = common_divisor(top, bottom);
    return (fraction){top / divisor, bottom / divisor};
}

static fraction product(fraction a, fraction b)
{
    uint64_t bottom;
    if (__builtin_mul_overflow(a.bottom, b.bottom, &bottom))
        return (fraction){0, 0};
    return lowest_terms(a.top * b.top, bottom);
}

static fraction sum(fraction a, fraction b)
{
    uint64_t divisor = common_divisor(a.bottom, b.bottom);
    uint64_t bottom;
    if (__builtin_mul_overflow(a.bottom / divisor, b.bottom, &bottom))
        return (fraction){0, 0};
    return lowest_terms(a.top * (b.bottom / divisor) + b.top * (a.bottom / divisor), bottom);
}

static bool unchanged(const search *s, const json_t *view, const char *key)
{
    return json_equal(json_object_get(s->start, key), json_object_get(view, key));
}

static bool is_horizon(const search *s, const table *game)
{
    int32_t player = wg_state_player(game->state);
    if (player == WG_GAME_OVER)
        return true;
    if (!s->until && player == game->last_player && wg_state_legal(game->state, NULL, 0) > 1)
        return true;

    json_t *view = view_json(game->state, WG_REFEREE);
    bool over =
        s->until ? same_name(string_at(view, "step"), s->until) : !unchanged(s, view, "phase");
    over = over || !unchanged(s, view, "turn") || !unchanged(s, view, "active");
    json_decref(view);
    return over;
}

static void explore(search *s, table *game, fraction chance);

static void explore_after(search *s, const table *game, wg_action action, fraction chance)
{
    table next = copy_table(game);
    if (play_action(&next, action))
        explore(s, &next, chance);
    if (next.failure)
        fail_case(s->root, "%s", next.failure);
    close_table(&next);
}

static void explore_outcomes(search *s, const table *game, fraction chance)
{
    int32_t count;
    wg_action *outcomes = legal_actions(game->state, &count);
    uint64_t *weights = allocate((size_t)count, sizeof *weights);
    wg_state_outcomes(game->state, outcomes, weights, count);

    uint64_t total = 0;
    for (int i = 0; i < count; i++)
        total += weights[i];
    for (int i = 0; i < count && !s->root->failure; i++)
        explore_after(s, game, outcomes[i], product(chance, lowest_terms(weights[i], total)));
    free(weights);
    free(outcomes);
}

static void explore(search *s, table *game, fraction chance)
{
    if (++s->positions > MOST_POSITIONS) {
        fail_case(s->root, "the odds need over %d positions; add \"until STEP\"", MOST_POSITIONS);
    } else if (is_horizon(s, game)) {
        char *ignored = NULL;
        if (claim_holds(game, s->claim, &ignored))
            s->sum = sum(s->sum, chance);
        free(ignored);
    } else if (wg_state_player(game->state) == WG_CHANCE) {
        explore_outcomes(s, game, chance);
    } else {
        wg_action first;
        wg_state_legal(game->state, &first, 1);
        explore_after(s, game, first, chance);
    }
}

static bool read_fraction(const char *word, fraction *out)
{
    char *end;
    uint64_t top = strtoull(word, &end, 10);
    bool has_top = end != word;
    uint64_t bottom = *end == '/' ? strtoull(end + 1, &end, 10) : 1;
    *out = lowest_terms(top, bottom);
    return has_top && !*end && bottom > 0;
}

bool check_odds(table *game, words line)
{
    fraction wanted;
    if (!read_fraction(take_word(&line), &wanted))
        return fail_case(game, "\"odds\" takes a fraction such as 11/27, then a claim");
    const char *until = take_if(&line, "until") ? take_word(&line) : NULL;

    search s = {game, line, until, view_json(game->state, WG_REFEREE), 0, {0, 1}};
    explore(&s, game, (fraction){1, 1});
    json_decref(s.start);

    if (s.sum.bottom == 0)
        return fail_case(game, "the odds do not fit 64 bits");
    if (s.sum.top != wanted.top || s.sum.bottom != wanted.bottom)
        return fail_case(game, "the odds are %" PRIu64 "/%" PRIu64, s.sum.top, s.sum.bottom);
    return !game->failure;
}
