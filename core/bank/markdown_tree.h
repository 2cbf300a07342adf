/* cmark-gfm, held to bounded time and memory. Any thread may call this. */
#pragma once

#include <cmark-gfm.h>
#include <stdbool.h>

#include "core/base/arena.h"

typedef struct {
    cmark_node *document; /* NULL if it is too deep, or would take too much memory */
    cmark_llist *extensions;
    bool is_too_deep;
} MarkdownTree;

/* The arena owns the tree. Tables of too many cells are read as text. */
MarkdownTree markdown_tree_parse(Arena *arena, const char *text, bool with_tables);
