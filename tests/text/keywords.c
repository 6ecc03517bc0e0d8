/* Every keyword of every game is edited as an owner would, and no edit is lost without a warning.
 */
#include "core/build/games.h"
#include "core/build/scenario.h"
#include "core/build/spec.h"
#include "text/edited.h"

/* What a second line about the same thing does to the first. */
typedef enum {
    SETS,    /* takes its place */
    CHANGES, /* changes the values that it names */
    ADDS,    /* stands beside it */
    PAINTS,  /* takes its place in the cells that both list */
    LISTS    /* stands beside it, as anyone would expect */
} way;

/* Two lines about one thing: `subject`, then `first` or `second`. `before` is what they need. */
typedef struct {
    way way;
    const char *subject, *first, *second;
    const char *before, *after;
} sample;

#define BC_ROW " . . . . . . . . . . . ."
#define TB_ROW " . . . . . . . . ."

static const sample core[] = {
    {.way = SETS, "name", "one", "two"},
    {.way = SETS, "title", "One", "Two"},
    {.way = SETS, "summary", "One", "Two"},
    {.way = SETS, "side-names", "north south", "blue grey"},
    {.way = PAINTS, "option", "turn-cap=9", "turn-cap=8"},
    {.way = PAINTS, "needs", "mulligan", "mulligan=off"},
    {0},
};

static const sample battle_cry[] = {
    {.way = CHANGES, "board sets", "2", "1"},
    {.way = CHANGES, "box cavalry", "4", "5"},
    {.way = CHANGES, "kind cavalry move", "4", "2"},
    {.way = CHANGES, "generals move", "4", "2"},
    {.way = SETS, "die battle", "flag sabers", "infantry flag"},
    {.way = CHANGES, "terrain woods cover", "-2", "-3"},
    {.way = SETS, "fieldworks-cover", "-1", "-3"},
    {.way = SETS, "card bombard", "5", "0"},
    {.way = SETS, "deck", "probe-left 20", "probe-left 30"},
    {.way = SETS, "spare-units", "", NULL},
    {.way = SETS, "revises-tables", "", NULL},
    {.way = SETS, "unfordable", "", NULL},
    {.way = SETS, "south", "confederate", "union"},
    {.way = SETS, "first", "confederate", "union"},
    {.way = SETS, "hand-size union", "6", "3"},
    {.way = SETS, "victory union", "2", "3"},
    {.way = SETS, "limit union cavalry", "4", "5"},
    {.way = SETS, "row 0", "w" BC_ROW, "h" BC_ROW},
    {.way = PAINTS, "hexes", "woods 0,0", "hill r0h1"},
    {.way = SETS, "sides 19,3", "e", "w"},
    {.way = SETS, "place 7,1", "One", "Two"},
    {.way = ADDS, "objective union", "0,0", "2,0"},
    {.way = ADDS, "unit union", "cavalry 0,8", "artillery 0,8", "box artillery 4\n"},
    {.way = ADDS, "general", "union 0,8", "confederate 0,8", "box general 4\n"},
    {.way = ADDS, "fieldworks 0,8", "e", "w"},
    {.way = ADDS, "hand union", "rally", "bombard"},
    {.way = ADDS, "discards", "rally", "bombard"},
    {.way = SETS, "flags union", "1", "2"},
    {.way = CHANGES, "order-card probe-left orders", "3", "4"},
    {.way = SETS, "face blank", "nothing", "flag", "", "die battle blank sabers\n"},
    {.way = CHANGES, "marker-kind fieldworks cover", "-1", "-3"},
    {.way = ADDS, "marker fieldworks 0,8", "e", "w"},
    {.way = SETS, "edition general-ignores", "2", "3", "option edition-2010\n"},
    {0},
};

