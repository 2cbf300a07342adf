#include "common/lab_process/excerpt.h"

#include <string.h>

#include "core/base/list.h"
#include "core/base/text.h"

enum {
    MAX_EXCERPT_BYTES = 1500,
    MAX_LINE_BYTES = 500,
};

static void drop_colours(char *text) {
    char *kept = text;
    for (const char *at = text; *at != '\0';) {
        if (text_starts_with(at, "\033[")) {
            at += 2 + strspn(at + 2, "0123456789;?");
            at += *at != '\0';
        } else {
            *kept++ = *at++;
        }
    }
    *kept = '\0';
}

/* A progress bar draws itself again after each carriage return. */
static char *last_drawn(char *line) {
    char *drawn = NULL;
    while (line != NULL) {
        char *piece = strsep(&line, "\r");
        drawn = text_is_blank(piece) ? drawn : piece;
    }
    return drawn;
}

const char *log_excerpt(Arena *arena, const char *log) {
    char *rest = arena_copy(arena, log);
    drop_colours(rest);
    Strings lines = {0};
    size_t length = 0;
    while (rest != NULL) {
        char *line = last_drawn(strsep(&rest, "\n"));
        if (line != NULL) {
            line[strnlen(line, MAX_LINE_BYTES)] = '\0';
            strings_add(arena, &lines, line);
            length += strlen(line) + 1;
        }
    }
    for (; length > MAX_EXCERPT_BYTES; lines.items++, lines.count--) {
        length -= strlen(lines.items[0]) + 1;
    }
    return strings_join(arena, &lines, "\n");
}
