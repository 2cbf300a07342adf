/* How temperature and top-p change what is drawn, and that neither acts unless something is. */
#include "gpu_runner/labs/inference/slogans.h"

enum {
    DRAWS = 10000,
};

static const char *const draws[] = {"first_draws", "second_draws", "third_draws", NULL};

typedef struct {
    const char *word;
    double chance;
} Candidate;

typedef struct {
    Phrasebook book;
    Phrase prompt;
    Decoder *decoder;
} Choice;

static Choice teach_choice(Trial *trial, const Candidate *candidates, size_t count) {
    Choice choice = {.book = phrasebook_create(trial)};
    choice.prompt = phrasebook_read(&choice.book, "drink");
    for (size_t i = 0; i < count; i++) {
        phrasebook_add(&choice.book, choice.prompt,
                       phrasebook_read(&choice.book, "%s", candidates[i].word),
                       candidates[i].chance);
    }
    choice.decoder = decoder_create(phrasebook_teach(&choice.book, 20));
    return choice;
}

static void draw(const Choice *choice, const char *arm, Sampler sampler) {
    Trial *trial = choice->book.trial;
    Generator generator = generator_start(trial->seed, STREAM_SAMPLING);
    const float *logits = decoder_logits(choice->decoder, &choice->prompt);
    double counts[SAMPLER_MAX_VOCABULARY] = {0};
    double different = 0;
    sampler.draws = true;
    for (size_t i = 0; i < DRAWS; i++) {
        uint32_t token = sampler_pick(&sampler, logits, choice->book.words.count, &generator);
        different += counts[token]++ == 0;
    }
    trial_record(trial, arm, "candidates", different);
    for (size_t i = 0; draws[i] != NULL; i++) {
        uint32_t token = choice->book.lessons.items[i].reply.tokens[0];
        trial_record(trial, arm, draws[i], counts[token] / DRAWS);
    }
}

static void run_temperature(Trial *trial) {
    static const Candidate candidates[] = {{"tea", 0.6}, {"coffee", 0.3}, {"water", 0.1}};
    Choice choice = teach_choice(trial, candidates, COUNT_OF(candidates));
    draw(&choice, "untempered", (Sampler){.temperature = 1});
    draw(&choice, "tempered",
         (Sampler){.temperature = experiment_param(trial->run, "temperature")});
}

static const MetricChart draws_chart[] = {
    {"What is drawn", "Share of draws", "Tokens are in order of frequency.", draws, false}, {0}};

#define RARE_TOKENS_TEXT                                                                           \
    "The model learns the frequencies closely, but not exactly, and leaves a little chance to "    \
    "tokens that it was never shown."

static void write_up_temperature(const WriteUp *results) {
    Report *report = results->report;
    overview_charts(report, draws_chart);
    overview_contrasts(report, CONTRASTS({"The likeliest token's share at the chosen temperature",
                                          "tempered.first_draws", "its share at a temperature of 1",
                                          "untempered.first_draws", 0.01}));
    report_setup(report, TAUGHT_MODEL_TEXT);
    report_setup(report,
                 "One prompt is followed by three tokens, with frequencies of 0.6, 0.3 and 0.1. "
                 "Each arm draws 10,000 tokens from the trained model's logits.");
    report_limit(report, RARE_TOKENS_TEXT);
}

const Study inference_temperature = {
    .name = "temperature", .measure = run_temperature, .write_up = write_up_temperature};

static void run_top_p(Trial *trial) {
    static const Candidate candidates[] = {
        {"tea", 0.45}, {"coffee", 0.25}, {"water", 0.15}, {"juice", 0.1}, {"milk", 0.05}};
    Choice choice = teach_choice(trial, candidates, COUNT_OF(candidates));
    draw(&choice, "whole_list", (Sampler){.temperature = 1});
    draw(&choice, "nucleus",
         (Sampler){.temperature = 1, .top_p = experiment_param(trial->run, "top_p")});
}

static void write_up_top_p(const WriteUp *results) {
    Report *report = results->report;
    overview_charts(report, draws_chart);
    overview_contrasts(
        report, CONTRASTS({"The number of different tokens drawn under top-p", "nucleus.candidates",
                           "that with no cut, where the small model can also draw stray tokens "
                           "beyond the five that it was taught",
                           "whole_list.candidates", 0}));
    report_setup(report, TAUGHT_MODEL_TEXT);
    report_setup(report,
                 "One prompt is followed by tea, coffee, water, juice and milk, in that order of "
                 "frequency: 0.45, 0.25, 0.15, 0.1 and 0.05. Each arm draws 10,000 tokens from "
                 "the trained model's logits, at a temperature of 1.");
    report_limit(report, RARE_TOKENS_TEXT);
}

const Study inference_top_p = {.name = "top_p", .measure = run_top_p, .write_up = write_up_top_p};

static void run_variety(Trial *trial) {
    Slogans slogans = slogans_teach(trial);
    const Sampler off = {.temperature = experiment_param(trial->run, "temperature"), .top_p = 0.95};
    Sampler on = off;
    on.draws = true;
    Sampler hotter = off;
    hotter.temperature = 2;
    slogans_run_arm(&slogans, "sampling_off", (Decoding){.sampler = off});
    slogans_run_arm(&slogans, "sampling_on", (Decoding){.sampler = on});
    slogans_run_arm(&slogans, "hotter", (Decoding){.sampler = hotter});
    slogans_run_arm(&slogans, "five_beams", (Decoding){.sampler = off, .beams = 5});
    slogans_run_arm(&slogans, "penalised", (Decoding){.sampler = off, .repetition_penalty = 1.3});
}

static void write_up_variety(const WriteUp *results) {
    Report *report = results->report;
    overview_bars(results->report, "distinct_replies");
    overview_contrasts(report, CONTRASTS({"The number of different replies with sampling on",
                                          "sampling_on.distinct_replies", "that with it off",
                                          "sampling_off.distinct_replies", 0}));
    report_setup(report, SLOGANS_TEXT);
    report_setup(report,
                 "Top-p is 0.95, and the repetition penalty is 1.3. With sampling off, "
                 "temperature and top-p are still applied, and the likeliest token is taken.");
    report_limit(report,
                 "The decoder is this lab's own, in the manner of Transformers, which is not run.");
}

const Study inference_variety = {
    .name = "variety", .measure = run_variety, .write_up = write_up_variety};