static const sample travelbattle[] = {
    {.way = CHANGES, "kind guard rally", "2", "5"},
    {.way = SETS, "board ridge 5", "h" TB_ROW, "f" TB_ROW},
    {.way = SETS, "deploy-rows", "3", "4"},
    {.way = SETS, "victory red", "1", "3"},
    {.way = SETS, "first", "red", "blue"},
    {.way = SETS, "muster", "", NULL},
    {.way = SETS,
     "lay west",
     "ridge edge 1",
     "ridge edge 3",
     "drop unit\ndrop brigadier\ninclude armies\n"},
    {.way = PAINTS, "cells", "hill a5", "field a5"},
    {.way = SETS, "place f6", "One", "Two"},
    {.way = LISTS, "roads", "j5", "k5"},
    {.way = ADDS, "unit red", "line j3", "guard j3"},
    {.way = ADDS,
     "brigadier red j3",
     "brigade 1",
     "id 20 brigade 1",
     "drop brigadier red f1\n",
     ""},
    {.way = SETS, "broken red", "1", "0"},
    {.way = SETS, "turn", "3", "5", "phase move\n"},
    {.way = SETS, "active", "blue", "red", "phase move\n"},
    {.way = SETS, "phase", "move", "artillery"},
    {0},
};

#define W15_ROW " AL AL AL AR AR EX DR DR"

static const sample waterloo[] = {
    {.way = SETS, "clock", "15 June 11 day 1 night 2", "17 June 11 day 1 night 2"},
    {.way = LISTS, "day", "7 8", "9 10"},
    {.way = ADDS, "night", "3 4", "5 6", "drop night\n"},
    {.way = SETS, "turns 1", "8", "9"},
    {.way = SETS, "allowance infantry", "6", "7"},
    {.way = SETS, "stacking french", "4", "5"},
    {.way = SETS, "nation nassau", "recovers", NULL},
    {.way = SETS, "terrain clear costs", "1 1 1", "3 3 3"},
    {.way = SETS, "odds", "1:1", "2:1", "drop result\n", "result 1 DR\n"},
    {.way = SETS, "result 1", "NE" W15_ROW, "EX" W15_ROW, "", ""},
    {.way = SETS, "charge-threshold", "1:1", "2:1"},
    {.way = SETS, "range supply", "4", "5"},
    {.way = SETS, "margin", "7", "8"},
    {.way = SETS, "handicap", "7", "8"},
    {.way = SETS, "rule heights-block-sight", "no", "yes"},
    {.way = SETS, "map", "57 60", "58 60"},
    {.way = PAINTS, "hexes", "woods 0101", "town 0101"},
    {.way = LISTS, "road", "0101 0102", "0103 0104"},
    {.way = LISTS, "brook", "0101/0102", "0103/0104"},
    {.way = LISTS,
     "unbridged",
     "0101/0102",
     "0102/0103",
     "road 0101 0102 0103\nbrook 0101/0102 0102/0103\n"},
    {.way = SETS, "place 1108", "One", "Two"},
    {.way = SETS, "gate hal", "0113 anglo-allied rim 9", "0114 anglo-allied rim 9"},
    {.way = SETS, "objective 1938", "5", "6"},
    {.way = ADDS, "exit", "0101", "0201"},
    {.way = SETS,
     "unit FG-4 french cavalry",
     "8 morale 5 shock 1 name A",
     "9 morale 5 shock 1 name A"},
    {.way = SETS, "leader Ney french radius", "8 activation 2 name A", "9 activation 2 name A"},
    {.way = SETS, "piece FG-4", "at 1946", "due 2 charleroi"},
    {.way = SETS, "turn", "2", "3"},
    {.way = SETS, "active", "allied", "french"},
    {.way = SETS, "phase", "movement", "combat"},
    {.way = SETS, "points french", "2", "3"},
    {.way = PAINTS, "control", "french 1938", "allied 1938"},
    {.way = CHANGES, "off-board pace", "4", "5", "option off-board-movement\n"},
    {.way = SETS,
     "pursuit 0",
     "lost lost lost lost",
     "found lost lost lost",
     "option off-board-movement\n"},
    {.way = SETS, "reputation at", "1939", "1838", "option wellingtons-reputation\n"},
    {.way = ADDS, "reputation 2 grants", "A1-1", "A1-2", "option wellingtons-reputation\n"},
    {0},
};

