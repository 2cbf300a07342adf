#include "core/bank/option_pairs.h"

#include "core/base/text.h"

typedef struct {
    const Question *edited;
    const Question *previous;
    OptionPair *pairs;
    bool *taken; /* for each old option */
    size_t count;
} Pairing;

typedef struct {
    const Option *option;
    const Option *old;
    bool in_same_place;
    bool are_last; /* each is the only one left on its side */
} Candidate;

static bool same_text(Candidate pair) {
    return text_equal(pair.option->text, pair.old->text);
}

static bool same_id(Candidate pair) {
    return pair.option->id != NULL && text_equal(pair.option->id, pair.old->id);
}

static bool same_text_and_id(Candidate pair) {
    return same_text(pair) && same_id(pair);
}

static bool stated_rewording(Candidate pair) {
    return text_equal(pair.option->reworded_from, pair.old->text);
}

static bool same_place_or_last(Candidate pair) {
    return pair.in_same_place || pair.are_last;
}

static void pair_by(Pairing *pairing, bool (*accepts)(Candidate), bool is_same) {
    size_t count = pairing->edited->options.count;
    size_t old_count = pairing->previous->options.count;
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < old_count && pairing->pairs[i].old == NULL; j++) {
            Candidate candidate = {&pairing->edited->options.items[i],
                                   &pairing->previous->options.items[j], i == j,
                                   count == old_count && pairing->count + 1 == count};
            if (!pairing->taken[j] && accepts(candidate)) {
                pairing->taken[j] = true;
                pairing->pairs[i] = (OptionPair){candidate.old, is_same};
                pairing->count++;
            }
        }
    }
}

OptionPair *option_pairs_find(Arena *arena, const Question *edited, const Question *previous) {
    Pairing pairing = {edited, previous, ARENA_ARRAY(arena, OptionPair, edited->options.count),
                       .taken = ARENA_ARRAY(arena, bool, previous->options.count)};
    pair_by(&pairing, same_text_and_id, true); /* tells apart options that have one text */
    pair_by(&pairing, same_text, true);
    pair_by(&pairing, stated_rewording, true);
    pair_by(&pairing, same_id, false);
    pair_by(&pairing, same_place_or_last, false);
    return pairing.pairs;
}
