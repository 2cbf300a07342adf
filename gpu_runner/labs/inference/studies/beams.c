/* Beam search finds a likely reply whose first token is among the best few, and no other. */
#include "gpu_runner/labs/inference/phrasebook.h"

enum {
    CALLS = 20,
};

/* Those with a metric are the likeliest reply that starts with each word. */
static const struct {
    const char *text;
    double chance;
    const char *metric;
} replies[] = {
    {"red car", 0.40 * 0.30, "red_car"}, {"red hat", 0.40 * 0.175, NULL},
    {"red pen", 0.40 * 0.175, NULL},     {"red box", 0.40 * 0.175, NULL},
    {"red cup", 0.40 * 0.175, NULL},     {"big dog", 0.35 * 0.60, "big_dog"},
    {"big box", 0.35 * 0.40, NULL},      {"old man", 0.25 * 0.96, "old_man"},
    {"old hat", 0.25 * 0.04, NULL},
};

static void run_arm(const Phrasebook *book, Decoder *decoder, const char *arm, size_t beams) {
    Generator generator = generator_start(book->trial->seed, STREAM_SAMPLING);
    const Lesson *lessons = book->lessons.items;
    double counts[COUNT_OF(replies)] = {0};
    for (size_t call = 0; call < CALLS; call++) {
        Phrase reply = decoder_reply(decoder, &lessons->prompt,
                                     &(Decoding){.beams = beams, .max_tokens = 2}, &generator);
        for (size_t i = 0; i < COUNT_OF(replies); i++) {
            counts[i] += phrase_equal(&reply, &lessons[i].reply);
        }
    }
    for (size_t i = 0; i < COUNT_OF(replies); i++) {
        if (replies[i].metric != NULL) {
            trial_record(book->trial, arm, replies[i].metric, counts[i] / CALLS);
        }
    }
}

static void run(Trial *trial) {
    Phrasebook book = phrasebook_create(trial);
    Phrase prompt = phrasebook_read(&book, "the");
    for (size_t i = 0; i < COUNT_OF(replies); i++) {
        phrasebook_add(&book, prompt, phrasebook_read(&book, "%s", replies[i].text),
                       replies[i].chance);
    }
    Decoder *decoder = decoder_create(phrasebook_teach(&book, 20));
    run_arm(&book, decoder, "greedy_search", 0);
    run_arm(&book, decoder, "beam_search", (size_t)experiment_param(trial->run, "beams"));
}

static void write_up(const WriteUp *results) {
    Report *report = results->report;
    overview_charts(report, METRIC_CHARTS({"What each search returns", "Share of replies",
                                           "Each arm is called 20 times.",
                                           METRICS("red_car", "big_dog", "old_man"), false}));
    overview_contrasts(report, CONTRASTS({"Beam search's share of “big dog”", "beam_search.big_dog",
                                          "greedy search's", "greedy_search.big_dog", 0}));
    report_setup(report, TAUGHT_MODEL_TEXT);
    report_setup(report,
                 "Replies have two words. They start with red, big or old, with frequencies of "
                 "0.4, 0.35 and 0.25. The commonest second words are car (0.3), dog (0.6) and "
                 "man (0.96). Each arm is called 20 times.");
    report_limit(report, "Beams are ranked by probability alone. All replies have one length, so a "
                         "length penalty would change nothing.");
}

const Study inference_beams = {.name = "beams", .measure = run, .write_up = write_up};
