#include "model.h"

#include <math.h>
#include <string.h>

#define MAX_NEURON ((float)WGI_MAX_NUMBER / WGI_ONE)
#define MAX_WEIGHT ((float)WGI_MAX_NUMBER / WGI_WEIGHT_ONE)

int32_t layers_of(int32_t part, layer_shape layers[MAX_LAYERS])
{
    if (part == VALUE_PART) {
        layers[0] = (layer_shape){WGI_PIECE_FIRST, WGI_PIECE_FEATURES, WGI_WIDE};
        layers[1] = (layer_shape){WGI_PIECE_SECOND, WGI_WIDE, WGI_NARROW};
        layers[2] = (layer_shape){WGI_VALUE_FIRST, VALUE_INPUTS, WGI_WIDE};
        layers[3] = (layer_shape){WGI_VALUE_LAST, WGI_WIDE, 1};
        return 4;
    }
    const int32_t head = WGI_HEADS + part * WGI_HEAD_SIZE;
    layers[0] = (layer_shape){head + WGI_HEAD_FIRST, HEAD_INPUTS, WGI_WIDE};
    layers[1] = (layer_shape){head + WGI_HEAD_SECOND, WGI_WIDE, WGI_NARROW};
    layers[2] = (layer_shape){head + WGI_HEAD_LAST, WGI_NARROW, 1};
    return 3;
}

static int32_t biases_of(layer_shape of)
{
    return of.start + of.inputs * of.outputs;
}

static float bounded(float value, float least, float most)
{
    return value < least ? least : value > most ? most : value;
}

void start_model(model *net, wg_rng *rng)
{
    memset(net, 0, sizeof *net);
    for (int32_t part = 0; part < PARTS; part++) {
        layer_shape layers[MAX_LAYERS];
        const int32_t hidden = layers_of(part, layers) - 1;
        for (const layer_shape *of = layers; of < layers + hidden; of++)
            for (int32_t at = of->start; at < biases_of(*of); at++)
                net->weights[at] = (2 * draw_fraction(rng) - 1) * sqrtf(6.0F / (float)of->inputs);
    }
}

void descend(model *net, int32_t part, float rate)
{
    const float memory = 0.9F;
    const float long_memory = 0.995F;
    const float steps = (float)++net->steps[part];
    const float stride = rate / (1 - powf(memory, steps));
    const float unbiased = 1 / (1 - powf(long_memory, steps));

    layer_shape layers[MAX_LAYERS];
    const int32_t count = layers_of(part, layers);
    for (const layer_shape *of = layers; of < layers + count; of++) {
        const int32_t end = biases_of(*of) + of->outputs;
        for (int32_t at = of->start; at < end; at++) {
            const float gradient = net->gradients[at];
            net->gradients[at] = 0;
            net->means[at] += (1 - memory) * (gradient - net->means[at]);
            net->squares[at] += (1 - long_memory) * (gradient * gradient - net->squares[at]);
            const float step =
                stride * net->means[at] / (sqrtf(net->squares[at] * unbiased) + 1e-6F);
            net->weights[at] = bounded(net->weights[at] - step, -MAX_WEIGHT, MAX_WEIGHT);
        }
    }
}

void quantise(const model *net, int16_t *weights)
{
    memset(weights, 0, WGI_NETWORK_SIZE * sizeof *weights);
    for (int32_t part = 0; part < PARTS; part++) {
        layer_shape layers[MAX_LAYERS];
        const int32_t count = net->steps[part] > 0 ? layers_of(part, layers) : 0;
        for (const layer_shape *of = layers; of < layers + count; of++) {
            const float *from = net->weights + of->start;
            for (int32_t input = 0; input < of->inputs; input++) {
                int16_t *to = weights + of->start + input / 2 * 2 * of->outputs + input % 2;
                for (int32_t output = 0; output < of->outputs; output++)
                    to[2 * output] = (int16_t)lrintf(*from++ * WGI_WEIGHT_ONE);
            }
            for (int32_t output = 0; output < of->outputs; output++)
                weights[biases_of(*of) + output] = (int16_t)lrintf(*from++ * WGI_ONE);
        }
    }
}

