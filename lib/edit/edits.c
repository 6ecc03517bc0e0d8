#include "edit/edits.h"

#include <string.h>

#include "base/hash.h"
#include "edit/synonyms.h"

typedef enum verb {
    AMEND,
    REPLACE,
    DROP,
    VERBS
} verb;

static const char *const verbs[VERBS] = {"amend", "replace", "drop"};

/* A line, with what a search needs to know of it. */
typedef struct entry {
    wgi_line line;
    wgi_line body;        /* without its conditions */
    const wgi_term *term; /* NULL if it has none, or if the line is gone */
    uint64_t key, unique;
    bool is_standard; /* it is one of the standard lines, or the same as one */
    bool is_gone;
    bool drops_items; /* it is what follows `drop`, kept to report an item that is not found */
} entry;

/* An item that a `drop` line takes out of the lists before it. */
typedef struct dropped_item {
    const entry *by;
    bool is_listed; /* as it is typed, so that no synonym will do */
    bool is_found;
} dropped_item;

typedef struct editor {
    const wgi_language *language;
    wgi_arena *arena;
    entry *entries, *text, *end; /* the standard lines come before those of the text */
    wgi_map standard, items;
    wgi_map *lost_names;
    wgi_synonyms synonyms;
    wgi_reader in; /* on the line that is being carried out */
} editor;

/* The words of a line that is being put together. */
typedef struct draft {
    wgi_word *words;
    int32_t count;
} draft;

static bool is_conditional(const wgi_language *language, const wgi_line *line)
{
    return wgi_has_prefix(language, line, "with") || wgi_has_prefix(language, line, "without");
}

static verb verb_of(const wgi_language *language, const wgi_line *line)
{
    verb which = AMEND;
    while (which < VERBS && !wgi_has_prefix(language, line, verbs[which]))
        which++;
    return which;
}

/* Takes any `add` off the front of a line. */
static wg_status take_add(const wgi_language *language, wgi_line *line, wg_error *err)
{
    wgi_reader in = wgi_reader_on(line, err);
    if (wgi_has_prefix(language, line, "add")) {
        (void)wgi_read_word(&in, "line to add");
        *line = wgi_line_after(*line, 1);
        line->is_meant = true;
    }
    return in.status;
}

static wgi_line body_of(const wgi_language *language, wgi_line line)
{
    for (;;) {
        const int32_t length = is_conditional(language, &line) ? 2 : 1;
        if (line.count <= length || (length == 1 && !wgi_has_prefix(language, &line, "add")))
            return line;
        line = wgi_line_after(line, length);
    }
}

static void *checked(editor *work, void *memory)
{
    if (memory == NULL && work->in.status == WG_OK)
        work->in.status = wgi_out_of_memory(work->in.err);
    return memory;
}

static void enter(editor *work, entry *at, wgi_line line)
{
    *at = (entry){.line = line, .body = body_of(work->language, line)};
    at->term = wgi_term_of(work->language, &at->body);
    if (at->term == NULL)
        return;
    if (!wgi_learn_synonyms(&work->synonyms, at->term, &at->body))
        (void)checked(work, NULL);
    wgi_parts parts;
    wgi_take_apart(work->language, at->term, &at->body, false, &parts);
    at->key = parts.key;
    at->unique = parts.unique;
    const uint64_t words = wgi_hash_words(work->language, &line, 1, line.count);
    at->is_standard = (at < work->text ? checked(work, wgi_map_take(&work->standard, words, 1))
                                       : wgi_map_get(&work->standard, words)) != NULL;
}

/* Notes any name in a line that is about to go or change, in case another line needs it. */
static void note_loss(editor *work, const entry *at)
{
    const int32_t word = wgi_defined_word(work->language, at->term, &at->body);
    if (word == 0)
        return;
    const uint64_t key = wgi_hash_text(0, at->body.words[word].text);
    wgi_lost_name *lost = checked(work, wgi_map_take(work->lost_names, key, sizeof *lost));
    if (lost != NULL)
        *lost = (wgi_lost_name){at->term, work->in.line->number, work->in.line->words[1].column};
}

