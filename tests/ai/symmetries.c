/*
 * Flipped play commutes with `apply`. A scenario's text is mirrored or turned, and two games are
 * played side by side: every observation and mask of one must be the permuted one of the other.
 */
#include <ctype.h>

#include "ai/observing.h"

typedef struct {
    bool is_turn; /* else a mirror */
    bool is_battle_cry;
    int width, height;
} flip;

/* ---- Flipping a scenario's text ------------------------------------------------------------- */

static const char *partner(const char *word, const char *const *pairs)
{
    for (int at = 0; pairs[at] != NULL; at++)
        if (strcmp(word, pairs[at]) == 0)
            return pairs[at ^ 1];
    return word;
}

#define PARTNER(word, ...) partner(word, (const char *const[]){__VA_ARGS__, NULL})

static char *flipped_hex_word(flip how, char *const *words, int at)
{
    const char *word = words[at];
    char *end;
    const int number = (int)strtol(word, &end, 10);
    if (end > word && *end == ',' && isdigit((unsigned char)end[1])) {
        const int y = (int)strtol(end + 1, NULL, 10);
        return formatted("%d,%d", how.width - 1 - number, how.is_turn ? how.height - 1 - y : y);
    }
    if (how.is_turn && at == 1 && strcmp(words[0], "row") == 0)
        return formatted("%d", how.height - 1 - number);
    if (how.is_turn && strcmp(words[0], "south") == 0)
        word = PARTNER(word, "union", "confederate");
    if (strcmp(words[0], "sides") == 0 || strcmp(words[0], "fieldworks") == 0)
        word = how.is_turn ? PARTNER(word, "e", "w", "ne", "sw", "se", "nw")
                           : PARTNER(word, "e", "w", "ne", "nw", "se", "sw");
    return formatted("%s", word);
}

/* TB-5: a board's mirror has edges 2 and 4 swapped. Half a turn also swaps the colours. */
static char *flipped_square_word(flip how, char *const *words, int at)
{
    const char *word = words[at];
    if (islower((unsigned char)word[0]) && isdigit((unsigned char)word[1])) {
        const int row = (int)strtol(word + 1, NULL, 10);
        return formatted("%c%d", 't' - (word[0] - 'a'), how.is_turn ? how.height + 1 - row : row);
    }
    if (how.is_turn)
        word = how.height > 10 ? PARTNER(word, "west", "north-east", "east", "north-west")
                               : PARTNER(word, "west", "east");
    else if (strcmp(words[0], "lay") == 0)
        word = PARTNER(word, "west", "east", "north-west", "north-east", "2", "4");
    return formatted("%s", how.is_turn ? PARTNER(word, "red", "blue") : word);
}

static void append_flipped_line(char **text, flip how, char *line)
{
    char *words[64];
    int count = 0;
    for (char *word = line + strspn(line, " "); *word != '\0'; word += strspn(word, " ")) {
        words[count++] = word;
        word += strcspn(word, " ");
        if (*word != '\0')
            *word++ = '\0';
    }
    if (count == 0 || words[0][0] == '#' || strcmp(words[0], "summary") == 0)
        return;
    const bool is_row = strcmp(words[0], how.is_battle_cry ? "row" : "board") == 0;
    const int first_reversed = !is_row ? count : how.is_battle_cry ? 2 : how.is_turn ? count : 3;
    for (int at = 0; at < count; at++) {
        const int from = at < first_reversed ? at : count - 1 - (at - first_reversed);
        char *word = (how.is_battle_cry ? flipped_hex_word : flipped_square_word)(how, words, from);
        append(text, "%s%c", word, at == count - 1 ? '\n' : ' ');
        free(word);
    }
}

