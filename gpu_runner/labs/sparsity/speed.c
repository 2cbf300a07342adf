/* 2:4 against dense, in FP16, over two sweeps: square products, and one large matrix of weights
 * with more and more rows of inputs. */
#include "core/labs/verdict.h"
#include "gpu_runner/labs/sparsity/sparsity.h"

enum {
    LEAST_SIZE = 64, /* cuSPARSELt takes multiples of this in every version */
};

static SpeedPair plan_pair(SpeedSweep *sweep, const LabSeeds *seeds, size_t side, size_t batch) {
    Timing *first = sweep->timings + sweep->timing_count;
    SpeedPair pair = {seeds->count, first, first + seeds->count};
    sweep->timing_count += 2 * seeds->count;
    for (size_t seed = 0; seed < seeds->count; seed++) {
        Workload workload = {.a = NUMBER_FP16,
                             .b = NUMBER_FP16,
                             .out = NUMBER_FP16,
                             .rows = side,
                             .columns = batch,
                             .depth = side,
                             .seed = seeds->items[seed]};
        pair.dense[seed].workload = workload;
        workload.sparsity = PRODUCT_TWO_FOUR;
        pair.sparse[seed].workload = workload;
    }
    return pair;
}

void sparsity_plan_speed(Arena *arena, const LabRun *run, SpeedSweep *sweep) {
    const LabSeeds *seeds = &run->seeds;
    size_t largest = (size_t)experiment_param(run, "size");
    sweep->timings = ARENA_ARRAY(arena, Timing, seeds->count * 4 * SPEED_MAX_SIZES);
    size_t i = 0;
    for (size_t size = LEAST_SIZE; size < largest; size *= 2, i++) {
        sweep->sizes[i] = (double)size;
        sweep->square[i] = plan_pair(sweep, seeds, size, size);
        sweep->by_batch[i] = plan_pair(sweep, seeds, largest, size);
    }
    sweep->sizes[i] = (double)largest;
    sweep->square[i] = plan_pair(sweep, seeds, largest, largest);
    sweep->by_batch[i] = sweep->square[i];
    sweep->size_count = i + 1;
}

static const char *why_missing(const SpeedPair *pair) {
    const char *reason = timing_why_missing(pair->sparse, pair->seeds);
    return reason != NULL ? reason : timing_why_missing(pair->dense, pair->seeds);
}

static double speedup(const SpeedPair *pair, size_t seed) {
    return pair->dense[seed].seconds / pair->sparse[seed].seconds;
}

static void report_speedup(Report *report, const char *metric, const SpeedPair *pair) {
    const LabArm *arm = &sparsity_lab.arms[SPARSITY_TWO_FOUR];
    const char *missing = why_missing(pair);
    if (missing != NULL) {
        report_metric_not_run(report, arm, metric, missing);
    }
    for (size_t seed = 0; missing == NULL && seed < pair->seeds; seed++) {
        report_measurement(report, arm, metric, speedup(pair, seed));
    }
}

/* With a space before it, or "". */
static const char *caveat_of(const Report *report) {
    const char *caveat =
        verdict_caveat(json_object_get(report->result, "provenance"), "two_four.speedup");
    return caveat != NULL ? arena_printf(report->arena, " %s", caveat) : "";
}

static const char *largest_size(const SpeedSweep *sweep, const Report *report) {
    return report_number(report, sweep->sizes[sweep->size_count - 1]);
}

static SeededSeries curve_of(const SpeedSweep *sweep, const SpeedPair *pairs,
                             const Report *report) {
    double *sizes = ARENA_ARRAY(report->arena, double, SPEED_MAX_SIZES);
    SeededSeries curve = {.x = sizes};
    for (size_t seed = 0; seed < report->seed_count; seed++) {
        double *speedups = ARENA_ARRAY(report->arena, double, SPEED_MAX_SIZES);
        curve.y[seed] = speedups;
        curve.count = 0;
        for (size_t i = 0; i < sweep->size_count; i++) {
            if (why_missing(&pairs[i]) == NULL) {
                sizes[curve.count] = sweep->sizes[i];
                speedups[curve.count++] = speedup(&pairs[i], seed);
            }
        }
    }
    return curve;
}

