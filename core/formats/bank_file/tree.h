/* A YAML or JSON document as typed. Unlike jansson's values it keeps line numbers, repeated keys
 * and the spelling of numbers, all of which a good message needs. */
#pragma once

#include "core/bank/limits.h"
#include "core/formats/format.h"

typedef enum {
    NODE_NULL,
    NODE_STRING,
    NODE_NUMBER,
    NODE_BOOLEAN,
    NODE_UNQUOTED, /* in YAML: text, a number, a boolean or null, as its field requires */
    NODE_LIST,
    NODE_MAP,
    NODE_REFUSED, /* `text` says why */
} NodeType;

typedef struct Node {
    NodeType type;
    int line;        /* for a map's member, its key's */
    bool unfinished; /* a syntax error came before its end */
    bool is_inline;  /* a YAML map within { }, where a comma ends a text */
    char after[2];   /* a comma straight after an unquoted item of a list, and the next byte */
    const char *key; /* set in a map's member */
    const char *text;
    struct Node *first;
    struct Node *next;
} Node;

#define NODE_EACH(child, parent)                                                                   \
    /* NOLINTNEXTLINE(bugprone-macro-parentheses): `child` is a name being declared */             \
    for (const Node *child = (parent)->first; (child) != NULL; (child) = (child)->next)

typedef struct {
    Arena *arena;      /* owns the texts */
    Arena *node_arena; /* owns the nodes and keys, until tree_close */
    Diagnostics *diagnostics;
    const char *file;
    Node documents; /* a list */

    struct {
        Node *node;
        Node *last_child;
    } open[BANK_MAX_DEPTH + 1];
    size_t depth;
    size_t count;
    const char *key; /* read, and waiting for its value */
    int key_line;
} Tree;

void tree_open(Tree *tree, Arena *arena, const char *file, Diagnostics *diagnostics);
void tree_close(Tree *tree);

/* Adds a key or a value, whichever is due, copying `text`. A list or a map stays open until
 * tree_end. False, with an error reported, where parsing must stop. */
bool tree_add(Tree *tree, NodeType type, int line, const char *text, size_t length);
void tree_end(Tree *tree);

/* Adds a whole value that has already been parsed, as if it stood on line 1. */
bool tree_add_json(Tree *tree, const json_t *value);

/* Notes the text that follows the value that was added last. */
void tree_note_after(Tree *tree, const char *text);

/* Leaves what is open unfinished, so that the next value starts a new document. */
void tree_abandon(Tree *tree);

bool tree_expects_key(const Tree *tree);

/* Reports an error that stops the parser. Returns false. */
bool tree_fail(Tree *tree, int line, const char *message);
