#include "gpu_runner/labs/evaluation/toolkit/neighbours.h"

#include <math.h>

#include "gpu_runner/labs/evaluation/toolkit/statistics.h"

static double squared_distance(const double *a, const double *b, size_t width) {
    double sum = 0;
    for (size_t i = 0; i < width; i++) {
        sum += (a[i] - b[i]) * (a[i] - b[i]);
    }
    return sum;
}

double *neighbours_predict(Repeat *repeat, Dataset training, Dataset test, size_t k) {
    double *predictions = repeat_zeros(repeat, test.count);
    double *distances = repeat_zeros(repeat, k);
    double *targets = repeat_zeros(repeat, k);
    for (size_t row = 0; row < test.count; row++) {
        for (size_t i = 0; i < k; i++) {
            distances[i] = INFINITY;
        }
        size_t furthest = 0;
        for (size_t other = 0; other < training.count; other++) {
            double distance =
                squared_distance(dataset_row(test, row), dataset_row(training, other), test.width);
            if (distance < distances[furthest]) {
                distances[furthest] = distance;
                targets[furthest] = training.targets[other];
                furthest = sample_best(distances, k);
            }
        }
        predictions[row] = sample_mean(targets, k);
    }
    return predictions;
}

double *neighbours_learn(Repeat *repeat, Dataset training, Dataset test) {
    return neighbours_predict(repeat, training, test, 3);
}
