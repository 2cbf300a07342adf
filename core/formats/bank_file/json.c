/* The bank file as JSON. jansson decodes each string and number, but it keeps no line numbers and
 * stops at a repeated key, so the brackets are followed here. */
#include "core/base/json.h"

#include <ctype.h>
#include <string.h>

#include "core/bank/bank_json.h"
#include "core/base/text.h"
#include "core/formats/bank_file/bank_file.h"

typedef struct {
    Tree tree;
    const char *at;
    const char *end;
    int line;
} Parser;

static char peek(Parser *parser) {
    for (; *parser->at == ' ' || *parser->at == '\t' || *parser->at == '\n'; parser->at++) {
        parser->line += *parser->at == '\n';
    }
    return *parser->at;
}

static bool accept(Parser *parser, char mark) {
    bool found = peek(parser) == mark;
    parser->at += found;
    return found;
}

static bool fail(Parser *parser, const char *cause) {
    if (*parser->at == '\0') {
        cause = "the file ends too soon";
    } else if (*parser->at == '/') {
        cause = "comments are not allowed";
    }
    return tree_fail(&parser->tree, parser->line,
                     arena_printf(parser->tree.arena, "invalid JSON: %s", cause));
}

static bool parse_scalar(Parser *parser) {
    json_error_t error;
    json_t *value = json_loadb(parser->at, (size_t)(parser->end - parser->at),
                               JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK | JSON_ALLOW_NUL |
                                   JSON_DECODE_INT_AS_REAL,
                               &error);
    if (value == NULL) {
        return fail(parser, error.text);
    }
    size_t length = (size_t)error.position;
    NodeType type = json_is_number(value) ? NODE_NUMBER
                    : json_is_null(value) ? NODE_NULL
                                          : NODE_BOOLEAN;
    bool added = json_is_string(value)
                     ? tree_add(&parser->tree, NODE_STRING, parser->line, json_string_value(value),
                                json_string_length(value))
                     : tree_add(&parser->tree, type, parser->line, parser->at, length);
    parser->at += length;
    json_decref(value);
    return added;
}

static bool parse_key(Parser *parser) {
    if (peek(parser) != '"') {
        return fail(parser, "expected a key in double quotes");
    }
    return parse_scalar(parser) && (accept(parser, ':') || fail(parser, "expected ':'"));
}

/* The tree's depth limit bounds the recursion. */
static bool parse_value(Parser *parser) {
    bool is_map = accept(parser, '{');
    if (!is_map && !accept(parser, '[')) {
        return parse_scalar(parser);
    }
    if (!tree_add(&parser->tree, is_map ? NODE_MAP : NODE_LIST, parser->line, "", 0)) {
        return false;
    }
    char closing = is_map ? '}' : ']';
    for (bool first = true; !accept(parser, closing); first = false) {
        if (!first && !accept(parser, ',')) {
            return fail(parser, is_map ? "expected ',' or '}'" : "expected ',' or ']'");
        }
        if (peek(parser) == closing) {
            return fail(parser, "a comma must not follow the last item");
        }
        if ((is_map && !parse_key(parser)) || !parse_value(parser)) {
            return false;
        }
    }
    tree_end(&parser->tree);
    return true;
}

static void read_json(Arena *arena, const InputFile *file, Bank *bank, Diagnostics *diagnostics) {
    Parser parser = {.at = file->bytes, .end = file->bytes + file->length, .line = 1};
    tree_open(&parser.tree, arena, file->name, diagnostics);
    if (parse_value(&parser) && peek(&parser) != '\0') {
        fail(&parser, "there is more text after the closing bracket");
    }
    bank_file_read(&parser.tree, file, bank);
    tree_close(&parser.tree);
}

static size_t skip_space(const InputFile *file, size_t at) {
    while (at < file->length && isspace((unsigned char)file->bytes[at])) {
        at++;
    }
    return at;
}

/* JSON has no comments, but a file that has them is better told so than taken for something else.
 * GIFT's look the same, so it is what follows them that decides. */
static size_t skip_comments(const InputFile *file, size_t at) {
    for (at = skip_space(file, at);
         at + 1 < file->length && memcmp(file->bytes + at, "//", 2) == 0;) {
        const char *end = memchr(file->bytes + at, '\n', file->length - at);
        at = end != NULL ? skip_space(file, (size_t)(end - file->bytes)) : file->length;
    }
    return at;
}

/* Reads no further than `length`, because format_read also asks this before decoding. YAML may
 * open with a brace too, but then its first key has no quotes. */
static bool detect_json(const InputFile *file) {
    size_t first = skip_comments(file, 0);
    size_t second = skip_space(file, first + 1);
    if (second >= file->length) {
        return false;
    }
    char next = file->bytes[second];
    return (file->bytes[first] == '{' && (next == '"' || next == '}' || next == '/')) ||
           (file->bytes[first] == '[' && (next == '{' || next == ']'));
}

static void write_questions(const Bank *bank, Buffer *output) {
    LIST_EACH (question, bank->questions) {
        buffer_append(output, question == bank->questions.items ? "[\n    " : ",\n    ");
        json_t *json = question_to_json(question);
        json_append_nested(output, json, 2);
        json_decref(json);
    }
    buffer_append(output, bank->questions.count > 0 ? "\n  ]" : "[]");
}

static void write_json(Arena *arena, const Bank *bank, Buffer *output, Diagnostics *diagnostics) {
    (void)arena, (void)diagnostics;
    json_t *outline = bank_outline_to_json(bank);
    const char *separator = "{";
    const char *key;
    json_t *member;
    json_object_foreach (outline, key, member) {
        buffer_printf(output, "%s\n  \"%s\": ", separator, key);
        separator = ",";
        if (text_equal(key, "questions")) {
            write_questions(bank, output);
        } else {
            json_append_nested(output, member, 1);
        }
    }
    buffer_append(output, "\n}\n");
    json_decref(outline);
}

const Format format_json = {
    .name = "json",
    .title = "a bank file in JSON",
    .detect = detect_json,
    .read = read_json,
    .has_site_ids = true,
    .extension = "json",
    .write = write_json,
};