static void remove_entry(entry *at)
{
    at->is_gone = true;
    at->term = NULL;
}

/* ---- Putting lines together ----------------------------------------------------------------- */

static draft start_draft(editor *work, int32_t most)
{
    return (draft){checked(work, wgi_arena_take(work->arena, (size_t)most, sizeof(wgi_word))), 0};
}

static void add_words(draft *out, const wgi_line *line, int32_t first, int32_t end)
{
    for (int32_t at = first; out->words != NULL && at < end; at++)
        out->words[out->count++] = line->words[at];
}

/* Gives a line new words, and the text to match. */
static wgi_line reworded(editor *work, wgi_line line, draft words)
{
    if (words.words == NULL)
        return line;
    line.words = words.words;
    line.count = words.count;
    char raw[WGI_MAX_LINE_BYTES + 1];
    wgi_writer out = wgi_writer_on(raw, sizeof raw);
    wgi_write(&out, line.is_meant ? "add" : "");
    wgi_write_words(&out, &line, 0, line.count);
    if (out.length >= sizeof raw)
        wgi_read_limit(&work->in, "the line would be longer than 4096 bytes");
    line.raw = wgi_keep_text(&work->in, work->arena, raw);
    return line;
}

/* Gives an edit the text of its own words, without the verb. */
static wgi_line retyped(editor *work, wgi_line edit)
{
    draft out = start_draft(work, edit.count);
    add_words(&out, &edit, 0, edit.count);
    return reworded(work, edit, out);
}

/* ---- Finding lines -------------------------------------------------------------------------- */

/*
 * Gives an edit the words of an earlier line that says the same in another way, unless another
 * line fits more of it as it is typed.
 */
static wgi_line respelled(editor *work, const wgi_term *term, wgi_line edit)
{
    const wgi_line body = body_of(work->language, edit);
    bool has_synonym = term->form.is_reversible;
    for (int32_t at = 1; at < body.count; at++)
        has_synonym |= wgi_synonym_of(&work->synonyms, body.words[at].text) != 0;

    const entry *model = NULL;
    int32_t model_reach = 0; /* how far it fits as typed */
    int32_t most = 0;
    for (const entry *at = work->entries; has_synonym && at < work->end; at++) {
        if (at->term != term)
            continue;
        const int32_t as_typed = wgi_words_in_common(&work->synonyms, &body, &at->body);
        const bool is_reversed =
            term->form.is_reversible && wgi_is_reverse(&work->synonyms, &body, &at->body);
        const int32_t alike =
            is_reversed ? body.count
                        : wgi_synonyms_in_common(&work->synonyms, &body, &at->body, as_typed);
        const int32_t reach = is_reversed ? wgi_max(as_typed, body.count - 1) : as_typed;
        if (reach > model_reach || (reach == model_reach && alike > most)) {
            model = at;
            model_reach = reach;
            most = alike;
        }
    }
    if (model == NULL || most == model_reach)
        return edit;

    draft out = start_draft(work, edit.count);
    add_words(&out, &edit, 0, edit.count);
    for (int32_t at = 0; out.words != NULL && at < most; at++) {
        wgi_word *word = &out.words[edit.count - body.count + at];
        *word = (wgi_word){model->body.words[at].text, model->body.words[at].typed, word->column};
    }
    edit.words = out.words != NULL ? out.words : edit.words;
    return edit;
}

/* Says that nothing matches, and which line comes closest. */
static void refuse_unmatched(editor *work, const wgi_line *edit, int32_t end, const char *relation)
{
    char wanted[64];
    wgi_writer out = wgi_writer_on(wanted, sizeof wanted);
    wgi_write_words(&out, edit, 0, end);
    wgi_read_fail(&work->in, "no earlier line %s \"%s\"", relation, wanted);

    wgi_guess guess = {.typed = wanted};
    for (const entry *at = work->entries; at < work->end; at++) {
        if (at->term == NULL || !wgi_line_is(&at->body, edit->words[0].text))
            continue;
        char words[sizeof wanted];
        out = wgi_writer_on(words, sizeof words);
        wgi_write_words(&out, &at->body, 0, wgi_min(end, at->body.count));
        wgi_guess_consider(&guess, words);
    }
    wgi_guess_suggest(&guess, work->in.err);
    if (guess.nearest[0] == '\0')
        wgi_error_append(work->in.err, "; if an \"include\" brings one, that must come first");
}

