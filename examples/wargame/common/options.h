/* The command line, and how a command describes the options that it takes. */
#ifndef OPTIONS_H
#define OPTIONS_H

#include <stdbool.h>
#include <stdint.h>

#include "common/support.h"

enum option_id {
    OPT_PLAYERS,
    OPT_VARIANT,
    OPT_BOTS,
    OPT_GAMES,
    OPT_SECONDS,
    OPT_SEED,
    OPT_THREADS,
    OPT_DICE,
    OPT_SCENARIO,
    OPT_SCENARIO_TEXT,
    OPT_SAVE,
    OPT_SVG,
    OPT_WORDS,
    OPT_VIEWER,
    OPT_FOR,
    OPT_CENTRE,
    OPT_WHOLE,
    OPT_AT,
    OPT_STEP,
    OPT_ACTIONS,
    OPT_DELAY,
    OPT_STRICT,
    OPT_VERBOSE,
    OPT_JSON,
    OPT_CSV,
    OPT_PLUGIN,
    OPT_COLOR,
    OPT_HELP,
    OPT_VERSION,
    OPTION_COUNT
};

struct options {
    const char *text[OPTION_COUNT]; /* NULL if not given; "" for a flag */
    uint64_t number[OPTION_COUNT];
    const char **plugins, **variants; /* the options that may be repeated */
    int plugin_count, variant_count;
    char **operands; /* after the command's name; ends with NULL */
    int operand_count;
};

struct loader;

struct command {
    const char *name;
    const char *operands;
    const char *summary;
    const char *details;
    int least_operands, most_operands;
    const char *help[OPTION_COUNT]; /* a line for each option that it takes */
    int (*run)(const struct options *options, struct loader *loader);
};

/* Reads every option; the command's name is then the first operand. */
bool parse_options(int argc, char **argv, struct options *options);
bool check_options(const struct options *options, const struct command *command);
void print_options(const struct command *command); /* NULL for those common to all */

uint64_t number_or(const struct options *options, enum option_id id, uint64_t otherwise);

#endif
