/* Pieces are grouped by brigade if they have one, by stack in a campaign, and otherwise by kind. */
#include "draw/words/forces.h"

#include <string.h>

#include "base/bits.h"
#include "draw/words/ground.h"
#include "draw/words/values.h"

#define JOINT ", "

enum {
    LETTERS = 26
};

/* Words of the pieces' conditions, such as "ordered", that capital letters stand for. */
typedef struct shorthand {
    struct {
        const char *start;
        size_t length;
    } words[LETTERS];
    int count;
} shorthand;

bool wgi_dr_has_selected_mark(const dr_piece *piece)
{
    WGI_EACH_JSON (mark, wgi_json_member(piece->json, "marks"))
        if (wgi_json_is(mark, "selected"))
            return true;
    return false;
}

/* ---- Conditions ----------------------------------------------------------------------------- */

static bool is_told_apart(const char *key)
{
    static const char *const keys[] = {"id",     "side",     "kind",    "arm",   "name",
                                       "cell",   "full",     "brigade", "marks", "hidden",
                                       "fields", "strength", "title",   "notes", "barred"};
    for (int at = 0; at < WGI_COUNT(keys); at++)
        if (wgi_json_is(key, keys[at]))
            return true;
    return false;
}

static void list_value(const dr_draft *draft, const dr_piece *piece, dr_member member,
                       dr_list *list)
{
    const int flags = member.flags;
    const int64_t number = wgi_json_number(wgi_json_value_of(member.key), -1);
    if ((flags & DR_PLACING) != 0 || ((flags & DR_IF_CHANGED) != 0 && number == piece->strength) ||
        ((flags & DR_IF_ACTIVE) != 0 && piece->side != draft->active))
        return;
    DR_EACH_SYMBOL (mark, piece->marks)
        if (number == 1 && wgi_json_is(member.key, mark->name)) {
            wgi_write(wgi_dr_next(list), mark->name);
            return;
        }
    wgi_dr_list_member(draft, member, list);
}

static bool is_barred(const dr_piece *piece, const char *mark)
{
    WGI_EACH_JSON (barred, wgi_json_member(piece->json, "barred"))
        if (strncmp(barred, mark, wgi_json_length(mark)) == 0)
            return true;
    return false;
}

/* A piece's marks and values, as a list of words. */
static const char *condition_of(dr_draft *draft, const dr_piece *piece)
{
    dr_list words = {&draft->phrase, "", JOINT, 0};
    WGI_EACH_JSON (mark, wgi_json_member(piece->json, "marks"))
        if (!wgi_json_is(mark, "selected") && !is_barred(piece, mark))
            wgi_json_write_text(wgi_dr_next(&words), mark);
    WGI_EACH_JSON (key, piece->json)
        if (!is_told_apart(key))
            list_value(draft, piece, wgi_dr_member(draft, key), &words);
    WGI_EACH_JSON (key, wgi_json_member(piece->json, "fields"))
        if (piece->facing == DR_NOWHERE || !wgi_json_is(key, "facing"))
            list_value(draft, piece, wgi_dr_field(draft, key), &words);
    return wgi_dr_keep(draft);
}

static size_t word_length(const char *word)
{
    const char *end = strstr(word, JOINT);
    return end != NULL ? (size_t)(end - word) : strlen(word);
}

static const char *next_word(const char *word)
{
    word += word_length(word);
    return *word != '\0' ? word + strlen(JOINT) : word;
}

static bool is_word(const char *word, const char *start, size_t length)
{
    return strncmp(word, start, length) == 0 && word_length(word) == length;
}

/* 0 if it has none. */
static char letter_for(const shorthand *letters, const char *word)
{
    for (int at = 0; at < letters->count; at++)
        if (is_word(word, letters->words[at].start, letters->words[at].length))
            return (char)('A' + at);
    return 0;
}

static bool is_in_any(const char *const *conditions, int count, const char *word)
{
    const size_t length = word_length(word);
    for (int at = 0; at < count; at++)
        for (const char *other = conditions[at]; *other != '\0'; other = next_word(other))
            if (is_word(other, word, length))
                return true;
    return false;
}

