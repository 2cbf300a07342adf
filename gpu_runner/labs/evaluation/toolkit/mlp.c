#include "gpu_runner/labs/evaluation/toolkit/mlp.h"

#include <math.h>
#include <string.h>

#include "gpu_runner/labs/evaluation/toolkit/linear.h"
#include "gpu_runner/labs/evaluation/toolkit/statistics.h"

static const double mean_decay = 0.9;
static const double square_decay = 0.999;

static size_t weight_count(const MlpLayer *layer) {
    return (layer->inputs + 1) * layer->outputs;
}

Mlp *mlp_create(Repeat *repeat, MlpShape shape) {
    Mlp *network = ARENA_NEW(repeat->arena, Mlp);
    network->shape = shape;
    for (size_t i = 0; i <= shape.hidden_layers; i++) {
        MlpLayer *layer = &network->layers[i];
        layer->inputs = i == 0 ? shape.inputs : shape.width;
        layer->outputs = i == shape.hidden_layers ? shape.outputs : shape.width;
        layer->weights = repeat_zeros(repeat, weight_count(layer));
        layer->gradients = repeat_zeros(repeat, weight_count(layer));
        layer->means = repeat_zeros(repeat, weight_count(layer));
        layer->squares = repeat_zeros(repeat, weight_count(layer));
        layer->values = repeat_zeros(repeat, layer->outputs);
        layer->derivatives = repeat_zeros(repeat, layer->outputs);
        layer->slopes = repeat_zeros(repeat, layer->outputs);
        for (size_t j = 0; j < layer->inputs * layer->outputs; j++) {
            layer->weights[j] = repeat_normal(repeat) * sqrt(2 / (double)layer->inputs);
        }
    }
    return network;
}

void mlp_copy_layer(Mlp *to, const Mlp *from, size_t layer) {
    memcpy(to->layers[layer].weights, from->layers[layer].weights,
           weight_count(&to->layers[layer]) * sizeof(double));
}

static void add_scaled(double *restrict to, const double *restrict from, double scale,
                       size_t count) {
    for (size_t i = 0; i < count; i++) {
        to[i] += scale * from[i];
    }
}

static void activate(MlpLayer *layer, MlpActivation activation, double dropout,
                     Generator *generator) {
    for (size_t i = 0; i < layer->outputs; i++) {
        double value = layer->values[i];
        double derivative = 1;
        if (activation == MLP_RELU) {
            derivative = value > 0;
            value *= derivative;
        } else if (activation == MLP_SIGMOID) {
            value = logistic_curve(value);
            derivative = value * (1 - value);
        }
        double kept = dropout > 0 ? (generator_uniform(generator) > dropout) / (1 - dropout) : 1;
        layer->values[i] = kept * value;
        layer->derivatives[i] = kept * derivative;
    }
}

static const double *forward(Mlp *network, const double *inputs, double dropout,
                             Generator *generator) {
    for (size_t i = 0; i <= network->shape.hidden_layers; i++) {
        MlpLayer *layer = &network->layers[i];
        size_t width = layer->outputs;
        memcpy(layer->values, layer->weights + layer->inputs * width, width * sizeof(double));
        for (size_t input = 0; input < layer->inputs; input++) {
            add_scaled(layer->values, layer->weights + input * width, inputs[input], width);
        }
        if (i < network->shape.hidden_layers) {
            activate(layer, network->shape.activation, dropout, generator);
        }
        inputs = layer->values;
    }
    return inputs;
}

/* Adds one example's gradients, from the last layer's slopes. */
static void backward(Mlp *network, const double *features) {
    for (size_t i = network->shape.hidden_layers + 1; i-- > 0;) {
        MlpLayer *layer = &network->layers[i];
        size_t width = layer->outputs;
        const double *inputs = i > 0 ? layer[-1].values : features;
        for (size_t input = 0; input <= layer->inputs; input++) {
            double value = input < layer->inputs ? inputs[input] : 1;
            add_scaled(layer->gradients + input * width, layer->slopes, value, width);
        }
        for (size_t input = 0; i > 0 && input < layer->inputs; input++) {
            double sum = 0;
            for (size_t output = 0; output < width; output++) {
                sum += layer->weights[input * width + output] * layer->slopes[output];
            }
            layer[-1].slopes[input] = sum * layer[-1].derivatives[input];
        }
    }
}

