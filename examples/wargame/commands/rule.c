#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#include "commands/commands.h"
#include "common/fetch.h"
#include "common/loader.h"
#include "common/options.h"

static int run(const struct options *options, struct loader *loader)
{
    char *id = options->operands[0];
    char *text = fetch_rule(NULL, loader->builder, id);
    if (!text) {
        fail("there is no rule '%s'; an id looks like BC-54, and a plug-in's needs --plugin", id);
        return EXIT_BAD_INPUT;
    }
    for (char *letter = id; *letter; letter++)
        *letter = (char)toupper((unsigned char)*letter);
    if (options->text[OPT_JSON])
        print_json(json_pack("{ssss}", "id", id, "text", text));
    else
        puts(text);
    free(text);
    return EXIT_SUCCESS;
}

const struct command rule_command = {
    .name = "rule",
    .operands = "ID",
    .summary = "Print one rule, with its provenance.",
    .details = "Events and refusals cite rules by ids such as BC-54.\n"
               "A game's name in place of the id prints all of its rules.\n",
    .least_operands = 1,
    .most_operands = 1,
    .help = {[OPT_JSON] = "print JSON"},
    .run = run,
};
