#include "study/study.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "common/terminal.h"

static volatile sig_atomic_t ctrl_c;

static void note_ctrl_c(int signal)
{
    ctrl_c = signal;
}

static wg_status hear_ctrl_c(void *user)
{
    (void)user;
    return ctrl_c ? WG_ERROR_STOPPED : WG_OK;
}

static wg_status note_progress(void *user, int32_t games_played)
{
    struct study *study = user;
    int percent = (int)(100 * (int64_t)games_played / study->games_planned);
    if (percent != study->percent_shown)
        show_progress("Playing", percent, 100);
    study->percent_shown = percent;
    return WG_OK;
}

bool read_terms(struct study *study, const struct options *options, const char *default_bots,
                int default_games)
{
    int cores = clamp((int)sysconf(_SC_NPROCESSORS_ONLN), 1, WG_MAX_THREADS);
    study->terms = (wg_match){.size = sizeof study->terms,
                              .games = (int)number_or(options, OPT_GAMES, (uint64_t)default_games),
                              .threads = (int)number_or(options, OPT_THREADS, (uint64_t)cores),
                              .seed = number_or(options, OPT_SEED, 1),
                              .bots = {study->bots.names[0], study->bots.names[1]},
                              .progress = note_progress,
                              .user = study,
                              .interrupt = hear_ctrl_c};
    const char *bots = options->text[OPT_BOTS];
    return parse_bot_pair(bots ? bots : default_bots, &study->bots);
}

static int play(struct study *study, wg_study *rows)
{
    json_t *plan = fetch_summary(rows, WG_ALL_ROWS);
    study->games_planned =
        study->terms.games * (int64_t)json_array_size(json_object_get(plan, "rows"));
    json_decref(plan);

    void (*before)(int) = signal(SIGINT, SIG_IGN);
    signal(SIGINT, before == SIG_IGN ? SIG_IGN : note_ctrl_c);
    show_progress("Playing", 0, 100);
    wg_error err;
    wg_status status = wg_study_play(rows, &study->terms, &err);
    signal(SIGINT, before);
    show_status("");

    study->is_stopped = status != WG_OK && ctrl_c;
    study->summary = fetch_summary(rows, study->row);
    if (status == WG_OK || study->is_stopped)
        return EXIT_SUCCESS;
    fail_in(status == WG_ERROR_SPEC ? NULL : wg_rules_spec(study->rules), &err);
    return status == WG_ERROR_SPEC ? EXIT_BAD_USAGE : EXIT_BAD_INPUT;
}

int run_study(struct study *study, const struct options *options, const struct loader *loader,
              bool (*report)(const struct study *study, const struct options *options))
{
    study->rules = load_rules(loader, options->operands[0]);
    wg_study *rows = NULL;
    wg_error err;
    if (study->rules &&
        wg_study_new(study->rules, options->variants, study->variant_count, &rows, &err) != WG_OK)
        fail_in(NULL, &err);
    int status = rows ? play(study, rows) : EXIT_BAD_INPUT;
    bool has_games = number_at(study->summary, "games", 0) > 0;
    if (status == EXIT_SUCCESS && has_games && !report(study, options))
        status = EXIT_BAD_INPUT;
    json_decref(study->summary);
    wg_study_free(rows);
    wg_rules_free(study->rules);
    if (study->is_stopped) {
        fail("stopped; %s", has_games ? "these figures are of the games that were finished"
                                      : "the first game was not finished");
        raise(SIGINT); /* so that a shell's loop stops too */
    }
    return status;
}
