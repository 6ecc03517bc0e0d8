#include "edit/notes.h"

#include <string.h>

#include "base/hash.h"

wgi_ledger wgi_ledger_for(const wgi_language *language, wgi_arena *arena)
{
    const wgi_map empty = {.arena = arena};
    return (wgi_ledger){language, arena, .likenesses = empty, .facts = empty, .lost_names = empty};
}

static void *checked(wgi_ledger *ledger, void *memory)
{
    ledger->is_out_of_memory |= memory == NULL;
    return memory;
}

void *wgi_ledger_take(wgi_ledger *ledger, wgi_map *map, uint64_t key, size_t size)
{
    return checked(ledger, wgi_map_take(map, key, size));
}

void wgi_note_lines(wgi_ledger *ledger, wgi_text text, wgi_origin origin_of_parts)
{
    for (int32_t at = 0; at < text.count; at++) {
        wgi_line *line = &text.lines[at];
        if (line->note == NULL && line->count > 0) {
            line->note = checked(ledger, wgi_arena_take(ledger->arena, 1, sizeof(wgi_line_note)));
            if (line->note == NULL)
                return;
            line->note->ledger = ledger;
            line->note->origin = line->part != NULL ? origin_of_parts : WGI_OWN;
        } else if (line->note == NULL || !line->is_conditional) {
            continue;
        }
        line->note->line = *line;
        line->note->term = wgi_term_of(ledger->language, line);
    }
}

/* ---- Copies --------------------------------------------------------------------------------- */

#define TELLING_LENGTH 60 /* nobody types a line of so many bytes just as it was shipped */

/* Hashes of a line, without its spacing or letter case, and without a comment after any words. */
typedef struct outline {
    uint64_t whole, name; /* of all its words, and of the first two */
    const char *end;
} outline;

/* What the built-in texts have of one outline. */
typedef struct likeness {
    const bool *is_copied; /* of a text that has it, or NULL */
} likeness;

static outline outline_of(const char *text)
{
    uint64_t hash = 0;
    uint64_t name = 0;
    for (int32_t words = 1;; words++) {
        while (*text == ' ' || *text == '\t')
            text++;
        if ((unsigned char)*text < ' ' || (*text == '#' && words > 1))
            break;
        for (; (unsigned char)*text > ' '; text++)
            hash = wgi_hash_letter(hash, *text);
        hash = wgi_hash_letter(hash, ' ');
        name = words <= 2 ? ~hash : name;
    }
    return (outline){wgi_hash(hash, 0), wgi_hash(name, 0), text + strcspn(text, "\n")};
}

static void compare_with(wgi_ledger *ledger, const char *text)
{
    bool *is_copied = checked(ledger, wgi_arena_take(ledger->arena, 1, sizeof *is_copied));
    while (is_copied != NULL && *text != '\0') {
        const outline line = outline_of(text);
        likeness *same = wgi_map_get(&ledger->likenesses, line.whole);
        likeness *namesake = wgi_map_get(&ledger->likenesses, line.name);
        *is_copied |= same != NULL && line.end - text >= TELLING_LENGTH;
        if (same != NULL && (same->is_copied == NULL || !*same->is_copied))
            same->is_copied = is_copied;
        if (namesake != NULL && namesake != same)
            namesake->is_copied = is_copied;
        text = line.end + (*line.end != '\0');
    }
}

void wgi_find_copies(wgi_ledger *ledger, wgi_text text)
{
    WGI_EACH_LINE (line, text) {
        if (line->part != NULL)
            continue;
        const outline own = outline_of(line->raw);
        (void)wgi_ledger_take(ledger, &ledger->likenesses, own.whole, sizeof(likeness));
        (void)wgi_ledger_take(ledger, &ledger->likenesses, own.name, sizeof(likeness));
    }
    const wgi_language *language = ledger->language;
    const char *part;
    for (int32_t at = 0; (part = language->built_in(language->rules, at)) != NULL; at++)
        compare_with(ledger, part);

    WGI_EACH_LINE (line, text) {
        if (line->note == NULL || line->note->origin != WGI_OWN || ledger->is_out_of_memory)
            continue;
        const outline own = outline_of(line->raw);
        const likeness *same = wgi_map_get(&ledger->likenesses, own.whole);
        const likeness *namesake = wgi_map_get(&ledger->likenesses, own.name);
        if (same->is_copied != NULL && *same->is_copied)
            line->note->origin = WGI_COPIED;
        line->note->is_name_shipped = namesake->is_copied != NULL;
        line->note->is_as_shipped = same->is_copied != NULL;
    }
}

/* ---- Wording -------------------------------------------------------------------------------- */

void wgi_warn(wgi_line_note *note, int32_t word, const char *format, ...)
{
    if (note == NULL || note->origin != WGI_OWN)
        return;
    if (note->warning == NULL)
        note->warning =
            checked(note->ledger, wgi_arena_take(note->ledger->arena, 1, sizeof(wg_error)));
    va_list args;
    va_start(args, format);
    wgi_vfail(note->warning, WG_OK, NULL, format, args);
    va_end(args);
    wgi_error_at(note->warning, note->line.number, note->line.words[word].column);
}

