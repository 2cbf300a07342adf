#include "gpu_runner/labs/evaluation/toolkit/linear.h"

#include <math.h>

#include "gpu_runner/labs/evaluation/toolkit/scoring.h"

enum {
    MAX_NEWTON_STEPS = 25,
};

double logistic_curve(double logit) {
    return 1 / (1 + exp(-logit));
}

/* Gaussian elimination, which needs no pivoting on a positive definite matrix. It reads only the
 * upper triangle, and leaves the solution in `vector`. */
static void solve(double *matrix, double *vector, size_t size) {
    for (size_t pivot = 0; pivot < size; pivot++) {
        for (size_t row = pivot + 1; row < size; row++) {
            double factor = matrix[pivot * size + row] / matrix[pivot * size + pivot];
            for (size_t column = row; column < size; column++) {
                matrix[row * size + column] -= factor * matrix[pivot * size + column];
            }
            vector[row] -= factor * vector[pivot];
        }
    }
    for (size_t row = size; row-- > 0;) {
        for (size_t column = row + 1; column < size; column++) {
            vector[row] -= matrix[row * size + column] * vector[column];
        }
        vector[row] /= matrix[row * size + row];
    }
}

/* Moves the model, and gives the decrease in the loss that the step expected, doubled. */
static double newton_step(Repeat *repeat, Dataset data, bool is_logistic, double *model) {
    size_t size = data.width + 1;
    double *curvature = repeat_zeros(repeat, size * size);
    double *gradient = repeat_zeros(repeat, size);
    const double *fitted = (is_logistic ? logistic_predict : linear_predict)(repeat, model, data);
    for (size_t row = 0; row < data.count; row++) {
        const double *x = dataset_row(data, row);
        double error = fitted[row] - data.targets[row];
        double weight = is_logistic ? fmax(fitted[row] * (1 - fitted[row]), 1e-9) : 1;
        for (size_t i = 0; i < data.width; i++) {
            double weighted = weight * x[i];
            for (size_t j = i; j < data.width; j++) {
                curvature[i * size + j] += weighted * x[j];
            }
            curvature[i * size + data.width] += weighted;
            gradient[i] += error * x[i];
        }
        curvature[size * size - 1] += weight;
        gradient[data.width] += error;
    }
    double penalty = is_logistic ? 1 : 0;
    double *step = repeat_zeros(repeat, size);
    for (size_t i = 0; i < data.width; i++) {
        curvature[i * size + i] += penalty;
        step[i] = gradient[i] += penalty * model[i];
    }
    step[data.width] = gradient[data.width];
    solve(curvature, step, size);
    double decrease = 0;
    for (size_t i = 0; i < size; i++) {
        model[i] -= step[i];
        decrease += step[i] * gradient[i];
    }
    return decrease;
}

double *linear_fit(Repeat *repeat, Dataset data) {
    double *model = repeat_zeros(repeat, data.width + 1);
    newton_step(repeat, data, false, model); /* which is exact for a squared error */
    return model;
}

double *logistic_fit(Repeat *repeat, Dataset data) {
    double *model = repeat_zeros(repeat, data.width + 1);
    for (int step = 0; step < MAX_NEWTON_STEPS; step++) {
        if (newton_step(repeat, data, true, model) < 1e-3) {
            break;
        }
    }
    return model;
}

double *linear_predict(Repeat *repeat, const double *model, Dataset data) {
    double *values = repeat_zeros(repeat, data.count);
    for (size_t row = 0; row < data.count; row++) {
        double sum = model[data.width];
        for (size_t i = 0; i < data.width; i++) {
            sum += model[i] * dataset_row(data, row)[i];
        }
        values[row] = sum;
    }
    return values;
}

double *logistic_predict(Repeat *repeat, const double *model, Dataset data) {
    double *values = linear_predict(repeat, model, data);
    for (size_t row = 0; row < data.count; row++) {
        values[row] = logistic_curve(values[row]);
    }
    return values;
}

double logistic_accuracy(Repeat *repeat, const double *model, Dataset data) {
    return scoring_accuracy(data, logistic_predict(repeat, model, data));
}

double *logistic_learn(Repeat *repeat, Dataset training, Dataset test) {
    return logistic_predict(repeat, logistic_fit(repeat, training), test);
}
