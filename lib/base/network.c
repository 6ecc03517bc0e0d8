#include "base/network.h"

#include <string.h>

/* The inputs that a list has for a layer, made even with one of its zeros. */
static int32_t inputs_in(const wgi_features *list, int32_t room)
{
    return (wgi_min(list->count, room) + 1) / 2 * 2;
}

/* A layer with room for `room` inputs, of which the first `count` are given. */
static void hidden_layer(const wgi_network *network, int32_t start, int32_t room, const int16_t *in,
                         int32_t count, int32_t outputs, int16_t *out)
{
    const int16_t *weights = network->weights + start;
    network->simd->layer(&(wgi_neurons){weights, weights + room * outputs, outputs, 0}, in, count,
                         out);
}

/* A layer with one output, which is in WGI_ONE * WGI_WEIGHT_ONE to 1. */
static inline int32_t last_layer(const int16_t *weights, const int16_t *in, int32_t count)
{
    int32_t sum = weights[count] * WGI_WEIGHT_ONE;
    for (int32_t at = 0; at < count; at++)
        sum += weights[at] * in[at];
    return sum;
}

wgi_scorer wgi_scorer_for(const wgi_network *network, int32_t head, const wgi_features *situation)
{
    const int16_t *weights = network->weights + WGI_HEADS + head * WGI_HEAD_SIZE;
    const int16_t *biases = weights + (WGI_SITUATION_FEATURES + WGI_ACTION_FEATURES) * WGI_WIDE;
    wgi_scorer scorer = {.head = {weights, network->simd}};
    network->simd->layer(&(wgi_neurons){weights, biases, WGI_WIDE, -WGI_MAX_NUMBER},
                         situation->values, inputs_in(situation, WGI_SITUATION_FEATURES),
                         scorer.biases);
    return scorer;
}

int32_t wgi_network_score(const wgi_scorer *scorer, const wgi_features *action)
{
    const wgi_network *head = &scorer->head;
    const int16_t *weights = head->weights + WGI_SITUATION_FEATURES * WGI_WIDE;
    int16_t wide[WGI_WIDE];
    int16_t narrow[WGI_NARROW];
    head->simd->layer(&(wgi_neurons){weights, scorer->biases, WGI_WIDE, 0}, action->values,
                      inputs_in(action, WGI_ACTION_FEATURES), wide);
    hidden_layer(head, WGI_HEAD_SECOND, WGI_WIDE, wide, WGI_WIDE, WGI_NARROW, narrow);
    return last_layer(head->weights + WGI_HEAD_LAST, narrow, WGI_NARROW) / WGI_WEIGHT_ONE;
}

static void sum_pieces(const wgi_network *network, const wgi_features *pieces, int32_t count,
                       int16_t *out)
{
    int32_t sums[WGI_NARROW] = {0};
    for (const wgi_features *piece = pieces; piece < pieces + count; piece++) {
        int16_t wide[WGI_WIDE];
        int16_t narrow[WGI_NARROW];
        hidden_layer(network, WGI_PIECE_FIRST, WGI_PIECE_FEATURES, piece->values,
                     inputs_in(piece, WGI_PIECE_FEATURES), WGI_WIDE, wide);
        hidden_layer(network, WGI_PIECE_SECOND, WGI_WIDE, wide, WGI_WIDE, WGI_NARROW, narrow);
        for (int32_t at = 0; at < WGI_NARROW; at++)
            sums[at] += narrow[at];
    }
    for (int32_t at = 0; at < WGI_NARROW; at++)
        out[at] = (int16_t)wgi_min(sums[at] / WGI_SUM_DIVISOR, WGI_MAX_NUMBER);
}

int32_t wgi_network_value(const wgi_network *network, const wgi_features *const pieces[2],
                          const int32_t counts[2], const wgi_features *overall, int32_t win)
{
    int16_t joined[2 * WGI_NARROW + WGI_OVERALL_FEATURES];
    int16_t wide[WGI_WIDE];
    sum_pieces(network, pieces[0], counts[0], joined);
    sum_pieces(network, pieces[1], counts[1], joined + WGI_NARROW);
    memcpy(joined + 2 * WGI_NARROW, overall->values, WGI_OVERALL_FEATURES * sizeof *joined);
    hidden_layer(network, WGI_VALUE_FIRST, WGI_COUNT(joined), joined, WGI_COUNT(joined), WGI_WIDE,
                 wide);
    const int64_t value = last_layer(network->weights + WGI_VALUE_LAST, wide, WGI_WIDE);
    return (int32_t)(value * win / ((int64_t)WGI_ONE * WGI_WEIGHT_ONE));
}
