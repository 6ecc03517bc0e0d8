#include "core/observe/meanings.h"

#include <string.h>

/* The list is about shipped variants. */
static const wgi_meaning *find_listed(const wg_rules *rules, const wgi_variant *variant,
                                      const char *name, int32_t arg)
{
    const wgi_game_ai *ai = rules->game->ai;
    for (int32_t at = 0; !variant->is_callers && at < ai->meaning_count; at++) {
        const wgi_meaning *listed = &ai->meanings[at];
        if (listed->arg == arg && strcmp(listed->name, name) == 0 &&
            (listed->variant == NULL || strcmp(listed->variant, variant->def.name) == 0))
            return listed;
    }
    return NULL;
}

static const char *next_word(const char *words)
{
    words += strcspn(words, " ");
    return words + strspn(words, " ");
}

static bool names_directions(const wgi_grid *grid, const wg_field *field)
{
    if (field->value_names == NULL || field->min < -1 || field->min > 0 ||
        field->max != grid->directions - 1)
        return false;
    const char *word = field->min < 0 ? next_word(field->value_names) : field->value_names;
    for (int32_t at = 0; at < grid->directions; at++, word = next_word(word)) {
        const size_t length = strlen(grid->direction_names[at]);
        if (strcspn(word, " ") != length || memcmp(word, grid->direction_names[at], length) != 0)
            return false;
    }
    return true;
}

wgi_meaning wgi_meaning_of_field(const wg_rules *rules, const wgi_variant *variant,
                                 const wg_field *field)
{
    const wgi_meaning *listed = find_listed(rules, variant, field->name, WGI_FIELD);
    if (listed != NULL)
        return *listed;
    return (wgi_meaning){.kind = names_directions(&rules->grid, field) ? WG_ACTION_DIRECTION
                                                                       : WG_ACTION_NUMBER};
}

int32_t wgi_meaning_of_arg(const wg_rules *rules, const wgi_variant *variant, const wg_step *step,
                           int32_t arg)
{
    const wgi_meaning *listed = find_listed(rules, variant, step->name, arg);
    if (listed != NULL)
        return listed->kind;
    const int32_t type = step->args[arg].type;
    if (type >= WG_ARG_PIECE)
        return WG_ACTION_PIECE;
    return type >= WG_ARG_CELL ? WG_ACTION_CELL : WG_ACTION_NUMBER;
}
