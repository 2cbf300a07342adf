#include "core/study/scoring.h"

#include <math.h>

static size_t count_hits(const AnswerKey *key, const Strings *chosen) {
    size_t hits = 0;
    LIST_EACH (id, *chosen) {
        hits += strings_contain(&key->keys, *id);
    }
    return hits;
}

bool scoring_is_correct(const AnswerKey *key, const Strings *chosen) {
    size_t possible = key->keys.count < key->choose ? key->keys.count : key->choose;
    return chosen->count == key->choose && count_hits(key, chosen) == possible;
}

double scoring_credit(const AnswerKey *key, const Strings *chosen, bool partial) {
    if (scoring_is_correct(key, chosen)) {
        return 1;
    }
    if (!partial) {
        return 0;
    }
    size_t hits = count_hits(key, chosen);
    size_t misses = chosen->count - hits;
    double penalty =
        misses > 0 ? (double)misses / (double)(key->option_count - key->keys.count) : 0;
    return fmax((double)hits / (double)key->keys.count - penalty, 0);
}

bool scoring_passes(double total_credit, size_t question_count, int pass_percent) {
    /* The margin is for sums of thirds, which must reach a mark that they equal on paper. */
    return total_credit * 100 >= pass_percent * (double)question_count - 1e-6;
}

double scoring_shown_percent(double score) {
    double most = 10 * floor(score * 100 + 1e-7) + 9;
    return fmin(round(score * 1000 + 1e-6), most) / 10;
}
