/* Writes the fuzz targets' first inputs into FOLDER/TARGET/, from games that the library plays. */
#include <ctype.h>
#include <jansson.h>

#include "fuzz/fuzz.h"

enum {
    SPEC_SIZE = 2048,
    ACTIONS_SEARCHED = 3000, /* for steps of a kind not yet seen */
    ACTIONS_RECORDED = 24,
    ACTIONS_TYPED = 6
};

typedef struct maker {
    const char *folder;
    int32_t files;
    wg_rng rng;
    char prompts[512][128]; /* of the steps that have a position already */
    int32_t prompt_count;
} maker;

static FILE *new_seed(maker *make, const char *target)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/%s/%d", make->folder, target, make->files++);
    FILE *file = fopen(path, "wb");
    REQUIRE(file != NULL, "cannot write %s", path);
    return file;
}

/* Frees the text. Most of a saved game is its scenario, so only a small one is kept in it. */
static void write_saved(maker *make, const char *target, char *text)
{
    char *begin = strstr(text, "begin scenario\n");
    const char *end = strstr(text, "end scenario\n");
    if (begin != NULL && end != NULL && end - begin > 3500) {
        end += strlen("end scenario\n");
        memmove(begin, end, strlen(end) + 1);
    }
    FILE *file = new_seed(make, target);
    fputs(text, file);
    fclose(file);
    free(text);
}

static wg_action random_action(maker *make, const wg_state *state)
{
    return nth_action(state, (uint32_t)wg_rng_next(&make->rng));
}

static bool is_new_step(maker *make, const wg_state *state)
{
    const char *prompt = wg_state_prompt(state, WG_REFEREE);
    for (int32_t at = 0; at < make->prompt_count; at++)
        if (strncmp(make->prompts[at], prompt, sizeof make->prompts[at] - 1) == 0)
            return false;
    REQUIRE(make->prompt_count < COUNT_OF(make->prompts), "too many kinds of step");
    snprintf(make->prompts[make->prompt_count++], sizeof make->prompts[0], "%s", prompt);
    return true;
}

static void write_positions(maker *make, const wg_rules *rules)
{
    wg_state *state = NULL;
    wg_error err;
    REQUIRE_OK(wg_state_new_in_mode(rules, 1, WG_EXPLICIT_CHANCE | WG_ASK_FORCED, &state, &err));
    for (int32_t at = 0; at < ACTIONS_SEARCHED && wg_state_player(state) != WG_GAME_OVER; at++) {
        REQUIRE_OK(wg_state_apply(state, random_action(make, state), &err));
        if (is_new_step(make, state))
            write_saved(make, "position", saved_state(state));
    }
    wg_state_free(state);
}

static void write_own_file(maker *make, const wg_record *record)
{
    const int32_t viewer = wg_rng_below(&make->rng, WG_SPECTATOR + 1);
    const size_t size = wg_record_export(record, viewer, NULL, 0, NULL) + 1;
    char *text = malloc(size);
    REQUIRE(text != NULL && wg_record_export(record, viewer, text, size, NULL) > 0, "no own file");
    write_saved(make, "record", text);
}

static void write_record(maker *make, const wg_rules *rules)
{
    wg_record *record = NULL;
    wg_error err;
    REQUIRE_OK(wg_record_new(rules, 1, wg_rng_below(&make->rng, 8), &record, &err));
    if (wg_rng_below(&make->rng, 3) == 0) {
        wg_record *first = record;
        REQUIRE_OK(wg_record_from_state(wg_record_state(first), &record, &err));
        wg_record_free(first);
    }
    const wg_state *state = wg_record_state(record);
    for (int32_t at = 0; at < ACTIONS_RECORDED && wg_state_player(state) != WG_GAME_OVER; at++)
        REQUIRE_OK(wg_record_apply(record, random_action(make, state), &err));
    if (wg_rng_below(&make->rng, 3) == 0)
        wg_record_concede(record, 0, WG_RESIGNED, NULL);
    if (wg_rng_below(&make->rng, 3) == 0)
        REQUIRE_OK(wg_record_seek(record, wg_record_length(record) / 2, &err));

    if (wg_rng_below(&make->rng, 2) == 0) {
        REQUIRE_OK(wg_record_set_tag(record, "players", "\"Red\" and Blue", &err));
        wg_record_submit(record, 1, wg_record_serial(record, 1), "resign", NULL);
    }
    write_own_file(make, record);

    /* One that is typed by hand has no stored position. */
    char *text = saved_record(record);
    if (wg_rng_below(&make->rng, 3) == 0)
        *strstr(text, "begin position") = '\0';
    write_saved(make, "record", text);
    wg_record_free(record);
}

