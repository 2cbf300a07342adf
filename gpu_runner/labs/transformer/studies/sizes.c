/* Question. How do heads, the input's length and tied embeddings change a model's size?
 *
 * Each model is built, and its tensors are counted. No formula is used. */
#include "gpu_runner/labs/transformer/studies.h"

enum {
    WIDE = 128,
    SHORT_INPUT = 50,
    LONG_INPUT = 200,
};

static const TransformerConfig wordy = {
    .vocabulary = 500, .width = 20, .layers = 24, .heads = 2, .mlp_width = 80, .max_positions = 8};

static void count_heads(Trial *trial, const char *arm, size_t heads) {
    TransformerConfig config = decoder_config();
    config.width = WIDE;
    config.layers = 1;
    config.heads = heads;
    HostTransformer model = decoder_draw(trial, config);
    size_t count = 0;
    for (unsigned part = MATRIX_QUERY; part <= MATRIX_OUTPUT; part++) {
        ParameterInfo info = host_transformer_find(&model, ROLE_MATRIX, 0, part)->info;
        count += info.rows * info.columns;
    }
    size_t query_width = host_transformer_find(&model, ROLE_MATRIX, 0, MATRIX_QUERY)->info.rows;
    trial_record(trial, arm, "attention_parameters", (double)count);
    trial_record(trial, arm, "head_width", (double)query_width / (double)heads);
}

static void count_scores(Trial *trial, const char *arm, size_t length) {
    TransformerConfig config = decoder_config();
    config.layers = 1;
    config.max_positions = length;
    HostTransformer model = decoder_draw(trial, config);
    Texts texts = texts_random(&(uint32_t){ECHO_VOCABULARY}, 1, length);
    texts.bidirectional = true;
    TokenBatch batch = texts_sample(trial, &texts);
    size_t bytes = tensor_bytes(pass_probabilities(decoder_read(trial, &model, &batch), 0));
    trial_record(trial, arm, "score_bytes", (double)bytes);
}

static void count_embeddings(Trial *trial, const char *arm, bool tied) {
    TransformerConfig config = wordy;
    config.tied_embeddings = tied;
    HostTransformer model = decoder_draw(trial, config);
    trial_record(trial, arm, "parameters", (double)host_transformer_size(&model));
}

static void measure(Trial *trial) {
    count_heads(trial, "eight_heads", 8);
    count_heads(trial, "sixteen_heads", 16);
    count_scores(trial, "short_input", SHORT_INPUT);
    count_scores(trial, "long_input", LONG_INPUT);
    count_embeddings(trial, "untied", false);
    count_embeddings(trial, "tied", true);
}

static void write_up(const WriteUp *write_up) {
    Report *report = write_up->report;
    report_setup(report, "The heads are those of one layer of width %d.", WIDE);
    report_setup(report,
                 "The attention weights are the FP32 tensor that one layer of %zu heads "
                 "stores when it reads the input with no mask.",
                 decoder_config().heads);
    report_setup(report,
                 "The model with embeddings to tie has %zu tokens, a width of %zu and %zu layers. "
                 "With 100 times the tokens and the width, each matrix is 10,000 times as large.",
                 wordy.vocabulary, wordy.width, wordy.layers);
    report_limit(report, "These are counts, so the seeds agree. A kernel such as FlashAttention "
                         "never holds all the attention weights at once.");
    overview_contrasts(
        report,
        CONTRASTS(
            {"In a small layer of width 128, the number of attention parameters with 16 heads",
             "sixteen_heads.attention_parameters", "that with 8",
             "eight_heads.attention_parameters", 0},
            {"In a small layer, the size of the attention weights for 200 tokens",
             "long_input.score_bytes", "that for 50", "short_input.score_bytes", 0},
            {"In a small model of 500 tokens and width 20, the number of parameters with tied "
             "embeddings",
             "tied.parameters", "that with separate ones", "untied.parameters", 0},
            {"In a small layer of width 128, the width of each of 16 heads",
             "sixteen_heads.head_width", "that of each of 8", "eight_heads.head_width", 0}));
}

const Study transformer_sizes_study = {"sizes", 1, measure, write_up};
