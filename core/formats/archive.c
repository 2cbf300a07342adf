#include "core/formats/archive.h"

#include <string.h>
#include <zip.h>

#include "core/base/text.h"
#include "core/formats/decode.h"

enum {
    MEGABYTE = 1000 * 1000,
    CHUNK_BYTES = 64 * 1024,
    ENTRY_TIME = 946728000, /* noon on 2000-01-01 */
    COMPRESSION_LEVEL = 6,
};

typedef struct {
    bool tried;
    const char *bytes;
    size_t length;
} Unpacked;

struct Archive {
    Arena *arena;
    Diagnostics *diagnostics;
    Location location;
    zip_t *zip;
    size_t count;
    Unpacked *entries;
    size_t unpacked_bytes;
};

bool archive_is_zip(const InputFile *file) {
    return file->length >= 4 &&
           (memcmp(file->bytes, "PK\3\4", 4) == 0 || memcmp(file->bytes, "PK\5\6", 4) == 0);
}

static zip_t *open_bytes(const InputFile *file, zip_error_t *error) {
    zip_source_t *source =
        memory_require(zip_source_buffer_create(file->bytes, file->length, 0, NULL));
    zip_t *zip = zip_open_from_source(source, ZIP_RDONLY, error);
    if (zip == NULL) {
        zip_source_free(source);
    }
    return zip;
}

bool archive_file_has(const InputFile *file, const char *path) {
    zip_t *zip = archive_is_zip(file) ? open_bytes(file, NULL) : NULL;
    if (zip == NULL) {
        return false;
    }
    bool found = zip_name_locate(zip, path, 0) >= 0;
    zip_discard(zip);
    return found;
}

static void discard(void *zip) {
    zip_discard(zip);
}

Archive *archive_open(Arena *arena, const InputFile *file, Diagnostics *diagnostics) {
    Location location = {file->name, 1};
    zip_error_t error;
    zip_error_init(&error);
    zip_t *zip = open_bytes(file, &error);
    if (zip == NULL) {
        diagnostics_error(diagnostics, location, "this zip is damaged or cut short: %s",
                          zip_error_strerror(&error));
        zip_error_fini(&error);
        return NULL;
    }
    zip_error_fini(&error);
    arena_defer(arena, discard, zip);
    size_t count = (size_t)zip_get_num_entries(zip, 0);
    if (count > ARCHIVE_MAX_ENTRIES) {
        diagnostics_error(diagnostics, location,
                          "this zip holds more than the limit of %d files; split it",
                          ARCHIVE_MAX_ENTRIES);
        return NULL;
    }
    Archive *archive = ARENA_NEW(arena, Archive);
    *archive = (Archive){.arena = arena,
                         .diagnostics = diagnostics,
                         .location = location,
                         .zip = zip,
                         .count = count,
                         .entries = ARENA_ARRAY(arena, Unpacked, count)};
    return archive;
}

Strings archive_paths(const Archive *archive) {
    Strings paths = {0};
    for (size_t i = 0; i < archive->count; i++) {
        const char *path = zip_get_name(archive->zip, i, 0);
        if (path != NULL) {
            strings_add(archive->arena, &paths, path);
        }
    }
    return paths;
}

bool archive_has(const Archive *archive, const char *path) {
    return zip_name_locate(archive->zip, path, 0) >= 0;
}

static const char *describe_failure(Arena *arena, zip_error_t *error) {
    switch (zip_error_code_zip(error)) {
    case ZIP_ER_NOPASSWD:
    case ZIP_ER_ENCRNOTSUPP:
        return "it is locked with a password; zip it again without one";
    case ZIP_ER_COMPNOTSUPP:
        return "its compression method is not supported; zip it again with Deflate";
    default:
        return arena_printf(arena, "it is damaged: %s", zip_error_strerror(error));
    }
}

/* Counts the bytes as they come, since a zip can claim any size. Gives the problem, or NULL. */
static const char *unpack(Archive *archive, zip_file_t *entry, Buffer *bytes) {
    char chunk[CHUNK_BYTES];
    zip_int64_t count;
    while ((count = zip_fread(entry, chunk, sizeof chunk)) > 0) {
        archive->unpacked_bytes += (size_t)count;
        if (archive->unpacked_bytes > ARCHIVE_MAX_BYTES) {
            return arena_printf(archive->arena, "the zip unpacks to more than the limit of %d MB",
                                ARCHIVE_MAX_BYTES / MEGABYTE);
        }
        if (bytes->length + (size_t)count > ARCHIVE_MAX_ENTRY_BYTES) {
            return arena_printf(archive->arena, "it unpacks to more than the limit of %d MB",
                                ARCHIVE_MAX_ENTRY_BYTES / MEGABYTE);
        }
        buffer_append_bytes(bytes, chunk, (size_t)count);
    }
    return count < 0 ? describe_failure(archive->arena, zip_file_get_error(entry)) : NULL;
}

