/* What a cache holds: how much of it there is, and why it stays true. */
#include "gpu_runner/generation/decoder.h"
#include "gpu_runner/labs/inference/serving.h"

enum {
    LENGTH = 32,
    APPENDED = 8,
};

static Phrase random_text(Trial *trial) {
    Generator generator = generator_start(trial->seed, STREAM_TEXT);
    Phrase text = {.count = LENGTH};
    fill_with_random_tokens(&generator, text.tokens, LENGTH + APPENDED);
    return text;
}

typedef struct {
    Work work;
    size_t token_bytes;
    float logits[SAMPLER_MAX_VOCABULARY];
} LastStep;

/* Caches all but the last token, and then takes one step of decoding. */
static LastStep decode_last_token(Transformer *model, const Phrase *text) {
    const uint32_t page = 0;
    KvCache *cache = kv_cache_create(
        model, (KvCacheShape){
                   .pages = 1, .page_tokens = LENGTH, .max_step_tokens = LENGTH, .max_chunks = 1});
    LastStep last = {.token_bytes = kv_cache_bytes(cache) / LENGTH};
    kv_cache_step(cache, &(Chunk){text->tokens, LENGTH - 1, 0, &page, 0}, 1, last.logits);
    last.work = kv_cache_step(cache, &(Chunk){text->tokens + LENGTH - 1, 1, LENGTH - 1, &page, 1},
                              1, last.logits);
    return last;
}

/* How far back the oldest token is whose replacement moves the last logits. */
static size_t measure_span(Transformer *model, const Phrase *text, const float *logits) {
    Decoder *decoder = decoder_create(model);
    size_t oldest = 0;
    for (; oldest + 1 < text->count; oldest++) {
        Phrase changed = *text;
        changed.tokens[oldest] ^= 1;
        if (largest_difference(decoder_logits(decoder, &changed), logits,
                               model->config.vocabulary) > 1e-3) {
            break;
        }
    }
    return text->count - 1 - oldest;
}

static double weights_in(const Transformer *model, LayerMatrix matrix) {
    return (double)tensor_count(model->layers[0].linears[matrix].matrix->weights);
}

static void measure_heads(Trial *trial, const char *arm, size_t group_size) {
    TransformerConfig config = wide_config(group_size);
    config.layers = 1;
    Transformer *model = random_model(trial, config);
    Phrase text = random_text(trial);
    LastStep last = decode_last_token(model, &text);
    trial_record(trial, arm, "token_bytes", (double)last.token_bytes);
    trial_record(trial, arm, "kv_weights",
                 weights_in(model, MATRIX_KEY) + weights_in(model, MATRIX_VALUE));
    trial_record(trial, arm, "query_weights", weights_in(model, MATRIX_QUERY));
    trial_record(trial, arm, "attention_flops", (double)last.work.attention_flops);
    trial_record(trial, arm, "span", (double)measure_span(model, &text, last.logits));
}

static void run_heads(Trial *trial) {
    measure_heads(trial, "multi_head", 1);
    measure_heads(trial, "grouped", (size_t)experiment_param(trial->run, "group_size"));
}

static void write_up_heads(const WriteUp *results) {
    Report *report = results->report;
    overview_bars(results->report, "token_bytes");
    overview_contrasts(
        report,
        CONTRASTS(
            {"In a small layer of 12 query heads, the cache for each token with grouped queries",
             "grouped.token_bytes", "that of multi-head attention", "multi_head.token_bytes", 0},
            {"Attention's work with grouped queries", "grouped.attention_flops",
             "that of multi-head attention", "multi_head.attention_flops", 0},
            {"The number of key and value weights with grouped queries", "grouped.kv_weights",
             "that of multi-head attention", "multi_head.kv_weights", 0}));
    report_setup(report,
                 "Model: one layer of width 96, with 12 query heads and random weights, in FP32. "
                 "It decodes the 32nd token of a random text over its cache.");
    report_setup(report,
                 "Sizes are those of the tensors, and attention's work is counted as it runs. "
                 "The span reaches the oldest token whose replacement moves the last logits.");
    report_limit(report,
                 "The models are not trained, so this says nothing of what grouping costs in "
                 "quality.");
}

const Study inference_heads = {.name = "heads", .measure = run_heads, .write_up = write_up_heads};

typedef struct {
    float *keys; /* of the top layer */
    float *logits;
} States;

static States compute_states(Transformer *model, const Phrase *text, bool bidirectional) {
    TokenBatch batch = token_batch_create(model->arena, 1, text->count);
    for (size_t i = 0; i < text->count; i++) {
        batch.tokens[i] = text->tokens[i];
    }
    batch.bidirectional = bidirectional;
    Pass *pass = pass_create(model, 1, text->count);
    pass_run(pass, &batch);
    const Tensor *keys = pass_keys(pass, model->config.layers - 1);
    States states = {ARENA_ARRAY(model->arena, float, tensor_count(keys)),
                     ARENA_ARRAY(model->arena, float, tensor_count(pass_logits(pass)))};
    device_download(model->device, keys, states.keys);
    device_download(model->device, pass_logits(pass), states.logits);
    return states;
}

static double change_on_appending(Transformer *model, Phrase text, bool bidirectional) {
    States before = compute_states(model, &text, bidirectional);
    text.count += APPENDED;
    States after = compute_states(model, &text, bidirectional);
    return largest_difference(before.keys, after.keys,
                              LENGTH * transformer_kv_width(&model->config));
}

static void run_validity(Trial *trial) {
    Transformer *model = random_model(trial, wide_config(1));
    size_t vocabulary = model->config.vocabulary;
    size_t last_keys = (LENGTH - 1) * transformer_kv_width(&model->config);
    size_t last_logits = (LENGTH - 1) * vocabulary;
    Phrase text = random_text(trial);
    States whole = compute_states(model, &text, false);
    LastStep last = decode_last_token(model, &text);
    trial_record(trial, "causal", "key_change", change_on_appending(model, text, false));
    trial_record(trial, "causal", "logit_difference",
                 largest_difference(last.logits, whole.logits + last_logits, vocabulary));
    trial_record(trial, "bidirectional", "key_change", change_on_appending(model, text, true));

    for (size_t i = 0; i < LENGTH / 2; i++) {
        text.tokens[i] ^= 1;
    }
    States other = compute_states(model, &text, false);
    trial_record(trial, "other_start", "key_change",
                 largest_difference(other.keys + last_keys, whole.keys + last_keys,
                                    transformer_kv_width(&model->config)));
    trial_record(
        trial, "other_start", "logit_change",
        largest_difference(other.logits + last_logits, whole.logits + last_logits, vocabulary));
}

static void write_up_validity(const WriteUp *results) {
    Report *report = results->report;
    overview_bars(results->report, "key_change");
    overview_contrasts(
        report,
        CONTRASTS({"When tokens are appended, the change in earlier keys under the causal mask",
                   "causal.key_change", "that with no mask", "bidirectional.key_change", 0.001}));
    report_setup(report, WIDE_MODEL_TEXT);
    report_setup(report,
                 "It reads a random text of 32 tokens with no cache. Then 8 tokens are appended, "
                 "or the oldest 16 are replaced, and it reads the text again. The keys compared "
                 "are the top layer's, and their typical size is 1.");
    report_setup(report,
                 "The logit difference compares a step of decoding over the cache with reading "
                 "the whole text.");
    report_limit(report, "With random weights, attention is spread over the whole text. A trained "
                         "model attends to old tokens more in some places and less in others.");
}

const Study inference_validity = {
    .name = "validity", .measure = run_validity, .write_up = write_up_validity};
