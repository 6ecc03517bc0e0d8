/* Mistakes in each game's scenarios, positions and records are refused at their own line. */
#include "support/test.h"

/* In each text, "!" opens the line that is at fault. */
typedef struct {
    const char *text;
    const char *mention; /* in the message, or the rule's id */
} mistake;

#define POSITION(spec) "wargame position 1\nrules " spec "\n"
#define RECORD "wargame record 1\nrules battle-cry\n"
#define SCENARIO(game, part) "wargame scenario 1\ngame " game "\ninclude " part "\n"

#define BC_PIECES "unit union infantry 12,6\nunit confederate infantry 12,2\n"
#define BC POSITION("battle-cry") BC_PIECES
#define TB POSITION("travelbattle") "unit red line c3\nunit blue line c8\n"
#define W15 POSITION("1815:campaign") "piece F1-1 at 1010\n"
#define AR POSITION("1776:boston")

static const mistake impossible_positions[] = {
    {BC "!unit union cavalry 12,6\n", "BC-9"},
    {BC "!general confederate 12,6\n", "BC-9"},
    {BC "!unit union infantry 0,8 figures 7\n", "from 1 to 4"},
    {BC "!unit confederate cavalry 0,0 ordered\nunit union cavalry 0,8\n", "BC-17"},
    {BC "hand union rally\n!hand confederate rally\n", "BC-25"},
    {BC "!flags union 99\nflags confederate 1\n", "BC-81"},
    {BC "!step dice union\n", "BC-15"},
    {BC "!hand union rally\nhand confederate bombard\nstep card union\n", "not full"},
    {BC "!ending won\n", "winner"},
    {BC "!ending playing\n", "unknown ending"},
    {BC "!variant facing 1\n", "+facing"},
    {POSITION("battle-cry+facing") "!unit union cavalry 0,8 facing ne\n"
                                   "unit confederate infantry 0,0 facing se\n",
     "BC-S27"},
    {POSITION("battle-cry+officer-initiative") BC_PIECES "!field officer 0 200\n", "BC-S3"},

    {TB "!unit blue line c3\n", "TB-37"},
    {TB "!unit red light-cavalry d3 square\nunit red line e3\n", "TB-42"},
    {TB "!unit red line d3 die 4\nunit red line e3\n", "rolling"},
    {TB "!unit red line reserve\nunit red line e3\n", "TB-20"},
    {TB "!brigadier red d3\nunit red line e3\n", "no brigade"},
    {TB "!brigadier red d3 brigade 2\nunit red line e3\n", "TB-17"},
    {TB "!unit blue line d8 brigade 2\nunit blue line e8\n", "one brigadier"},
    {TB "!broken blue 2\nbroken red 0\n", "TB-90"},
    {TB "step move red\n!step turn red\nturn 3\n", "TB-24"},
    {TB "!phase fight\nstep move red\n", "would do nothing"},

    {W15 "!piece A1-1 at 1010\npiece F1-2 at 1111\n", "W-25"},
    {W15 "!piece F1-2 at 1111 blown 1\npiece A1-1 at 2020\n", "W-63"},
    {W15 "!piece F1-2 at 1111 attack 1\npiece A1-1 at 2020\n", "W-12"},
    {W15 "!piece F1-1 at 1111\n", "line 3 has placed F1-1"},
    {W15 "!step recovery french 0\n", "W-12"},

    {AR "!unit british boston 1 in fort\nunit british boston 2 br\n", "AR-96"},
    {AR "unit british boston 2 br\n!unit american boston 1 sup\ndate 1775-06\n", "AR-63"},
    {AR "unit british boston 2 br\n!fort american boston\ndate 1775-06\n", "AR-66"},
    {AR "!sighted boston 3\nunit british boston 2 br\n", "AR-74"},
    {AR "!unit british boston 2 br selected\nunit british boston 1 sup\n", "AR-19"},
    {AR "!unit british boston 2 ca\n", "AR-6"},
    {AR "!step press british\nunit british boston 2 br\n", "AR-14"},
    {AR "unit british boston 2 br selected\nunit american boston 2 ca\n"
        "battle battle british boston round 1 british-lost 0\nstep combat british\n"
        "step battle british 1 0\nstep card american\nstep card british\n!step card american\n",
     "cannot be pending"},
    {AR "!phase combat british\nstep move british\n", "would do nothing"},
};

#define SMALL_BC                                                                                   \
    SCENARIO("battle-cry", "tables")                                                               \
    "south union\nfirst union\nhand-size union 4\nhand-size confederate 4\nvictory union 3\n"      \
    "victory confederate 3\n" BC_PIECES
#define LONG_ROW " . . . . . . w . . . . . .\n"
#define BOARD_ROW " . . . . h h . . . .\n"