/* Only some versions of libzip check this themselves. */
static bool has_stated_size(const Archive *archive, zip_uint64_t index, size_t size) {
    zip_stat_t stated;
    return zip_stat_index(archive->zip, index, 0, &stated) == 0 && stated.size == size;
}

static Unpacked load(Archive *archive, Arena *owner, zip_uint64_t index, const char *path) {
    Unpacked unpacked = {.tried = true};
    if (archive->unpacked_bytes > ARCHIVE_MAX_BYTES) {
        return unpacked; /* which has been reported */
    }
    Buffer bytes = {0};
    zip_file_t *entry = zip_fopen_index(archive->zip, index, 0);
    const char *problem = entry != NULL
                              ? unpack(archive, entry, &bytes)
                              : describe_failure(archive->arena, zip_get_error(archive->zip));
    if (problem == NULL && !has_stated_size(archive, index, bytes.length)) {
        problem = "it is damaged: its size is not the one that the zip states";
    }
    if (problem != NULL) {
        diagnostics_error(archive->diagnostics, archive->location, "cannot unpack %s: %s", path,
                          problem);
        buffer_free(&bytes);
    } else {
        unpacked.length = bytes.length;
        unpacked.bytes = buffer_finish(&bytes, owner);
    }
    if (entry != NULL) {
        zip_fclose(entry);
    }
    return unpacked;
}

const char *archive_read(Archive *archive, const char *path, size_t *length) {
    zip_int64_t index = zip_name_locate(archive->zip, path, 0);
    if (index < 0) {
        return NULL;
    }
    Unpacked *entry = &archive->entries[index];
    if (!entry->tried) {
        *entry = load(archive, archive->arena, (zip_uint64_t)index, path);
    }
    *length = entry->length;
    return entry->bytes;
}

InputFile archive_read_text(Archive *archive, Arena *scratch, const char *path) {
    InputFile file = {.name = arena_printf(archive->arena, "%s/%s", archive->location.file, path)};
    zip_int64_t index = zip_name_locate(archive->zip, path, 0);
    if (index < 0) {
        diagnostics_error(archive->diagnostics, archive->location, "this zip lacks %s", path);
        return file;
    }
    Unpacked entry = load(archive, scratch, (zip_uint64_t)index, path);
    file.bytes = entry.bytes;
    file.length = entry.length;
    /* Decoding makes a copy, and XML that is UTF-8 already has no need of one. */
    if (file.bytes == NULL ||
        (*file.bytes == '<' && text_valid_length(file.bytes, file.length) == file.length)) {
        return file;
    }
    return decode_file(scratch, &file, true, archive->diagnostics).file;
}

static bool add_entry(zip_t *zip, const ArchiveEntry *entry) {
    zip_source_t *source = memory_require(zip_source_buffer(zip, entry->bytes, entry->length, 0));
    zip_int64_t index = zip_file_add(zip, entry->path, source, ZIP_FL_ENC_UTF_8);
    if (index < 0) {
        zip_source_free(source);
        return false;
    }
    return zip_file_set_mtime(zip, (zip_uint64_t)index, ENTRY_TIME, 0) == 0 &&
           zip_set_file_compression(zip, (zip_uint64_t)index, ZIP_CM_DEFLATE, COMPRESSION_LEVEL) ==
               0;
}

static void copy_source(zip_source_t *source, Buffer *output) {
    char chunk[CHUNK_BYTES];
    zip_int64_t count;
    zip_source_open(source);
    while ((count = zip_source_read(source, chunk, sizeof chunk)) > 0) {
        buffer_append_bytes(output, chunk, (size_t)count);
    }
    zip_source_close(source);
}

void archive_write(const ArchiveEntries *entries, Buffer *output, Diagnostics *diagnostics) {
    zip_source_t *target = memory_require(zip_source_buffer_create(NULL, 0, 0, NULL));
    zip_t *zip = memory_require(zip_open_from_source(target, ZIP_TRUNCATE, NULL));
    zip_source_keep(target); /* to be read once the zip is closed */
    bool added = true;
    LIST_EACH (entry, *entries) {
        added = added && add_entry(zip, entry);
    }
    if (added && zip_close(zip) == 0) {
        copy_source(target, output);
    } else {
        diagnostics_error(diagnostics, (Location){0}, "cannot write the zip: %s",
                          zip_strerror(zip));
        zip_discard(zip);
    }
    zip_source_free(target);
}