/* Gives a letter to each word that pieces share, while there are letters. */
static void choose_letters(const char *const *conditions, int count, shorthand *letters)
{
    for (int at = 0; at < count; at++)
        for (const char *word = conditions[at]; *word != '\0'; word = next_word(word))
            if (letters->count < LETTERS && letter_for(letters, word) == 0 &&
                is_in_any(conditions + at + 1, count - at - 1, word)) {
                letters->words[letters->count].start = word;
                letters->words[letters->count++].length = word_length(word);
            }
}

static void explain_letters(const shorthand *letters, wgi_writer *out)
{
    dr_list meanings = {out, "Each capital is a state: ", ", ", 0};
    for (int at = 0; at < letters->count; at++)
        wgi_writef(wgi_dr_next(&meanings), "%c %.*s", 'A' + at, (int)letters->words[at].length,
                   letters->words[at].start);
    wgi_dr_end(&meanings, ".\n");
}

/* Letters in a row are run together. */
static void list_condition(const char *condition, const shorthand *letters, dr_list *notes)
{
    char last = 0;
    for (const char *word = condition; *word != '\0'; word = next_word(word)) {
        const char letter = letter_for(letters, word);
        if (letter == 0)
            wgi_write_bytes(wgi_dr_next(notes), word, word_length(word));
        else
            wgi_write_bytes(last != 0 ? notes->out : wgi_dr_next(notes), &letter, 1);
        last = letter;
    }
}

/* ---- One piece ------------------------------------------------------------------------------ */

/* A strength that is out of no full one is a number of like units. */
static void write_identity(const dr_draft *draft, const dr_piece *piece, bool has_name,
                           wgi_writer *out)
{
    const char *name = wgi_json_member(piece->json, "name");
    if (piece->strength >= 0 && piece->full < 0)
        wgi_writef(out, "%d ", piece->strength);
    if (has_name && name != NULL) {
        wgi_json_write_text(out, name);
        wgi_write(out, " ");
    }
    wgi_writef(out, "%s%s", piece->is_hidden ? "hidden " : "", piece->kind->name);
    if (piece->strength < 0 || piece->full < 0)
        return;
    wgi_writef(out, " %d", piece->strength);
    if (piece->full != piece->strength)
        wgi_writef(out, "/%d", piece->full);
    wgi_dr_list_members(draft, piece, DR_COUNTER, &(dr_list){out, "", "", 0});
}

static void write_stack_heading(const dr_draft *draft, const dr_cell *cell, wgi_writer *out)
{
    dr_list ground = {out, " (", ", ", 0};
    wgi_write(out, cell->label);
    if (*cell->name != '\0')
        wgi_write_word(out, cell->name);
    if (cell->terrain != draft->plain || *cell->name == '\0' ||
        !wgi_dr_has_feature(draft, cell, DR_LANDMARK))
        wgi_dr_list_ground(draft, cell, &ground);
    wgi_dr_end(&ground, ")");
}

static void write_whereabouts(const dr_draft *draft, const dr_piece *piece, wgi_writer *out)
{
    dr_list where = {out, ", ", " ", 0};
    wgi_write(out, "off the board");
    wgi_dr_list_members(draft, piece, DR_WHERE, &where);
}

/* Whether the heading tells what the piece is, rather than where. */
static bool is_listed_by_kind(const dr_draft *draft, const dr_piece *piece, const dr_cell *cell)
{
    return cell != NULL && !draft->is_campaign && piece->brigade == 0;
}

static const char *heading_of(dr_draft *draft, const dr_piece *piece, const dr_cell *cell)
{
    wgi_writer *out = &draft->phrase;
    if (piece->brigade != 0)
        wgi_writef(out, "brigade %d", piece->brigade);
    else if (cell == NULL)
        write_whereabouts(draft, piece, out);
    else if (draft->is_campaign)
        write_stack_heading(draft, cell, out);
    else
        write_identity(draft, piece, true, out);
    if (is_listed_by_kind(draft, piece, cell) && piece->facing != DR_NOWHERE)
        wgi_write(out, " facing");
    wgi_write(out, is_listed_by_kind(draft, piece, cell) ? " " : ": ");
    return wgi_dr_keep(draft);
}

