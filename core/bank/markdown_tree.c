#include "core/bank/markdown_tree.h"

#include <cmark-gfm-core-extensions.h>
#include <ctype.h>
#include <pthread.h>
#include <setjmp.h>
#include <string.h>

enum {
    MAX_TABLE_CELLS = 50000,
    MAX_NESTING = 100, /* deeper text takes minutes to render */
    TRIAL_BYTES = 8 << 20,
    TRIAL_BYTES_PER_BYTE = 400, /* a text that is all markup takes about 300 */
};

static bool nests_too_deep(cmark_node *document) {
    int depth = 0;
    for (cmark_node *node = document; node != NULL && depth <= MAX_NESTING;) {
        if (cmark_node_first_child(node) != NULL) {
            node = cmark_node_first_child(node);
            depth++;
            continue;
        }
        for (; node != NULL && cmark_node_next(node) == NULL; depth--) {
            node = cmark_node_parent(node);
        }
        node = cmark_node_next(node);
    }
    return depth > MAX_NESTING;
}

/* Lists and quotes must be judged before parsing, which is the slow part for them. */
static bool opens_too_many_blocks(const char *text) {
    for (; *text != '\0'; text += strspn(text, "\r\n")) {
        size_t markers = 0;
        for (const char *end = text + strspn(text, " \t>*+-.)0123456789"); text < end; text++) {
            markers +=
                *text == '>' || (strchr("*+-.)", *text) != NULL && isblank((unsigned char)text[1]));
        }
        if (markers > MAX_NESTING) {
            return true;
        }
        text += strcspn(text, "\r\n");
    }
    return false;
}

/* cmark-gfm pads every row to the header's width, so a short text can ask for millions of cells. */
static bool tables_stay_small(const char *text) {
    size_t lines = 1;
    size_t bars = 0;
    size_t widest = 0;
    for (; *text != '\0'; text++) {
        bool line_ends = *text == '\n' || *text == '\r';
        lines += line_ends;
        bars = line_ends ? 0 : bars + (*text == '|');
        widest = bars > widest ? bars : widest;
    }
    return lines * widest <= MAX_TABLE_CELLS;
}

static cmark_parser *create_parser(cmark_mem *allocator, bool with_tables) {
    static pthread_once_t registered = PTHREAD_ONCE_INIT;
    pthread_once(&registered, cmark_gfm_core_extensions_ensure_registered);

    cmark_parser *parser = cmark_parser_new_with_mem(CMARK_OPT_VALIDATE_UTF8, allocator);
    if (with_tables) {
        cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension("table"));
    }
    return parser;
}

static cmark_node *parse(cmark_parser *parser, const char *text) {
    cmark_parser_feed(parser, text, strlen(text));
    return cmark_parser_finish(parser);
}

/* cmark-gfm copies a reference's address for each use, so 50 kB can ask for 200 MB, and it cannot
 * be told to stop. A trial parse takes its memory from an arena, and is left by a jump if it asks
 * for too much. The allocator's functions take no context. */
static _Thread_local struct {
    Arena *arena;
    size_t bytes_left;
    jmp_buf escape;
} trial;

typedef struct {
    size_t size;
    max_align_t bytes[];
} Block;

static void *trial_allocate(size_t count, size_t size) {
    size *= count;
    if (size > trial.bytes_left) {
        longjmp(trial.escape, 1);
    }
    trial.bytes_left -= size;
    Block *block = arena_alloc(trial.arena, 1, sizeof(Block) + size);
    block->size = size;
    return block->bytes;
}

static void *trial_resize(void *bytes, size_t size) {
    void *resized = trial_allocate(1, size);
    if (bytes != NULL) {
        size_t old_size = ((const Block *)bytes - 1)->size;
        memcpy(resized, bytes, old_size < size ? old_size : size);
    }
    return resized;
}

static void trial_free(void *bytes) {
    (void)bytes;
}

static bool passes_trial(const char *text, bool with_tables) {
    static cmark_mem allocator = {trial_allocate, trial_resize, trial_free};
    trial.arena = arena_create();
    trial.bytes_left = TRIAL_BYTES + TRIAL_BYTES_PER_BYTE * strlen(text);
    if (setjmp(trial.escape) != 0) {
        arena_destroy(trial.arena);
        return false;
    }
    parse(create_parser(&allocator, with_tables), text);
    arena_destroy(trial.arena);
    return true;
}

static void free_parser(void *parser) {
    cmark_parser_free(parser);
}

static void free_document(void *document) {
    cmark_node_free(document);
}

MarkdownTree markdown_tree_parse(Arena *arena, const char *text, bool with_tables) {
    if (opens_too_many_blocks(text)) {
        return (MarkdownTree){.is_too_deep = true};
    }
    with_tables = with_tables && tables_stay_small(text);
    bool may_define_references = strstr(text, "]:") != NULL;
    if (may_define_references && !passes_trial(text, with_tables)) {
        return (MarkdownTree){0};
    }
    cmark_parser *parser = create_parser(cmark_get_default_mem_allocator(), with_tables);
    cmark_node *document = parse(parser, text);
    arena_defer(arena, free_parser, parser);
    arena_defer(arena, free_document, document);
    if (nests_too_deep(document)) {
        return (MarkdownTree){.is_too_deep = true};
    }
    return (MarkdownTree){document, cmark_parser_get_syntax_extensions(parser), false};
}