/* What turns the summed gradients of a batch into their mean, clipped. */
static double gradient_scale(Mlp *network, size_t batch, double clip) {
    double whole = 0;
    for (size_t i = 0; (clip > 0 || network->steps == 1) && i <= network->shape.hidden_layers;
         i++) {
        MlpLayer *layer = &network->layers[i];
        double squares = 0;
        for (size_t j = 0; j < weight_count(layer); j++) {
            squares += layer->gradients[j] * layer->gradients[j];
        }
        if (network->steps == 1) {
            layer->first_gradient = sqrt(squares) / (double)batch;
        }
        whole += squares;
    }
    return 1 / (clip > 0 ? fmax((double)batch, sqrt(whole) / clip) : (double)batch);
}

static void update(Mlp *network, const MlpRecipe *recipe, size_t batch) {
    network->steps++;
    double scale = gradient_scale(network, batch, recipe->clip);
    double mean_correction = 1 / (1 - pow(mean_decay, network->steps));
    double square_correction = 1 / (1 - pow(square_decay, network->steps));
    for (size_t i = 0; i <= network->shape.hidden_layers; i++) {
        MlpLayer *layer = &network->layers[i];
        for (size_t j = 0; !layer->is_frozen && j < weight_count(layer); j++) {
            double step = scale * layer->gradients[j];
            if (!recipe->is_sgd) {
                layer->means[j] += (1 - mean_decay) * (step - layer->means[j]);
                layer->squares[j] += (1 - square_decay) * (step * step - layer->squares[j]);
                step = mean_correction * layer->means[j] /
                       (sqrt(square_correction * layer->squares[j]) + 1e-8);
            }
            layer->weights[j] -= recipe->rate * (step + recipe->decay * layer->weights[j]);
        }
        memset(layer->gradients, 0, weight_count(layer) * sizeof(double));
    }
}

void mlp_train(Repeat *repeat, Mlp *network, Dataset data, MlpRecipe recipe) {
    MlpLoss *loss = recipe.loss != NULL ? recipe.loss : mlp_binary_loss;
    MlpLayer *last = &network->layers[network->shape.hidden_layers];
    for (int epoch = 0; epoch < recipe.epochs; epoch++) {
        const size_t *order = repeat_shuffle(repeat, data.count);
        for (size_t i = 0; i < data.count; i++) {
            const double *features = dataset_row(data, order[i]);
            loss(forward(network, features, recipe.dropout, &repeat->generator), last->outputs,
                 data.targets[order[i]], last->slopes);
            backward(network, features);
            if ((i + 1) % MLP_BATCH == 0 || i + 1 == data.count) {
                update(network, &recipe, i % MLP_BATCH + 1);
            }
        }
    }
}

Mlp *mlp_fit(Repeat *repeat, MlpShape shape, Dataset data, MlpRecipe recipe) {
    Mlp *network = mlp_create(repeat, shape);
    mlp_train(repeat, network, data, recipe);
    return network;
}

const double *mlp_outputs(Mlp *network, const double *features) {
    return forward(network, features, 0, NULL);
}

double *mlp_chances(Repeat *repeat, Mlp *network, Dataset data) {
    double *chances = repeat_zeros(repeat, data.count);
    for (size_t row = 0; row < data.count; row++) {
        chances[row] = logistic_curve(*mlp_outputs(network, dataset_row(data, row)));
    }
    return chances;
}

double mlp_accuracy(Mlp *network, Dataset data) {
    size_t count = network->shape.outputs;
    double correct = 0;
    for (size_t row = 0; row < data.count; row++) {
        const double *outputs = mlp_outputs(network, dataset_row(data, row));
        size_t guess = count > 1 ? sample_best(outputs, count) : (size_t)(*outputs > 0);
        correct += (double)guess == data.targets[row];
    }
    return correct / (double)data.count;
}

void mlp_softmax(const double *logits, size_t count, double *chances) {
    double greatest = logits[sample_best(logits, count)];
    double sum = 0;
    for (size_t i = 0; i < count; i++) {
        sum += chances[i] = exp(logits[i] - greatest);
    }
    for (size_t i = 0; i < count; i++) {
        chances[i] /= sum;
    }
}

void mlp_binary_loss(const double *outputs, size_t count, double target, double *slopes) {
    (void)count;
    *slopes = logistic_curve(*outputs) - target;
}

void mlp_softmax_loss(const double *outputs, size_t count, double target, double *slopes) {
    mlp_softmax(outputs, count, slopes);
    slopes[(size_t)target] -= 1;
}
