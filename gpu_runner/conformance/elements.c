/* Buffers, and the operations by element and by row. The references share no code with them. */
#include "gpu_runner/conformance/suite.h"

/* Both odd, so that no vector width or block size divides them, and each more than one block. */
enum {
    ROWS = 37,
    COLUMNS = 43,
    COUNT = ROWS * COLUMNS,
};

static Sample random_matrix(Check *check, NumberFormat format) {
    return check_random(check, format, ROWS, COLUMNS, 2);
}

/* With the values at which formats and kernels go wrong. */
static Sample awkward_matrix(Check *check, NumberFormat format) {
    static const float edges[] = {0,      NAN,      INFINITY, -INFINITY, 448,
                                  464,    465,      8.5F,     65519,     65520,
                                  -61440, 0x1p-25F, 0x3p-25F, 0x1p-10F,  0x1p-140F};
    Sample sample = random_matrix(check, format);
    for (size_t i = 0; i < COUNT_OF(edges); i++) {
        sample.values[COUNT - 1 - 7 * i] = number_round(format, edges[i], OVERFLOW_ESCAPES);
    }
    device_upload(check->device, sample.values, sample.tensor);
    return sample;
}

static void buffers_in(Check *check, NumberFormat format) {
    Sample used = awkward_matrix(check, format);
    check_holds(check, used, 0);
    device_release(check->device, used.tensor);
    Sample fresh = {device_tensor(check->device, format, ROWS, COLUMNS),
                    ARENA_ARRAY(check->arena, float, COUNT), COUNT};
    check_holds(check, fresh, 0);
}

static void conversion_from(Check *check, NumberFormat format) {
    Sample from = awkward_matrix(check, format);
    for (NumberFormat target = 0; target < NUMBER_FORMAT_COUNT; target++) {
        Sample to = random_matrix(check, target);
        for (unsigned way = 0; way < 4; way++) {
            float scale = way & 1 ? 0.3F : 1;
            Overflow overflow = way & 2 ? OVERFLOW_SATURATES : OVERFLOW_ESCAPES;
            device_convert(check->device, from.tensor, scale, overflow, to.tensor);
            for (size_t i = 0; i < COUNT; i++) {
                to.values[i] = number_round(target, from.values[i] * scale, overflow);
            }
            check_holds(check, to, 0);
        }
    }
}

static void relu_in(Check *check, NumberFormat format) {
    Sample values = awkward_matrix(check, format);
    Sample gradients = random_matrix(check, format);
    device_relu(check->device, values.tensor);
    device_relu_backward(check->device, values.tensor, gradients.tensor);
    for (size_t i = 0; i < COUNT; i++) {
        if (values.values[i] <= 0) {
            values.values[i] = gradients.values[i] = 0;
        }
    }
    check_holds(check, values, 0);
    check_holds(check, gradients, 0);
}

static void scaling_and_masking_in(Check *check, NumberFormat format) {
    Sample from = awkward_matrix(check, NUMBER_FP16);
    Sample factors = check_random(check, NUMBER_FP32, ROWS, 1, 3);
    /* A third of these round to zero. */
    Sample keep = check_random(check, NUMBER_E4M3, ROWS, COLUMNS, 0.002);
    Sample to = random_matrix(check, format);
    device_scale_rows(check->device, from.tensor, factors.tensor, to.tensor);
    device_mask(check->device, keep.tensor, to.tensor);
    for (size_t i = 0; i < COUNT; i++) {
        to.values[i] = keep.values[i] == 0 ? 0 : from.values[i] * factors.values[i / COLUMNS];
    }
    check_holds(check, to, 0);
}

static void overflow_in(Check *check, NumberFormat format) {
    Sample sample = random_matrix(check, format);
    const float last_values[] = {INFINITY, 1, NAN, 448, -INFINITY};
    for (size_t i = 0; i < COUNT_OF(last_values); i++) {
        sample.values[COUNT - 1] = last_values[i];
        device_upload(check->device, sample.values, sample.tensor);
        check_that(check,
                   device_all_finite(check->device, sample.tensor) ==
                       (isfinite(last_values[i]) != 0),
                   "the answer is wrong when the last element is %g", last_values[i]);
    }
}

static void embedding_in(Check *check, NumberFormat format) {
    enum {
        VOCABULARY = 101, /* some tokens repeat, and some never occur */
        CONTEXT = 3,
    };
    uint32_t ids[ROWS * CONTEXT];
    const Tokens *tokens = check_random_tokens(check, VOCABULARY, ROWS, CONTEXT, ids);
    Sample table = check_random(check, format, VOCABULARY, COLUMNS, 1);
    Sample joined = check_random(check, format, ROWS, (size_t)CONTEXT * COLUMNS, 1);
    device_embed(check->device, table.tensor, tokens, joined.tensor);
    for (size_t i = 0; i < joined.count; i++) {
        joined.values[i] = table.values[(size_t)ids[i / COLUMNS] * COLUMNS + i % COLUMNS];
    }
    check_holds(check, joined, 0);
    if (format == NUMBER_FP32) {
        device_embed_backward(check->device, joined.tensor, tokens, table.tensor);
        memset(table.values, 0, table.count * sizeof(float));
        for (size_t i = 0; i < joined.count; i++) {
            table.values[(size_t)ids[i / COLUMNS] * COLUMNS + i % COLUMNS] += joined.values[i];
        }
        check_holds(check, table, 0);
    }
}

static double log_sum_of_exponentials(const float *row) {
    double sum = 0;
    for (size_t i = 0; i < COLUMNS; i++) {
        sum += exp((double)row[i]);
    }
    return log(sum);
}

