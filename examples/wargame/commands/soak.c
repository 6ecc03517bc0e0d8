#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wargame/ai.h>

#include "commands/commands.h"
#include "common/fetch.h"
#include "common/loader.h"
#include "common/terminal.h"

enum {
    DEFAULT_GAMES = 8
};

struct notes {
    int32_t games;
    json_t *cited; /* the number of events, by variant */
};

static wg_status note_progress(void *user, int32_t games_played)
{
    const struct notes *notes = user;
    show_progress("Playing", games_played, notes->games);
    return WG_OK;
}

static wg_status note_cited(void *user, const char *variant, int64_t events)
{
    const struct notes *notes = user;
    return json_object_set_new(notes->cited, variant, json_integer(events)) == 0 ? WG_OK
                                                                                 : WG_ERROR_MEMORY;
}

/* Adds a space and a word, quoted if a shell needs that. */
static void append_word(char **line, const char *word)
{
    const char *safe = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+,-./:=_";
    const char *quote = word[strspn(word, safe)] ? "'" : "";
    append(line, " %s", quote);
    for (; *word; word++)
        append(line, "%.*s", *word == '\'' ? 4 : 1, *word == '\'' ? "'\\''" : word);
    append(line, "%s", quote);
}

static char *command_to_repeat(const struct options *options, uint64_t seed)
{
    char *line = formatted("wargame soak");
    if (options->operand_count > 0)
        append_word(&line, options->operands[0]);
    if (options->text[OPT_SCENARIO]) {
        append(&line, " --scenario");
        append_word(&line, options->text[OPT_SCENARIO]);
    }
    for (int i = 0; i < options->plugin_count; i++) {
        append(&line, " --plugin");
        append_word(&line, options->plugins[i]);
    }
    append(&line, " --seed %" PRIu64 " --games 1", seed);
    return line;
}

static void report_json(const wg_rules *rules, const wg_soak *soak, const wg_soak_report *report,
                        json_t *cited)
{
    json_t *failure = json_null();
    if (*report->promise)
        failure =
            json_pack("{so si ss ss?}", "seed", json_sprintf("%" PRIu64, report->seed), "step",
                      report->step, "promise", report->promise, "detail", report->detail);
    print_json(json_pack("{ss so si si sI sO so?}", "spec", wg_rules_spec(rules), "seed",
                         json_sprintf("%" PRIu64, soak->seed), "games", report->games, "cut_short",
                         report->cut_short, "steps", (json_int_t)report->steps, "cited", cited,
                         "failure", failure));
}

static void report_failure(const wg_rules *rules, const struct options *options,
                           wg_soak_report *report)
{
    fail("%s: seed %" PRIu64 ", step %d: the promise of %s is broken", wg_rules_spec(rules),
         report->seed, (int)report->step, report->promise);
    char *rest;
    for (char *line = strtok_r(report->detail, "\n", &rest); line;
         line = strtok_r(NULL, "\n", &rest)) {
        sanitize(line);
        fprintf(stderr, "  %s\n", line);
    }
    char *command = command_to_repeat(options, report->seed);
    sanitize(command);
    fprintf(stderr, "To repeat that game: %s\n", command);
    free(command);
}

static void report_cited(json_t *cited)
{
    const char *variant;
    json_t *count;
    json_object_foreach (cited, variant, count) {
        const int64_t events = json_integer_value(count);
        if (events > 0)
            printf("  %s: cited in %" PRId64 " event%s.\n", variant, events, plural(events));
        else
            printf("  %s: %swarning:%s no event cited its rules, so it may never have applied.\n",
                   variant, bold(), plain());
    }
}

static void report_success(const wg_rules *rules, const wg_soak *soak, const wg_soak_report *report,
                           json_t *cited)
{
    printf("%s%s%s: no fault in %d game%s from seed %" PRIu64 ", with %" PRId64 " steps", bold(),
           wg_rules_spec(rules), plain(), (int)report->games, plural(report->games), soak->seed,
           report->steps);
    if (report->cut_short > 0)
        printf("; %d reached the turn cap", (int)report->cut_short);
    puts(".");
    report_cited(cited);
}

static int run(const struct options *options, struct loader *loader)
{
    wg_rules *rules = load_rules(loader, options->operands[0]);
    if (!rules)
        return EXIT_BAD_INPUT;
    struct notes notes = {(int32_t)number_or(options, OPT_GAMES, DEFAULT_GAMES), json_object()};
    const wg_soak soak = {.size = sizeof soak,
                          .games = notes.games,
                          .seed = number_or(options, OPT_SEED, 1),
                          .progress = note_progress,
                          .user = &notes,
                          .cited = note_cited};
    wg_soak_report report = {.size = sizeof report};
    wg_error err;
    note_progress(&notes, 0);
    const wg_status status = wg_soak_play(rules, &soak, &report, &err);
    show_status("");

    if (status != WG_OK && !*report.promise)
        fail_in(wg_rules_spec(rules), &err);
    else if (options->text[OPT_JSON])
        report_json(rules, &soak, &report, notes.cited);
    else if (status == WG_OK)
        report_success(rules, &soak, &report, notes.cited);
    if (*report.promise)
        report_failure(rules, options, &report);
    json_decref(notes.cited);
    wg_rules_free(rules);
    return status == WG_OK ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}

const struct command soak_command = {
    .name = "soak",
    .operands = "SPEC",
    .summary = "Test rules and plug-ins for faults, by playing games.",
    .details = "It checks invariants, saving and loading, copies and replays, that no secret\n"
               "leaks, and that every game goes on to an end. A failure names its seed and step.\n"
               "It warns of any variant whose rules no event cited.\n",
    .least_operands = 1,
    .most_operands = 1,
    .help = {[OPT_GAMES] = "how many games (default 8)",
             [OPT_SEED] = "the seed of the first game (default 1)",
             [OPT_SCENARIO] = "use your own scenario",
             [OPT_JSON] = "print JSON"},
    .run = run,
};
