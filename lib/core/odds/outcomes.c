#include "core/odds/outcomes.h"

#include "base/hash.h"

#define NOBODY (-1)

static const char *const count_names[WGI_COUNTS] = {
    "lost", "eliminated", "retreated", "pushed-back", "captured", "scored", "won-game"};

wgi_toll wgi_toll_of(const wg_state *before, const wg_state *after)
{
    wgi_toll toll = {0};
    for (int32_t side = 0; side < 2; side++) {
        int32_t *counts = toll.counts[side];
        before->rules->game->odds->count(before, after, side, counts);
        counts[WGI_SCORED] = wgi_max(wg_state_score(after, side) - wg_state_score(before, side), 0);
        counts[WGI_WON_GAME] = wg_state_result(after, side) > 0;
    }
    return toll;
}

/* The side that suffers less, by the gravest count in which the two differ. */
static int32_t winner_of(const wgi_toll *toll)
{
    static const int32_t gravest_first[] = {WGI_ELIMINATED, WGI_RETREATED, WGI_PUSHED_BACK,
                                            WGI_LOST};
    for (int32_t at = 0; at < WGI_COUNT(gravest_first); at++) {
        const int32_t count = gravest_first[at];
        if (toll->counts[0][count] != toll->counts[1][count])
            return toll->counts[0][count] > toll->counts[1][count];
    }
    return NOBODY;
}

/* As in "Confederate: 2 figures lost, retreats." It writes nothing if nothing befell the side. */
static void write_side(wgi_writer *out, const wg_rules *rules, int32_t side, const int32_t *counts)
{
    static const wgi_count_words own_words[] = {{"1 point scored", "points scored"},
                                                {"wins the game", NULL}};
    bool has_begun = false;
    for (int32_t count = 0; count < WGI_COUNTS; count++) {
        const wgi_count_words *words = count < WGI_GAME_COUNTS
                                           ? &rules->game->odds->words[count]
                                           : &own_words[count - WGI_GAME_COUNTS];
        if (counts[count] == 0 || words->one == NULL)
            continue;
        if (!has_begun)
            wgi_write_word(out, wg_rules_side_name(rules, side));
        wgi_write(out, has_begun ? ", " : ": ");
        has_begun = true;
        if (counts[count] == 1 || words->several == NULL)
            wgi_write(out, words->one);
        else
            wgi_writef(out, "%d %s", (int)counts[count], words->several);
    }
    if (has_begun)
        wgi_write(out, ".");
}

static void write_toll(wgi_writer *out, const wg_rules *rules, const wgi_toll *toll)
{
    const int32_t first = winner_of(toll) == 0; /* the loser */
    write_side(out, rules, first, toll->counts[first]);
    write_side(out, rules, 1 - first, toll->counts[1 - first]);
    if (out->length == 0)
        wgi_write(out, "No effect.");
}

wgi_outcome *wgi_outcome_for(wgi_walk *walk, wgi_outcomes *outcomes, const wgi_toll *toll,
                             const char *text)
{
    uint64_t hash = wgi_hash_bytes(0, text, strlen(text));
    for (int32_t count = 0; count < WGI_COUNTS; count++)
        hash = wgi_hash(hash,
                        (uint64_t)toll->counts[0][count] << 32 | (uint32_t)toll->counts[1][count]);
    wgi_outcome *outcome = wgi_walk_find(walk, &outcomes->index, hash, sizeof *outcome);
    if (outcome == NULL || outcome->text != NULL)
        return outcome;

    char words[512];
    wgi_writer out = wgi_writer_on(words, sizeof words);
    if (text[0] == '\0') {
        write_toll(&out, walk->states[0]->rules, toll);
        text = words;
    }
    *outcome = (wgi_outcome){
        .next = outcomes->first, .toll = *toll, .text = wgi_walk_keep(walk, text, strlen(text))};
    outcomes->first = outcome;
    return outcome;
}

static bool comes_before(const wgi_outcome *one, const wgi_outcome *other)
{
    return one->billionths != other->billionths ? one->billionths > other->billionths
                                                : strcmp(one->text, other->text) < 0;
}

static void sort(wgi_outcomes *outcomes)
{
    wgi_outcome *unsorted = outcomes->first;
    outcomes->first = NULL;
    while (unsorted != NULL) {
        wgi_outcome *outcome = unsorted;
        unsorted = outcome->next;
        outcome->billionths = wgi_fraction_billionths(outcome->chance);
        wgi_outcome **link = &outcomes->first;
        while (*link != NULL && comes_before(*link, outcome))
            link = &(*link)->next;
        outcome->next = *link;
        *link = outcome;
    }
}

static void write_amount(wgi_walk *walk, wgi_json *json, const char *key, wgi_fraction amount)
{
    const int64_t billionths = wgi_fraction_billionths(amount);
    char digits[32];
    wgi_writer out = wgi_writer_on(digits, sizeof digits);
    wgi_writef(&out, "%d.%09d", (int)(billionths / WGI_BILLION), (int)(billionths % WGI_BILLION));
    wgi_json_object(json, key);
    if (!wgi_json_fraction(json, amount) || billionths < 0)
        wgi_walk_refuse(walk, "digits");
    wgi_json_raw(json, "value", digits, out.length);
    wgi_json_end_object(json);
}

static void write_totals(wgi_walk *walk, wgi_json *json, const wgi_outcomes *outcomes, int32_t side)
{
    wgi_fraction wins = {0};
    wgi_fraction expected = {0};
    wgi_fraction chances[WGI_COUNTS] = {0};
    for (const wgi_outcome *one = outcomes->first; one != NULL; one = one->next) {
        if (winner_of(&one->toll) == side)
            wgi_fraction_add(&wins, one->chance);
        for (int32_t count = 0; count < WGI_COUNTS; count++)
            if (one->toll.counts[side][count] > 0)
                wgi_fraction_add(&chances[count], one->chance);
        wgi_fraction loss = one->chance;
        wgi_fraction_scale(&loss, (uint64_t)one->toll.counts[side][WGI_LOST], 1);
        wgi_fraction_add(&expected, loss);
    }
    wgi_json_object(json, NULL);
    write_amount(walk, json, "wins", wins);
    for (int32_t count = 0; count < WGI_COUNTS; count++)
        write_amount(walk, json, count_names[count], chances[count]);
    write_amount(walk, json, "expected-loss", expected);
    wgi_json_end_object(json);
}

void wgi_json_outcomes(wgi_walk *walk, wgi_json *json, wgi_outcomes *outcomes)
{
    if (walk->status != WG_OK)
        return;
    sort(outcomes);
    wgi_json_bool(json, "exact", outcomes->trials == 0);
    wgi_json_int(json, "trials", outcomes->trials);
    wgi_json_array(json, "sides");
    write_totals(walk, json, outcomes, 0);
    write_totals(walk, json, outcomes, 1);
    wgi_json_end_array(json);

    wgi_json_array(json, "outcomes");
    for (const wgi_outcome *one = outcomes->first; one != NULL; one = one->next) {
        wgi_json_object(json, NULL);
        write_amount(walk, json, "chance", one->chance);
        wgi_json_string(json, "text", one->text);
        wgi_json_index(json, "winner", winner_of(&one->toll));
        for (int32_t count = 0; count < WGI_COUNTS; count++)
            wgi_json_pair(json, count_names[count], one->toll.counts[0][count],
                          one->toll.counts[1][count]);
        wgi_json_end_object(json);
    }
    wgi_json_end_array(json);
}
