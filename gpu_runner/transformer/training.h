/* Trains a transformer in place, from fresh optimizer state. A step allocates no tensor. */
#pragma once

#include "gpu_runner/numerics/schedule.h"
#include "gpu_runner/transformer/backward.h"

typedef struct {
    size_t sequences; /* the largest batch */
    size_t length;
    UpdateRule rule; /* norms' gains and biases get no weight decay */
    Schedule schedule;
    uint32_t dropout_seed;
} TrainingSetup;

typedef struct {
    Transformer *model;
    TrainingSetup setup;
    Pass *pass; /* with dropout on: judge the model with a pass of your own */
    Backprop *backprop;
    struct OptimizerState *states;
    int steps;
} Training;

Training *training_create(Transformer *model, TrainingSetup setup);

/* Forward, backward and update. Gives the batch's loss before the update. */
double training_step(Training *training, const TokenBatch *batch);

/* The last third of a step alone, for a lab that runs the two passes itself. */
void training_update(Training *training);
