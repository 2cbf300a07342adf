/* The next token is read from the last position of a row, whatever is there. */
#include <math.h>

#include "gpu_runner/labs/inference/phrasebook.h"

enum {
    FACTS = 12,
    PREAMBLES = 4,
    MAX_LENGTH = 12,
};

typedef struct {
    const char *name;
    const char *pad;
    size_t length; /* 0 for that of the longest prompt */
    bool on_left;
    bool unmasked;
} PaddingArm;

static const PaddingArm arms[] = {
    {.name = "right_padding", .pad = "<pad>"},
    {.name = "end_padding", .pad = "<end>"},
    {.name = "full_padding", .pad = "<pad>", .length = MAX_LENGTH},
    {.name = "unmasked_padding", .pad = "<pad>", .unmasked = true},
    {.name = "left_padding", .pad = "<pad>", .on_left = true},
};

/* A mask here hides a run at the start of a row. Nothing attends to a hidden pad, so its place does
 * not matter: masked right padding is laid out as hidden pads, the prompt, and the last pad. */
static void fill_row(const PaddingArm *arm, uint32_t pad, const Phrase *prompt, TokenBatch *batch,
                     size_t row) {
    size_t pads = batch->length - prompt->count;
    size_t hidden = arm->on_left ? pads : (arm->unmasked || pads == 0 ? 0 : pads - 1);
    for (size_t i = 0; i < batch->length; i++) {
        bool in_prompt = i >= hidden && i - hidden < prompt->count;
        batch->tokens[row * batch->length + i] = in_prompt ? prompt->tokens[i - hidden] : pad;
        batch->documents[row * batch->length + i] = i >= hidden;
    }
}

static void run_arm(Phrasebook *book, Transformer *model, const PaddingArm *arm) {
    const Lesson *lessons = book->lessons.items;
    size_t rows = book->lessons.count;
    size_t length = arm->length > 0 ? arm->length : lessons[rows - 1].prompt.count;
    TokenBatch batch = token_batch_create(model->arena, rows, length);
    uint32_t pad = phrasebook_read(book, "%s", arm->pad).tokens[0];
    for (size_t row = 0; row < rows; row++) {
        fill_row(arm, pad, &lessons[row].prompt, &batch, row);
    }
    token_batch_restart_positions(&batch);
    Pass *pass = pass_create(model, rows, length);
    pass_run(pass, &batch);
    float *logits = ARENA_ARRAY(model->arena, float, tensor_count(pass_logits(pass)));
    device_download(model->device, pass_logits(pass), logits);

    size_t vocabulary = model->config.vocabulary;
    double shorter = 0;
    double longest = 0;
    for (size_t row = 0; row < rows; row++) {
        const float *last = logits + ((row + 1) * length - 1) * vocabulary;
        bool right =
            sampler_pick(&(Sampler){0}, last, vocabulary, NULL) == lessons[row].reply.tokens[0];
        *(row + FACTS < rows ? &shorter : &longest) += right;
    }
    trial_record(book->trial, arm->name, "shorter_accuracy", shorter / (double)(rows - FACTS));
    trial_record(book->trial, arm->name, "longest_accuracy", longest / FACTS);
}

static void run(Trial *trial) {
    static const char *const preambles[PREAMBLES] = {"", "please", "now please", "so now please"};
    Phrasebook book = phrasebook_create(trial);
    phrasebook_read(&book, "<pad>");
    for (size_t group = 0; group < PREAMBLES; group++) {
        double shortening =
            (double)(PREAMBLES - 1 - group) * experiment_param(trial->run, "unevenness");
        const char *preamble = preambles[PREAMBLES - 1 - (size_t)round(shortening)];
        for (size_t fact = 0; fact < FACTS; fact++) {
            Phrase prompt = phrasebook_read(&book, "%s country%zu capital", preamble, fact);
            phrasebook_add(&book, prompt, phrasebook_read(&book, "city%zu", fact), 1);
        }
    }
    Transformer *model = phrasebook_teach(&book, 16);
    for (size_t i = 0; i < COUNT_OF(arms); i++) {
        run_arm(&book, model, &arms[i]);
    }
}

static void write_up(const WriteUp *results) {
    Report *report = results->report;
    overview_bars(results->report, "shorter_accuracy");
    overview_contrasts(report,
                       CONTRASTS({"Accuracy on the shorter prompts with left padding",
                                  "left_padding.shorter_accuracy", "that with right padding",
                                  "right_padding.shorter_accuracy", 0.05}));
    report_setup(report, TAUGHT_MODEL_TEXT);
    report_setup(report,
                 "It learns the capitals of 12 countries, asked for in prompts of 2 to 5 tokens. "
                 "All 48 prompts then run as one batch, and each answer is the likeliest token "
                 "at the row's last position. The maximum length is 12.");
    report_limit(report,
                 "Under the mask, the last pad of a row sees the prompt and itself, and no "
                 "other pad. It may still find the answer, though it was never trained to.");
}

const Study inference_padding = {.name = "padding", .measure = run, .write_up = write_up};
