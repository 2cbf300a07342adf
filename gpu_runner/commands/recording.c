#include "gpu_runner/commands/recording.h"

#include "common/isolate.h"
#include "common/lab_process/process.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "gpu_runner/commands/commands.h"
#include "gpu_runner/labs/experiment.h"

static const char *describe(Arena *arena, const Lab *lab, json_t *params) {
    const json_t *defaults = lab_resolve_params(arena, lab, NULL, &(Error){0});
    const char *title = lab->name;
    const char *name;
    const json_t *value;
    json_object_foreach (params, name, value) {
        if (!json_equal(value, json_object_get(defaults, name))) {
            title = arena_printf(arena, "%s %s=%s", title, name,
                                 json_is_string(value)
                                     ? json_string_value(value)
                                     : arena_printf(arena, "%.15g", json_number_value(value)));
        }
    }
    return title;
}

Recording *recording_add(Arena *arena, Recordings *plan, const Lab *lab, const json_t *given) {
    json_t *params = lab_resolve_params(arena, lab, given, &(Error){0});
    LIST_EACH (recording, *plan) {
        if (recording->lab == lab && json_equal(recording->params, params)) {
            return recording;
        }
    }
    Recording *added = LIST_PUSH(arena, *plan);
    *added = (Recording){.lab = lab,
                         .params = params,
                         .seeds = lab_default_seeds,
                         .title = describe(arena, lab, params)};
    return added;
}

Recordings recording_plan(Arena *arena, const Labs *labs, const Bank *bank) {
    Recordings plan = {0};
    LIST_EACH (question, bank->questions) {
        const Lab *lab = question->lab != NULL ? lab_find(labs, question->lab, &(Error){0}) : NULL;
        if (lab != NULL) {
            /* Reading the bank has checked the parameters. */
            Recording *recording = recording_add(arena, &plan, lab, question->lab_params);
            *LIST_PUSH(arena, recording->questions) = question;
        }
    }
    return plan;
}

/* The one message that the work sends, or NULL. */
static json_t *ask_child(Arena *arena, IsolatedWork *work, const void *task, double seconds,
                         Error *error) {
    json_t *messages = arena_json(arena, json_array());
    if (!isolate_run(arena, work, task, seconds, messages, error)) {
        return NULL;
    }
    if (json_array_size(messages) == 0) {
        error_set(error, "it ended with no result");
    }
    return json_array_get(messages, 0);
}

static bool send_place(Arena *arena, const void *task, Error *error) {
    (void)arena, (void)task;
    const Backend *backend = lab_choose_backend(error);
    if (backend != NULL && backend->is_stand_in) {
        return error_set(error, "the cuda back end is a stand-in for tests, and measures nothing");
    }
    Error reason = *error;
    Device *device = backend != NULL ? device_open(backend, error) : NULL;
    if (device == NULL) {
        return false;
    }
    isolate_send(json_pack("{s:s, s:b, s:o, s:o, s:o}", "backend", backend->name, "is_gpu",
                           backend->is_gpu, "device", json_from_text(device_info(device)->name),
                           "library", json_from_text(device_info(device)->library), "reason",
                           json_from_text(reason.message)));
    device_close(device);
    return true;
}

bool recording_choose_place(Arena *arena, double seconds, RecordingPlace *place, Error *error) {
    const json_t *found = ask_child(arena, send_place, NULL, seconds, error);
    if (found == NULL) {
        return error_wrap(error, "cannot open the back end");
    }
    *place = (RecordingPlace){.backend = json_member_text(found, "backend"),
                              .is_gpu = json_is_true(json_object_get(found, "is_gpu")),
                              .device = json_member_text(found, "device"),
                              .library = json_member_text(found, "library"),
                              .reason = json_member_text(found, "reason")};
    lab_backend_choice = place->backend;
    return true;
}

static bool send_result(Arena *arena, const void *task, Error *error) {
    const Recording *recording = task;
    LabRun run = {.lab = recording->lab,
                  .params = recording->params,
                  .seeds = recording->seeds,
                  .backend = lab_choose_backend(error),
                  .threads = (size_t)lab_threads};
    json_t *result = run.backend != NULL ? experiment_run(arena, &run, error) : NULL;
    if (result != NULL) {
        isolate_send(json_incref(result));
    }
    return result != NULL;
}

static const LabFolder *find_copy(Arena *arena, const Lab *lab, Error *error) {
    LabFolders folders =
        lab_folders_read(arena, lab_folder_search_path, &(Diagnostics){.arena = arena});
    const LabFolder *folder = lab_folders_find(&folders, lab->name);
    if (folder == NULL || !text_equal(folder->lab->digest, lab->digest)) {
        error_set(error, "%s is a plug-in, and --labs-dir has no matching copy of it", lab->name);
        return NULL;
    }
    return folder;
}

bool recording_has_lab(Arena *arena, const Lab *lab, Error *error) {
    return lab->digest == NULL || find_copy(arena, lab, error) != NULL;
}

static bool record_plug_in(Arena *arena, Recording *recording, double seconds, Error *error) {
    LabTask task = {recording->lab,
                    recording->params,
                    recording->seeds,
                    lab_place_on(text_equal(lab_backend_choice, "cuda") ? "cuda" : "cpu"),
                    find_copy(arena, recording->lab, error),
                    .time_limit_s = seconds,
                    .echo = stderr};
    if (task.folder == NULL) {
        return false;
    }
    const LabProcess *process = lab_process_run(arena, &task, NULL);
    recording->result = process->result;
    return process->result != NULL || error_set(error, "%s", process->reason);
}

bool recording_make(Arena *arena, Recording *recording, double seconds, Error *error) {
    if (recording->lab->digest != NULL) {
        return record_plug_in(arena, recording, seconds, error);
    }
    recording->result = ask_child(arena, send_result, recording, seconds, error);
    return recording->result != NULL;
}
