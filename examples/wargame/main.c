/*
 * The wargame command: a front end that uses only the library's public API.
 *
 * Each folder includes only from those below it in this list:
 *
 *     commands/         one file for each command
 *     play/, study/     a game in progress; many games between bots
 *     render/terminal/  boards, events and odds as text
 *     common/           options, files, loading games, bots, and the library's JSON
 */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "commands/commands.h"
#include "common/loader.h"
#include "common/options.h"
#include "common/terminal.h"

static const struct command *const commands[] = {
    &list_command,    &rule_command,     &play_command, &match_command,  &tournament_command,
    &balance_command, &odds_command,     &show_command, &replay_command, &export_command,
    &check_command,   &generate_command, &soak_command, &bench_command,
};

static int print_help(const struct command *command)
{
    if (command) {
        printf("Usage: wargame %s %s [OPTION]...\n\n%s\n%s", command->name, command->operands,
               command->summary, command->details);
        print_options(command);
        return EXIT_SUCCESS;
    }
    puts("Usage: wargame COMMAND [ARGUMENT]... [OPTION]...\n\n"
         "Play, draw and study board wargames.\n\nCommands:");
    for (int i = 0; i < COUNT(commands); i++)
        printf("  %-10s %-15s %s\n", commands[i]->name, commands[i]->operands,
               commands[i]->summary);
    print_options(NULL);
    puts("\nA SPEC is GAME[:SCENARIO][+VARIANT[=VALUE]]..., as in battle-cry:shiloh+facing.\n"
         "Try 'wargame play battle-cry', or 'wargame COMMAND --help'.");
    return EXIT_SUCCESS;
}

static int bad_usage(const struct command *command)
{
    fprintf(stderr, "Try 'wargame %s%s--help'.\n", command ? command->name : "",
            command ? " " : "");
    return EXIT_BAD_USAGE;
}

/* Takes the first operand if it is `word`. */
static bool shift(struct options *options, const char *word)
{
    if (options->operand_count == 0 || strcmp(options->operands[0], word) != 0)
        return false;
    options->operands++;
    options->operand_count--;
    return true;
}

static int run(const struct command *command, const struct options *options)
{
    if (!check_options(options, command) || !terminal_open(options->text[OPT_COLOR]))
        return bad_usage(command);
    struct loader loader = {0};
    int status = loader_open(&loader, options) ? command->run(options, &loader) : EXIT_BAD_INPUT;
    loader_close(&loader);
    return status == EXIT_BAD_USAGE ? bad_usage(command) : status;
}

static int dispatch(struct options *options)
{
    bool help = shift(options, "help") || options->text[OPT_HELP];
    const struct command *command = NULL;
    for (int i = 0; i < COUNT(commands) && !command; i++)
        if (shift(options, commands[i]->name))
            command = commands[i];

    if (options->text[OPT_VERSION]) {
        printf("wargame %s\n", wg_version());
        return EXIT_SUCCESS;
    }
    if (!command && options->operand_count > 0 && is_spec(options->operands[0]))
        fail("a command comes first, as in 'wargame play %s'", options->operands[0]);
    else if (!command && options->operand_count > 0)
        fail("unknown command '%s'", options->operands[0]);
    else if (help)
        return print_help(command);
    else if (command)
        return run(command, options);
    else
        fail("no command given");
    return bad_usage(NULL);
}

int main(int argc, char **argv)
{
    struct options options = {0};
    int status = parse_options(argc, argv, &options) ? dispatch(&options) : bad_usage(NULL);
    free((void *)options.plugins);
    free((void *)options.variants);
    if ((fflush(stdout) != 0 || ferror(stdout)) && status == EXIT_SUCCESS) {
        fail("cannot write the output: %s", strerror(errno));
        return EXIT_FAILURE;
    }
    return status;
}
