/* Results and gradients against a reference in double precision, and its finite differences. */
#include "gpu_runner/conformance/suite.h"

static double **widen_inputs(Check *check, const Formula *formula) {
    double **inputs = ARENA_ARRAY(check->arena, double *, FORMULA_INPUTS);
    for (size_t input = 0; input < FORMULA_INPUTS; input++) {
        Sample sample = formula->inputs[input];
        inputs[input] = ARENA_ARRAY(check->arena, double, sample.count);
        for (size_t i = 0; i < sample.count; i++) {
            inputs[input][i] = sample.values[i];
        }
    }
    return inputs;
}

void check_formula(Check *check, const Formula *formula, Sample out, double tolerance) {
    double *expected = ARENA_ARRAY(check->arena, double, out.count);
    formula->compute(formula->setup, widen_inputs(check, formula), expected);
    for (size_t i = 0; i < out.count; i++) {
        out.values[i] = (float)expected[i];
    }
    check_holds(check, out, tolerance);
}

/* The loss whose gradients are `out_gradients`, with one input moved along `direction`. */
static double loss_after(Check *check, const Formula *formula, Sample out_gradients, size_t input,
                         const double *direction, double step) {
    double **inputs = widen_inputs(check, formula);
    for (size_t i = 0; i < formula->inputs[input].count; i++) {
        inputs[input][i] += step * direction[i];
    }
    double *out = ARENA_ARRAY(check->arena, double, out_gradients.count);
    formula->compute(formula->setup, inputs, out);
    double loss = 0;
    for (size_t i = 0; i < out_gradients.count; i++) {
        loss += out[i] * out_gradients.values[i];
    }
    return loss;
}

/* A step of random signs moves every element, so any one wrong gradient changes the slope. */
void check_slope(Check *check, const Formula *formula, Sample out_gradients, size_t input,
                 const float *gradients) {
    const double step = 1e-6;
    size_t count = formula->inputs[input].count;
    double *direction = ARENA_ARRAY(check->arena, double, count);
    double slope = 0;
    for (size_t i = 0; i < count; i++) {
        direction[i] = generator_uniform(&check->generator) < 0.5 ? -1 : 1;
        slope += direction[i] * gradients[i];
    }
    double expected = (loss_after(check, formula, out_gradients, input, direction, step) -
                       loss_after(check, formula, out_gradients, input, direction, -step)) /
                      (2 * step);
    check_that(check, fabs(slope - expected) < 1e-3,
               "the gradients of input %zu give a slope of %.7g, and should give %.7g", input,
               slope, expected);
}