#define AR_ROW " H/0 2/0 1/0 NE 1/1 0/1 1/2 0/2"
#define TACTICS_ROW " 0 0 0 0 0 0 0"

static const sample revolution[] = {
    {.way = CHANGES, "terrain rough cost", "3", "4"},
    {.way = CHANGES, "area canada letter", "q", "c"},
    {.way = SETS,
     "odds",
     "1-1",
     "2-1",
     "",
     "results -1 NE\nresults 0 NE\nresults 1 NE\nresults 2 NE\nresults 3 NE\nresults 4 NE\n"
     "results 5 NE\nresults 6 NE\nresults 7 NE\nresults 8 NE\n"},
    {.way = SETS, "results 1", "NE" AR_ROW, "E/0" AR_ROW},
    {.way = CHANGES, "kind br mp", "5", "6"},
    {.way = SETS, "hexside river", "3", "4"},
    {.way = SETS, "rule attacker-supply-rounds", "3", "4"},
    {.way = SETS, "winter", "1 2", "12 1"},
    {.way = SETS, "fleet-months", "5", "6"},
    {.way = SETS, "fleet-zones", "2", "3"},
    {.way = SETS, "ice 1", "1", "2"},
    {.way = SETS, "tactics withdraw", "1" TACTICS_ROW, "2" TACTICS_ROW},
    {.way = SETS, "forced-march european", "1 2", "2 S 3"},
    {.way = SETS, "winter-loss canada", "1 1 1 1 1 1", "2 2 2 2 2 2"},
    {.way = SETS, "winter-mp-percent canada", "25", "75"},
    {.way = SETS, "statuses british", "min", "max"},
    {.way = SETS, "militia british canada", "1 1 1", "2 2 2"},
    {.way = SETS, "replacements american art middle-states", "1 1 1 1", "2 2 2 2"},
    {.way = SETS, "french-entry", "1777-07 0", "1777-10 0"},
    {.way = SETS, "french-force", "9 fr 1 art 2 sup", "7 fr 1 art 2 sup"},
    {.way = SETS, "stay-at-sea", "no", "yes"},
    {.way = SETS, "entrenchments-hold-all", "no", "yes"},
    {.way = SETS, "concealment", "no", "yes", "option inverted-counters=off\n"},
    {.way = SETS, "leaders", "yes", "no"},
    {.way = SETS, "board", "42 67", "43 67"},
    {.way = SETS, "play canada new-england middle-states", "deep-south", "south-central"},
    {.way = SETS, "fill", "sea canada", "lake canada"},
    {.way = SETS, "play-rows 0", "50", "60"},
    {.way = SETS, "row 1 31", "r.......", "m.......", "row 0 0 -\n", ""},
    {.way = SETS, "area-row 1 31", "nccccccc", "mccccccc"},
    {.way = PAINTS, "hexes", "rough 31,1", "swamp 31,1"},
    {.way = PAINTS, "area-hexes", "new-england 31,1", "middle-states 31,1"},
    {.way = SETS, "town 29,4", "One", "Two"},
    {.way = PAINTS, "sides", "brook 31,1 e", "river 32,1 w"},
    {.way = LISTS, "out-of-play", "31,1", "32,1"},
    {.way = SETS, "start", "1777-04", "1777-03"},
    {.way = SETS, "end", "1777-11", "1777-12"},
    {.way = SETS, "leader british Howe", "2", "3"},
    {.way = SETS, "first", "american", "british"},
    {.way = SETS, "interphases", "yes", "no"},
    {.way = SETS, "lift british", "2", "3"},
    {.way = SETS, "decoys", "2", "3"},
    {.way = SETS, "extra-room", "2", "3"},
    {.way = SETS, "france", "in", "rolls"},
    {.way = SETS, "fleet 1777-06", "2", "3"},
    {.way = ADDS, "arrive 1777-07 british at Quebec", "1 br", "2 br"},
    {.way = ADDS, "withdraw 1777-07 british", "1 br", "2 br"},
    {.way = ADDS, "free british", "1 br", "2 br"},
    {.way = ADDS, "victory british holds 1", "Albany", "Trenton", "drop victory\n"},
    {.way = ADDS, "sudden-victory british holds 1", "Albany", "Trenton"},
    {.way = SETS, "date", "1777-06", "1777-07"},
    {.way = SETS, "phase", "move british", "move american"},
    {.way = ADDS, "unit british Quebec", "1 br", "2 br"},
    {.way = LISTS, "fort british", "Montreal", "Oswego"},
    {.way = ADDS, "commerce", "Albany", "Trenton"},
    {.way = LISTS, "fought", "Albany", "Trenton", "phase combat british\n"},
    {.way = SETS, "sighted Albany", "4", NULL},
    {.way = SETS, "lift-used", "2", "3", "phase sea british\n"},
    {.way = SETS, "french-fleet", "2", "3", "france in\n"},
    {.way = SETS, "successes", "1", "2"},
    {.way = SETS, "losses british", "1", "2"},
    {.way = SETS, "french-entered", "", NULL, "france rolls\n"},
    {.way = SETS, "british-count canada", "1", "2"},
    {.way = SETS, "status british canada", "avg", "max"},
    {.way = LISTS, "fallen", "Howe", "Gates", "option leaders\n"},
    {.way = SETS, "screen british 27,7", "e", "w", "option screening\n"},
    {.way = SETS, "militia-record canada", "2 0", "3 0", "option militia-morale\n"},
    {0},
};