/* Writes a question in each usage, with a piece of the state wherever it wants one. */
static void write_questions(maker *make, const wg_state *state, FILE *file)
{
    static char json[1 << 20];
    wg_state_view(state, WG_REFEREE, json, sizeof json);
    json_t *view = json_loads(json, 0, NULL);
    wg_rules_describe(wg_state_rules(state), json, sizeof json);
    json_t *description = json_loads(json, 0, NULL);
    const json_t *pieces = json_object_get(view, "pieces");

    size_t at;
    const json_t *query;
    json_array_foreach (json_object_get(description, "queries"), at, query) {
        char usage[128];
        snprintf(usage, sizeof usage, "%s", json_string_value(json_object_get(query, "usage")));
        fputs("ask", file);
        for (const char *word = strtok(usage, " []."); word != NULL; word = strtok(NULL, " [].")) {
            const json_t *piece = json_array_get(
                pieces, (size_t)wg_rng_below(&make->rng, (int32_t)json_array_size(pieces)));
            const int32_t cell = (int32_t)json_integer_value(json_object_get(piece, "cell"));
            if (strcmp(word, "ID") == 0)
                word = json_string_value(json_object_get(piece, "name"));
            else if (strcmp(word, "SIDE") == 0)
                word = wg_rules_side_name(wg_state_rules(state), 0);
            else if (isupper((unsigned char)word[0]))
                word = wg_rules_cell_label(wg_state_rules(state), cell);
            fprintf(file, " %s", word != NULL ? word : "1");
        }
        fputc('\n', file);
    }
    json_decref(description);
    json_decref(view);
}

/* Plays a few actions, and writes each after `opening`, or after `marching` if it enters a hex. */
static void write_actions(maker *make, wg_state *state, const char *opening, const char *marching,
                          FILE *file)
{
    wg_error err;
    for (int32_t at = 0; at < ACTIONS_TYPED && wg_state_player(state) != WG_GAME_OVER; at++) {
        const wg_action action = random_action(make, state);
        char text[512];
        wg_state_action_text(state, action, text, sizeof text);
        fprintf(file, "%s%s\n", strncmp(text, "to ", 3) == 0 ? marching : opening, text);
        REQUIRE_OK(wg_state_apply(state, action, &err));
    }
}

static void write_phrases(maker *make, const char *spec, const wg_rules *rules)
{
    FILE *file = new_seed(make, "phrases");
    fprintf(file, "%s\n", spec);
    wg_state *state = NULL;
    wg_error err;
    REQUIRE_OK(wg_state_new_in_mode(rules, 1, WG_EXPLICIT_CHANCE, &state, &err));
    const int32_t skipped = wg_rng_below(&make->rng, 200);
    fprintf(file, "skip %d\n", (int)skipped);
    skip_actions(state, skipped);
    write_actions(make, state, "do ", "do ", file);
    write_questions(make, state, file);
    fputs("do done\nbot mcts:iterations=50:horizon=2\nbot master:ms=5\nrule BC-54\n", file);
    fclose(file);
    wg_state_free(state);
}

static void write_seats(maker *make, const char *spec, const wg_rules *rules)
{
    FILE *file = new_seed(make, "seats");
    fprintf(file, "%s\ntag players \"Red\" and Blue\n", spec);
    wg_state *state = NULL;
    wg_error err;
    REQUIRE_OK(wg_state_new(rules, 1, &state, &err));
    write_actions(make, state, "", "march ", file);
    fputs("undo\nskip 20\nmarch to albany\ntag players\nresign\n", file);
    fclose(file);
    wg_state_free(state);
}

static void write_calls(maker *make, const char *spec)
{
    FILE *file = new_seed(make, "calls");
    fprintf(file, "%s\n", spec);
    for (int32_t at = 0; at < 40; at++)
        fputc(wg_rng_below(&make->rng, 256), file);
    fclose(file);
}

/* The scenario, with the spec's variants as its own options. */
static void write_scenario(maker *make, const char *spec, const wg_rules *rules)
{
    FILE *file = new_seed(make, "scenario");
    char *text = scenario_text(rules);
    fputs(text, file);
    for (const char *letter = spec + strcspn(spec, "+"); *letter != '\0'; letter++) {
        if (*letter == '+')
            fputs("\noption ", file);
        else
            fputc(*letter, file);
    }
    fclose(file);
    free(text);
}

