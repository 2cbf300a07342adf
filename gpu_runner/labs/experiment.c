#include "gpu_runner/labs/experiment.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#include "common/clock.h"
#include "core/base/json.h"
#include "core/labs/result_check.h"
#include "gpu_runner/backends/cpu/cpu.h"
#include "gpu_runner/conformance/exact.h"
#include "gpu_runner/labs/convolution/convolution.h"
#include "gpu_runner/labs/evaluation/evaluation.h"
#include "gpu_runner/labs/inference/inference.h"
#include "gpu_runner/labs/loss_scaling/loss_scaling.h"
#include "gpu_runner/labs/memory/memory.h"
#include "gpu_runner/labs/precision/precision.h"
#include "gpu_runner/labs/quantization/quantization.h"
#include "gpu_runner/labs/roofline/roofline.h"
#include "gpu_runner/labs/sparsity/sparsity.h"
#include "gpu_runner/labs/transformer/transformer.h"
#include "gpu_runner/labs/warmup/warmup.h"

static const Experiment experiments[] = {
    {.lab = &loss_scaling_lab, .run = loss_scaling_run},
    {.lab = &precision_lab, .run = precision_run},
    {.lab = &sparsity_lab, .run = sparsity_run, .uses_two_four = true},
    {.lab = &warmup_lab, .run = warmup_run},
    {.lab = &memory_lab, .run = memory_run},
    {.lab = &quantization_lab, .run = quantization_run},
    {.lab = &transformer_lab, .run = transformer_lab_run},
    {.lab = &evaluation_lab, .run = evaluation_run},
    {.lab = &inference_lab, .run = inference_run},
    {.lab = &roofline_lab, .run = roofline_run},
    {.lab = &convolution_lab, .run = convolution_run},
};

static const Experiment *find_experiment(const Lab *lab, Error *error) {
    for (size_t i = 0; i < COUNT_OF(experiments); i++) {
        if (experiments[i].lab == lab) {
            return &experiments[i];
        }
    }
    error_set(error, "this build has no experiment for %s", lab->name);
    return NULL;
}

static void set_text(json_t *object, const char *key, const char *text) {
    if (text != NULL && text[0] != '\0') {
        json_object_set_new(object, key, json_from_text(text));
    }
}

/* All that can change a GPU's numbers or its speed. */
static void describe_gpu(Device *device, json_t *provenance) {
    const DeviceInfo *info = device_info(device);
    char capability[32];
    snprintf(capability, sizeof capability, "%d.%d", info->capability / 10, info->capability % 10);
    set_text(provenance, "compute_capability", capability);
    set_text(provenance, "driver", info->driver);
    set_text(provenance, "sparse_library", info->sparse_library);
    set_text(provenance, "nvidia_tf32_override", getenv("NVIDIA_TF32_OVERRIDE"));
    json_object_set_new(provenance, "mig", json_boolean(info->is_mig));
    Error load;
    if (device_may_time(device, &load)) {
        error_set(&load, "%s", info->sees_load ? "none" : "unknown");
    }
    set_text(provenance, "other_load", load.message);
}

/* NULL also if a GPU fails its self-check, since nothing that it computed could be trusted. */
static json_t *describe_provenance(const Experiment *experiment, const Backend *backend,
                                   Error *error) {
    Device *device = device_open(backend, error);
    if (device == NULL) {
        return NULL;
    }
    json_t *provenance = json_object();
    set_text(provenance, "backend", backend->name);
    set_text(provenance, "device", device_info(device)->name);
    set_text(provenance, "library", device_info(device)->library);
    if (backend->is_gpu) {
        describe_gpu(device, provenance);
        if (!exact_self_check(device, experiment->uses_two_four, error)) {
            json_decref(provenance);
            provenance = NULL;
        }
    }
    device_close(device);
    return provenance;
}

/* After this the result fails lab_result_check, so no server takes it. */
static void label_as_stand_in(Arena *arena, json_t *result) {
    static const char warning[] =
        "A stand-in ran this, and not a GPU: no figure in it is a measurement.";
    set_text(json_object_get(result, "provenance"), "backend", "stand-in");
    set_text(result, "summary",
             arena_printf(arena, "%s %s", warning, json_member_text(result, "summary")));
    json_array_insert_new(json_object_get(result, "findings"), 0,
                          json_pack("{s:s, s:[]}", "text", warning, "metrics"));
    json_array_insert_new(json_object_get(result, "limits"), 0, json_string(warning));
}