/* A scenario cannot be built with one of these: they need pending steps, or a caller's variant. */
static const char *const only_in_positions[] = {"battle", "town-bonus"};

static const struct {
    const char *game, *base;
    const sample *samples;
} games[] = {{"battle-cry", "antietam", core},
             {"battle-cry", "antietam", battle_cry},
             {"travelbattle", "crossroads", travelbattle},
             {"1815", "quatre-bras", waterloo},
             {"1776", "saratoga", revolution}};

/* ---- No keyword is left out ----------------------------------------------------------------- */

static void require_sample(const sample *samples, const char *keyword, size_t length)
{
    for (int at = 0; at < COUNT_OF(only_in_positions); at++)
        if (samples == revolution && strcmp(keyword, only_in_positions[at]) == 0)
            return;
    for (; samples->subject != NULL; samples++)
        if (strcspn(samples->subject, " ") == length &&
            strncmp(samples->subject, keyword, length) == 0)
            return;
    REQUIRE(false, "this file has no sample of the keyword \"%.*s\"", (int)length, keyword);
}

static void require_samples(const sample *samples, const wgi_keywords *table)
{
    for (const wgi_keyword *row = table->at; row < table->at + table->count; row++) {
        REQUIRE(wgi_form_of(row).words != NULL, "the row of \"%s\" declares no form", row->name);
        require_sample(samples, row->name, strlen(row->name));
    }
}

TEST(every_keyword_has_a_form_and_a_sample)
{
    require_samples(core, &wgi_title_keywords);
    require_samples(core, &wgi_side_name_keywords);
    require_samples(core, &wgi_option_keywords);
    ck_assert_int_eq(COUNT_OF(games), 1 + wgi_game_count);
    for (int at = 1; at < COUNT_OF(games); at++) {
        const wgi_game *game = wgi_find_game(games[at].game);
        for (const wgi_keywords *const *table = game->keywords; *table != NULL; table++)
            require_samples(games[at].samples, *table);
        for (int32_t variant = 0; variant < game->variant_count; variant++) {
            for (const char *list = game->variants[variant]->keywords; list && *list != '\0';) {
                REQUIRE(list[strcspn(list, "= ")] == '=', "\"%s\" does not say what it does", list);
                require_sample(games[at].samples, list, strcspn(list, "/="));
                list += strcspn(list, " ");
                list += *list == ' ';
            }
        }
    }
}