static wg_rules *flipped_rules(const wg_rules *rules, const char *spec, bool is_turn)
{
    flip how = {is_turn, strncmp(spec, "battle-cry", 10) == 0, 0, 0};
    wg_observer *observer = new_observer(rules, 0);
    int32_t points[2048];
    const int32_t count = wg_observer_table(observer, WG_TABLE_CELL_POINTS, NULL, points, 2048);
    for (int32_t at = 0; at < count; at += 2) {
        how.width = points[at] >= how.width ? points[at] + 1 : how.width;
        how.height = points[at + 1] >= how.height ? points[at + 1] + 1 : how.height;
    }
    wg_observer_free(observer);

    char *original = scenario_text(rules);
    char *text = NULL;
    for (char *line = original, *end; (end = strchr(line, '\n')) != NULL; line = end + 1) {
        *end = '\0';
        append_flipped_line(&text, how, line);
    }
    wg_rules *flipped;
    wg_error err;
    REQUIRE_OK(try_rules(spec, text, NULL, &flipped, &err));
    free(text);
    free(original);
    return flipped;
}

/* ---- Playing side by side ------------------------------------------------------------------- */

typedef struct {
    wg_observer *ours, *theirs;
    int32_t *from[WG_ARRAY_ACTIONS + 1]; /* by array */
} pairing;

typedef struct {
    pairing pairs[4]; /* the first is full, and numbers the actions that are played */
    int32_t swap;     /* 1 if the flipped game has the players' numbers swapped */
} duet;

static pairing pair_up(const wg_rules *ours, const wg_rules *theirs, int32_t flags,
                       int32_t symmetry)
{
    pairing pair = {new_observer(ours, flags), new_observer(theirs, flags), {0}};
    const int32_t arrays[] = {WG_ARRAY_DYNAMIC, WG_ARRAY_STATIC, WG_ARRAY_ACTIONS};
    for (int at = 0; at < COUNT_OF(arrays); at++) {
        const int32_t length = wg_observer_symmetry(pair.ours, symmetry, arrays[at], NULL, 0);
        REQUIRE(length >= 0, "there is no symmetry %d", symmetry);
        int32_t *from = pair.from[arrays[at]] = allocate((size_t)length + 1, sizeof *from);
        wg_observer_symmetry(pair.ours, symmetry, arrays[at], from, length);
        for (int32_t index = 0; index < length; index++)
            REQUIRE(from[from[index]] == index, "the symmetry is not its own inverse");
    }
    return pair;
}

/* Tokens are a set: each of our rows, permuted, must be one of theirs. It uses `theirs` up. */
static bool are_same_rows(wg_plane part, const uint8_t *ours, const int32_t *from, uint8_t *theirs)
{
    const size_t width = (size_t)part.columns;
    uint8_t *first = theirs + part.offset;
    const uint8_t *end = first + length_of(part);
    for (from += part.offset; first < end; first += width) {
        uint8_t row[256];
        for (size_t at = 0; at < width; at++)
            row[at] = ours[*from++];
        uint8_t *match = first;
        while (match < end && memcmp(match, row, width) != 0)
            match += width;
        if (match == end)
            return false;
        memmove(match, first, width);
    }
    return true;
}

static bool is_permuted(wg_plane part, const uint8_t *ours, const int32_t *from, uint8_t *theirs)
{
    if (strcmp(part.name, "tokens") == 0)
        return are_same_rows(part, ours, from, theirs);
    const int32_t end = part.offset + length_of(part);
    for (int32_t at = part.offset; at < end; at++)
        if (theirs[at] != ours[from[at]])
            return false;
    return true;
}

/* The name of the first part that is not the permuted one, or NULL. No states: the static parts. */
static const char *difference(const duet *both, const pairing *pair, const wg_state *state,
                              const wg_state *image, int32_t player)
{
    const int32_t array = state != NULL ? WG_ARRAY_DYNAMIC : WG_ARRAY_STATIC;
    uint8_t *ours = observed(pair->ours, state, player);
    uint8_t *theirs = observed(pair->theirs, image, player ^ both->swap);
    const char *found = NULL;
    wg_plane part = {.size = sizeof part};
    for (int32_t index = 0; wg_observer_plane(pair->ours, array, index, &part, NULL) == WG_OK;
         index++) {
        if (both->swap && (strcmp(part.name, "observer") == 0 || strcmp(part.name, "player") == 0))
            continue;
        if (found == NULL && !is_permuted(part, ours, pair->from[array], theirs))
            found = part.name;
    }
    free(theirs);
    free(ours);
    return found;
}

