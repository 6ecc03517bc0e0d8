#include "draw/words/values.h"

#include <string.h>

static const dr_cell *cell_numbered(const dr_scene *scene, int64_t id)
{
    return id >= 0 && id < scene->cell_count ? &scene->cells[id] : NULL;
}

const dr_cell *wgi_dr_cell_at(const dr_scene *scene, const char *object)
{
    return cell_numbered(scene, wgi_json_number(wgi_json_member(object, "cell"), -1));
}

const dr_cell *wgi_dr_cell_of_piece(const dr_scene *scene, int64_t id)
{
    DR_EACH_PIECE (piece, scene)
        if (wgi_json_number(wgi_json_member(piece->json, "id"), -1) == id)
            return wgi_dr_cell_at(scene, piece->json);
    return NULL;
}

/* An object that has only a name is blank too. */
static bool is_blank(const char *value, int flags)
{
    if (*value == '[' || *value == '{') {
        WGI_EACH_JSON (item, value)
            if (*value == '['
                    ? !is_blank(item, flags)
                    : !wgi_json_is(item, "name") && !is_blank(wgi_json_value_of(item), flags))
                return false;
        return true;
    }
    const int64_t number = wgi_json_number(value, 1);
    const bool is_none = number == 0 || wgi_json_is(value, "none");
    return *value == 'n' || *value == 'f' || (is_none && (flags & DR_UNLESS_NONE) != 0) ||
           (number < 0 && (flags & (DR_CELLS | DR_SIDES | DR_PIECES)) != 0);
}

static void write_number(const dr_scene *scene, int64_t number, int flags, wgi_writer *out)
{
    const dr_cell *cell = (flags & DR_PIECES) != 0 ? wgi_dr_cell_of_piece(scene, number)
                                                   : cell_numbered(scene, number);
    if ((flags & (DR_CELLS | DR_PIECES)) != 0)
        wgi_write(out, cell != NULL ? cell->label : "no cell");
    else if ((flags & DR_SIDES) != 0)
        wgi_write(out, scene->sides[number == 1].name);
    else
        wgi_write_int(out, number);
}

static void write_value(const dr_draft *draft, const char *value, int flags, wgi_writer *out);

static void write_array(const dr_draft *draft, const char *array, int flags, wgi_writer *out)
{
    const bool has_objects = array[1] == '{';
    const bool is_by_side = (flags & DR_BY_SIDE) != 0;
    const bool goes_by_place = !has_objects && !is_by_side && (flags & DR_CELLS) == 0;
    dr_list items = {out, "", has_objects ? "; " : is_by_side ? ", " : " ", 0};
    WGI_EACH_JSON (item, array) {
        if (!goes_by_place && is_blank(item, flags))
            continue;
        wgi_dr_next(&items);
        if (is_by_side)
            wgi_writef(out, "%s ", draft->scene->sides[item != wgi_json_first(array)].name);
        write_value(draft, item, flags, out);
    }
}

static void write_object(const dr_draft *draft, const char *object, int flags, wgi_writer *out)
{
    const bool is_by_cell = (flags & DR_BY_CELL) != 0;
    dr_list items = {out, "", is_by_cell ? "; " : ", ", 0};
    WGI_EACH_JSON (key, object) {
        if ((flags & (DR_BY_CELL | DR_TALLY)) == 0) {
            wgi_dr_list_member(draft, wgi_dr_member(draft, key), &items);
        } else if (!is_blank(wgi_json_value_of(key), flags)) {
            write_value(draft, wgi_json_value_of(key), 0, wgi_dr_next(&items));
            wgi_write(out, is_by_cell ? " at " : " ");
            wgi_json_write_text(out, key);
        }
    }
}

static void write_value(const dr_draft *draft, const char *value, int flags, wgi_writer *out)
{
    if (*value == '{')
        write_object(draft, value, flags, out);
    else if (*value == '[')
        write_array(draft, value, flags, out);
    else if (*value == '"')
        wgi_json_write_text(out, value);
    else if (*value == 'n')
        wgi_write(out, "?");
    else
        write_number(draft->scene, wgi_json_number(value, *value == 't'), flags, out);
}

void wgi_dr_list_member(const dr_draft *draft, dr_member member, dr_list *list)
{
    const char *value = wgi_json_value_of(member.key);
    if (is_blank(value, member.flags))
        return;
    wgi_writer *out = wgi_dr_next(list);
    const char *words = member.words;
    if (words == NULL) {
        wgi_json_write_text(out, member.key);
        words = wgi_json_is_true(value) ? "" : (member.flags & DR_ALONE) != 0 ? ": {}" : " {}";
    }
    const char *slot = strstr(words, "{}");
    if (slot != NULL) {
        wgi_write_bytes(out, words, (size_t)(slot - words));
        write_value(draft, value, member.flags, out);
    }
    wgi_write(out, slot != NULL ? slot + 2 : words);
}

static void list_if_placed(const dr_draft *draft, dr_member member, int placing, int form,
                           dr_list *list)
{
    member.flags |= form;
    if ((member.flags & DR_PLACING) == placing)
        wgi_dr_list_member(draft, member, list);
}

void wgi_dr_list_members(const dr_draft *draft, const dr_piece *piece, int placing, dr_list *list)
{
    WGI_EACH_JSON (key, piece->json)
        list_if_placed(draft, wgi_dr_member(draft, key), placing, 0, list);
    WGI_EACH_JSON (key, wgi_json_member(piece->json, "fields"))
        list_if_placed(draft, wgi_dr_field(draft, key), placing, 0, list);
}

void wgi_dr_write_facts(const dr_draft *draft, int placing, wgi_writer *out)
{
    dr_list lines = {out, "", "\n", 0};
    WGI_EACH_JSON (key, wgi_json_member(draft->scene->view, "details"))
        list_if_placed(draft, wgi_dr_member(draft, key), placing, DR_ALONE, &lines);
    WGI_EACH_JSON (key, wgi_json_member(draft->scene->view, "fields"))
        list_if_placed(draft, wgi_dr_field(draft, key), placing, DR_ALONE | DR_BY_CELL, &lines);
    wgi_dr_end(&lines, "\n");
}