static void softmax_in(Check *check, NumberFormat format) {
    const float scale = 8;
    uint32_t ids[ROWS];
    const Tokens *targets = check_random_tokens(check, COLUMNS, ROWS, 1, ids);
    Sample logits = random_matrix(check, format);
    logits.values[5] = logits.values[6] = 96; /* e^96 overflows FP32 */
    device_upload(check->device, logits.values, logits.tensor);
    Sample gradients = random_matrix(check, format);
    Sample weights = check_random(check, NUMBER_FP32, ROWS, COLUMNS, 1.0 / COLUMNS);
    Sample losses = check_random(check, NUMBER_FP32, ROWS, 1, 1);
    device_softmax_gradient(check->device, logits.tensor, targets, scale, gradients.tensor);
    device_cross_entropy(check->device, logits.tensor, weights.tensor, losses.tensor);
    for (size_t row = 0; row < ROWS; row++) {
        double log_sum = log_sum_of_exponentials(&logits.values[row * COLUMNS]);
        double loss = 0;
        for (size_t i = row * COLUMNS; i < (row + 1) * COLUMNS; i++) {
            gradients.values[i] =
                (float)((exp(logits.values[i] - log_sum) - (i % COLUMNS == ids[row])) * scale);
            loss += weights.values[i] * (log_sum - logits.values[i]);
        }
        losses.values[row] = (float)loss;
    }
    check_holds(check, gradients, 1e-5);
    check_holds(check, losses, 2e-5);
}

/* The rules themselves are tested against PyTorch's; this is about operands and formats. */
static void optimizer_step(Check *check, const UpdateRule *rule, NumberFormat state_format) {
    Sample weights = random_matrix(check, NUMBER_FP32);
    Sample gradients = random_matrix(check, NUMBER_FP16);
    Sample means = random_matrix(check, state_format);
    Sample squares = random_matrix(check, state_format);
    for (size_t i = 0; i < COUNT; i++) {
        squares.values[i] = fabsf(squares.values[i]);
    }
    device_upload(check->device, squares.values, squares.tensor);
    Update update = update_for_step(rule, 3, 0.25, 8);
    bool sgd = rule->kind == UPDATE_SGD;
    device_update(check->device, &update, gradients.tensor, means.tensor,
                  sgd ? NULL : squares.tensor, weights.tensor);
    for (size_t i = 0; i < COUNT; i++) {
        float *weight = &weights.values[i];
        *weight = sgd ? update_sgd(&update, *weight, gradients.values[i], &means.values[i])
                      : update_adamw(&update, *weight, gradients.values[i], &means.values[i],
                                     &squares.values[i]);
    }
    check_holds(check, weights, 0);
    check_holds(check, means, 0);
    check_holds(check, squares, 0);
}

static void optimizers_in(Check *check, NumberFormat format) {
    UpdateRule adamw = update_rule_adamw(0.1);
    optimizer_step(check, &adamw, format);
    optimizer_step(check, &(UpdateRule){.kind = UPDATE_SGD, .momentum = 0.9, .nesterov = true},
                   format);
}

static float *filled(Check *check, NumberFormat format, uint32_t seed, Sparsity sparsity) {
    Tensor *tensor = device_tensor(check->device, format, COUNT, 4);
    device_fill_random(check->device, seed, sparsity, tensor);
    return check_download(check, tensor);
}

static void random_fill_in(Check *check, NumberFormat format) {
    const float *wide = filled(check, NUMBER_FP32, 7, PRODUCT_DENSE);
    const float *other = filled(check, NUMBER_FP32, 8, PRODUCT_DENSE);
    const float *sparse = filled(check, NUMBER_FP32, 7, PRODUCT_TWO_FOUR);
    const float *narrow = filled(check, format, 7, PRODUCT_DENSE);
    const size_t count = (size_t)COUNT * 4;
    double sum = 0;
    double squares = 0;
    double products = 0;
    int zeros = 0;
    for (size_t i = 0; i < count; i++) {
        check_that(check,
                   fabsf(wide[i]) <= 1 &&
                       narrow[i] == number_round(format, wide[i], OVERFLOW_ESCAPES),
                   "element %zu is %g, and %g in FP32", i, narrow[i], wide[i]);
        zeros = (i % 4 == 0 ? 0 : zeros) + (sparse[i] == 0);
        check_that(check, i % 4 < 3 || zeros == 2, "the group at element %zu has %d zeros", i,
                   zeros);
        sum += wide[i];
        squares += wide[i] * wide[i];
        products += wide[i] * other[i];
    }
    check_that(check,
               fabs(sum / (double)count) < 0.03 && fabs(squares / (double)count - 1.0 / 3) < 0.03,
               "the values are not spread evenly from -1 to 1");
    check_that(check, fabs(products / (double)count) < 0.03, "two seeds give related values");
}

const ElementCheck element_checks[] = {
    {"buffers start as zeros and keep what they are given", buffers_in},
    {"conversion scales, then rounds, and may saturate", conversion_from},
    {"ReLU and its gradient let NaN through", relu_in},
    {"rows are scaled and masked", scaling_and_masking_in},
    {"one value that is not finite is found", overflow_in},
    {"an embedding joins rows and sums their gradients", embedding_in},
    {"softmax gives gradients and losses without overflowing", softmax_in},
    {"optimizers keep their state in its own format", optimizers_in},
    {"a random fill is even, seeded and may be 2:4", random_fill_in},
    {0},
};
