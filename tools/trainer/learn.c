#include "learn.h"

#include <math.h>
#include <stdlib.h>

#define CLIP 0.2F
#define LOG_OF_TWO 0.6931472F

/* Samples are taken in groups, whose rows stay in the cache. */
enum {
    GROUP_ROWS = 256,
    GROUP_SAMPLES = 128
};

_Static_assert(GROUP_ROWS >= 2 * WGI_MAX_VALUED && GROUP_ROWS >= WGI_MAX_CANDIDATES,
               "any sample fits");

/* The inputs of a layer, or the outputs of the last, and the loss's slope at each. */
typedef struct rows {
    float values[GROUP_ROWS * VALUE_INPUTS], slopes[GROUP_ROWS * VALUE_INPUTS];
} rows;

typedef struct pass {
    rows inputs, wide, narrow, joined, last, outputs;
    model *net;
    const batch *lessons;
    gauges *seen;
    float entropy, anchor;
    float weight; /* of one sample */

    const sample *group[GROUP_SAMPLES];
    int32_t count, row_count;
} pass;

static void unpack(const wgi_features *list, int32_t width, float *out)
{
    for (int32_t at = 0; at < width; at++)
        out[at] = (float)list->values[at] / WGI_ONE;
}

/* The slopes of one decision's loss, given the network's scores for its candidates. */
static void judge_choice(const pass *at, const sample *one, const float *scores, float *slopes)
{
    const wgi_candidate *candidates = at->lessons->candidates + one->first_candidate;
    float chances[WGI_MAX_CANDIDATES];
    float guessed[WGI_MAX_CANDIDATES];
    for (int32_t place = 0; place < one->count; place++) {
        guessed[place] = (float)candidates[place].guess / WGI_ONE;
        chances[place] = guessed[place] + scores[place];
    }
    soften(chances, one->count);
    soften(guessed, one->count);

    float surprises[WGI_MAX_CANDIDATES];
    float drifts[WGI_MAX_CANDIDATES];
    float entropy = 0;
    float drift = 0;
    for (int32_t place = 0; place < one->count; place++) {
        surprises[place] = -logf(chances[place]);
        drifts[place] = -surprises[place] - logf(guessed[place]);
        entropy += chances[place] * surprises[place];
        drift += chances[place] * drifts[place];
    }
    at->seen->decisions[one->head]++;
    at->seen->entropy[one->head] += entropy;
    at->seen->drift[one->head] += drift;

    const float ratio = chances[one->chosen] / one->chance;
    const bool has_moved_enough = one->advantage > 0 ? ratio > 1 + CLIP : ratio < 1 - CLIP;
    const float push = has_moved_enough ? 0 : one->advantage * fminf(ratio, 3);
    for (int32_t place = 0; place < one->count; place++) {
        const float pull =
            at->anchor * (drifts[place] - drift) - at->entropy * (surprises[place] - entropy);
        const float slope = chances[place] * (push + pull) - (place == one->chosen ? push : 0);
        slopes[place] = slope * LOG_OF_TWO * at->weight;
    }
}

static void teach_head(pass *at, int32_t head)
{
    int32_t used = WGI_SITUATION_FEATURES;
    float *row = at->inputs.values;
    for (int32_t which = 0; which < at->count; which++) {
        const sample *one = at->group[which];
        const wgi_candidate *first = at->lessons->candidates + one->first_candidate;
        for (const wgi_candidate *each = first; each < first + one->count;
             each++, row += HEAD_INPUTS) {
            unpack(&one->situation, WGI_SITUATION_FEATURES, row);
            unpack(&each->features, WGI_ACTION_FEATURES, row + WGI_SITUATION_FEATURES);
            used = wgi_max(used, WGI_SITUATION_FEATURES + each->features.count);
        }
    }
    layer_shape layers[MAX_LAYERS];
    layers_of(head, layers);
    const int32_t count = at->row_count;
    forward(at->net, layers[0], at->inputs.values, used, count, at->wide.values);
    forward(at->net, layers[1], at->wide.values, WGI_WIDE, count, at->narrow.values);
    forward(at->net, layers[2], at->narrow.values, WGI_NARROW, count, at->outputs.values);
    for (int32_t which = 0, first = 0; which < at->count; first += at->group[which++]->count)
        judge_choice(at, at->group[which], at->outputs.values + first, at->outputs.slopes + first);
    backward(at->net, layers[2], at->narrow.values, WGI_NARROW, count, at->outputs.slopes,
             at->narrow.slopes);
    backward(at->net, layers[1], at->wide.values, WGI_WIDE, count, at->narrow.slopes,
             at->wide.slopes);
    backward(at->net, layers[0], at->inputs.values, used, count, at->wide.slopes, NULL);
}

/* Makes each position's row from its pieces' rows and its own features. */
static void join_pieces(pass *at)
{
    const float *restrict piece = at->narrow.values;
    for (int32_t which = 0; which < at->count; which++) {
        const sample *one = at->group[which];
        float *restrict sums = at->joined.values + which * VALUE_INPUTS;
        for (int32_t whose = 0; whose < 2; whose++, sums += WGI_NARROW) {
            for (int32_t place = 0; place < WGI_NARROW; place++)
                sums[place] = 0;
            for (int32_t left = one->piece_counts[whose]; left > 0; left--, piece += WGI_NARROW)
                for (int32_t place = 0; place < WGI_NARROW; place++)
                    sums[place] += piece[place] / WGI_SUM_DIVISOR;
            for (int32_t place = 0; place < WGI_NARROW; place++)
                sums[place] = fminf(sums[place], (float)WGI_MAX_NUMBER / WGI_ONE);
        }
        unpack(&one->overall, WGI_OVERALL_FEATURES, sums);
    }
}

