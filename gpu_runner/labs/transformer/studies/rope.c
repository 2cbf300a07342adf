/* Question. What does RoPE do to queries and keys, and what follows from it?
 *
 * A model reads one token over and over. In the first layer only the position then differs between
 * rows, so whatever changes in the queries, keys and scores is RoPE's doing. */
#include "gpu_runner/labs/transformer/studies.h"

enum {
    SHIFT = 40,
};

typedef struct {
    const char *arm;
    PositionKind positions;
} Variant;

static const Variant variants[] = {{"rope", POSITIONS_ROPE}, {"learned", POSITIONS_LEARNED}};

static double degrees_between(const float *a, const float *b, size_t width) {
    double cosine =
        vector_dot(a, b, width) / sqrt(vector_dot(a, a, width) * vector_dot(b, b, width));
    return acos(cosine > 1 ? 1 : cosine) * 180 / M_PI;
}

static double length_change(const float *rows, size_t width) {
    double largest = 0;
    for (const float *row = rows; row < rows + DECODER_LENGTH * width; row += width) {
        largest = larger(
            largest, fabs(sqrt(vector_dot(row, row, width)) - sqrt(vector_dot(rows, rows, width))));
    }
    return largest;
}

/* A penalty on distance would lower the last query's score at every step back. */
static double falling_share(const Trial *trial, const Pass *pass, size_t heads) {
    const size_t square = (size_t)DECODER_LENGTH * DECODER_LENGTH;
    float *weights = ARENA_ARRAY(trial->arena, float, (square * heads));
    pass_attention(pass, 0, weights);
    double falls = 0;
    for (size_t head = 0; head < heads; head++) {
        const float *last_row = weights + (head + 1) * square - DECODER_LENGTH;
        for (size_t key = 1; key < DECODER_LENGTH; key++) {
            falls += last_row[key - 1] < last_row[key];
        }
    }
    return falls / (double)(heads * (DECODER_LENGTH - 1));
}

static void measure_rotation(Trial *trial, const HostTransformer *model) {
    TokenBatch repeated = token_batch_create(trial->arena, 1, DECODER_LENGTH);
    const Pass *pass = decoder_read(trial, model, &repeated);
    const float *queries = decoder_download(trial, pass_queries(pass, 0));
    const float *keys = decoder_download(trial, pass_keys(pass, 0));
    size_t width = transformer_query_width(&model->config);
    static const char *const turns[] = {"first_turn", "second_turn"};
    for (size_t i = 0; i < COUNT_OF(turns); i++) {
        size_t row = (i + 1) * width;
        trial_record(trial, "rope", turns[i],
                     fmin(degrees_between(queries, queries + row, width),
                          degrees_between(keys, keys + row, width)));
    }
    trial_record(trial, "rope", "stretch",
                 larger(length_change(queries, width), length_change(keys, width)));
    trial_record(trial, "rope", "falling_share", falling_share(trial, pass, model->config.heads));
}

static double shift_change(const Trial *trial, const HostTransformer *model, const Texts *texts) {
    TokenBatch sample = texts_sample(trial, texts);
    TokenBatch text = texts_excerpt(trial->arena, &sample, 0, DECODER_LENGTH);
    const float *logits = decoder_outputs(trial, model, &text);
    for (size_t i = 0; i < DECODER_LENGTH; i++) {
        text.positions[i] += SHIFT;
    }
    return vector_gap(logits, decoder_outputs(trial, model, &text),
                      (size_t)DECODER_LENGTH * ECHO_VOCABULARY);
}

static void measure(Trial *trial) {
    const Variant *variant = &variants[trial->part];
    TransformerConfig config = decoder_config();
    config.positions = variant->positions;
    HostTransformer model = decoder_draw(trial, config);
    Texts texts = texts_echo(trial, 0);
    decoder_train(trial, &model, decoder_lesson(trial, &texts, 1));

    if (variant->positions == POSITIONS_ROPE) {
        measure_rotation(trial, &model);
    }
    const char *arm = variant->arm;
    trial_record(trial, arm, "position_parameters", decoder_count(&model, ROLE_POSITIONS));
    trial_record(trial, arm, "shift_change", shift_change(trial, &model, &texts));
    trial_record(trial, arm, "held_out_loss", decoder_held_out_loss(trial, &model, &texts));
    texts.length *= 4;
    texts.sequences /= 4;
    trial_record(trial, arm, "long_loss", decoder_held_out_loss(trial, &model, &texts));
}

static void write_up(const WriteUp *write_up) {
    Report *report = write_up->report;
    report_setup(
        report,
        "Each model trains on %d tokens at a time. It then reads a text with %d added to "
        "every position, and texts four times as long. Rotations, lengths and scores are the "
        "first layer's, for one token repeated. A rotation is the smaller of the query's and "
        "the key's, from where they point at position 0.",
        DECODER_LENGTH, SHIFT);
    texts_describe_echo(write_up);
    decoder_describe(write_up);
    overview_charts(report, METRIC_CHARTS({"Beyond the trained length", "Loss (nats)",
                                           "Neither model has trained on the longer texts.",
                                           METRICS("held_out_loss", "long_loss"), false}));
    overview_contrasts(
        report,
        CONTRASTS({"When all positions shift, the change in RoPE's logits", "rope.shift_change",
                   "that with learned positions", "learned.shift_change", 0.001},
                  {"At four times the trained length, RoPE's loss", "rope.long_loss",
                   "its loss at the trained length", "rope.held_out_loss", 0.1},
                  {"The angle by which RoPE rotates queries and keys at position 2",
                   "rope.second_turn", "that at position 1", "rope.first_turn", 0.1}));
}

const Study transformer_rope_study = {"rope", COUNT_OF(variants), measure, write_up};
