/*
 * Observations for networks. An observer writes what a player may know as bytes, in one of two
 * forms, and gives what never changes once, apart. It can show the board from each player's own
 * edge, and can serve several rules of one game with one layout. Since 1.1.0.
 */
#ifndef WARGAME_OBSERVER_H
#define WARGAME_OBSERVER_H

#include <wargame/ai.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The flags of an observer. With none it writes planes: one image, and then flat parts. */
enum {
    WG_OBSERVE_TOKENS = 1,   /* a table of pieces, stacks and choices, in place of the image */
    WG_OBSERVE_ORIENTED = 2, /* each player sees the board, and numbers actions, from his edge */
    WG_OBSERVE_FULL = 4      /* the other player's secrets too: for a critic, never for a player */
};

/* The two arrays that an observer writes. */
enum {
    WG_ARRAY_DYNAMIC = 0, /* an observation, from wg_observer_observe */
    WG_ARRAY_STATIC = 1   /* what never changes, from wg_observer_static */
};

/* In place of an array, for wg_observer_plane: one row of a table. Only tokens have these. */
enum {
    WG_TOKEN_COLUMNS = 2, /* of the part "tokens" of an observation */
    WG_CELL_COLUMNS = 3   /* of the part "cells" of what never changes */
};

/* In place of an array, for wg_observer_symmetry: a mask, or any row with a value for each action.
 */
enum {
    WG_ARRAY_ACTIONS = 4
};

/* An observer's tables. -1 stands for no cell and no place. */
enum {
    WG_TABLE_CELL_PLACES = 0,  /* for each cell: row * columns + column, in a layer of the image */
    WG_TABLE_CELL_POINTS = 1,  /* for each cell: x and y, as a view gives them */
    WG_TABLE_NEIGHBOURS = 2,   /* for each cell: the cell in each of 6 or 8 directions, clockwise */
    WG_TABLE_ACTION_CELLS = 3, /* for each action: the cell that it names or touches */
    WG_TABLE_ACTION_PLACES = 4 /* for each action: the place of that cell */
};

/* In place of a plane's index: all the pictures of the board, as one plane. */
enum {
    WG_IMAGE = -1
};

/**
 * Make an observer.
 *
 * It holds the rules, and takes its memory from their allocator.
 *
 * Returns: WG_OK, and the observer in `out`, to be freed with wg_observer_free.
 *
 * Errors: WG_ERROR_ARGUMENT for an unknown flag, or for WG_OBSERVE_ORIENTED if the board's outline
 * is not the same from both edges. WG_ERROR_LIMIT if an array would pass 2^26 bytes.
 * WG_ERROR_MEMORY.
 *
 * Example:
 *     wg_observer *observer;
 *     if (wg_observer_new(rules, WG_OBSERVE_ORIENTED, &observer, &err) != WG_OK)
 *         return;
 *     const int32_t size = wg_observer_size(observer);
 *     uint8_t *bytes = malloc((size_t)size);
 *     if (bytes != NULL && wg_observer_observe(observer, state, player, bytes, size) == size)
 *         printf("The first of %d bytes is %d.\n", (int)size, bytes[0]);
 *     free(bytes);
 *     wg_observer_free(observer);
 *
 * Since: 1.1.0
 *
 * See: wg_observer_for, wg_observer_observe, wg_observer_plane
 */
WG_API wg_status wg_observer_new(const wg_rules *rules, int32_t flags, wg_observer **out,
                                 wg_error *err);

/**
 * Make an observer for other rules of the game, with the flags and the layout of one that exists.
 *
 * A smaller board lies at the top left of the image, with zeros around it. The parts of a caller's
 * variant that these rules lack are zeros too. The new observer does not need `like` to last.
 *
 * Returns: WG_OK, and the observer in `out`, to be freed with wg_observer_free.
 *
 * Errors: WG_ERROR_ARGUMENT, which says what does not fit: another game, a larger board, or a part
 * that a variant adds or widens. Those of wg_observer_new.
 *
 * Since: 1.1.0
 *
 * See: wg_observer_new
 */
