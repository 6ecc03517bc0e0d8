#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "commands/commands.h"
#include "common/bots.h"
#include "common/fetch.h"
#include "common/loader.h"
#include "common/terminal.h"

static void append_list(char **text, const char *lead, const json_t *item, const char *key)
{
    char *words = value_as_text(json_object_get(item, key));
    if (*words)
        append(text, " %s%s.", lead, words);
    free(words);
}

static char *describe(const json_t *item)
{
    char *text = allocate(1, 1);
    append_list(&text, "", item, "title");
    append(&text, " %s", text_at(item, "summary"));
    append_list(&text, json_is_true(json_object_get(item, "set")) ? "Any of: " : "One of: ", item,
                "values");
    append_list(&text, "Needs ", item, "needs");
    append_list(&text, "Not with ", item, "conflicts");
    if (json_is_true(json_object_get(item, "default")))
        append(&text, " On by default.");

    if (json_object_get(item, "max"))
        append(&text, " From %d to %d; default %d.", number_at(item, "min", 0),
               number_at(item, "max", 0), number_at(item, "default", 0));
    char *rules = value_as_text(json_object_get(item, "rules"));
    if (*rules)
        append(&text, " [%s]", rules);
    free(rules);
    sanitize(text);
    return text;
}

static void print_details(const json_t *items, const char *heading)
{
    printf("\n%s%s%s\n", bold(), heading, plain());
    for (size_t i = 0; i < json_array_size(items); i++) {
        struct flow flow = {.indent = 27};
        char *text = describe(json_array_get(items, i));
        flow_item(&flow, "", "  %-24s", text_at(json_array_get(items, i), "name"));
        flow_words(&flow, text);
        flow_end(&flow);
        free(text);
    }
}

static void print_names(const json_t *items, const char *heading)
{
    struct flow flow = {.indent = 14};
    flow_item(&flow, "", "  %-11s", heading);
    for (size_t i = 0; i < json_array_size(items); i++)
        flow_item(&flow, " ", "%s%s", text_at(json_array_get(items, i), "name"),
                  i + 1 < json_array_size(items) ? "," : "");
    flow_end(&flow);
}

static void print_game(const json_t *game, bool in_detail)
{
    static const char *const parts[][2] = {{"scenarios", "Scenarios"},
                                           {"variants", "Variants"},
                                           {"presets", "Presets"},
                                           {"parameters", "Parameters"}};
    struct flow flow = {.indent = 2};
    const char *name = text_at(game, "name");
    const char *title = text_at(game, "title");
    bool repeats = strncasecmp(title, name, strlen(name)) == 0;
    flow_item(&flow, "", "%s%s%s%s%s.", bold(), name, plain(), repeats ? "" : ": ",
              repeats ? title + strlen(name) : title);
    flow_words(&flow, text_at(game, "summary"));
    flow_words(&flow, in_detail ? text_at(game, "credit") : "");
    flow_end(&flow);
    for (int i = 0; i < COUNT(parts); i++)
        if (json_array_size(json_object_get(game, parts[i][0])))
            (in_detail ? print_details : print_names)(json_object_get(game, parts[i][0]),
                                                      parts[i][1]);
    putchar('\n');
}

static int unknown_game(const char *name)
{
    char *names = NULL;
    for (int32_t i = 0; i < wg_game_count(); i++)
        append(&names, "%s%s", i ? ", " : "", wg_game_name(i));
    fail("unknown game '%s'; choose from: %s", name, names);
    free(names);
    return EXIT_BAD_INPUT;
}

static int run(const struct options *options, struct loader *loader)
{
    const char *name = options->operands[0];
    json_t *catalog = fetch_catalog(loader->builder);
    json_t *games = json_object_get(catalog, "games");
    for (size_t i = json_array_size(games); i-- > 0;)
        if (name && strcasecmp(name, text_at(json_array_get(games, i), "name")) != 0)
            json_array_remove(games, i);

    int status = EXIT_SUCCESS;
    if (json_array_size(games) == 0) {
        status = unknown_game(name);
    } else if (options->text[OPT_JSON]) {
        print_json(json_incref(catalog));
    } else {
        for (size_t i = 0; i < json_array_size(games); i++)
            print_game(json_array_get(games, i), name);
        puts(name ? "The first scenario is the default." : "'wargame list GAME' describes each.\n");
        fputs(name ? "" : BOTS_HELP, stdout);
    }
    json_decref(catalog);
    return status;
}

const struct command list_command = {
    .name = "list",
    .operands = "[GAME]",
    .summary = "List games, scenarios and variants.",
    .details = "With a game, each of its scenarios and variants is described.\n",
    .most_operands = 1,
    .help = {[OPT_JSON] = "print JSON"},
    .run = run,
};
