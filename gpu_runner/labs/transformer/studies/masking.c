/* Question. Does a score of zero hide a key?
 *
 * The softmax turns a score of 0 into exp(0), which is 1. Only minus infinity gives no weight. */
#include "gpu_runner/backends/layers.h"
#include "gpu_runner/labs/transformer/studies.h"

enum {
    TOKENS = 64,
    HEAD_WIDTH = 16,
};

static Tensor *draw_vectors(const Trial *trial, Generator *generator) {
    float values[TOKENS * HEAD_WIDTH];
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        values[i] = (float)generator_normal(generator);
    }
    Tensor *tensor = device_tensor(trial->device, NUMBER_FP32, TOKENS, HEAD_WIDTH);
    device_upload(trial->device, values, tensor);
    return tensor;
}

static const float *attend(const Trial *trial, bool multiplies) {
    Device *device = trial->device;
    KeyRange ranges[TOKENS];
    for (uint32_t i = 0; i < TOKENS; i++) {
        ranges[i] = (KeyRange){.end = i + 1, .zeroed_after = multiplies ? TOKENS - i - 1 : 0};
    }
    AttentionMask *mask = device_attention_mask(device, TOKENS, TOKENS);
    device_upload_mask(device, ranges, TOKENS, mask);
    Generator generator = generator_start(trial->seed, STREAM_PROBE);
    Attention attention = {.mask = mask, .head_size = HEAD_WIDTH, .scale = 1 / sqrtf(HEAD_WIDTH)};
    attention.queries = draw_vectors(trial, &generator);
    attention.keys = draw_vectors(trial, &generator);
    attention.values = draw_vectors(trial, &generator);
    attention.probabilities = device_tensor(device, NUMBER_FP32, TOKENS, TOKENS);
    attention.out = device_tensor(device, NUMBER_FP32, TOKENS, HEAD_WIDTH);
    device_attention(device, &attention);
    return decoder_download(trial, attention.probabilities);
}

static void measure_arm(Trial *trial, const char *arm, bool multiplies) {
    const float *weights = attend(trial, multiplies);
    const size_t rows = TOKENS - 1; /* nothing is forbidden to the last query */
    double forbidden = 0;
    double wins = 0;
    double not_numbers = 0;
    for (size_t query = 0; query < rows; query++) {
        const float *row = weights + query * TOKENS;
        wins += vector_top(row, TOKENS) > query;
        for (size_t key = 0; key < TOKENS; key++) {
            forbidden += key > query ? row[key] : 0;
            not_numbers += isnan(row[key]) ? 1 : 0;
        }
    }
    trial_record(trial, arm, "forbidden_share", forbidden / (double)rows);
    trial_record(trial, arm, "forbidden_wins", wins / (double)rows);
    trial_record(trial, arm, "nan_share", not_numbers / (double)(rows * TOKENS));
}

static void measure(Trial *trial) {
    measure_arm(trial, "times_zero", true);
    measure_arm(trial, "minus_infinity", false);
}

static void write_up(const WriteUp *write_up) {
    Report *report = write_up->report;
    report_setup(report,
                 "One head of %d dimensions attends over %d tokens, with normal queries and keys "
                 "and scaled scores. Each query is forbidden the keys after it.",
                 HEAD_WIDTH, TOKENS);
    report_limit(report, "The queries and keys are random. A trained head could raise its allowed "
                         "scores and shrink the leak, but never to zero.");
    overview_contrasts(
        report, CONTRASTS({"With scores multiplied by 0, the forbidden keys' share of the weight",
                           "times_zero.forbidden_share", "that with minus infinity",
                           "minus_infinity.forbidden_share", 0.001}));
}

const Study transformer_masking_study = {"masking", 1, measure, write_up};
