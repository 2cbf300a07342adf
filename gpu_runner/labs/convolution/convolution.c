/* Question. How do cuDNN's algorithms for one convolution differ, and which reach Tensor Cores?
 *
 * A math type says only what is allowed. So each algorithm is timed twice, with Tensor Cores
 * allowed and forbidden, and it counts as using them if it is clearly faster when it may. */
#include "gpu_runner/labs/convolution/convolution.h"

#include "core/base/json.h"
#include "gpu_runner/labs/study.h"
#include "gpu_runner/labs/timing.h"
#include "gpu_runner/numerics/generator.h"

enum {
    CHECKED_OUTPUTS = 64,
};

static const double least_tensor_speedup = 1.5;

/* In the order of the lab's arms. */
static const ConvolutionAlgorithm algorithms[] = {
    CONVOLVE_IMPLICIT_GEMM, CONVOLVE_IMPLICIT_PRECOMP_GEMM, CONVOLVE_GEMM, CONVOLVE_FFT_TILING,
    CONVOLVE_WINOGRAD,      CONVOLVE_WINOGRAD_NONFUSED,
};

typedef struct {
    Timing timing;
    size_t workspace_bytes;
    double relative_error;
} Attempt;

typedef struct {
    Device *device;
    Convolution copies[TIMING_MAX_COPIES];
} Rotation;

static ConvolutionShape shape_of(const LabRun *run) {
    return (ConvolutionShape){
        (size_t)experiment_param(run, "batch"), (size_t)experiment_param(run, "channels"),
        (size_t)experiment_param(run, "side"), (size_t)experiment_param(run, "filter"),
        (size_t)experiment_param(run, "stride")};
}

static size_t input_bytes(ConvolutionShape shape) {
    return shape.images * shape.channels * shape.side * shape.side * number_bytes(NUMBER_FP16);
}

static const float *first_rows(Trial *trial, const Tensor *tensor, size_t count) {
    Tensor rows = tensor_rows(tensor, 0, count);
    float *values = ARENA_ARRAY(trial->arena, float, tensor_count(&rows));
    device_download(trial->device, &rows, values);
    return values;
}

static double exact_output(ConvolutionShape shape, const float *image, const float *filter,
                           size_t row, size_t column) {
    size_t area = shape.filter * shape.filter;
    double sum = 0;
    for (size_t i = 0; i < shape.channels * area; i++) {
        /* Above or left of the image, these wrap round to beyond it. */
        size_t y = row * shape.stride + i % area / shape.filter - convolution_padding(shape);
        size_t x = column * shape.stride + i % shape.filter - convolution_padding(shape);
        if (y < shape.side && x < shape.side) {
            sum += (double)filter[i] * image[(i / area * shape.side + y) * shape.side + x];
        }
    }
    return sum;
}

/* Of some outputs of the first image and the first filter, against sums on the host. */
static double relative_error(Trial *trial, const Convolution *call) {
    Arena *outer = trial->arena;
    trial->arena = arena_create();
    const float *image = first_rows(trial, call->images, 1);
    const float *filter = first_rows(trial, call->filters, 1);
    const float *outputs = first_rows(trial, call->out, 1);
    size_t side = convolution_out_side(call->shape);
    Generator generator = generator_start(trial->seed, 0);
    double errors = 0;
    double sizes = 0;
    for (int i = 0; i < CHECKED_OUTPUTS; i++) {
        size_t at = generator_bits(&generator) % (side * side);
        double exact = exact_output(call->shape, image, filter, at / side, at % side);
        errors += pow(outputs[at] - exact, 2);
        sizes += pow(exact, 2);
    }
    arena_destroy(trial->arena);
    trial->arena = outer;
    return sqrt(errors / sizes);
}

static Tensor *random_tensor(Device *device, uint32_t seed, size_t rows, size_t columns) {
    Tensor *tensor = device_tensor(device, NUMBER_FP16, rows, columns);
    device_fill_random(device, seed, PRODUCT_DENSE, tensor);
    return tensor;
}

