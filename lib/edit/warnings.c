#include "edit/warnings.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"

/* What one map holds, each under its own keys. */
enum {
    SETTINGS = 1,
    KEYWORDS,
    INCLUDED_LINES,
    COPIED_LINES,
    UNIQUE_LINES,
    NAMES
};

/* What a line or one of its values has set. */
typedef struct setting {
    wgi_fact fact;
    wgi_fact cleared_by;     /* a line that has reset it since, or no note */
    struct setting *older;   /* of all settings */
    struct setting *sibling; /* of those of its keyword that have not been reset */
} setting;

/* A name that a line defines. */
typedef struct name {
    const char *text;
    wgi_line_note *note; /* the first */
    int32_t word;
    bool is_known; /* some line for it is shipped, or says that it is meant */
    bool is_used;
    struct name *older;
} name;

/* The included lines that have one key, or the copied ones. */
typedef struct included {
    const wgi_line_note *last;
    int32_t count;
} included;

typedef struct review {
    wgi_ledger *ledger;
    const wgi_text *texts;
    int32_t text_count;
    wgi_map map;
    setting *settings;
    name *names;
    bool has_new_names;
    wgi_line_note *run; /* of the line last followed */
    uint64_t run_key;   /* 0 unless that line adds */
    wgi_warnings found;
} review;

static void *take(review *work, int32_t sort, uint64_t key, size_t size)
{
    return wgi_ledger_take(work->ledger, &work->map, wgi_hash(key, (uint64_t)sort), size);
}

static void *find(const review *work, int32_t sort, uint64_t key)
{
    return wgi_map_get(&work->map, wgi_hash(key, (uint64_t)sort));
}

static void take_apart(const wgi_line_note *note, wgi_parts *out)
{
    wgi_take_apart(note->ledger->language, note->term, &note->line, false, out);
}

static bool is_unexplained(const wgi_line_note *note)
{
    return note->origin == WGI_OWN && !note->line.is_meant;
}

static wgi_quote quote_line(const wgi_line_note *note)
{
    return wgi_quote_of(note, 0, 0, note->line.count);
}

static wgi_fact fact_of(wgi_line_note *note, int32_t first, int32_t end)
{
    return (wgi_fact){note, first, end,
                      wgi_hash_words(note->ledger->language, &note->line, first, end)};
}

/* ---- Lines that set ------------------------------------------------------------------------- */

static setting **settings_of(review *work, const char *keyword)
{
    return take(work, KEYWORDS, wgi_hash_text(0, keyword), sizeof(setting *));
}

/* Gives the fact that this one takes the place of. */
static wgi_fact set(review *work, uint64_t key, wgi_fact fact)
{
    setting *now = take(work, SETTINGS, key, sizeof *now);
    setting **siblings = settings_of(work, fact.note->term->keyword);
    if (now == NULL || siblings == NULL)
        return (wgi_fact){0};
    const wgi_fact old = now->cleared_by.note == NULL ? now->fact : (wgi_fact){0};
    if (now->fact.note == NULL) {
        now->older = work->settings;
        work->settings = now;
    }
    if (old.note == NULL && fact.note->term->form.way == WGI_SETTING) {
        now->sibling = *siblings;
        *siblings = now;
    }
    now->fact = fact;
    now->cleared_by.note = NULL;
    return old;
}

static void clear(setting *old, wgi_fact by)
{
    if (old == NULL || old->cleared_by.note != NULL)
        return;
    wgi_override(&old->fact, &by);
    old->cleared_by = by;
}

static void clear_keyword(review *work, wgi_line_note *note)
{
    setting **siblings = settings_of(work, note->term->form.clears);
    for (; siblings != NULL && *siblings != NULL; *siblings = (*siblings)->sibling)
        clear(*siblings, (wgi_fact){note, 0, 1, 0});
}