/* ---- Each is edited ------------------------------------------------------------------------- */

typedef struct {
    const char *game, *base;
    const sample *sample;
    char *first, *second; /* whole lines */
} trial;

/* The lines go above the include, where they start at line 3, or below what the sample needs. */
static char *scenario_with(const trial *t, const char *above, const char *one, const char *verb,
                           const char *other)
{
    const sample *s = t->sample;
    char *text =
        formatted("wargame scenario 1\ngame %s\n%sinclude %s\n%s%s%s%s%s", t->game, above, t->base,
                  s->before ? s->before : "", one, verb, other, s->after ? s->after : "");
    set_context("%s", text);
    return text;
}

static char *text_without_warning(const trial *t, const char *one, const char *verb,
                                  const char *other)
{
    char *scenario = scenario_with(t, "", one, verb, other);
    wg_rules *rules = rules_without_warning(scenario);
    char *text = plain_text(rules);
    wg_rules_free(rules);
    free(scenario);
    return text;
}

static bool has_line(const char *text, const char *line)
{
    char *start = formatted("\n%s", line);
    const bool has = strstr(text, start) != NULL;
    free(start);
    return has;
}

/* Requires the scenario's first warning to be on `line`, which starts it. Frees the scenario. */
static void require_warning(char *scenario, const char *line, const char *saying)
{
    wg_rules *rules = rules_from_text(scenario);
    const wg_error *warning = wg_rules_warning(rules, 0);
    REQUIRE(warning != NULL, "there is no warning");
    const char *start = scenario;
    for (int32_t number = 1; number < warning->line; number++)
        start = strchr(start, '\n') + 1;
    REQUIRE(strncmp(start, line, strlen(line)) == 0 && strstr(warning->message, saying) != NULL &&
                warning->column >= 1 && warning->column < (int)strlen(line),
            "%d:%d: %s", warning->line, warning->column, warning->message);
    wg_rules_free(rules);
    free(scenario);
}

/* After the edit, the text has the second line and not the first. */
static void require_edit(const trial *t, const char *verb)
{
    char *text =
        text_without_warning(t, t->sample->way == CHANGES ? "" : t->first, verb, t->second);
    char *marked = formatted("replace %s", t->second);
    REQUIRE(has_line(text, t->second) || has_line(text, marked), "the edit is not in the text");
    REQUIRE(!has_line(text, t->first), "the old line is still there");
    free(marked);
    free(text);
}

/* Whether the base has a line about the sample's subject, which overrides one that is above it. */
static bool is_in_base(const trial *t)
{
    char *spec = formatted("%s:%s", t->game, t->base);
    wg_rules *rules = rules_from_spec(spec);
    char *text = plain_text(rules);
    char *start = formatted("%s%s", t->sample->subject, t->sample->way == CHANGES ? "" : " ");
    if (t->sample->way == CHANGES)
        *strrchr(start, ' ') = '\0'; /* without the value's name */
    const bool has = has_line(text, start);
    free(start);
    free(text);
    wg_rules_free(rules);
    free(spec);
    return has;
}

static void try_sample(const trial *t)
{
    const way how = t->sample->way;
    if (how != ADDS && how != LISTS && t->second != NULL)
        require_warning(scenario_with(t, "", t->first, "", t->second), t->first, "is overridden");
    if (how == SETS && t->second == NULL)
        require_warning(scenario_with(t, "", t->first, "", t->first), t->first, "repeats line");
    if ((how == SETS || how == CHANGES) && t->sample->after == NULL && is_in_base(t))
        require_warning(scenario_with(t, t->first, "", "", ""), t->first, "below the include");

    if (t->second != NULL)
        free(text_without_warning(t, how == LISTS ? t->first : "", "", t->second));
    if (t->second != NULL && (how == SETS || how == ADDS))
        require_edit(t, "replace ");
    if (t->second != NULL && (how == CHANGES || how == SETS))
        require_edit(t, "amend ");

    if (t->sample->after == NULL) {
        char *text = text_without_warning(t, t->first, "drop ", t->first);
        REQUIRE(!has_line(text, t->first), "the line was not dropped");
        free(text);
    }
}

