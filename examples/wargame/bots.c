#include "bots.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "support.h"

static wg_action choose_at_random(const wg_state *state, wg_rng *rng)
{
    wg_action few[256];
    int32_t count = wg_state_legal(state, few, COUNT(few));
    int32_t choice = wg_rng_below(rng, count);
    if (choice < COUNT(few))
        return few[choice];

    wg_action *many = allocate((size_t)count, sizeof *many);
    wg_state_legal(state, many, count);
    wg_action action = many[choice];
    free(many);
    return action;
}

static const struct bot bots[] = {
    {"random", choose_at_random},
};

static bool parse_bot(const char *text, size_t length, bool humans, const struct bot **bot)
{
    for (; length > 0 && *text == ' '; length--)
        text++;
    *bot = NULL;
    for (int i = 0; i < COUNT(bots); i++)
        if (strlen(bots[i].name) == length && strncasecmp(text, bots[i].name, length) == 0)
            *bot = &bots[i];
    if (*bot || (humans && length == strlen("human") && strncasecmp(text, "human", length) == 0))
        return true;

    char *names = formatted("%s", humans ? "human, " : "");
    for (int i = 0; i < COUNT(bots); i++)
        append(&names, "%s%s", i ? ", " : "", bots[i].name);
    fail("unknown %s '%.*s'; choose from: %s", humans ? "player" : "bot", (int)length, text, names);
    free(names);
    return false;
}

bool parse_bots(const char *text, bool humans, const struct bot *pair[2])
{
    const char *comma = strchr(text, ',');
    if (!comma || strchr(comma + 1, ','))
        return fail("'%s' should be two names, as in %s,random", text, humans ? "human" : "random");
    return parse_bot(text, (size_t)(comma - text), humans, &pair[0]) &&
           parse_bot(comma + 1, strlen(comma + 1), humans, &pair[1]);
}
