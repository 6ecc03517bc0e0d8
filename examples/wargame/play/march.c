/* Where pieces move a hex at a time, naming a far hex goes there by a cheapest path. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/fetch.h"
#include "play/session.h"

static bool is_selected(const json_t *piece)
{
    size_t index;
    json_t *mark;
    json_array_foreach (json_object_get(piece, "marks"), index, mark)
        if (strcmp(json_string_value(mark), "selected") == 0)
            return true;
    return false;
}

/* The game's answer to "reach" for the piece that is moving, or NULL. */
static json_t *fetch_reach(const struct session *session)
{
    json_t *view = fetch_view(state_of(session), session->viewer, FOR_PROGRAMS);
    bool is_moving = json_object_get(json_object_get(view, "details"), "movement-left");
    json_t *reach = NULL;
    size_t index;
    json_t *piece;
    json_array_foreach (json_object_get(view, "pieces"), index, piece) {
        if (is_moving && !reach && is_selected(piece)) {
            char *question = formatted("reach %s", text_at(piece, "name"));
            reach = fetch_answer(state_of(session), session->viewer, question, NULL);
            free(question);
        }
    }
    json_decref(view);
    return reach;
}

static bool step_to(struct session *session, const char *label)
{
    char *text = formatted("to %s", label);
    wg_action action;
    bool stepped = wg_state_parse_action(state_of(session), text, &action, NULL) == WG_OK &&
                   wg_record_apply(session->game.record, action, NULL) == WG_OK;
    free(text);
    if (stepped)
        mark_changed(session);
    return stepped;
}

bool handle_march(struct session *session, const char *line)
{
    const char *goal = strncasecmp(line, "to ", 3) == 0 ? line + 3 : line;
    json_t *reach = fetch_reach(session);
    size_t steps = 0;
    size_t index;
    json_t *way;
    json_array_foreach (json_object_get(reach, "paths"), index, way) {
        if (strcasecmp(text_at(way, "hex"), goal) != 0)
            continue;
        /* A hidden enemy may stop the piece short. */
        const json_t *path = json_object_get(way, "path");
        while (steps < json_array_size(path) &&
               step_to(session, json_string_value(json_array_get(path, steps))))
            steps++;
    }
    json_decref(reach);
    return steps > 0;
}
