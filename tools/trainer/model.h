/* The network of base/network.h in floats, with its gradients and Adam's moments. */
#ifndef TRAINER_MODEL_H
#define TRAINER_MODEL_H

#include "base/network.h"
#include "support.h"

/* Its weights lie at `start`, a row for each input, and then its biases. */
typedef struct layer_shape {
    int32_t start, inputs, outputs;
} layer_shape;

enum {
    HEAD_INPUTS = WGI_SITUATION_FEATURES + WGI_ACTION_FEATURES,
    VALUE_INPUTS = 2 * WGI_NARROW + WGI_OVERALL_FEATURES,

    /* The parts that learn apart are each head, and then the value. */
    VALUE_PART = WGI_MAX_HEADS,
    PARTS,
    MAX_LAYERS = 4
};

typedef struct model {
    float weights[WGI_NETWORK_SIZE], gradients[WGI_NETWORK_SIZE];
    float means[WGI_NETWORK_SIZE], squares[WGI_NETWORK_SIZE];
    int32_t steps[PARTS];
} model;

/* Lists a part's layers, from its inputs on, and returns how many there are. */
int32_t layers_of(int32_t part, layer_shape layers[MAX_LAYERS]);

/* The last layers start at 0, so that a new model adds nothing to a game's guesses. */
void start_model(model *net, wg_rng *rng);

/* Moves a part against its gradients, which it clears. */
void descend(model *net, int32_t part, float rate);

/* Writes the weights as the library reads them. A part that has never learned is left as zeros. */
void quantise(const model *net, int16_t *weights);

/* Both of these take rows, one after another. Only the first `used` inputs of each may be non-zero.
 */
void forward(const model *net, layer_shape of, const float *in, int32_t used, int32_t rows,
             float *out);

/*
 * Adds to a layer's gradients, given those of its outputs. Unless `in_slopes` is NULL, it writes
 * those of the inputs, and takes the inputs to have come through a ReLU.
 */
void backward(model *net, layer_shape of, const float *in, int32_t used, int32_t rows,
              const float *slopes, float *in_slopes);

#endif