/* Warns if a line leaves out values that the one before it gave, and says whether it did. */
static bool check_restated(wgi_line_note *note, const wgi_parts *parts, const wgi_line_note *before)
{
    wgi_parts old;
    take_apart(before, &old);
    char lost[64];
    wgi_writer out = wgi_writer_on(lost, sizeof lost);
    for (const wgi_value *value = old.values; value < old.values + old.count; value++)
        if ((value->slot == NULL || !value->slot->outlasts) &&
            wgi_counterpart(parts, value) == NULL)
            wgi_writef(&out, "%s%s", out.length > 0 ? ", " : "", value->name);
    if (out.length == 0)
        return false;
    wgi_warn(note, 0, "this restates \"%s\" %s, and loses what it leaves out: %s; ",
             wgi_quote_of(note, 0, 0, parts->key_end).text, wgi_quote_place(before).text, lost);
    wgi_error_append(note->warning,
                     note->line.is_conditional
                         ? "give that too, or write \"add\" before the keyword to lose it"
                         : "start the line with \"amend\" to keep that, or \"replace\" to lose it");
    return true;
}

static void set_whole(review *work, wgi_line_note *note, const wgi_parts *parts)
{
    const wgi_form *form = &note->term->form;
    wgi_fact new = fact_of(note, parts->key_end, note->line.count);
    new.first = 0;
    const wgi_fact old = set(work, parts->key, new);
    if (form->clears != NULL)
        clear_keyword(work, note);
    if (old.note == NULL ||
        (is_unexplained(note) && form->clears == NULL && check_restated(note, parts, old.note)))
        return;
    if (old.value == new.value && old.note->origin == WGI_OWN &&is_unexplained(note) &&
        !old.note->line.is_meant && !note->line.is_conditional)
        wgi_warn(note, 0, "\"%s\" repeats line %d; correct one of them, or remove it",
                 quote_line(note).text, (int)old.note->line.number);
    wgi_override(&old, &new);
}

static void set_each(review *work, wgi_line_note *note, const wgi_parts *parts)
{
    const wgi_term *term = note->term;
    for (const wgi_value *value = parts->values; value < parts->values + parts->count; value++) {
        if (value->slot != NULL && (value->slot->is_key || value->slot->accumulates))
            continue;
        const wgi_fact new = fact_of(note, value->first, value->end);
        const wgi_fact old = set(work, wgi_hash_text(parts->key, value->name), new);
        wgi_override(&old, &new);
        for (const wgi_form_slot *slot = term->slots; slot < term->slots + term->slot_count; slot++)
            if (slot->reset_by != NULL && strcmp(slot->reset_by, value->name) == 0)
                clear(find(work, SETTINGS, wgi_hash_text(parts->key, slot->name)), new);
    }
}

/* Warns of what an own line has reset, if it was shipped and nothing gives it again. */
static void check_cleared(const setting *lost)
{
    wgi_line_note *by = lost->cleared_by.note;
    const wgi_line_note *note = lost->fact.note;
    if (by == NULL || note->origin == WGI_OWN)
        return;
    if (by->term == note->term) {
        wgi_warn(by, lost->cleared_by.first,
                 "\"%s\" also resets \"%s\" %s; end the line with that, or with its new value",
                 by->line.words[lost->cleared_by.first].typed,
                 wgi_quote_of(note, 0, lost->fact.first, lost->fact.end).text,
                 wgi_quote_place(note).text);
    } else if (by->term->form.needs_rows && is_unexplained(by)) {
        wgi_parts parts;
        take_apart(note, &parts);
        wgi_warn(by, 0,
                 "this starts a new table, which lacks the row \"%s\" %s; give that row too, or "
                 "start the line with \"replace\" if the table has none",
                 wgi_quote_of(note, 0, 0, parts.key_end).text, wgi_quote_place(note).text);
    }
}

