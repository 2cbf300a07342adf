#include "core/formats/package_path.h"

#include <libxml/uri.h>
#include <string.h>

#include "core/base/list.h"
#include "core/base/text.h"

/* The path in a URL, with its %XX escapes undone. */
static char *decode_path(Arena *arena, const char *url) {
    char *path = arena_copy_bytes(arena, url, strcspn(url, "?#"));
    xmlURIUnescapeString(path, 0, path);
    text_repair(path);
    return path;
}

const char *package_path_resolve(Arena *arena, const char *from, const char *reference) {
    const char *slash = strrchr(from, '/');
    char *whole = arena_printf(arena, "%.*s/%s", slash != NULL ? (int)(slash - from) : 0, from,
                               decode_path(arena, reference));
    Strings parts = {0};
    for (char *part; (part = strsep(&whole, "/\\")) != NULL;) {
        if (text_equal(part, "..")) {
            parts.count -= parts.count > 0;
        } else if (*part != '\0' && !text_equal(part, ".")) {
            strings_add(arena, &parts, part);
        }
    }
    return strings_join(arena, &parts, "/");
}
