/* Playing a study's rows, and summing them up. */
#include "ai/study/study.h"

#include <string.h>

#include "ai/match.h"
#include "ai/study/summary.h"
#include "base/error.h"

/* With one row nothing is compared, so only so many games need be kept. It is even. */
#define GAMES_AT_ONCE (1 << 16)

/* Room for a row's results. */
typedef struct results {
    wg_match_game *games;
    uint64_t *digests;
} results;

static bool make_room(wgi_arena *arena, int32_t games, bool with_digests, results *out)
{
    out->games = wgi_arena_take(arena, (size_t)games, sizeof *out->games);
    if (with_digests)
        out->digests = wgi_arena_take(arena, (size_t)games, sizeof *out->digests);
    return out->games != NULL && (!with_digests || out->digests != NULL);
}

/* The games that were finished before a stop are tallied, up to the first that was not. */
static wg_status play_base(wgi_row *row, wg_match terms, int32_t room, results own, wg_error *err)
{
    wg_status status = WG_OK;
    terms.digests = own.digests;
    for (int32_t left = terms.games; status == WG_OK && left > 0; left -= terms.games) {
        const int32_t count = left <= room ? left : room - terms.first_game % 2;
        terms.games = count;
        memset(own.games, 0, (size_t)count * sizeof *own.games);
        status = wgi_play_match(row->rules, &terms, row->tally.games, own.games, err);
        for (terms.games = 0; terms.games < count && own.games[terms.games].ending != WG_PLAYING;)
            terms.games++;
        wgi_tally_games(&row->tally, &terms, own.games, NULL, NULL);
        terms.first_game += terms.games;
    }
    return status;
}

static wg_status play_rows(wg_study *study, wg_match terms, int32_t room, results base,
                           results other, wg_error *err)
{
    wg_status status = play_base(study->rows, terms, room, base, err);
    terms.digests = other.digests;
    for (int32_t at = 1; status == WG_OK && at < study->row_count; at++) {
        wgi_row *row = &study->rows[at];
        status = wgi_play_match(row->rules, &terms, at * terms.games, other.games, err);
        if (status == WG_OK)
            wgi_tally_games(&row->tally, &terms, other.games, base.games, base.digests);
        else if (status == WG_ERROR_VARIANT)
            wgi_error_append(err, ", in the row \"%.40s\"", row->variant);
    }
    return status;
}

static void start_afresh(wg_study *study, const wg_match *terms)
{
    study->terms = *terms;
    for (int32_t bot = 0; bot < 2; bot++) {
        wgi_give_text(terms->bots[bot], study->bots[bot], sizeof study->bots[bot]);
        study->terms.bots[bot] = study->bots[bot];
    }
    for (int32_t at = 0; at < study->row_count; at++)
        study->rows[at].tally = (wgi_tally){0};
}

wg_status wg_study_play(wg_study *study, const wg_match *match, wg_error *err)
{
    if (study == NULL || match == NULL)
        return wgi_null_argument(err, __func__);
    wg_match terms;
    wg_status status = wgi_read_terms(match, &terms, err);
    if (status != WG_OK)
        return status;
    if (terms.games > INT32_MAX / study->row_count)
        return wgi_fail(err, WG_ERROR_ARGUMENT, "a study has fewer than 2^31 games in all");

    const bool compares = study->row_count > 1;
    const int32_t room = compares ? terms.games : wgi_min(terms.games, GAMES_AT_ONCE);
    wgi_arena scratch = {.allocator = study->arena.allocator};
    results base = {0};
    results other = {0};
    if (make_room(&scratch, room, compares, &base) &&
        (!compares || make_room(&scratch, room, true, &other))) {
        start_afresh(study, &terms);
        status = play_rows(study, terms, room, base, other, err);
    } else {
        status = wgi_out_of_memory(err);
    }
    wgi_arena_free(&scratch);
    return status;
}

size_t wg_study_summary(const wg_study *study, int32_t row, char *buf, size_t capacity)
{
    if (study != NULL && wgi_below(row, study->row_count) && study->rows[row].tally.games > 0)
        return wgi_give_summary(study->rows[row].rules, &study->terms, &study->rows[row].tally, buf,
                                capacity);
    if (study == NULL || row != WG_ALL_ROWS)
        return wgi_give_nothing(buf, capacity);

    const int32_t games = study->rows[0].tally.games;
    wgi_json json = wgi_json_on(buf, capacity);
    wgi_json_object(&json, NULL);
    wgi_write_terms(&json, study->rows[0].rules, &study->terms, games);
    wgi_json_array(&json, "rows");
    for (const wgi_row *at = study->rows;
         at < study->rows + study->row_count && at->tally.games == games; at++) {
        wgi_json_object(&json, NULL);
        wgi_json_string(&json, "variant", at->variant);
        wgi_json_string(&json, "spec", wg_rules_spec(at->rules));
        if (games > 0)
            wgi_write_measures(&json, &study->terms, &at->tally);
        wgi_json_end_object(&json);
    }
    wgi_json_end_array(&json);
    wgi_json_strings(&json, "left_out", study->left_out, study->left_out_count);
    wgi_json_end_object(&json);
    return json.out.length;
}
