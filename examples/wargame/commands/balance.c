#include <stdlib.h>
#include <string.h>

#include "commands/commands.h"
#include "common/files.h"
#include "study/study.h"

enum {
    LEAST_GAMES = 4, /* two deals, even if each is played twice */
    MOST_GAMES = 1000000
};

static bool plot_goes_to_stdout(const struct options *options)
{
    return options->text[OPT_SVG] && strcmp(options->text[OPT_SVG], "-") == 0;
}

static bool read_series(struct series *series, const struct options *options)
{
    if (!plan_series(series, options, "greedy,greedy", 1000))
        return false;
    series->keep_sides = strcmp(series->bots.names[0], series->bots.names[1]) == 0;
    if (series->games < LEAST_GAMES || series->games > MOST_GAMES)
        return fail("balance takes --games from %d to %d", LEAST_GAMES, MOST_GAMES);
    if (!series->keep_sides && series->games % 2 != 0)
        return fail("bots that differ change sides, so --games must be even");
    int outputs = !!options->text[OPT_JSON] + !!options->text[OPT_CSV];
    return outputs + plot_goes_to_stdout(options) <= 1 ||
           fail("give only one of --json, --csv and --svg -");
}

/* The figures are printed first, so that they survive a failure to write the plot. */
static bool report(const struct study *study, const struct options *options)
{
    if (options->text[OPT_JSON])
        print_study_json(study);
    else if (options->text[OPT_CSV])
        print_study_csv(study);
    else if (!plot_goes_to_stdout(options))
        print_study_table(study);
    if (!options->text[OPT_SVG])
        return true;
    char *plot = draw_study(study);
    bool ok = write_file(options->text[OPT_SVG], plot);
    free(plot);
    return ok;
}

static int run(const struct options *options, struct loader *loader)
{
    struct study study = {0};
    const char *plot = options->text[OPT_SVG];
    if (!read_series(&study.series, options) || !check_output_path(plot, options->operands[0]) ||
        !check_output_path(plot, options->text[OPT_SCENARIO]))
        return EXIT_BAD_USAGE;
    wg_rules *base = load_rules(loader, options->operands[0]);
    if (!base || !adopt_scenario(loader, options->operands[0], base)) {
        wg_rules_free(base);
        return EXIT_BAD_INPUT;
    }

    int status = EXIT_BAD_INPUT;
    if (plan_trials(&study, base, loader, options)) {
        if (!check_bots(&study.series, base))
            status = EXIT_BAD_USAGE;
        else if (run_trials(&study) && report(&study, options))
            status = EXIT_SUCCESS;
    }
    study_close(&study);
    return status;
}

const struct command balance_command = {
    .name = "balance",
    .operands = "SPEC",
    .summary = "Measure what variants do to each side's chances.",
    .details = "The scenario is played as it stands and with each variant, on the same seeds.\n"
               "Bots that differ change sides. The result does not depend on --threads.\n",
    .least_operands = 1,
    .most_operands = 1,
    .help = {[OPT_VARIANT] = "a variant, or A+B; may be repeated (default: each one)",
             [OPT_BOTS] = "the two bots (default greedy,greedy)",
             [OPT_GAMES] = "how many games for each row (default 1000)",
             [OPT_SEED] = "the seed of the study (default 1)",
             [OPT_THREADS] = "how many threads (default one a core)",
             [OPT_SCENARIO] = "use your own scenario",
             [OPT_SVG] = "also write a forest plot",
             [OPT_JSON] = "print JSON",
             [OPT_CSV] = "print CSV"},
    .run = run,
};
