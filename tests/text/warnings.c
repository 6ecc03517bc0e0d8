/* Each warning's advice gives what its author meant, and an edit that is right gets none. */
#include "text/edited.h"
#include "variants/probe.h"

/* ---- Following advice ----------------------------------------------------------------------- */

/* The words in quotation marks that follow `lead` in a message, or NULL. */
static char *quoted_after(const char *message, const char *lead)
{
    const char *start = strstr(message, lead);
    if (start == NULL)
        return NULL;
    start += strlen(lead) + 1;
    const char *end = strstr(start, "\" above");
    return formatted("%.*s", (int)(end != NULL ? (size_t)(end - start) : strcspn(start, "\"")),
                     start);
}

/* Does the first thing that a warning says, as a reader would who knew nothing else. */
static char *advised(const char *text, const wg_error *warning)
{
    const char *line = text;
    for (int32_t number = 1; number < warning->line; number++)
        line = strchr(line, '\n') + 1;
    const char *rest = strchr(line, '\n') + 1;
    const char *word = line + warning->column - 1;
    const int before = (int)(line - text);
    const int length = (int)(rest - line);
    const char *message = warning->message;

    char *words = NULL;
    char *result = NULL;
    if (strstr(message, "move this line below the include") != NULL)
        result = formatted("%.*s%s%.*s", before, text, rest, length, line);
    else if (strstr(message, "keep only the one that you mean") != NULL)
        result = formatted("%.*s%s", before, text, rest);
    else if ((words = quoted_after(message, "did you mean ")) != NULL)
        result =
            formatted("%.*s%s%s", (int)(word - text), text, words, word + strcspn(word, " \n"));
    else if ((words = quoted_after(message, "; write ")) != NULL)
        result = formatted("%.*s%s\n%s", before, text, words, line);
    else if ((words = quoted_after(message, "also resets ")) != NULL)
        result = formatted("%.*s %s\n%s", before + length - 1, text, words, rest);
    else if ((words = quoted_after(message, " line with ")) != NULL)
        result = formatted("%.*s%s %s", before, text, words, line);
    REQUIRE(result != NULL, "this gives no advice: %s", message);
    free(words);
    return result;
}

/* What tells two scenarios apart: all that is seen of them at the start, and two whole games. */
static char *behaviour_of(const wg_rules *rules)
{
    char *seen = NULL;
    for (uint64_t seed = 1; seed <= 2; seed++) {
        wg_state *state = new_state(rules, seed, 0);
        char *view = view_text(state, WG_REFEREE);
        wg_rng rng;
        wg_rng_seed(&rng, seed);
        const long length = play_randomly(state, &rng, 3000);
        append(&seen, "%s %ld %" PRIx64 "\n", view, length, wg_state_hash(state));
        free(view);
        wg_state_free(state);
    }
    return seen;
}

static bool behave_alike(const wg_rules *a, const wg_rules *b)
{
    char *one = behaviour_of(a);
    char *other = behaviour_of(b);
    const bool alike = strcmp(one, other) == 0;
    free(one);
    free(other);
    return alike;
}

/* The shipped scenario that a text includes, with some of its words typed over. */
static wg_rules *typed_over(const char *text, const char *old, const char *new)
{
    const char *include = strstr(text, "include ");
    char *base = formatted("%.*s%.*s\n", (int)(strchr(strchr(text, '\n') + 1, '\n') + 1 - text),
                           text, (int)strcspn(include, "\n"), include);
    wg_rules *shipped = rules_from_text(base);
    char *plain = plain_text(shipped);
    char *meant = *old != '\0' ? replaced(plain, old, new) : formatted("%s%s\n", plain, new);
    wg_rules *rules = rules_from_text(meant);
    free(meant);
    free(plain);
    wg_rules_free(shipped);
    free(base);
    return rules;
}

typedef struct {
    const char *text;
    int line, column;
    const char *old, *new; /* what its author meant; with no old words, a line to add */
} slip;

#define GUARD "unit FG-4 french cavalry "

