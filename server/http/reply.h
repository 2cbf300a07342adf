/* What a handler returns. All that a reply points to is static or in the request's arena. */
#pragma once

#include <jansson.h>

#include "core/base/list.h"

typedef struct Request Request;

typedef struct {
    const char *name;
    const char *value;
} Header;

typedef struct {
    const char *topic; /* NULL: send the reply now */
    double wait_s;
    double recheck_s;
    bool changes_lane; /* it is not sent, but queued again at once: see cost_admits */
} Hold;

typedef struct {
    unsigned status;
    const char *content_type;
    const char *body;
    size_t length;
    const int *file;           /* if not NULL, the descriptor of a file that holds the body */
    const char *cache_control; /* NULL means "no-store" */
    LIST(Header) headers;
    const char *problem_code; /* for the log */
    Hold hold;
} Reply;

/* Takes the reference to `body`. */
Reply reply_json(Request *request, unsigned status, json_t *body);

/* For a body that is JSON text already. A status from 400 makes it a problem. */
Reply reply_json_text(unsigned status, const char *body);

/* A file for the browser to save. `name` is the server's own. It is JSON unless that ends in .csv.
 */
Reply reply_download(Request *request, const char *name, const char *body);

Reply reply_no_content(void);

void reply_add_header(Request *request, Reply *reply, const char *name, const char *value);

/* Makes a long poll. The reply is kept back, with no thread and no database connection, and the
 * handler runs again when `hold.topic` is notified or `hold.recheck_s` has passed. The latest
 * reply is sent `hold.wait_s` after the request came, or when the server stops. */
Reply reply_held(Reply reply, Hold hold);
