#include "render/captions.h"

#include <stdlib.h>
#include <string.h>

#include "common/fetch.h"
#include "common/support.h"

static void append_words(char **text, const char *lead, const json_t *value)
{
    char *words = value_as_text(value);
    if (*words)
        append(text, "%s%s", lead, words);
    free(words);
}

static void append_fields(char **text, json_t *fields)
{
    const char *name;
    json_t *value;
    json_object_foreach (fields, name, value) {
        append(text, ", %s", name);
        if (!find_symbol(MARK, name) || json_integer_value(value) != 1)
            append_words(text, " ", value);
    }
}

char *piece_caption(const struct scene *scene, const struct piece *piece)
{
    char *text = formatted("%s %s", scene->sides[piece->side].name, piece->kind->name);
    if (*text_at(piece->json, "name"))
        append(&text, " \"%s\"", text_at(piece->json, "name"));
    if (piece->strength >= 0)
        append(&text, " %d", piece->strength);
    if (piece->strength >= 0 && piece->full > piece->strength)
        append(&text, " of %d", piece->full);
    if (piece->hidden)
        append(&text, ", face down");
    append_words(&text, ", ", json_object_get(piece->json, "marks"));
    append_fields(&text, json_object_get(piece->json, "fields"));
    return text;
}

char *cell_caption(const struct scene *scene, const struct cell *cell)
{
    char *text = formatted("%s%s%s: %s", cell->label, *cell->name ? " " : "", cell->name,
                           cell->terrain->name);
    for (const struct symbol *const *feature = cell->features; *feature; feature++)
        append(&text, ", %s", (*feature)->name);
    for (const struct edge *edge = scene->edges; edge < scene->edges + scene->edge_count; edge++) {
        bool shared = edge->cell->neighbours[edge->direction] == cell;
        if (edge->cell == cell || (shared && !(edge->kind->traits & INSET)))
            append(&text, ", %s %s", edge->kind->name,
                   direction_names[shared ? opposite(edge->direction) : edge->direction]);
    }
    append_words(&text, "; in ", cell->zones);
    for (int side = 0; side < 2; side++) {
        if (cell->objective[side])
            append(&text, "; %s objective", scene->sides[side].name);
        if (cell->owner == side)
            append(&text, "; held by %s", scene->sides[side].name);
    }
    return text;
}

static char *ending_caption(const struct scene *scene, const char *ending)
{
    int winner = number_at(scene->view, "winner", -1);
    if (winner < 0)
        return formatted("%s", strcmp(ending, "drawn") == 0 ? "Drawn" : "Cut short");
    const char *loser = scene->sides[!winner].name;
    const char *victor = scene->sides[winner].name;
    if (strcmp(ending, "resigned") == 0)
        return formatted("%s resigns, and %s wins", loser, victor);
    if (strcmp(ending, "timed-out") == 0)
        return formatted("%s runs out of time, and %s wins", loser, victor);
    return formatted("%s wins", victor);
}

char *status_caption(const struct scene *scene)
{
    const json_t *view = scene->view;
    int turn = number_at(view, "turn", 0);
    int active = number_at(view, "active", -1);
    char *text;
    if (strcmp(text_at(view, "ending"), "playing") != 0) {
        text = ending_caption(scene, text_at(view, "ending"));
        append(&text, " on turn %d", turn);
    } else {
        text = formatted("Turn %d", turn);
        if (active == 0 || active == 1)
            append(&text, ", %s", scene->sides[active].name);
        append_words(&text, ": ", json_object_get(view, "phase"));
    }
    const json_t *score = json_object_get(view, "score");
    append(&text, ". Score: %s %d, %s %d.", scene->sides[0].name,
           (int)json_integer_value(json_array_get(score, 0)), scene->sides[1].name,
           (int)json_integer_value(json_array_get(score, 1)));
    return text;
}

static char *hand_caption(const struct scene *scene, const json_t *hand)
{
    int count = number_at(hand, "count", 0);
    char *text = formatted("%s hand", scene->sides[number_at(hand, "side", 0) == 1].name);
    if (json_array_size(json_object_get(hand, "cards"))) {
        append_words(&text, ": ", json_object_get(hand, "cards"));
    } else {
        append(&text, ": %d card%s", count, plural(count));
        append_words(&text, ", among them ", json_object_get(hand, "known"));
    }
    return text;
}

/* Counts by kind, as a whole army may be waiting. Returns NULL if there are none. */
static char *off_board_caption(const struct scene *scene, int side)
{
    char *text = NULL;
    for (const struct legend_entry *entry = scene->legend; entry; entry = entry->next) {
        int count = 0;
        for (const struct piece *piece = scene->off_board; piece; piece = piece->next)
            count += piece->side == side && piece->kind == &entry->symbol;
        if (count && !text)
            append(&text, "%s off the board: %d %s", scene->sides[side].name, count,
                   entry->symbol.name);
        else if (count)
            append(&text, ", %d %s", count, entry->symbol.name);
    }
    return text;
}

static void add_line(json_t *lines, char *text)
{
    if (text)
        json_array_append_new(lines, json_string(text));
    free(text);
}

json_t *panel_captions(const struct scene *scene)
{
    json_t *lines = or_exit(json_array());
    size_t index;
    json_t *item;
    json_array_foreach (json_object_get(scene->view, "info"), index, item)
        add_line(lines, formatted("%s: %s", text_at(item, "name"), text_at(item, "value")));

    for (int side = 0; side < 2; side++)
        add_line(lines, off_board_caption(scene, side));
    json_array_foreach (json_object_get(scene->view, "hands"), index, item)
        add_line(lines, hand_caption(scene, item));
    return lines;
}
