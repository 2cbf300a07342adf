/* Question. What does masking a prompt's labels do?
 *
 * The prompt is a text with a pattern of its own, and the answer repeats it. So the loss on the
 * prompt shows whether the model was scored on it, and that on the answer whether it read it. */
#include "gpu_runner/labs/transformer/studies.h"

enum {
    PROMPT = 5,
    SEPARATOR = ECHO_VOCABULARY,
    LENGTH = 2 * PROMPT, /* of the input, which lacks the last token of the answer */
};

typedef struct {
    const char *arm;
    bool scores_prompt;
    bool scores_answer;
    bool hides_prompt;
} Variant;

static const Variant variants[] = {
    {"all_labels", .scores_prompt = true, .scores_answer = true},
    {"answer_labels", .scores_answer = true},
    {"prompt_hidden", .scores_answer = true, .hides_prompt = true},
};

static void write_example(const Texts *texts, Generator *generator, Row row) {
    const Variant *variant = texts->detail;
    echo_language_draw(&texts->language, generator, row.tokens, PROMPT);
    row.tokens[PROMPT] = SEPARATOR;
    for (size_t i = 0; i < PROMPT; i++) {
        row.tokens[PROMPT + 1 + i] = row.tokens[i];
        row.weights[i] = variant->scores_prompt ? 1 : 0;
        row.weights[PROMPT + i] = variant->scores_answer ? 1 : 0;
        row.documents[PROMPT + i] = variant->hides_prompt;
    }
}

static void measure(Trial *trial) {
    Variant variant = variants[trial->part];
    Texts texts = texts_echo(trial, 0);
    texts.language.reach = 1;
    texts.write = write_example;
    texts.detail = &variant;
    texts.length = LENGTH;
    TransformerConfig config = decoder_config();
    config.vocabulary++;
    HostTransformer model = decoder_draw(trial, config);
    decoder_train(trial, &model, decoder_lesson(trial, &texts, 1));

    TokenBatch batch = texts_sample(trial, &texts);
    trial_record(trial, variant.arm, "forward_flops", decoder_forward_flops(trial, &model, &batch));
    variant.scores_prompt = false;
    trial_record(trial, variant.arm, "answer_loss", decoder_held_out_loss(trial, &model, &texts));
    variant.scores_prompt = true;
    variant.scores_answer = false;
    trial_record(trial, variant.arm, "prompt_loss", decoder_held_out_loss(trial, &model, &texts));
}

static void write_up(const WriteUp *write_up) {
    Report *report = write_up->report;
    report_setup(report,
                 "A prompt is %d tokens, each of which is one of three successors of the one "
                 "before. After a separator, the answer repeats the prompt. A model that reads the "
                 "prompt can bring the answer's loss to 0. Both losses are held out.",
                 PROMPT);
    decoder_describe(write_up);
    overview_charts(report, METRIC_CHARTS({"What each arm learned", "Loss (nats)",
                                           "The last arm is also scored on the answer alone.",
                                           METRICS("prompt_loss", "answer_loss"), false}));
    overview_contrasts(report,
                       CONTRASTS({"With the prompt's labels masked, the loss on the prompt",
                                  "answer_labels.prompt_loss", "that with every label",
                                  "all_labels.prompt_loss", 0.1},
                                 {"With the prompt's labels masked, the loss on the answer",
                                  "answer_labels.answer_loss", "that with the prompt hidden",
                                  "prompt_hidden.answer_loss", 0.1}));
}

const Study transformer_labels_study = {"labels", COUNT_OF(variants), measure, write_up};
