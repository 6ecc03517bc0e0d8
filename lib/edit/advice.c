#include "edit/advice.h"

#include <string.h>

void wgi_advise_on_clash(wgi_text text, wg_error *err)
{
    const wgi_line_note *fault = NULL;
    WGI_EACH_LINE (line, text)
        if (err != NULL && line->number == err->line && line->part == NULL)
            fault = line->note;
    if (fault == NULL || fault->term == NULL || fault->line.is_edited)
        return;
    const wgi_language *language = fault->ledger->language;
    wgi_parts parts;
    wgi_take_apart(language, fault->term, &fault->line, false, &parts);
    const uint64_t key = parts.key;
    WGI_EACH_LINE (line, text) {
        const wgi_line_note *note = line->note;
        if (note == NULL || note == fault || note->origin == WGI_OWN || note->term != fault->term ||
            note->term->form.way != WGI_ADDING || parts.key_end == 1)
            continue;
        wgi_take_apart(language, note->term, &note->line, false, &parts);
        if (key != 0 && parts.key == key) {
            wgi_error_append(err,
                             "; to change \"%s\", start the line with \"amend\" or \"replace\"",
                             wgi_quote_of(note, 0, 0, parts.key_end).text);
            return;
        }
    }
}

/* Whether the first thing that an error quotes is this name. */
static bool is_about(const wg_error *err, const char *name)
{
    const char *quote = strchr(err->message, '"');
    if (quote == NULL)
        return false;
    for (quote++; *name != '\0' && wgi_lower(*quote) == *name; name++)
        quote++;
    return *name == '\0' && *quote == '"';
}

static const wgi_word *word_at_fault(const wgi_line *line, const wg_error *err)
{
    for (int32_t word = 1; word < line->count; word++)
        if (is_about(err, line->words[word].text))
            return &line->words[word];
    return NULL;
}

/* Whether a line of the texts defines a name. The line at fault does not count. */
static bool is_defined(const wgi_text *texts, int32_t count, const wgi_line_note *fault,
                       const wgi_term *term, const char *name)
{
    for (int32_t at = 0; at < count; at++) {
        WGI_EACH_LINE (line, texts[at]) {
            const wgi_line_note *note = line->note;
            if (note == NULL || note == fault || note->term != term)
                continue;
            const int32_t word = wgi_defined_word(note->ledger->language, term, &note->line);
            if (word > 0 && strcmp(note->line.words[word].text, name) == 0)
                return true;
        }
    }
    return false;
}

static void blame_edit(const wgi_line_note *user, const char *name, const wgi_lost_name *lost,
                       wg_error *err)
{
    wgi_fail(err, WG_ERROR_TEXT, "this takes away the %s \"%.40s\", which \"%s\" %s needs; ",
             lost->term->keyword, name, wgi_quote_of(user, 0, 0, user->line.count).text,
             wgi_quote_place(user).text);
    if (lost->term->form.is_piece)
        wgi_error_append(err, "to leave it out of the game, write \"piece %.40s absent\"", name);
    else
        wgi_error_append(err, "drop or change that line too");
    wgi_error_at(err, lost->line, lost->column);
}

/* The error keeps its place and its rule. */
static void blame_variant(const wgi_line *definition, wg_error *err)
{
    err->message[0] = '\0';
    wgi_explain_dormant(definition, err);
}

void wgi_advise_on_name(const wgi_ledger *ledger, const wgi_text *texts, int32_t count,
                        wg_error *err)
{
    for (int32_t at = 0; err != NULL && at < count; at++) {
        WGI_EACH_LINE (line, texts[at]) {
            const wgi_line_note *note = line->note;
            const wgi_word *name =
                note != NULL && line->number == err->line ? word_at_fault(&note->line, err) : NULL;
            if (name == NULL)
                continue;
            const wgi_lost_name *lost =
                wgi_map_get(&ledger->lost_names, wgi_hash_text(0, name->text));
            const wgi_line *dormant = wgi_find_dormant(note, name->text);
            if (lost != NULL && !is_defined(texts, count, NULL, lost->term, name->text))
                blame_edit(note, name->typed, lost, err);
            else if (dormant != NULL &&
                     !is_defined(texts, count, note, wgi_term_of(ledger->language, dormant),
                                 name->text))
                blame_variant(dormant, err);
            return;
        }
    }
}
