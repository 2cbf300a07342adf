#include "gpu_runner/check/parts/speed.h"

#include <inttypes.h>
#include <stdlib.h>

#include "common/child.h"
#include "core/base/embedded.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "gpu_runner/commands/commands.h"
#include "gpu_runner/labs/timing.h"

extern const EmbeddedFiles python_scripts;

/* The least share of PyTorch's speed that our BF16 product should reach. */
static const double target_ratio = 0.97;

/* Small enough for a CPU, where the script is only rehearsed. */
static const size_t rehearsal_side = 64;

static const struct {
    NumberFormat operands;
    NumberFormat out;
} products[] = {
    {NUMBER_BF16, NUMBER_BF16}, {NUMBER_FP16, NUMBER_FP16}, {NUMBER_E4M3, NUMBER_BF16},
    {NUMBER_TF32, NUMBER_FP32}, {NUMBER_FP32, NUMBER_FP32},
};

static const char *product_name(Arena *arena, const SpeedTest *test, const char *format) {
    return arena_printf(arena, "%s at %zu³", format, test->side);
}

static void send_timing(Arena *arena, const SpeedTest *test, const DeviceInfo *card,
                        const Timing *timing) {
    NumberFormat format = timing->workload.a;
    const char *name = product_name(arena, test, number_format_name(format));
    if (!timing->taken) {
        checklist_send(test->is_gpu && timing->supported ? MARK_MISSED : MARK_EXCUSED, name,
                       timing->reason.message);
        return;
    }
    double tflops = timing_tflops(timing);
    const char *detail =
        arena_printf(arena, "%.1f TFLOP/s, with a spread of %.1f%%, %s Tensor Cores", tflops,
                     100 * timing->spread, timing->uses_tensor_cores ? "on" : "not on");
    double peak = card->peak_tflops[format];
    if (peak > 0) {
        detail = arena_printf(arena, "%s: %.0f%% of the published %.0f", detail,
                              100 * tflops / peak, peak);
    }
    bool as_meant = timing->uses_tensor_cores == (format != NUMBER_FP32);
    checklist_send(as_meant ? MARK_PASSED : MARK_FAILED, name, detail);
    isolate_send(json_pack("{s:s, s:f, s:f}", "format", number_format_name(format), "tflops",
                           tflops, "spread", timing->spread));
}

/* One at a time, so that a fault in one format leaves the figures of those before it. */
static bool time_products(Arena *arena, const void *task, Error *error) {
    const SpeedTest *test = task;
    const Backend *backend = lab_choose_backend(error);
    Device *device = backend != NULL ? device_open(backend, error) : NULL;
    bool is_sound = device != NULL;
    for (size_t i = 0; is_sound && i < COUNT_OF(products); i++) {
        Timing timing = {.workload = {.a = products[i].operands,
                                      .b = products[i].operands,
                                      .out = products[i].out,
                                      .rows = test->side,
                                      .columns = test->side,
                                      .depth = test->side,
                                      .seed = 1}};
        timing_take_all(device, &timing, 1);
        is_sound = device_status(device, error) == BACKEND_OK ||
                   error_wrap(error, "%s", number_format_name(products[i].operands));
        if (is_sound) {
            send_timing(arena, test, device_info(device), &timing);
        }
    }
    device_close(device);
    return is_sound;
}

json_t *speed_time_ours(Checklist *list, const SpeedTest *test) {
    checklist_begin_part(list, "Speed");
    json_t *ours = checklist_run_step(list, "Timing our products", time_products, test);
    json_object_set(list->report, "speed", ours);
    return ours;
}

typedef struct {
    const char *library_path;
    Strings arguments;
} Script;

static bool run_script(Arena *arena, const void *task, Error *error) {
    const Script *script = task;
    setenv("LD_LIBRARY_PATH", script->library_path, true);
    return isolate_execute(arena, &script->arguments, error);
}

