#include "common/file.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/owner.h"
#include "core/base/buffer.h"
#include "core/base/text.h"

char *file_read(Arena *arena, const char *path, size_t max_length, size_t *length, Error *error) {
    FILE *file = text_equal(path, "-") ? stdin : fopen(path, "rbe");
    if (file == NULL) {
        error_set(error, "cannot read %s: %s", path, strerror(errno));
        return NULL;
    }
    Buffer contents = {0};
    while (contents.length <= max_length && !feof(file) && !ferror(file)) {
        char piece[16384];
        buffer_append_bytes(&contents, piece, fread(piece, 1, sizeof piece, file));
    }
    bool read = !ferror(file) || error_set(error, "cannot read %s: %s", path, strerror(errno));
    if (contents.length > max_length) {
        read = error_set(error, "%s is larger than the limit of %zu bytes", path, max_length);
    }
    if (file != stdin) {
        fclose(file);
    }
    *length = contents.length;
    char *bytes = buffer_finish(&contents, arena);
    return read ? bytes : NULL;
}

const char *file_read_line(Arena *arena, const char *path, Error *error) {
    size_t length;
    const char *text = file_read(arena, path, 65536, &length, error);
    return text != NULL ? text_trim(arena, text) : NULL;
}

bool file_replace(Arena *arena, const char *path, const char *text, mode_t mode, Error *error) {
    char *draft = arena_printf(arena, "%s.XXXXXX", path);
    int file = mkostemp(draft, O_CLOEXEC);
    if (file < 0) {
        return error_set(error, "cannot write %s: %s", path, strerror(errno));
    }
    bool written = dprintf(file, "%s\n", text) > 0 && owner_pass_on(arena, file, path) &&
                   fchmod(file, mode) == 0 && fsync(file) == 0 && rename(draft, path) == 0;
    if (!written) {
        error_set(error, "cannot write %s: %s", path, strerror(errno));
        unlink(draft);
    }
    close(file);
    return written;
}

bool file_write_secret(Arena *arena, const char *path, const char *text, Error *error) {
    return file_replace(arena, path, text, 0600, error);
}

bool file_make_folder(Arena *arena, const char *path, Error *error) {
    char *parent = arena_copy(arena, path);
    for (char *slash = strchr(parent, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(parent, 0755); /* a failure that matters shows in the last step */
        *slash = '/';
    }
    struct stat status;
    if ((mkdir(path, 0700) != 0 && errno != EEXIST) || stat(path, &status) != 0) {
        return error_set(error, "cannot make the folder %s: %s", path, strerror(errno));
    }
    return S_ISDIR(status.st_mode) || error_set(error, "%s is not a folder", path);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status, (void)type, (void)walk;
    return remove(path);
}

bool file_remove_folder(const char *path, Error *error) {
    return nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS) == 0 || errno == ENOENT ||
           error_set(error, "cannot remove %s: %s", path, strerror(errno));
}
