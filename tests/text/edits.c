/* `amend`, `replace`, `drop`, `add` and conditions: what they do, what they refuse, and saving. */
#include "text/edited.h"

/* A scenario, then words that its text must have, and words that it must no longer have. */
static const char *const edits[][3] = {
    {QUATRE_BRAS "amend unit FG-4 morale 4\n",
     "\nunit FG-4 french cavalry 7 morale 4 shock 1 name \"Guard Light Cavalry "
     "(Lefebvre-Desnouettes)\"\nunit FG-5",
     "cavalry 7 morale 5"},
    {QUATRE_BRAS "AMEND unit fg-4 name \"a \\\"b\\\"\" value 9 old-guard\n",
     "cavalry 9 morale 5 shock 1 old-guard name \"a \\\"b\\\"\"\n", "Lefebvre"},
    {QUATRE_BRAS "amend unit FG-4 value 9\namend unit FG-4 shock 2\n",
     "FG-4 french cavalry 9 morale 5 shock 2", "FG-4 french cavalry 7"},
    {QUATRE_BRAS "replace unit FG-4 french cavalry 9\n", "\nunit FG-4 french cavalry 9\nunit FG-5",
     "Lefebvre"},
    {QUATRE_BRAS "amend piece FG-4 reduced\namend piece FG-4 due 2 charleroi\n",
     "piece FG-4 due 2 charleroi reduced\n", "at 1945"},
    {QUATRE_BRAS "amend terrain town shift 1\n",
     "town costs 2 2 2 shift 1 blocks-sight stops-charges\n", "shift 2"},
    {QUATRE_BRAS "amend odds 1:5 1:3 1:2 1:1 3:2 2:1 3:1 4:1 6:1\n", "4:1 6:1\nresult 1 AE", "5:1"},
    {QUATRE_BRAS "amend charge-threshold 1:1\n", "\nwith w-e8 charge-threshold 1:1\n",
     "threshold 1:2"},
    {QUATRE_BRAS "amend charge-threshold 1:1\n", "\ncharge-threshold 1:1\n", "threshold 1:3"},
    {QUATRE_BRAS "replace charge-threshold 1:1\n", "\ncharge-threshold 1:1\n", "w-e8"},
    {QUATRE_BRAS "drop without w-e13\n", "without w-e12", "w-e13"},
    {QUATRE_BRAS "drop brook 1334/1434 1335/1434\n", "\nbrook 1335/1336 1335/1435", "1334/1434"},
    {QUATRE_BRAS "drop hexes woods 1018\nhexes woods 1018 1019\n", "woods 1018 1019",
     "woods 1018\n"},
    {ANTIETAM "amend unit union infantry r6h3 hex 6,6 figures 2\n",
     "\nunit union infantry 6,6 figures 2\nunit union infantry 1,7", "infantry 4,6"},
    {ANTIETAM "drop unit union infantry r6h3\n", "infantry 1,7", "infantry 4,6"},
    {ANTIETAM "drop unit\ndrop general\nunit union cavalry 0,8\nunit confederate cavalry 0,0\n",
     "\ngenerals move", "\ngeneral "},
    {ANTIETAM "amend terrain woods cover -2\n", "\nterrain woods cover -2\n", "amend"},
    {BC_FILE "include picket-duel\namend deck sharp-shooter 2 rally 1\n",
     "deck assault-centre 3 sharp-shooter 2 rally 1\n", "sharp-shooter 1"},
    {CROSSROADS "amend lay west edge 4\n", "lay west ridge edge 4\n", "edge 2"},
    {SARATOGA "amend unit british \"New York\" 20 br 0 tm\namend unit british Montreal 1 in\n",
     "\"New York\" 20 br 2 art 4 sup 1 mag fort\n", "22 br"},
    {SARATOGA "amend arrive 1777-08 american at Albany date 1777-09\n",
     "arrive 1777-09 american at Albany 2 ca 1 sup\n", "08 american at Albany"},
    {SARATOGA "replace unit british 27,7 5 br\n", "\nunit british Montreal 5 br\n",
     "Montreal 2 br"},
    {SARATOGA "amend arrive 1777-08 american at 26,19 5 ca\n", "at Albany 5 ca 1 sup",
     "at Albany 2"},
    {SARATOGA "drop unit british 27,7\n", "unit british Oswego", "british Montreal"},
    {SARATOGA "unit american 24,30 1 ca\ndrop unit american Trenton\n", "Albany", "american 24,30"},
    {SARATOGA "add unit british 27,7 5 br\ndrop unit british 27,7\n", "Montreal 2 br", "27,7 5 br"},
    {SARATOGA "fort american Albany 24,30\ndrop fort american Trenton\n", "fort american Albany\n",
     "Albany 24,30"},
    {AR_FILE "include tables\ninclude saratoga\n", "\nkind br mp 7\n", "include"},
    {QUATRE_BRAS "drop brook 1434/1334 1335/1434\n", "\nbrook 1335/1336 1335/1435", "1334/1434"},
    {QUATRE_BRAS "brook 1434/1334\ndrop brook 1434/1334\n", "1334/1434", "1434/1334"},
    {QUATRE_BRAS "road 0101 0102 0103\ndrop road 0103 0102 0101\n", "\nroad ", "road 0101"},
    {SARATOGA "amend town Albany port 3\n", "town 26,19 Albany strategic port 3\n", "\"Albany\""},
    {SARATOGA "amend militia british canada max 9\n", "\nmilitia british canada 1 2 9\n", "amend"},
    {SARATOGA "amend victory british towns 4\n", "victory british towns 4 in middle-states\n",
     "towns 5"},
    {AR_FILE "include boston\nreplace victory british towns 3\n",
     "holds 1 Boston\nvictory british towns 3\n", "towns 2"},
    {AR_FILE "include boston\ndrop option screening\ndrop lift\n", "decoys 2", "screening"},
};