static void require_alike(const duet *both, const wg_state *state, const wg_state *image,
                          int32_t player)
{
    for (const pairing *pair = both->pairs; pair < both->pairs + COUNT_OF(both->pairs); pair++) {
        const char *part = difference(both, pair, state, image, player);
        REQUIRE(part == NULL, "observer %d differs in \"%s\"", (int)(pair - both->pairs), part);
        if (state == NULL || wg_state_player(state) < 0)
            continue;
        uint8_t masks[2][1024];
        wg_observer_mask(pair->ours, state, masks[0], 1024);
        wg_observer_mask(pair->theirs, image, masks[1], 1024);
        for (wg_action at = 0; at < wg_rules_action_count(wg_state_rules(state)); at++)
            REQUIRE(masks[1][at] == masks[0][pair->from[WG_ARRAY_ACTIONS][at]],
                    "masks differ at %d", at);
    }
}

/* Some outcome that is just as likely must lead to the image of `after`. For dice it is the same.
 */
static void follow_chance(const duet *both, const wg_state *before, wg_action outcome,
                          const wg_state *after, wg_state *image)
{
    wg_action outcomes[2][512];
    uint64_t weights[2][512];
    const int32_t count = wg_state_outcomes(before, outcomes[0], weights[0], 512);
    ck_assert_int_eq(wg_state_outcomes(image, outcomes[1], weights[1], 512), count);
    int32_t taken = 0;
    while (outcomes[0][taken] != outcome)
        taken++;
    wg_state *tried = clone_of(image);
    bool is_found = false;
    for (int32_t tries = 0; tries < count && !is_found; tries++) {
        const int32_t at = (taken + tries) % count;
        wg_error err;
        REQUIRE_OK(wg_state_copy(tried, image, &err));
        REQUIRE_OK(wg_state_apply(tried, outcomes[1][at], &err));
        is_found = weights[1][at] == weights[0][taken] &&
                   difference(both, &both->pairs[0], after, tried, 0) == NULL;
    }
    REQUIRE(is_found, "no outcome matches %d", outcome);
    wg_state_copy(image, tried, NULL);
    wg_state_free(tried);
}

static void take_step(const duet *both, wg_state *state, wg_state *image, wg_rng *rng)
{
    const pairing *first = &both->pairs[0];
    const int32_t player = wg_state_player(state);
    const wg_action action = lively_action(state, rng);
    wg_state *before = clone_of(state);
    wg_error err;
    REQUIRE_OK(wg_state_apply(state, action, &err));
    if (player == WG_CHANCE) {
        follow_chance(both, before, action, state, image);
    } else {
        const wg_action seen =
            first->from[WG_ARRAY_ACTIONS][wg_observer_action(first->ours, player, action)];
        REQUIRE_OK(wg_state_apply(
            image, wg_observer_action(first->theirs, player ^ both->swap, seen), &err));
    }
    wg_state_free(before);
}

