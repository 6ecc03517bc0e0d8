#include "core/build/language.h"

#include <string.h>

/* ---- Variants' keywords --------------------------------------------------------------------- */

/* One entry of a variant's list: KEYWORD[/SECOND][=HOW]. */
typedef struct declared {
    char keyword[3 * WGI_MAX_NAME];
    const char *second, *how;
} declared;

/* Takes the first entry off a list, and returns whether there was one. */
static bool take_keyword(const char **list, declared *out)
{
    const char *start = *list != NULL ? *list + strspn(*list, " ") : "";
    const size_t length = strcspn(start, " ");
    wgi_writer text = wgi_writer_on(out->keyword, sizeof out->keyword);
    wgi_write_bytes(&text, start, length);
    out->how = wgi_cut_at(out->keyword, '=');
    out->second = wgi_cut_at(out->keyword, '/');
    *list = start + length;
    return length > 0;
}

/* Its words are NULL if `how` means nothing. */
static wgi_form form_for(const char *how)
{
    static const char *const keys[] = {"value...", "*a value...", "*a *b value...",
                                       "*a *b *c value..."};
    if (how == NULL || strcmp(how, "pairs") == 0)
        return (wgi_form){how == NULL ? WGI_LISTING : WGI_MERGING, .words = ""};
    const char *count = how + (*how == '+');
    const bool is_sound = wgi_below(*count - '0', WGI_COUNT(keys)) && count[1] == '\0';
    return (wgi_form){*how == '+' ? WGI_ADDING : WGI_SETTING,
                      .words = is_sound ? keys[*count - '0'] : NULL};
}

bool wgi_are_keywords(const char *list)
{
    for (declared each; take_keyword(&list, &each);)
        if (!wgi_is_plain_name(each.keyword) || form_for(each.how).words == NULL ||
            (each.second != NULL && !wgi_is_plain_name(each.second)))
            return false;
    return true;
}

bool wgi_has_keyword(const wg_variant *variant, const wgi_line *line)
{
    const char *list = variant->keywords;
    if (list == NULL || strstr(list, line->words[0].text) == NULL)
        return false;
    for (declared each; take_keyword(&list, &each);)
        if (wgi_line_is(line, each.keyword))
            return true;
    return false;
}

static bool add_variants_terms(wgi_language *language, wgi_arena *scratch, const char *list)
{
    for (declared each; take_keyword(&list, &each);) {
        const char *keyword = wgi_arena_copy(scratch, each.keyword, sizeof each.keyword);
        wgi_term *term =
            keyword != NULL ? wgi_add_term(language, scratch, keyword, form_for(each.how)) : NULL;
        if (term == NULL)
            return false;
        term->second = each.second != NULL ? keyword + (each.second - each.keyword) : NULL;
        term->is_variants = true;
    }
    return true;
}

/* ---- What the text layer asks of the rules -------------------------------------------------- */

/* Before the game has compiled there is no board, and only a cell's spelling can be known. */
static const char *spell(const void *self, const char *what, const char *word, char *room)
{
    const wg_rules *rules = self;
    if (strcmp(what, "side") == 0) {
        const int32_t side = wgi_find_name(word, rules->sides, 2);
        return side >= 0 ? rules->game->sides[side] : word;
    }
    const bool is_cell = strcmp(what, "hex") == 0 || strcmp(what, "cell") == 0;
    if (rules->grid.count > 0 &&
        (is_cell || (*what != '\0' && wgi_is_listed("at to within hexes", what)))) {
        const int32_t cell = wg_rules_cell_named(rules, word);
        return cell >= 0 ? wgi_cell_label(&rules->grid, cell) : is_cell ? NULL : word;
    }
    wgi_label label;
    if (rules->game->spelling == NULL || !rules->game->spelling->label(word, &label))
        return word;
    return memcpy(room, label.text, sizeof label.text);
}

static int32_t is_on(const void *rules, const char *name)
{
    const wgi_variant *variant = wgi_find_variant(rules, name);
    return variant != NULL ? variant->values != 0 : -1;
}

static const char *ignored_without(const void *self, const wgi_line *line)
{
    const wg_rules *rules = self;
    const char *name = NULL;
    for (int32_t at = 0; at < rules->variant_count; at++) {
        if (!wgi_has_keyword(&rules->variants[at].def, line))
            continue;
        if (rules->variants[at].values != 0)
            return NULL;
        name = rules->variants[at].def.name;
    }
    return name;
}

static const char *built_in(const void *self, int32_t index)
{
    const wgi_file *file = &((const wg_rules *)self)->game->files[index];
    if (file->name == NULL)
        return NULL;
    return strstr(file->name, ".txt") != NULL ? file->text : "";
}

/* ---- Gathering ------------------------------------------------------------------------------ */

static size_t count_keywords(const wgi_keywords *const *tables)
{
    size_t count = 0;
    for (; *tables != NULL; tables++)
        count += (size_t)(*tables)->count;
    return count;
}

static bool add_terms(wgi_language *language, wgi_arena *scratch, const wgi_keywords *const *tables)
{
    for (; *tables != NULL; tables++)
        for (const wgi_keyword *row = (*tables)->at; row < (*tables)->at + (*tables)->count; row++)
            if (wgi_add_term(language, scratch, row->name, wgi_form_of(row)) == NULL)
                return false;
    return true;
}

wg_status wgi_gather_language(const wg_rules *rules, wgi_arena *scratch,
                              const wgi_keywords *const *core, wgi_language *out, wg_error *err)
{
    size_t count = count_keywords(core) + count_keywords(rules->game->keywords);
    for (int32_t at = 0; at < rules->variant_count; at++) {
        const char *list = rules->variants[at].def.keywords;
        for (declared each; take_keyword(&list, &each);)
            count++;
    }
    *out = (wgi_language){.terms = wgi_arena_take(scratch, count, sizeof(wgi_term)),
                          .rules = rules,
                          .spell = spell,
                          .is_on = is_on,
                          .ignored_without = ignored_without,
                          .built_in = built_in};

    /* They are in the order in which they take their lines. */
    bool ok = out->terms != NULL && add_terms(out, scratch, core);
    for (int32_t at = 0; ok && at < rules->variant_count; at++)
        ok = add_variants_terms(out, scratch, rules->variants[at].def.keywords);
    return ok && add_terms(out, scratch, rules->game->keywords) ? WG_OK : wgi_out_of_memory(err);
}