static bool is_about(const entry *at, const wgi_term *term, const wgi_parts *edit)
{
    return at->term == term && (at->key == edit->key || at->unique == edit->key ||
                                (at->unique == edit->unique && edit->unique != 0));
}

/*
 * The line that an edit is about. Of lines that set one thing it is the last. Of lines that stand
 * side by side it is the one that starts most like the edit.
 */
static entry *find_target(editor *work, const wgi_term *term, const wgi_line *edit,
                          const wgi_parts *parts)
{
    entry *best = NULL;
    int32_t most = 0;
    bool is_tied = false;
    for (entry *at = work->entries; at < work->end; at++) {
        if (!is_about(at, term, parts))
            continue;
        int32_t likeness = 0;
        if (term->form.way == WGI_ADDING)
            likeness = at->unique == parts->unique && at->unique != 0
                           ? INT32_MAX
                           : wgi_words_in_common(&work->synonyms, edit, &at->body);
        if (likeness < most)
            continue;
        is_tied = best != NULL && term->form.way == WGI_ADDING && likeness == most &&
                  (is_tied || wgi_words_in_common(&work->synonyms, &best->body, &at->body) <
                                  wgi_max(best->body.count, at->body.count));
        most = likeness;
        best = at;
    }
    if (best == NULL)
        refuse_unmatched(work, edit, parts->key_end, "is about");
    else if (is_tied)
        wgi_read_fail(&work->in, "several earlier lines fit this one; \"drop\" those that should "
                                 "go, and then write it in full");
    return work->in.status == WG_OK ? best : NULL;
}

/* ---- The edits ------------------------------------------------------------------------------ */

static bool is_none(const wgi_term *term, const wgi_line *line, const wgi_value *value)
{
    return value->group == term->counts && value->first < line->count &&
           strcmp(line->words[value->first].text, "0") == 0;
}

static void add_value(draft *out, const wgi_term *term, const wgi_line *line,
                      const wgi_value *value)
{
    if (!is_none(term, line, value))
        add_words(out, line, value->first, value->end);
}

/* The target's values, and the edit's in their place, in the order of the form. */
static void merge(const editor *work, const entry *target, const wgi_line *edit,
                  const wgi_parts *changes, draft *out)
{
    const wgi_term *term = target->term;
    wgi_parts old;
    wgi_take_apart(work->language, term, &target->body, false, &old);
    const bool is_key_an_alias = target->key != changes->key && target->unique == changes->key;

    for (int32_t group = 0; group <= term->slot_count; group++) {
        for (const wgi_value *value = old.values; value < old.values + old.count; value++) {
            const wgi_value *change = wgi_counterpart(changes, value);
            if (value->group != group)
                continue;
            if (change == NULL || (is_key_an_alias && change->end <= changes->key_end))
                add_words(out, &target->body, value->first, value->end);
            else if (wgi_counterpart(&old, value) == value)
                add_value(out, term, edit, change);
        }
        for (int32_t at = 0; at < changes->count; at++) {
            const wgi_value *change = &changes->values[at];
            if (change->group == group && wgi_counterpart(&old, change) == NULL)
                add_value(out, term, edit, change);
        }
    }
}

/* Whether the standard lines have one about the same thing, which would stay in force. */
static bool has_standard_line(const editor *work, const wgi_term *term, const wgi_parts *parts)
{
    for (const entry *at = work->entries; at < work->text; at++)
        if (is_about(at, term, parts))
            return true;
    return false;
}

