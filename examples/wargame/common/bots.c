#include "common/bots.h"

#include <ctype.h>

bool parse_bot_pair(const char *text, struct bot_pair *pair)
{
    *pair = (struct bot_pair){0};
    int side = 0;
    size_t length = 0;
    for (const char *at = text; *at && side < 2; at++) {
        if (*at == ',') {
            side++;
            length = 0;
        } else if (length == sizeof pair->names[0] - 1) {
            return fail("a bot's name and settings take at most %zu bytes", length);
        } else if (!isspace((unsigned char)*at)) {
            pair->names[side][length++] = (char)tolower((unsigned char)*at);
        }
    }
    return (side == 1 && pair->names[0][0] && pair->names[1][0]) ||
           fail("'%s' should be two names, as in greedy,random", text);
}

bool make_bot(const wg_rules *rules, const char *name, uint64_t seed, wg_bot **bot)
{
    wg_error err;
    return wg_bot_new(rules, name, NULL, seed, bot, &err) == WG_OK || fail_in(NULL, &err);
}
