/* A saved game in which a shipped variant's pending step has arguments that play cannot give it. */
#include "support/test.h"

static const struct {
    const char *spec, *step, *cause;
} trials[] = {
    {"1815:waterloo+off-board-movement", "off-board-movement/order french 176 0 0", "no group"},
    {"1815:waterloo+off-board-movement", "off-board-movement/gate french -1 0 0", "no group"},
    {"1815:waterloo+off-board-movement", "off-board-movement/wait allied 176 0 0", "no group"},
    {"1815:waterloo+off-board-movement", "off-board-movement/quarry allied 0 0 0", "no group"},
    {"1815:waterloo+off-board-movement", "off-board-movement/lead allied 32767 0 0", "no group"},
    {"1815:waterloo+off-board-movement", "off-board-movement/pursuit french 176 0 0", "no group"},
    {"1776:greene+intelligence-checks", "intelligence-checks/report american 0 0 0",
     "no concealed stack"},
    {"1776:greene+screening", "screening/screen british 9999 -1 0", "in no hex"},
    {"1776:greene+screening", "screening/screen british 5 6 0", "on no hexside"},
    {"1776:greene+withdraw-leaves-hex", "withdraw-leaves-hex/bar british 0 0 0", "no battle"},
    {"1776:greene+withdraw-leaves-hex", "withdraw-leaves-hex/retreat british 0 0 0", "no battle"},
};

TEST_EACH(a_step_about_nothing_is_refused, COUNT_OF(trials))
{
    wg_rules *rules = rules_from_spec(trials[_i].spec);
    wg_state *state = new_state(rules, 1, 0);
    char *saved = saved_state(state);
    char *ending = formatted("step %s\nend position", trials[_i].step);
    char *text = replaced(saved, "end position", ending);

    wg_state *loaded = NULL;
    wg_error err = {0};
    const wg_status status = wg_state_load(rules, text, strlen(text), &loaded, &err);
    REQUIRE(status == WG_ERROR_TEXT && strstr(err.message, trials[_i].cause) != NULL, "%s: %s",
            trials[_i].step, status == WG_OK ? "it loads" : err.message);
    free(text);
    free(ending);
    free(saved);
    wg_state_free(state);
    wg_rules_free(rules);
}