static void share_slopes(pass *at)
{
    const float *restrict piece = at->narrow.values;
    float *restrict slopes = at->narrow.slopes;
    for (int32_t which = 0; which < at->count; which++) {
        const float *sums = at->joined.slopes + which * VALUE_INPUTS;
        for (int32_t whose = 0; whose < 2; whose++, sums += WGI_NARROW) {
            for (int32_t left = at->group[which]->piece_counts[whose]; left > 0; left--) {
                for (int32_t place = 0; place < WGI_NARROW; place++)
                    slopes[place] = piece[place] > 0 ? sums[place] / WGI_SUM_DIVISOR : 0;
                piece += WGI_NARROW;
                slopes += WGI_NARROW;
            }
        }
    }
}

static void teach_value(pass *at)
{
    int32_t used = 0;
    float *row = at->inputs.values;
    for (int32_t which = 0; which < at->count; which++) {
        const sample *one = at->group[which];
        const wgi_features *piece = at->lessons->pieces + one->first_piece;
        for (int32_t left = one->piece_counts[0] + one->piece_counts[1]; left > 0; left--) {
            used = wgi_max(used, wgi_min(piece->count, WGI_PIECE_FEATURES));
            unpack(piece++, WGI_PIECE_FEATURES, row);
            row += WGI_PIECE_FEATURES;
        }
    }
    layer_shape layers[MAX_LAYERS];
    layers_of(VALUE_PART, layers);
    model *net = at->net;
    forward(net, layers[0], at->inputs.values, used, at->row_count, at->wide.values);
    forward(net, layers[1], at->wide.values, WGI_WIDE, at->row_count, at->narrow.values);
    join_pieces(at);
    forward(net, layers[2], at->joined.values, VALUE_INPUTS, at->count, at->last.values);
    forward(net, layers[3], at->last.values, WGI_WIDE, at->count, at->outputs.values);
    for (int32_t which = 0; which < at->count; which++) {
        const float wanted = at->group[which]->correction;
        const float error = at->outputs.values[which] - wanted;
        at->outputs.slopes[which] = error * at->weight;
        at->seen->positions++;
        at->seen->squared_error += error * error;
        at->seen->squared_correction += wanted * wanted;
    }
    backward(net, layers[3], at->last.values, WGI_WIDE, at->count, at->outputs.slopes,
             at->last.slopes);
    backward(net, layers[2], at->joined.values, VALUE_INPUTS, at->count, at->last.slopes,
             at->joined.slopes);
    share_slopes(at);
    backward(net, layers[1], at->wide.values, WGI_WIDE, at->row_count, at->narrow.slopes,
             at->wide.slopes);
    backward(net, layers[0], at->inputs.values, used, at->row_count, at->wide.slopes, NULL);
}

static void teach_group(pass *at, int32_t part)
{
    if (part == VALUE_PART)
        teach_value(at);
    else
        teach_head(at, part);
    at->count = at->row_count = 0;
}

/* Takes one step for a part, from those samples of a minibatch that bear on it. */
static void teach(pass *at, int32_t part, const size_t *order, const size_t *end, float rate)
{
    for (; order < end; order++) {
        const sample *one = &at->lessons->samples[*order];
        if (part == VALUE_PART ? !one->teaches_value : one->head != part)
            continue;
        const int32_t needed =
            part == VALUE_PART ? one->piece_counts[0] + one->piece_counts[1] : one->count;
        if (at->count == GROUP_SAMPLES || at->row_count + needed > GROUP_ROWS)
            teach_group(at, part);
        at->group[at->count++] = one;
        at->row_count += needed;
    }
    if (at->count == 0)
        return;
    teach_group(at, part);
    descend(at->net, part, rate);
}

void learn(model *net, const batch *lessons, const settings *how, double progress, wg_rng *rng,
           gauges *seen)
{
    const size_t count = lessons->count;
    size_t *order = zeroed(count, sizeof *order);
    for (size_t at = 0; at < count; at++) {
        const int32_t other = wgi_rng_below(rng, (int32_t)at + 1);
        order[at] = order[other];
        order[other] = at;
    }
    pass *at = zeroed(1, sizeof *at);
    at->net = net;
    at->lessons = lessons;
    at->seen = seen;
    at->entropy = scheduled(how->entropy, progress);
    at->anchor = scheduled(how->anchor, progress);
    at->weight = 1 / (float)how->minibatch;

    const size_t steps = (size_t)ceil((double)count / how->minibatch);
    for (size_t step = 0; step < steps; step++) {
        const size_t *first = order + count * step / steps;
        const size_t *end = order + count * (step + 1) / steps;
        teach(at, VALUE_PART, first, end, scheduled(how->value_rate, progress));
        for (int32_t head = 0; head < WGI_MAX_HEADS && progress >= how->warm_up; head++)
            teach(at, head, first, end, scheduled(how->rate, progress));
    }
    free(at);
    free(order);
}
