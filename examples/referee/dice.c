#include "dice.h"

#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    HASH_BYTES = 32,
    HEX_SIZE = 2 * HASH_BYTES + 1
};

/* BLAKE2b-256 of a text, in hexadecimal. */
static void hash(const char *text, char *hex)
{
    unsigned char bytes[HASH_BYTES];
    crypto_generichash(bytes, sizeof bytes, (const unsigned char *)text, strlen(text), NULL, 0);
    sodium_bin2hex(hex, HEX_SIZE, bytes, sizeof bytes);
}

wg_status dice_commit(wg_record *record, wg_error *err)
{
    unsigned char bytes[HASH_BYTES];
    char secret[HEX_SIZE];
    char commitment[HEX_SIZE];
    randombytes_buf(bytes, sizeof bytes);
    hash(sodium_bin2hex(secret, sizeof secret, bytes, sizeof bytes), commitment);
    wg_status status = wg_record_set_tag(record, DICE_SECRET_TAG, secret, err);
    return status == WG_OK ? wg_record_set_tag(record, "dice-commitment", commitment, err) : status;
}

const char *dice_nonce_tag(int player)
{
    return player == 0 ? "dice-nonce-0" : "dice-nonce-1";
}

bool dice_are_ready(const wg_record *record)
{
    return wg_record_tag(record, DICE_SECRET_TAG) && wg_record_tag(record, dice_nonce_tag(0)) &&
           wg_record_tag(record, dice_nonce_tag(1));
}

/* A number below `bound`, without bias. No tag holds a newline, so the text is unambiguous. */
static uint64_t draw(const wg_record *record, int roll, uint64_t bound)
{
    for (int attempt = 0;; attempt++) {
        char text[4096];
        char hex[HEX_SIZE];
        snprintf(text, sizeof text, "%s\n%s\n%s\n%d\n%d", wg_record_tag(record, DICE_SECRET_TAG),
                 wg_record_tag(record, dice_nonce_tag(0)), wg_record_tag(record, dice_nonce_tag(1)),
                 roll, attempt);
        hash(text, hex);
        hex[16] = '\0';
        uint64_t number = strtoull(hex, NULL, 16);
        if (number / bound < UINT64_MAX / bound)
            return number % bound;
    }
}

/* Rolls are numbered apart from actions, so that no run of secret picks can choose among them. */
static wg_action outcome_of(const wg_record *record, int roll)
{
    const wg_state *state = wg_record_state(record);
    int32_t count = wg_state_outcomes(state, NULL, NULL, 0);
    wg_action *outcomes = calloc((size_t)count, sizeof *outcomes);
    uint64_t *weights = calloc((size_t)count, sizeof *weights);
    wg_action outcome = WG_INVALID;
    if (outcomes && weights) {
        wg_state_outcomes(state, outcomes, weights, count);
        uint64_t total = weights[0];
        for (int32_t at = 1; at < count; at++)
            total += weights[at];
        int32_t at = 0;
        for (uint64_t left = draw(record, roll, total); left >= weights[at]; at++)
            left -= weights[at];
        outcome = outcomes[at];
    }
    free(outcomes);
    free(weights);
    return outcome;
}

wg_status dice_roll(wg_record *record, wg_error *err)
{
    int rolls = 0;
    for (int32_t at = 0; at < wg_record_cursor(record); at++)
        rolls += wg_record_player(record, at) == WG_CHANCE;
    wg_status status = WG_OK;
    while (status == WG_OK && wg_state_player(wg_record_state(record)) == WG_CHANCE)
        status = wg_record_apply(record, outcome_of(record, rolls++), err);
    return status;
}

static bool starts_from_the_set_up(const wg_state *start)
{
    wg_state *fresh = NULL;
    wg_state_new_in_mode(wg_state_rules(start), 0, WG_EXPLICIT_CHANCE, &fresh, NULL);
    bool same =
        wg_state_mode(start) == WG_EXPLICIT_CHANCE && wg_state_hash(start) == wg_state_hash(fresh);
    wg_state_free(fresh);
    return same;
}

const char *dice_verify(wg_record *record, const char *commitment)
{
    if (!dice_are_ready(record))
        return "the record lacks the secret or a nonce";
    char hex[HEX_SIZE];
    hash(wg_record_tag(record, DICE_SECRET_TAG), hex);
    if (strcmp(hex, commitment) != 0)
        return "the secret is not the one that was committed to";
    if (wg_record_divergence(record, NULL) >= 0 || wg_record_seek(record, 0, NULL) != WG_OK)
        return "the log does not replay";
    if (!starts_from_the_set_up(wg_record_state(record)))
        return "the game does not start from its scenario, with explicit chance";

    for (int32_t at = 0, rolls = 0; at < wg_record_length(record); at++) {
        if (wg_record_player(record, at) == WG_CHANCE &&
            wg_record_action(record, at) != outcome_of(record, rolls++))
            return "a roll does not follow from the secret and the nonces";
        if (wg_record_redo(record, NULL) != WG_OK)
            return "the log does not replay";
    }
    return NULL;
}
