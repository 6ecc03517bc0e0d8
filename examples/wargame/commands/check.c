#include <stdio.h>
#include <stdlib.h>

#include "commands/commands.h"
#include "common/fetch.h"
#include "common/loader.h"

static void report(const struct game *game, bool json)
{
    const char *spec = wg_rules_spec(game->rules);
    int actions = wg_record_length(game->record);
    if (json) {
        json_t *warnings = json_array();
        const wg_error *each;
        for (int32_t at = 0; (each = wg_rules_warning(game->rules, at)); at++)
            json_array_append_new(warnings, json_pack("{sisiss}", "line", each->line, "column",
                                                      each->column, "message", each->message));
        print_json(json_pack("{so?sbsssssiso}", "file", json_string(game->path), "valid", true,
                             "kind", kind_name(game->kind), "spec", spec, "actions", actions,
                             "warnings", warnings));
        return;
    }
    char *line = formatted("%s: a valid %s of %s", game->path, kind_name(game->kind), spec);
    if (game->kind == WG_TEXT_RECORD)
        append(&line, ", with %d action%s", actions, plural(actions));
    sanitize(line);
    puts(line);
    free(line);
}

static void report_fault(const char *path, const struct game *game)
{
    wg_error why = game->fault;
    wg_record_divergence(game->record, &why);
    print_json(json_pack("{so?sbsisissss}", "file", json_string(path), "valid", false, "line",
                         why.line, "column", why.column, "message", why.message, "rule", why.rule));
}

/* Loading reads only the last of an own file's positions. */
static bool check_history(struct game *game)
{
    for (int at = 0; owner_of(game) != WG_REFEREE && at < wg_record_length(game->record); at++)
        if (wg_record_seek(game->record, at, &game->fault) != WG_OK)
            return fail_in(game->path, &game->fault);
    return true;
}

static int run(const struct options *options, struct loader *loader)
{
    int status = EXIT_SUCCESS;
    for (int i = 0; i < options->operand_count; i++) {
        struct game game = {0};
        if (load_file(loader, options->operands[i], &game) && check_record(&game) &&
            check_history(&game)) {
            report(&game, options->text[OPT_JSON]);
            if (options->text[OPT_STRICT] && wg_rules_warning(game.rules, 0))
                status = EXIT_BAD_INPUT;
        } else {
            status = EXIT_BAD_INPUT;
            if (options->text[OPT_JSON])
                report_fault(options->operands[i], &game);
        }
        game_close(&game);
    }
    return status;
}

const struct command check_command = {
    .name = "check",
    .operands = "FILE...",
    .summary = "Validate a scenario, position or record.",
    .details =
        "A record must replay to its stored position. A fault is reported on stderr as\n"
        "FILE:LINE:COLUMN: message [rule], and the exit status is 1. A warning, about a line\n"
        "that may not do what was meant, is reported in the same way but is no fault.\n",
    .least_operands = 1,
    .most_operands = INT32_MAX,
    .help = {[OPT_STRICT] = "exit with status 1 after a warning too",
             [OPT_JSON] = "print a line of JSON for each file"},
    .run = run,
};
