#include "common/options.h"

#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <wargame/ai.h>

static const struct known_option {
    const char *name;
    const char *value;       /* NULL for a flag */
    uint64_t least, most;    /* of a number */
    const char *common_help; /* if every command takes it */
} known[OPTION_COUNT] = {
    [OPT_PLAYERS] = {.name = "players", .value = "A,B"},
    [OPT_VARIANT] = {.name = "variant", .value = "V"},
    [OPT_BOTS] = {.name = "bots", .value = "A,B"},
    [OPT_GAMES] = {.name = "games", .value = "N", .least = 1, .most = 1000000000},
    [OPT_SECONDS] = {.name = "seconds", .value = "N", .least = 1, .most = 3600},
    [OPT_SEED] = {.name = "seed", .value = "S", .most = UINT64_MAX},
    [OPT_THREADS] = {.name = "threads", .value = "T", .least = 1, .most = WG_MAX_THREADS},
    [OPT_DICE] = {.name = "dice"},
    [OPT_SCENARIO] = {.name = "scenario", .value = "FILE"},
    [OPT_SCENARIO_TEXT] = {.name = "scenario-text"},
    [OPT_SAVE] = {.name = "save", .value = "FILE"},
    [OPT_SVG] = {.name = "svg", .value = "FILE"},
    [OPT_WORDS] = {.name = "words"},
    [OPT_VIEWER] = {.name = "viewer", .value = "WHO"},
    [OPT_FOR] = {.name = "for", .value = "WHO"},
    [OPT_CENTRE] = {.name = "centre", .value = "CELL"},
    [OPT_WHOLE] = {.name = "whole"},
    [OPT_AT] = {.name = "at", .value = "N", .most = INT32_MAX},
    [OPT_STEP] = {.name = "step"},
    [OPT_ACTIONS] = {.name = "actions"},
    [OPT_DELAY] = {.name = "delay", .value = "MS", .most = 60000},
    [OPT_STRICT] = {.name = "strict"},
    [OPT_VERBOSE] = {.name = "verbose"},
    [OPT_JSON] = {.name = "json"},
    [OPT_CSV] = {.name = "csv"},
    [OPT_PLUGIN] = {.name = "plugin",
                    .value = "FILE",
                    .common_help = "load variants from a shared object; may be repeated"},
    [OPT_COLOR] = {.name = "color", .value = "WHEN", .common_help = "auto, always or never"},
    [OPT_HELP] = {.name = "help", .common_help = "print this help"},
    [OPT_VERSION] = {.name = "version", .common_help = "print the version"},
};

/* getopt_long returns an option's id plus this, so that it is not taken for a short option. */
enum {
    FIRST_CODE = 256
};

static bool set_option(struct options *options, int id, const char *value)
{
    const struct known_option *option = &known[id];
    uint64_t *number = &options->number[id];
    options->text[id] = value;
    if (option->value && !*value)
        return fail("--%s needs a value", option->name);
    if (id == OPT_PLUGIN)
        options->plugins[options->plugin_count++] = value;
    if (id == OPT_VARIANT)
        options->variants[options->variant_count++] = value;
    if (option->most &&
        (!parse_number(value, number) || *number < option->least || *number > option->most))
        return fail("--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                    option->name, option->least, option->most, value);
    return true;
}

/* Whether a word such as "--seed=1" gives a whole name, or with `or_prefix` a prefix. */
static bool matches_name(const char *word, const char *name, bool or_prefix)
{
    size_t length = strcspn(word + 2, "=");
    return strncmp(word + 2, name, length) == 0 && (or_prefix || name[length] == '\0');
}

static bool fail_unknown_option(const char *word)
{
    for (int id = 0; id < OPTION_COUNT; id++)
        if (matches_name(word, known[id].name, true))
            return fail("unknown option '%s'; did you mean --%s?", word, known[id].name);
    return fail("unknown option '%s'", word);
}

static bool fail_bad_option(int code, const char *word)
{
    if (optopt >= FIRST_CODE)
        return fail("--%s %s", known[optopt - FIRST_CODE].name,
                    code == ':' ? "needs a value" : "takes no value");
    return optopt ? fail("unknown option '-%c'", optopt) : fail_unknown_option(word);
}

bool parse_options(int argc, char **argv, struct options *options)
{
    struct option table[] = {
        [OPTION_COUNT] = {"center", required_argument, NULL, FIRST_CODE + OPT_CENTRE},
        {"colour", required_argument, NULL, FIRST_CODE + OPT_COLOR},
        {0}};
    for (int id = 0; id < OPTION_COUNT; id++)
        table[id] = (struct option){known[id].name, known[id].value != NULL, NULL, FIRST_CODE + id};

    /* The leading "-" hands back operands in place, so options may come before or after them. */
    options->plugins = (const char **)allocate((size_t)argc, sizeof(char *));
    options->variants = (const char **)allocate((size_t)argc, sizeof(char *));
    options->operands = argv + 1;
    for (;;) {
        const char *word = argv[optind];
        int entry = 0;
        int code = getopt_long(argc, argv, "-:h", table, &entry);
        if (code == -1)
            break;
        /* An abbreviation would stop working when a later release added an option like it. */
        if (code >= FIRST_CODE && !matches_name(word, table[entry].name, false))
            return fail_unknown_option(word);
        if (code == 1)
            options->operands[options->operand_count++] = optarg;
        else if (code == '?' || code == ':')
            return fail_bad_option(code, word);
        else if (!set_option(options, code == 'h' ? OPT_HELP : code - FIRST_CODE,
                             optarg ? optarg : ""))
            return false;
    }
    while (optind < argc)
        options->operands[options->operand_count++] = argv[optind++];
    options->operands[options->operand_count] = NULL;
    return true;
}

static const char *suggestion(const struct command *command, int id)
{
    if (id == OPT_BOTS && command->help[OPT_PLAYERS])
        return "; use --players";
    if (id == OPT_PLAYERS && command->help[OPT_BOTS])
        return "; use --bots";
    if (id == OPT_VARIANT && command->help[OPT_SCENARIO])
        return "; add it to the spec, as in battle-cry+facing";
    return "";
}

bool check_options(const struct options *options, const struct command *command)
{
    for (int id = 0; id < OPTION_COUNT; id++)
        if (options->text[id] && !known[id].common_help && !command->help[id])
            return fail("%s does not take --%s%s", command->name, known[id].name,
                        suggestion(command, id));
    if (options->operand_count < command->least_operands && !options->text[OPT_SCENARIO])
        return fail("%s needs %s", command->name, command->operands);
    if (options->operand_count > command->most_operands)
        return fail("unexpected argument '%s'", options->operands[command->most_operands]);
    return true;
}

void print_options(const struct command *command)
{
    puts("\nOptions:");
    for (int id = 0; id < OPTION_COUNT; id++) {
        const char *help = command && command->help[id] ? command->help[id] : known[id].common_help;
        if (help)
            printf("  --%s %-*s %s\n", known[id].name, 14 - (int)strlen(known[id].name),
                   known[id].value ? known[id].value : "", help);
    }
}

uint64_t number_or(const struct options *options, enum option_id id, uint64_t otherwise)
{
    return options->text[id] ? options->number[id] : otherwise;
}
