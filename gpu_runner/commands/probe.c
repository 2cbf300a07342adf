#include "core/base/json.h"
#include "gpu_runner/backends/device.h"
#include "gpu_runner/commands/commands.h"
#include "gpu_runner/commands/plug_ins.h"

static ExitCode probe(Arena *arena, const Strings *operands) {
    (void)operands;
    Error reason;
    const Backend *backend = lab_choose_backend(&reason);
    if (backend != NULL && backend->is_stand_in) {
        return command_fail("the cuda back end is a stand-in for tests, and must not take jobs");
    }
    Device *device = backend != NULL ? device_open(backend, &reason) : NULL;
    if (device == NULL) {
        return command_fail("%s", reason.message);
    }
    json_t *versions = json_object();
    LabFolders folders = plug_ins_read(arena);
    Labs labs = plug_ins_with_built_in(arena, &folders);
    json_t *digests = arena_json(arena, json_object());
    LIST_EACH (lab, labs) {
        json_put_text(digests, (*lab)->name, (*lab)->digest);
        json_object_set_new(versions, (*lab)->name, json_integer((*lab)->version));
    }
    json_t *abilities = json_pack("{s:s, s:o, s:s, s:o}", "backend", backend->name, "device",
                                  json_from_text(device_info(device)->name), "reason",
                                  reason.message, "labs", versions);
    if (folders.count > 0) {
        json_object_set(abilities, "digests", digests);
    }
    if (device_info(device)->id[0] != '\0') {
        json_object_set_new(abilities, "device_id", json_from_text(device_info(device)->id));
    }
    if (device_info(device)->sparse_library[0] != '\0') {
        json_object_set_new(abilities, "sparse_library",
                            json_from_text(device_info(device)->sparse_library));
    }
    puts(json_to_text(arena, arena_json(arena, abilities)));
    device_close(device);
    return EXIT_DONE;
}

const Command lab_probe_command = {
    .name = "probe",
    .summary = "Print this machine's back end, device and labs, as one line of JSON",
    .settings = {lab_backend_settings, lab_folder_settings},
    .run = probe,
};
