/*
 * Dice that can be verified. The referee commits to a secret, each player then adds a nonce, and
 * every roll follows from the three. All of it is kept in the record's tags.
 */
#ifndef DICE_H
#define DICE_H

#include <stdbool.h>
#include <wargame.h>

#define DICE_SECRET_TAG "dice-secret"

/* Draws a secret for a new game, and tags the record with it and its hash. */
wg_status dice_commit(wg_record *record, wg_error *err);

/* The name of the tag for a player's nonce. */
const char *dice_nonce_tag(int player);

bool dice_are_ready(const wg_record *record);

/* Rolls until a player is to act. */
wg_status dice_roll(wg_record *record, wg_error *err);

/* Returns NULL if a finished game's rolls all follow from this commitment, or else the reason. */
const char *dice_verify(wg_record *record, const char *commitment);

#endif
