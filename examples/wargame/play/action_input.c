#include "play/action_input.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wargame/ai.h>

#include "common/support.h"

void clean_line(char *line)
{
    char *out = line;
    for (const char *in = line + (strncmp(line, "\xef\xbb\xbf", 3) == 0 ? 3 : 0); *in; in++)
        if (!isspace((unsigned char)*in))
            *out++ = *in;
        else if (out > line && out[-1] != ' ')
            *out++ = ' ';
    if (out > line && out[-1] == ' ')
        out--;
    *out = '\0';
    sanitize(line);
}

wg_status parse_action(const wg_state *state, const char *line, wg_action *action, wg_error *err)
{
    if (wg_state_parse_action(state, line, action, err) == WG_OK)
        return WG_OK;
    char verb[64] = "";
    int32_t count = wg_state_legal(state, NULL, 0);
    wg_action *legal = allocate((size_t)count, sizeof *legal);
    wg_state_legal(state, legal, count);
    wg_state_action_text(state, legal[count ? count - 1 : 0], verb, sizeof verb);
    char *longer = formatted("%.*s %s", (int)strcspn(verb, " "), verb, line);
    wg_status status = wg_state_parse_action(state, longer, action, NULL);
    free(longer);
    free(legal);
    return status;
}

/* Reads a choice's number or an action's text. The action is legal if this succeeds. */
static wg_status parse_legal(const wg_state *state, const char *text, wg_state *scratch,
                             wg_action *action, wg_error *err)
{
    uint64_t number;
    if (wg_state_player(state) >= 0 && text[0] != '0' && parse_number(text, &number) &&
        number <= (uint64_t)wg_state_legal(state, NULL, 0)) {
        wg_action *legal = allocate((size_t)number, sizeof *legal);
        wg_state_legal(state, legal, (int32_t)number);
        *action = legal[number - 1];
        free(legal);
        return WG_OK;
    }
    wg_status status = parse_action(state, text, action, err);
    if (status == WG_OK)
        status = wg_state_copy(scratch, state, err);
    return status == WG_OK ? wg_state_apply(scratch, *action, err) : status;
}

/*
 * Advances through forced steps to the step that `text` answers. If several accept it, the last is
 * chosen, so that a forced "done" does not consume a "done" that was meant for a later step.
 */
static wg_status find_step(wg_state *state, const char *text, wg_action *action, wg_error *err)
{
    wg_state *ahead = NULL;
    wg_state *scratch = NULL;
    wg_status status = wg_state_clone(state, &ahead, err);
    if (status == WG_OK)
        status = wg_state_clone(state, &scratch, err);
    bool found = false;
    wg_error refusal = {.status = WG_OK}; /* more useful than a later step's parse error */
    while (status == WG_OK) {
        wg_action next;
        status = parse_legal(ahead, text, scratch, &next, err);
        if (status == WG_OK) {
            found = wg_state_copy(state, ahead, err) == WG_OK;
            *action = next;
        } else if (status == WG_ERROR_ILLEGAL && wg_state_player(ahead) >= 0) {
            refusal = *err;
        }
        bool by_chance = wg_state_player(ahead) == WG_CHANCE;
        if (by_chance ? found : wg_state_legal(ahead, &next, 1) != 1)
            break;
        status = by_chance ? wg_state_roll(ahead, NULL, err) : wg_state_apply(ahead, next, err);
    }
    wg_state_free(ahead);
    wg_state_free(scratch);
    if (!found && refusal.status != WG_OK)
        *err = refusal;
    return found ? WG_OK : err->status;
}

static void prefix_message(wg_error *err, const char *text)
{
    char *message = formatted("'%s': %s", text, err->message);
    snprintf(err->message, sizeof err->message, "%s", message);
    free(message);
}

static wg_action best_rated(const wg_state *state)
{
    int32_t count = wg_state_legal(state, NULL, 0);
    wg_action *actions = allocate((size_t)count, sizeof *actions);
    int32_t *ratings = allocate((size_t)count, sizeof *ratings);
    wg_state_rate(state, actions, ratings, count);
    int32_t best = 0;
    for (int32_t i = 1; i < count; i++)
        if (ratings[i] > ratings[best])
            best = i;
    wg_action action = actions[best];
    free(actions);
    free(ratings);
    return action;
}

wg_status make_attacker_choices(wg_state *state, wg_action *action, wg_error *err)
{
    int32_t attacker = wg_state_player(state);
    wg_state *ahead = NULL;
    wg_status status = wg_state_clone(state, &ahead, err);
    for (wg_action next = *action; status == WG_OK && attacker >= 0;) {
        status = wg_state_apply(ahead, next, err);
        if (status != WG_OK || wg_state_player(ahead) != attacker ||
            wg_state_attack_stage(ahead) != WG_IN_ATTACK)
            break;
        next = best_rated(ahead);
        if (wg_state_legal(ahead, NULL, 0) > 1) {
            status = wg_state_copy(state, ahead, err);
            *action = next;
        }
    }
    wg_state_free(ahead);
    return status;
}

wg_status play_up_to(wg_state *state, const char *actions, wg_action *action, wg_error *err)
{
    wg_status status = wg_state_set_mode(state, WG_EXPLICIT_CHANCE | WG_ASK_FORCED, err);
    char *list = formatted("%s", actions);
    char *rest;
    bool any = false;
    for (char *text = strtok_r(list, ";\n", &rest); text && status == WG_OK;
         text = strtok_r(NULL, ";\n", &rest)) {
        clean_line(text);
        if (!*text)
            continue;
        status = any ? wg_state_apply(state, *action, err) : WG_OK;
        if (status == WG_OK)
            status = find_step(state, text, action, err);
        if (status != WG_OK && strpbrk(actions, ";\n"))
            prefix_message(err, text);
        any = true;
    }
    free(list);
    if (status != WG_OK || any)
        return status;
    *err = (wg_error){.status = WG_ERROR_TEXT, .message = "give an action, as in a game"};
    return WG_ERROR_TEXT;
}
