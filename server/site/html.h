/* Text for pages. Only the API's `*_html` values may go into one without passing through here. */
#pragma once

#include "core/base/arena.h"

/* Safe between tags and inside double quotes. NULL gives "". */
const char *html_escape(Arena *arena, const char *text);

/* The prose and the maths of what markup_render wrote, as one line of plain text, cut to about
 * `length` bytes. */
const char *html_excerpt(Arena *arena, const char *html, size_t length);
