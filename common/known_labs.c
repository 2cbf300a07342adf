#include "common/known_labs.h"

#include "common/lab_folder.h"
#include "core/base/embedded.h"
#include "core/base/text.h"
#include "core/formats/lab_file/lab_file.h"

extern const EmbeddedFiles shipped_lab_files;

Labs known_labs_shipped(Arena *arena) {
    Labs labs = all_labs;
    LIST_EACH (file, shipped_lab_files) {
        InputFile input = {.name = file->name, .bytes = file->data, .length = file->size};
        const Lab *lab = lab_file_read(arena, &input, &(Diagnostics){.arena = arena});
        if (lab != NULL) {
            labs = labs_with(arena, &labs, lab);
        }
    }
    return labs;
}

Labs known_labs_here(Arena *arena, Diagnostics *diagnostics) {
    Labs labs = known_labs_shipped(arena);
    LabFolders folders = lab_folders_read(arena, lab_folder_search_path, diagnostics);
    LIST_EACH (folder, folders) {
        const Lab *shipped = lab_find(&labs, folder->lab->name, &(Error){0});
        if (shipped == NULL) {
            labs = labs_with(arena, &labs, folder->lab);
        } else if (!text_equal(shipped->digest, folder->lab->digest)) {
            diagnostics_warn(diagnostics, (Location){0},
                             "%s differs from the lab %s that comes with Assay, which is used "
                             "instead; give a changed copy a name of its own",
                             folder->path, shipped->name);
        }
    }
    return labs;
}
