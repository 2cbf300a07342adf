/* A model recalls benchmark items that were in its training data. Which step uncovers that? */
#include "gpu_runner/labs/evaluation/studies.h"

enum {
    TOKENS = 12, /* in an item, each a digit */
    GRAM = 8,
    ITEMS = 100,
    PAGES = 200,
};

static Dataset draw_items(Repeat *repeat, size_t count) {
    Dataset data = dataset_zeros(repeat, count, TOKENS);
    for (size_t row = 0; row < count; row++) {
        double *tokens = dataset_row(data, row);
        for (size_t i = 0; i < TOKENS; i++) {
            tokens[i] = floor(repeat_between(repeat, 0, 10));
        }
        data.targets[row] = sample_mean(tokens, 3) + repeat_normal(repeat) > 4.5;
    }
    return data;
}

/* Whether `length` tokens in a row of the item occur anywhere in one of the pages. */
static bool shares_a_run(const double *item, Dataset pages, size_t length) {
    for (size_t page = 0; page < pages.count; page++) {
        for (size_t from = 0; from + length <= TOKENS; from++) {
            for (size_t at = 0; at + length <= TOKENS; at++) {
                const double *text = dataset_row(pages, page) + at;
                size_t same = 0;
                while (same < length && text[same] == item[from + same]) {
                    same++;
                }
                if (same == length) {
                    return true;
                }
            }
        }
    }
    return false;
}

static Dataset without_matches(Repeat *repeat, Dataset items, Dataset pages) {
    size_t *rows = ARENA_ARRAY(repeat->arena, size_t, items.count);
    size_t count = 0;
    for (size_t row = 0; row < items.count; row++) {
        if (!shares_a_run(dataset_row(items, row), pages, GRAM)) {
            rows[count++] = row;
        }
    }
    return dataset_pick(repeat, items, rows, count);
}

static Dataset deduplicated(Repeat *repeat, Dataset pages) {
    size_t *rows = ARENA_ARRAY(repeat->arena, size_t, pages.count);
    size_t count = 0;
    for (size_t row = 0; row < pages.count; row++) {
        if (!shares_a_run(dataset_row(pages, row), dataset_range(pages, 0, row), TOKENS)) {
            rows[count++] = row;
        }
    }
    return dataset_pick(repeat, pages, rows, count);
}

static void score(Repeat *repeat, const char *arm, Dataset pages, Dataset items, Dataset fresh) {
    repeat_record(repeat, arm, "reported_accuracy",
                  scoring_accuracy(items, neighbours_predict(repeat, pages, items, 1)));
    repeat_record(repeat, arm, "true_accuracy",
                  scoring_accuracy(fresh, neighbours_predict(repeat, pages, fresh, 1)));
}

static void run(Repeat *repeat) {
    Dataset benchmark = draw_items(repeat, ITEMS);
    Dataset fresh = draw_items(repeat, ITEMS);
    Dataset leaked = dataset_range(benchmark, 0, repeat_count(repeat, 0, 70));
    Dataset pages =
        dataset_join(repeat, draw_items(repeat, PAGES), dataset_join(repeat, leaked, leaked));
    score(repeat, "whole_benchmark", pages, benchmark, fresh);
    score(repeat, "pages_deduplicated", deduplicated(repeat, pages), benchmark, fresh);
    score(repeat, "matches_left_out", pages, without_matches(repeat, benchmark, pages), fresh);
}

const EvaluationStudy contamination_study = {
    .name = "contamination",
    .run = run,
    .repeats = 60,
    .setup = PARAGRAPHS(
        "An item is 12 digits and an answer. The training data has 200 items of its own, and two "
        "copies each of 70 of the benchmark's 100. The model answers as its nearest training item "
        "does. The fresh data is 100 newly drawn items.",
        "One arm removes duplicates within the training data. Another scores only the benchmark "
        "items that share no run of eight tokens with it."),
    .cause = "the benchmark items in the training data. At 0 there are none.",
    .limit = "The copies are exact, and this model recalls them perfectly. A search for n-grams "
             "misses a paraphrase.",
    .charts = METRIC_CHARTS({.title = "The benchmark against new items",
                             .y_label = "Accuracy",
                             .caption = "Guessing scores 0.5.",
                             .metrics = METRICS("reported_accuracy", "true_accuracy")}),
    .contrasts =
        CONTRASTS({"The score on the whole benchmark", "whole_benchmark.reported_accuracy",
                   "that on new items", "whole_benchmark.true_accuracy", 0.03},
                  {"The score on items with no n-gram match", "matches_left_out.reported_accuracy",
                   "that on new items", "matches_left_out.true_accuracy", 0.03}),
};
