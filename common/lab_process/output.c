#include "common/lab_process/output.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "common/lab_process/excerpt.h"
#include "core/base/json.h"
#include "core/base/text.h"

enum {
    MAX_LOG_BYTES = 32 << 10,
};

static void replace_nuls(char *bytes, size_t length) {
    for (char *nul = bytes; (nul = memchr(nul, '\0', length - (size_t)(nul - bytes))) != NULL;) {
        *nul = '?';
    }
}

/* It is cut only when twice as long, so that a flood of short lines moves few bytes. */
static void keep_end(Buffer *buffer, const char *bytes, size_t length) {
    buffer_append_bytes(buffer, bytes, length);
    replace_nuls(buffer->data + buffer->length - length, length);
    if (buffer->length > 2 * (size_t)MAX_LOG_BYTES) {
        buffer_consume(buffer, buffer->length - MAX_LOG_BYTES);
    }
}

static void add_to_log(LabOutput *output, const char *bytes, size_t length) {
    keep_end(&output->log, bytes, length);
    if (output->echo != NULL) {
        fwrite(bytes, 1, length, output->echo);
    }
}

static void note_progress(LabOutput *output, double fraction, const char *note) {
    output->progress_count++;
    output->progress = fmin(fmax(fraction, 0), 1);
    snprintf(output->note, sizeof output->note, "%s", note != NULL ? note : "");
    text_blank_controls(output->note, false);
}

static void keep_errors(LabOutput *output, const char *bytes, size_t length) {
    add_to_log(output, bytes, length);
    keep_end(&output->last_words, bytes, length);
}

/* What `assay-lab run --progress` writes. */
static void read_error_line(LabOutput *output) {
    static const char prefix[] = "progress ";
    Buffer *line = &output->error_line;
    if (text_starts_with(line->data, prefix)) {
        char *note;
        double fraction = strtod(line->data + strlen(prefix), &note);
        *strchrnul(note, '\n') = '\0';
        note_progress(output, fraction, note + strspn(note, " "));
    } else if (text_equal(line->data, "retry\n")) {
        output->retry = true;
    } else {
        keep_errors(output, line->data, line->length);
    }
    line->length = 0;
}

void lab_output_read_errors(LabOutput *output, const char *bytes, size_t length) {
    if (!output->is_assay_lab) {
        keep_errors(output, bytes, length);
        return;
    }
    for (const char *end = bytes + length; bytes < end;) {
        const char *newline = memchr(bytes, '\n', (size_t)(end - bytes));
        const char *next = newline != NULL ? newline + 1 : end;
        buffer_append_bytes(&output->error_line, bytes, (size_t)(next - bytes));
        if (newline != NULL || output->error_line.length > MAX_LOG_BYTES) {
            read_error_line(output);
        }
        bytes = next;
    }
}

/* Python writes NaN and -Infinity, and C writes nan and -inf. None of them is JSON. */
static const char *quote_non_finite(Arena *arena, const char *text) {
    static const char *const spellings[] = {"infinity", "inf", "nan"};
    Buffer quoted = {0};
    const char *copied = text;
    bool in_string = false;
    for (const char *at = text; *at != '\0'; at++) {
        if (*at == '"') {
            in_string = !in_string;
        } else if (in_string) {
            at += *at == '\\' && at[1] != '\0';
            continue;
        }
        const char *word = at + (*at == '-');
        for (size_t i = 0; isalpha((unsigned char)*word) && !in_string && i < COUNT_OF(spellings);
             i++) {
            if (strncasecmp(word, spellings[i], strlen(spellings[i])) == 0) {
                buffer_append_bytes(&quoted, copied, (size_t)(at - copied));
                buffer_append(&quoted, *spellings[i] == 'n' ? "\"nan\""
                                       : word > at          ? "\"-inf\""
                                                            : "\"inf\"");
                copied = word + strlen(spellings[i]);
                at = copied - 1;
                break;
            }
        }
    }
    buffer_append(&quoted, copied);
    return buffer_finish(&quoted, arena);
}

static json_t *parse(Arena *arena, const char *text, Error *error) {
    const char *quoted = quote_non_finite(arena, text);
    return json_parse(arena, quoted, strlen(quoted), error);
}

static void take_failure(LabOutput *output, const json_t *message, const json_t *failure) {
    if (output->failure == NULL) {
        output->failure = json_is_string(failure)
                              ? text_trim(output->arena, json_string_value(failure))
                              : json_to_text(output->arena, failure);
        output->retry = json_is_true(json_object_get(message, "retry"));
    }
}

