#pragma once

/* SQL: whether an exam or a set is hidden with the starter bank, given SQL for whether any of its
 * questions is still published. */
#define HIDDEN_WITH_STARTER_BANK(alias, is_in_use)                                                 \
    "(" alias ".is_starter and exists (select from starter_bank where hidden) and not " is_in_use  \
    ")"