static void run_copy(void *context, size_t copy) {
    Rotation *rotation = context;
    device_convolve(rotation->device, &rotation->copies[copy]);
}

static Attempt attempt(Trial *trial, ConvolutionAlgorithm algorithm, bool allows_tensor_cores) {
    Device *device = trial->device;
    ConvolutionShape shape = shape_of(trial->run);
    Convolution call = {shape, algorithm, allows_tensor_cores, .workspace = NULL};
    Attempt made = {.workspace_bytes = device_convolution_workspace(device, &call)};
    size_t image = shape.channels * shape.side * shape.side;
    size_t filter = shape.channels * shape.filter * shape.filter;
    size_t out = shape.channels * convolution_out_side(shape) * convolution_out_side(shape);
    size_t bytes = (shape.images * (image + out) + shape.channels * filter) * sizeof(uint16_t);
    size_t copies = device_status(device, &made.timing.reason) == BACKEND_OK
                        ? timing_count_copies(device, bytes, bytes, &made.timing.reason)
                        : 0;
    size_t floats = made.workspace_bytes / sizeof(float) + 1;
    if (copies > 0 && (floats > INT32_MAX ||
                       copies * bytes + floats * sizeof(float) > device_memory_limit(device))) {
        error_set(&made.timing.reason, "its workspace of %.1f MB is too large for this device",
                  (double)made.workspace_bytes * 0x1p-20);
    } else if (copies > 0) {
        Rotation rotation = {.device = device};
        call.workspace = device_tensor(device, NUMBER_FP32, 1, floats);
        for (size_t i = 0; i < copies; i++) {
            call.images = random_tensor(device, trial->seed, shape.images, image);
            call.filters = random_tensor(device, ~trial->seed, shape.channels, filter);
            call.out = device_tensor(device, NUMBER_FP16, shape.images, out);
            rotation.copies[i] = call;
        }
        timing_take(device, (TimedWork){run_copy, &rotation, copies}, &made.timing);
        made.relative_error = relative_error(trial, &call);
    }
    timing_clear(device);
    return made;
}

static void skip_arm(Trial *trial, const char *arm, const char *reason) {
    for (size_t i = 0; i < convolution_lab.metric_count; i++) {
        trial_skip(trial, arm, convolution_lab.metrics[i].name, reason);
    }
}

static void record(Trial *trial, const char *arm, const Attempt *allowed,
                   const Attempt *forbidden) {
    const Attempt *shown = allowed->timing.taken ? allowed : forbidden;
    if (!shown->timing.taken) {
        skip_arm(trial, arm, allowed->timing.reason.message);
        return;
    }
    trial_record(trial, arm, "milliseconds", shown->timing.seconds * 1000);
    trial_record(trial, arm, "workspace_bytes", (double)shown->workspace_bytes);
    trial_record(trial, arm, "workspace_ratio",
                 (double)shown->workspace_bytes / (double)input_bytes(shape_of(trial->run)));
    trial_record(trial, arm, "relative_error", shown->relative_error);
    if (allowed->timing.taken && forbidden->timing.taken) {
        double speedup = forbidden->timing.seconds / allowed->timing.seconds;
        trial_record(trial, arm, "tensor_speedup", speedup);
        trial_record(trial, arm, "tensor_cores", speedup >= least_tensor_speedup);
        return;
    }
    const char *reason = arena_printf(
        trial->arena, "with Tensor Cores %s, %s", shown == allowed ? "forbidden" : "allowed",
        (shown == allowed ? forbidden : allowed)->timing.reason.message);
    trial_skip(trial, arm, "tensor_speedup", reason);
    trial_skip(trial, arm, "tensor_cores", reason);
}