wgi_quote wgi_quote_of(const wgi_line_note *note, int32_t head, int32_t first, int32_t end)
{
    wgi_quote quote;
    const size_t room = sizeof quote.text - strlen(" ...") - 8;
    wgi_writer out = wgi_writer_on(quote.text, sizeof quote.text);
    for (int32_t at = 0; at < wgi_max(head, end); at++) {
        if (at >= head && at < first)
            continue;
        const size_t before = out.length;
        wgi_write_words(&out, &note->line, at, at + 1);
        if (out.length > room) {
            out.length = before;
            wgi_write(&out, " ...");
            break;
        }
    }
    return quote;
}

wgi_quote wgi_quote_place(const wgi_line_note *note)
{
    wgi_quote place;
    wgi_writer out = wgi_writer_on(place.text, sizeof place.text);
    if (note->origin == WGI_STANDARD)
        wgi_write(&out, "in the standard tables");
    else if (note->origin == WGI_DEFINED)
        wgi_writef(&out, "from the variant %s", note->line.part);
    else
        wgi_writef(&out, "%son line %d", note->origin == WGI_INCLUDED ? "included " : "",
                   (int)note->line.number);
    return place;
}

/* ---- Names from variants that are off ------------------------------------------------------- */

bool wgi_is_listed(const char *list, const char *word)
{
    return list != NULL && wgi_count_word(list, word, strlen(word)) > 0;
}

const wgi_line *wgi_find_dormant(const wgi_line_note *note, const char *name)
{
    WGI_EACH_LINE (line, note->ledger->dormant) {
        if (note->term == NULL || line->count < 2 || strcmp(line->words[1].text, name) != 0)
            continue;
        const wgi_term *term = wgi_term_of(note->ledger->language, line);
        if (term != NULL && term->slot_count > 0 && term->slots[0].defines &&
            (term == note->term || wgi_is_listed(term->form.used_by, note->term->keyword)))
            return line;
    }
    return NULL;
}

void wgi_explain_dormant(const wgi_line *definition, wg_error *err)
{
    const char *variant = definition->part;
    wgi_error_append(err,
                     "the %s \"%s\" belongs to the variant %s, which is off; write \"needs %s\", "
                     "or start the line with \"with %s\"",
                     definition->words[0].text, definition->words[1].text, variant, variant,
                     variant);
}

/* ---- One line overriding another ------------------------------------------------------------ */

/* The words that tell a fact: its line's key and its own, or else the whole line. */
static wgi_quote quote_fact(const wgi_fact *fact)
{
    const wgi_line_note *note = fact->note;
    wgi_parts parts;
    wgi_take_apart(note->ledger->language, note->term, &note->line, false, &parts);
    return note->term->form.way == WGI_MERGING || note->term->items >= 0
               ? wgi_quote_of(note, parts.key_end, fact->first, fact->end)
               : wgi_quote_of(note, 0, 0, note->line.count);
}

/* What `drop` needs in order to take a fact away. */
static wgi_quote quote_to_drop(const wgi_fact *fact)
{
    const wgi_line_note *note = fact->note;
    wgi_parts parts;
    wgi_take_apart(note->ledger->language, note->term, &note->line, false, &parts);
    return note->term->items >= 0 ? quote_fact(fact) : wgi_quote_of(note, 0, 0, parts.key_end);
}

void wgi_override(const wgi_fact *old, const wgi_fact *new)
{
    wgi_line_note *loser = old->note;
    const wgi_line_note *winner = new->note;
    if (loser == NULL || loser->origin != WGI_OWN || old->value == new->value)
        return;
    const bool is_layered = (winner->line.is_conditional && !loser->line.is_conditional) ||
                            (loser->term->form.is_background && loser->term != winner->term);
    if (winner->origin == WGI_OWN && is_layered)
        return;

    wgi_warn(loser, old->first, "\"%s\" is overridden by \"%s\" %s; ", quote_fact(old).text,
             quote_fact(new).text, wgi_quote_place(winner).text);
    if (winner->origin == WGI_DEFINED)
        wgi_error_append(loser->warning, "switch that off, or start the line with \"without %s\"",
                         winner->line.part);
    else if (winner->origin != WGI_INCLUDED)
        wgi_error_append(loser->warning, "keep only the one that you mean");
    else if (loser->line.number < winner->line.number)
        wgi_error_append(loser->warning, "move this line below the include");
    else
        wgi_error_append(loser->warning, "write \"drop %s\" above this line",
                         quote_to_drop(new).text);
}

static void set(const wgi_reader *in, const void *place, int32_t value, bool is_final)
{
    wgi_line_note *note = in->line->note;
    if (note == NULL || in->status != WG_OK)
        return;

    /* What no own line has set is of no interest, and a shipped map has thousands of hexes. */
    wgi_map *facts = &note->ledger->facts;
    const uint64_t key = wgi_hash(0, (uintptr_t)place);
    wgi_fact *old = note->origin == WGI_OWN ? wgi_ledger_take(note->ledger, facts, key, sizeof *old)
                                            : wgi_map_get(facts, key);
    if (old == NULL)
        return;
    const wgi_fact new = {note, in->next - 1, in->next, (uint64_t)value};
    if (old->note != NULL && old->note->warning == NULL)
        wgi_override(old, &new);
    *old = is_final ? new : (wgi_fact){0};
}

void wgi_read_sets(const wgi_reader *in, const void *place, int32_t value)
{
    set(in, place, value, true);
}

void wgi_read_presets(const wgi_reader *in, const void *place, int32_t value)
{
    set(in, place, value, false);
}
