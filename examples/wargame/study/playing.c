#include "study/playing.h"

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
    struct playing *playing = user;
    int percent = (int)(100 * (int64_t)games_played / playing->games_planned);
    if (percent != playing->percent_shown)
        show_progress("Playing", percent, 100);
    playing->percent_shown = percent;
    return WG_OK;
}

wg_match read_match(struct playing *playing, const struct options *options, int default_games)
{
    int cores = clamp((int)sysconf(_SC_NPROCESSORS_ONLN), 1, WG_MAX_THREADS);
    return (wg_match){.size = sizeof(wg_match),
                      .games = (int)number_or(options, OPT_GAMES, (uint64_t)default_games),
                      .threads = (int)number_or(options, OPT_THREADS, (uint64_t)cores),
                      .seed = number_or(options, OPT_SEED, 1),
                      .progress = note_progress,
                      .user = playing,
                      .interrupt = hear_ctrl_c};
}

void begin_playing(struct playing *playing, int64_t games_planned)
{
    playing->games_planned = games_planned;
    playing->earlier_handler = signal(SIGINT, SIG_IGN);
    signal(SIGINT, playing->earlier_handler == SIG_IGN ? SIG_IGN : note_ctrl_c);
    show_progress("Playing", 0, 100);
}

int end_playing(struct playing *playing, const wg_rules *rules, wg_status status,
                const wg_error *err)
{
    signal(SIGINT, playing->earlier_handler);
    show_status("");
    playing->is_stopped = status != WG_OK && ctrl_c;
    if (status == WG_OK || playing->is_stopped)
        return EXIT_SUCCESS;
    fail_in(status == WG_ERROR_SPEC ? NULL : wg_rules_spec(rules), err);
    return status == WG_ERROR_SPEC ? EXIT_BAD_USAGE : EXIT_BAD_INPUT;
}

void pass_on_ctrl_c(const struct playing *playing, bool has_games, const char *unit)
{
    if (!playing->is_stopped)
        return;
    if (has_games)
        fail("stopped; these figures are of the %ss that were finished", unit);
    else
        fail("stopped; the first %s was not finished", unit);
    raise(SIGINT); /* so that a shell's loop stops too */
}