static Script prepare_script(Arena *arena, const SpeedTest *test, const json_t *ours) {
    Script script = {.library_path = test->python_library_path};
    Strings start =
        ARGUMENTS(test->python, "-c", python_scripts.items[0].data,
                  test->is_gpu ? arena_printf(arena, "cuda:%" PRId64, lab_device_index) : "cpu",
                  arena_printf(arena, "%zu", test->is_gpu ? test->side : rehearsal_side));
    strings_extend(arena, &script.arguments, &start);
    for (size_t i = 0; i < json_array_size(ours); i++) {
        strings_add(arena, &script.arguments, json_member_text(json_array_get(ours, i), "format"));
    }
    for (size_t i = 0; !test->is_gpu && i < COUNT_OF(products); i++) {
        strings_add(arena, &script.arguments, number_format_name(products[i].operands));
    }
    return script;
}

static double number_in(const json_t *object, const char *key) {
    return json_number_value(json_object_get(object, key));
}

static void compare_one(Checklist *list, const SpeedTest *test, json_t *ours,
                        const json_t *theirs) {
    const char *format = json_member_text(ours, "format");
    const char *name =
        arena_printf(list->arena, "%s beside PyTorch", product_name(list->arena, test, format));
    bool has_target = text_equal(format, number_format_name(NUMBER_BF16));
    if (!(number_in(theirs, "tflops") > 0)) {
        const char *why = json_member_text(theirs, "why_not");
        checklist_add(list, has_target ? MARK_MISSED : MARK_EXCUSED, name,
                      why != NULL ? why : "PyTorch gave no figure");
        return;
    }
    double ratio = number_in(ours, "tflops") / number_in(theirs, "tflops");
    json_object_set(ours, "pytorch_tflops", json_object_get(theirs, "tflops"));
    json_object_set_new(ours, "ratio", json_real(ratio));
    const char *detail = arena_printf(
        list->arena, "%.3f of PyTorch's speed: %.1f against %.1f TFLOP/s, whose spread is %.1f%%",
        ratio, number_in(ours, "tflops"), number_in(theirs, "tflops"),
        100 * number_in(theirs, "spread"));
    if (has_target) {
        detail = arena_printf(list->arena, "%s. The target is %.2f", detail, target_ratio);
        strings_add(list->arena, &list->headlines,
                    arena_printf(list->arena, "%s: %s.", name, detail));
    }
    checklist_add(list, has_target && ratio < target_ratio ? MARK_FAILED : MARK_PASSED, name,
                  detail);
}

static const json_t *find_format(const json_t *items, const char *format) {
    for (size_t i = 0; i < json_array_size(items); i++) {
        if (text_equal(json_member_text(json_array_get(items, i), "format"), format)) {
            return json_array_get(items, i);
        }
    }
    return NULL;
}

static const char *describe_rehearsal(Arena *arena, const char *version, const json_t *theirs) {
    size_t timed = 0;
    for (size_t i = 0; i < json_array_size(theirs); i++) {
        timed += number_in(json_array_get(theirs, i), "tflops") > 0;
    }
    return arena_printf(arena,
                        "needs a GPU. As a rehearsal, PyTorch %s ran %zu of %zu small products",
                        version, timed, COUNT_OF(products));
}

void speed_compare_with_pytorch(Checklist *list, const SpeedTest *test, json_t *ours) {
    static const char name[] = "PyTorch's products";
    checklist_begin_part(list, "Beside PyTorch");
    if (test->python == NULL || (test->is_gpu && json_array_size(ours) == 0)) {
        checklist_add(list, MARK_EXCUSED, name,
                      test->python == NULL ? "no Python with PyTorch was found"
                                           : "none of ours was timed");
        return;
    }
    Script script = prepare_script(list->arena, test, ours);
    const json_t *theirs = checklist_run_step(list, name, run_script, &script);
    const json_t *greeting = json_array_get(theirs, 0);
    const char *version = json_member_text(greeting, "pytorch");
    json_object_set_new(list->report, "pytorch", json_from_text(version));
    if (json_member_text(greeting, "why_not") != NULL) {
        checklist_add(list, MARK_EXCUSED, name, json_member_text(greeting, "why_not"));
    } else if (!test->is_gpu && version != NULL) {
        checklist_add(list, MARK_EXCUSED, name, describe_rehearsal(list->arena, version, theirs));
    } else {
        size_t index;
        json_t *timing;
        json_array_foreach (ours, index, timing) {
            compare_one(list, test, timing,
                        find_format(theirs, json_member_text(timing, "format")));
        }
    }
}
