/* A transformer's operations, but for attention and those of references.c. */
#include "gpu_runner/backends/layers.h"

#include "gpu_runner/conformance/suite.h"

enum {
    ROWS = 37,
    HEAD_SIZE = 22,
    WIDTH = 3 * HEAD_SIZE, /* no vector width divides it, or half a head */
    COUNT = ROWS * WIDTH,
};

static Sample random_matrix(Check *check, size_t rows, size_t columns) {
    return check_random(check, NUMBER_FP32, rows, columns, 1);
}

static void plant_nan(Check *check, Sample sample) {
    sample.values[sample.count / 2] = NAN;
    device_upload(check->device, sample.values, sample.tensor);
}

static void compute_norm(const void *setup, double *const *inputs, double *out) {
    const Norm *norm = setup;
    for (size_t row = 0; row < ROWS; row++) {
        const double *in = inputs[0] + row * WIDTH;
        double mean = 0;
        double squares = 0;
        for (size_t i = 0; i < WIDTH; i++) {
            mean += norm->centres ? in[i] / WIDTH : 0;
            squares += in[i] * in[i] / WIDTH;
        }
        double deviation = sqrt(squares - mean * mean + norm->epsilon);
        for (size_t i = 0; i < WIDTH; i++) {
            out[row * WIDTH + i] =
                (in[i] - mean) / deviation * inputs[1][i] + (norm->bias != NULL ? inputs[2][i] : 0);
        }
    }
}

static void normalise(Check *check, bool centres) {
    Sample in = random_matrix(check, ROWS, WIDTH);
    Sample gain = random_matrix(check, 1, WIDTH);
    Sample bias = random_matrix(check, 1, WIDTH);
    Sample out = random_matrix(check, ROWS, WIDTH);
    Norm norm = {in.tensor,
                 gain.tensor,
                 centres ? bias.tensor : NULL,
                 random_matrix(check, ROWS, 2).tensor,
                 out.tensor,
                 0.01F,
                 centres};
    Formula formula = {compute_norm, &norm, {in, gain, bias}};
    device_norm(check->device, &norm);
    check_formula(check, &formula, out, 5e-6);

    Sample of_out = random_matrix(check, ROWS, WIDTH);
    Sample earlier = random_matrix(check, ROWS, WIDTH);
    Tensor *of_gain = random_matrix(check, 1, WIDTH).tensor;
    device_norm_backward(check->device, &norm, of_out.tensor, earlier.tensor, of_gain);
    float *of_in = check_download(check, earlier.tensor);
    for (size_t i = 0; i < COUNT; i++) {
        of_in[i] -= earlier.values[i];
    }
    check_slope(check, &formula, of_out, 0, of_in);
    check_slope(check, &formula, of_out, 1, check_download(check, of_gain));

    plant_nan(check, in);
    device_norm(check->device, &norm);
    check_formula(check, &formula, out, 5e-6);
}

static void normalisation(Check *check) {
    check->variant = "RMSNorm";
    normalise(check, false);
    check->variant = "LayerNorm";
    normalise(check, true);
}

#define ROPE_BASE 500.0F

static void compute_rope(const void *setup, double *const *inputs, double *out) {
    const float *positions = setup;
    const size_t half = HEAD_SIZE / 2;
    for (size_t i = 0; i < COUNT; i++) {
        double angle = positions[i / WIDTH] / pow(ROPE_BASE, 2.0 * (double)(i % half) / HEAD_SIZE);
        double partner = i % HEAD_SIZE < half ? -inputs[0][i + half] : inputs[0][i - half];
        out[i] = inputs[0][i] * cos(angle) + partner * sin(angle);
    }
}

static void rope(Check *check) {
    Sample positions = check_random(check, NUMBER_FP32, ROWS, 1, 20);
    Tensor *turns = random_matrix(check, ROWS, HEAD_SIZE).tensor;
    Sample in = random_matrix(check, ROWS, WIDTH);
    Sample out = check_sample(check, NUMBER_FP32, ROWS, WIDTH, in.values);
    Sample gradients = random_matrix(check, ROWS, WIDTH);
    Formula formula = {compute_rope, positions.values, {in}};
    device_rope_turns(check->device, positions.tensor, ROPE_BASE, turns);
    device_rope(check->device, turns, out.tensor);
    device_rope_backward(check->device, turns, gradients.tensor);
    check_formula(check, &formula, out, 2e-5);
    check_slope(check, &formula, gradients, 0, check_download(check, gradients.tensor));
}

