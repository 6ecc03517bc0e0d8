#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "commands/commands.h"
#include "common/fetch.h"
#include "common/loader.h"
#include "common/terminal.h"
#include "render/terminal/events.h"
#include "render/terminal/screen.h"

static void print_actions(const struct game *game)
{
    for (int index = 0; index < wg_record_length(game->record); index++) {
        const char *side = wg_rules_side_name(game->rules, wg_record_player(game->record, index));
        char *text = fetch_action(game->record, index);
        printf("%5d  %-12s %s\n", index + 1, side ? side : "chance", text);
        free(text);
    }
}

static bool print_as_json(const wg_record *record, int viewer)
{
    json_t *view = fetch_view(wg_record_state(record), viewer, FOR_PROGRAMS);
    if (!view)
        return false;
    json_t *events = json_array();
    for (int index = 0; index < wg_record_event_count(record, viewer); index++)
        json_array_append_new(events, fetch_event(record, viewer, index, FOR_PROGRAMS));
    print_json(
        json_pack("{sososi}", "events", events, "view", view, "actions", wg_record_cursor(record)));
    return true;
}

static bool print_whole_game(const wg_record *record, int viewer)
{
    struct window window = FOLLOWING_WINDOW;
    window.whole = !terminal.present;
    window.recent = recent_cell(record, viewer, 0, -1);
    print_events(record, viewer, 0);
    putchar('\n');
    return print_state(wg_record_state(record), viewer, &window);
}

/* Where the next run of one player's actions ends, going forward (1) or back (-1). */
static int32_t end_of_run(const wg_record *record, int32_t cursor, int way, int32_t end)
{
    int player = WG_CHANCE;
    for (; cursor != (way > 0 ? end : 0); cursor += way) {
        int next = wg_record_player(record, way > 0 ? cursor : cursor - 1);
        if (player != WG_CHANCE && next != WG_CHANCE && next != player)
            break;
        player = next == WG_CHANCE ? player : next;
    }
    return cursor;
}

/* Returns the cursor that the user asks for, or -1 to stop. */
static int32_t ask_for_cursor(const wg_record *record, int32_t end)
{
    int32_t cursor = wg_record_cursor(record);
    printf("Action %d of %d. Enter goes on, b back, a number there, q quits: ", cursor, end);
    fflush(stdout);
    char line[64];
    uint64_t number;
    if (!fgets(line, sizeof line, stdin) || line[0] == 'q')
        return -1;
    line[strcspn(line, "\r\n")] = '\0';
    if (parse_number(line, &number))
        return number < (uint64_t)end ? (int32_t)number : end;
    if (line[0] == 'b')
        return end_of_run(record, cursor, -1, end);
    return cursor == end ? -1 : end_of_run(record, cursor, 1, end);
}

static bool step_through(const struct game *game, int viewer, int32_t cursor)
{
    wg_record *record = game->record;
    struct window window = FOLLOWING_WINDOW;
    int32_t end = wg_record_length(record);
    for (; cursor >= 0; cursor = ask_for_cursor(record, end)) {
        wg_error err;
        if (wg_record_seek(record, end_of_run(record, cursor, -1, end), &err) != WG_OK)
            return fail_in(game->path, &err);
        int events_shown = cursor > 0 ? wg_record_event_count(record, viewer) : 0;
        if (wg_record_seek(record, cursor, &err) != WG_OK)
            return fail_in(game->path, &err);
        window.recent = recent_cell(record, viewer, events_shown, window.recent);
        putchar('\n');
        if (!print_state(wg_record_state(record), viewer, &window))
            return false;
        print_events(record, viewer, events_shown);
    }
    putchar('\n');
    return true;
}

static bool replay(const struct game *game, int viewer, const struct options *options)
{
    if (game->kind != WG_TEXT_RECORD)
        return fail("%s is a %s, not a record; try 'wargame show'", game->path,
                    kind_name(game->kind));
    if (owner_of(game) != WG_REFEREE && viewer != owner_of(game) && viewer != WG_REFEREE)
        return fail("%s has only its owner's events; leave out --viewer", game->path);
    if (!apply_at_option(game, options))
        return false;
    if (options->text[OPT_JSON])
        return print_as_json(game->record, viewer);
    if (options->text[OPT_STEP])
        return step_through(game, viewer, (int32_t)number_or(options, OPT_AT, 0));
    if (!options->text[OPT_ACTIONS])
        return print_whole_game(game->record, viewer);
    print_actions(game);
    return true;
}

static int run(const struct options *options, struct loader *loader)
{
    const char *const *given = options->text;
    if (!!given[OPT_STEP] + !!given[OPT_ACTIONS] + !!given[OPT_JSON] > 1) {
        fail("give only one of --step, --actions and --json");
        return EXIT_BAD_USAGE;
    }
    struct game game = {0};
    int viewer;
    int status = EXIT_BAD_INPUT;
    if (load_file(loader, options->operands[0], &game)) {
        if (!parse_viewer(&game, options, &viewer))
            status = EXIT_BAD_USAGE;
        else if (replay(&game, viewer, options) && check_record(&game))
            status = EXIT_SUCCESS;
    }
    game_close(&game);
    return status;
}

const struct command replay_command = {
    .name = "replay",
    .operands = "FILE",
    .summary = "Tell a recorded game again.",
    .details = "Prints each event with its rules, then the last position.\n",
    .least_operands = 1,
    .most_operands = 1,
    .help = {[OPT_VIEWER] = "a side, spectator (the default) or referee",
             [OPT_AT] = "stop after N actions, or with --step start there",
             [OPT_STEP] = "step through the game, board by board",
             [OPT_ACTIONS] = "list the actions, secret ones included",
             [OPT_JSON] = "print the events and the last view as JSON"},
    .run = run,
};
