#include "gpu_runner/commands/plug_ins.h"

#include "common/bank_io.h"

LabFolders plug_ins_read(Arena *arena) {
    Diagnostics diagnostics = {.arena = arena};
    LabFolders folders = lab_folders_read(arena, lab_folder_search_path, &diagnostics);
    bank_io_report(&diagnostics);
    return folders;
}

Labs plug_ins_with_built_in(Arena *arena, const LabFolders *folders) {
    Labs labs = all_labs;
    LIST_EACH (folder, *folders) {
        labs = labs_with(arena, &labs, folder->lab);
    }
    return labs;
}