static void check_repeated_values(wgi_line_note *note, const wgi_parts *parts)
{
    for (const wgi_value *value = parts->values; value < parts->values + parts->count; value++) {
        const wgi_value *last = wgi_counterpart(parts, value);
        if (last != value && value->group != note->term->counts)
            wgi_warn(note, value->first,
                     "\"%s\" is overridden by \"%s\" on the same line; keep only the one that you "
                     "mean",
                     wgi_quote_of(note, 0, value->first, value->end).text,
                     wgi_quote_of(note, 0, last->first, last->end).text);
    }
}

/* ---- Lines that add ------------------------------------------------------------------------- */

/*
 * A run is some lines in a row that have one key. An own line in a run with a copied one was
 * written in sight of it, and may well be one of several shipped lines, edited.
 */
static void follow_added(review *work, wgi_line_note *note, uint64_t key, bool continues_run)
{
    note->run = work->run = continues_run ? work->run : note;
    work->run_key = key;
    const bool is_copy = note->origin == WGI_COPIED;
    note->run->has_copy |= is_copy;
    if (!is_copy && note->origin != WGI_INCLUDED)
        return;
    included *lines = take(work, is_copy ? COPIED_LINES : INCLUDED_LINES, key, sizeof *lines);
    if (lines != NULL)
        *lines = (included){note, lines->count + 1};
}

static void warn_of_both(wgi_line_note *note, const wgi_line_note *other, int32_t count)
{
    wgi_warn(note, 0, "\"%s\" %s stays in force as well; ", quote_line(other).text,
             wgi_quote_place(other).text);
    wgi_parts parts;
    take_apart(other, &parts);
    if (other->origin != WGI_INCLUDED)
        wgi_error_append(note->warning, "keep only the one that you mean, or");
    else if (note->line.number < other->line.number)
        wgi_error_append(note->warning, "move this line below the include, or");
    else if (count == 1 && !note->line.is_conditional)
        wgi_error_append(note->warning, "start this line with \"replace\", or");
    else
        wgi_error_append(note->warning, "write \"drop %s\" above this line, or",
                         wgi_quote_of(other, 0, 0, parts.key_end).text);
    wgi_error_append(note->warning, " start it with \"add\" to keep both");
}

static void check_added(review *work, wgi_line_note *note, const wgi_parts *parts)
{
    const wgi_term *term = note->term;
    const included *lines = find(work, INCLUDED_LINES, parts->key);
    if (lines == NULL && note->run != NULL && !note->run->has_copy)
        lines = find(work, COPIED_LINES, parts->key);
    if (lines != NULL && is_unexplained(note) && !note->line.is_edited)
        warn_of_both(note, lines->last, lines->count);

    const setting *current = find(work, SETTINGS, parts->key);
    if (parts->unique == 0 || (current != NULL && current->fact.note != note))
        return;
    wgi_line_note **twin = take(work, UNIQUE_LINES, parts->unique, sizeof(wgi_line_note *));
    if (twin == NULL)
        return;
    if (*twin != NULL && !note->line.is_meant &&
        (!term->form.may_repeat || (*twin)->origin == WGI_INCLUDED)) {
        if (note->origin == WGI_OWN)
            warn_of_both(note, *twin, 1);
        else if (is_unexplained(*twin))
            warn_of_both(*twin, note, 1);
    }
    *twin = note;
}

/* ---- Lines that define ---------------------------------------------------------------------- */

static void note_name(review *work, wgi_line_note *note, const wgi_value *value)
{
    const char *text = note->line.words[value->first].text;
    const uint64_t key = wgi_hash_text(wgi_hash_text(0, note->term->keyword), text);
    name *defined = take(work, NAMES, key, sizeof *defined);
    if (defined == NULL)
        return;
    if (defined->note == NULL) {
        *defined = (name){text, note, value->first, .older = work->names};
        work->names = defined;
    }
    defined->is_known |= !is_unexplained(note) || (value->first == 1 && note->is_name_shipped);
}

