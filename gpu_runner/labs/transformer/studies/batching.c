/* Question. Which data gains most from packing?
 *
 * A batch is padded to its longest example, so the waste depends on how unequal the lengths are,
 * and not on how short. Positions are counted, and no model runs. */
#include "gpu_runner/labs/transformer/studies.h"

enum {
    EXAMPLES = 1024,
    BATCH = 16,
    ROW = 2048,
};

typedef struct {
    const char *arm;
    size_t shortest;
    size_t longest;
    double long_chance; /* of an example of 1,900 to 2,000 tokens instead */
} Variant;

static const Variant variants[] = {
    {"long_tail", 20, 199, 0.1},
    {"all_long", 1900, 2000, 0},
    {"all_short", 95, 105, 0},
    {"spread", 1000, 2000, 0},
};

static size_t draw_between(Generator *generator, size_t low, size_t high) {
    return low + generator_bits(generator) % (high - low + 1);
}

static size_t padded_positions(const size_t *lengths) {
    size_t positions = 0;
    for (size_t first = 0; first < EXAMPLES; first += BATCH) {
        size_t longest = 0;
        for (size_t i = first; i < first + BATCH; i++) {
            longest = lengths[i] > longest ? lengths[i] : longest;
        }
        positions += BATCH * longest;
    }
    return positions;
}

/* Each example goes whole into the first row with room for it. */
static size_t packed_positions(const size_t *lengths) {
    size_t used[EXAMPLES] = {0};
    size_t rows = 0;
    for (size_t i = 0; i < EXAMPLES; i++) {
        size_t row = 0;
        while (used[row] + lengths[i] > ROW) {
            row++;
        }
        rows += used[row] == 0;
        used[row] += lengths[i];
    }
    return rows * ROW;
}

static void measure(Trial *trial) {
    Generator generator = generator_start(trial->seed, STREAM_PROBE);
    for (const Variant *variant = variants; variant < variants + COUNT_OF(variants); variant++) {
        size_t lengths[EXAMPLES];
        double tokens = 0;
        for (size_t i = 0; i < EXAMPLES; i++) {
            lengths[i] = generator_uniform(&generator) < variant->long_chance
                             ? draw_between(&generator, 1900, 2000)
                             : draw_between(&generator, variant->shortest, variant->longest);
            tokens += (double)lengths[i];
        }
        double padded = (double)padded_positions(lengths);
        trial_record(trial, variant->arm, "padding_share", 1 - tokens / padded);
        trial_record(trial, variant->arm, "packing_gain",
                     padded / (double)packed_positions(lengths));
    }
}

static void write_up(const WriteUp *write_up) {
    Report *report = write_up->report;
    report_setup(report,
                 "Each set has %s examples of random lengths. They are padded to the longest in "
                 "each batch of %d, or packed whole into the first row of %s tokens that has room.",
                 report_number(report, EXAMPLES), BATCH, report_number(report, ROW));
    report_limit(report, "Positions are counted, and nothing is timed. Sorting the examples by "
                         "length would also remove most of the padding.");
    overview_bars(write_up->report, "packing_gain");
    overview_contrasts(report,
                       CONTRASTS({"With a long tail, the ratio of padded to packed positions",
                                  "long_tail.packing_gain", "that with only short examples",
                                  "all_short.packing_gain", 0.1}));
}

const Study transformer_batching_study = {"batching", 1, measure, write_up};
