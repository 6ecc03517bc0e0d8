/* A position whose steps could not be played out is refused when it is loaded. */
#include "support/test.h"

static const char opening[] = "wargame position 1\n"
                              "rules battle-cry+mulligan+officer-initiative+charges+rear-assault\n"
                              "active union\n"
                              "unit union infantry 13,5 id 10\n"
                              "general union 13,5 id 0\n"
                              "unit confederate infantry 12,4 id 11\n"
                              "played probe-centre\n"
                              "battle 13,5 12,4 roll battle 5\n"
                              "step end-turn union\n";

static const struct {
    const char *steps;
    const char *refusal; /* NULL if the position is sound */
} positions[] = {
    {"step battle union\nstep aftermath union\nstep dice union\nstep charges/charge union 0 0 0",
     NULL},
    {"step battle union\nstep charges/advance union 10 0 0", NULL},
    {"step battle union\nstep charges/advance union 11 0 0", "charges/advance"},
    {"step battle union\nstep charges/advance union 10 999 0", "charges/advance"},
    {"step battle union\nstep rear-assault/swap union 0 0 0", "rear-assault/swap"},
    {"step mulligan/discard confederate 0 0 0", "mulligan/discard"},
    {"step battle union\nstep officer-initiative/lead union 4 0 0", "officer-initiative/lead"},
    {"step battle union\nstep destination union 10", "destination"},
    {"step battle union\nfield officer 0 200", "the officer"},
};

TEST_EACH(steps_are_checked_on_loading, COUNT_OF(positions))
{
    char *text = formatted("%s%s\n"
                           "hand confederate probe-left probe-left probe-left probe-left\n"
                           "begin scenario\n"
                           "game battle-cry\nname steps\nsouth union\nfirst union\n"
                           "hand-size union 4\nhand-size confederate 4\n"
                           "victory union 6\nvictory confederate 6\n"
                           "unit union infantry 0,8\nunit confederate infantry 0,0\n"
                           "end scenario\n",
                           opening, positions[_i].steps);
    wg_state *state = NULL;
    wg_error err = {0};
    const wg_status status = wg_state_load(NULL, text, strlen(text), &state, &err);
    const char *refusal = positions[_i].refusal;
    REQUIRE(refusal == NULL ? status == WG_OK
                            : status == WG_ERROR_TEXT && strstr(err.message, refusal) != NULL,
            "status %d: %s", (int)status, err.message);
    wg_state_free(state);
    free(text);
}
