#include "study/study.h"

#include <stdlib.h>

bool read_terms(struct study *study, const struct options *options, const char *default_bots,
                int default_games)
{
    study->terms = read_match(&study->playing, options, default_games);
    for (int bot = 0; bot < 2; bot++)
        study->terms.bots[bot] = study->bots.names[bot];
    const char *bots = options->text[OPT_BOTS];
    return parse_bot_pair(bots ? bots : default_bots, &study->bots);
}

static int play(struct study *study, wg_study *rows)
{
    json_t *plan = fetch_summary(rows, WG_ALL_ROWS);
    int64_t row_count = (int64_t)json_array_size(json_object_get(plan, "rows"));
    json_decref(plan);

    begin_playing(&study->playing, study->terms.games * row_count);
    wg_error err;
    wg_status status = wg_study_play(rows, &study->terms, &err);
    study->summary = fetch_summary(rows, study->row);
    return end_playing(&study->playing, study->rules, status, &err);
}

int run_study(struct study *study, const struct options *options, const struct loader *loader,
              bool (*report)(const struct study *study, const struct options *options))
{
    study->rules = load_rules(loader, options->operands[0]);
    wg_study *rows = NULL;
    wg_error err;
    if (study->rules &&
        wg_study_new(study->rules, options->variants, study->variant_count, &rows, &err) != WG_OK)
        fail_in(NULL, &err);
    int status = rows ? play(study, rows) : EXIT_BAD_INPUT;
    bool has_games = number_at(study->summary, "games", 0) > 0;
    if (status == EXIT_SUCCESS && has_games && !report(study, options))
        status = EXIT_BAD_INPUT;
    json_decref(study->summary);
    wg_study_free(rows);
    wg_rules_free(study->rules);
    pass_on_ctrl_c(&study->playing, has_games, "game");
    return status;
}
