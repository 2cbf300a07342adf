/* Lists, a page at a time. A list's statement takes the cursor as $1 (a bigint, null for the first
 * page) and the number of rows as $2, and gives each row's cursor in a column named `_cursor`. */
#pragma once

#include "server/db/db.h"
#include "server/http/request.h"

enum {
    PAGE_USUAL_LIMIT = 50,
};

/* The query table of a list that has no other fields, and its rows for one that has. */
extern const Field page_fields[];
#define PAGE_FIELDS                                                                                \
    {.name = "limit", .type = FIELD_INTEGER, .minimum = 1, .maximum = 200}, {                      \
        .name = "cursor", .type = FIELD_CURSOR                                                     \
    }

/* Runs the statement, with any further parameters from $3. */
#define page_rows(request, statement, ...)                                                         \
    db_rows((request)->db, statement, input_text(request, "cursor"),                               \
            db_integer((request)->db, (int64_t)page_limit(request) + 1), ##__VA_ARGS__)

size_t page_limit(const Request *request);

/* `to_item` returns a new reference; row_to_json often will do. */
Reply page_reply(Request *request, Rows rows, json_t *(*to_item)(Row row));

/* The same for a short list that is not in the database. Takes the reference to `items`. */
Reply page_reply_from_array(Request *request, json_t *items);
