#include "gpu_runner/labs/timing.h"

#include <stdlib.h>

enum {
    WARM_UP_SAMPLES = 3,
    SAMPLES = 9,
    MAX_RUNS_PER_SAMPLE = 64,
};

static const double sample_seconds = 0.01;

/* Copies of one product. */
typedef struct {
    Device *device;
    size_t count;
    Product products[TIMING_MAX_COPIES];
    const SparsePlan *plans[TIMING_MAX_COPIES]; /* NULL when dense */
} Rotation;

/* A workload's tensors, with no memory. */
typedef struct {
    Tensor a;
    Tensor b;
    Tensor out;
} Shapes;

static Shapes shapes_of(const Workload *work) {
    return (Shapes){{NULL, work->a, work->rows, work->depth},
                    {NULL, work->b, work->columns, work->depth},
                    {NULL, work->out, work->rows, work->columns}};
}

static Product product_of(const Workload *work, const Tensor *a, const Tensor *b, Tensor *out) {
    return (Product){
        .a = a, .b = b, .out = out, .transpose_b = true, .accumulator = work->accumulator};
}

static void ask_device(Device *device, Timing *timing) {
    const Workload *work = &timing->workload;
    Shapes shapes = shapes_of(work);
    Product product = product_of(work, &shapes.a, &shapes.b, &shapes.out);
    timing->supported = device_supports(device, &product, work->sparsity, &timing->reason);
    timing->uses_tensor_cores = timing->supported && work->sparsity == PRODUCT_DENSE &&
                                device_uses_tensor_cores(device, &product);
}

size_t timing_count_copies(const Device *device, size_t bytes, size_t bytes_used, Error *reason) {
    size_t copies = 2 * device_info(device)->l2_bytes / bytes_used + 1;
    copies = copies < TIMING_MAX_COPIES ? copies : TIMING_MAX_COPIES;
    if (copies * bytes > device_memory_limit(device)) {
        error_set(reason, "timing this size needs %.1f MB of device memory, and the limit is %.1f",
                  (double)(copies * bytes) / 0x1p20, (double)device_memory_limit(device) / 0x1p20);
        return 0;
    }
    return copies;
}

/* The operands are random because a GPU multiplies zeros faster: they draw less power. */
static void fill_rotation(Rotation *rotation, const Workload *work) {
    Device *device = rotation->device;
    for (size_t i = 0; i < rotation->count; i++) {
        Tensor *a = device_tensor(device, work->a, work->rows, work->depth);
        Tensor *b = device_tensor(device, work->b, work->columns, work->depth);
        Tensor *out = device_tensor(device, work->out, work->rows, work->columns);
        device_fill_random(device, work->seed, work->sparsity, a);
        device_fill_random(device, ~work->seed, PRODUCT_DENSE, b);
        rotation->products[i] = product_of(work, a, b, out);
        if (work->sparsity == PRODUCT_TWO_FOUR) {
            rotation->plans[i] = device_sparse_plan(device, &rotation->products[i]);
        }
    }
}

static void run_product(void *context, size_t copy) {
    Rotation *rotation = context;
    if (rotation->plans[copy] != NULL) {
        device_sparse_multiply(rotation->device, rotation->plans[copy]);
    } else {
        device_multiply(rotation->device, &rotation->products[copy]);
    }
}

typedef struct {
    Device *device;
    TimedWork work;
    size_t next;
} Sampler;

/* Seconds for each of `runs`, back to back. */
static double take_sample(Sampler *sampler, size_t runs) {
    device_timer_start(sampler->device);
    for (size_t i = 0; i < runs; i++) {
        sampler->work.run(sampler->work.context, sampler->next);
        sampler->next = (sampler->next + 1) % sampler->work.copies;
    }
    return device_timer_stop(sampler->device) / (double)runs;
}

/* Runs every copy, then finds how many runs make a sample. */
static size_t warm_up(Sampler *sampler) {
    size_t runs = sampler->work.copies;
    for (int i = 0; i < WARM_UP_SAMPLES; i++) {
        double wanted = ceil(sample_seconds / take_sample(sampler, runs));
        runs = (size_t)fmin(fmax(wanted, 1), MAX_RUNS_PER_SAMPLE);
    }
    return runs;
}