static void play_side_by_side(const char *spec, const char *scenario, bool is_turn)
{
    wg_rules *rules;
    wg_error err;
    REQUIRE_OK(try_rules(spec, scenario, NULL, &rules, &err));
    wg_rules *flipped = flipped_rules(rules, spec, is_turn);
    duet both = {.swap = is_turn && spec[0] == 't'};
    const int32_t flags[] = {WG_OBSERVE_FULL, WG_OBSERVE_ORIENTED,
                             WG_OBSERVE_TOKENS | WG_OBSERVE_FULL,
                             WG_OBSERVE_TOKENS | WG_OBSERVE_ORIENTED};
    for (int at = 0; at < COUNT_OF(flags); at++)
        both.pairs[at] =
            pair_up(rules, flipped, flags[at] | (is_turn ? WG_OBSERVE_ORIENTED : 0), !is_turn);

    set_context("%s, static", spec);
    require_alike(&both, NULL, NULL, 0);
    require_alike(&both, NULL, NULL, 1);
    wg_rng rng;
    wg_rng_seed(&rng, 19);
    wg_state *state = new_state(rules, 1, WG_EXPLICIT_CHANCE);
    wg_state *image = new_state(flipped, 1, WG_EXPLICIT_CHANCE);
    for (long step = 0; step < scaled(600); step++) {
        set_context("%s, step %ld", spec, step);
        require_alike(&both, state, image, (int32_t)(step % 2));
        if (wg_state_player(state) != WG_GAME_OVER) {
            take_step(&both, state, image, &rng);
            continue;
        }
        ck_assert_int_eq(wg_state_result(state, 0), wg_state_result(image, both.swap));
        REQUIRE_OK(wg_state_reset(state, 1, &err));
        REQUIRE_OK(wg_state_reset(image, 1, &err));
    }

    wg_state_free(image);
    wg_state_free(state);
    for (pairing *pair = both.pairs; pair < both.pairs + COUNT_OF(both.pairs); pair++) {
        for (int array = 0; array < COUNT_OF(pair->from); array++)
            free(pair->from[array]);
        wg_observer_free(pair->ours);
        wg_observer_free(pair->theirs);
    }
    wg_rules_free(flipped);
    wg_rules_free(rules);
}

static const char *const mirrored[] = {
    "battle-cry:fredericksburg",
    "battle-cry:gaines-mill+mulder",
    "battle-cry:new-market+mulligan+officer-initiative+strength-loss+retreat-rally",
    "battle-cry:brandy-station+capturing-the-guns",
    "battle-cry:gettysburg+edition-2010",
    "battle-cry:seven-days",
    "travelbattle:ridge-line+horse-artillery+skirmishers",
    "travelbattle:grand-battle",
};

TEST_EACH(mirrored_play_commutes_with_apply, COUNT_OF(mirrored))
{
    if (is_of_selected_game(mirrored[_i]))
        play_side_by_side(mirrored[_i], NULL, false);
}

TEST(mustering_and_deploying_commute_with_a_mirror)
{
    wg_rules *rules = rules_from_spec("travelbattle:pitched-battle");
    char *rolled = scenario_text(rules);
    char *fixed = replaced(rolled, "ridge\nlay east farms", "ridge edge 1\nlay east farms edge 2");
    if (game_is_selected("travelbattle"))
        play_side_by_side("travelbattle+horse-artillery", fixed, false);
    free(fixed);
    free(rolled);
    wg_rules_free(rules);
}

/* So an oriented observer cannot tell which edge a player has. */
static const char *const turned[] = {
    "battle-cry:fredericksburg+stevenson",
    "battle-cry:gaines-mill+mulder+turn-the-guns",
    "battle-cry:chancellorsville+facing",
    "battle-cry:antietam+edition-2010+facing",
    "travelbattle:rearguard",
    "travelbattle:ridge-line",
};

TEST_EACH(a_turned_scenario_looks_and_plays_the_same_when_oriented, COUNT_OF(turned))
{
    if (is_of_selected_game(turned[_i]))
        play_side_by_side(turned[_i], NULL, true);
}

static int32_t symmetries_of(wg_rules *rules)
{
    wg_observer *observer = new_observer(rules, 0);
    const int32_t count = wg_observer_symmetry_count(observer);
    wg_observer_free(observer);
    wg_rules_free(rules);
    return count;
}

TEST(rules_that_tell_left_from_right_have_no_mirror)
{
    const char *const specs[] = {"battle-cry+facing", "battle-cry+turn-the-guns",
                                 "travelbattle:pitched-battle", "1815", "1776"};
    for (int at = 0; at < COUNT_OF(specs); at++)
        REQUIRE(symmetries_of(rules_from_spec(specs[at])) == 1, "%s has a mirror", specs[at]);
    char *lopsided = formatted("%s\norder-card probe-left orders 3\n", small_scenario);
    ck_assert_int_eq(symmetries_of(rules_from_text(small_scenario)), 2);
    ck_assert_int_eq(symmetries_of(rules_from_text(lopsided)), 1);
    free(lopsided);
}