/* Finds the mistakes that would be hard to trace once the edit is merged. */
static void check_changes(editor *work, const wgi_term *term, const wgi_line *edit,
                          const wgi_parts *changes)
{
    for (int32_t at = 0; at < changes->count; at++) {
        const wgi_value *change = &changes->values[at];
        const wgi_form_slot *slot = change->slot;
        work->in.next = wgi_min(change->first + 2, edit->count + 1);
        if (slot != NULL && change->end - change->first < wgi_max(slot->length, 0) + 1)
            wgi_read_fail(&work->in, "the line ends too soon: the %s is missing", slot->name);
        if (change->first < changes->key_end || change->first + 1 >= edit->count ||
            (slot != NULL && slot->length >= 0))
            continue;
        const wgi_word *word = &edit->words[change->first];
        for (const wgi_form_slot *like = term->slots; like < term->slots + term->slot_count; like++)
            if (like != slot && like->length != 0 && wgi_is_typo_for(word->text, like->name) &&
                strcmp(word->text, like->name) != 0)
                wgi_read_fail(&work->in, "unknown value \"%.40s\"; did you mean \"%s\"?",
                              word->typed, like->name);
    }
}

/* Whether a line already has all the values that an edit gives. A name's letter case counts. */
static bool has_values(const editor *work, const entry *target, const wgi_line *edit,
                       const wgi_parts *changes)
{
    wgi_parts old;
    wgi_take_apart(work->language, target->term, &target->body, false, &old);
    for (const wgi_value *new = changes->values; new < changes->values + changes->count; new ++) {
        const wgi_value *value = wgi_counterpart(&old, new);
        const bool is_key = new->end <= changes->key_end;
        if ((is_key && new->slot != NULL &&new->slot->is_key) ||
            (value == NULL && is_none(target->term, edit, new)))
            continue;
        if (value == NULL || value->end - value->first != new->end - new->first)
            return false;
        const bool is_text = strcmp(new->name, "name") == 0 || strcmp(new->name, "text") == 0;
        for (int32_t at = 0; at < new->end - new->first; at++) {
            const wgi_word *was = &target->body.words[value->first + at];
            const wgi_word *now = &edit->words[new->first + at];
            if (is_text ? strcmp(was->typed, now->typed) != 0
                        : !wgi_is_same_word(&work->synonyms, was, now))
                return false;
        }
    }
    /* Of a kind that was listed twice, one count stays. */
    for (const wgi_value *value = old.values; value < old.values + old.count; value++)
        if (wgi_counterpart(&old, value) != value && wgi_counterpart(changes, value) != NULL)
            return false;
    return true;
}

static void amend_entry(editor *work, entry *target, wgi_line edit, const wgi_parts *changes)
{
    note_loss(work, target);
    edit.is_meant |= target->line.is_meant;

    draft out = start_draft(work, target->line.count + edit.count);
    const int32_t conditions = target->line.count - target->body.count;
    add_words(&out, &target->line, 0, conditions + (target->term->second != NULL ? 2 : 1));
    merge(work, target, &edit, changes, &out);

    /* An error in a word that was kept is put at the edit's keyword. */
    for (wgi_word *word = out.words; word != NULL && word < out.words + out.count; word++) {
        int32_t at = edit.count - 1;
        while (at > 0 && edit.words[at].text != word->text)
            at--;
        word->column = edit.words[at].column;
    }
    enter(work, target->is_standard ? work->end++ : target, reworded(work, edit, out));
}

static void amend(editor *work, const wgi_term *term, wgi_line edit)
{
    wgi_parts changes;
    wgi_take_apart(work->language, term, &edit, true, &changes);
    if (changes.key_end == edit.count) {
        wgi_read_fail(&work->in, "the value to amend is missing; start as the old line does, up to "
                                 "the word that tells it from others, and then give the value");
        return;
    }
    if (term->form.way == WGI_MERGING) {
        enter(work, work->end++, retyped(work, edit));
        return;
    }
    entry *target = find_target(work, term, &edit, &changes);
    if (target == NULL)
        return;
    check_changes(work, term, &edit, &changes);

    /* A line that depends on a variant stands in for an earlier one, which must change as well. */
    entry *usual = NULL;
    for (entry *at = work->entries; at <= target && term->form.way == WGI_SETTING; at++)
        if (is_about(at, term, &changes) && at->line.count == at->body.count)
            usual = at;
    const bool has_usual = usual != NULL && usual != target && !usual->is_standard;
    const bool is_unchanged = work->in.status == WG_OK &&
                              has_values(work, target, &edit, &changes) &&
                              (!has_usual || has_values(work, usual, &edit, &changes));
    if (has_usual)
        amend_entry(work, usual, edit, &changes);
    edit.is_unchanged = is_unchanged;
    amend_entry(work, target, edit, &changes);
}

