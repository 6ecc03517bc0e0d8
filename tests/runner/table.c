/* Playing the game of a case, with every viewer listening and the invariants checked. */
#include "runner/runner.h"

#include <stdarg.h>

enum {
    MOST_STEPS_PASSED = 2000,
    MOST_ACTIONS_SHOWN = 40
};

static void show_position(const table *game)
{
    if (game->watching)
        game->watching->see(game->watching->user, game->state);
}

table open_table(const wg_state *state, const onlooker *watching)
{
    table game = {.state = clone_of(state), .last_player = WG_INVALID, .watching = watching};
    show_position(&game);
    for (int viewer = 0; viewer < VIEWERS; viewer++)
        game.events[viewer] = json_array();
    return game;
}

table copy_table(const table *from)
{
    table game = open_table(from->state, NULL);
    game.last_player = from->last_player;
    for (int viewer = 0; viewer < VIEWERS; viewer++)
        json_array_extend(game.events[viewer], from->events[viewer]);
    return game;
}

void close_table(table *game)
{
    wg_state_free(game->state);
    for (int viewer = 0; viewer < VIEWERS; viewer++)
        json_decref(game->events[viewer]);
    free(game->failure);
}

void forget_events(table *game)
{
    for (int viewer = 0; viewer < VIEWERS; viewer++)
        json_array_clear(game->events[viewer]);
}

bool fail_case(table *game, const char *message, ...)
{
    char text[1800];
    va_list arguments;
    va_start(arguments, message);
    (void)vsnprintf(text, sizeof text, message, arguments);
    va_end(arguments);
    if (!game->failure)
        game->failure = formatted("%s", text);
    return false;
}

char *legal_text(const wg_state *state)
{
    int32_t count;
    wg_action *actions = legal_actions(state, &count);
    char *text = formatted("%s", count ? "" : "nothing");
    for (int i = 0; i < count && i < MOST_ACTIONS_SHOWN; i++) {
        char name[ACTION_TEXT_SIZE];
        wg_state_action_text(state, actions[i], name, sizeof name);
        append(&text, "%s%s", i ? "; " : "", name);
    }
    if (count > MOST_ACTIONS_SHOWN)
        append(&text, "; and %d more", count - MOST_ACTIONS_SHOWN);
    free(actions);
    return text;
}

static void hear(void *events, const char *json, size_t length)
{
    char *text = formatted("%.*s", (int)length, json);
    json_array_append_new(events, parse_json(text));
    free(text);
}

/* A call has one listener, so each viewer hears the action played on a copy. */
static void tell_viewers(table *game, wg_action action)
{
    for (int viewer = 0; viewer < VIEWERS && !game->watching; viewer++) {
        wg_state *copy = clone_of(game->state);
        wg_state_apply_and_listen(copy, action, viewer, hear, game->events[viewer], NULL);
        wg_state_free(copy);
    }
}

static bool keeps_invariants(table *game, const char *action)
{
    wg_error err;
    return wg_state_check(game->state, &err) == WG_OK ||
           fail_case(game, "\"%s\" breaks an invariant: %s %s", action, err.rule, err.message);
}

bool play_action(table *game, wg_action action)
{
    char name[ACTION_TEXT_SIZE] = "";
    wg_error err;
    wg_state_action_text(game->state, action, name, sizeof name);
    tell_viewers(game, action);
    if (wg_state_apply(game->state, action, &err) != WG_OK)
        return fail_case(game, "\"%s\" is refused by %s: %s", name, err.rule, err.message);
    show_position(game);
    return keeps_invariants(game, name);
}

bool play_chance(table *game)
{
    wg_state *rolled = clone_of(game->state);
    wg_action outcome;
    wg_error err;
    if (wg_state_roll(rolled, &outcome, &err) != WG_OK) {
        wg_state_free(rolled);
        return fail_case(game, "chance cannot be rolled: %s", err.message);
    }
    tell_viewers(game, outcome);
    wg_state_free(game->state);
    game->state = rolled;
    show_position(game);
    return keeps_invariants(game, "chance");
}

/* Passes a step at which nobody has a choice. */
static bool pass_forced(table *game)
{
    wg_action only;
    if (wg_state_player(game->state) == WG_CHANCE)
        return play_chance(game);
    return wg_state_legal(game->state, &only, 1) == 1 && play_action(game, only);
}

/* Passes a step that may be ended with "done". */
static bool decline(table *game)
{
    wg_action done;
    if (wg_state_parse_action(game->state, "done", &done, NULL) != WG_OK)
        return false;
    wg_state *trial = clone_of(game->state);
    bool legal = wg_state_apply(trial, done, NULL) == WG_OK;
    wg_state_free(trial);
    return legal && play_action(game, done);
}

bool settle(table *game)
{
    for (int passed = 0; pass_forced(game); passed++)
        if (passed == MOST_STEPS_PASSED)
            return fail_case(game, "nobody has a choice in %d steps", passed);
    return !game->failure;
}

bool seek_action(table *game, const char *text, wg_action *action)
{
    char *offered = legal_text(game->state);
    int passed = 0;
    while (wg_state_parse_action(game->state, text, action, NULL) != WG_OK) {
        if (++passed < MOST_STEPS_PASSED && (pass_forced(game) || decline(game)))
            continue;
        char *last = legal_text(game->state);
        fail_case(game, "\"%s\" answers none of the next %d steps\n    first: %s\n    last: %s",
                  text, passed, offered, last);
        free(last);
        break;
    }
    free(offered);
    return !game->failure;
}
