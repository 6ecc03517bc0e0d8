/* One answer of a person's: a choice, a march, a roll, a request or a question. */
#include <strings.h>

#include "common/fetch.h"
#include "common/terminal.h"
#include "play/action_input.h"
#include "play/choices.h"
#include "play/session.h"

static enum follow_up apply(struct session *session, wg_action action)
{
    wg_error err;
    return after_change(session, wg_record_apply(session->game.record, action, &err), &err);
}

/* Returns false unless the line names a hex, and a piece is moving a hex at a time. */
static bool handle_march(struct session *session, const char *line, enum follow_up *next)
{
    const char *place = strncasecmp(line, "to ", 3) == 0 ? line + 3 : line;
    wg_error why;
    int steps = wg_record_march(session->game.record, place, &why);
    if (why.status == WG_ERROR_TEXT)
        return false;
    if (why.status != WG_OK)
        print_reason(steps ? "Interrupted" : "Refused", &why);
    if (steps)
        mark_changed(session);
    *next = !steps ? REFUSED : why.status == WG_OK ? REDRAW : CUT_SHORT;
    return true;
}

enum follow_up handle_answer(struct session *session, const json_t *legal, const char *line)
{
    const wg_state *state = state_of(session);
    bool rolling = wg_state_player(state) == WG_CHANCE;
    const json_t *choice = rolling ? NULL : find_choice(legal, line);
    enum follow_up next = ASK_AGAIN;
    wg_action action;
    wg_error err;
    uint64_t number;

    if (choice)
        return apply(session, number_at(choice, "action", -1));
    if (rolling && strcasecmp(line, "auto") == 0)
        return play_automatic_step(session) ? REDRAW : REFUSED;
    if (handle_request(session, line, &next) || handle_march(session, line, &next))
        return next;
    if (parse_action(state, line, &action, &err) == WG_OK)
        return apply(session, action);
    if (json_array_size(legal) && parse_number(line, &number))
        put_line("Choose a number from 1 to %zu.", json_array_size(legal));
    else if (handle_query(session, line))
        return ASK_AGAIN;
    else
        print_refusal(&err);
    return REFUSED;
}
