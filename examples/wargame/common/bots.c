#include "common/bots.h"

#include <ctype.h>

/* Returns how many names there are, or 0 on failure. Only the first `room` are read. */
static int parse_names(const char *text, char names[][BOT_NAME_SIZE], int room)
{
    int count = 1;
    int length = 0;
    for (const char *at = text; *at; at++) {
        if (*at == ',') {
            count++;
            length = 0;
        } else if (length == BOT_NAME_SIZE - 1) {
            return fail("a bot's name and settings take at most %d bytes", length);
        } else if (count <= room && !isspace((unsigned char)*at)) {
            names[count - 1][length++] = (char)tolower((unsigned char)*at);
        }
    }
    return count;
}

bool parse_bot_pair(const char *text, struct bot_pair *pair)
{
    *pair = (struct bot_pair){0};
    int count = parse_names(text, pair->names, 2);
    return count > 0 && ((count == 2 && pair->names[0][0] && pair->names[1][0]) ||
                         fail("'%s' should be two names, as in greedy,random", text));
}

bool parse_bot_list(const char *text, struct bot_list *list)
{
    *list = (struct bot_list){0};
    list->count = parse_names(text, list->names, MOST_BOTS);
    bool ok = list->count >= 2 && list->count <= MOST_BOTS;
    for (int i = 0; ok && i < list->count; i++) {
        list->specs[i] = list->names[i];
        ok = list->names[i][0] != '\0';
    }
    return list->count > 0 &&
           (ok ||
            fail("--bots should be from 2 to %d names, as in random,greedy,expert", MOST_BOTS));
}

bool make_bot(const wg_rules *rules, const char *name, uint64_t seed, wg_bot **bot)
{
    wg_error err;
    return wg_bot_new(rules, name, NULL, seed, bot, &err) == WG_OK || fail_in(NULL, &err);
}
