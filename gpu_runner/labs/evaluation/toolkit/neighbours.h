/* Predicts from the nearest training rows, by Euclidean distance. */
#pragma once

#include "gpu_runner/labs/evaluation/toolkit/dataset.h"

/* For each test row, the mean target of its `k` nearest. `training` has at least `k` rows. */
double *neighbours_predict(Repeat *repeat, Dataset training, Dataset test, size_t k);

/* A `Learner`, with three neighbours. */
double *neighbours_learn(Repeat *repeat, Dataset training, Dataset test);
