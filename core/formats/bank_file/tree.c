#include "core/formats/bank_file/tree.h"

#include <string.h>

#include "core/base/json.h"

void tree_open(Tree *tree, Arena *arena, const char *file, Diagnostics *diagnostics) {
    *tree = (Tree){
        .arena = arena,
        .node_arena = arena_create(),
        .diagnostics = diagnostics,
        .file = file,
        .documents = {.type = NODE_LIST},
    };
    tree->open[0].node = &tree->documents;
}

void tree_close(Tree *tree) {
    arena_destroy(tree->node_arena);
}

bool tree_fail(Tree *tree, int line, const char *message) {
    diagnostics_error(tree->diagnostics, (Location){tree->file, line}, "%s", message);
    return false;
}

bool tree_expects_key(const Tree *tree) {
    return tree->open[tree->depth].node->type == NODE_MAP && tree->key == NULL;
}

static Node *append_node(Tree *tree) {
    Node *node = ARENA_NEW(tree->node_arena, Node);
    Node **last = &tree->open[tree->depth].last_child;
    *(*last != NULL ? &(*last)->next : &tree->open[tree->depth].node->first) = node;
    *last = node;
    return node;
}

bool tree_add(Tree *tree, NodeType type, int line, const char *text, size_t length) {
    bool opens = type == NODE_LIST || type == NODE_MAP;
    if (memchr(text, '\0', length) != NULL) {
        type = NODE_REFUSED;
        text = "the NUL character is not allowed";
        length = strlen(text);
    }
    if (tree_expects_key(tree)) {
        if (opens || type == NODE_REFUSED) {
            return tree_fail(tree, line,
                             opens ? "a key must be text; put a text that starts with {{ in quotes"
                                   : text);
        }
        tree->key = arena_copy_bytes(tree->node_arena, text, length);
        tree->key_line = line;
        return true;
    }
    if (++tree->count > BANK_MAX_VALUES) {
        return tree_fail(tree, line,
                         arena_printf(tree->arena, "the file holds more than %d values; split it",
                                      BANK_MAX_VALUES));
    }
    if (opens && tree->depth == BANK_MAX_DEPTH) {
        return tree_fail(tree, line,
                         arena_printf(tree->arena, "lists and maps are nested more than %d deep",
                                      BANK_MAX_DEPTH));
    }
    Node *node = append_node(tree);
    *node = (Node){
        .type = type,
        .line = tree->key != NULL ? tree->key_line : line,
        .unfinished = opens,
        .key = tree->key,
        .text = opens ? "" : arena_copy_bytes(tree->arena, text, length),
    };
    tree->key = NULL;
    if (opens) {
        tree->depth++;
        tree->open[tree->depth].node = node;
        tree->open[tree->depth].last_child = NULL;
    }
    return true;
}

void tree_end(Tree *tree) {
    tree->open[tree->depth--].node->unfinished = false;
}

bool tree_add_json(Tree *tree, const json_t *value) {
    if (json_is_string(value)) {
        return tree_add(tree, NODE_STRING, 1, json_string_value(value), json_string_length(value));
    }
    if (json_is_number(value) || json_is_boolean(value)) {
        const char *text = json_to_text(tree->node_arena, value);
        return tree_add(tree, json_is_number(value) ? NODE_NUMBER : NODE_BOOLEAN, 1, text,
                        strlen(text));
    }
    if (!json_is_array(value) && !json_is_object(value)) {
        return tree_add(tree, NODE_NULL, 1, "null", strlen("null"));
    }
    bool added = tree_add(tree, json_is_array(value) ? NODE_LIST : NODE_MAP, 1, "", 0);
    for (size_t i = 0; added && i < json_array_size(value); i++) {
        added = tree_add_json(tree, json_array_get(value, i));
    }
    const char *key;
    json_t *member;
    json_object_foreach ((json_t *)value, key, member) {
        added = added && tree_add(tree, NODE_STRING, 1, key, strlen(key)) &&
                tree_add_json(tree, member);
    }
    if (added) {
        tree_end(tree);
    }
    return added;
}

void tree_note_after(Tree *tree, const char *text) {
    Node *last = tree->open[tree->depth].last_child;
    if (last != NULL && *text == ',') {
        memcpy(last->after, text, sizeof last->after);
    }
}

void tree_abandon(Tree *tree) {
    tree->depth = 0;
    tree->key = NULL;
}