/* Only of small boards, which are quick to draw. */
static void write_view(maker *make, const wg_rules *rules)
{
    static char view[1 << 15];
    wg_state *state = NULL;
    wg_error err;
    REQUIRE_OK(wg_state_new(rules, 1, &state, &err));
    skip_actions(state, 30);
    if (wg_state_view(state, WG_REFEREE, view, sizeof view) < sizeof view) {
        FILE *file = new_seed(make, "view");
        fputs(view, file);
        fclose(file);
    }
    wg_state_free(state);
}

static void write_seeds(maker *make, const char *spec)
{
    const wg_rules *rules = rules_named(spec);
    write_scenario(make, spec, rules);
    write_positions(make, rules);
    write_record(make, rules);
    write_phrases(make, spec, rules);
    write_seats(make, spec, rules);
    write_calls(make, spec);
    write_view(make, rules);
}

/* Adds about half of a game's variants to a spec, of those that it can take. */
static void add_variants(maker *make, const json_t *variants, char *spec)
{
    size_t at;
    const json_t *variant;
    json_array_foreach (variants, at, variant) {
        if (wg_rng_below(&make->rng, 2) == 0)
            continue;
        const json_t *values = json_object_get(variant, "values");
        const char *value = json_string_value(json_array_get(
            values, (size_t)wg_rng_below(&make->rng, (int32_t)json_array_size(values))));
        const size_t used = strlen(spec);
        snprintf(spec + used, SPEC_SIZE - used, "+%s%s%s",
                 json_string_value(json_object_get(variant, "name")), value != NULL ? "=" : "",
                 value != NULL ? value : "");
        if (rules_named(spec) == NULL)
            spec[used] = '\0';
    }
}

/* Each way to edit an included line, and lines that get a warning. */
static void write_edits(maker *make)
{
    static const char *const edits[] = {
        "battle-cry\ncard rally 2\ninclude picket-duel\namend deck rally 1\nhexes woods 0,0 r1h1\n"
        "drop hexes woods 1,1\nreplace first confederate\nadd kind pikes dice 1\n"
        "kind artillery dice 2\nwith facing place 0,0 A\nplace 0,0 B\nedition works-ignore 2\n",
        "travelbattle\ninclude crossroads\namend lay west edge 4\ndrop unit red guard\n"
        "replace unit red guard e2 brigade 1\nkind cavalry move 3\nunit red line f2\n",
        "1815\ninclude ligny\namend unit FG-4 value 9 name \"A b\"\nunit FG-5 french cavalry 9\n"
        "replace odds 1:1\nresult 1 DR\ndrop brook 1334/1434\ndrop without w-e13\nnight 3 4\n",
        "1776\ninclude boston\namend unit british Boston 9 br 0 art\namend town Boston port 3\n"
        "victory british towns 1\nreplace french-force 2 fr\nleader british Gaje 1\n"};
    for (int at = 0; at < COUNT_OF(edits); at++) {
        FILE *file = new_seed(make, "scenario");
        fprintf(file, "wargame scenario 1\ngame %s", edits[at]);
        fclose(file);
    }
}

static void write_variant(maker *make)
{
    FILE *file = new_seed(make, "variant");
    fputs("wind/at=0 wind=1 smoke=+1 limits=pairs fog\nx-wave x-nod\nX-1 Salute.;X-2 *Nod*.\n"
          "X-2 salute twice;X-1 x-nod\ncard order\n"
          "wind at 3\nwind north 2\namend wind north 4\nsmoke 0,0 1\nreplace smoke 0,0 2\n"
          "limits guns 1 men 2\namend limits men 3\nfog\ndrop fog\n",
          file);
    fclose(file);
}

int main(int argc, char **argv)
{
    REQUIRE(argc == 2, "usage: seeds FOLDER");
    static maker make;
    make.folder = argv[1];
    wg_rng_seed(&make.rng, 1);
    static char json[1 << 20];
    wg_catalog(json, sizeof json);
    json_t *catalog = json_loads(json, 0, NULL);

    for (int32_t game = 0; game < wg_game_count(); game++) {
        const char *name = wg_game_name(game);
        const json_t *entry = json_array_get(json_object_get(catalog, "games"), (size_t)game);
        for (int32_t scenario = 0; scenario < wg_scenario_count(name); scenario++) {
            char spec[SPEC_SIZE];
            snprintf(spec, sizeof spec, "%s:%s", name, wg_scenario_name(name, scenario));
            if (scenario == 0)
                write_seeds(&make, spec);
            add_variants(&make, json_object_get(entry, "variants"), spec);
            write_seeds(&make, spec);
        }
    }
    write_edits(&make);
    write_variant(&make);
    json_decref(catalog);
    return 0;
}
