#include "common/lab_process/program.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/file.h"
#include "core/base/text.h"
#include "core/labs/description.h"

enum {
    MAX_HASHED_BYTES = 64 << 20,
    HEAD_BYTES = 256, /* as many as the kernel reads */
};

const char *lab_program_path(Arena *arena, const LabFolder *folder) {
    return arena_printf(arena, "%s%srun", folder->path,
                        text_ends_with(folder->path, "/") ? "" : "/");
}

/* The kernel answers most of these with "No such file or directory". */
static bool check_first_line(Arena *arena, char *head, Error *error) {
    if (text_starts_with(head, "\177ELF")) {
        return true;
    }
    if (text_starts_with(head, "\xEF\xBB\xBF")) {
        return error_set(error, "run starts with a byte-order mark; save it as plain UTF-8");
    }
    if (!text_starts_with(head, "#!")) {
        return error_set(error, "run does not say what runs it; make its first line a shebang, "
                                "such as #!/usr/bin/env python3");
    }
    *strchrnul(head, '\n') = '\0';
    if (text_ends_with(head, "\r")) {
        return error_set(error, "run has Windows line ends (CRLF), which spoil its #! line; save "
                                "it with LF");
    }
    const char *start = head + 2 + strspn(head + 2, " \t");
    const char *interpreter = arena_copy_bytes(arena, start, strcspn(start, " \t"));
    return *interpreter != '/' || access(interpreter, X_OK) == 0 ||
           error_set(error, "run's first line asks for %s, which is not installed", interpreter);
}

bool lab_program_check(Arena *arena, const LabFolder *folder, Error *error) {
    const char *path = lab_program_path(arena, folder);
    struct stat status;
    if (stat(path, &status) != 0) {
        return errno == ENOENT ? error_set(error, "its folder is missing the executable named run")
                               : error_set(error, "cannot reach run: %s", strerror(errno));
    }
    if (!S_ISREG(status.st_mode)) {
        return error_set(error, "run is not a file");
    }
    if (access(path, X_OK) != 0) {
        return error_set(error, "run is not executable; use chmod a+rx on it, and keep it off a "
                                "noexec mount");
    }
    char head[HEAD_BYTES + 1] = "";
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return true; /* a compiled program need not be readable */
    }
    ssize_t length = read(file, head, HEAD_BYTES);
    close(file);
    return length < 0 || check_first_line(arena, head, error);
}

const char *lab_program_hash(Arena *arena, const LabFolder *folder) {
    Arena *scratch = arena_create();
    size_t length;
    const char *bytes = file_read(scratch, lab_program_path(scratch, folder), MAX_HASHED_BYTES,
                                  &length, &(Error){0});
    const char *hash = bytes != NULL ? lab_hash(arena, bytes, length) : NULL;
    arena_destroy(scratch);
    return hash;
}
