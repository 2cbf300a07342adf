#include "core/lint/mangling.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>

#include "core/bank/markdown_tree.h"
#include "core/lint/words.h"

#define ADVICE "put code in backticks"

static const char *literal(cmark_node *node) {
    const char *text = node != NULL ? cmark_node_get_literal(node) : NULL;
    return text != NULL ? text : "";
}

/* As in a*b*c or (a+b)*c*d: the emphasis opens in the middle of a word. */
static bool follows_operand(cmark_node *emphasis) {
    const char *before = literal(cmark_node_previous(emphasis));
    size_t length = strlen(before);
    return length > 0 &&
           (isalnum((unsigned char)before[length - 1]) || strchr(")]", before[length - 1]) != NULL);
}

/* As in <br />, <a href="..."> or <sub>2</sub>. A bare <b> may well be a template's argument. */
static bool is_meant_as_html(Arena *arena, const char *tag, const char *markdown) {
    Word name = word_after((Word){tag, 0});
    return word_is_among(name, "br hr img") ||
           strstr(markdown, arena_printf(arena, "</%.*s>", (int)name.length, name.start)) != NULL;
}

static const char *describe(Arena *arena, cmark_node *node, const char *markdown) {
    cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_HTML_INLINE || type == CMARK_NODE_HTML_BLOCK) {
        const char *tag = literal(node);
        const char *shown = arena_copy_bytes(arena, tag, strcspn(tag, "\n"));
        return is_meant_as_html(arena, tag, markdown)
                   ? arena_printf(arena, "shows the HTML '%.40s' as typed; write it as Markdown",
                                  shown)
                   : arena_printf(arena, "reads '%.40s' as HTML, which other sites hide; " ADVICE,
                                  shown);
    }
    if (type != CMARK_NODE_EMPH && type != CMARK_NODE_STRONG) {
        return NULL;
    }
    const char *inside = literal(cmark_node_first_child(node));
    if (follows_operand(node)) {
        return arena_printf(arena, "drops the asterisks around '%.40s'; " ADVICE, inside);
    }
    if (type == CMARK_NODE_STRONG && strchr(inside, ' ') == NULL &&
        strstr(markdown, arena_printf(arena, "__%s__", inside)) != NULL) {
        return arena_printf(arena, "drops the underscores of '__%.40s__'; " ADVICE, inside);
    }
    return NULL;
}

const char *mangling_find(Arena *arena, const char *markdown) {
    if (markdown == NULL || strpbrk(markdown, "*_<") == NULL) {
        return NULL;
    }
    Arena *scratch = arena_create();
    cmark_node *document = markdown_tree_parse(scratch, markdown, false).document;
    if (document == NULL) {
        arena_destroy(scratch);
        return NULL; /* it is shown as typed */
    }
    cmark_iter *iterator = cmark_iter_new(document);
    const char *found = NULL;
    while (found == NULL && cmark_iter_next(iterator) != CMARK_EVENT_DONE) {
        if (cmark_iter_get_event_type(iterator) == CMARK_EVENT_ENTER) {
            found = describe(arena, cmark_iter_get_node(iterator), markdown);
        }
    }
    cmark_iter_free(iterator);
    arena_destroy(scratch);
    return found;
}
