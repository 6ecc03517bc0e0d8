/*
 * Looking up a rule in the references, which are compiled in from docs/rules/, or in a variant.
 *
 * In a reference, a rule is a line that starts "- **ID** ", and runs to the next rule or heading.
 */
#include <string.h>

#include "base/utf8.h"
#include "core/build/build.h"
#include "core/build/games.h"

static const char opening[] = "\n- **";

/* What follows an id, in any letter case, at the start of a text; NULL if it starts otherwise. */
static const char *after_id(const char *text, const char *id)
{
    for (; *id != '\0' && wgi_lower(*text) == wgi_lower(*id); id++)
        text++;
    return *id == '\0' ? text : NULL;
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
        const char *text = after_id(at + sizeof opening - 1, id);
        if (text != NULL && strncmp(text, "** ", 3) == 0)
            return text + 3;
    }
    return NULL;
}

static const char *reference_of(const wgi_game *game)
{
    for (const wgi_file *file = game->files; file->name != NULL; file++)
        if (strstr(file->name, ".md") != NULL)
            return file->text;
    return "";
}

size_t wg_rule_text(const char *id, char *buf, size_t capacity)
{
    wgi_writer out = wgi_writer_on(buf, capacity);
    for (int32_t game = 0; id != NULL && out.length == 0 && game < wgi_game_count; game++) {
        const char *reference = reference_of(wgi_games[game]);
        const char *rest_of_name = after_id(wgi_games[game]->name, id);
        const char *rule = find_rule(reference, id);
        if (rest_of_name != NULL && *rest_of_name == '\0')
            wgi_write(&out, reference);
        else if (rule != NULL)
            wgi_write_bytes(&out, rule, length_of_rule(rule));
    }
    return out.length;
}

/* Looks among a caller's variant's lines, each of which is an id, a space and a text. */
static size_t give_variants_rule(const wg_variant *original, const char *id, char *buf,
                                 size_t capacity)
{
    wg_variant variant;
    (void)wgi_copy_sized(&variant, sizeof variant, original);
    wgi_writer out = wgi_writer_on(buf, capacity);
    const char *line = variant.rule_text != NULL && id != NULL ? variant.rule_text : "";
    for (; *line != '\0' && out.length == 0; line += *line == '\n') {
        const char *text = after_id(line, id);
        if (text != NULL && *text == ' ')
            wgi_write_bytes(&out, text + 1, strcspn(text + 1, "\n"));
        line += strcspn(line, "\n");
    }
    return out.length;
}

size_t wg_builder_rule_text(const wg_builder *builder, const char *id, char *buf, size_t capacity)
{
    if (builder == NULL)
        return wgi_give_nothing(buf, capacity);
    size_t length = wg_rule_text(id, buf, capacity);
    for (int32_t at = 0; length == 0 && at < builder->variant_count; at++)
        length = give_variants_rule(builder->variants[at], id, buf, capacity);
    return length;
}

size_t wg_rules_rule_text(const wg_rules *rules, const char *id, char *buf, size_t capacity)
{
    const wg_builder builder = wgi_builder_like(rules);
    return wg_builder_rule_text(rules != NULL ? &builder : NULL, id, buf, capacity);
}
