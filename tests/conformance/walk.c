/* Random play: the invariants hold, nothing is allocated, dice are fair, and games end. */
#include "conformance/conformance.h"

enum {
    MOST_DECISIONS = 1000000,
    FEWEST_DECISIONS_ON_AVERAGE = 10,
    MOST_KINDS = 128,
    KEPT_OF_A_KIND = 12,
    BINS = 8,
    FEWEST_ROLLS_TO_JUDGE = 100,
    SPOT_CHECK_EVERY = 64
};

/* Fair dice pass this, the chi-squared statistic at 7 degrees of freedom, but once in 10^9. */
static const double CHI_SQUARED_LIMIT = 56;

/* A kind of step, known by the first word of its first action. */
typedef struct {
    char verb[24];
    bool is_chance;
    long seen;
    sample kept[KEPT_OF_A_KIND];
    long bins[BINS];
} step_kind;

typedef struct {
    trial *t;
    step_kind kinds[MOST_KINDS];
    int kind_count;
    wg_action *actions;
    uint64_t *weights;
    int32_t capacity;
    long steps_left; /* once they are spent, a game is finished with only spot checks */
    long decisions;
} walker;

static step_kind *kind_of(walker *w, const wg_state *state)
{
    char text[ACTION_TEXT_SIZE] = "";
    wg_action first;
    if (wg_state_legal(state, &first, 1) > 0)
        wg_state_action_text(state, first, text, sizeof text);
    text[strcspn(text, " ")] = '\0';
    text[sizeof w->kinds[0].verb - 1] = '\0';

    bool is_chance = wg_state_player(state) == WG_CHANCE;
    for (int i = 0; i < w->kind_count; i++)
        if (w->kinds[i].is_chance == is_chance && strcmp(w->kinds[i].verb, text) == 0)
            return &w->kinds[i];
    step_kind *kind = &w->kinds[w->kind_count < MOST_KINDS ? w->kind_count++ : MOST_KINDS - 1];
    memcpy(kind->verb, text, sizeof kind->verb);
    kind->is_chance = is_chance;
    return kind;
}

/* Reservoir sampling: each position of a kind is as likely to be kept as any other. */
static void consider_keeping(walker *w, step_kind *kind, sample now)
{
    long slot = kind->seen++;
    if (slot >= KEPT_OF_A_KIND)
        slot = wg_rng_below(&w->t->rng, (int32_t)kind->seen);
    if (slot >= KEPT_OF_A_KIND)
        return;
    wg_state_free(kind->kept[slot].state);
    kind->kept[slot] = (sample){clone_of(now.state), now.seed, now.step};
}

/*
 * Lay the weights end to end, and take a random point in the stretch of the outcome rolled. If the
 * weights are true the point is uniform, so rolls of different dice can be judged together.
 */
static void roll_and_tally(walker *w, wg_state *state, step_kind *kind)
{
    int32_t count = wg_state_outcomes(state, w->actions, w->weights, w->capacity);
    wg_action rolled;
    wg_error err;
    REQUIRE_OK(wg_state_roll(state, &rolled, &err));

    double total = 0;
    double point = -1;
    for (int i = 0; i < count; i++) {
        if (w->actions[i] == rolled)
            point = total + (double)w->weights[i] * wg_rng_below(&w->t->rng, 4096) / 4096;
        total += (double)w->weights[i];
    }
    REQUIRE(point >= 0 && point < total, "outcome %d was rolled, but has no weight", rolled);
    if (kind)
        kind->bins[(int)(point / total * BINS)]++;
}

static void judge_rolls(const step_kind *kind)
{
    double rolls = 0;
    for (int i = 0; i < BINS; i++)
        rolls += (double)kind->bins[i];
    if (rolls < FEWEST_ROLLS_TO_JUDGE)
        return;

    double chi_squared = 0;
    for (int i = 0; i < BINS; i++) {
        double excess = (double)kind->bins[i] - rolls / BINS;
        chi_squared += excess * excess / (rolls / BINS);
    }
    REQUIRE(chi_squared < CHI_SQUARED_LIMIT,
            "%.0f rolls of \"%s\" do not match their weights: chi-squared is %.0f", rolls,
            kind->verb, chi_squared);
}

