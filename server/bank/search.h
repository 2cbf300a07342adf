/* Full-text search in `questions.search`, which the schema's search_vector fills. */
#pragma once

#include "server/db/db.h"

/* A tsquery for what someone typed. NULL if that is NULL or blank. */
const char *search_query(Db *db, const char *text);
