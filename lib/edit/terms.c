#include "edit/terms.h"

#include <string.h>

#include "base/hash.h"

/* `text` is a copy, and is cut up. */
static wgi_form_slot read_slot(char *text, int32_t index, const wgi_form_slot *slots)
{
    wgi_form_slot slot = {
        .group = index, .length = -1, .outlasts = index > 0 && slots[index - 1].outlasts};
    for (; strchr("*+!|~&", *text) != NULL; text++) {
        slot.is_key |= *text == '*' || *text == '+';
        slot.defines |= *text == '+';
        slot.is_unique |= *text == '!';
        slot.outlasts |= *text == '~';
        slot.accumulates |= *text == '&';
        if (*text == '|')
            slot.group = slots[index - 1].group;
    }
    slot.name = text;
    slot.reset_by = wgi_cut_at(text, '<');
    slot.is_rest = wgi_cut_at(text, '.') != NULL;
    const char *length = wgi_cut_at(text, ':');
    if (length != NULL || slot.reset_by != NULL || slot.accumulates)
        slot.length = length != NULL ? *length - '0' : 1;
    return slot;
}

wgi_term *wgi_add_term(wgi_language *language, wgi_arena *arena, const char *keyword, wgi_form form)
{
    wgi_names words;
    wgi_form_slot *slots = NULL;
    if (!wgi_split_names(arena, form.words, &words) ||
        (slots = wgi_arena_take(arena, (size_t)words.count, sizeof *slots)) == NULL)
        return NULL;

    wgi_term *term = &language->terms[language->count++];
    *term = (wgi_term){keyword, NULL, form, slots, words.count, .counts = -1, .items = -1};
    for (int32_t at = 0; at < words.count; at++) {
        slots[at] = read_slot((char *)words.at[at], at, slots);
        term->has_unique |= slots[at].is_unique;
        if (strcmp(slots[at].name, "counts") == 0)
            term->counts = at;
        if (strcmp(slots[at].name, "items") == 0)
            term->items = at;
    }
    return term;
}

const wgi_term *wgi_term_of(const wgi_language *language, const wgi_line *line)
{
    for (int32_t at = 0; line->count > 0 && at < language->count; at++) {
        const wgi_term *term = &language->terms[at];
        if (term->keyword[0] == line->words[0].text[0] && wgi_line_is(line, term->keyword) &&
            (term->second == NULL ||
             (line->count > 1 && strcmp(line->words[1].text, term->second) == 0)))
            return term;
    }
    return NULL;
}

bool wgi_has_prefix(const wgi_language *language, const wgi_line *line, const char *word)
{
    return wgi_line_is(line, word) && wgi_term_of(language, line) == NULL;
}

wgi_line wgi_line_after(wgi_line line, int32_t words)
{
    line.words += words;
    line.count -= words;
    return line;
}

/* ---- Hashes --------------------------------------------------------------------------------- */

uint64_t wgi_hash_text(uint64_t hash, const char *text)
{
    return wgi_hash_bytes(hash, text, strlen(text) + 1) | 1;
}

uint64_t wgi_hash_word(const wgi_language *language, uint64_t hash, const char *what,
                       const char *word)
{
    char room[WGI_MAX_SPELLING];
    word = hash != 0 ? language->spell(language->rules, what, word, room) : NULL;
    if (word == NULL)
        return 0;
    for (bool is_in_number = false; *word != '\0'; word++) {
        if (!is_in_number && (*word == '0' || *word == '+') && wgi_is_digit(word[1]))
            continue;
        is_in_number = wgi_is_digit(*word);
        hash = wgi_hash_letter(hash, *word);
    }
    return wgi_hash(hash, 0) | 1;
}

uint64_t wgi_hash_words(const wgi_language *language, const wgi_line *line, int32_t first,
                        int32_t end)
{
    uint64_t hash = wgi_hash_text(0, line->words[0].text);
    for (int32_t at = first; at < end; at++)
        hash = wgi_hash_word(language, hash, "", line->words[at].text);
    return hash;
}

/* ---- Taking a line apart -------------------------------------------------------------------- */

typedef struct scanner {
    const wgi_term *term;
    const wgi_line *line;
    bool is_partial;
    int32_t next; /* the slots before this one are past */
} scanner;

static bool has_fixed_place(const scanner *scan, int32_t slot)
{
    return scan->term->slots[slot].length < 0 && slot != scan->term->counts;
}

/* The slot that a word names. A word that must come before that slot is never taken for a name. */
static const wgi_form_slot *slot_named(const scanner *scan, int32_t word)
{
    const wgi_form_slot *slots = scan->term->slots;
    int32_t end = scan->next;
    while (end < scan->term->slot_count && !(has_fixed_place(scan, end) && !slots[end].is_rest &&
                                             (slots[end].is_key || !scan->is_partial)))
        end++;
    if (scan->is_partial && end < scan->term->slot_count)
        return NULL;
    for (int32_t at = 0; at < end; at++)
        if ((slots[at].length >= 0 || (scan->is_partial && has_fixed_place(scan, at))) &&
            strcmp(slots[at].name, scan->line->words[word].text) == 0)
            return &slots[at];
    return NULL;
}

static bool is_number(const wgi_line *line, int32_t word)
{
    int32_t number;
    return word < line->count && wgi_parse_int(line->words[word].text, &number);
}

