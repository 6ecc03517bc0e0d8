/* The runner can fail: each kind of step and claim is given something false or unreadable. */
#include "runner/runner.h"

/* Lines 1 to 6. The attack has 4 dice. */
static const char opening[] = "setup\n"
                              "  unit union infantry 13,5\n"
                              "  unit confederate infantry 12,4\n"
                              "  hand union probe-centre rally\n"
                              "case BC-46 an attack\n"
                              "  do play probe-centre; order 13,5; battle 13,5; target 12,4\n";

#define ROLL "do roll infantry flag cavalry cavalry\n"

static const struct {
    const char *true_steps;
    const char *false_steps;
    const char *complaint;
} pairs[] = {
    {ROLL "expect player confederate", ROLL "expect player union", "player 1 is offered"},
    {"expect player chance", "expect player nobody", "expected player nobody"},
    {ROLL "expect step retreat", ROLL "expect step move", "\"retreat\""},
    {ROLL "expect at 12,4 confederate infantry 3", ROLL "expect at 12,4 4", "\"strength\":3"},
    {"expect at 12,4 infantry", "expect at 12,4 cavalry", "fit: 0"},
    {"expect at 12,4 confederate", "expect at 12,4 union", "fit: 0"},
    {"expect at 13,5 ordered", "expect at 12,4 ordered", "fit: 0"},
    {"expect at 12,4 with full 4", "expect at 12,4 with full 3", "fit: 0"},
    {"expect not at 0,0", "expect not at 99,0", "no cell \"99,0\""},
    {"expect not empty 12,4", "expect not empty 0,0", "expected not empty"},
    {"expect empty 0,0 2,0", "expect empty 0,0 12,4", "expected empty"},
    {"expect pieces 2 infantry", "expect pieces 1 infantry", "fit: 2"},
    {"expect pieces 1 at 12,4", "expect pieces 2 at 12,4", "fit: 1"},
    {"expect cell 12,4 terrain clear", "expect cell 12,4 terrain woods", "terrain is \"clear\""},
    {"expect score union 0", "expect score union 1", "the score is 0"},
    {"expect ending playing", "expect ending won", "\"playing\""},
    {"expect winner null", "expect winner union", "winner is null"},
    {"expect rules game battle-cry", "expect rules game chess", "game is"},
    {"expect view active union", "expect view active confederate", "active is 0"},
    {"expect view pieces.cell 12,4 13,5", "expect view pieces.cell 12,4", "pieces.cell is"},
    {"expect view pieces.cell has 12,4", "expect view pieces.cell has 12,4 12,4", "pieces.cell"},
    {"expect view pieces.cell lacks 0,0", "expect view pieces.cell lacks 0,0 12,4", "pieces.cell"},
    {"expect view sides lacks Blue", "expect view sydes lacks Blue", "sydes is absent"},
    {"expect view pieces[side=0].cell 13,5", "expect view pieces[side=1].cell 13,5", "pieces["},
    {"expect view sides.count 2 and viewer 3", "expect view sides.count 2 and viewer 0", "is 3"},
    {"expect view title says blank", "expect view title says black", "title is"},
    {"expect view viewer 3", "expect not view viewer", "needs a path and a value"},
    {"expect as union view hands.1.cards absent", "expect view hands.1.cards absent", "is ["},
    {"expect as spectator view viewer 2", "expect as nobody view viewer 2", "\"as\" takes"},
    {ROLL "expect legal retreat 13,3; retreat 11,3", ROLL "expect legal retreat 11,3", "2 are"},
    {ROLL "expect legal count 2", ROLL "expect legal count 3", "2 are legal"},
    {ROLL "expect legal has retreat 11,3", ROLL "expect legal has retreat 10,4", "2 are legal"},
    {ROLL "expect legal count 2", ROLL "expect legal retreat 11,3; retreat 11,3", "2 are legal"},
    {ROLL "expect legal lacks retreat 10,4", ROLL "expect legal lacks retreat 11,3", "2 are"},
    {ROLL "expect legal lacks retreat 0,0", ROLL "expect legal lacks flee 0,0", "answers none"},
    {ROLL "refused retreat 10,4 by BC-70", ROLL "refused retreat 10,4 by BC-1", "by BC-70"},
    {ROLL "refused retreat 14,4 by BC-70", ROLL "refused retreat 11,3 by BC-70", "is accepted"},
    {ROLL "do retreat 11,3\nexpect at 11,3", ROLL "do retreat 10,4", "refused by BC-70"},
    {"expect query distance 0,0 4,0 gives distance 2",
     "expect query distance 0,0 4,0 gives distance 4", "distance is 2"},
    {"expect not query distance 0,0 4,0 refused by BC-3",
     "expect query distance 0,0 4,0 refused by BC-3", "\"distance\":2"},
    {"expect not query distance 0,0 2,0 gives a 1", "expect not query weather gives a 1", "asked"},
    {"expect event attacked with dice 4", "expect event attacked with dice 5", "\"dice\":4"},
    {ROLL "expect event hit by BC-51", ROLL "expect event hit by BC-1", "heard: rolled hit"},
    {"expect events 1 attacked", ROLL "expect events 1 attacked", "heard: rolled"},
    {"odds 1/16 score union 1", "odds 1/8 score union 1", "the odds are 1/16"},
    {"odds 625/1296 not event retreated", "odds 0 event retreated", "the odds are 671/1296"},
    {"odds 0 score union 2", "odds 0 skore union 2", "no claim \"skore\""},
    {"expect score union 0", "settle", "expects nothing"},
    {"expect score union 0", "expect score union 0\nexepct score union 1", "is no step"},
};