WG_API wg_status wg_observer_for(const wg_observer *like, const wg_rules *rules, wg_observer **out,
                                 wg_error *err);

/**
 * Free an observer.
 *
 * NULL is allowed.
 *
 * Since: 1.1.0
 *
 * See: wg_observer_new
 */
WG_API void wg_observer_free(wg_observer *observer);

/**
 * Get the bytes in an observation.
 *
 * Returns: The size, or WG_INVALID for NULL.
 *
 * Since: 1.1.0
 *
 * See: wg_observer_observe
 */
WG_API int32_t wg_observer_size(const wg_observer *observer);

/**
 * Write what a player may know of a state.
 *
 * The state must be of the observer's own rules. It does not allocate.
 *
 * Returns: The bytes written, or WG_INVALID for NULL, a state of other rules, a bad player or too
 * small a capacity.
 *
 * Since: 1.1.0
 *
 * See: wg_observer_static, wg_observer_plane, wg_observer_mask
 */
WG_API int32_t wg_observer_observe(const wg_observer *observer, const wg_state *state,
                                   int32_t player, uint8_t *out, int32_t capacity);

/**
 * Write what never changes under these rules, above all the map, as a player sees it.
 *
 * With NULL for `out` it only gives the size, which may be 0.
 *
 * Returns: The size, or WG_INVALID for no observer, a bad player or too small a capacity.
 *
 * Since: 1.1.0
 *
 * See: wg_observer_observe, wg_observer_plane
 */
WG_API int32_t wg_observer_static(const wg_observer *observer, int32_t player, uint8_t *out,
                                  int32_t capacity);

/**
 * Count the named parts of WG_ARRAY_DYNAMIC or WG_ARRAY_STATIC.
 *
 * Returns: The count, or WG_INVALID.
 *
 * Since: 1.1.0
 *
 * See: wg_observer_plane
 */
WG_API int32_t wg_observer_plane_count(const wg_observer *observer, int32_t array);

/**
 * Describe one named part of WG_ARRAY_DYNAMIC or WG_ARRAY_STATIC.
 *
 * The parts follow each other with no gaps, pictures of the board first. The index WG_IMAGE gives
 * those pictures together, and has no layers if there are none. Set the plane's `size` first. Its
 * name lasts as long as the observer.
 *
 * Returns: WG_OK.
 *
 * Errors: WG_ERROR_ARGUMENT.
 *
 * Since: 1.1.0
 *
 * See: wg_observer_plane_count
 */
WG_API wg_status wg_observer_plane(const wg_observer *observer, int32_t array, int32_t index,
                                   wg_plane *plane, wg_error *err);

/**
 * Translate between the rules' number for an action and the number that a player sees.
 *
 * It is its own inverse, and changes nothing unless the observer is oriented. Outcomes of chance
 * are never translated.
 *
 * Returns: The other number, or WG_INVALID for NULL, a bad player or no action of the rules.
 *
 * Since: 1.1.0
 *
 * See: wg_observer_mask
 */
WG_API wg_action wg_observer_action(const wg_observer *observer, int32_t player, wg_action action);

/**
 * Mark the legal actions, by the numbers that the player to act sees.
 *
 * In all else it is wg_state_mask: it fills the whole of `mask`, with 0 beyond the rules' actions.
 *
 * Returns: How many are legal, or WG_INVALID for NULL, a state of other rules or too small a
 * capacity.
 *
 * Since: 1.1.0
 *
 * See: wg_observer_action, wg_state_mask
 */
WG_API int32_t wg_observer_mask(const wg_observer *observer, const wg_state *state, uint8_t *mask,
                                int32_t capacity);

