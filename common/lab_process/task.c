#include "common/lab_process/task.h"

#include <inttypes.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "common/clock.h"
#include "common/lab_process/program.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/labs/result_check.h"
#include "core/labs/result_defaults.h"

/* The job is on the command line too, since an assay-lab of an earlier release reads only that. */
static ChildOptions built_in_options(Arena *arena, const LabTask *task) {
    Strings seeds = {0};
    for (size_t i = 0; i < task->seeds.count; i++) {
        strings_add(arena, &seeds, arena_printf(arena, "%" PRIu32, task->seeds.items[i]));
    }
    ChildOptions options = {.environment = lab_environment_for_assay_lab(arena)};
    strings_add(arena, &options.environment, "ASSAY_PROTOCOL=on");
    strings_extend(arena, &options.arguments,
                   &ARGUMENTS(task->assay_lab, "run", task->lab->name, "--json", "--progress",
                              "--backend", task->place.backend, "--seeds",
                              strings_join(arena, &seeds, ","),
                              arena_printf(arena, "--device=%" PRId64, task->place.device),
                              arena_printf(arena, "--device-memory-mb=%" PRId64,
                                           task->place.device_memory_mb)));
    const char *name;
    json_t *value;
    json_object_foreach ((json_t *)task->params, name, value) {
        const char *text =
            json_is_string(value) ? json_string_value(value) : json_to_text(arena, value);
        strings_add(arena, &options.arguments, arena_printf(arena, "--set=%s=%s", name, text));
    }
    return options;
}

static ChildOptions plug_in_options(Arena *arena, const LabTask *task, const char **scratch) {
    ChildOptions options = {.environment = lab_environment_for_plug_in(arena, &task->place),
                            .folder = task->folder->path};
    strings_add(arena, &options.arguments, lab_program_path(arena, task->folder));
    strings_add(arena, &options.environment, arena_printf(arena, "PWD=%s", options.folder));
    const char *parent = getenv("TMPDIR");
    *scratch = mkdtemp(arena_printf(arena, "%s/assay-lab-XXXXXX",
                                    parent != NULL && *parent == '/' ? parent : "/tmp"));
    if (*scratch != NULL) {
        strings_add(arena, &options.environment, arena_printf(arena, "TMPDIR=%s", *scratch));
    }
    return options;
}

ChildOptions lab_task_options(Arena *arena, const LabTask *task, const char **scratch) {
    *scratch = NULL;
    ChildOptions options = task->folder != NULL ? plug_in_options(arena, task, scratch)
                                                : built_in_options(arena, task);
    options.niceness = task->niceness;
    return options;
}

/* A file and not a pipe, so that it makes no difference whether the lab reads it. */
int lab_task_open_request(Arena *arena, const LabTask *task) {
    json_t *request = json_pack("{s:o, s:o}", "params", json_deep_copy(task->params), "seeds",
                                lab_seeds_to_json(&task->seeds));
    int file = memfd_create("lab-request", MFD_CLOEXEC);
    if (dprintf(file, "%s\n", json_to_text(arena, arena_json(arena, request))) < 0 ||
        lseek(file, 0, SEEK_SET) != 0) {
        close(file);
        return -1;
    }
    return file;
}

bool lab_task_accept_result(Arena *arena, const LabTask *task, const char *run_hash, json_t *result,
                            Error *error) {
    json_t *provenance = json_object_get(result, "provenance");
    if (!json_is_object(provenance)) {
        return error_set(error, "it needs a provenance, such as %s",
                         "{\"backend\": \"cpu\", \"device\": \"x86_64\"}");
    }
    if (text_equal(json_member_text(provenance, "backend"), "cuda") &&
        !text_equal(task->place.backend, "cuda")) {
        return error_set(error, "provenance: it says cuda, but ASSAY_BACKEND was %s",
                         task->place.backend);
    }
    if (lab_result_date(result) == NULL) {
        json_put_text(provenance, "measured_at", clock_timestamp(arena));
    }
    json_put_text(provenance, "run_sha256", run_hash);
    lab_result_fill_in(arena, task->lab, task->params, &task->seeds, result);
    return lab_result_check(task->lab, task->params, &task->seeds, result, error);
}