static const slip slips[] = {
    /* Overridden */
    {BC_FILE "card bombard 20\ninclude antietam\n", 3, 1, "card bombard 2\n", "card bombard 20\n"},
    {BC_FILE "hexes woods r0h1\ninclude antietam\n", 3, 13, "row 0 .", "row 0 w"},
    {TB_FILE "kind line rally 3 move 2\ninclude crossroads\n", 3, 11, "move 1 rally 4 enters",
     "move 2 rally 3 enters"},
    {W15_FILE "piece Ney at 1945\ninclude quatre-bras\n", 3, 1, "Ney at 1944", "Ney at 1945"},
    {BC_FILE "include fredericksburg\nterrain river enter stop\n", 4, 21, "unfordable\n", ""},
    {BC_FILE "card sharp-shooter 3\ninclude picket-duel\n", 3, 1, "sharp-shooter 1\nsouth",
     "sharp-shooter 3\nsouth"},
    {QUATRE_BRAS "  amend unit F2-1 at 1849\n", 4, 22, "F2-1 at 1848", "F2-1 at 1849"},

    /* A near miss */
    {CROSSROADS "kind cavalry move 3\n", 4, 6, "heavy-cavalry arm cavalry move 2",
     "heavy-cavalry arm cavalry move 3"},
    {ANTIETAM "kind calvary arm cavalry figures 4 move 3 dice 4\n", 4, 6,
     "figures 3 move 3 move-and-battle 3 dice 3", "figures 4 move 3 move-and-battle 3 dice 4"},
    {QUATRE_BRAS "unit FG4 french cavalry 9 morale 5 shock 1 name A\n", 4, 6, "",
     GUARD "9 morale 5 shock 1 name A"},
    {QUATRE_BRAS "gate brusels 1001 anglo-allied rim 8\n", 4, 6, "brussels 0901", "brussels 1001"},
    {SARATOGA "option leaders\nleader british Burgoine 2\n", 5, 16, "Burgoyne 0\n",
     "Burgoyne 2\noption leaders\n"},

    /* Restated */
    {QUATRE_BRAS GUARD "9\n", 4, 1, GUARD "7", GUARD "9"},
    {SARATOGA "town 24,30 Trenton port 3\n", 4, 1, "\"Trenton\" strategic",
     "Trenton strategic port 3"},
    {ANTIETAM "kind artillery dice 4 3 2\n", 4, 16, "dice 5 4 3 2 1 hill", "dice 4 3 2 hill"},

    /* The old line stays */
    {SARATOGA "victory british towns 1 in middle-states\n", 4, 1, "towns 5 in", "towns 1 in"},
    {AR_FILE "victory british towns 1\ninclude saratoga\n", 3, 1, "towns 5 in middle-states",
     "towns 1"},
    {AR_FILE "include boston\nvictory british towns 0\n", 4, 1, "towns 2", "towns 0"},
    {AR_FILE "include yorktown\nvictory british towns 0\n", 4, 1,
     "victory british commerce\nvictory british ratio 3 2 within 5", "victory british towns 0"},
    {SARATOGA "town 25,30 Trenton strategic\n", 4, 1, "town 24,30 \"Trenton\"",
     "town 25,30 Trenton"},
    {ANTIETAM "place 9,1 Sharpsburg\n", 4, 1, "place 7,1", "place 9,1"},

    /* Ignored */
    {ANTIETAM "edition works-ignore 2\n", 4, 1, "", "option edition-2010\nedition works-ignore 2"},
    {ANTIETAM "amend unit union infantry 4,6 facing nw\n", 4, 31, "infantry 4,6",
     "infantry 4,6 facing nw\noption facing"},
};

