#include <string.h>

#include "server/bank/prompt_cache.h"
#include "tests/unit/support/dice.h"
#include "tests/unit/support/test.h"

static void only_the_same_stamp_finds_a_text(void **state) {
    prompt_cache_store((PromptStamp){1, 2, 3}, "stored", strlen("stored"));
    assert_string_equal(prompt_cache_find(*state, (PromptStamp){1, 2, 3}), "stored");
    assert_null(prompt_cache_find(*state, (PromptStamp){1 + (1 << 20), 2, 3}));
    assert_null(prompt_cache_find(*state, (PromptStamp){1, 3, 3}));
    assert_null(prompt_cache_find(*state, (PromptStamp){1, 2, 4}));
    assert_null(prompt_cache_find(*state, (PromptStamp){0}));
}

/* Up to 80,000 bytes, so that some are too long to keep. */
static const char *text_of(Arena *arena, int64_t question) {
    size_t length = 1 + (size_t)question * 7919 % 80000;
    return memset(arena_alloc(arena, length + 1, 1), 'a' + (int)(question % 26), length);
}

static void a_text_is_found_whole_or_not_at_all_as_the_cache_overflows(void **state) {
    (void)state;
    Dice dice = dice_seeded(7);
    size_t found = 0;
    size_t stored_bytes = 0;
    while (stored_bytes < (size_t)4 * PROMPT_CACHE_BYTES) {
        Arena *arena = arena_create();
        PromptStamp stamp = {10 + (int64_t)dice_below(&dice, 1000), 1, 1};
        const char *text = text_of(arena, stamp.question);
        const char *cached = prompt_cache_find(arena, stamp);
        if (cached != NULL) {
            assert_string_equal(cached, text);
            found++;
        } else {
            prompt_cache_store(stamp, text, strlen(text));
            stored_bytes += strlen(text);
        }
        arena_destroy(arena);
    }
    assert_true(found > 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(only_the_same_stamp_finds_a_text),
        TEST(a_text_is_found_whole_or_not_at_all_as_the_cache_overflows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
