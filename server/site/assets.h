#pragma once

#include "server/http/reply.h"

/* The front end's index.html, in which pages fill the marked places. */
const char *assets_shell(void);

/* The file that the path names, the bare shell if the path is a page's, or else a 404. */
Reply assets_serve(Request *request);

/* The Content-Security-Policy and the other headers that a browser's documents get. */
void assets_add_policies(Request *request, Reply *reply);
