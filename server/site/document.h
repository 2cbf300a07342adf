/* A page that can be read with no JavaScript, by a search engine or a link's preview. It is the
 * front end's shell with a head and a body filled in, so a browser goes on to the application. */
#pragma once

#include "server/db/rows.h"
#include "server/http/request.h"
#include "server/site/assets.h"

/* All is plain text but `body`. */
typedef struct {
    const char *title;
    const char *description;
    const char *path; /* the canonical one */
    json_t *data;     /* for schema.org; may be NULL */
    Buffer body;      /* HTML; document_reply frees it */
} Document;

/* What a route for a page has after its method and path. */
#define DOCUMENT_ROUTE EVERYONE, .on_problem = document_shell, .when_private = assets_serve

Reply document_reply(Request *request, Document *document);

/* The shell with the problem's status and a line about it. The application says more. */
Reply document_shell(Request *request, Reply problem);

/* Appends a list of links, for rows with an `id` and a `stem_html`. */
void document_list_questions(Document *document, Rows questions);

/* The site's address, with no slash at the end. */
const char *document_origin(Request *request);