static int compare_seconds(const void *left, const void *right) {
    double difference = *(const double *)left - *(const double *)right;
    return (difference > 0) - (difference < 0);
}

void timing_take(Device *device, TimedWork work, Timing *timing) {
    Sampler sampler = {device, work, 0};
    size_t runs = warm_up(&sampler);
    double samples[SAMPLES];
    for (size_t i = 0; i < SAMPLES; i++) {
        samples[i] = take_sample(&sampler, runs);
    }
    qsort(samples, SAMPLES, sizeof *samples, compare_seconds);
    timing->seconds = samples[SAMPLES / 2];
    timing->spread = (samples[SAMPLES - 1] - samples[0]) / timing->seconds;
    timing->taken = device_status(device, &timing->reason) == BACKEND_OK &&
                    (timing->seconds > 0 ||
                     error_set(&timing->reason, "the device's clock is too coarse for this size"));
}

void timing_clear(Device *device) {
    BackendStatus status = device_status(device, &(Error){0});
    if (status == BACKEND_OK || status == BACKEND_UNSUPPORTED) {
        device_reset(device);
    }
}

static void take_timing(Device *device, Timing *timing) {
    const Workload *work = &timing->workload;
    Shapes shapes = shapes_of(work);
    size_t bytes = tensor_bytes(&shapes.a) + tensor_bytes(&shapes.b) + tensor_bytes(&shapes.out);
    size_t skipped = work->sparsity == PRODUCT_DENSE ? 0 : tensor_bytes(&shapes.a) / 2;
    Rotation rotation = {.device = device};
    rotation.count = timing_count_copies(device, bytes, bytes - skipped, &timing->reason);
    if (rotation.count > 0) {
        fill_rotation(&rotation, work);
        timing_take(device, (TimedWork){run_product, &rotation, rotation.count}, timing);
        timing_clear(device);
    }
}

void timing_take_all(Device *device, Timing *timings, size_t count) {
    Error reason;
    bool allowed = device_may_time(device, &reason);
    for (size_t i = 0; i < count && device_status(device, &(Error){0}) == BACKEND_OK; i++) {
        ask_device(device, &timings[i]);
        if (allowed && timings[i].supported) {
            take_timing(device, &timings[i]);
        }
    }
    /* Someone may have started to use the card meanwhile. */
    if (allowed && device_may_time(device, &reason)) {
        return;
    }
    for (size_t i = 0; i < count; i++) {
        if (timings[i].supported) {
            timings[i].taken = false;
            timings[i].reason = reason;
        }
    }
}

const char *timing_why_missing(const Timing *timings, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (!timings[i].taken) {
            return timings[i].reason.message;
        }
    }
    return NULL;
}

double timing_tflops(const Timing *timing) {
    const Workload *work = &timing->workload;
    return 2 * (double)(work->rows * work->columns * work->depth) / timing->seconds / 1e12;
}

void timing_report_speed(Report *report, const LabArm *arm, const Timing *timings, size_t seeds) {
    const char *missing = timing_why_missing(timings, seeds);
    if (missing != NULL) {
        report_metric_not_run(report, arm, "tflops", missing);
        report_metric_not_run(report, arm, "tflops_spread", missing);
        return;
    }
    for (size_t seed = 0; seed < seeds; seed++) {
        report_measurement(report, arm, "tflops", timing_tflops(&timings[seed]));
        report_measurement(report, arm, "tflops_spread", timings[seed].spread);
    }
}

void timing_report_method(Report *report) {
    timing_report_method_for(report, "products");
}

void timing_report_method_for(Report *report, const char *runs) {
    report_setup(report,
                 "Timing: the median of %d samples on the device's own clock, after a warm-up. A "
                 "sample is up to %d %s of random values, back to back. They take turns "
                 "among copies of the operands that fill the L2 cache twice over.",
                 SAMPLES, MAX_RUNS_PER_SAMPLE, runs);
    report_limit(report,
                 "Timings vary from run to run, and are too short to heat the card. There are at "
                 "most %d copies, so small %s stay in the cache, and their time is mostly "
                 "the cost of starting them.",
                 TIMING_MAX_COPIES, runs);
}
