/*
 * The small networks of the bots "expert" and "master". All is in integers, and no sum can
 * overflow, so every platform gets the same answer. tools/trainer writes the weights.
 *
 * A policy has a head for each kind of decision, which scores one action at a time:
 *
 *     32 features of the situation + 64 of the action -> 64 -> 32 -> 1
 *
 * The value sums over each side's pieces, so it fits any map and any army:
 *
 *     48 features of a piece -> 64 -> 32
 *     both sides' sums + 64 features of the whole position -> 64 -> 1
 */
#ifndef WGI_NETWORK_H
#define WGI_NETWORK_H

#include "base/simd.h"

enum {
    WGI_SITUATION_FEATURES = 32,
    WGI_ACTION_FEATURES = 64,
    WGI_PIECE_FEATURES = 48,
    WGI_OVERALL_FEATURES = 64,
    WGI_MAX_FEATURES = 64,

    WGI_WIDE = 64, /* the two sizes of a hidden layer */
    WGI_NARROW = 32,
    WGI_MAX_HEADS = 10,
    WGI_SUM_DIVISOR = 8, /* of the sums over pieces */

    WGI_ONE = 256, /* of a feature, a bias or a neuron */
    WGI_MAX_FEATURE = 4 * WGI_ONE
};

/* A layer is its weights, as wgi_simd's `layer` takes them, and then its biases, padded to 32. */
#define WGI_LAYER_SIZE(inputs, outputs) ((inputs) * (outputs) + ((outputs) + 31) / 32 * 32)

/* Where each layer starts, among the weights of a head and of the whole network. */
enum {
    WGI_HEAD_FIRST = 0,
    WGI_HEAD_SECOND = WGI_LAYER_SIZE(WGI_SITUATION_FEATURES + WGI_ACTION_FEATURES, WGI_WIDE),
    WGI_HEAD_LAST = WGI_HEAD_SECOND + WGI_LAYER_SIZE(WGI_WIDE, WGI_NARROW),
    WGI_HEAD_SIZE = WGI_HEAD_LAST + WGI_LAYER_SIZE(WGI_NARROW, 1),

    WGI_PIECE_FIRST = 0,
    WGI_PIECE_SECOND = WGI_LAYER_SIZE(WGI_PIECE_FEATURES, WGI_WIDE),
    WGI_VALUE_FIRST = WGI_PIECE_SECOND + WGI_LAYER_SIZE(WGI_WIDE, WGI_NARROW),
    WGI_VALUE_LAST =
        WGI_VALUE_FIRST + WGI_LAYER_SIZE(2 * WGI_NARROW + WGI_OVERALL_FEATURES, WGI_WIDE),
    WGI_HEADS = WGI_VALUE_LAST + WGI_LAYER_SIZE(WGI_WIDE, 1),
    WGI_NETWORK_SIZE = WGI_HEADS + WGI_MAX_HEADS * WGI_HEAD_SIZE
};

_Static_assert(WGI_NETWORK_SIZE * sizeof(int16_t) <= 200000, "a game has 200 kB of weights");

typedef struct wgi_network {
    const int16_t *weights; /* WGI_NETWORK_SIZE of them */
    const wgi_simd *simd;
} wgi_network;

/* A list of features. Those past `count` are 0, and a layer ignores any that it has no room for. */
typedef struct wgi_features {
    int32_t count;
    int16_t values[WGI_MAX_FEATURES];
} wgi_features;

/* Appends `value` / `unit`. A network learns best from features of about -1 to 1. */
static inline void wgi_feature(wgi_features *list, int32_t value, int32_t unit)
{
    const int32_t scaled = wgi_max(-(1 << 22), wgi_min(value, 1 << 22)) * WGI_ONE / unit;
    if (list->count < WGI_MAX_FEATURES)
        list->values[list->count] =
            (int16_t)wgi_max(-WGI_MAX_FEATURE, wgi_min(scaled, WGI_MAX_FEATURE));
    list->count++;
}

static inline void wgi_feature_if(wgi_features *list, bool is_so)
{
    if (list->count < WGI_MAX_FEATURES)
        list->values[list->count] = is_so ? WGI_ONE : 0;
    list->count++;
}

/* Appends `count` features, of which only the one at `which`, if any, is 1. */
static inline void wgi_feature_among(wgi_features *list, int32_t which, int32_t count)
{
    if (wgi_below(which, count) && list->count + which < WGI_MAX_FEATURES)
        list->values[list->count + which] = WGI_ONE;
    list->count += count;
}

/* A head that has been shown a situation, and can now score its actions. */
typedef struct wgi_scorer {
    wgi_network head;
    int16_t biases[WGI_WIDE];
} wgi_scorer;

wgi_scorer wgi_scorer_for(const wgi_network *network, int32_t head, const wgi_features *situation);

/* In WGI_ONE to a doubling of the action's chance. */
int32_t wgi_network_score(const wgi_scorer *scorer, const wgi_features *action);

/* What a position is worth, in `win` to a win. `pieces[0]` are the friendly ones. */
int32_t wgi_network_value(const wgi_network *network, const wgi_features *const pieces[2],
                          const int32_t counts[2], const wgi_features *overall, int32_t win);

#endif
