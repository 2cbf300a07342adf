/* assay labs new: a plug-in that works as it stands. */
#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/output.h"
#include "cli/plug_ins/plug_ins.h"
#include "common/file.h"
#include "common/known_labs.h"
#include "core/base/embedded.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/formats/lab_file/lab_file.h"

extern const EmbeddedFiles lab_skeleton_files;

static const char placeholder[] = "LAB_NAME";

/* The folder "My Lab" holds the lab my-lab. */
static const char *name_after_folder(Arena *arena, const char *path) {
    char *real = realpath(path, NULL);
    char *name = arena_copy(arena, real != NULL ? real : path);
    free(real);
    for (size_t length = strlen(name); length > 0 && name[length - 1] == '/'; length--) {
        name[length - 1] = '\0';
    }
    name = basename(name);
    for (char *at = name; *at != '\0'; at++) {
        *at = (char)(isalnum((unsigned char)*at) || *at == '_' ? tolower((unsigned char)*at) : '-');
    }
    return name;
}

static const char *fill(Arena *arena, const char *text, const char *name) {
    const char *place = strstr(text, placeholder);
    return place == NULL ? text
                         : arena_printf(arena, "%.*s%s%s", (int)(place - text), text, name,
                                        place + strlen(placeholder));
}

static bool check_room(Arena *arena, const char *path, const char *name, Error *error) {
    Labs shipped = known_labs_shipped(arena);
    if (lab_find(&shipped, name, error) != NULL) {
        return error_set(error, "a lab named %s comes with Assay; choose another name", name);
    }
    LIST_EACH (file, lab_skeleton_files) {
        const char *target = arena_printf(arena, "%s/%s", path, file->name);
        if (access(target, F_OK) == 0) {
            return error_set(error, "%s already exists, so nothing was written", target);
        }
        const char *text = fill(arena, file->data, arena_printf(arena, "'%s'", name));
        InputFile description = {.name = target, .bytes = text, .length = strlen(text)};
        Diagnostics diagnostics = {.arena = arena};
        if (text_equal(file->name, "lab.yaml") &&
            lab_file_read(arena, &description, &diagnostics) == NULL) {
            return error_set(error, "%s", diagnostics.list.items[0].message);
        }
    }
    return true;
}

/* Others may read it, since a runner is seldom its author's user. */
static bool write_skeleton(Arena *arena, const char *path, const char *name, Error *error) {
    bool is_new = access(path, F_OK) != 0;
    if (!file_make_folder(arena, path, error)) {
        return false;
    }
    if (is_new) {
        mode_t mask = umask(0);
        umask(mask);
        chmod(path, 0777 & ~mask);
    }
    LIST_EACH (file, lab_skeleton_files) {
        const char *target = arena_printf(arena, "%s/%s", path, file->name);
        int descriptor = open(target, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                              text_equal(file->name, "run") ? 0777 : 0666);
        if (descriptor < 0) {
            return error_set(error, "cannot write %s: %s", target, strerror(errno));
        }
        bool written = dprintf(descriptor, "%s", fill(arena, file->data, name)) > 0;
        if (close(descriptor) != 0 || !written) {
            return error_set(error, "cannot write %s: %s", target, strerror(errno));
        }
    }
    return true;
}

ExitCode plug_in_new(Arena *arena, const char *path) {
    const char *name = name_after_folder(arena, path);
    Error error;
    if (!check_room(arena, path, name, &error) || !write_skeleton(arena, path, name, &error)) {
        return command_fail("%s", error.message);
    }
    if (output_wants_json()) {
        output_print_json(arena, arena_json(arena, json_pack("{s:s, s:o}", "name", name, "folder",
                                                             json_from_text(path))));
    } else {
        printf("%s holds the lab %s. Put your experiment in run, describe it in lab.yaml, and try "
               "it:\n  assay labs check %s\n",
               path, name, text_quote_for_shell(arena, path));
    }
    return EXIT_DONE;
}