static void note_uses(review *work, const wgi_line_note *note)
{
    const wgi_language *language = work->ledger->language;
    for (int32_t at = 0; at < language->count; at++) {
        const wgi_term *definer = &language->terms[at];
        if (!wgi_is_listed(definer->form.used_by, note->term->keyword))
            continue;
        const uint64_t keyword = wgi_hash_text(0, definer->keyword);
        for (int32_t word = 1; word < note->line.count; word++) {
            name *used = find(work, NAMES, wgi_hash_text(keyword, note->line.words[word].text));
            if (used != NULL)
                used->is_used = true;
        }
    }
}

/* Whether a word is part of a name, or is one of its values, as an arm is of a kind. */
static bool is_described_by(const name *old, const char *word)
{
    const wgi_line *line = &old->note->line;
    for (int32_t at = old->word + 1; at < line->count; at++)
        if (strcmp(line->words[at].text, word) == 0)
            return old->note->term->form.way == WGI_MERGING;
    return strlen(word) >= 4 && strstr(old->text, word) != NULL;
}

/* Writes the names that a new one may have been meant for, or else the nearest. */
static void write_guesses(const review *work, const name *new, bool must_be_near, wgi_writer *out)
{
    const wgi_term *term = new->note->term;
    wgi_guess guess = {.typed = new->text};
    if (term->form.built_in != NULL)
        wgi_guess_consider(&guess, term->form.built_in);
    for (const name *old = work->names; old != NULL; old = old->older) {
        const bool is_shipped = old->note->origin != WGI_OWN;
        if (old->note->term != term || old == new ||
            (!is_shipped && (must_be_near || !old->is_used)))
            continue;
        const char *typed = old->note->line.words[old->word].typed;
        if (is_described_by(old, new->text) && out->length < 32)
            wgi_writef(out, "%s\"%s\"", out->length > 0 ? " or " : "", typed);
        wgi_guess_consider(&guess, typed);
    }
    const bool is_near = must_be_near ? wgi_is_typo_for(new->text, guess.nearest)
                                      : 2 * (size_t)guess.distance <= strlen(new->text) + 1;
    if (out->length == 0 && guess.nearest[0] != '\0' && is_near)
        wgi_writef(out, "\"%s\"", guess.nearest);
}

static void check_name(const review *work, const name *new)
{
    const wgi_term *term = new->note->term;
    const wgi_form *form = &term->form;
    if (new->is_known || new->is_used || wgi_is_listed(form->built_in, new->text) ||
        (form->is_used != NULL && form->is_used(work->ledger->language->rules, new->text)))
        return;
    const wgi_line *dormant = wgi_find_dormant(new->note, new->text);
    if (dormant != NULL) {
        wgi_warn(new->note, new->word, "this has no effect: ");
        wgi_explain_dormant(dormant, new->note->warning);
        return;
    }
    const bool acts_alone = form->used_by == NULL && form->is_used == NULL;
    char guesses[96];
    wgi_writer out = wgi_writer_on(guesses, sizeof guesses);
    write_guesses(work, new, acts_alone, &out);
    if (acts_alone && out.length == 0)
        return;

    wgi_warn(new->note, new->word, "\"%s\" is a new %s%s; ", new->note->line.words[new->word].typed,
             term->keyword, acts_alone ? "" : ", which nothing uses");
    if (out.length > 0)
        wgi_error_append(new->note->warning, "did you mean %s? If not, ", guesses);
    wgi_error_append(new->note->warning, "%sstart the line with \"add\"",
                     acts_alone ? "" : "use it, or ");
}

/* ---- All the lines -------------------------------------------------------------------------- */