static void replace(editor *work, const wgi_term *term, wgi_line edit)
{
    const wgi_line body = body_of(work->language, edit);
    wgi_parts parts;
    wgi_take_apart(work->language, term, &body, false, &parts);
    entry *target = find_target(work, term, &body, &parts);
    if (target == NULL)
        return;
    note_loss(work, target);

    /* It takes the place of the first, since later lines may depend on that one. */
    for (entry *at = work->end; at > work->text && term->form.way == WGI_SETTING;) {
        at--;
        const bool is_old = is_about(at, term, &parts);
        const bool is_row = at->term != NULL && term->form.clears != NULL &&
                            strcmp(at->term->keyword, term->form.clears) == 0;
        if (at->is_standard || !(is_old || is_row))
            continue;
        remove_entry(at);
        target = is_old ? at : target;
    }

    /* Its text keeps the word "replace" for as long as the line that it replaces is there. */
    if (has_standard_line(work, term, &parts)) {
        edit.is_meant = true;
        enter(work, work->end++, edit);
        return;
    }
    enter(work, term->form.clears != NULL ? work->end++ : target, retyped(work, edit));
}

/* With `is_whole`, the edit must give all the words of a line, and not just its first. */
static void drop_lines(editor *work, const wgi_line *edit, bool is_whole)
{
    const uint64_t key = wgi_hash_words(work->language, edit, 1, edit->count);
    const bool has_condition = is_conditional(work->language, edit);
    bool is_found = false;
    bool is_standard = false;
    for (entry *at = work->entries; at < work->end; at++) {
        const wgi_line *line = has_condition ? &at->line : &at->body;
        if (at->term == NULL || !wgi_line_is(line, edit->words[0].text) ||
            (at->key != key && at->unique != key &&
             wgi_words_in_common(&work->synonyms, edit, line) < edit->count))
            continue;
        if (is_whole && line->count > edit->count)
            wgi_read_fail(&work->in, "this would drop all of a longer line; give all its words, "
                                     "and then write a line for the part that stays");
        /* A standard line matters only if the text repeats it, or has nothing else to drop. */
        is_standard = at->is_standard || (is_standard && is_found);
        if (at >= work->text) {
            is_found = true;
            note_loss(work, at);
            remove_entry(at);
        }
    }
    if (is_standard)
        wgi_read_fail(&work->in, "the standard tables are read before every scenario, so their "
                                 "lines cannot be dropped; give the values that you want");
    else if (!is_found)
        refuse_unmatched(work, edit, edit->count, "starts with");
}

/* Items are only noted here, and taken out in one pass at the end. */
static void drop(editor *work, const wgi_term *term, wgi_line edit)
{
    wgi_parts parts;
    wgi_take_apart(work->language, term, &edit, false, &parts);
    const wgi_value *items = wgi_items_of(term, &parts);
    if (items == NULL) {
        const bool is_list = term->form.way == WGI_LISTING && term->slot_count > 0 &&
                             term->slots[term->slot_count - 1].is_rest;
        drop_lines(work, &edit, is_list && edit.count > parts.key_end);
        return;
    }
    for (int32_t at = items->first; at < items->end; at++) {
        const uint64_t key = wgi_hash(parts.key, wgi_word_id(&work->synonyms, edit.words[at].text));
        dropped_item *item = checked(work, wgi_map_take(&work->items, key, sizeof *item));
        if (item != NULL)
            item->by = work->end;
    }
    *work->end++ = (entry){.line = edit, .body = edit, .is_gone = true, .drops_items = true};
}

static const wgi_value *items_of(const editor *work, const entry *at, wgi_parts *parts)
{
    const wgi_term *term = wgi_term_of(work->language, &at->body);
    if (term == NULL || term->items < 0)
        return NULL;
    wgi_take_apart(work->language, term, &at->body, false, parts);
    return wgi_items_of(term, parts);
}