static void compute_losses(const void *setup, double *const *inputs, double *out) {
    const uint32_t *targets = setup;
    for (size_t row = 0; row < ROWS; row++) {
        double sum = 0;
        for (size_t i = 0; i < WIDTH; i++) {
            sum += exp(inputs[0][row * WIDTH + i]);
        }
        out[row] = log(sum) - inputs[0][row * WIDTH + targets[row]];
    }
}

static void token_loss(Check *check) {
    uint32_t ids[ROWS];
    const Tokens *targets = check_random_tokens(check, WIDTH, ROWS, 1, ids);
    Sample logits = random_matrix(check, ROWS, WIDTH);
    logits.values[5] = logits.values[6] = 96; /* e^96 overflows FP32 */
    Tensor *in_place = check_sample(check, NUMBER_FP32, ROWS, WIDTH, logits.values).tensor;
    Sample weights = random_matrix(check, ROWS, 1);
    Sample losses = random_matrix(check, ROWS, 1);
    Formula formula = {compute_losses, ids, {logits}};
    device_token_loss(check->device, in_place, targets, weights.tensor, losses.tensor, in_place);
    check_formula(check, &formula, losses, 2e-5);
    check_slope(check, &formula, weights, 0, check_download(check, in_place));

    plant_nan(check, logits);
    device_token_loss(check->device, logits.tensor, targets, NULL, losses.tensor, NULL);
    check_formula(check, &formula, losses, 2e-5);
}

static void dropout(Check *check) {
    const float rate = 0.2F;
    Sample from = random_matrix(check, ROWS, WIDTH);
    Sample to = random_matrix(check, ROWS, WIDTH);
    device_dropout(check->device, from.tensor, 8, rate, to.tensor);
    const float *other_seed = check_download(check, to.tensor);
    device_dropout(check->device, from.tensor, 7, rate, to.tensor);
    const float *once = check_download(check, to.tensor);
    Sample narrow = check_random(check, NUMBER_BF16, ROWS, WIDTH, 1);
    plant_nan(check, narrow);
    device_dropout(check->device, narrow.tensor, 7, rate, narrow.tensor);
    double dropped = 0;
    double dropped_twice = 0;
    for (size_t i = 0; i < COUNT; i++) {
        float factor = once[i] == 0 ? 0 : 1.25F;
        to.values[i] = from.values[i] * factor;
        narrow.values[i] *= factor;
        dropped += (once[i] == 0) / (double)COUNT;
        dropped_twice += (once[i] == 0 && other_seed[i] == 0) / (double)COUNT;
    }
    check_holds(check, to, 0);
    check_holds(check, narrow, 0);
    check_that(check, fabs(dropped - rate) < 0.03, "a share of %g was dropped", dropped);
    check_that(check, fabs(dropped_twice - rate * rate) < 0.02, "two seeds drop related elements");
}

static void storing_rows(Check *check) {
    enum {
        CACHE_ROWS = 53,
    };
    Sample from = check_random(check, NUMBER_FP16, ROWS, WIDTH, 1);
    Sample cache = check_random(check, NUMBER_FP16, CACHE_ROWS, WIDTH, 1);
    uint32_t ids[ROWS];
    for (size_t row = 0; row < ROWS; row++) {
        ids[row] = (uint32_t)(row * 7 % CACHE_ROWS);
        memcpy(cache.values + (size_t)ids[row] * WIDTH, from.values + row * WIDTH,
               WIDTH * sizeof(float));
    }
    Tokens *rows = device_tokens(check->device, CACHE_ROWS, ROWS, 1);
    device_upload_tokens(check->device, ids, rows);
    device_store_rows(check->device, from.tensor, rows, cache.tensor);
    check_holds(check, cache, 0);
}

const NamedCheck layer_checks[] = {
    {"normalisation and its gradients", normalisation},
    {"RoPE turns each pair by its position, and back", rope},
    {"a token's loss, and its weighted gradient", token_loss},
    {"dropout follows its seed and keeps the mean", dropout},
    {"rows are stored in a cache", storing_rows},
    {"attention and its gradients, under every kind of mask", check_attention},
    {"attention reads a paged cache", check_paged_attention},
    {0},
};