TEST_EACH(the_advice_of_a_warning_gives_what_was_meant, COUNT_OF(slips))
{
    const slip *each = &slips[_i];
    set_context("%s", each->text);
    wg_rules *as_typed = rules_from_text(each->text);
    const wg_error *warning = wg_rules_warning(as_typed, 0);
    REQUIRE(warning != NULL, "there is no warning");
    REQUIRE(warning->line == each->line && warning->column == each->column, "%d:%d: %s",
            warning->line, warning->column, warning->message);
    ck_assert_ptr_null(wg_rules_warning(as_typed, 1));

    /* One line may have two things wrong with it. */
    char *text = advised(each->text, warning);
    wg_rules *rules = rules_from_text(text);
    if ((warning = wg_rules_warning(rules, 0)) != NULL) {
        char *again = advised(text, warning);
        free(text);
        text = again;
    }
    wg_rules_free(rules);
    set_context("%s", text);
    rules = rules_without_warning(text);

    wg_rules *meant = typed_over(each->text, each->old, each->new);
    REQUIRE(behave_alike(rules, meant), "the advice does not give what was meant");
    REQUIRE(!behave_alike(as_typed, meant), "the slip does no harm that this test can see");
    wg_rules_free(meant);
    wg_rules_free(rules);
    wg_rules_free(as_typed);
    free(text);
}

/* ---- The other warnings --------------------------------------------------------------------- */

/* In each text "!" stands before the word that is warned of, and the second is a way to mean it. */
static const char *const oddities[][3] = {
    {ANTIETAM "kind cavalry !move 2 move 4\n", "overridden by \"kind cavalry move 4\"", NULL},
    {QUATRE_BRAS "unit X french infantry 4 !morale 2 morale 3 at 0101\n", "on the same line", NULL},
    {ANTIETAM "fieldworks-cover !-1\nmarker-kind fieldworks cover -3\n", "on line 5", NULL},
    {ANTIETAM "side-names north south\n!hand-size north 6\nhand-size union 3\n", "on line 6", NULL},
    {ANTIETAM "!place 12,4 One\nplace R4H7 Two\n", "on line 5", NULL},
    {SARATOGA "!fleet 1777-6 2\nfleet 1777-06 3\n", "on line 5", NULL},
    {SARATOGA "kind sup !british-mp 6\nkind sup mp 9\n", "on line 5", NULL},
    {SARATOGA "option slow-british-supply\nkind sup !british-mp 6\n",
     "from the variant slow-british-supply", "without slow-british-supply"},
    {ANTIETAM "option !mulligan\noption stevenson=off\n", "on line 5", NULL},
    {QUATRE_BRAS "!odds 1:1\nresult 1 DR\n", "lacks the row \"result ", "replace"},
    {SARATOGA "!odds 1-1\nresults 1 NE\n", "in the standard tables", "replace"},
    {SARATOGA "!replacements american ca new-england 9 9 9 9\n", "out: less-count;", "replace"},
    {SARATOGA "!french-force 9 fr\n", "out: art, sup;", "replace"},
    {SARATOGA "!town 24,30 Trenton\n", "out: strategic;", "replace"},
    {QUATRE_BRAS "!nation british\n", "out: recovers;", "replace"},
    {AR_FILE "include campaign\n!leader british Clinton 2\n", "out: date;", "amend"},
    {SARATOGA "arrive !1778-06 british at Quebec 1 br\n", "after the scenario ends", "add"},
    {SARATOGA "fleet !1778-06 3\n", "after the scenario ends", "add"},
    {SARATOGA "option leaders\nleader british Rawdon 1 !1779-01\n", "after the scenario ends",
     "add"},
    {SARATOGA "french-entry !1778-01 0\n", "after the scenario ends", "add"},
    {W15_FILE "include campaign\npiece FG-4 due !50 charleroi\n", "ends, with turn 49", "add"},
    {QUATRE_BRAS "unit X french infantry 4 due !11 charleroi\n", "ends, with turn 10", "add"},
    {QUATRE_BRAS "amend piece F1-1 due !11 charleroi\n", "ends, with turn 10", "add"},
    {QUATRE_BRAS "drop night\nnight !11 15\n", "ends, with turn 10", "add"},
    {QUATRE_BRAS "unbridged !1010/1011\n", "no bridge to take away", "add"},
    {QUATRE_BRAS "brook 0101/0102\nunbridged 3813/3713 !0102/0101\n", "has no road", "add"},
    {SARATOGA "kind br !american-mp 6\n", "only the other side has \"br\"", NULL},
    {SARATOGA "kind dec american-mp 6 !british-mp 6\n", "only the other side", NULL},
    {SARATOGA "kind sup !unsupplied-defence full\n", "only SP defend", NULL},
    {CROSSROADS "kind line move 2 !range 3\n", "only the arm artillery", NULL},
    {CROSSROADS "kind brigadier !rally 3\n", "never fights", NULL},
    {CROSSROADS "board !village 8 w w w w . r . . . .\n", "not laid", "add"},
    {TB_FILE "include pitched-battle\namend !unit red line reserve brigade 2\n", "changes nothing",
     NULL},
    {ANTIETAM "amend !unit union infantry r6h3 hex 4,6\n", "changes nothing", NULL},
    {QUATRE_BRAS "amend !unit fg-4 shock 1 value 07\n", "changes nothing", NULL},
    {SARATOGA "amend !unit british 27,7 2 br 0 tm\n", "changes nothing", NULL},
    {SARATOGA "!arrive 1777-08 american at 26,19 1 ca\n", "at Albany 2 ca 1 sup\" included",
     "replace"},
    {CROSSROADS "kind !horse-artillery range 5\n", "write \"needs horse-artillery\"",
     "with horse-artillery"},
    {CROSSROADS "kind !skirmisher move 3\n", "write \"needs skirmishers\"", "with skirmishers"},
    {ANTIETAM "terrain !lake letter l\n", "write \"needs extra-terrain\"", "with extra-terrain"},
    {QUATRE_BRAS "!pursuit 0 lost lost lost lost\n", "is off", "with off-board-movement"},
    {ANTIETAM "terrain !marsh letter m enter stop\n", "a new terrain, which nothing uses", "add"},
    {ANTIETAM "order-card !charge orders 3\n", "nothing uses", "add"},
    {ANTIETAM "face !blank nothing\n", "nothing uses", "add"},
    {ANTIETAM "marker-kind !fieldwork cover -1\n", "did you mean \"fieldworks\"?", "add"},
    {CROSSROADS "board !marsh 1 . . . . . . . . . .\n", "nothing uses", "add"},
    {CROSSROADS "kind !infantry move 2\n", "did you mean \"guard\" or \"line\"?", "add"},
    {QUATRE_BRAS "leader !FG-4 french radius 3\n", "write \"drop unit FG-4\" above", NULL},
    {QUATRE_BRAS "nation !dutch recovers\n", "did you mean \"dutch-belgian\"?", "add"},
    {QUATRE_BRAS "leader !Kellermann french radius 4\n", "nothing uses", "add"},
    {SARATOGA "terrain !forest letter f cost 2\n", "nothing uses", "add"},
    {SARATOGA "area !middle letter x\n", "did you mean \"middle-states\"?", "add"},
};

