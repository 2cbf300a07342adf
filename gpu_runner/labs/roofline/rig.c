#include "gpu_runner/labs/roofline/rig.h"

struct Rig {
    Device *device; /* NULL when counting */
    const Case *item;
    Counts counts;
    size_t largest_copy; /* in values, for which `host` has room */
    float *host;
    Tensor copies[TIMING_MAX_COPIES][RIG_OPERANDS];
};

void rig_multiply(Rig *rig, const Tensor *a, const Tensor *b, Tensor *out) {
    rig->counts.launches++;
    rig->counts.flops += 2 * (double)(tensor_count(a) * b->rows);
    rig->counts.bytes += (double)(tensor_bytes(a) + tensor_bytes(b) + tensor_bytes(out));
    if (rig->device != NULL) {
        device_multiply(rig->device, &(Product){a, b, out, .transpose_b = true});
    }
}

void rig_run(Rig *rig, OperationId id, const void *call, size_t flops) {
    rig->counts.launches++;
    rig->counts.flops += (double)flops;
    const Operation *operation = operation_of(id);
    EACH_OPERAND (operand, operation) {
        double trips = (operand->traits & CHANGES) == CHANGES ? 2 : 1;
        rig->counts.bytes += trips * (double)tensor_bytes(operand_of(call, operand));
    }
    if (rig->device != NULL) {
        device_run(rig->device, id, call);
    }
}

static void count_copy(Rig *rig, const Tensor *tensor) {
    rig->counts.copies++;
    if (tensor_count(tensor) > rig->largest_copy) {
        rig->largest_copy = tensor_count(tensor);
    }
}

void rig_upload(Rig *rig, Tensor *to) {
    count_copy(rig, to);
    if (rig->device != NULL) {
        device_upload(rig->device, rig->host, to);
    }
}

void rig_download(Rig *rig, const Tensor *from) {
    count_copy(rig, from);
    if (rig->device != NULL) {
        device_download(rig->device, from, rig->host);
    }
}

static void run_copy(void *context, size_t copy) {
    Rig *rig = context;
    rig->item->work(rig, rig->copies[copy]);
}

/* Gives the bytes that the operands would take. */
static size_t count_work(Rig *rig, Case *item) {
    size_t bytes = 0;
    for (size_t i = 0; i < RIG_OPERANDS; i++) {
        OperandShape shape = item->shapes[i];
        rig->copies[0][i] = (Tensor){NULL, shape.format, shape.rows, shape.columns};
        bytes += tensor_bytes(&rig->copies[0][i]);
    }
    run_copy(rig, 0);
    item->counts = rig->counts;
    return bytes;
}

static void time_work(Rig *rig, Trial *trial, Case *item, size_t bytes) {
    Device *device = rig->device = trial->device;
    rig->host = ARENA_ARRAY(trial->arena, float, rig->largest_copy + 1);
    size_t copies = timing_count_copies(device, bytes, bytes, &item->timing.reason);
    for (size_t copy = 0; copy < copies; copy++) {
        for (uint32_t i = 0; i < RIG_OPERANDS && item->shapes[i].rows > 0; i++) {
            OperandShape shape = item->shapes[i];
            Tensor *tensor = device_tensor(device, shape.format, shape.rows, shape.columns);
            device_fill_random(device, trial->seed * RIG_OPERANDS + i, shape.pattern, tensor);
            rig->copies[copy][i] = *tensor;
        }
    }
    if (copies > 0) {
        timing_take(device, (TimedWork){run_copy, rig, copies}, &item->timing);
        timing_clear(device);
    }
}

double case_intensity(const Case *measured) {
    return measured->counts.flops / measured->counts.bytes;
}

double case_tflops(const Case *measured) {
    return measured->counts.flops / measured->timing.seconds / 1e12;
}

static void record(Trial *trial, const Case *item) {
    const struct {
        const char *name;
        double value;
    } figures[] = {
        {"flops", item->counts.flops},
        {"bytes", item->counts.bytes},
        {"intensity", case_intensity(item)},
        {"launches", item->counts.launches},
        {"copies", item->counts.copies},
        {"microseconds", item->timing.seconds * 1e6},
        {"tflops", case_tflops(item)},
        {"bandwidth", item->counts.bytes / item->timing.seconds / 1e9},
    };
    for (size_t i = 0; i < COUNT_OF(figures); i++) {
        const char *name = figures[i].name;
        const LabMetric *metric =
            lab_find_metric(trial->run->lab, arena_printf(trial->arena, "%s.%s", item->arm, name));
        if (metric != NULL && metric->needs_gpu && !item->timing.taken) {
            trial_skip(trial, item->arm, name, item->timing.reason.message);
        } else if (metric != NULL) {
            trial_record(trial, item->arm, name, figures[i].value);
        }
    }
}

void rig_measure(Trial *trial, Case *cases, size_t count) {
    Error reason;
    bool allowed = device_may_time(trial->device, &reason);
    for (Case *item = cases; item < cases + count; item++) {
        Rig rig = {.item = item};
        size_t bytes = count_work(&rig, item);
        if (allowed) {
            time_work(&rig, trial, item, bytes);
        }
    }
    /* Someone may have started to use the card meanwhile. */
    allowed = allowed && device_may_time(trial->device, &reason);
    for (Case *item = cases; item < cases + count; item++) {
        if (!allowed) {
            item->timing = (Timing){.reason = reason};
        }
        if (item->arm != NULL) {
            record(trial, item);
        }
    }
}

void rig_report_method(const WriteUp *write_up) {
    Report *report = write_up->report;
    report_setup(report, "Operations, bytes and launches are counted from the calls and the shapes "
                         "of their operands. A multiply-add is two operations.");
    report_limit(report, "The traffic is the least possible: each launch reads or writes each "
                         "operand once. A real kernel may move more, or find it in a cache, and a "
                         "library may use several kernels for one product.");
    if (write_up->run->backend->is_gpu) {
        timing_report_method_for(report, "runs");
    } else {
        report_limit(report, "On a CPU the work is counted and not run, so nothing is timed.");
    }
}
