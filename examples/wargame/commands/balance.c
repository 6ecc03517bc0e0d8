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

static bool check_terms(const wg_match *terms, const struct options *options)
{
    if (terms->games < LEAST_GAMES || terms->games > MOST_GAMES)
        return fail("balance takes --games from %d to %d", LEAST_GAMES, MOST_GAMES);
    if (!terms->keep_sides && terms->games % 2 != 0)
        return fail("bots that differ change sides, so --games must be even");
    if (!!options->text[OPT_JSON] + !!options->text[OPT_CSV] + plot_goes_to_stdout(options) > 1)
        return fail("give only one of --json, --csv and --svg -");
    return check_output_path(options->text[OPT_SVG], options->operands[0]) &&
           check_output_path(options->text[OPT_SVG], options->text[OPT_SCENARIO]);
}

/* The figures are printed first, so that they survive a failure to write the plot. */
static bool report(const struct study *study, const struct options *options)
{
    if (options->text[OPT_JSON])
        print_json(json_incref(study->summary));
    else if (options->text[OPT_CSV])
        print_study_csv(study);
    else if (!plot_goes_to_stdout(options))
        print_study_table(study);
    if (!options->text[OPT_SVG] || (study->playing.is_stopped && !plot_goes_to_stdout(options)))
        return true;
    char *plot = draw_study(study);
    bool ok = write_file(options->text[OPT_SVG], plot);
    free(plot);
    return ok;
}

static int run(const struct options *options, struct loader *loader)
{
    struct study study = {.variant_count =
                              options->variant_count ? options->variant_count : WG_ALL_ROWS,
                          .row = WG_ALL_ROWS};
    if (!read_terms(&study, options, "greedy,greedy", 1000))
        return EXIT_BAD_USAGE;
    study.terms.keep_sides = strcmp(study.bots.names[0], study.bots.names[1]) == 0;
    return check_terms(&study.terms, options) ? run_study(&study, options, loader, report)
                                              : EXIT_BAD_USAGE;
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
