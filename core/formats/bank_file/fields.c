#include "core/formats/bank_file/fields.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#include "core/base/buffer.h"
#include "core/base/text.h"
#include "core/formats/commas.h"

enum {
    MAX_COMPARED_KEY = 32
};

static bool is_one_of(const char *text, const char *first, const char *second) {
    return strcasecmp(text, first) == 0 || strcasecmp(text, second) == 0;
}

bool node_is_null(const Node *node) {
    return node->type == NODE_NULL || (node->type == NODE_UNQUOTED &&
                                       (*node->text == '\0' || is_one_of(node->text, "null", "~")));
}

const Node *fields_find(const Node *map, const char *key) {
    NODE_EACH (member, map) {
        if (text_equal(member->key, key) && !node_is_null(member)) {
            return member;
        }
    }
    return NULL;
}

static const char *describe(Arena *arena, const Node *node) {
    switch (node->type) {
    case NODE_LIST:
        return "a list";
    case NODE_MAP:
        return "a map";
    case NODE_STRING:
        return arena_printf(arena, "the text \"%.60s\"", node->text);
    default:
        return *node->text == '\0' ? "nothing" : arena_printf(arena, "%.60s", node->text);
    }
}

bool field_reject(Draft *draft, const Node *node, const char *name, const char *expected) {
    Location location = draft_at(draft, node->line);
    if (node->type == NODE_REFUSED) {
        diagnostics_error(draft->diagnostics, location, "%s", node->text);
    } else {
        diagnostics_error(draft->diagnostics, location, "%s must be %s, not %s", name, expected,
                          describe(draft->arena, node));
    }
    return false;
}

static bool is_text(const Node *node) {
    return node->type == NODE_STRING || node->type == NODE_UNQUOTED;
}

bool node_is_word(const Node *node) {
    return is_text(node) || node->type == NODE_NUMBER;
}

static bool suits(const Node *node, const Field *field) {
    return field->may_be_number ? node_is_word(node) : is_text(node);
}

static bool read_text(Draft *draft, const Node *node, const Field *field) {
    if (!suits(node, field)) {
        return field_reject(draft, node, field->key, "text in quotes");
    }
    if (field->required || *node->text != '\0') {
        *field->text = draft_note_line(draft, node->text, node->line);
    }
    return true;
}

bool fields_check_commas(Draft *draft, const Node *list) {
    Buffer buffer = {0};
    NODE_EACH (item, list) {
        bool is_bare = item->type == NODE_UNQUOTED || item->type == NODE_NUMBER;
        buffer_append(&buffer, is_bare && strchr(item->text, ',') == NULL ? item->text : "?");
        if (item->next != NULL) {
            buffer_append(&buffer, item->after[1] == ' '                    ? ", "
                                   : isdigit((unsigned char)item->after[1]) ? ","
                                                                            : "\n");
        }
    }
    const char *written = buffer_finish(&buffer, draft->arena);
    if (!commas_check(draft, list->line, written)) {
        return false;
    }
    /* Programs write JSON with no spaces. */
    if (list->first != NULL && list->first->type == NODE_UNQUOTED) {
        commas_warn_if_one_number(draft, list->line, written);
    }
    return true;
}

static bool read_texts(Draft *draft, const Node *node, const Field *field) {
    if (field->may_be_one && suits(node, field)) {
        strings_add(draft->arena, field->texts, draft_note_line(draft, node->text, node->line));
        return true;
    }
    if (node->type != NODE_LIST) {
        return field_reject(draft, node, field->key, "a list in square brackets");
    }
    bool read = !field->may_be_number || fields_check_commas(draft, node);
    NODE_EACH (item, node) {
        if (suits(item, field)) {
            strings_add(draft->arena, field->texts, draft_note_line(draft, item->text, item->line));
        } else {
            read = field_reject(draft, item, arena_printf(draft->arena, "each of %s", field->key),
                                "text in quotes");
        }
    }
    return read;
}

