#include "core/base/base64.h"
#include "server/learning/ability_text.h"
#include "tests/unit/support/dice.h"
#include "tests/unit/support/test.h"

static const char *text_of(Arena *arena, const Ability *ability) {
    Buffer text = {0};
    ability_append_text(&text, ability);
    return buffer_finish(&text, arena);
}

static void any_stored_model_is_read_and_written_back_the_same(void **state) {
    Dice dice = dice_seeded(3);
    for (int round = 0; round < 100; round++) {
        unsigned char bytes[2 * ABILITY_LEVELS];
        for (size_t i = 0; i < sizeof bytes; i++) {
            bytes[i] = (unsigned char)dice_below(&dice, 256);
        }
        const char *stored = arena_printf(*state, "levels gpus 7 5 2 %s",
                                          base64_encode(*state, (const char *)bytes, sizeof bytes));
        Ability ability = ability_from_text(*state, stored);
        const DomainAbility *domain = ability_domain(&ability, "gpus");
        for (size_t i = 0; i < ABILITY_LEVELS; i++) {
            assert_int_equal(domain->misfit[i], bytes[2 * i] * 256 + bytes[2 * i + 1]);
        }
        assert_string_equal(text_of(*state, &ability), stored);
    }
}

static void skipping_the_derived_fields_stores_the_same_model(void **state) {
    static const char *const domains[] = {"a", "b", "c"};
    Dice dice = dice_seeded(4);
    Ability full = NEW_ABILITY;
    Ability bare = NEW_ABILITY;
    for (int answer = 0; answer < 200; answer++) {
        const char *domain = domains[dice_below(&dice, COUNT_OF(domains))];
        Trial trial = {{0, 1.5}, 0.25, dice_below(&dice, 3) > 0};
        ability_update(*state, &full, domain, trial);
        ability_update_stored(*state, &bare, domain, trial);
        assert_string_equal(text_of(*state, &bare), text_of(*state, &full));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(any_stored_model_is_read_and_written_back_the_same),
        TEST(skipping_the_derived_fields_stores_the_same_model),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