static void measure(Trial *trial) {
    Attempt allowed[COUNT_OF(algorithms)] = {0};
    Attempt forbidden[COUNT_OF(algorithms)] = {0};
    Error reason;
    bool may_time = device_may_time(trial->device, &reason);
    for (size_t i = 0; may_time && i < COUNT_OF(algorithms); i++) {
        allowed[i] = attempt(trial, algorithms[i], true);
        forbidden[i] = attempt(trial, algorithms[i], false);
    }
    may_time = may_time && device_may_time(trial->device, &reason);
    for (size_t i = 0; i < COUNT_OF(algorithms); i++) {
        if (may_time) {
            record(trial, convolution_lab.arms[i].name, &allowed[i], &forbidden[i]);
        } else {
            skip_arm(trial, convolution_lab.arms[i].name, reason.message);
        }
    }
}

static void state_tensor_cores(Report *report, const LabArm *arm) {
    Spread used = report_spread(report, arm, "tensor_cores");
    if (!isnan(used.mean)) {
        report_arm_finding(report, arm, METRICS("tensor_cores", "tensor_speedup"),
                           "%s: allowing Tensor Cores multiplies its speed by %s, so %s.",
                           arm->title, report_metric_figure(report, arm, "tensor_speedup", ""),
                           used.low > 0    ? "it uses them"
                           : used.high > 0 ? "the seeds disagree on whether it uses them"
                                           : "there is no sign that it uses them");
    }
}

static void write_up(const WriteUp *write_up) {
    Report *report = write_up->report;
    for (size_t i = 0; i < convolution_lab.arm_count; i++) {
        state_tensor_cores(report, &convolution_lab.arms[i]);
    }
    ConvolutionShape shape = shape_of(write_up->run);
    report_setup(report,
                 "cudnnConvolutionForward applies %zu filters of %zu × %zu, at stride %zu, to a "
                 "batch of shape (%zu, %zu, %zu, %zu), which takes %s bytes. Tensors are FP16 in "
                 "NCHW order, and sums are FP32. The error is that of %d outputs.",
                 shape.channels, shape.filter, shape.filter, shape.stride, shape.images,
                 shape.channels, shape.side, shape.side,
                 report_number(report, (double)input_bytes(shape)), CHECKED_OUTPUTS);
    report_setup(report,
                 "Each algorithm is timed with CUDNN_TENSOR_OP_MATH, which gives its figures, and "
                 "with CUDNN_FMA_MATH, which forbids Tensor Cores. It counts as using them if the "
                 "first is at least %g times as fast.",
                 least_tensor_speedup);
    timing_report_method_for(report, "convolutions");
    report_limit(report, "The use of Tensor Cores is inferred from time, and not read from a "
                         "profiler. A small convolution may use them and gain too little to show.");
    report_limit(report, "These are the algorithms of cuDNN's legacy API. Frameworks use its graph "
                         "API, which has other kernels, and often NHWC order.");
    report_limit(report, "This lab was written without a GPU, and it is unproven until a card's "
                         "results have been compared with a profiler's.");
}

/* Says what to install before any work starts, and puts the version in the provenance. */
static bool find_library(const LabRun *run, Report *report, Error *error) {
    Device *device = device_open(run->backend, error);
    if (device == NULL) {
        return false;
    }
    device_start_convolutions(device);
    bool found = device_status(device, error) == BACKEND_OK;
    json_put_text(json_object_get(report->result, "provenance"), "convolution_library",
                  device_info(device)->convolution_library);
    device_close(device);
    return found;
}

bool convolution_run(Arena *arena, const LabRun *run, Report *report, Error *error) {
    static const Study study = {.measure = measure, .write_up = write_up};
    if (!find_library(run, report, error) || !study_run_one(arena, run, &study, report, error)) {
        return false;
    }
    const json_t *omission = json_array_get(json_object_get(report->result, "not_run"), 0);
    return json_object_size(json_object_get(report->result, "metrics")) > 0 ||
           error_set(error, "nothing could be timed: %s", json_member_text(omission, "reason"));
}