TEST_EACH(an_oddity_gets_a_warning_unless_it_is_said_to_be_meant, COUNT_OF(oddities))
{
    const char *marked = oddities[_i][0];
    const char *mark = strchr(marked, '!');
    const char *start = mark;
    while (start[-1] != '\n')
        start--;
    int line = 1;
    for (const char *at = marked; at < start; at++)
        line += *at == '\n';

    set_context("%s", marked);
    char *text = replaced(marked, "!", "");
    wg_rules *rules = rules_from_text(text);
    const wg_error *warning = wg_rules_warning(rules, 0);
    REQUIRE(warning != NULL, "there is no warning");
    REQUIRE(warning->line == line && warning->column == mark - start + 1 &&
                warning->status == WG_OK && strstr(warning->message, oddities[_i][1]) != NULL,
            "%d:%d: %s", warning->line, warning->column, warning->message);

    const char *prefix = oddities[_i][2];
    if (prefix != NULL) {
        REQUIRE(strstr(warning->message, prefix) != NULL, "%s", warning->message);
        const int before = (int)(start - marked);
        char *meant = formatted("%.*s%s %s", before, text, prefix, text + before);
        wg_rules_free(rules_without_warning(meant));
        free(meant);
    }
    wg_rules_free(rules);
    free(text);
}

