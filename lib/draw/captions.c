#include "draw/captions.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/bits.h"
#include "base/utf8.h"
#include "text/json_read.h"

static void drop_broken_character(char *text)
{
    const size_t length = strlen(text);
    size_t last = length;
    while (last > 0 && (text[--last] & 0xc0) == 0x80)
        continue;
    if (length > 0 && wgi_utf8_length(text + last, length - last) == 0)
        text[last] = '\0';
}

void wgi_dr_append(dr_caption *caption, const char *format, ...)
{
    const size_t used = strlen(caption->text);
    va_list args;
    va_start(args, format);
    (void)vsnprintf(caption->text + used, sizeof caption->text - used, format, args);
    va_end(args);
    drop_broken_character(caption->text + used);
}

int wgi_dr_text_width(const char *text)
{
    int width = 0;
    for (bool in_sequence = false; *text != '\0'; text++) {
        if (in_sequence || *text == '\033')
            in_sequence = *text != 'm';
        else
            width += (*text & 0xc0) != 0x80;
    }
    return width;
}

static void write_value(wgi_writer *out, const char *value)
{
    if (*value == '"')
        wgi_json_write_text(out, value);
    else if (*value == 't' || *value == 'f')
        wgi_write(out, wgi_json_is_true(value) ? "yes" : "no");
    else
        wgi_write_bytes(out, value, wgi_json_length(value));
}

/* A value in words, with commas in a list; "" if it is missing. */
static dr_caption words_of(const char *value)
{
    dr_caption words;
    wgi_writer out = wgi_writer_on(words.text, sizeof words.text);
    if (value != NULL && *value != '[')
        write_value(&out, value);
    else
        WGI_EACH_JSON (item, value) {
            wgi_write(&out, out.length > 0 ? ", " : "");
            write_value(&out, item);
        }
    drop_broken_character(words.text);
    return words;
}

/* Appends a member of an object, between `before` and `after`, if it has any words. */
static void append_member(dr_caption *caption, const char *before, const char *object,
                          const char *key, const char *after)
{
    const dr_caption words = words_of(wgi_json_member(object, key));
    if (words.text[0] != '\0')
        wgi_dr_append(caption, "%s%s%s", before, words.text, after);
}

/* NULL unless the member is a side. */
static const char *side_at(const dr_scene *scene, const char *object, const char *key)
{
    const int64_t side = wgi_json_number(wgi_json_member(object, key), -1);
    return side == 0 || side == 1 ? scene->sides[side].name : NULL;
}

dr_caption wgi_dr_piece_title(const dr_piece *piece)
{
    const dr_caption title = words_of(wgi_json_member(piece->json, "short-title"));
    return wgi_json_is(wgi_json_member(piece->json, "name"), title.text) ? (dr_caption){""} : title;
}

dr_caption wgi_dr_piece_caption(const dr_scene *scene, const dr_piece *piece)
{
    dr_caption caption = words_of(wgi_json_member(piece->json, "title"));
    if (caption.text[0] == '\0')
        wgi_dr_append(&caption, "%s %s", scene->sides[piece->side].name, piece->kind->name);
    append_member(&caption, " (", piece->json, "notes", ")");
    return caption;
}

dr_caption wgi_dr_cell_caption(const dr_scene *scene, const dr_cell *cell)
{
    dr_caption caption = {""};
    wgi_dr_append(&caption, "%s%s%s: %s", cell->label, *cell->name != '\0' ? " " : "", cell->name,
                  cell->terrain->name);
    DR_EACH_SYMBOL (feature, cell->features)
        wgi_dr_append(&caption, ", %s", feature->name);
    DR_EACH_EDGE (edge, scene) {
        const bool is_shared = edge->cell->neighbours[edge->direction] == cell;
        const dr_direction side = is_shared ? dr_opposite(edge->direction) : edge->direction;
        if (edge->cell == cell || (is_shared && !dr_has(edge->kind, DR_INSET)))
            wgi_dr_append(&caption, ", %s %s", edge->kind->name, wgi_dr_direction_names[side]);
    }
    const char *joint = "; in ";
    WGI_EACH_BIT (zone, cell->zones) {
        wgi_dr_append(&caption, "%s%s", joint, scene->zones[zone].name);
        joint = ", ";
    }
    for (int side = 0; side < 2; side++) {
        if (cell->objective[side])
            wgi_dr_append(&caption, "; %s objective", scene->sides[side].name);
        if (cell->owner == side)
            wgi_dr_append(&caption, "; held by %s", scene->sides[side].name);
    }
    return caption;
}

