#pragma once

#include "server/http/request.h"

/* The 503 for a database that is away. That of /readyz also says why, and what to do. */
Reply health_database_is_away(Request *request, const char *detail);
