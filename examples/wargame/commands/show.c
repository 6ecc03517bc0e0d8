#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "commands/commands.h"
#include "common/fetch.h"
#include "common/files.h"
#include "common/loader.h"
#include "common/terminal.h"
#include "render/terminal/screen.h"

static bool write_and_free(const char *path, char *text)
{
    bool ok = write_file(path, text);
    free(text);
    return ok;
}

static bool draw(const wg_state *state, int viewer, const struct options *options)
{
    if (options->text[OPT_SVG])
        return write_svg(state, viewer, options->text[OPT_SVG]);
    struct window window = FOLLOWING_WINDOW;
    const char *centre = options->text[OPT_CENTRE];
    window.whole = options->text[OPT_WHOLE] || (!terminal.present && !centre);
    snprintf(window.centre, sizeof window.centre, "%s", centre ? centre : "");
    return print_state(state, viewer, &window);
}

/* Those given that always print, in place of the board. */
static int printing_options(const char *const *given)
{
    return !!given[OPT_JSON] + !!given[OPT_SCENARIO_TEXT] + !!given[OPT_WORDS];
}

static bool show(const struct game *game, int viewer, const struct options *options)
{
    const char *const *given = options->text;
    const wg_state *state = wg_record_state(game->record);
    if (given[OPT_SAVE] && !write_and_free(given[OPT_SAVE], fetch_position(state)))
        return false;
    if (given[OPT_SCENARIO_TEXT] && !write_and_free("-", fetch_scenario(game->rules)))
        return false;
    if (given[OPT_JSON]) {
        json_t *view = fetch_view(state, viewer, FOR_PROGRAMS);
        if (!view)
            return false;
        print_json(view);
    }
    if (given[OPT_WORDS]) {
        char *words = fetch_words(state, viewer);
        if (!words || !write_and_free("-", words))
            return false;
    }
    bool asked_for_more = given[OPT_SAVE] || printing_options(given) > 0;
    return (asked_for_more && !given[OPT_SVG]) || draw(state, viewer, options);
}

static bool is_stdout(const char *path)
{
    return path && strcmp(path, "-") == 0;
}

static bool outputs_agree(const char *const *given)
{
    if (printing_options(given) + is_stdout(given[OPT_SAVE]) + is_stdout(given[OPT_SVG]) > 1)
        return fail(
            "only one of --json, --words, --scenario-text, --save and --svg can use stdout");
    bool is_drawn_as_text = printing_options(given) == 0 && !given[OPT_SAVE] && !given[OPT_SVG];
    return is_drawn_as_text || !(given[OPT_CENTRE] || given[OPT_WHOLE]) ||
           fail("--centre and --whole are for a board that is drawn as text");
}

static bool check_output_paths(const struct game *game, const char *const *given)
{
    const char *input = game->path ? game->path : given[OPT_SCENARIO];
    return check_output_path(given[OPT_SVG], input) &&
           (game->kind == WG_TEXT_POSITION || check_output_path(given[OPT_SAVE], input));
}

static int run(const struct options *options, struct loader *loader)
{
    if (!outputs_agree(options->text))
        return EXIT_BAD_USAGE;
    struct game game = {0};
    int viewer;
    int status = EXIT_BAD_INPUT;
    if (load_game(loader, options->operands[0], number_or(options, OPT_SEED, 1), 0, &game)) {
        check_record(&game); /* a warning only: the stored position can still be shown */
        if (!parse_viewer(&game, options, &viewer) || !check_output_paths(&game, options->text))
            status = EXIT_BAD_USAGE;
        else if (apply_at_option(&game, options) &&
                 guess_again(&game, number_or(options, OPT_SEED, 1)) &&
                 show(&game, viewer, options))
            status = EXIT_SUCCESS;
    }
    game_close(&game);
    return status;
}

const struct command show_command = {
    .name = "show",
    .operands = "SPEC|FILE",
    .summary = "Draw a scenario, a position or a record's board.",
    .details = "A terminal shows a window on a large map. A FILE of - is stdin or stdout.\n",
    .least_operands = 1,
    .most_operands = 1,
    .help = {[OPT_SVG] = "write the board as SVG",
             [OPT_WORDS] = "print the view in words, for a language model",
             [OPT_SAVE] = "write the position as text",
             [OPT_SCENARIO_TEXT] = "print the scenario, for you to edit",
             [OPT_SCENARIO] = "use your own scenario",
             [OPT_SEED] = "the seed of a new game (default 1)",
             [OPT_VIEWER] = "a side, spectator (the default) or referee",
             [OPT_CENTRE] = "centre the window on a cell or a named place",
             [OPT_WHOLE] = "print the whole map, however large",
             [OPT_AT] = "show a record after N actions",
             [OPT_JSON] = "print the view as JSON"},
    .run = run,
};