/* Runs the first case of a text, and returns its failure or NULL. */
static char *outcome_of(const char *text, int *line)
{
    script *file = read_script("battle-cry", "self-test", text);
    text_case subject = {.script = file};
    REQUIRE(next_case(&subject), "there is no case");
    char *failure = run_case(&subject, line);
    free_script(file);
    return failure;
}

static void require_pass(const char *text)
{
    int line;
    char *failure = outcome_of(text, &line);
    REQUIRE(!failure, "line %d: %s\n%s", line, failure, text);
}

static void require_failure(const char *text, int expected_line, const char *complaint)
{
    int line;
    char *failure = outcome_of(text, &line);
    REQUIRE(failure, "this passes:\n%s", text);
    REQUIRE(strstr(failure, complaint), "no \"%s\" in: %s", complaint, failure);
    ck_assert_int_eq(line, expected_line);
    free(failure);
}

TEST_EACH(a_true_case_passes_and_a_false_one_fails_at_its_line, COUNT_OF(pairs))
{
    char *sound = formatted("%s%s", opening, pairs[_i].true_steps);
    char *faulty = formatted("%s%s", opening, pairs[_i].false_steps);
    int last_line = 1;
    for (const char *at = faulty; *at; at++)
        last_line += *at == '\n';
    require_pass(sound);
    require_failure(faulty, last_line, pairs[_i].complaint);
    free(sound);
    free(faulty);
}

TEST(faulty_opening_lines_fail_at_their_line)
{
    require_failure("case without a rule\nexpect score union 0", 1, "RULE-IDS");
    require_failure("\ncase BC-999 no such rule\nexpect score union 0", 2, "no rule BC-999");
    require_failure("unit union infantry 0,0\ncase BC-1 a stray line", 1, "a case opens");
    require_failure("setup\nsettle\ncase BC-1 a step in the set-up", 2, "cannot hold steps");
    require_failure("case BC-1 a typo\n\n# a comment\nuint union infantry 0,0\nsettle", 4, "uint");
    require_failure("case BC-1 a bad spec\nvariants no-such\nsettle", 1, "no-such");
}

TEST(a_rejection_must_happen_and_for_the_reason_given)
{
    require_pass("case BC-1 x\nvariants no-such\nrejected saying no-such");
    require_failure("case BC-1 x\nvariants no-such\nrejected saying other", 3, "no-such");
    require_failure("case BC-1 x\nvariants no-such\nrejected by BC-1", 3, "no-such");
    require_failure("case BC-1 x\nscenario antietam\nrejected by BC-1", 3, "are accepted");
}

TEST(a_case_may_add_to_a_shipped_scenario)
{
    require_pass("case BC-13 x\nscenario antietam\nhand-size union 2\nexpect view hands.0.count 2");
}

TEST(a_case_may_be_saved_by_any_editor)
{
    require_pass("\xEF\xBB\xBF"
                 "CASE BC-13 x\r\n\tScenario antietam\r\n\tExpect\tScore UNION 0 # none yet\r\n");
}
