#include <limits.h>
#include <stdlib.h>

#include "commands/commands.h"
#include "common/fetch.h"
#include "common/loader.h"
#include "play/action_input.h"
#include "render/terminal/odds_tables.h"

/* The members of wg_state_odds, or only "action" if it has too much to list, and the summary. */
static json_t *odds_as_json(wg_state *state, wg_action action, const wg_odds_settings *settings,
                            wg_error *err)
{
    if (make_attacker_choices(state, &action, err) != WG_OK)
        return NULL;
    json_t *summary = fetch_odds(state, action, settings, FOR_PROGRAMS, err);
    json_t *odds = summary ? fetch_odds(state, action, NULL, FOR_PROGRAMS, err) : NULL;
    if (summary && !odds && err->status == WG_ERROR_LIMIT)
        odds = or_exit(json_pack("{sO}", "action", json_object_get(summary, "action")));
    json_object_set_new(odds, "summary", summary);
    return odds;
}

static bool print_action_odds(const struct game *game, const char *actions,
                              const struct options *options)
{
    wg_odds_settings settings = {.size = sizeof settings, .seed = number_or(options, OPT_SEED, 1)};
    wg_state *state = NULL;
    json_t *odds = NULL;
    wg_action action;
    wg_error err;
    if (wg_state_clone(wg_record_state(game->record), &state, &err) == WG_OK &&
        play_up_to(state, actions, &action, &err) == WG_OK)
        odds = options->text[OPT_JSON] ? odds_as_json(state, action, &settings, &err)
                                       : fetch_odds(state, action, &settings, FOR_PEOPLE, &err);
    wg_state_free(state);
    if (!odds)
        return fail_in(NULL, &err);
    if (options->text[OPT_JSON])
        print_json(json_incref(odds));
    else
        print_odds(game->rules, odds);
    json_decref(odds);
    return true;
}

static int run(const struct options *options, struct loader *loader)
{
    if (options->operand_count < 2) {
        fail("odds needs POSITION ACTION");
        return EXIT_BAD_USAGE;
    }
    /* An action's words need no quotes. */
    char *actions = NULL;
    for (int i = 1; i < options->operand_count; i++)
        append(&actions, "%s ", options->operands[i]);

    struct game game = {0};
    bool ok = load_game(loader, options->operands[0], number_or(options, OPT_SEED, 1), 0, &game);
    if (ok)
        check_record(&game); /* a warning only: the stored position can still be used */
    ok = ok && apply_at_option(&game, options) &&
         guess_again(&game, number_or(options, OPT_SEED, 1)) &&
         print_action_odds(&game, actions, options);
    game_close(&game);
    free(actions);
    return ok ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}

const struct command odds_command = {
    .name = "odds",
    .operands = "POSITION ACTION",
    .summary = "Give the odds of an attack: who wins, and at what cost.",
    .details = "POSITION is a position, a record, a scenario or a spec. ACTION may be several\n"
               "that lead up to the attack, as in 'battle 13,5; target 12,4'. Leave out any\n"
               "that is the only legal one, and end a phase with 'done'.\n",
    .least_operands = 2,
    .most_operands = INT_MAX,
    .help = {[OPT_AT] = "use a record's position after N actions",
             [OPT_SEED] = "the seed of a new game, and of an estimate (default 1)",
             [OPT_SCENARIO] = "use your own scenario",
             [OPT_JSON] = "print JSON"},
    .run = run,
};
