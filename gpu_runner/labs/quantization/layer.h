/* One linear layer, with inputs like an LLM's: correlated, and with a few channels far larger than
 * the rest. The trial's arena owns everything here. */
#pragma once

#include "gpu_runner/labs/quantization/rounding.h"
#include "gpu_runner/labs/study.h"

enum {
    LAYER_OUTLIERS = 3,
    LAYER_STREAMS = 3, /* of random numbers, which a study leaves to the layer */
};

typedef struct {
    Trial *trial;
    Generator generator;
    HostMatrix mixture;     /* how much of each common source each input channel has */
    HostMatrix weights;     /* a row for each output */
    HostMatrix calibration; /* inputs that a method may look at */
    HostMatrix inputs;      /* other inputs, on which it is scored */
    HostMatrix outputs;     /* for those, with nothing rounded */
} Layer;

Layer layer_draw(Trial *trial);
HostMatrix layer_draw_inputs(Layer *layer, size_t rows);
void layer_describe(const WriteUp *write_up);

/* Which of `count` channels is outlier number `index`. */
size_t layer_outlier(size_t index, size_t count);

/* Records the relative error of the layer's outputs, with these in place of its own operands. */
void layer_score(const Layer *layer, const char *arm, HostMatrix inputs, HostMatrix weights);

/* op(a) op(b), on the trial's device. */
HostMatrix matrix_product(Trial *trial, HostMatrix a, bool transpose_a, HostMatrix b,
                          bool transpose_b);
