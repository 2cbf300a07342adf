/* Turns an author's text into HTML that is safe to put in a page as it stands. */
#pragma once

#include "core/bank/bank.h"

/* Raw HTML is shown as the characters typed, never run and never dropped. Links keep only http,
 * https and mailto targets, and nothing is loaded from another host. The result is a run of block
 * elements; NULL text gives NULL. Any thread may call this. */
const char *markup_render(Arena *arena, Markup markup, const char *text);

/* Whether the Markdown's HTML would be out of all proportion to it: more than
 * BANK_MAX_HTML_GROWTH times its bytes, and BANK_MAX_HTML_EXTRA more. markup_render shows such text
 * as typed. */
bool markup_is_too_large(const char *markdown);