/* ---- Edits that are right ------------------------------------------------------------------- */

static const char *const sound_edits[] = {
    ANTIETAM "name mine\ntitle Mine\nhand-size union 6\nterrain woods cover -2\ncard bombard 0\n",
    BC_FILE "include tables\nhand-size union 4\ninclude antietam\n",
    ANTIETAM "row 0 . . . . . . . . . . . . .\nhexes woods 0,0\nhexes woods 0,0 2,0\n",
    ANTIETAM "deck probe-left 20\ncard rally 2\n",
    ANTIETAM "kind artillery dice 4 3\nkind artillery hill-dice 4 3 2\n",
    ANTIETAM "terrain woods closed-to cavalry closed-to artillery\n",
    ANTIETAM "kind militia arm infantry dice 2\ndrop unit 4,6\nunit union militia 0,8\n",
    ANTIETAM "terrain marsh letter m\nrow 8 m . . . . . . . . . . . .\n",
    ANTIETAM
    "order-card charge orders 3\ncard charge 2\nobjective union 0,0\nobjective union 2,0\n",
    ANTIETAM "card bombard 3\nwith facing card bombard 4\noption facing\n",
    ANTIETAM "option stevenson facing=off\noption edge-retreat=lateral edge-retreat=figures\n",
    ANTIETAM "place 0,0 Ford\nplace 2,0 Ford\nadd face blank nothing\namend face blank flag\n",
    ANTIETAM "option charges\ndie charge flag sabers\n",
    ANTIETAM "option edition-2010\ncard scout-left 3\nkind infantry move 2\n",
    TB_FILE "include pitched-battle\nunit red line reserve brigade 1\nlay west heath\n",
    CROSSROADS "unit red line j3\nunit red line j3\nkind light-cavalry move 3\n",
    QUATRE_BRAS "piece FG-4 due 2 charleroi\npiece F1-1 absent\npiece FG-1 at 1946\n",
    QUATRE_BRAS "unit X french infantry 4 at 0101\nunit Y french infantry 4\npiece Y at 0102\n",
    QUATRE_BRAS "gate east 5601 prussian\nobjective 0101 5\n",
    QUATRE_BRAS "unit P1-1 prussian infantry 9 morale 2 name A\n",
    SARATOGA
    "leader american Schuyler 0\nunit british Quebec 2 br\nunit british Quebec 1 br fort\n",
    SARATOGA "leader british Rawdon 1 1777-10\nkind art american-mp 5\nkind br british-mp 6\n",
    QUATRE_BRAS "turns 1 4\npiece FG-4 due 4 charleroi\nunbridged 3813/3713\n",
    QUATRE_BRAS "amend charge-threshold 1:2\namend leader Ney name NEY\n",
    CROSSROADS "kind line range 3\nkind line arm artillery\n",
    CROSSROADS "kind skirmisher arm infantry\nunit red skirmisher j3\n",
    CROSSROADS "board village 8 w w w w . r . . . .\nlay west village edge 2\n",
    SARATOGA "end 1777-07\nkind sup mp 9\noption slow-british-supply\n",
    SARATOGA "drop victory\nvictory british holds 1 Albany\nvictory british holds 1 Trenton\n",
    SARATOGA "town 24,30 Trentown strategic\ntown 25,30 Trenton\n",
};

TEST_EACH(a_sound_edit_gets_no_warning, COUNT_OF(sound_edits))
{
    set_context("%s", sound_edits[_i]);
    wg_rules_free(rules_without_warning(sound_edits[_i]));
}

static void require_quiet_file(const char *path)
{
    char *text = read_file(path);
    set_context("%s", path);
    if (strncmp(text, "wargame scenario", strlen("wargame scenario")) == 0)
        wg_rules_free(rules_without_warning(text));
    free(text);
}

