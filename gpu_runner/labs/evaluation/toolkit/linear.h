/* Linear and logistic regression. A model is a weight for each feature, and then an intercept. */
#pragma once

#include "gpu_runner/labs/evaluation/toolkit/dataset.h"

double logistic_curve(double logit);

/* By least squares. */
double *linear_fit(Repeat *repeat, Dataset data);
double *linear_predict(Repeat *repeat, const double *model, Dataset data);

/* By Newton's method, with scikit-learn's default penalty: half the weights' squared length. */
double *logistic_fit(Repeat *repeat, Dataset data);
double *logistic_predict(Repeat *repeat, const double *model, Dataset data);
double logistic_accuracy(Repeat *repeat, const double *model, Dataset data);

/* A `Learner`. */
double *logistic_learn(Repeat *repeat, Dataset training, Dataset test);
