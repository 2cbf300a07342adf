#include "common/lab_print.h"
#include "core/base/json.h"
#include "gpu_runner/commands/commands.h"
#include "gpu_runner/commands/plug_ins.h"

static void print_param(Arena *arena, const LabParam *param, const json_t *fallback) {
    bool titled = param->choice_titles != NULL;
    printf("\n  %s: %s (default %s)\n", param->name,
           titled ? "one of those below" : lab_param_describe_range(arena, param),
           json_to_text(arena, fallback));
    lab_print_wrapped(6, param->help);
    for (const char *const *choice = param->choices; titled && *choice != NULL; choice++) {
        const char *title = lab_choice_title(param, *choice);
        printf("        %-18s %s\n", *choice, title != NULL ? title : "");
    }
    Strings studies = {0};
    for (const char *const *study = param->studies; study != NULL && *study != NULL; study++) {
        strings_add(arena, &studies, *study);
    }
    if (studies.count > 0) {
        lab_print_wrapped(6,
                          arena_printf(arena, "Used by: %s.", strings_join(arena, &studies, ", ")));
    }
}

static void print_lab(Arena *arena, const Lab *lab) {
    printf("%s (version %d%s)\n", lab->name, lab->version,
           lab->requires_gpu ? ", needs a GPU" : "");
    lab_print_wrapped(2, lab->question);
    Error unused;
    const json_t *defaults = lab_resolve_params(arena, lab, NULL, &unused);
    for (const LabParam *param = lab->params; param < lab->params + lab->param_count; param++) {
        print_param(arena, param, json_object_get(defaults, param->name));
    }
}

static ExitCode list(Arena *arena, const Strings *operands) {
    LabFolders folders = plug_ins_read(arena);
    Labs labs = plug_ins_with_built_in(arena, &folders);
    if (operands->count > 0) {
        Error error;
        const Lab *lab = lab_find(&labs, operands->items[0], &error);
        if (lab == NULL) {
            return command_misuse("%s", error.message);
        }
        print_lab(arena, lab);
        return EXIT_DONE;
    }
    for (size_t i = 0; i < labs.count; i++) {
        fputs(i > 0 ? "\n" : "", stdout);
        print_lab(arena, labs.items[i]);
    }
    return EXIT_DONE;
}

const Command lab_list_command = {
    .name = "list",
    .summary = "List the labs, or one of them, with their studies and parameters",
    .operand_names = "[LAB]",
    .max_operands = 1,
    .settings = {lab_folder_settings},
    .run = list,
};
