/* A score that treats intents equally must fall as far when a rare one fails as a common one. */
#include "gpu_runner/labs/evaluation/studies.h"

enum {
    INTENTS = 20, /* the first two are the common ones */
};

enum {
    MACRO,
    MICRO,
    WEIGHTED,
    ACCURACY,
    SCORES,
};

static Dataset draw_requests(Repeat *repeat, Dataset centres, size_t count) {
    double common = repeat_setting(repeat, 1.0 / INTENTS, 0.45);
    double shares[INTENTS];
    for (size_t intent = 0; intent < INTENTS; intent++) {
        shares[intent] = intent < 2 ? common : (1 - 2 * common) / (INTENTS - 2);
    }
    Dataset data = dataset_normal(repeat, count, centres.width);
    for (size_t row = 0; row < count; row++) {
        size_t intent = generator_pick(&repeat->generator, shares, INTENTS);
        data.targets[row] = (double)intent;
        for (size_t i = 0; i < data.width; i++) {
            dataset_row(data, row)[i] += 3 * dataset_row(centres, intent)[i];
        }
    }
    return data;
}

/* The classifier gives no answer wherever it would have said `lost`. */
static const double *score(Repeat *repeat, Dataset test, const double *guesses, size_t lost) {
    Confusion counts[INTENTS] = {0};
    Confusion pooled = {0};
    for (size_t row = 0; row < test.count; row++) {
        size_t truth = (size_t)test.targets[row];
        size_t guess = (size_t)guesses[row];
        bool is_right = guess == truth && guess != lost;
        counts[truth].hits += is_right;
        counts[truth].misses += !is_right;
        counts[guess].false_alarms += guess != truth && guess != lost;
    }
    double *scores = repeat_zeros(repeat, SCORES);
    for (const Confusion *each = counts; each < counts + INTENTS; each++) {
        scores[MACRO] += confusion_f1(*each) / INTENTS;
        scores[WEIGHTED] += confusion_f1(*each) * (each->hits + each->misses) / (double)test.count;
        pooled.hits += each->hits;
        pooled.misses += each->misses;
        pooled.false_alarms += each->false_alarms;
    }
    scores[MICRO] = confusion_f1(pooled);
    scores[ACCURACY] = pooled.hits / (double)test.count;
    return scores;
}

static void run(Repeat *repeat) {
    static const char *const arms[SCORES] = {"macro_f1", "micro_f1", "weighted_f1", "top_one"};
    Dataset centres = dataset_normal(repeat, INTENTS, 6);
    Dataset training = draw_requests(repeat, centres, 600);
    Dataset test = draw_requests(repeat, centres, 1000);
    const double *guesses = neighbours_predict(repeat, training, test, 1);
    const double *whole = score(repeat, test, guesses, INTENTS);
    for (size_t lost = 0; lost < INTENTS; lost++) {
        const double *broken = score(repeat, test, guesses, lost);
        for (size_t i = 0; i < SCORES; i++) {
            repeat_record(repeat, arms[i], lost < 2 ? "common_drop" : "rare_drop",
                          whole[i] - broken[i]);
        }
    }
}

const EvaluationStudy averaging_study = {
    .name = "averaging",
    .run = run,
    .repeats = 20,
    .setup = PARAGRAPHS(
        "Two of 20 intents make up 90% of the traffic. A nearest-neighbour classifier learns from "
        "600 requests, and is scored on 1,000.",
        "It is then broken for each intent in turn, so that it gives no answer in place of that "
        "intent. Each arm is a way to score it, and its metrics are how far that score falls."),
    .cause = "the imbalance. At 0 all the intents are equally common.",
    .limit = "The rare intents are learned less well, so even the macro average has a little less "
             "to lose on them.",
    .charts = METRIC_CHARTS({.title = "How far each score falls when one intent fails",
                             .y_label = "Fall in the score",
                             .caption = "A score that treats intents equally has equal bars.",
                             .metrics = METRICS("rare_drop", "common_drop")}),
    .contrasts =
        CONTRASTS({"What a rare intent counts for in macro F1", "macro_f1.rare_drop",
                   "what it counts for in weighted F1", "weighted_f1.rare_drop", 0.005},
                  {"The fall in macro F1 when a rare intent fails", "macro_f1.rare_drop",
                   "that when a common one does", "macro_f1.common_drop", 0.01},
                  {"The fall in weighted F1 when a rare intent fails", "weighted_f1.rare_drop",
                   "that when a common one does", "weighted_f1.common_drop", 0.01}),
};
