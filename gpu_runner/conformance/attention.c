/* Attention, against its definition. */
#include "gpu_runner/backends/layers.h"
#include "gpu_runner/conformance/suite.h"

enum {
    KEYS = 29,
    MOST_KEYS = 19, /* of one query */
};

static const KeyRange ranges[] = {
    {0, 1, 0, 0},  {0, 2, 0, 0},   {0, 8, 0, 0},   {0, 9, 0, 0}, /* causal */
    {9, 28, 0, 0}, {9, 28, 0, 0},  {20, 25, 0, 0},               /* packed; nobody sees key 28 */
    {4, 4, 0, 0},                                                /* padding */
    {3, 6, 3, 11}, {15, 16, 9, 0}, {2, 2, 1, 1},                 /* scores zeroed, not masked */
};

#define QUERIES COUNT_OF(ranges)

typedef struct {
    size_t heads;
    size_t key_heads;
    size_t head_size;
    const uint32_t *key_rows; /* or NULL */
    float *probabilities;     /* which the reference fills in */
} Setup;

#define SCALE 0.3F

static void compute_head(const Setup *setup, double *const *inputs, size_t query, size_t head,
                         double *out) {
    KeyRange range = ranges[query];
    size_t size = setup->head_size;
    size_t first = range.first - range.zeroed_before;
    size_t count = range.end + range.zeroed_after - first;
    size_t row = query * setup->heads + head;
    size_t starts[MOST_KEYS];
    double weights[MOST_KEYS];
    double total = 0;
    for (size_t i = 0; i < count; i++) {
        size_t key = first + i;
        size_t key_row = setup->key_rows != NULL ? setup->key_rows[key] : key;
        starts[i] = (key_row * setup->key_heads + head * setup->key_heads / setup->heads) * size;
        double score = 0;
        for (size_t j = 0; j < size && range.first <= key && key < range.end; j++) {
            score += inputs[0][row * size + j] * inputs[1][starts[i] + j];
        }
        weights[i] = exp(score * SCALE);
        total += weights[i];
    }
    for (size_t i = 0; i < count; i++) {
        setup->probabilities[row * MOST_KEYS + i] = (float)(weights[i] / total);
        for (size_t j = 0; j < size; j++) {
            out[row * size + j] += weights[i] / total * inputs[2][starts[i] + j];
        }
    }
}

static void compute_attention(const void *given, double *const *inputs, double *out) {
    const Setup *setup = given;
    for (size_t i = 0; i < QUERIES * setup->heads; i++) {
        compute_head(setup, inputs, i / setup->heads, i % setup->heads, out);
    }
}

static Sample random_like(Check *check, const Tensor *tensor) {
    return check_random(check, NUMBER_FP32, tensor->rows, tensor->columns, 1);
}

static void check_backward(Check *check, const Attention *attention, const Formula *formula) {
    Sample of_out = random_like(check, attention->out);
    AttentionGradients gradients = {
        of_out.tensor, random_like(check, attention->probabilities).tensor,
        random_like(check, attention->queries).tensor, random_like(check, attention->keys).tensor,
        random_like(check, attention->values).tensor};
    device_attention_backward(check->device, attention, &gradients);
    check_slope(check, formula, of_out, 0, check_download(check, gradients.queries));
    check_slope(check, formula, of_out, 1, check_download(check, gradients.keys));
    check_slope(check, formula, of_out, 2, check_download(check, gradients.values));
}

static void attend(Check *check, Setup setup, const Tokens *key_rows) {
    Sample queries = check_random(check, NUMBER_FP32, QUERIES, setup.heads * setup.head_size, 1);
    Sample keys = check_random(check, NUMBER_FP32, KEYS, setup.key_heads * setup.head_size, 1);
    Sample values = random_like(check, keys.tensor);
    Sample out = random_like(check, queries.tensor);
    Sample probabilities = check_random(check, NUMBER_FP32, QUERIES, setup.heads * MOST_KEYS, 1);
    setup.probabilities = memset(probabilities.values, 0, probabilities.count * sizeof(float));
    /* The mask has room to spare, and has been used before. */
    AttentionMask *mask = device_attention_mask(check->device, QUERIES + 2, KEYS + 3);
    device_upload_mask(check->device, &(KeyRange){.end = KEYS + 3}, 1, mask);
    device_upload_mask(check->device, ranges, QUERIES, mask);
    Attention attention = {queries.tensor,       keys.tensor, values.tensor,   mask, key_rows,
                           probabilities.tensor, out.tensor,  setup.head_size, SCALE};
    Formula formula = {compute_attention, &setup, {queries, keys, values}};
    device_attention(check->device, &attention);
    check_formula(check, &formula, out, 5e-6);
    check_holds(check, probabilities, 2e-6);
    if (key_rows == NULL) {
        check_backward(check, &attention, &formula);
    }

    /* A NaN reaches the queries that see it and no others, and a huge score does not overflow. */
    keys.values[8 * keys.tensor->columns] = NAN;
    keys.values[22 * keys.tensor->columns] = 500;
    device_upload(check->device, keys.values, keys.tensor);
    device_attention(check->device, &attention);
    check_formula(check, &formula, out, 1e-4);
}

void check_attention(Check *check) {
    check->variant = "two heads of 16 to a key head";
    attend(check, (Setup){.heads = 4, .key_heads = 2, .head_size = 16}, NULL);
    check->variant = "a key head of 27 for each head";
    attend(check, (Setup){.heads = 2, .key_heads = 2, .head_size = 27}, NULL);
    check->variant = "one key head of 8";
    attend(check, (Setup){.heads = 3, .key_heads = 1, .head_size = 8}, NULL);
    check->variant = "one head of 4";
    attend(check, (Setup){.heads = 1, .key_heads = 1, .head_size = 4}, NULL);
}

void check_paged_attention(Check *check) {
    uint32_t ids[KEYS];
    const Tokens *key_rows = check_random_tokens(check, KEYS, KEYS, 1, ids);
    attend(check, (Setup){.heads = 4, .key_heads = 2, .head_size = 16, .key_rows = ids}, key_rows);
}