TEST(the_shipped_scenarios_and_examples_have_no_warning)
{
    static const char *const patterns[] = {"lib/games/*/scenarios/*.txt", "examples/scenarios/*"};
    for (int at = 0; at < COUNT_OF(patterns); at++) {
        json_t *paths = files_matching(patterns[at]);
        ck_assert_uint_gt(json_array_size(paths), 0);
        for (size_t index = 0; index < json_array_size(paths); index++)
            require_quiet_file(json_string_value(json_array_get(paths, index)));
        json_decref(paths);
    }
}

/* ---- A scenario that is written out in full ------------------------------------------------- */

/* A spec, words of its text, what is typed over them, and part of the warning if there is one. */
static const char *const retypings[][4] = {
    {"battle-cry:antietam", "hand-size union 4", "hand-size union 6", NULL},
    {"battle-cry:antietam", "south union", "south union\nhand-size union 6", "keep only the one"},
    {"1815:ligny", "unit A1-1 anglo-allied infantry", "unit A1-1 anglo-allied cavalry", NULL},
    {"1815:ligny", "charge-threshold 1:3", "charge-threshold 1:4", "keep only the one"},
    {"1815:ligny", "night 10 14", "night 9 14", NULL},
    {"1815:ligny", "result 3 AL", "result 2 AL AL AL AL AL AL AL AL AL\nresult 3 AL", NULL},
    {"1815:ligny", "result 2 AL", "result 2 NE NE NE NE NE NE NE NE NE\nresult 2 AL", "overridden"},
    {"1776:boston", "british towns 2", "british towns 3", NULL},
    {"1776:boston", "decoys 2", "decoys 2\nvictory british towns 1", "stays in force"},
    {"1776:saratoga", "Morgan 2", "Morgan 2\nunit british Montreal 5 br", "stays in force"},
    {"1776:saratoga", "decoys 4", "decoys 4\nunit british 27,7 5 br", "stays in force"},
    {"1776:saratoga", "Newport 3 br", "Montreal 3 br", "stays in force"},
    {"1776:saratoga", "Morgan 2", "Morgan 2\nadd unit british Montreal 5 br", NULL},
    {"1776:saratoga", "Montreal 2 br", "Montreal 1 tm fort\nunit british Montreal 2 br", NULL},
    {"1776:saratoga", "2 br 1 mag", "2 br 1 mag\nunit british Montreal 1 tm fort", NULL},
    {"1776:saratoga", "Morgan 2", "Morgan 2\narrive 1777-08 american at Bennington 5 rm",
     "stays in force"},
    {"1815:campaign", "turns 1 49", "turns 1 49\nnight 11 15", "stays in force"},
    {"1815:campaign", "turns 1 49", "exit 0801\nturns 1 49", "stays in force"},
};

TEST_EACH(a_copy_of_a_shipped_line_may_be_overridden_and_an_edited_one_may_not, COUNT_OF(retypings))
{
    const char *const *each = retypings[_i];
    wg_rules *shipped = rules_from_spec(each[0]);
    char *text = plain_text(shipped);
    char *edited = replaced(text, each[1], each[2]);
    wg_rules *rules = rules_from_text(edited);
    const wg_error *warning = wg_rules_warning(rules, 0);
    REQUIRE(each[3] == NULL ? warning == NULL : warning && strstr(warning->message, each[3]), "%s",
            warning != NULL ? warning->message : "there is no warning");
    wg_rules_free(rules);
    free(edited);
    free(text);
    wg_rules_free(shipped);
}

/* Quoting a keyword makes a line the author's own, and leaves its meaning alone. */
TEST(the_lines_of_a_copy_that_add_up_may_each_be_edited_in_place)
{
    static const char *const specs[] = {"battle-cry:antietam", "travelbattle:crossroads",
                                        "1815:campaign", "1776:boston", "1776:campaign"};
    static const char *const starts[] = {"\nunit ", "\nnight ", "\narrive ", "\nvictory "};
    for (int at = 0; at < COUNT_OF(specs) * COUNT_OF(starts); at++) {
        const char *start = starts[at % COUNT_OF(starts)];
        wg_rules *shipped = rules_from_spec(specs[at / COUNT_OF(starts)]);
        char *text = plain_text(shipped);
        const char *line = strstr(text, start);
        if (line != NULL) {
            char *edited = formatted("%.*s\n\"%.*s\" %s", (int)(line - text), text,
                                     (int)strlen(start) - 2, start + 1, line + strlen(start));
            set_context("%s:%s", specs[at / COUNT_OF(starts)], start);
            wg_rules_free(rules_without_warning(edited));
            free(edited);
        }
        free(text);
        wg_rules_free(shipped);
    }
}