/* In a line of one kind, what a run of pieces has in common. */
static const char *lead_of(const dr_draft *draft, const dr_piece *piece, const dr_cell *cell)
{
    static const char *const leads[] = {"at ",   "n at ",  "ne at ", "e at ", "se at ",
                                        "s at ", "sw at ", "w at ",  "nw at "};
    return is_listed_by_kind(draft, piece, cell) ? leads[piece->facing - DR_NOWHERE] : NULL;
}

static const char *item_of(dr_draft *draft, const dr_piece *piece, const dr_cell *cell,
                           const char *condition, const shorthand *letters)
{
    wgi_writer *out = &draft->phrase;
    dr_list notes = {out, " (", ", ", 0};
    if (!is_listed_by_kind(draft, piece, cell))
        write_identity(draft, piece, piece->brigade == 0, out);
    if (cell == NULL && piece->brigade != 0) /* choices name it by its number */
        wgi_writef(out, " %d", (int)wgi_json_number(wgi_json_member(piece->json, "id"), 0));
    if (cell != NULL && (piece->brigade != 0 || !draft->is_campaign)) {
        wgi_write_word(out, cell->label);
        wgi_dr_list_ground(draft, cell, &notes);
    }
    if (piece->facing != DR_NOWHERE && !is_listed_by_kind(draft, piece, cell))
        wgi_writef(wgi_dr_next(&notes), "facing %s", wgi_dr_direction_names[piece->facing]);
    list_condition(condition, letters, &notes);
    if (wgi_dr_has_selected_mark(piece))
        wgi_write(wgi_dr_next(&notes), "selected");
    wgi_dr_end(&notes, ")");
    return wgi_dr_keep(draft);
}

/* ---- All of them ---------------------------------------------------------------------------- */

/* Lines come in this order, and otherwise in that of their first pieces. */
static int rank_of(const dr_draft *draft, const dr_piece *piece)
{
    const dr_cell *cell = wgi_dr_cell_at(draft->scene, piece->json);
    int rank = piece->brigade != 0 ? piece->brigade : cell == NULL ? INT16_MAX : 0;
    if (is_listed_by_kind(draft, piece, cell))
        for (const dr_legend_entry *entry = draft->scene->legend;
             entry != NULL && &entry->symbol != piece->kind; entry = entry->next)
            rank++;
    return rank * (DR_DIRECTIONS + 1) + (is_listed_by_kind(draft, piece, cell) ? piece->facing : 0);
}

static void write_side(dr_draft *draft, int side, const char *const *conditions,
                       const shorthand *letters, wgi_writer *out)
{
    const dr_scene *scene = draft->scene;
    dr_entry *entries = wgi_dr_take(draft, scene->piece_count, sizeof *entries);
    int *ranks = wgi_dr_take(draft, scene->piece_count, sizeof *ranks);
    if (entries == NULL || ranks == NULL)
        return;
    int count = 0;
    DR_EACH_PIECE (piece, scene) {
        if (piece->side != side)
            continue;
        const dr_cell *cell = wgi_dr_cell_at(scene, piece->json);
        const int rank = rank_of(draft, piece);
        int at = count++;
        for (; at > 0 && ranks[at - 1] > rank; at--) {
            entries[at] = entries[at - 1];
            ranks[at] = ranks[at - 1];
        }
        ranks[at] = rank;
        entries[at].heading = heading_of(draft, piece, cell);
        entries[at].item = item_of(draft, piece, cell, conditions[piece - scene->pieces], letters);
        entries[at].lead = lead_of(draft, piece, cell);
    }
    wgi_writef(out, "\n%s pieces:%s\n", scene->sides[side].name, count == 0 ? " none" : "");
    wgi_dr_write_groups(entries, count, "; ", out);
}

void wgi_dr_write_forces(dr_draft *draft, int grade, wgi_writer *out)
{
    const dr_scene *scene = draft->scene;
    const char **conditions = wgi_dr_take(draft, scene->piece_count, sizeof *conditions);
    if (conditions == NULL)
        return;
    for (int at = 0; at < scene->piece_count; at++)
        conditions[at] = condition_of(draft, &scene->pieces[at]);
    shorthand letters = {0};
    if (grade == 0)
        choose_letters(conditions, scene->piece_count, &letters);

    const int first = draft->viewer == 1;
    write_side(draft, first, conditions, &letters, out);
    write_side(draft, 1 - first, conditions, &letters, out);
    explain_letters(&letters, out);
}
