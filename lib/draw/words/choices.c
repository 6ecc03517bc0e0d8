#include "draw/words/choices.h"

#include <string.h>

#include "draw/words/forces.h"
#include "draw/words/values.h"

#define FEW_CHOICES 8 /* so many get a line each */

/* The referee's view lists them too, but they are not his to make. */
static const char *choices_of(const dr_draft *draft)
{
    const char *view = draft->scene->view;
    const bool is_asked = wgi_json_number(wgi_json_member(view, "player"), -1) == draft->viewer;
    return is_asked ? wgi_json_member(view, "legal") : NULL;
}

static const char *text_at(dr_draft *draft, const char *object, const char *key)
{
    wgi_json_write_text(&draft->phrase, wgi_json_member(object, key));
    return wgi_dr_keep(draft);
}

/* The pending step, if it is a variant's. */
static const char *variant_step_of(const char *view)
{
    const char *name = wgi_json_member(view, "step");
    const char *found = NULL;
    WGI_EACH_JSON (step, wgi_json_member(view, "variant-steps"))
        if (strncmp(wgi_json_member(step, "step"), name, wgi_json_length(name)) == 0)
            found = step;
    return found;
}

static const dr_cell *cell_of_selected_piece(const dr_scene *scene)
{
    const char *piece_id = wgi_json_member(variant_step_of(scene->view), "piece");
    if (piece_id != NULL)
        return wgi_dr_cell_of_piece(scene, wgi_json_number(piece_id, -1));
    DR_EACH_PIECE (piece, scene)
        if (wgi_dr_has_selected_mark(piece))
            return wgi_dr_cell_at(scene, piece->json);
    return NULL;
}

/* The one cell that choices touch without naming it, or NULL. */
static const dr_cell *unnamed_cell(dr_draft *draft)
{
    const dr_cell *found = NULL;
    WGI_EACH_JSON (choice, choices_of(draft)) {
        const dr_cell *cell = wgi_dr_cell_at(draft->scene, choice);
        if (cell == NULL || strstr(text_at(draft, choice, "text"), cell->label) != NULL ||
            strstr(text_at(draft, choice, "hint"), cell->label) != NULL)
            continue;
        if (found != NULL && found != cell)
            return NULL;
        found = cell;
    }
    return found;
}

const dr_cell *wgi_dr_find_subject(dr_draft *draft)
{
    const dr_scene *scene = draft->scene;
    const dr_cell *cell = cell_of_selected_piece(scene);
    cell = cell != NULL ? cell : wgi_dr_cell_at(scene, variant_step_of(scene->view));
    return cell != NULL ? cell : unnamed_cell(draft);
}

static void write_subject(const dr_draft *draft, wgi_writer *out)
{
    const dr_cell *selected = cell_of_selected_piece(draft->scene);
    const dr_cell *other = wgi_dr_cell_at(draft->scene, variant_step_of(draft->scene->view));
    if (selected != NULL)
        wgi_writef(out, ", with %s selected", selected->label);
    else
        other = draft->subject;
    if (other != NULL && other != selected)
        wgi_writef(out, ", about %s", other->label);
}

/* With a `last` word, it is the heading for all the choices that differ only in that word. */
static dr_entry entry_for(dr_draft *draft, const char *text, const char *last, const char *hint)
{
    wgi_writer *out = &draft->phrase;
    wgi_write(out, "\"");
    wgi_write_bytes(out, text, last != NULL ? (size_t)(last - text) : strlen(text));
    wgi_write(out, last != NULL ? "X\"" : "\"");
    if (*hint != '\0')
        wgi_writef(out, " (%s)", hint);
    wgi_write(out, last != NULL ? ", where X is one of: " : "");
    return (dr_entry){wgi_dr_keep(draft), last != NULL ? last : "", NULL};
}

static bool has_fellow(const dr_entry *entries, int count, int at)
{
    for (int other = 0; other < count; other++)
        if (other != at && strcmp(entries[other].heading, entries[at].heading) == 0)
            return true;
    return false;
}

static void write_choices(dr_draft *draft, const char *choices, int grade, wgi_writer *out)
{
    const int count = wgi_dr_count_of(choices);
    dr_entry *grouped = wgi_dr_take(draft, count, sizeof *grouped);
    dr_entry *alone = wgi_dr_take(draft, count, sizeof *alone);
    if (grouped == NULL || alone == NULL)
        return;
    int at = 0;
    WGI_EACH_JSON (choice, choices) {
        const char *text = text_at(draft, choice, "text");
        const char *hint = grade > 0 ? text_at(draft, choice, "hint") : "";
        const char *space = strrchr(text, ' ');
        const bool may_group = space != NULL && (grade == 0 || count > FEW_CHOICES);
        alone[at] = entry_for(draft, text, NULL, hint);
        grouped[at] = may_group ? entry_for(draft, text, space + 1, hint) : alone[at];
        at++;
    }
    for (at = 0; at < count; at++)
        if (!has_fellow(grouped, count, at))
            grouped[at] = alone[at];
    wgi_write(out, "Answer with one of these:\n");
    wgi_dr_write_groups(grouped, count, " ", out);
}

void wgi_dr_write_question(dr_draft *draft, int grade, wgi_writer *out)
{
    const dr_scene *scene = draft->scene;
    const int64_t player = wgi_json_number(wgi_json_member(scene->view, "player"), WG_GAME_OVER);
    if (player == draft->viewer)
        wgi_write(out, "\nYou are to act");
    else if (player != WG_GAME_OVER)
        wgi_writef(out, "\n%s is to act", player < 0 ? "Chance" : scene->sides[player == 1].name);
    if (player != WG_GAME_OVER)
        write_subject(draft, out);
    wgi_write(out, player != WG_GAME_OVER ? ": " : "\n");
    wgi_json_write_text(out, wgi_json_member(scene->view, "prompt"));
    wgi_write(out, "\n");
    if (choices_of(draft) != NULL)
        write_choices(draft, choices_of(draft), grade, out);
}
