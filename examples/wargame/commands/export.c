#include <stdio.h>
#include <stdlib.h>

#include "commands/commands.h"
#include "common/loader.h"

static bool print_own_file(const struct game *game, int viewer)
{
    wg_error err;
    size_t length = wg_record_export(game->record, viewer, NULL, 0, &err);
    char *text = allocate(length + 1, 1);
    bool ok = length > 0 && wg_record_export(game->record, viewer, text, length + 1, &err) > 0;
    fputs(text, stdout);
    free(text);
    return ok || fail_in(game->path, &err);
}

static int run(const struct options *options, struct loader *loader)
{
    if (!options->text[OPT_FOR]) {
        fail("export needs --for, with a side or spectator");
        return EXIT_BAD_USAGE;
    }
    struct game game = {0};
    int viewer;
    int status = EXIT_BAD_INPUT;
    if (load_file(loader, options->operands[0], &game)) {
        check_record(&game); /* a warning only: what replays and the stored position are given */
        if (!parse_viewer(&game, options, &viewer))
            status = EXIT_BAD_USAGE;
        else if (apply_at_option(&game, options) && print_own_file(&game, viewer))
            status = EXIT_SUCCESS;
    }
    game_close(&game);
    return status;
}

const struct command export_command = {
    .name = "export",
    .operands = "FILE",
    .summary = "Print a game as one side saw it, with no secret.",
    .details = "FILE is a record or a position. Every command opens the result, and guesses\n"
               "whatever that side cannot know.\n",
    .least_operands = 1,
    .most_operands = 1,
    .help = {[OPT_FOR] = "a side, or spectator", [OPT_AT] = "stop after N actions"},
    .run = run,
};