/* False if it is none of the protocol's messages. */
static bool take_message(LabOutput *output, json_t *message) {
    const json_t *failure = json_object_get(message, "failure");
    const json_t *progress = json_object_get(message, "progress");
    json_t *result = output->is_assay_lab && json_object_get(message, "lab") != NULL
                         ? message
                         : json_object_get(message, "result");
    if (failure != NULL && !json_is_null(failure) && !json_is_false(failure)) {
        take_failure(output, message, failure);
    } else if (result != NULL) {
        if (output->result_count++ == 0) {
            output->result = arena_json(output->arena, json_incref(result));
        }
    } else if (json_is_number(progress)) {
        note_progress(output, json_number_value(progress), json_member_text(message, "note"));
    } else {
        return false;
    }
    return true;
}

static bool take_text(LabOutput *output, const char *text) {
    Arena *arena = arena_create();
    bool taken = take_message(output, parse(arena, text, &(Error){0}));
    arena_destroy(arena);
    return taken;
}

static void note_stray(LabOutput *output, const char *line, size_t length) {
    output->stray_count++;
    size_t shown = length < sizeof output->last_stray ? length : sizeof output->last_stray - 1;
    memcpy(output->last_stray, line, shown);
    output->last_stray[shown] = '\0';
    add_to_log(output, line, length);
    add_to_log(output, "\n", 1);
}

static void read_line(LabOutput *output) {
    char *line = output->line.data;
    size_t length = output->line.length;
    replace_nuls(line, length);
    if (text_is_blank(line)) {
        return;
    }
    text_repair(line);
    /* A progress bar or a row of dots may have left its own line unfinished. */
    const char *brace = strstr(line, "{\"");
    brace = brace != NULL ? brace : strchr(line, '{');
    if (brace != NULL && take_text(output, brace)) {
        if (brace > line) {
            note_stray(output, line, (size_t)(brace - line));
        }
        return;
    }
    note_stray(output, line, length);
    if (*line == '{') {
        output->unread.length = 0;
        output->has_tried_unread = false;
    }
    if (*line == '{' || output->unread.length > 0) {
        buffer_append_bytes(&output->unread, line, length);
        buffer_append(&output->unread, "\n");
    }
    /* The end of a message that was indented over several lines, as jq writes one. */
    if (*line == '}' && output->unread.length > 0 && !output->has_tried_unread) {
        output->has_tried_unread = true;
        if (take_text(output, output->unread.data)) {
            output->unread.length = 0;
        }
    }
}

void lab_output_read(LabOutput *output, const char *bytes, size_t length) {
    const char *end = bytes + length;
    for (const char *newline; (newline = memchr(bytes, '\n', (size_t)(end - bytes))) != NULL;) {
        buffer_append_bytes(&output->line, bytes, (size_t)(newline - bytes));
        read_line(output);
        output->line.length = 0;
        bytes = newline + 1;
    }
    buffer_append_bytes(&output->line, bytes, (size_t)(end - bytes));
}

static bool explain_unread(LabOutput *output, Error *error) {
    const char *text = output->unread.data;
    if (text_starts_with(text, "{'result'") || text_starts_with(text, "{'failure'")) {
        return error_set(error, "it has Python's single quotes; print it with json.dumps");
    }
    const json_t *value = parse(output->arena, text, error);
    if (value == NULL) {
        return error_wrap(error, "\"%.60s\" is not valid JSON",
                          arena_copy_bytes(output->arena, text, strcspn(text, "\n")));
    }
    return error_set(error, json_object_get(value, "metrics") != NULL
                                ? "the metrics must be inside {\"result\": {...}}"
                                : "its last object has no \"result\"");
}

bool lab_output_finish(LabOutput *output, Error *error) {
    lab_output_read(output, "\n", 1);
    if (output->error_line.length > 0) {
        read_error_line(output);
    }
    if (output->result != NULL || output->failure != NULL) {
        return true;
    }
    if (output->unread.length > 0) {
        return explain_unread(output, error);
    }
    return output->stray_count > 0
               ? error_set(error, "it printed \"%s\", and no line of JSON with a result",
                           output->last_stray)
               : error_set(error, "it ended without printing one");
}

const char *lab_output_log(const LabOutput *output) {
    size_t length = output->log.length;
    return buffer_text(&output->log) + (length > MAX_LOG_BYTES ? length - MAX_LOG_BYTES : 0);
}

const char *lab_output_last_words(const LabOutput *output) {
    const char *errors = buffer_text(&output->last_words);
    return log_excerpt(output->arena, text_is_blank(errors) ? lab_output_log(output) : errors);
}

void lab_output_free(LabOutput *output) {
    buffer_free(&output->line);
    buffer_free(&output->error_line);
    buffer_free(&output->unread);
    buffer_free(&output->log);
    buffer_free(&output->last_words);
}
