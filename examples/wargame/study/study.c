/* Plays a study's games, and measures them. */
#include "study/study.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

static double measure_game(const wg_match_game *game, enum measure measure)
{
    switch (measure) {
    case SIDE_0_WINS:
    case SIDE_1_WINS:
        return game->winner == (measure == SIDE_1_WINS);
    case DRAWS:
        return game->ending == WG_DRAWN;
    case CUT_SHORT:
        return game->ending == WG_CUT_SHORT;
    case BOT_A_WINS:
    case BOT_B_WINS:
        return winning_bot(game) == (measure == BOT_B_WINS);
    case BOT_A_SCORE:
        return game->winner < 0 ? 0.5 : winning_bot(game) == 0;
    default:
        return game->decisions;
    }
}

/* Bots that change sides play each deal twice, and only the deals are independent. */
static void measure_trial(const struct study *study, struct trial *trial, enum measure measure,
                          const wg_match_game *games, const wg_match_game *base)
{
    int repeats = study->series.keep_sides ? 1 : 2;
    int deals = study->series.games / repeats;
    double *levels = allocate((size_t)deals, sizeof *levels);
    double *changes = allocate((size_t)deals, sizeof *changes);
    double sum = 0;
    for (int i = 0; i < study->series.games; i++) {
        int deal = i / repeats;
        double level = measure_game(&games[i], measure);
        sum += level;
        levels[deal] += level / repeats;
        changes[deal] += (level - measure_game(&base[i], measure)) / repeats;
    }
    struct estimate change = estimate_mean(changes, deals);
    if (measure == DECISIONS) {
        trial->level[measure] = estimate_mean(levels, deals);
        trial->level[measure].low = fmax(trial->level[measure].low, 0);
    } else {
        trial->level[measure] = estimate_rate(sum, study->series.games);
        change = (struct estimate){change.value, fmax(change.low, -1), fmin(change.high, 1)};
    }
    trial->change[measure] = change;
    free(levels);
    free(changes);
}

bool run_trials(struct study *study)
{
    int count = study->series.games;
    wg_match_game *base = allocate(2 * (size_t)count, sizeof *base);
    uint64_t *base_digests = allocate(2 * (size_t)count, sizeof *base_digests);
    bool ok = true;
    for (int i = 0; ok && i < study->trial_count; i++) {
        wg_match_game *games = i == 0 ? base : base + count;
        uint64_t *digests = i == 0 ? base_digests : base_digests + count;
        ok = play_games(&study->series, study->trials[i].rules, 0, count, games, digests);
        for (int game = 0; ok && game < count; game++)
            study->trials[i].games_changed += digests[game] != base_digests[game];
        for (int measure = 0; ok && measure < measure_count(study); measure++)
            measure_trial(study, &study->trials[i], measure, games, base);
    }
    free(base_digests);
    free(base);
    return ok;
}

int measure_count(const struct study *study)
{
    return study->series.keep_sides ? BOT_A_WINS : MEASURES;
}

double scale_of(enum measure measure)
{
    return measure == DECISIONS ? 1 : 100;
}

char *measure_title(const struct study *study, enum measure measure)
{
    switch (measure) {
    case SIDE_0_WINS:
    case SIDE_1_WINS:
        return formatted("%s wins",
                         wg_rules_side_name(study->trials[0].rules, measure == SIDE_1_WINS));
    case DRAWS:
        return formatted("Draws");
    case CUT_SHORT:
        return formatted("Games cut short");
    case BOT_A_WINS:
    case BOT_B_WINS:
        return formatted("%s wins", study->series.bots.names[measure == BOT_B_WINS]);
    case BOT_A_SCORE:
        return formatted("%s's score", study->series.bots.names[0]);
    default:
        return formatted("Decisions a game");
    }
}

char *series_caption(const struct study *study)
{
    const struct series *series = &study->series;
    return formatted("%s against %s%s, %d games a row, seed %" PRIu64, series->bots.names[0],
                     series->bots.names[1], series->keep_sides ? "" : ", changing sides",
                     series->games, series->seed);
}