static bool read_choice(Draft *draft, const Node *node, const Field *field) {
    const char *const *words = field->choices;
    if (!is_text(node) || !is_one_of(node->text, words[0], words[1])) {
        return field_reject(draft, node, field->key,
                            arena_printf(draft->arena, "%s or %s", words[0], words[1]));
    }
    *field->flag = strcasecmp(node->text, words[1]) == 0;
    return true;
}

static bool read_flag(Draft *draft, const Node *node, const Field *field) {
    bool is_word = node->type == NODE_BOOLEAN || node->type == NODE_UNQUOTED;
    *field->flag = is_word && is_one_of(node->text, "true", "yes");
    return *field->flag || (is_word && is_one_of(node->text, "false", "no")) ||
           field_reject(draft, node, field->key, "true or false");
}

static bool read_number(Draft *draft, const Node *node, const Field *field) {
    double value = 0;
    bool whole = field->integer != NULL;
    if ((node->type != NODE_NUMBER && node->type != NODE_UNQUOTED) ||
        !text_to_real(node->text, &value) || value < field->minimum || value > field->maximum ||
        (whole && value != floor(value))) {
        return field_reject(draft, node, field->key,
                            arena_printf(draft->arena, "a %snumber from %d to %d",
                                         whole ? "whole " : "", field->minimum, field->maximum));
    }
    if (whole) {
        *field->integer = (int)value;
    } else if (field->real != NULL) {
        *field->real = value;
    }
    return true;
}

static bool read_nested(Draft *draft, const Node *node, const Field *field) {
    bool wants_list = field->list != NULL;
    if (node->type != (wants_list ? NODE_LIST : NODE_MAP)) {
        return field_reject(draft, node, field->key,
                            wants_list ? "a list" : "a map of keys and values");
    }
    *(wants_list ? field->list : field->map) = node;
    return true;
}

bool field_read(Draft *draft, const Node *node, const Field *field) {
    if (node_is_null(node) && !field->required) {
        return true;
    }
    if (field->any != NULL) {
        *field->any = node;
        return true;
    }
    if (field->text != NULL) {
        return read_text(draft, node, field);
    }
    if (field->texts != NULL) {
        return read_texts(draft, node, field);
    }
    if (field->flag != NULL) {
        return (field->choices != NULL ? read_choice : read_flag)(draft, node, field);
    }
    bool is_nested = field->list != NULL || field->map != NULL;
    return (is_nested ? read_nested : read_number)(draft, node, field);
}

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

/* Levenshtein's distance, ignoring the case of `typed`. Neither is above MAX_COMPARED_KEY. */
static size_t edit_distance(const char *typed, const char *key) {
    size_t length = strlen(key);
    size_t row[MAX_COMPARED_KEY + 1];
    for (size_t j = 0; j <= length; j++) {
        row[j] = j;
    }
    for (; *typed != '\0'; typed++) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j <= length; j++) {
            size_t replaced = diagonal + (tolower((unsigned char)*typed) != key[j - 1]);
            diagonal = row[j];
            row[j] = smaller(replaced, smaller(row[j], row[j - 1]) + 1);
        }
    }
    return row[length];
}

static bool has_no_value(const Node *member) {
    return member->type == NODE_UNQUOTED && *member->text == '\0';
}

/* The field whose key starts `text`, with a colon and then no space, or NULL. */
static const Field *find_unspaced(const char *text, const Field *fields) {
    for (const Field *field = fields; field->key != NULL; field++) {
        if (text_starts_with(text, field->key) && text[strlen(field->key)] == ':') {
            return field;
        }
    }
    return NULL;
}

static bool is_cut_by_comma(const Node *map, const Node *member, const Field *fields) {
    return map->is_inline && member != map->first && has_no_value(member) &&
           find_unspaced(member->key, fields) == NULL;
}