/* Takes one step. Returns what went wrong, if anything, so that the caller can say where. */
static const char *take_step(walker *w, wg_state *state, step_kind *kind, wg_error *err)
{
    long calls = w->t->memory->calls;
    int32_t player = wg_state_player(state);
    int32_t count = wg_state_legal(state, w->actions, w->capacity);
    *err = (wg_error){0};
    if (count < 1 || count > w->capacity)
        return "the game is not over, but the count of legal actions is out of range";
    if (player == WG_CHANCE)
        roll_and_tally(w, state, kind);
    else if (wg_state_apply(state, w->actions[wg_rng_below(&w->t->rng, count)], err) != WG_OK)
        return "a listed action was refused";
    w->decisions += player != WG_CHANCE && count > 1;

    if (w->t->memory->calls != calls)
        return "stepping allocated memory";
    if (kind && wg_state_check(state, err) != WG_OK)
        return "an invariant is broken";
    bool playing = wg_state_player(state) != WG_GAME_OVER;
    if (playing != (wg_state_ending(state) == WG_PLAYING) || (playing && wg_state_result(state, 0)))
        return "the ending or the result does not fit who is to act";
    return NULL;
}

static void check_ending(const wg_state *state)
{
    int32_t ending = wg_state_ending(state);
    int32_t result = wg_state_result(state, 0);
    wg_error err;
    REQUIRE_OK(wg_state_check(state, &err));
    REQUIRE(ending == WG_WON || ending == WG_DRAWN || ending == WG_CUT_SHORT, "ending %d", ending);
    REQUIRE(result == -wg_state_result(state, 1) && abs(result) == (ending == WG_WON),
            "the results do not fit ending %d", ending);
}

static void walk_game(walker *w, uint64_t seed, bool to_the_end)
{
    sample now = {new_state(w->t->rules, seed, EVERY_STEP | w->t->moves), seed, 0};
    long decisions_before = w->decisions;
    note_place(w->t, "random play", seed, 0);
    for (; wg_state_player(now.state) != WG_GAME_OVER; now.step++) {
        if (--w->steps_left < 0 && !to_the_end)
            break;
        bool checked = w->steps_left >= 0 || wg_rng_below(&w->t->rng, SPOT_CHECK_EVERY) == 0;
        step_kind *kind = checked ? kind_of(w, now.state) : NULL;
        if (kind)
            consider_keeping(w, kind, now);

        wg_error err;
        const char *fault = take_step(w, now.state, kind, &err);
        if (w->decisions - decisions_before > MOST_DECISIONS || now.step > 20L * MOST_DECISIONS)
            fault = "the game does not end";
        if (fault)
            note_place(w->t, "random play", seed, now.step);
        REQUIRE(!fault, "%s (\"%s\"): %s %s", fault, kind ? kind->verb : "", err.rule, err.message);
    }
    if (wg_state_player(now.state) == WG_GAME_OVER) {
        check_ending(now.state);
        consider_keeping(w, kind_of(w, now.state), now);
    }
    wg_state_free(now.state);
}

static samples gather(const walker *w)
{
    samples kept = {allocate((size_t)w->kind_count * KEPT_OF_A_KIND, sizeof(sample)), 0};
    for (int round = 0; round < KEPT_OF_A_KIND; round++)
        for (int i = 0; i < w->kind_count; i++)
            if (w->kinds[i].kept[round].state)
                kept.at[kept.count++] = w->kinds[i].kept[round];
    return kept;
}

/* The walk counts only real choices. A rollout also stops for a forced one that keeps a secret. */
static void check_length(trial *t, long games)
{
    long decisions = 0;
    for (long game = 0; game < games; game++) {
        wg_state *state = new_state(t->rules, wg_rng_next(&t->rng), 0);
        decisions += play_randomly(state, &t->rng, MOST_DECISIONS);
        wg_state_free(state);
    }
    REQUIRE(decisions >= FEWEST_DECISIONS_ON_AVERAGE * games, "%ld games had only %ld decisions",
            games, decisions);
}

samples walk(trial *t, long steps, extent length)
{
    walker *w = allocate(1, sizeof *w);
    w->t = t;
    w->capacity = wg_rules_action_count(t->rules) + wg_rules_outcome_count(t->rules);
    w->actions = allocate((size_t)w->capacity, sizeof *w->actions);
    w->weights = allocate((size_t)w->capacity, sizeof *w->weights);
    w->steps_left = steps > 200 ? steps : 200;

    long games = 0;
    for (; w->steps_left > 0; games++)
        walk_game(w, wg_rng_next(&t->rng), length != PART_OF_A_GAME);
    for (int i = 0; i < w->kind_count; i++)
        judge_rolls(&w->kinds[i]);
    if (length == WHOLE_GAMES_OF_A_SCENARIO && w->decisions < FEWEST_DECISIONS_ON_AVERAGE * games)
        check_length(t, games);

    samples kept = gather(w);
    free(w->actions);
    free(w->weights);
    free(w);
    return kept;
}
