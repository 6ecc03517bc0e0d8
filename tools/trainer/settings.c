#include "settings.h"

#include <ctype.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct number {
    const char *name;
    size_t offset;
    int32_t count; /* of values */
    double least, most;
    const char *usual, *summary;
} number;

#define ONE(name, member) name, offsetof(settings, member), 1
#define TWO(name, member) name, offsetof(settings, member), 2

static const number numbers[] = {
    {ONE("seconds", seconds), 0, 1e9, "0", "of CPU to train for, tests aside"},
    {ONE("decisions", decisions), 0, 1e15, "0", "to train on, in place of a time"},
    {ONE("seed", seed), 0, 1e15, "1", "of the first weights and of the games"},
    {ONE("games", games), 1, 1e4, "128", "in play at once"},
    {ONE("batch", batch), 1, 1e6, "8192", "decisions played between two passes of learning"},
    {ONE("minibatch", minibatch), 1, 1e6, "1024", "decisions to one step of Adam"},
    {ONE("rolls", rolls), 1, 64, "4", "outcomes over which each roll's value is averaged"},
    {ONE("value-share", value_share), 0.01, 1, "0.5", "of positions that the value learns from"},
    {TWO("rate", rate), 0, 1, "0.001,0.00005", "at which the policy learns"},
    {TWO("value-rate", value_rate), 0, 1, "0.001,0.00005", "at which the value learns"},
    {TWO("entropy", entropy), 0, 10, "0.05,0.02", "pull towards even chances"},
    {TWO("anchor", anchor), 0, 10, "0.03,0", "pull towards the game's guesses"},
    {ONE("lambda", lambda), 0, 1, "0.8", "share of the next decision's credit that one gets"},
    {ONE("value-lambda", value_lambda), 0, 1, "0.92", "the same, for the value's target"},
    {ONE("margin", margin), 0, 1, "0", "share of the reward that is the last position's guess"},
    {ONE("warm-up", warm_up), 0, 1, "0.03", "share of the run in which only the value learns"},
    {ONE("reports", reports), 1, 1e4, "10", "of progress, each with a checkpoint"},
    {ONE("test-games", test_games), 0, 1e6, "200", "against greedy, for each test and report"},
};

enum {
    OUT = WGI_COUNT(numbers),
    CHECKPOINT,
    FROM,
    TEST,
    RESUME,
    HELP,
    OPTIONS
};

static _Noreturn void help(void)
{
    puts("Usage: trainer OPTION... SPEC[@WEIGHT]...\n"
         "Trains one game's network by self-play, on a mix of specs. The scenario \"generated\", "
         "as\n"
         "in battle-cry:generated+mulder, is a new one for each game.\n\n"
         "  --out FILE           for the weights\n"
         "  --checkpoint FILE    for all that has been learned so far\n"
         "  --resume             go on from the checkpoint, to the end of the same run\n"
         "  --from FILE          begin a new run from another checkpoint\n"
         "  --test SPEC          report expert against greedy on it; by default, the first spec\n\n"
         "Two values are those at the start and at the end.");
    for (const number *at = numbers; at < numbers + WGI_COUNT(numbers); at++)
        printf("  --%-12s %-14s %s\n", at->name, at->usual, at->summary);
    exit(0);
}

/* Fast arithmetic cannot tell what is not a number, so "nan" and "inf" are never read. */
static double read_decimal(const char *text, const char **end)
{
    char *rest = NULL;
    const double value = isdigit((unsigned char)*text) || *text == '.' ? strtod(text, &rest) : -1;
    *end = rest != NULL && rest != text ? rest : "?";
    return value;
}

static void read_number(settings *all, const number *which, const char *text)
{
    double *values = (double *)(void *)((char *)all + which->offset);
    const char *end;
    values[0] = read_decimal(text, &end);
    if (which->count == 2)
        values[1] = *end == ',' ? read_decimal(end + 1, &end) : values[0];
    for (int32_t at = 0; at < which->count; at++)
        if (*end != '\0' || !(values[at] >= which->least && values[at] <= which->most))
            die("--%s is from %g to %g, not \"%s\"", which->name, which->least, which->most, text);
}

static share read_share(char *text)
{
    share made = {text, 1};
    char *weight = strchr(text, '@');
    if (weight != NULL) {
        *weight++ = '\0';
        const char *end;
        made.weight = read_decimal(weight, &end);
        if (*end != '\0' || !(made.weight > 0 && made.weight <= 1e6))
            die("the weight of %s is above 0 and at most 1000000, not \"%s\"", text, weight);
    }
    return made;
}

static void read_option(settings *all, int option)
{
    if (wgi_below(option, WGI_COUNT(numbers)))
        read_number(all, &numbers[option], optarg);
    else if (option == OUT)
        all->out = optarg;
    else if (option == CHECKPOINT)
        all->checkpoint = optarg;
    else if (option == FROM)
        all->from = optarg;
    else if (option == RESUME)
        all->resumes = true;
    else if (option == HELP)
        help();
    else if (option != TEST)
        die("--help lists the options");
    else if (all->test_count == MAX_SPECS)
        die("there can be at most %d tests", MAX_SPECS);
    else
        all->tests[all->test_count++] = optarg;
}

settings read_settings(int argc, char **argv)
{
    settings all = {0};
    struct option options[OPTIONS + 1] = {
        [OUT] = {"out", required_argument, NULL, OUT},
        [CHECKPOINT] = {"checkpoint", required_argument, NULL, CHECKPOINT},
        [FROM] = {"from", required_argument, NULL, FROM},
        [TEST] = {"test", required_argument, NULL, TEST},
        [RESUME] = {"resume", no_argument, NULL, RESUME},
        [HELP] = {"help", no_argument, NULL, HELP}};
    for (int at = 0; at < WGI_COUNT(numbers); at++) {
        options[at] = (struct option){numbers[at].name, required_argument, NULL, at};
        read_number(&all, &numbers[at], numbers[at].usual);
    }
    for (int option; (option = getopt_long(argc, argv, "", options, NULL)) != -1;)
        read_option(&all, option);

    if (argc == optind || argc - optind > MAX_SPECS)
        die("give from 1 to %d specs; --help says more", MAX_SPECS);
    while (optind < argc)
        all.shares[all.share_count++] = read_share(argv[optind++]);
    if (all.seconds == 0 && all.decisions == 0)
        die("give --seconds or --decisions");
    if (all.resumes && (all.checkpoint == NULL || all.from != NULL))
        die("--resume needs --checkpoint, and no --from");
    if (all.test_count == 0)
        all.tests[all.test_count++] = all.shares[0].spec;
    return all;
}