static void follow_line(review *work, wgi_line_note *note)
{
    const wgi_term *term = note->term;
    const wgi_language *language = work->ledger->language;
    const uint64_t run_key = work->run_key;
    work->run_key = 0;
    const char *off =
        term->is_variants ? language->ignored_without(language->rules, &note->line) : NULL;
    if (off != NULL) {
        note->is_ignored = true;
        if (!note->line.is_conditional)
            wgi_warn(note, 0,
                     "this line is ignored while the variant %s is off; write \"option %s\", or "
                     "start the line with \"with %s\"",
                     off, off, off);
        return;
    }
    if (term->form.way == WGI_LISTING)
        return;
    wgi_parts parts;
    take_apart(note, &parts);
    if (note->origin == WGI_OWN && term->form.way != WGI_MERGING)
        check_repeated_values(note, &parts);
    if (parts.key == 0)
        return;
    if (term->form.way == WGI_SETTING)
        set_whole(work, note, &parts);
    else if (term->form.way == WGI_MERGING)
        set_each(work, note, &parts);
    else
        follow_added(work, note, parts.key, parts.key == run_key);
    for (int32_t at = 0; at < parts.count; at++)
        if (parts.values[at].slot != NULL && parts.values[at].slot->defines)
            note_name(work, note, &parts.values[at]);
}

/* For what needs every line to have been followed. */
static void look_back(review *work, wgi_line_note *note)
{
    const wgi_term *term = note->term;
    if (work->has_new_names)
        note_uses(work, note);
    if (note->is_ignored ||
        !(term->has_unique || (term->form.way == WGI_ADDING && is_unexplained(note))))
        return;
    wgi_parts parts;
    take_apart(note, &parts);
    if (parts.key != 0)
        check_added(work, note, &parts);
}

/* A line that does nothing at all is told so, whatever else may be said of it. */
static void check_effect(review *work, wgi_line_note *note)
{
    if (note->origin != WGI_OWN || note->is_ignored)
        return;
    wgi_reader in = wgi_reader_on(&note->line, NULL);
    if (note->line.is_unchanged)
        wgi_warn(note, 0,
                 "this changes nothing: \"%s\" is there already; remove it, or to change another "
                 "line, \"drop\" that and write it in full",
                 quote_line(note).text);
    else if (note->term->form.review != NULL && !note->line.is_meant)
        note->term->form.review(work->ledger->language->rules, &in);
}

static void for_each_note(review *work, void (*visit)(review *work, wgi_line_note *note))
{
    for (int32_t at = 0; at < work->text_count; at++)
        WGI_EACH_LINE (line, work->texts[at])
            if (line->note != NULL && line->note->term != NULL)
                visit(work, line->note);
}

static void collect(review *work, wgi_line_note *note)
{
    if (note->warning != NULL && work->found.at != NULL)
        work->found.at[work->found.count] = *note->warning;
    work->found.count += note->warning != NULL;
}

static int compare_lines(const void *a, const void *b)
{
    return ((const wg_error *)a)->line - ((const wg_error *)b)->line;
}

wg_status wgi_gather_warnings(wgi_ledger *ledger, const wgi_text *texts, int32_t count,
                              wgi_arena *arena, wgi_warnings *out, wg_error *err)
{
    review work = {ledger, texts, count, .map.arena = ledger->arena};
    for_each_note(&work, follow_line);
    for (const setting *each = work.settings; each != NULL; each = each->older)
        check_cleared(each);
    for (const name *each = work.names; each != NULL; each = each->older)
        work.has_new_names |= !each->is_known;
    for_each_note(&work, look_back);
    for_each_note(&work, check_effect);
    for (const name *each = work.names; each != NULL; each = each->older)
        check_name(&work, each);

    for_each_note(&work, collect);
    work.found =
        (wgi_warnings){wgi_arena_take(arena, (size_t)work.found.count, sizeof(wg_error)), 0};
    if (work.found.at == NULL || ledger->is_out_of_memory)
        return wgi_out_of_memory(err);
    for_each_note(&work, collect);

    /* A line that amends or replaces another is read in the other's place. */
    qsort(work.found.at, (size_t)work.found.count, sizeof(wg_error), compare_lines);
    *out = work.found;
    return WG_OK;
}
