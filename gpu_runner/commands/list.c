#include "common/lab_print.h"
#include "core/base/json.h"
#include "gpu_runner/commands/commands.h"
#include "gpu_runner/commands/plug_ins.h"

static void print_lab(Arena *arena, const Lab *lab) {
    printf("%s (version %d%s)\n", lab->name, lab->version,
           lab->requires_gpu ? ", needs a GPU" : "");
    lab_print_wrapped(2, lab->question);
    Error unused;
    const json_t *defaults = lab_resolve_params(arena, lab, NULL, &unused);
    for (const LabParam *param = lab->params; param < lab->params + lab->param_count; param++) {
        printf("\n  %s: %s (default %s)\n", param->name, lab_param_describe_range(arena, param),
               json_to_text(arena, json_object_get(defaults, param->name)));
        lab_print_wrapped(6, param->help);
    }
}

static ExitCode list(Arena *arena, const Strings *operands) {
    (void)operands;
    LabFolders folders = plug_ins_read(arena);
    Labs labs = plug_ins_with_built_in(arena, &folders);
    for (size_t i = 0; i < labs.count; i++) {
        fputs(i > 0 ? "\n" : "", stdout);
        print_lab(arena, labs.items[i]);
    }
    return EXIT_DONE;
}

const Command lab_list_command = {
    .name = "list",
    .summary = "List the labs and their parameters",
    .settings = {lab_folder_settings},
    .run = list,
};
