#include <stdio.h>
#include <stdlib.h>

#include "commands/commands.h"
#include "common/loader.h"
#include "common/options.h"

static int run(const struct options *options, struct loader *loader)
{
    (void)loader;
    char text[4096];
    wg_error err;
    const uint64_t seed = number_or(options, OPT_SEED, 1);
    if (wg_scenario_generate(options->operands[0], seed, text, sizeof text, &err) == 0) {
        fail("%s", err.message);
        return EXIT_BAD_INPUT;
    }
    fputs(text, stdout);
    return EXIT_SUCCESS;
}

const struct command generate_command = {
    .name = "generate",
    .operands = "GAME",
    .summary = "Make up a fair scenario from a seed.",
    .details = "GAME is battle-cry or travelbattle. Save the text, and give it to --scenario.\n",
    .least_operands = 1,
    .most_operands = 1,
    .help = {[OPT_SEED] = "the seed of the scenario (default 1)"},
    .run = run,
};
