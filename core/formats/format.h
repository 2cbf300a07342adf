/* The file formats that Assay reads and writes, behind one interface. */
#pragma once

#include "core/bank/diagnostics.h"
#include "core/base/buffer.h"
#include "core/labs/lab.h"

typedef struct {
    const char *name; /* for diagnostics */
    const char *bytes;
    size_t length;
    const Exams *known_exams; /* for formats that name an exam by its heading; may be NULL */
    const Labs *labs;         /* that its questions may name; NULL means the built-in ones */
    /* Gives the bytes of an image that the file names by a relative path, or NULL. May be NULL. */
    const char *(*read_beside)(Arena *arena, const char *file_name, const char *path,
                               size_t *length);
} InputFile;

typedef struct {
    const char *name; /* as in `assay convert --to` */
    const char *title;
    /* Reading: both NULL for a format that is only written. They see decoded, NUL-terminated
     * UTF-8 with LF line ends. */
    bool (*detect)(const InputFile *file);
    void (*read)(Arena *arena, const InputFile *file, Bank *bank, Diagnostics *diagnostics);
    bool is_binary;    /* those two see the bytes as they came, as for a zip */
    bool has_site_ids; /* an id in it holds for the whole site, and not only within an exam */
    bool is_complete;  /* it keeps everything that a bank can hold */
    bool has_exhibits; /* if not, its writer finds each at the end of the stem */
    /* Both NULL for a format that is only read. Write through format_write. */
    const char *extension;
    void (*write)(Arena *arena, const Bank *bank, Buffer *output, Diagnostics *diagnostics);
    /* NULL for a question that `write` can be given. For another it is "" if the format lacks its
     * kind, or else what is in the way, to follow the kind's name: "with variables". A format that
     * has no such function holds only single and multi. */
    const char *(*cannot_hold)(Arena *arena, const Question *question);
} Format;

typedef struct {
    const Format *const *items;
    size_t count;
} Formats;

extern const Formats formats;

/* NULL if there is no such format. */
const Format *format_find(const char *name);

/* Decodes `file`, reads it as `format` (NULL: detect it from the content), checks each part and
 * derives missing question ids. Appends the valid parts to `bank`, and every problem to
 * `diagnostics`. */
void format_read(Arena *arena, const Format *format, const InputFile *file, Bank *bank,
                 Diagnostics *diagnostics);

/* Writes the questions that the format can hold, and gives their number. One warning counts the
 * rest by kind. */
size_t format_write(Arena *arena, const Format *format, const Bank *bank, Buffer *output,
                    Diagnostics *diagnostics);

/* The `cannot_hold` of a format that has every kind. */
const char *format_holds_any(Arena *arena, const Question *question);