dr_caption wgi_dr_legend_caption(const dr_legend_entry *entry)
{
    dr_caption caption = {""};
    wgi_dr_append(&caption, "%s", entry->symbol.name);
    if (*entry->arm != '\0')
        wgi_dr_append(&caption, " (%s)", entry->arm);
    return caption;
}

static void append_ending(dr_caption *caption, const dr_scene *scene, const char *ending)
{
    const char *winner = side_at(scene, scene->view, "winner");
    const char *loser = scene->sides[winner == scene->sides[0].name].name;
    if (winner == NULL)
        wgi_dr_append(caption, "%s", wgi_json_is(ending, "drawn") ? "Drawn" : "Cut short");
    else if (wgi_json_is(ending, "resigned"))
        wgi_dr_append(caption, "%s resigns, and %s wins", loser, winner);
    else if (wgi_json_is(ending, "timed-out"))
        wgi_dr_append(caption, "%s runs out of time, and %s wins", loser, winner);
    else
        wgi_dr_append(caption, "%s wins", winner);
}

dr_caption wgi_dr_status_caption(const dr_scene *scene)
{
    const char *view = scene->view;
    const char *ending = wgi_json_member(view, "ending");
    dr_caption caption = {""};
    if (wgi_json_is(ending, "playing")) {
        const char *active = side_at(scene, view, "active");
        append_member(&caption, "Turn ", view, "turn", "");
        if (active != NULL)
            wgi_dr_append(&caption, ", %s", active);
        append_member(&caption, ": ", view, "phase", "");
    } else {
        append_ending(&caption, scene, ending);
        append_member(&caption, " on turn ", view, "turn", "");
    }
    const char *score = wgi_json_first(wgi_json_member(view, "score"));
    const dr_caption scores[] = {words_of(score), words_of(wgi_json_next(score))};
    wgi_dr_append(&caption, ". Score: %s %s, %s %s.", scene->sides[0].name, scores[0].text,
                  scene->sides[1].name, scores[1].text);
    return caption;
}

dr_caption wgi_dr_prompt_caption(const dr_scene *scene)
{
    const char *player = side_at(scene, scene->view, "player");
    dr_caption caption = {""};
    if (player != NULL)
        wgi_dr_append(&caption, "%s: ", player);
    if (wgi_json_is(wgi_json_member(scene->view, "ending"), "playing"))
        append_member(&caption, "", scene->view, "prompt", "");
    return caption;
}

dr_caption wgi_dr_hand_caption(const dr_scene *scene, const char *hand)
{
    const int side = wgi_json_number(wgi_json_member(hand, "side"), 0) == 1;
    const bool has_one = wgi_json_number(wgi_json_member(hand, "count"), 0) == 1;
    dr_caption caption = {""};
    wgi_dr_append(&caption, "%s hand", scene->sides[side].name);
    if (wgi_json_first(wgi_json_member(hand, "cards")) != NULL) {
        append_member(&caption, ": ", hand, "cards", "");
    } else {
        append_member(&caption, ": ", hand, "count", has_one ? " card" : " cards");
        append_member(&caption, ", among them ", hand, "known", "");
    }
    return caption;
}

/* A strength that is out of no full one is a number of like units. */
static int units_in(const dr_piece *piece)
{
    return piece->full < 0 && wgi_below(piece->strength, INT16_MAX) ? piece->strength : 1;
}

/* Counts by kind, as a whole army may be waiting. "" if there are none. */
static dr_caption off_board_caption(const dr_scene *scene, int side)
{
    dr_caption caption = {""};
    DR_EACH_LINKED (dr_legend_entry, entry, scene->legend) {
        int count = 0;
        DR_EACH_LINKED (dr_piece, piece, scene->off_board)
            count += piece->side == side && piece->kind == &entry->symbol ? units_in(piece) : 0;
        if (count > 0 && caption.text[0] == '\0')
            wgi_dr_append(&caption, "%s off the board: %d %s", scene->sides[side].name, count,
                          entry->symbol.name);
        else if (count > 0)
            wgi_dr_append(&caption, ", %d %s", count, entry->symbol.name);
    }
    return caption;
}

void wgi_dr_each_note(const dr_scene *scene, void (*take)(void *user, const char *note), void *user)
{
    WGI_EACH_JSON (line, wgi_json_member(scene->view, "info")) {
        dr_caption note = words_of(wgi_json_member(line, "name"));
        append_member(&note, ": ", line, "value", "");
        take(user, note.text);
    }
    for (int side = 0; side < 2; side++) {
        const dr_caption note = off_board_caption(scene, side);
        if (note.text[0] != '\0')
            take(user, note.text);
    }
    WGI_EACH_JSON (hand, wgi_json_member(scene->view, "hands")) {
        const dr_caption note = wgi_dr_hand_caption(scene, hand);
        take(user, note.text);
    }
}
