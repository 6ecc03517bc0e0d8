/*
 * Looking up a rule in the rules references, which are compiled in from docs/rules/.
 *
 * A rule is a line that starts "- **ID** ", and runs to the next rule or heading.
 */
#include <string.h>

#include "base/utf8.h"
#include "core/build/games.h"

static const char opening[] = "\n- **";

/* Where the text of rule `id` starts, if that is the rule that `at` opens. */
static const char *text_after_id(const char *at, const char *id)
{
    at += sizeof opening - 1;
    while (*id != '\0' && wgi_lower(*at) == wgi_lower(*id)) {
        at++;
        id++;
    }
    return *id == '\0' && strncmp(at, "** ", 3) == 0 ? at + 3 : NULL;
}

static size_t length_of_rule(const char *text)
{
    const char *end = text + strcspn(text, "\n");
    while (*end != '\0' && end[1] != '#' && strncmp(end, opening, sizeof opening - 1) != 0)
        end += 1 + strcspn(end + 1, "\n");
    while (end > text && wgi_is_blank(end[-1]))
        end--;
    return (size_t)(end - text);
}

static const char *find_rule(const char *reference, const char *id)
{
    for (const char *at = strstr(reference, opening); at != NULL; at = strstr(at + 1, opening)) {
        const char *text = text_after_id(at, id);
        if (text != NULL)
            return text;
    }
    return NULL;
}

size_t wg_rule_text(const char *id, char *buf, size_t capacity)
{
    wgi_writer out = wgi_writer_on(buf, capacity);
    for (int32_t game = 0; id != NULL && game < wgi_game_count; game++) {
        for (const wgi_file *file = wgi_games[game]->files; file->name != NULL; file++) {
            const char *text = strstr(file->name, ".md") != NULL ? find_rule(file->text, id) : NULL;
            if (text != NULL) {
                wgi_write_bytes(&out, text, length_of_rule(text));
                return out.length;
            }
        }
    }
    return 0;
}