TEST(every_lost_line_of_a_large_file_gets_its_warning_in_order)
{
    enum {
        LINES = 20000
    };
    char *text = allocate(LINES + 1, 48);
    char *end = text + sprintf(text, ANTIETAM);
    for (int at = 0; at < LINES; at++)
        end += sprintf(end, "place 0,0 p%d\n", at);
    wg_rules *rules = rules_from_text(text);
    for (int at = 0; at < LINES - 1; at++)
        REQUIRE(wg_rules_warning(rules, at)->line == 4 + at, "warning %d is out of order", at);
    ck_assert_ptr_null(wg_rules_warning(rules, LINES - 1));
    wg_rules_free(rules);
    free(text);
}

/* ---- A caller's variant --------------------------------------------------------------------- */

static wg_status read_anything(void *user, wg_context *context, const char *const *words,
                               int32_t count)
{
    (void)context, (void)words, (void)count;
    ++*(int *)user;
    return WG_OK;
}

/* A variant's keywords, two lines, how many of them it then reads, and part of any warning. */
static const struct {
    const char *keywords, *lines;
    int read;
    const char *warning;
} variants_lines[] = {
    {"wind", "wind n 1\nwind n 2\n", 2, NULL},
    {"wind", "wind n 1\ndrop wind n\n", 0, NULL},
    {"wind=1", "wind n 1\nwind n 2\n", 2, "is overridden"},
    {"wind=1", "wind n 1\nwind s 2\n", 2, NULL},
    {"wind=1", "wind n 1\nreplace wind n 2\n", 1, NULL},
    {"wind/at=0 wind=+1", "wind at 1\nwind at 2\n", 2, "is overridden"},
    {"wind=pairs", "wind n 1 s 1\nwind s 2\n", 2, "\"wind s 1\" is overridden"},
    {"drop add with", "drop unit\nadd 1\nwith us\n", 3, NULL},
    {"wind", "die weather flag sabers\n", 0, "a new die, which nothing uses"},
};

TEST_EACH(a_variant_says_what_its_lines_do, COUNT_OF(variants_lines))
{
    int read = 0;
    const wg_variant probe = {PROBE, .keywords = variants_lines[_i].keywords, .read = read_anything,
                              .user = &read};
    wg_rules *rules = NULL;
    wg_error err;
    REQUIRE_OK(try_duel("battle-cry+probe", variants_lines[_i].lines, &probe, NULL, &rules, &err));
    ck_assert_int_eq(read, variants_lines[_i].read);
    const char *wanted = variants_lines[_i].warning;
    const wg_error *warning = wg_rules_warning(rules, 0);
    REQUIRE(wanted == NULL ? warning == NULL : warning && strstr(warning->message, wanted), "%s",
            warning != NULL ? warning->message : "there is no warning");
    wg_rules_free(rules);
}

TEST(a_variants_keywords_must_be_well_formed)
{
    static const char *const faulty[] = {"wind=", "wind=4", "wind=+", "wind=12", "wind/", "=1"};
    for (int at = 0; at < COUNT_OF(faulty); at++) {
        const wg_variant probe = {PROBE, .keywords = faulty[at], .read = read_anything};
        wg_builder *builder = NULL;
        wg_error err;
        REQUIRE_OK(wg_builder_new(NULL, &builder, &err));
        require_error(wg_builder_add_variant(builder, &probe, &err), &err, WG_ERROR_VARIANT,
                      "keywords");
        wg_builder_free(builder);
    }
}