static bool is_word(const wgi_line *line, int32_t word, const char *text)
{
    return word < line->count && strcmp(line->words[word].text, text) == 0;
}

/* A value that the form does not list. */
static wgi_value other_value(const scanner *scan, int32_t word)
{
    const wgi_line *line = scan->line;
    wgi_value value = {line->words[word].text, NULL, scan->term->counts, word, word + 1};
    if (scan->term->counts < 0) {
        value.group = scan->term->slot_count;
        value.end++;
    } else if (is_number(line, word) && word + 1 < line->count) {
        value.name = line->words[word + 1].text;
        value.end += is_word(line, word + 2, "home") ? 3 : 1;
    }
    return value;
}

static wgi_value next_value(scanner *scan, int32_t word)
{
    const wgi_term *term = scan->term;
    const wgi_form_slot *slot = slot_named(scan, word);
    wgi_value value = {.first = word, .end = word + 1};
    if (slot != NULL) {
        value.first += slot->length < 0;
        value.end += slot->length < 0 ? 1 : slot->length;
        if (scan->is_partial)
            scan->next = term->slot_count;
    } else {
        while (scan->next < term->slot_count && !has_fixed_place(scan, scan->next))
            scan->next++;
        if (scan->next == term->slot_count)
            return other_value(scan, word);
        slot = &term->slots[scan->next++];
    }
    while (slot->is_rest && value.end < scan->line->count && slot_named(scan, value.end) == NULL)
        value.end++;
    return (wgi_value){slot->name, slot, slot->group, value.first, value.end};
}

static uint64_t hash_value(const wgi_language *language, uint64_t hash, const wgi_line *line,
                           const wgi_value *value)
{
    for (int32_t at = value->first; at < value->end; at++) {
        const bool is_name = value->slot->length >= 0 && at == value->first;
        const char *word = line->words[at].text;
        hash = value->slot->defines
                   ? wgi_hash_text(hash, word)
                   : wgi_hash_word(language, hash, is_name ? "" : value->name, word);
    }
    return hash;
}

static void find_keys(const wgi_language *language, const wgi_term *term, const wgi_line *line,
                      wgi_parts *parts)
{
    const uint64_t keyword = wgi_hash_words(language, line, 1, term->second != NULL ? 2 : 1);
    parts->key = keyword;
    parts->unique = 0;
    uint32_t seen = 0; /* `amend` may give a slot again, by its name, as its new value */
    for (const wgi_value *value = parts->values; value < parts->values + parts->count; value++) {
        if (value->slot == NULL || (seen >> value->group & 1) != 0)
            continue;
        seen |= 1U << value->group;
        if (value->slot->is_key) {
            parts->key = hash_value(language, parts->key, line, value);
            parts->key_end = value->end;
        }
        if (value->slot->is_unique)
            parts->unique =
                hash_value(language, parts->unique != 0 ? parts->unique : keyword, line, value);
    }
}

void wgi_take_apart(const wgi_language *language, const wgi_term *term, const wgi_line *line,
                    bool is_partial, wgi_parts *out)
{
    scanner scan = {term, line, is_partial, 0};
    out->count = 0;
    out->key_end = term->second != NULL ? 2 : 1;
    for (int32_t word = out->key_end; word < line->count;) {
        wgi_value value = next_value(&scan, word);
        const bool is_open = value.slot != NULL ? value.slot->length > 0 : true;
        while (is_open && term->counts < 0 && (value.slot == NULL || value.slot->reset_by) &&
               is_number(line, value.end))
            value.end++;
        if (is_open && is_word(line, value.end, "by"))
            value.end += 2;
        word = value.end =
            out->count < WGI_MAX_VALUES - 1 ? wgi_min(value.end, line->count) : line->count;
        out->values[out->count++] = value;
    }
    find_keys(language, term, line, out);
}

const wgi_value *wgi_counterpart(const wgi_parts *parts, const wgi_value *value)
{
    for (int32_t at = parts->count - 1; at >= 0; at--) {
        const wgi_value *other = &parts->values[at];
        if (other->group == value->group &&
            (value->slot != NULL || strcmp(other->name, value->name) == 0))
            return other;
    }
    return NULL;
}

const wgi_value *wgi_items_of(const wgi_term *term, const wgi_parts *parts)
{
    if (term->items < 0)
        return NULL;
    return wgi_counterpart(parts,
                           &(wgi_value){"", &term->slots[term->items], .group = term->items});
}

int32_t wgi_defined_word(const wgi_language *language, const wgi_term *term, const wgi_line *line)
{
    if (term->form.names_cell)
        return line->count > 2 ? 2 : 0;
    wgi_parts parts;
    wgi_take_apart(language, term, line, false, &parts);
    for (const wgi_value *value = parts.values; value < parts.values + parts.count; value++)
        if (value->slot != NULL && value->slot->defines)
            return value->first;
    return 0;
}

void wgi_write_words(wgi_writer *out, const wgi_line *line, int32_t first, int32_t end)
{
    for (int32_t at = first; at < end; at++) {
        const char *word = line->words[at].typed;
        if (wgi_is_bare_word(word)) {
            wgi_write_word(out, word);
            continue;
        }
        wgi_write_word(out, "\"");
        for (; *word != '\0'; word++) {
            if (*word == '"' || *word == '\\')
                wgi_write(out, "\\");
            wgi_write_bytes(out, word, 1);
        }
        wgi_write(out, "\"");
    }
}
