#include "gpu_runner/conformance/suite.h"

Sample check_sample(Check *check, NumberFormat format, size_t rows, size_t columns,
                    const float *values) {
    size_t count = rows * columns;
    Sample sample = {device_tensor(check->device, format, rows, columns),
                     ARENA_ARRAY(check->arena, float, count), count};
    for (size_t i = 0; i < count; i++) {
        sample.values[i] = number_round(format, values[i], OVERFLOW_ESCAPES);
    }
    device_upload(check->device, sample.values, sample.tensor);
    return sample;
}

Sample check_random(Check *check, NumberFormat format, size_t rows, size_t columns, double spread) {
    float *values = ARENA_ARRAY(check->arena, float, (rows * columns));
    for (size_t i = 0; i < rows * columns; i++) {
        values[i] = (float)(spread * generator_normal(&check->generator));
    }
    return check_sample(check, format, rows, columns, values);
}

Tokens *check_random_tokens(Check *check, size_t vocabulary, size_t rows, size_t columns,
                            uint32_t *ids) {
    Tokens *tokens = device_tokens(check->device, vocabulary, rows, columns);
    for (size_t i = 0; i < rows * columns; i++) {
        ids[i] = (uint32_t)(generator_bits(&check->generator) % vocabulary);
    }
    device_upload_tokens(check->device, ids, tokens);
    return tokens;
}

float *check_download(Check *check, const Tensor *tensor) {
    float *values = ARENA_ARRAY(check->arena, float, tensor_count(tensor));
    device_download(check->device, tensor, values);
    return values;
}

void check_that(Check *check, bool holds, const char *format, ...) {
    if (holds || check->outcome == CHECK_FAILED) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    error_set(&check->reason, "%s", arena_vprintf(check->arena, format, arguments));
    va_end(arguments);
    if (check->variant != NULL) {
        error_wrap(&check->reason, "%s", check->variant);
    }
    check->outcome = CHECK_FAILED;
}

void check_holds(Check *check, Sample sample, double tolerance) {
    NumberFormat format = sample.tensor->format;
    const float *actual = check_download(check, sample.tensor);
    for (size_t i = 0; i < sample.count; i++) {
        float least = number_round(format, (float)(sample.values[i] - tolerance), OVERFLOW_ESCAPES);
        float most = number_round(format, (float)(sample.values[i] + tolerance), OVERFLOW_ESCAPES);
        bool in_format = actual[i] == number_round(format, actual[i], OVERFLOW_ESCAPES);
        bool right =
            isnan(least) ? isnan(actual[i]) : in_format && least <= actual[i] && actual[i] <= most;
        check_that(check, right, "element %zu is %.9g, and should be %.9g", i, actual[i],
                   number_round(format, sample.values[i], OVERFLOW_ESCAPES));
    }
}

bool check_supports(Check *check, const Product *product, Sparsity sparsity) {
    Error reason;
    bool supported = device_supports(check->device, product, sparsity, &reason);
    if (!supported && check->outcome == CHECK_PASSED) {
        check->outcome = CHECK_NOT_SUPPORTED;
        check->reason = reason;
    }
    return supported;
}

static Check start_check(Device *device) {
    return (Check){.arena = arena_create(), .device = device, .generator = generator_start(1, 0)};
}

/* A device's failure explains any wrong value that followed it, so it is the reason given. */
static Finding finish_check(Arena *arena, const char *name, Check *check) {
    if (device_status(check->device, &check->reason) != BACKEND_OK) {
        check->outcome = CHECK_FAILED;
    }
    device_reset(check->device);
    arena_destroy(check->arena);
    return (Finding){name, check->outcome, arena_copy(arena, check->reason.message)};
}

typedef struct {
    Findings findings;
    FindingListener *listener;
} Progress;

static void note(Arena *arena, Progress *progress, Finding finding) {
    *LIST_PUSH(arena, progress->findings) = finding;
    if (progress->listener != NULL) {
        progress->listener(&finding);
    }
}

static void check_elements(Arena *arena, Device *device, Progress *progress) {
    for (const ElementCheck *item = element_checks; item->name != NULL; item++) {
        Check check = start_check(device);
        for (NumberFormat format = 0; format < NUMBER_FORMAT_COUNT; format++) {
            check.variant = number_format_name(format);
            item->run(&check, format);
        }
        note(arena, progress, finish_check(arena, item->name, &check));
    }
}

static void check_each(Arena *arena, Device *device, const NamedCheck *checks, Progress *progress) {
    for (const NamedCheck *item = checks; item->name != NULL; item++) {
        Check check = start_check(device);
        item->run(&check);
        note(arena, progress, finish_check(arena, item->name, &check));
    }
}

static void check_described(Arena *arena, Device *device, Progress *progress) {
    for (size_t i = 0; i < described_case_count; i++) {
        Check check = start_check(device);
        const char *name =
            arena_printf(arena, "%s matches its reference", check_described_case(&check, i));
        note(arena, progress, finish_check(arena, name, &check));
    }
}

static void check_products(Arena *arena, Device *device, Progress *progress) {
    for (size_t i = 0; i < product_kind_count; i++) {
        Check check = start_check(device);
        check_product_kind(&check, &product_kinds[i]);
        const char *name =
            arena_printf(arena, "exact products: %s", product_kind_name(arena, &product_kinds[i]));
        note(arena, progress, finish_check(arena, name, &check));
    }
    check_each(arena, device, product_checks, progress);
}

Findings conformance_run_aloud(Arena *arena, const Backend *backend, FindingListener *listener) {
    Progress progress = {.listener = listener};
    Error error;
    Device *device = device_open(backend, &error);
    if (device == NULL) {
        note(arena, &progress,
             (Finding){"the device opens", CHECK_FAILED, arena_copy(arena, error.message)});
        return progress.findings;
    }
    check_elements(arena, device, &progress);
    check_described(arena, device, &progress);
    check_each(arena, device, layer_checks, &progress);
    check_products(arena, device, &progress);
    device_close(device);
    return progress.findings;
}

Findings conformance_run(Arena *arena, const Backend *backend) {
    return conformance_run_aloud(arena, backend, NULL);
}

size_t findings_count(const Findings *findings, CheckOutcome outcome) {
    size_t count = 0;
    LIST_EACH (finding, *findings) {
        count += finding->outcome == outcome;
    }
    return count;
}
