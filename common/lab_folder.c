#include "common/lab_folder.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/file.h"
#include "core/base/text.h"
#include "core/formats/lab_file/lab_file.h"

const char *lab_folder_search_path;

/* Links are kept, so that pointing one elsewhere changes what a running program finds. */
static const char *absolute(Arena *arena, const char *path) {
    char *here = *path != '/' ? getcwd(NULL, 0) : NULL;
    const char *whole = here != NULL ? arena_printf(arena, "%s/%s", here, path) : path;
    free(here);
    return whole;
}

static Strings split_search_path(Arena *arena, const char *search_path) {
    Strings paths = {0};
    for (char *rest = search_path != NULL ? arena_copy(arena, search_path) : NULL; rest != NULL;) {
        const char *path = strsep(&rest, ":");
        if (*path != '\0') {
            strings_add(arena, &paths, path);
        }
    }
    return paths;
}

static bool check_search_path(Arena *arena, const char **value, Error *error) {
    Strings paths = split_search_path(arena, *value);
    LIST_EACH (path, paths) {
        DIR *folder = opendir(*path);
        if (folder == NULL) {
            return error_set(error, "must name folders of labs, but %s cannot be read: %s", *path,
                             strerror(errno));
        }
        closedir(folder);
        *path = absolute(arena, *path);
    }
    *value = strings_join(arena, &paths, ":");
    return true;
}

const Setting lab_folder_settings[] = {
    {.name = "labs-dir",
     .placeholder = "DIR",
     .help = "A folder whose folders are plug-in labs. Separate several with colons.",
     .check = check_search_path,
     .text = &lab_folder_search_path},
    {0},
};

static const char *join(Arena *arena, const char *folder, const char *name) {
    return arena_printf(arena, "%s%s%s", folder, text_ends_with(folder, "/") ? "" : "/", name);
}

static bool holds(Arena *arena, const char *folder, const char *name) {
    return access(join(arena, folder, name), F_OK) == 0;
}

static int line_of_name(const InputFile *file) {
    const char *key = strstr(file->bytes, "\nname:");
    return key != NULL ? 2 + text_count_line_ends(file->bytes, (size_t)(key - file->bytes)) : 1;
}

static bool read_description(Arena *arena, const char *path, InputFile *file, Error *error) {
    file->name = join(arena, path, "lab.yaml");
    struct stat status;
    if (stat(file->name, &status) != 0 && errno == ENOTDIR) {
        return error_set(error, "%s is not a folder; name the one that holds lab.yaml", path);
    }
    if (!holds(arena, path, "lab.yaml") && holds(arena, path, "lab.yml")) {
        return error_set(error, "%s has a lab.yml, which must be named lab.yaml", path);
    }
    if (stat(file->name, &status) == 0 && !S_ISREG(status.st_mode)) {
        return error_set(error, "%s is not a file", file->name);
    }
    file->bytes = file_read(arena, file->name, LAB_FILE_MAX_BYTES, &file->length, error);
    return file->bytes != NULL;
}

bool lab_folder_read(Arena *arena, const char *path, LabFolder *folder, Diagnostics *diagnostics) {
    InputFile file = {0};
    Error error;
    if (!read_description(arena, path, &file, &error)) {
        diagnostics_error(diagnostics, (Location){0}, "%s", error.message);
        return false;
    }
    const Lab *lab = lab_file_read(arena, &file, diagnostics);
    if (lab == NULL) {
        return false;
    }
    LIST_EACH (other, all_labs) {
        if ((*other)->digest == NULL && text_equal((*other)->name, lab->name)) {
            diagnostics_error(diagnostics, (Location){file.name, line_of_name(&file)},
                              "%s is the name of a built-in lab; choose another", lab->name);
            return false;
        }
    }
    *folder = (LabFolder){lab, absolute(arena, path)};
    return true;
}

const LabFolder *lab_folders_find(const LabFolders *folders, const char *name) {
    LIST_EACH (folder, *folders) {
        if (text_equal(folder->lab->name, name)) {
            return folder;
        }
    }
    return NULL;
}

static void add_folder(Arena *arena, const char *path, LabFolders *folders,
                       Diagnostics *diagnostics) {
    LabFolder folder;
    if (!lab_folder_read(arena, path, &folder, diagnostics)) {
        return;
    }
    const LabFolder *earlier = lab_folders_find(folders, folder.lab->name);
    if (earlier == NULL) {
        *LIST_PUSH(arena, *folders) = folder;
    } else if (!text_equal(earlier->path, folder.path)) {
        diagnostics_warn(diagnostics, (Location){0},
                         "%s is left out, because %s also holds a lab named %s", folder.path,
                         earlier->path, folder.lab->name);
    }
}

/* Other folders, such as one of shared code, are passed over in silence. One that cannot be
 * entered may be a lab. */
static bool may_be_lab(Arena *arena, const char *path) {
    return holds(arena, path, "lab.yaml") || errno == EACCES || holds(arena, path, "lab.yml") ||
           holds(arena, path, "run");
}

static void add_folders_in(Arena *arena, const char *path, LabFolders *folders,
                           Diagnostics *diagnostics) {
    DIR *listing = opendir(path);
    if (listing == NULL) {
        diagnostics_error(diagnostics, (Location){0}, "cannot read %s: %s", path, strerror(errno));
        return;
    }
    Strings members = {0};
    for (const struct dirent *entry; (entry = readdir(listing)) != NULL;) {
        if (*entry->d_name != '.' && !text_equal(entry->d_name, "lost+found")) {
            strings_add(arena, &members, join(arena, path, entry->d_name));
        }
    }
    closedir(listing);
    strings_sort(&members);
    LIST_EACH (member, members) {
        if (may_be_lab(arena, *member)) {
            add_folder(arena, *member, folders, diagnostics);
        }
    }
}

LabFolders lab_folders_read(Arena *arena, const char *search_path, Diagnostics *diagnostics) {
    LabFolders folders = {0};
    Strings paths = split_search_path(arena, search_path);
    LIST_EACH (path, paths) {
        (holds(arena, *path, "lab.yaml") ? add_folder : add_folders_in)(arena, *path, &folders,
                                                                        diagnostics);
    }
    return folders;
}