TEST_EACH(an_edit_changes_the_text_and_is_saved, COUNT_OF(edits))
{
    set_context("%s", edits[_i][0]);
    wg_rules *rules = rules_without_warning(edits[_i][0]);
    char *text = plain_text(rules);
    REQUIRE(strstr(text, edits[_i][1]) != NULL, "the text lacks: %s", edits[_i][1]);
    REQUIRE(strstr(text, edits[_i][2]) == NULL, "the text still has: %s", edits[_i][2]);

    /* A saved game opens with these rules, and with its own. */
    wg_record *record = new_record(rules, 1, 0);
    wg_rng rng;
    wg_rng_seed(&rng, 1);
    record_randomly(record, &rng, 20);
    char *saved = saved_record(record);
    wg_rules *own = NULL;
    wg_error err;
    REQUIRE_OK(wg_builder_load(NULL, saved, strlen(saved), &own, &err));
    ck_assert_ptr_null(wg_rules_warning(own, 0));
    for (int at = 0; at < 2; at++) {
        wg_record *loaded = NULL;
        REQUIRE_OK(wg_record_load(at == 0 ? rules : own, saved, strlen(saved), &loaded, &err));
        ck_assert_int_lt(wg_record_divergence(loaded, NULL), 0);
        ck_assert(same_state(wg_record_state(loaded), wg_record_state(record)));
        wg_record_free(loaded);
    }
    wg_rules_free(own);
    free(saved);
    wg_record_free(record);
    free(text);
    wg_rules_free(rules);
}

static const struct {
    const char *text;
    int line, column;
    const char *saying;
} refusals[] = {
    {ANTIETAM "amend\n", 4, 1, "the keyword is missing"},
    {ANTIETAM "add\n", 4, 1, "the line to add is missing"},
    {ANTIETAM "drop unti\n", 4, 6, "did you mean \"unit\"?"},
    {ANTIETAM "drop game\n", 4, 6, "no \"game\" lines to drop"},
    {QUATRE_BRAS "amend leader Nay radius 2\n", 4, 7, "did you mean \"leader Ney\"?"},
    {BC_FILE "drop unit\ninclude antietam\n", 3, 6, "must come first"},
    {ANTIETAM "drop unit union infantry 6,6\n", 4, 6, "no earlier line starts with"},
    {ANTIETAM "drop card bombard\n", 4, 6, "cannot be dropped"},
    {SARATOGA "drop ice\n", 4, 6, "cannot be dropped"},
    {ANTIETAM "replace terrain woods cover -2\n", 4, 9, "leave out \"replace\""},
    {ANTIETAM "replace hexes woods 0,0\n", 4, 9, "lines add up"},
    {ANTIETAM "amend hand-size union\n", 4, 7, "the value to amend is missing"},
    {ANTIETAM "with facing drop unit\noption facing\n", 4, 13, "cannot depend on a variant"},
    {ANTIETAM "with facng card bombard 1\n", 4, 6, "no variant \"facng\""},
    {QUATRE_BRAS "amend unit FG-4 morale 9\n", 4, 24, "from 0 to 6"},
    {QUATRE_BRAS "amend unit FG-4 value\n", 4, 17, "missing"},
    {QUATRE_BRAS "amend unit FG-4 moral 4\n", 4, 17, "did you mean \"morale\"?"},
    {QUATRE_BRAS "drop brook 1334/1434 0101/0102\n", 4, 22, "\"0101/0102\""},
    {QUATRE_BRAS "drop road 1660 1659\n", 4, 6, "all of a longer line"},
    {SARATOGA "drop sides water 33,1 se\n", 4, 6, "all of a longer line"},
    {ANTIETAM "unit union cavalry 4,6\n", 4, 20, "to change \"unit union infantry 4,6\", start"},
    {SARATOGA "town 27,7 Mount\ndrop unit british 27,7\n", 5, 6, "no earlier line"},
    {QUATRE_BRAS "drop brook 0102/0101\n", 4, 12, "\"0102/0101\""},

    /* A name from a variant that is off */
    {ANTIETAM "terrain lake cover -2\n", 4, 9, "variant extra-terrain, which is off"},
    {ANTIETAM "kind dismounted move 2\n", 4, 22, "variant dismounted-cavalry, which is off"},
    {ANTIETAM "card scout-left 3\n", 4, 6, "variant edition-2010, which is off"},
    {ANTIETAM "hand union scout-left\n", 4, 12, "variant edition-2010, which is off"},
    {ANTIETAM "die charge flag\n", 4, 5, "variant charges, which is off"},
    {ANTIETAM "card assault 3\n", 4, 6, "unknown card"},
    {CROSSROADS "unit red skirmisher j3\n", 4, 10, "variant skirmishers, which is off"},

    /* A clash with another line */
    {QUATRE_BRAS "unit F1-1 french infantry 9 due 2 charleroi\n", 4, 29,
     "\"piece F1-1 due 6 charleroi\" included on line 3 has placed F1-1 already; choose another "
     "id, "
     "or end this line before \"due\" and write \"piece F1-1 due 2 charleroi\""},
    {QUATRE_BRAS "unit X french infantry 4 at 0101\nunit X french cavalry 4 at 0102\n", 5, 25,
     "on line 4 has placed X"},
    {"wargame position 1\nrules 1815\npiece Ney at 0101\npiece Ney at 0102\n", 4, 7,
     "line 3 has placed Ney"},
    {QUATRE_BRAS "drop unit FG-4\n", 4, 6, "write \"piece FG-4 absent\""},
    {QUATRE_BRAS "drop leader Ney\n", 4, 6, "write \"piece Ney absent\""},
    {QUATRE_BRAS "drop gate mons\n", 4, 6, "\"piece A1-1 due 7 mons\" included on line 3 needs"},
    {CROSSROADS "drop board ridge\n", 4, 6, "\"lay west ridge edge 2\" included on line 3 needs"},
    {SARATOGA "drop town Albany\n", 4, 6, "takes away the town \"Albany\""},
    {SARATOGA "amend town Albany name Orange\n", 4, 7, "takes away the town \"Albany\""},
    {ANTIETAM "kind pikes dice 1\nunit union pikes 0,8\ndrop kind pikes\n", 6, 6,
     "on line 5 needs"},

    {QUATRE_BRAS "replace night 3 4\n", 4, 9, "several earlier lines"},
    {SARATOGA "replace victory american towns 3\n", 4, 9, "\"victory british\""},
};