/**
 * Write a table that ties cells and actions to an observation.
 *
 * Cells, directions and actions are numbered as a player sees them, so each table serves both
 * players. `state` may be NULL, and then only the actions that name a cell have one. Given a state,
 * each legal action has the cell that it touches there, such as that of the piece that it picks or
 * of the hex that a direction leads to. With NULL for `out` it only gives the length.
 *
 * Returns: The length, or WG_INVALID for no observer, an unknown table, a state of other rules, too
 * small a capacity, or a variant that fails.
 *
 * Example:
 *     wg_observer *observer;
 *     if (wg_observer_new(rules, 0, &observer, &err) != WG_OK)
 *         return;
 *     const int32_t count = wg_rules_action_count(rules);
 *     int32_t *places = malloc((size_t)count * sizeof *places);
 *     if (places != NULL && wg_observer_table(observer, WG_TABLE_ACTION_PLACES, NULL, places,
 * count) > 0) printf("The last action is read at place %d.\n", (int)places[count - 1]);
 *     free(places);
 *     wg_observer_free(observer);
 *
 * Since: 1.1.0
 *
 * See: wg_observer_plane, wg_observer_action, wg_rules_decode
 */
WG_API int32_t wg_observer_table(const wg_observer *observer, int32_t table, const wg_state *state,
                                 int32_t *out, int32_t capacity);

/**
 * Count the symmetries of an observer's rules.
 *
 * The first is the identity. The second swaps west and east, and each player's left and right. It
 * is there only if play in the mirror is exactly play of the mirrored scenario, and never while a
 * caller's variant is on.
 *
 * Returns: The count, or WG_INVALID for NULL.
 *
 * Since: 1.1.0
 *
 * See: wg_observer_symmetry
 */
WG_API int32_t wg_observer_symmetry_count(const wg_observer *observer);

/**
 * Write a symmetry as a permutation of WG_ARRAY_DYNAMIC, WG_ARRAY_STATIC or WG_ARRAY_ACTIONS.
 *
 * Value n of the array in the mirrored game is value `out[n]` of the array in this one. Each is its
 * own inverse, and serves both players. With NULL for `out` it only gives the length.
 *
 * Returns: The length, or WG_INVALID for no observer, an unknown symmetry or array, or too small a
 * capacity.
 *
 * Since: 1.1.0
 *
 * See: wg_observer_symmetry_count
 */
WG_API int32_t wg_observer_symmetry(const wg_observer *observer, int32_t symmetry, int32_t array,
                                    int32_t *out, int32_t capacity);

/**
 * Find the token that each action names.
 *
 * `observation` is `size` bytes that this observer wrote, in the form of tokens. For each action,
 * by the number that its player sees, `tokens` gets the row of the piece that it names, or of what
 * stands in the cell that it names, or -1. The rest of `tokens` is filled with -1. It reads only
 * the observation, so it also serves those of a batch or a search, and cannot tell a secret.
 *
 * Returns: The number of actions, or WG_INVALID for NULL, an observer of planes, another size or
 * too small a capacity.
 *
 * Example:
 *     wg_observer *observer;
 *     if (wg_observer_new(rules, WG_OBSERVE_TOKENS, &observer, &err) != WG_OK)
 *         return;
 *     const int32_t size = wg_observer_size(observer), count = wg_rules_action_count(rules);
 *     uint8_t *bytes = malloc((size_t)size);
 *     int32_t *tokens = malloc((size_t)count * sizeof *tokens);
 *     if (wg_observer_observe(observer, state, player, bytes, size) == size &&
 *         wg_observer_action_tokens(observer, bytes, size, tokens, count) > action)
 *         printf("row %d\n", (int)tokens[action]);
 *     free(tokens);
 *     free(bytes);
 *     wg_observer_free(observer);
 *
 * Since: 1.1.0
 *
 * See: wg_observer_observe, wg_observer_plane
 */
WG_API int32_t wg_observer_action_tokens(const wg_observer *observer, const uint8_t *observation,
                                         int32_t size, int32_t *tokens, int32_t capacity);

#ifdef __cplusplus
}
#endif

#endif