/* The item with this id, if it is dropped by `from` or a later line. */
static dropped_item *find_item(const editor *work, const entry *from, uint64_t key, uint64_t id)
{
    dropped_item *item = wgi_map_get(&work->items, wgi_hash(key, id));
    return item != NULL && item->by >= from ? item : NULL;
}

static void mark_listed_items(editor *work, const entry *from)
{
    wgi_parts parts;
    const wgi_value *items = items_of(work, from, &parts);
    for (int32_t at = items != NULL ? items->first : 0; items != NULL && at < items->end; at++) {
        dropped_item *item = find_item(work, from, parts.key,
                                       wgi_word_id(&work->synonyms, from->body.words[at].text));
        if (item != NULL)
            item->is_listed = true;
    }
}

static dropped_item *item_for(const editor *work, const entry *from, uint64_t key, const char *word)
{
    dropped_item *item = find_item(work, from, key, wgi_word_id(&work->synonyms, word));
    if (item != NULL)
        return item;
    item = find_item(work, from, key, wgi_synonym_of(&work->synonyms, word));
    return item != NULL && !item->is_listed ? item : NULL;
}

static void drop_items(editor *work, entry *from)
{
    const wgi_line *body = &from->body;
    wgi_parts parts;
    const wgi_value *items = items_of(work, from, &parts);
    if (items == NULL)
        return;

    work->in.line = body;
    draft out = start_draft(work, from->line.count);
    add_words(&out, &from->line, 0, from->line.count - body->count + items->first);
    const int32_t before = out.count;
    for (int32_t at = items->first; at < items->end; at++) {
        dropped_item *item = item_for(work, from, parts.key, body->words[at].text);
        work->in.next = at + 1;
        if (item == NULL)
            add_words(&out, body, at, at + 1);
        else if (!from->drops_items)
            item->is_found = true;
        else if (!item->is_found)
            wgi_read_fail(&work->in, "no earlier \"%s\" line like this one lists \"%.40s\"",
                          body->words[0].text, body->words[at].typed);
    }
    if (out.count == before)
        remove_entry(from);
    else if (out.count < from->line.count)
        from->line = reworded(work, from->line, out);
}

/* Whether an edit finds its line by its key alone, which is far quicker than comparing words. */
static bool has_key_as_typed(const editor *work, const wgi_term *term, const wgi_line *edit)
{
    wgi_parts parts;
    wgi_take_apart(work->language, term, edit, true, &parts);
    for (const entry *at = work->entries; !term->has_unique && at < work->end; at++)
        if (is_about(at, term, &parts))
            return true;
    return false;
}

static void carry_out(editor *work, verb which)
{
    wgi_reader *in = &work->in;
    (void)wgi_read_word(in, "keyword");
    if (in->status != WG_OK)
        return;
    wgi_line edit = wgi_line_after(*in->line, 1);
    edit.is_edited = true;
    const bool drops_by_condition = which == DROP && is_conditional(work->language, &edit);
    const wgi_line body =
        which == REPLACE || drops_by_condition ? body_of(work->language, edit) : edit;
    const wgi_term *term = wgi_term_of(work->language, &body);
    if (term != NULL && !term->form.names_cell && (term->items < 0 || drops_by_condition) &&
        (which == DROP || !has_key_as_typed(work, term, &body)))
        edit = respelled(work, term, edit);

    if (drops_by_condition) {
        drop_lines(work, &edit, false);
    } else if (term == NULL) {
        wgi_read_fail(in, "there are no \"%.40s\" lines to %s", body.words[0].typed, verbs[which]);
        wgi_guess guess = {.typed = body.words[0].text};
        for (int32_t at = 0; at < work->language->count; at++)
            wgi_guess_consider(&guess, work->language->terms[at].keyword);
        wgi_guess_suggest(&guess, in->err);
    } else if (which == DROP) {
        drop(work, term, edit);
    } else if (term->form.way == WGI_LISTING || (which == AMEND && term->items >= 0)) {
        wgi_read_fail(in,
                      "\"%s\" lines add up; \"drop\" what should go, and write a line for "
                      "what is new",
                      term->keyword);
    } else if (which == AMEND) {
        amend(work, term, edit);
    } else if (term->form.way == WGI_MERGING) {
        wgi_read_fail(in, "a \"%s\" line changes only what it names, so leave out \"replace\"",
                      term->keyword);
    } else {
        replace(work, term, edit);
    }
}