json_t *experiment_run(Arena *arena, const LabRun *asked, Error *error) {
    LabRun placed = *asked;
    const LabRun *run = &placed;
    if (run->lab->runs_on_host) {
        placed.backend = &cpu_backend;
    }
    if (run->lab->requires_gpu && !run->backend->is_gpu) {
        error_set(error, "it requires a GPU, and the back end is %s", run->backend->name);
        return NULL;
    }
    const Experiment *experiment = find_experiment(run->lab, error);
    json_t *provenance =
        experiment != NULL ? describe_provenance(experiment, run->backend, error) : NULL;
    if (provenance == NULL) {
        return NULL;
    }
    set_text(provenance, "measured_at", clock_timestamp(arena));
    Report report = report_start(arena, run->lab, run->params, &run->seeds, provenance);
    if (!experiment->run(arena, run, &report, error)) {
        return NULL;
    }
    if (!lab_result_check(run->lab, run->params, &run->seeds, report.result, error)) {
        error_wrap(error, "the lab's result is malformed");
        return NULL;
    }
    if (run->backend->is_stand_in) {
        label_as_stand_in(arena, report.result);
    }
    return report.result;
}

bool experiment_can_train_in(Device *device, NumberFormat format, Error *reason) {
    Tensor shape = {NULL, format, 64, 64};
    Product product = {.a = &shape, .b = &shape, .out = &shape};
    return device_supports(device, &product, PRODUCT_DENSE, reason);
}

double experiment_param(const LabRun *run, const char *name) {
    return json_number_value(json_object_get(run->params, name));
}

typedef struct {
    const LabRun *run;
    TrialFunction *function;
    void *trials;
    size_t count;
    pthread_mutex_t lock; /* guards the rest */
    size_t started;
    size_t finished;
    bool failed;
    Error *error;
} TrialQueue;

static bool take_trial(TrialQueue *queue, size_t *index) {
    pthread_mutex_lock(&queue->lock);
    *index = queue->started++;
    bool taken = !queue->failed && *index < queue->count;
    pthread_mutex_unlock(&queue->lock);
    return taken;
}

/* `failure` is NULL for a trial that went well. */
static void finish_trial(TrialQueue *queue, const Error *failure) {
    pthread_mutex_lock(&queue->lock);
    if (failure != NULL && !queue->failed) {
        queue->failed = true;
        *queue->error = *failure;
    }
    queue->finished++;
    if (!queue->failed && queue->run->on_progress != NULL) {
        char note[64];
        snprintf(note, sizeof note, "%zu of %zu runs done", queue->finished, queue->count);
        queue->run->on_progress((double)queue->finished / (double)queue->count, note);
    }
    pthread_mutex_unlock(&queue->lock);
}

static void *work_through_trials(void *argument) {
    TrialQueue *queue = argument;
    Error error;
    Device *device = device_open(queue->run->backend, &error);
    if (device == NULL) {
        finish_trial(queue, &error);
        return NULL;
    }
    for (size_t index; take_trial(queue, &index); device_reset(device)) {
        queue->function(device, queue->trials, index);
        finish_trial(queue, device_status(device, &error) == BACKEND_OK ? NULL : &error);
    }
    device_close(device);
    return NULL;
}

bool experiment_run_trials(const LabRun *run, TrialFunction *function, void *trials, size_t count,
                           Error *error) {
    TrialQueue queue = {.run = run,
                        .function = function,
                        .trials = trials,
                        .count = count,
                        .lock = PTHREAD_MUTEX_INITIALIZER,
                        .error = error};
    /* Trials that shared a GPU would spoil each other's timings. */
    size_t wanted = run->backend->is_gpu || run->threads == 0 ? 1 : run->threads;
    pthread_t *threads = memory_require(calloc(wanted, sizeof *threads));
    /* This thread works too, so one that cannot be started only makes the job slower. */
    size_t started = 0;
    while (started + 1 < wanted &&
           pthread_create(&threads[started], NULL, work_through_trials, &queue) == 0) {
        started++;
    }
    work_through_trials(&queue);
    for (size_t i = 0; i < started; i++) {
        pthread_join(threads[i], NULL);
    }
    free(threads);
    return !queue.failed;
}