static void report_unknown_key(Draft *draft, const Node *map, const Node *member, const char *what,
                               const Field *fields) {
    const char *likely = NULL;
    size_t best = strlen(member->key) > 3 ? 3 : 2;
    Strings keys = {0};
    for (const Field *field = fields; field->key != NULL; field++) {
        if (field->ignored != NULL) {
            continue;
        }
        strings_add(draft->arena, &keys, field->key);
        size_t distance =
            strlen(member->key) <= MAX_COMPARED_KEY ? edit_distance(member->key, field->key) : best;
        if (distance < best) {
            best = distance;
            likely = field->key;
        }
    }
    const char *advice = likely != NULL ? arena_printf(draft->arena, "did you mean '%s'?", likely)
                                        : arena_printf(draft->arena, "%s has %s", what,
                                                       strings_join(draft->arena, &keys, ", "));
    if (find_unspaced(member->key, fields) != NULL) {
        advice = "put a space after the colon";
    } else if (likely == NULL && member != map->first && has_no_value(member)) {
        advice = "if it is the rest of a text with a comma in it, put that text in quotes";
    }
    Location location = draft_at(draft, member->line);
    if (draft->refuses_unknown_keys) {
        diagnostics_error(draft->diagnostics, location, "the key '%.60s' is unknown; %s",
                          member->key, advice);
    } else {
        diagnostics_warn(draft->diagnostics, location, "the unknown key '%.60s' is ignored; %s",
                         member->key, advice);
    }
}

static bool read_member(Draft *draft, const Node *member, const Field *field, int *first_line) {
    if (*first_line > 0) {
        diagnostics_error(draft->diagnostics, draft_at(draft, member->line),
                          "the key '%s' is repeated; it is first given on line %d", field->key,
                          *first_line);
        return false;
    }
    *first_line = member->line;
    if (field_read(draft, member, field)) {
        return true;
    }
    draft_note_unread(draft, field->text != NULL ? (void *)field->text : (void *)field->texts);
    return false;
}

static bool read_map(Draft *draft, const Node *map, const char *what, const Field *fields,
                     bool refuses_cuts) {
    if (map->type != NODE_MAP) {
        bool lacks_space = map->type == NODE_UNQUOTED && find_unspaced(map->text, fields) != NULL;
        return field_reject(draft, map, what,
                            lacks_space ? "a map, with a space after each key's colon"
                                        : "a map of keys and values");
    }
    int first_lines[FIELDS_MAX] = {0};
    bool read = true;
    NODE_EACH (member, map) {
        const Field *field = fields;
        while (field->key != NULL && !text_equal(field->key, member->key)) {
            field++;
        }
        if (field->key == NULL && refuses_cuts && is_cut_by_comma(map, member, fields)) {
            diagnostics_error(draft->diagnostics, draft_at(draft, member->line),
                              "inside { }, a comma ends a text, so '%.60s' is cut off from the one "
                              "before; put that text in quotes, or write a number with no comma",
                              member->key);
            read = false;
        } else if (field->key == NULL) {
            report_unknown_key(draft, map, member, what, fields);
            const Field *meant = find_unspaced(member->key, fields);
            if (meant != NULL && draft->refuses_unknown_keys) {
                first_lines[meant - fields] = member->line; /* one mistake gets one message */
                read = false;
            }
        } else if (field->ignored != NULL) {
            diagnostics_warn(draft->diagnostics, draft_at(draft, member->line),
                             "the key '%s' is ignored; %s", field->key, field->ignored);
        } else if (!read_member(draft, member, field, &first_lines[field - fields])) {
            read = false;
        }
    }
    for (const Field *field = fields; field->key != NULL; field++) {
        if (field->required && first_lines[field - fields] == 0) {
            diagnostics_error(draft->diagnostics, draft_at(draft, map->line), "%s needs '%s'", what,
                              field->key);
            draft_note_unread(draft, field->text);
            read = false;
        }
    }
    return read;
}

bool fields_read(Draft *draft, const Node *map, const char *what, const Field *fields) {
    return read_map(draft, map, what, fields, false);
}

bool fields_read_uncut(Draft *draft, const Node *map, const char *what, const Field *fields) {
    return read_map(draft, map, what, fields, true);
}
