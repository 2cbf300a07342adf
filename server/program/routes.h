/* Every route. Each table sits in the file of its handlers, and its folder's routes.h names it. */
#pragma once

#include "server/http/route.h"

/* The tables of the API and of the pages for search engines. NULL-terminated. */
const Route *const *routes_to_serve(Arena *arena);

/* The method, path, roles and fields of each route of the API. A new reference. */
json_t *routes_to_json(Arena *arena);
