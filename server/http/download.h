/* A reply of any size, written piece by piece. A large one goes to a temporary file that has no
 * name, and is sent from there. So memory does not grow with it, a slow reader holds no thread and
 * no transaction, and it is complete and of known length before its first byte is sent. */
#pragma once

#include "server/http/request.h"

typedef struct Download Download;

/* The request's arena owns it. */
Download *download_create(Request *request);

/* A failure is kept for download_reply, and later writes do nothing. */
void download_write(Download *download, const char *text);
void download_write_bytes(Download *download, const char *bytes, size_t length);

/* As reply_download, or else a 503 that says why it could not be written. If `name` is NULL, it is
 * JSON that a browser is not asked to save. */
Reply download_reply(Download *download, const char *name);

/* Leaves a large reply as it would be sent, but moves its body to a file and releases all else that
 * its handler made, which would otherwise be held for as long as the client takes to read. */
Reply download_detach(Request *request, Reply reply);
