#include "gpu_runner/daemon/offer.h"

#include <string.h>

#include "common/lab_process/program.h"
#include "common/log.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/labs/description.h"

enum {
    RESCAN_S = 5,  /* how long the server may hold a claim that names plug-ins */
    NICENESS = 15, /* the site may share these cores */
};

static const char *describe(Arena *arena, const Diagnostic *item) {
    return item->location.file != NULL ? arena_printf(arena, "%s:%d: %s", item->location.file,
                                                      item->location.line, item->message)
                                       : item->message;
}

static void log_changes(Arena *arena, const LabFolders *folders, const Diagnostics *diagnostics) {
    Strings problems = {0};
    LIST_EACH (item, diagnostics->list) {
        strings_add(arena, &problems, describe(arena, item));
    }
    Strings names = {0};
    Strings state = {0};
    LIST_EACH (folder, *folders) {
        strings_add(arena, &names, folder->lab->name);
        strings_add(arena, &state, folder->lab->digest);
        Error error;
        if (!lab_program_check(arena, folder, &error)) {
            strings_add(arena, &problems,
                        arena_printf(arena, "%s: %s", folder->path, error.message));
        }
    }
    strings_extend(arena, &state, &problems);
    const char *text = strings_join(arena, &state, "\n");
    const char *hash = lab_hash(arena, text, strlen(text));
    static char logged[80];
    if (text_equal(hash, logged)) {
        return;
    }
    snprintf(logged, sizeof logged, "%s", hash);
    LIST_EACH (problem, problems) {
        log_event(LOG_WARNING, "a plug-in has a problem", LOG_TEXT("cause", *problem));
    }
    log_event(folders->count > 0 ? LOG_INFO : LOG_WARNING,
              folders->count > 0 ? "found plug-ins" : "found no plug-in",
              LOG_TEXT("labs_dir", lab_folder_search_path),
              LOG_TEXT("labs", folders->count > 0 ? strings_join(arena, &names, ", ") : NULL));
}

Offer offer_make(Arena *arena, const json_t *capabilities) {
    Offer offer = {.body = arena_json(arena, json_deep_copy(capabilities))};
    if (lab_folder_search_path == NULL) {
        return offer;
    }
    Diagnostics diagnostics = {.arena = arena};
    offer.folders = lab_folders_read(arena, lab_folder_search_path, &diagnostics);
    log_changes(arena, &offer.folders, &diagnostics);
    json_t *digests = arena_json(arena, json_object());
    LIST_EACH (folder, offer.folders) {
        json_object_set_new(json_object_get(offer.body, "labs"), folder->lab->name,
                            json_integer(folder->lab->version));
        json_put_text(digests, folder->lab->name, folder->lab->digest);
    }
    if (offer.folders.count > 0) {
        json_object_set(offer.body, "digests", digests);
    }
    json_object_set_new(offer.body, "wait_s", json_integer(RESCAN_S));
    return offer;
}

/* The lower of the operator's cap and an admin's. 0 is none. */
static int64_t device_memory_cap(const Runner *runner, const json_t *claim) {
    int64_t admins = json_member_integer(claim, "device_memory_mb");
    int64_t own = runner->device_memory_mb;
    return own == 0 || (admins != 0 && admins < own) ? admins : own;
}

/* NULL if it is still what was offered. It may have changed while the server held the claim. */
static LabProcess *refuse_if_changed(Arena *arena, const LabFolder *offered) {
    Diagnostics diagnostics = {.arena = arena};
    LabFolder now;
    if (!lab_folder_read(arena, offered->path, &now, &diagnostics)) {
        return lab_process_refuse(arena, "lab",
                                  arena_printf(arena, "The lab is missing or broken: %s.",
                                               describe(arena, diagnostics.list.items)));
    }
    return text_equal(now.lab->digest, offered->lab->digest)
               ? NULL
               : lab_process_refuse(arena, "infrastructure",
                                    "The runner's copy of the lab has just changed.");
}

LabProcess *offer_start_job(Arena *arena, const Runner *runner, const Offer *offer,
                            const json_t *claim) {
    const char *name = json_member_text(claim, "lab");
    LabTask task = {
        .folder = lab_folders_find(&offer->folders, name),
        .assay_lab = runner->lab_program,
        .place = {runner->backend, runner->device, device_memory_cap(runner, claim)},
        .params = json_object_get(claim, "params"),
        .time_limit_s = (double)runner->max_job_seconds,
        .niceness = NICENESS,
    };
    Error error;
    task.lab = task.folder != NULL ? task.folder->lab : lab_find(&all_labs, name, &error);
    LabProcess *refused = task.folder != NULL ? refuse_if_changed(arena, task.folder) : NULL;
    if (refused != NULL) {
        return refused;
    }
    /* The database reorders them, and writes a real that is whole as an integer. */
    if (task.folder != NULL) {
        task.params = lab_resolve_params(arena, task.lab, task.params, &error);
    }
    if (task.lab == NULL || task.params == NULL ||
        !lab_seeds_from_json(json_object_get(claim, "seeds"), &task.seeds, &error)) {
        return lab_process_refuse(arena, "infrastructure", error.message);
    }
    return lab_process_start(arena, &task);
}
