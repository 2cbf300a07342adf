#include "core/formats/sheet/xlsx_cells.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <utf8proc.h>

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/formats/html_text.h"

enum {
    SECONDS_A_DAY = 24 * 60 * 60,
    DAYS_1900_TO_1970 = 25569,
    DAYS_1900_TO_1904 = 1462,
    DAYS_1900_TO_10000 = 2958466,
};

/* The character that an escape such as _x000D_ stands for, or 0. */
static int32_t escaped_character(const char *text) {
    if (!text_starts_with(text, "_x")) {
        return 0;
    }
    char digits[5] = {0};
    memcpy(digits, text + 2, strnlen(text + 2, 4));
    if (strspn(digits, "0123456789abcdefABCDEF") != 4 || text[6] != '_') {
        return 0;
    }
    int32_t character = (int32_t)strtol(digits, NULL, 16);
    return utf8proc_codepoint_valid(character) ? character : 0;
}

/* In place. Line ends become LF, as in any other file. */
static char *unescape(char *text) {
    char *to = text;
    for (const char *at = text; *at != '\0';) {
        int32_t character = escaped_character(at);
        at += character != 0 ? strlen("_x000D_") : 0;
        if (character == 0) {
            *to++ = *at++;
        } else if (character != '\r' || *at != '\n') {
            to += utf8proc_encode_char(character == '\r' ? '\n' : character, (uint8_t *)to);
        }
    }
    *to = '\0';
    return text;
}

static const char *alignment_of(const xmlNode *run) {
    return xml_attribute(xml_child(xml_child(run, "rPr"), "vertAlign"), "val");
}

/* Spaces around a power or an index stay on the line. */
static void append_aligned(Arena *arena, Buffer *text, const char *words, const char *alignment) {
    bool is_raised = text_equal(alignment, "superscript");
    if (!is_raised && !text_equal(alignment, "subscript")) {
        buffer_append(text, words);
        return;
    }
    const char *script = text_trim(arena, words);
    const char *start = strstr(words, script);
    buffer_append_bytes(text, words, (size_t)(start - words));
    html_append_script(text, script, is_raised);
    buffer_append(text, start + strlen(script));
}

/* Joins the runs of rich text, and leaves out guides to pronunciation. */
static const char *read_string(Arena *arena, const xmlNode *item) {
    if (xml_child(item, "r") == NULL && xml_child(item, "t") != NULL) {
        return unescape(xml_text(arena, xml_child(item, "t")));
    }
    Buffer text = {0};
    XML_EACH(part, item, NULL) {
        const xmlNode *run = xml_is(part, "r") ? xml_child(part, "t") : part;
        if (xml_is(run, "t")) {
            append_aligned(arena, &text, xml_text(arena, run), alignment_of(part));
        }
    }
    return unescape(buffer_finish(&text, arena));
}

void xlsx_add_string(Arena *arena, const xmlNode *item, XlsxShared *shared) {
    strings_add(arena, &shared->strings, read_string(arena, item));
}

void xlsx_read_styles(Arena *arena, const xmlNode *root, XlsxShared *shared) {
    LIST(NumberStyle) custom = {0};
    json_t *places = json_object();
    XML_EACH(format, xml_child(root, "numFmts"), "numFmt") {
        json_object_set_new(places, xml_attribute(format, "numFmtId"),
                            json_integer((json_int_t)custom.count));
        *LIST_PUSH(arena, custom) = number_style_of_code(xml_attribute(format, "formatCode"));
    }
    XML_EACH(style, xml_child(root, "cellXfs"), "xf") {
        const char *id = xml_attribute(style, "numFmtId");
        const json_t *place = json_object_get(places, id);
        *LIST_PUSH(arena, shared->styles) =
            place != NULL && custom.items != NULL
                ? custom.items[json_integer_value(place)]
                : number_style_of_built_in(id != NULL ? strtol(id, NULL, 10) : 0);
    }
    json_decref(places);
}

static bool read_index(const char *text, size_t count, size_t *index) {
    int64_t value = -1;
    bool is_valid = text != NULL && text_to_integer(text, &value) && (uint64_t)value < count;
    *index = (size_t)value;
    return is_valid;
}

static const char *describe_date(Arena *arena, const XlsxShared *shared, double days) {
    int epoch = DAYS_1900_TO_1970 - (shared->counts_from_1904 ? DAYS_1900_TO_1904 : 0);
    time_t seconds = (time_t)llround((days - epoch) * SECONDS_A_DAY);
    struct tm date;
    gmtime_r(&seconds, &date);
    char text[32];
    if (days < 1) {
        strftime(text, sizeof text, "%H:%M", &date);
    } else {
        strftime(text, sizeof text, days == floor(days) ? "%Y-%m-%d" : "%Y-%m-%d %H:%M", &date);
    }
    return arena_copy(arena, text);
}

static void read_number(Arena *arena, const XlsxShared *shared, const xmlNode *node, double number,
                        Cell *cell) {
    size_t index;
    NumberStyle style = read_index(xml_attribute(node, "s"), shared->styles.count, &index)
                            ? shared->styles.items[index]
                            : (NumberStyle){0};
    cell->is_date = style.is_date && number >= 0 && number < DAYS_1900_TO_10000;
    if (cell->is_date) {
        cell->text = describe_date(arena, shared, number);
    } else {
        number_style_apply(arena, style.is_date ? (NumberStyle){0} : style, number, cell);
    }
}

const char *xlsx_read_cell(Arena *arena, const XlsxShared *shared, const xmlNode *node,
                           Cell *cell) {
    const char *type = xml_attribute(node, "t");
    char *value = xml_text(arena, xml_child(node, "v"));
    size_t index;
    double number;
    cell->text = "";
    if (text_equal(type, "inlineStr")) {
        cell->text = read_string(arena, xml_child(node, "is"));
    } else if (value == NULL || *value == '\0') {
        bool is_pending = xml_child(node, "f") != NULL && !text_equal(type, "str");
        return is_pending ? "a formula that was never calculated" : NULL;
    } else if (text_equal(type, "e") && xml_attribute(node, "vm") != NULL) {
        return "a picture or a linked value, which Assay cannot read from a sheet";
    } else if (text_equal(type, "e")) {
        return "a formula's error; start text such as =x or --flag with an apostrophe";
    } else if (text_equal(type, "s")) {
        if (!read_index(value, shared->strings.count, &index)) {
            return "text that is missing from the workbook";
        }
        cell->text = shared->strings.items[index];
    } else if (text_equal(type, "b")) {
        cell->text = cell_word_is(value, "1 true") ? "TRUE" : "FALSE";
    } else if ((type == NULL || text_equal(type, "n")) && text_to_real(value, &number)) {
        read_number(arena, shared, node, number, cell);
    } else {
        cell->text = unescape(value);
        cell->is_date = text_equal(type, "d");
    }
    return NULL;
}