static char *line_of(const sample *s, const char *rest)
{
    return rest != NULL ? formatted("%s%s%s\n", s->subject, *rest != '\0' ? " " : "", rest) : NULL;
}

/* Each table ends with an empty row. */
#define SAMPLES                                                                                    \
    (COUNT_OF(core) + COUNT_OF(battle_cry) + COUNT_OF(travelbattle) + COUNT_OF(waterloo) +         \
     COUNT_OF(revolution) - COUNT_OF(games))

TEST_EACH(every_keyword_can_be_edited_and_warns_of_a_lost_edit, SAMPLES)
{
    if (_i % 5 >= scaled(5)) /* a quick run takes some of them */
        return;
    int game = 0;
    const sample *s = games[0].samples;
    for (int at = 0; at < _i; at++)
        if ((++s)->subject == NULL)
            s = games[++game].samples;
    trial t = {games[game].game, games[game].base, s, line_of(s, s->first), line_of(s, s->second)};
    try_sample(&t);
    free(t.first);
    free(t.second);
}

/* ---- Lines that stand beside an included one ------------------------------------------------ */

/* Each keyword that adds, where a shipped scenario has a line for it to be mistaken for. */
static const char *const additions[][3] = {
    {BC_FILE "include fredericksburg\n", "objective union 0,0\n", "objective union 3,1 17,1 19,1"},
    {BC_FILE "include fredericksburg\n", "fieldworks r1h7 e\n", "fieldworks 13,1 se sw"},
    {CROSSROADS, "unit red guard e2 brigade 1\n", "unit red line e2 brigade 1"},
    {W15_FILE "include waterloo\n", "exit 0101\n", "exit 0501"},
    {W15_FILE "include campaign\n", "night 48 50\n", "night 48 49"},
    {QUATRE_BRAS "option wellingtons-reputation\n", "reputation q grants A1-1\n", "reputation q j"},
    {SARATOGA, "unit british Montreal 3 br\n", "unit british Montreal 2 br"},
    {SARATOGA, "arrive 1777-08 american at Albany 5 ca\n", "arrive 1777-08 american at Albany 2"},
    {SARATOGA, "victory british holds 1 Albany\n", "victory british towns 5"},
    {AR_FILE "include boston\n", "sudden-victory american towns 4\n", "sudden-victory american h"},
    {AR_FILE "include yorktown\n", "withdraw 1781-11 american 2 fr\n",
     "withdraw 1781-11 american 6"},
    {AR_FILE "include yorktown\n", "commerce Norfolk\n", "commerce \"Charlotte"},
    {AR_FILE "include greene\n", "free american within 1 Cheraw 5 ca\n",
     "free american within 1 Cheraw 4"},
};

TEST_EACH(a_line_beside_an_included_one_says_whether_that_stays, COUNT_OF(additions))
{
    const char *base = additions[_i][0];
    const char *line = additions[_i][1];
    require_warning(formatted("%s%s", base, line), line, "stays in force as well");
    for (int stays = 0; stays < 2; stays++) {
        char *scenario = formatted("%s%s %s", base, stays ? "add" : "replace", line);
        wg_rules *rules = rules_without_warning(scenario);
        char *text = plain_text(rules);
        ck_assert(strstr(text, line) != NULL);
        ck_assert_int_eq(has_line(text, additions[_i][2]), stays);
        free(text);
        wg_rules_free(rules);
        free(scenario);
    }
}