TEST_EACH(an_edit_that_fits_no_line_is_refused, COUNT_OF(refusals))
{
    wg_error err;
    const char *text = refusals[_i].text;
    ck_assert_int_eq(try_loading(text, strlen(text), &err), WG_ERROR_TEXT);
    REQUIRE(err.line == refusals[_i].line && err.column == refusals[_i].column &&
                strstr(err.message, refusals[_i].saying) != NULL,
            "%s%d:%d: %s", text, err.line, err.column, err.message);
}

TEST(edits_have_limits)
{
    char *text = formatted(ANTIETAM);
    for (int at = 0; at < 1000; at++)
        append(&text, "amend hand-size union %d\n", 1 + at % 9);
    wg_rules_free(rules_without_warning(text));
    append(&text, "drop place\n");
    wg_error err;
    ck_assert_int_eq(try_loading(text, strlen(text), &err), WG_ERROR_LIMIT);
    ck_assert_int_eq(err.line, 1004);
    free(text);

    text = formatted(QUATRE_BRAS "amend unit FG-4 name %04060d\n", 0);
    ck_assert_int_eq(try_loading(text, strlen(text), &err), WG_ERROR_LIMIT);
    ck_assert_int_eq(err.line, 4);
    free(text);
}

TEST(edits_and_warnings_survive_the_failure_of_any_allocation)
{
    static const char text[] = BC_FILE "card rally 2\ninclude picket-duel\namend deck rally 1\n"
                                       "hexes woods 0,0 1,1\ndrop hexes woods 1,1\n"
                                       "replace first confederate\nkind pikes dice 1\n";
    for (long refused = 1;; refused++) {
        counting_allocator counter;
        counting_allocator_init(&counter);
        counter.refused_call = refused;
        wg_rules *rules = NULL;
        wg_error err;
        const wg_status status = try_rules(NULL, text, &counter.allocator, &rules, &err);
        ck_assert_int_eq(status, counter.calls < refused ? WG_OK : WG_ERROR_MEMORY);
        wg_rules_free(rules);
        ck_assert_int_eq(counter.live, 0);
        if (status == WG_OK)
            break;
    }
}

TEST(a_position_and_a_record_may_give_a_hex_by_row_and_place)
{
    static const char text[] = "wargame record 1\nrules battle-cry\nbegin start\nactive union\n"
                               "unit union infantry r8h7\nunit confederate infantry r0h1\n"
                               "hand union skirmish-centre\nend start\nbegin log\n"
                               "union play skirmish-centre\nunion order %s\nend log\n";
    wg_error err;
    char *sound = replaced(text, "%s", "r8h7");
    REQUIRE_OK(try_loading(sound, strlen(sound), &err));
    char *odd = replaced(text, "%s", "7,8");
    ck_assert_int_eq(try_loading(odd, strlen(odd), &err), WG_ERROR_TEXT);
    REQUIRE(strstr(err.message, "r8h7 for hex 7 of row 8") != NULL, "%s", err.message);
    free(odd);
    free(sound);
}
