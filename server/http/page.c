#include "server/http/page.h"

#include "core/base/text.h"

const Field page_fields[] = {PAGE_FIELDS, {0}};

size_t page_limit(const Request *request) {
    return (size_t)input_integer(request, "limit", PAGE_USUAL_LIMIT);
}

static Reply reply_with_items(Request *request, json_t *items, const char *next_cursor) {
    return reply_json(request, 200,
                      json_pack("{s:o, s:s?}", "items", items, "next_cursor", next_cursor));
}

Reply page_reply(Request *request, Rows rows, json_t *(*to_item)(Row row)) {
    size_t limit = page_limit(request);
    json_t *items = json_array();
    for (size_t i = 0; i < rows.count && i < limit; i++) {
        json_array_append_new(items, to_item(rows_at(rows, i)));
    }
    /* The row beyond the limit only shows that there is another page. */
    return reply_with_items(
        request, items, rows.count > limit ? row_text(rows_at(rows, limit - 1), "_cursor") : NULL);
}

Reply page_reply_from_array(Request *request, json_t *items) {
    const char *cursor = input_text(request, "cursor");
    int64_t start = 0;
    size_t next = cursor != NULL && text_to_integer(cursor, &start) ? (size_t)start : 0;
    json_t *page = json_array();
    while (next < json_array_size(items) && json_array_size(page) < page_limit(request)) {
        json_array_append(page, json_array_get(items, next++));
    }
    bool more = next < json_array_size(items);
    json_decref(items);
    return reply_with_items(request, page, more ? arena_printf(request->arena, "%zu", next) : NULL);
}
