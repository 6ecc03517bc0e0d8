/* Pieces are grouped by brigade if they have one, by stack in a campaign, and otherwise by kind. */
#include "draw/words/forces.h"

#include <string.h>

#include "base/bits.h"
#include "draw/words/ground.h"
#include "draw/words/values.h"

enum {
    LETTERS = 26,
    SHORT_STATE = 4 /* a letter would save nothing */
};

/* A piece's marks and values, and the number of the letter that stands for them, from 1. */
typedef struct condition {
    const char *words;
    int letter;
} condition;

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
    static const char *const keys[] = {"id",   "side",    "kind",  "arm",    "name",   "cell",
                                       "full", "brigade", "marks", "hidden", "fields", "strength"};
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

static const char *condition_of(dr_draft *draft, const dr_piece *piece)
{
    dr_list words = {&draft->phrase, "", ", ", 0};
    WGI_EACH_JSON (mark, wgi_json_member(piece->json, "marks"))
        if (!wgi_json_is(mark, "selected"))
            wgi_json_write_text(wgi_dr_next(&words), mark);
    WGI_EACH_JSON (key, piece->json)
        if (!is_told_apart(key))
            list_value(draft, piece, wgi_dr_member(draft, key), &words);
    WGI_EACH_JSON (key, wgi_json_member(piece->json, "fields"))
        if (piece->facing == DR_NOWHERE || !wgi_json_is(key, "facing"))
            list_value(draft, piece, wgi_dr_field(draft, key), &words);
    return wgi_dr_keep(draft);
}

static void write_letter(int letter, wgi_writer *out)
{
    wgi_writef(out, "%c", 'A' + (letter - 1) % LETTERS);
    if (letter > LETTERS)
        wgi_write_int(out, (letter - 1) / LETTERS + 1);
}

/* Gives a letter to each condition that pieces share, and says what it stands for. */
static void write_letters(condition *conditions, int count, wgi_writer *out)
{
    dr_list lines = {out, "Where ", "; ", 0};
    for (condition *first = conditions; first < conditions + count; first++) {
        if (first->letter != 0 || strlen(first->words) <= SHORT_STATE)
            continue;
        for (condition *other = first + 1; other < conditions + count; other++)
            if (strcmp(other->words, first->words) == 0)
                first->letter = other->letter = lines.count + 1;
        if (first->letter == 0)
            continue;
        write_letter(first->letter, wgi_dr_next(&lines));
        wgi_writef(out, " = %s", first->words);
    }
    wgi_dr_end(&lines, ".\n");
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
                           condition state)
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
    if (state.letter != 0)
        write_letter(state.letter, wgi_dr_next(&notes));
    else if (*state.words != '\0')
        wgi_write(wgi_dr_next(&notes), state.words);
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

static void write_side(dr_draft *draft, int side, const condition *conditions, wgi_writer *out)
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
        entries[at].item = item_of(draft, piece, cell, conditions[piece - scene->pieces]);
        entries[at].lead = lead_of(draft, piece, cell);
    }
    wgi_writef(out, "\n%s pieces:%s\n", scene->sides[side].name, count == 0 ? " none" : "");
    wgi_dr_write_groups(entries, count, "; ", out);
}

void wgi_dr_write_forces(dr_draft *draft, int grade, wgi_writer *out)
{
    const dr_scene *scene = draft->scene;
    condition *conditions = wgi_dr_take(draft, scene->piece_count, sizeof *conditions);
    if (conditions == NULL)
        return;
    for (int at = 0; at < scene->piece_count; at++)
        conditions[at].words = condition_of(draft, &scene->pieces[at]);
    if (grade == 0)
        write_letters(conditions, scene->piece_count, &draft->phrase);
    const char *letters = wgi_dr_keep(draft);

    const int first = draft->viewer == 1;
    write_side(draft, first, conditions, out);
    write_side(draft, 1 - first, conditions, out);
    wgi_write(out, letters);
}
