/* A small dense network with biases, in double precision on the host. */
#pragma once

#include "gpu_runner/labs/evaluation/toolkit/dataset.h"

enum {
    MLP_MAX_HIDDEN_LAYERS = 12,
    MLP_BATCH = 16,
};

typedef enum {
    MLP_RELU,
    MLP_SIGMOID,
    MLP_NO_ACTIVATION,
} MlpActivation;

typedef struct {
    size_t inputs;
    size_t hidden_layers;
    size_t width;
    size_t outputs; /* these have no activation */
    MlpActivation activation;
} MlpShape;

typedef struct {
    size_t inputs;
    size_t outputs;
    double *weights; /* (inputs + 1) × outputs; the last row is the biases */
    double *gradients;
    double *means; /* Adam's state */
    double *squares;
    double *values; /* the latest example's outputs, their derivatives and the loss's slopes */
    double *derivatives;
    double *slopes;
    double first_gradient; /* its length at the first step */
    bool is_frozen;
} MlpLayer;

typedef struct {
    MlpShape shape;
    int steps;
    MlpLayer layers[MLP_MAX_HIDDEN_LAYERS + 1];
} Mlp;

/* Sets the slope of one example's loss along each output. */
typedef void MlpLoss(const double *outputs, size_t count, double target, double *slopes);

MlpLoss mlp_binary_loss;  /* one output, which is a logit */
MlpLoss mlp_softmax_loss; /* the target is the number of a class */

typedef struct {
    MlpLoss *loss; /* NULL means mlp_binary_loss */
    double rate;
    double decay;   /* decoupled, as in AdamW */
    double dropout; /* after each hidden layer */
    double clip;    /* the greatest length of the whole gradient, or 0 for no limit */
    int epochs;
    bool is_sgd; /* or else Adam */
} MlpRecipe;

/* Normal weights with a deviation of sqrt(2 / inputs), and biases of 0. */
Mlp *mlp_create(Repeat *repeat, MlpShape shape);

/* Copies one layer's weights from a network whose layer has the same shape. */
void mlp_copy_layer(Mlp *to, const Mlp *from, size_t layer);

/* Carries on from any earlier training. Each epoch takes the rows in a new order. */
void mlp_train(Repeat *repeat, Mlp *network, Dataset data, MlpRecipe recipe);
Mlp *mlp_fit(Repeat *repeat, MlpShape shape, Dataset data, MlpRecipe recipe);

/* The result lasts until the network is next used. */
const double *mlp_outputs(Mlp *network, const double *features);

double *mlp_chances(Repeat *repeat, Mlp *network, Dataset data); /* from one logit */
double mlp_accuracy(Mlp *network, Dataset data); /* from one logit, or one for each class */

void mlp_softmax(const double *logits, size_t count, double *chances);