static wg_status edit_text(editor *work, wgi_text standard, wgi_text *text)
{
    WGI_EACH_LINE (line, standard)
        enter(work, work->end++, *line);
    int32_t edits = 0;
    for (int32_t at = 0; work->in.status == WG_OK && at < text->count; at++) {
        work->in = wgi_reader_on(&text->lines[at], work->in.err);
        const verb which = verb_of(work->language, work->in.line);
        if (which == VERBS)
            enter(work, work->end++, text->lines[at]);
        else if (++edits <= WGI_MAX_EDITS)
            carry_out(work, which);
        else
            wgi_read_limit(&work->in, "a scenario has at most 1,000 lines that amend, replace or "
                                      "drop another; write the rest in full");
    }
    for (const entry *at = work->text; work->items.count > 0 && at < work->end; at++)
        if (!at->is_gone)
            mark_listed_items(work, at);
    for (entry *at = work->text; work->items.count > 0 && at < work->end; at++)
        if (!at->is_gone || at->drops_items)
            drop_items(work, at);

    text->count = 0;
    for (const entry *at = work->text; at < work->end; at++)
        if (!at->is_gone)
            text->lines[text->count++] = at->line;
    return work->in.status;
}

wg_status wgi_apply_edits(wgi_ledger *ledger, wgi_text standard, wgi_text *text, wg_error *err)
{
    const wgi_language *language = ledger->language;
    wgi_arena *arena = ledger->arena;
    bool has_edits = false;
    for (int32_t at = 0; at < text->count; at++) {
        const wg_status status = take_add(language, &text->lines[at], err);
        if (status != WG_OK)
            return status;
        has_edits |= verb_of(language, &text->lines[at]) != VERBS;
    }
    if (!has_edits)
        return WG_OK;

    entry *entries =
        wgi_arena_take(arena, (size_t)standard.count + (size_t)text->count, sizeof *entries);
    if (entries == NULL)
        return wgi_out_of_memory(err);
    const wgi_map empty = {.arena = arena};
    editor work = {.language = language,
                   .arena = arena,
                   .entries = entries,
                   .text = entries + standard.count,
                   .end = entries,
                   .standard = empty,
                   .items = empty,
                   .lost_names = &ledger->lost_names,
                   .synonyms = {language, empty},
                   .in.err = err};
    return edit_text(&work, standard, text);
}

/* ---- Conditions ----------------------------------------------------------------------------- */

static wg_status take_condition(const wgi_language *language, wgi_line *line, wg_error *err)
{
    wgi_reader in = wgi_reader_on(line, err);
    const char *name = wgi_read_word(&in, "variant");
    const int32_t is_on = language->is_on(language->rules, name);
    if (is_on < 0)
        wgi_read_fail(&in, "there is no variant \"%.40s\"", name);
    (void)wgi_read_word(&in, "line that depends on it");
    if (in.status != WG_OK)
        return in.status;

    line->is_conditional = true;
    if (is_on != wgi_line_is(line, "with")) {
        line->count = 0;
        return WG_OK;
    }
    const wgi_line rest = wgi_line_after(*line, 2);
    if (verb_of(language, &rest) != VERBS)
        wgi_read_fail(&in, "\"%s\" cannot depend on a variant; write the line in full",
                      rest.words[0].text);
    *line = rest;
    return in.status != WG_OK ? in.status : take_add(language, line, err);
}

wg_status wgi_apply_conditions(const wgi_language *language, wgi_text text, wg_error *err)
{
    wg_status status = WG_OK;
    for (int32_t at = 0; at < text.count; at++)
        while (status == WG_OK && is_conditional(language, &text.lines[at]))
            status = take_condition(language, &text.lines[at], err);
    return status;
}
