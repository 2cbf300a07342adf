/* iconv converts and utf8proc validates. The encoding is chosen by two fixed rules, and not by a
 * statistical detector, because each of those misreads files that people have: uchardet takes a
 * short "Café" in UTF-8 for Windows-1250 and misses UTF-16 that has no mark, and ICU and libmagic
 * take UTF-8 with one bad byte for Latin-1, which garbles the rest of the file. */
#include "core/formats/decode.h"

#include <iconv.h>
#include <string.h>

#include "core/base/text.h"

/* No encoding that we read takes more than three bytes of UTF-8 for one of its own. */
enum {
    MAX_GROWTH = 3
};

static bool starts_with(const InputFile *file, const char *bytes) {
    return file->length >= strlen(bytes) && memcmp(file->bytes, bytes, strlen(bytes)) == 0;
}

/* Without a byte-order mark, UTF-16 shows as a NUL beside each of the first characters. */
static const char *find_utf16(const InputFile *file) {
    const char *head = file->length >= 4 ? file->bytes : "text";
    if (starts_with(file, "\xFF\xFE") || (head[0] && !head[1] && head[2] && !head[3])) {
        return "UTF-16LE";
    }
    if (starts_with(file, "\xFE\xFF") || (!head[0] && head[1] && !head[2] && head[3])) {
        return "UTF-16BE";
    }
    return NULL;
}

/* What cannot be converted, `unit` bytes at a time, becomes a byte that is never UTF-8. */
static void convert(Arena *arena, InputFile *file, const char *encoding, size_t unit) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        return;
    }
    char *input = (char *)file->bytes;
    size_t left = file->length;
    size_t room = left * MAX_GROWTH;
    char *start = ARENA_ARRAY(arena, char, room + 1);
    char *output = start;
    while (iconv(converter, &input, &left, &output, &room) == (size_t)-1 && left > 0) {
        size_t skipped = unit < left ? unit : left;
        input += skipped;
        left -= skipped;
        *output++ = '\xFF';
        room--;
    }
    iconv_close(converter);
    file->bytes = start;
    file->length = (size_t)(output - start);
}

/* The first byte above ASCII, if none of them is UTF-8. A file that mixes good and bad sequences is
 * damaged UTF-8, so that gives NULL. */
static const char *find_legacy_byte(const InputFile *file) {
    const char *first = NULL;
    for (const char *at = file->bytes, *end = at + file->length; at < end; at++) {
        if ((unsigned char)*at >= 0x80) {
            if (text_valid_length(at, end - at < 4 ? (size_t)(end - at) : 4) > 0) {
                return NULL;
            }
            first = first != NULL ? first : at;
        }
    }
    return first;
}

/* Appends valid text with LF for each line end, and returns how many lines ended. */
static int append_lines(Buffer *output, const char *text, size_t length) {
    size_t start = output->length;
    buffer_append_bytes(output, text, length);
    char *to = output->data + start;
    int ends = 0;
    for (size_t at = 0; at < length; at++) {
        if (text[at] != '\r' || at + 1 == length || text[at + 1] != '\n') {
            *to = (char)(text[at] == '\r' ? '\n' : text[at]);
            ends += *to++ == '\n';
        }
    }
    *to = '\0';
    output->length = (size_t)(to - output->data);
    return ends;
}

static Decoded normalise(Arena *arena, InputFile file, Diagnostics *diagnostics) {
    Buffer text = {0};
    Location location = {file.name, 1};
    int reported_line = 0;
    for (size_t at = 0; at < file.length; at++) {
        size_t valid = text_valid_length(file.bytes + at, file.length - at);
        location.line += append_lines(&text, file.bytes + at, valid);
        at += valid;
        if (at == file.length) {
            break;
        }
        buffer_append(&text, DECODE_DAMAGE_MARK);
        if (reported_line != location.line) {
            reported_line = location.line;
            diagnostics_error(diagnostics, location, "%s",
                              file.bytes[at] == '\0'
                                  ? "the NUL character is not allowed"
                                  : "this line is not valid UTF-8; save the file as UTF-8");
        }
    }
    file.length = text.length;
    file.bytes = buffer_finish(&text, arena);
    return (Decoded){.file = file, .damaged = reported_line > 0};
}

/* Text may have a stray NUL; archives, images and programs open with many control bytes. */
static bool is_binary(const InputFile *file) {
    size_t sample = file->length < 1024 ? file->length : 1024;
    size_t controls = 0;
    for (size_t at = 0; at < sample; at++) {
        controls += (unsigned char)file->bytes[at] < '\t';
    }
    return controls > 4 && controls > sample / 64;
}

static const char *describe_binary(const InputFile *file) {
    return starts_with(file, "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1")
               ? "this is an old Office file (.xls), or one locked with a password; save it as an "
                 ".xlsx with no password"
               : "this is not a text file";
}

Decoded decode_file(Arena *arena, const InputFile *file, bool may_guess, Diagnostics *diagnostics) {
    InputFile text = *file;
    const char *utf16 = find_utf16(file);
    if (utf16 != NULL) {
        convert(arena, &text, utf16, 2);
    }
    if (is_binary(&text)) {
        diagnostics_error(diagnostics, (Location){file->name, 1}, "%s", describe_binary(file));
        return (Decoded){0};
    }
    const char *legacy = may_guess && utf16 == NULL ? find_legacy_byte(&text) : NULL;
    if (legacy != NULL) {
        int line = 1 + text_count_line_ends(text.bytes, (size_t)(legacy - text.bytes));
        diagnostics_warn(diagnostics, (Location){file->name, line},
                         "the file is not UTF-8, so it was read as Windows-1252; check its "
                         "accents and symbols");
        convert(arena, &text, "WINDOWS-1252", 1);
    }
    while (starts_with(&text, "\xEF\xBB\xBF")) {
        text.bytes += 3;
        text.length -= 3;
    }
    return normalise(arena, text, diagnostics);
}