static void chart_sweep(const SpeedSweep *sweep, Report *report) {
    SeededSeries square = curve_of(sweep, sweep->square, report);
    SeededSeries by_batch = curve_of(sweep, sweep->by_batch, report);
    if (square.count == 0) {
        report_not_run(report, "speedup", why_missing(&sweep->square[0]));
        return;
    }
    const char *caption = report_caption(
        report, "FP16 products. Below 1, the sparse one is slower.%s", caveat_of(report));
    report_chart(report, &(LineChart){
                             .id = "speedup",
                             .title = "Speed of 2:4 over dense",
                             .x_label = "Rows of inputs",
                             .y_label = "Speed-up",
                             .caption = caption,
                             .metrics = METRICS("speedup", "small_speedup"),
                             .log_x = true,
                         });
    square.arm = &(LabArm){.name = "square", .title = "Square products"};
    by_batch.arm = &(LabArm){
        .name = "by_batch",
        .title = arena_printf(report->arena, "Weights of size %s", largest_size(sweep, report))};
    report_seeded_series(report, &square);
    if (by_batch.count > 0) {
        report_seeded_series(report, &by_batch);
    }
    report_limit(report, "Speed is that of one FP16 product of random values, not of the model "
                         "above. It leaves out compressing the weights, and a whole network gains "
                         "less than its products do.");
}

static void state_speedup(Report *report, const char *const *metrics, const char *size) {
    const LabArm *arm = &sparsity_lab.arms[SPARSITY_TWO_FOUR];
    Spread spread = report_spread(report, arm, metrics[0]);
    if (!isnan(spread.mean)) {
        report_arm_finding(report, arm, metrics,
                           "At size %s, a 2:4 product's speed over a dense one's was %s.%s", size,
                           report_spread_figure(report, spread, "×"), caveat_of(report));
    }
}

static void state_rate(Report *report, SparsityArm index, const char *size) {
    const LabArm *arm = &sparsity_lab.arms[index];
    Spread tflops = report_spread(report, arm, "tflops");
    bool is_dense = index == SPARSITY_DENSE;
    if (!isnan(tflops.mean)) {
        report_arm_finding(
            report, arm, METRICS("tflops", "tflops_spread"),
            "At size %s, a %s ran at %s, and its timings ranged over %s of their median%s.%s", size,
            is_dense ? "dense product" : "2:4 product, counting its zeros,",
            report_spread_figure(report, tflops, " TFLOP/s"),
            report_figure(report, report_mean(report, arm, "tflops_spread")),
            report->seed_count > 1 ? ", on average" : "", is_dense ? "" : caveat_of(report));
    }
}

static void state_speed(const SpeedSweep *sweep, Report *report) {
    const char *largest = largest_size(sweep, report);
    if (sweep->size_count == 1) {
        state_speedup(report, METRICS("speedup", "small_speedup"), largest);
    } else {
        state_speedup(report, METRICS("speedup"), largest);
        state_speedup(report, METRICS("small_speedup"), report_number(report, LEAST_SIZE));
    }
    if (why_missing(&sweep->square[sweep->size_count - 1]) != NULL) {
        report_summary(report,
                       "The case for 2:4 is its speed on a GPU, which this run could not time%s.",
                       why_missing(&sweep->square[0]) == NULL ? " at the largest size" : "");
    }
    state_rate(report, SPARSITY_DENSE, largest);
    state_rate(report, SPARSITY_TWO_FOUR, largest);
}

void sparsity_report_speed(const SpeedSweep *sweep, Report *report) {
    const SpeedPair *largest = &sweep->square[sweep->size_count - 1];
    report_speedup(report, "speedup", largest);
    report_speedup(report, "small_speedup", &sweep->square[0]);
    timing_report_speed(report, &sparsity_lab.arms[SPARSITY_DENSE], largest->dense, largest->seeds);
    timing_report_speed(report, &sparsity_lab.arms[SPARSITY_TWO_FOUR], largest->sparse,
                        largest->seeds);
    chart_sweep(sweep, report);
    state_speed(sweep, report);
    if (sweep->square[0].dense->taken) {
        timing_report_method(report);
        report_setup(report, "Kernels: cuSPARSELt searches for its fastest once for each shape, "
                             "and cuBLASLt uses its heuristic's choice.");
    }
}
