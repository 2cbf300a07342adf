/* Zip archives, read and written in memory: nothing touches the disk. The arena owns an archive
 * and the bytes that are read from it. */
#pragma once

#include "core/formats/format.h"

enum {
    ARCHIVE_MAX_ENTRIES = 250 * 1000,
    ARCHIVE_MAX_ENTRY_BYTES = 250 * 1000 * 1000, /* unpacked, whatever the archive claims */
    ARCHIVE_MAX_BYTES = 500 * 1000 * 1000,       /* all that is read from one archive */
};

typedef struct Archive Archive;

/* For `detect`: whether the file begins as a zip does, and whether it is one with that entry. */
bool archive_is_zip(const InputFile *file);
bool archive_file_has(const InputFile *file, const char *path);

/* NULL after reporting why not. The file's bytes must last as long as the arena. */
Archive *archive_open(Arena *arena, const InputFile *file, Diagnostics *diagnostics);

/* Every entry's path, in the archive's order. */
Strings archive_paths(const Archive *archive);
bool archive_has(const Archive *archive, const char *path);

/* An entry's bytes, followed by a NUL. NULL if it is absent, or after reporting that it is damaged
 * or passes a limit. Each entry is unpacked once. */
const char *archive_read(Archive *archive, const char *path, size_t *length);

/* An entry as decoded text for xml_parse, named "ARCHIVE/PATH". Its `bytes` are NULL after
 * reporting that it is absent or cannot be read. `scratch` owns them, so that only one entry need
 * be held at a time. */
InputFile archive_read_text(Archive *archive, Arena *scratch, const char *path);

typedef struct {
    const char *path;
    const char *bytes;
    size_t length;
} ArchiveEntry;
typedef LIST(ArchiveEntry) ArchiveEntries;

/* Appends a zip of `entries`, or reports why not. The same entries give the same bytes. */
void archive_write(const ArchiveEntries *entries, Buffer *output, Diagnostics *diagnostics);
