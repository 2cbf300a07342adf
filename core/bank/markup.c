#include "core/bank/markup.h"

#include <stdlib.h>
#include <string.h>

#include "core/bank/images.h"
#include "core/bank/limits.h"
#include "core/bank/markdown_tree.h"
#include "core/base/buffer.h"
#include "core/base/text.h"

/* The style sheet keeps this class's line breaks and runs of spaces. */
#define PLAIN_OPEN "<p class=\"plain\">"
#define PLAIN_CLOSE "</p>"

enum {
    SHORT_TEXT =
        1500, /* cannot outgrow its limit but by references or a table: `>` gives 27 bytes */
};

static const char *render_plain(Arena *arena, const char *text) {
    static const char special[] = "&<>\"";
    static const char *const entities[] = {"&amp;", "&lt;", "&gt;", "&quot;"};
    Buffer html = {0};
    buffer_append(&html, PLAIN_OPEN);
    while (*text != '\0') {
        size_t run = strcspn(text, special);
        buffer_append_bytes(&html, text, run);
        text += run;
        if (*text != '\0') {
            buffer_append(&html, entities[strchr(special, *text++) - special]);
        }
    }
    buffer_append(&html, PLAIN_CLOSE "\n");
    return buffer_finish(&html, arena);
}

static cmark_node *text_node(const char *text) {
    cmark_node *node = memory_require(cmark_node_new(CMARK_NODE_TEXT));
    cmark_node_set_literal(node, text);
    return node;
}

static void replace(cmark_node *node, cmark_node *replacement) {
    if (!cmark_node_replace(node, replacement)) {
        cmark_node_free(replacement);
    }
    cmark_node_free(node);
}

static void show_html_block(Arena *scratch, cmark_node *node) {
    cmark_node *block = memory_require(cmark_node_new(CMARK_NODE_CUSTOM_BLOCK));
    cmark_node_set_on_enter(block, PLAIN_OPEN);
    cmark_node_set_on_exit(block, PLAIN_CLOSE);
    cmark_node_append_child(block, text_node(text_trim(scratch, cmark_node_get_literal(node))));
    replace(node, block);
}

static bool is_safe_target(const char *url) {
    return strncasecmp(url, "http://", 7) == 0 || strncasecmp(url, "https://", 8) == 0 ||
           strncasecmp(url, "mailto:", 7) == 0;
}

/* Most links with another target were never meant as links: `<std::string>`, `table[i](x)`. */
static void show_link_as_typed(Arena *scratch, cmark_node *node, const char *opening) {
    const char *url = cmark_node_get_url(node);
    cmark_node *child = cmark_node_first_child(node);
    if (child != NULL && strchr(url, ':') != NULL &&
        text_equal(cmark_node_get_literal(child), url)) {
        replace(node, text_node(arena_printf(scratch, "<%s>", url)));
        return;
    }
    cmark_node_insert_before(node, text_node(opening));
    for (; child != NULL; child = cmark_node_first_child(node)) {
        if (!cmark_node_insert_before(node, child)) {
            break;
        }
    }
    replace(node, text_node(arena_printf(scratch, "](%s)", url)));
}

/* Loading an image from elsewhere would tell its host who is reading, so that becomes a link. */
static void show_image(Arena *scratch, cmark_node *node) {
    const char *url = cmark_node_get_url(node);
    const char *id = images_id_in_target(url);
    if (id != NULL && id[IMAGE_ID_LENGTH] == '\0') {
        cmark_node_set_url(node, arena_printf(scratch, "/api/v1/images/%s", id));
        return;
    }
    if (!is_safe_target(url) || cmark_node_get_type(cmark_node_parent(node)) == CMARK_NODE_LINK) {
        show_link_as_typed(scratch, node, "![");
        return;
    }
    cmark_node *link = memory_require(cmark_node_new(CMARK_NODE_LINK));
    cmark_node_set_url(link, url);
    cmark_node *child = cmark_node_first_child(node);
    child = child != NULL ? child : text_node(url);
    while (child != NULL && cmark_node_append_child(link, child)) {
        child = cmark_node_first_child(node);
    }
    replace(node, link);
}

static void make_safe(Arena *scratch, cmark_node *node) {
    cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_HTML_INLINE) {
        replace(node, text_node(cmark_node_get_literal(node)));
    } else if (type == CMARK_NODE_HTML_BLOCK) {
        show_html_block(scratch, node);
    } else if (type == CMARK_NODE_IMAGE) {
        show_image(scratch, node);
    } else if (type == CMARK_NODE_LINK && !is_safe_target(cmark_node_get_url(node))) {
        show_link_as_typed(scratch, node, "[");
    }
}

static void make_document_safe(cmark_node *document) {
    Arena *scratch = arena_create();
    LIST(cmark_node *) nodes = {0};
    cmark_iter *walk = cmark_iter_new(document);
    for (cmark_event_type event; (event = cmark_iter_next(walk)) != CMARK_EVENT_DONE;) {
        if (event == CMARK_EVENT_ENTER) {
            *LIST_PUSH(scratch, nodes) = cmark_iter_get_node(walk);
        }
    }
    cmark_iter_free(walk);
    /* Children before their parents, since replacing a parent may free them. */
    for (size_t i = nodes.count; i > 0; i--) {
        make_safe(scratch, nodes.items[i - 1]);
    }
    arena_destroy(scratch);
}

/* Each use of a reference repeats its address and its title. */
static size_t bytes_in_targets(cmark_node *document) {
    size_t bytes = 0;
    cmark_iter *walk = cmark_iter_new(document);
    for (cmark_event_type event; (event = cmark_iter_next(walk)) != CMARK_EVENT_DONE;) {
        cmark_node *node = cmark_iter_get_node(walk);
        if (event == CMARK_EVENT_ENTER && cmark_node_get_url(node) != NULL) {
            bytes += strlen(cmark_node_get_url(node)) + strlen(cmark_node_get_title(node));
        }
    }
    cmark_iter_free(walk);
    return bytes;
}

/* NULL if it would be too large. */
static const char *render_markdown(Arena *arena, const char *text) {
    size_t limit = BANK_MAX_HTML_EXTRA + BANK_MAX_HTML_GROWTH * strlen(text);
    Arena *scratch = arena_create();
    MarkdownTree tree = markdown_tree_parse(scratch, text, true);
    const char *html = NULL;
    if (tree.is_too_deep) {
        html = render_plain(arena, text);
    } else if (tree.document != NULL && bytes_in_targets(tree.document) <= limit) {
        make_document_safe(tree.document);
        char *rendered = cmark_render_html(tree.document, CMARK_OPT_DEFAULT, tree.extensions);
        html = strlen(rendered) <= limit ? arena_copy(arena, rendered) : NULL;
        free(rendered);
    }
    arena_destroy(scratch);
    return html;
}

const char *markup_render(Arena *arena, Markup markup, const char *text) {
    if (text == NULL) {
        return NULL;
    }
    const char *html = markup == MARKUP_PLAIN ? NULL : render_markdown(arena, text);
    return html != NULL ? html : render_plain(arena, text);
}

bool markup_is_too_large(const char *markdown) {
    if (strlen(markdown) <= SHORT_TEXT && strchr(markdown, '|') == NULL &&
        strstr(markdown, "]:") == NULL) {
        return false;
    }
    Arena *scratch = arena_create();
    bool is_too_large = render_markdown(scratch, markdown) == NULL;
    arena_destroy(scratch);
    return is_too_large;
}