static const mistake scenario_slips[] = {
    {SMALL_BC "row 2" LONG_ROW "!row 2" LONG_ROW, "drawn twice, and row 0"},
    {SMALL_BC "!die batle infantry flag\n", "battle"},
    {SMALL_BC "!die infantry cavalry flag\n", "battle"},
    {SMALL_BC "!die battle infantry sabres\n", "sabers"},
    {SMALL_BC "!kind infantyr dice 4 3 2\n", "\"infantry\""},
    {SMALL_BC "!terrain wods cover -2\n", "misspelt"},
    {SMALL_BC "!terrain woods cover -2 by r\xC3\xA8gle-1\n", "rule's id"},
    {SMALL_BC "!place 0,0 \xE2\x80\x9CThe Mill\xE2\x80\x9D\n", "straight quotation"},
    {SMALL_BC "!deck rally 1\n", "do not fill"},
    {SMALL_BC "!option charges capturing-the-guns\n", "conflict"},
    {SMALL_BC "!unit union cavalry 0,8 ordered\nunit union cavalry 2,8\n", "BC-17"},

    {SCENARIO("travelbattle", "pitched-battle") "!kind gaurd move 2\n", "\"guard\""},
    {SCENARIO("travelbattle", "pitched-battle") "!board rigde 3" BOARD_ROW, "\"ridge\""},
    {SCENARIO("travelbattle", "tables") "board own 1" BOARD_ROW "!board own 1" BOARD_ROW,
     "drawn twice, and row 2"},
    {SCENARIO("travelbattle", "pitched-battle") "!deploy-rows 6\n", "half"},

    {SCENARIO("1815", "ligny") "!nation britsh recovers\n", "\"british\""},
    {SCENARIO("1815", "ligny") "!terrain woods shift 2\n", "costs"},
    {SCENARIO("1815", "ligny") "unit X1 french infantry 4 at 0101\n"
                               "!unit X1 french infantry 5 at 0102\n",
     "on line 4 has placed X1"},
    {SCENARIO("1815", "ligny") "!unit \"X\xC2\xA0I\" french infantry 4\n", "one plain word"},

    {SCENARIO("1776", "boston") "!terrain rouhg cost 3\n", "\"rough\""},
    {SCENARIO("1776", "boston") "!area new-englnd\n", "\"new-england\""},
    {SCENARIO("1776", "boston") "!end 1770-01\n", "months"},
    {SCENARIO("1776", "boston") "!fleet 1677-05 3\n", "before"},
    {SCENARIO("1776", "tables") "start 1775-06\nend 1775-07\nboard 3 2\nfill clear canada\n"
                                "row 0 0 .r.\n!row 0 0 r.r\n",
     "drawn twice, and row 1"},
    {SCENARIO("1776", "tables") "start 1775-06\nend 1775-07\nboard 3 2\n!row 0 0 .r.\n", "AR-3"},
};

static const mistake record_slips[] = {
    {RECORD "!cursor 3\nbegin log\nend log\n", "past the log"},
    {RECORD "!seed 3\nbegin start\n" BC_PIECES "end start\nbegin log\nend log\n", "inside"},
    {RECORD "begin log\nend log\n!begin log\nend log\n", "already"},
    {RECORD "begin log\n!union \"play rally\"\nend log\n", "quotation"},
    {RECORD "begin start\n!unit union cavalry 0,8 moved\n" BC_PIECES
            "end start\nbegin log\nend log\n",
     "BC-17"},
};

static void require_refused_at_its_line(const mistake *wrong)
{
    int line = 1;
    for (const char *letter = wrong->text; *letter != '!'; letter++)
        line += *letter == '\n';
    char *text = replaced(wrong->text, "!", "");
    append(&text, "\n# The fault is not on the last line.\n");

    wg_error err = {0};
    const wg_status status = try_loading(text, strlen(text), &err);
    REQUIRE(status != WG_OK && err.line == line && err.column > 0 &&
                (strstr(err.message, wrong->mention) || strcmp(err.rule, wrong->mention) == 0),
            "%.40s gives %s at line %d, not %d: %s %s", strchr(wrong->text, '!'),
            wg_status_name(status), err.line, line, err.rule, err.message);
    ck_assert_int_eq(try_loading(text, strlen(text), NULL), status);
    free(text);
}

TEST_EACH(a_position_that_cannot_arise_is_refused_at_its_line, COUNT_OF(impossible_positions))
{
    require_refused_at_its_line(&impossible_positions[_i]);
}

TEST_EACH(a_slip_in_a_scenario_is_refused_at_its_line, COUNT_OF(scenario_slips))
{
    require_refused_at_its_line(&scenario_slips[_i]);
}

TEST_EACH(a_slip_in_a_record_is_refused_at_its_line, COUNT_OF(record_slips))
{
    require_refused_at_its_line(&record_slips[_i]);
}

static const char *const deliberate_changes[] = {
    SCENARIO("battle-cry", "antietam") "row 0" LONG_ROW,
    SMALL_BC "kind infantry2 dice 4\nunit union infantry2 0,8\n",
    SMALL_BC "needs charges\ndie charge sabers flag\n",
    SCENARIO("travelbattle", "pitched-battle") "board ridge 3" BOARD_ROW,
    SCENARIO("1815", "ligny") "unit X1 french infantry 4 at 0101\npiece X1 at 0102\n",
    SCENARIO("1776", "boston") "terrain tough letter t cost 3\n",
};

/* Saving writes out what a scenario includes, so that both the old line and the new are there. */
TEST_EACH(a_change_that_looks_like_a_slip_loads_and_saves, COUNT_OF(deliberate_changes))
{
    wg_rules *rules = rules_from_text(deliberate_changes[_i]);
    wg_state *state = new_state(rules, 1, 0);
    char *saved = saved_state(state);
    wg_error err;
    REQUIRE_OK(try_loading(saved, strlen(saved), &err));
    free(saved);
    wg_state_free(state);
    wg_rules_free(rules);
}