/* ---- Products of matrices -------------------------------------------------------------------- */

typedef float lanes __attribute__((vector_size(64), aligned(4), may_alias));

typedef struct matrix {
    const float *values;
    size_t down, across; /* from one row to the next, and one column to the next */
} matrix;

/* With `rows` a constant, the sums of that many rows and 32 columns stay in registers. */
static WGI_INLINE void add_block(float *sums, size_t width, matrix left, const float *right,
                                 size_t inner, size_t rows)
{
    lanes block[8][2];
    WGI_UNROLL(8)
    for (size_t row = 0; row < rows; row++) {
        block[row][0] = *(const lanes *)(sums + row * width);
        block[row][1] = *(const lanes *)(sums + row * width + 16);
    }
    for (size_t at = 0; at < inner; at++) {
        const lanes first = *(const lanes *)(right + at * width);
        const lanes second = *(const lanes *)(right + at * width + 16);
        WGI_UNROLL(8)
        for (size_t row = 0; row < rows; row++) {
            const float factor = left.values[row * left.down + at * left.across];
            block[row][0] += factor * first;
            block[row][1] += factor * second;
        }
    }
    WGI_UNROLL(8)
    for (size_t row = 0; row < rows; row++) {
        *(lanes *)(sums + row * width) = block[row][0];
        *(lanes *)(sums + row * width + 16) = block[row][1];
    }
}

/* sums += left * right, where `sums` and `right` have `width` columns: 1, or a multiple of 32. */
static void add_product(float *sums, size_t rows, size_t width, matrix left, const float *right,
                        size_t inner)
{
    for (size_t row = 0; row < rows;) {
        const size_t height = width > 1 && rows - row >= 8 ? 8 : 1;
        const matrix part = {left.values + row * left.down, left.down, left.across};
        for (size_t at = 0; width == 1 && at < inner; at++)
            sums[row] += part.values[at * part.across] * right[at];
        for (size_t column = 0; width > 1 && column < width; column += 32) {
            if (height == 8)
                add_block(sums + row * width + column, width, part, right + column, inner, 8);
            else
                add_block(sums + row * width + column, width, part, right + column, inner, 1);
        }
        row += height;
    }
}

void forward(const model *net, layer_shape of, const float *in, int32_t used, int32_t rows,
             float *out)
{
    const float *biases = net->weights + biases_of(of);
    for (int32_t row = 0; row < rows; row++)
        for (int32_t at = 0; at < of.outputs; at++)
            out[row * of.outputs + at] = biases[at];
    add_product(out, (size_t)rows, (size_t)of.outputs, (matrix){in, (size_t)of.inputs, 1},
                net->weights + of.start, (size_t)used);
    if (of.outputs > 1)
        for (int32_t at = 0; at < rows * of.outputs; at++)
            out[at] = bounded(out[at], 0, MAX_NEURON);
}

void backward(model *net, layer_shape of, const float *in, int32_t used, int32_t rows,
              const float *restrict slopes, float *in_slopes)
{
    const size_t inputs = (size_t)of.inputs;
    const size_t outputs = (size_t)of.outputs;
    float *biases = net->gradients + biases_of(of);
    for (size_t row = 0; row < (size_t)rows; row++)
        for (size_t at = 0; at < outputs; at++)
            biases[at] += slopes[row * outputs + at];
    add_product(net->gradients + of.start, ((size_t)used + 7) / 8 * 8, outputs,
                (matrix){in, 1, inputs}, slopes, (size_t)rows);
    if (in_slopes == NULL)
        return;

    _Alignas(64) float turned[WGI_WIDE * VALUE_INPUTS];
    for (size_t output = 0; output < outputs; output++)
        for (size_t input = 0; input < inputs; input++)
            turned[output * inputs + input] =
                net->weights[(size_t)of.start + input * outputs + output];
    memset(in_slopes, 0, (size_t)rows * inputs * sizeof *in_slopes);
    add_product(in_slopes, (size_t)rows, inputs, (matrix){slopes, outputs, 1}, turned, outputs);
    for (size_t at = 0; at < (size_t)rows * inputs; at++)
        in_slopes[at] = in[at] > 0 ? in_slopes[at] : 0;
}
