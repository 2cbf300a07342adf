#include "core/bank/option_ids.h"
#include "tests/unit/core/reading.h"

typedef struct {
    Question question;
    OptionIds ids;
    const char **public_ids;
    const char **identities;
    const OptionPair *pairs;
} Version;

/* Each of `options` is "text", which "<earlier text" and then "=id" may follow. */
static Version publish(Arena *arena, const Version *previous, const char *const *options) {
    Version version = {0};
    for (; *options != NULL; options++) {
        char *id = arena_copy(arena, *options);
        char *earlier = strsep(&id, "=");
        const char *text = strsep(&earlier, "<");
        *LIST_PUSH(arena, version.question.options) =
            (Option){.text = text, .reworded_from = earlier, .id = id};
    }
    if (previous == NULL) {
        version.ids = option_ids_first(arena, &version.question);
    } else {
        version.pairs = option_pairs_find(arena, &version.question, &previous->question);
        version.ids = option_ids_next(arena, &version.question, version.pairs, &previous->question,
                                      &previous->ids);
    }
    version.public_ids = version.ids.public_ids.items;
    version.identities = version.ids.identities.items;
    return version;
}

static void assert_same(const Version *a, size_t in_a, const Version *b, size_t in_b) {
    assert_string_equal(a->public_ids[in_a], b->public_ids[in_b]);
    assert_string_equal(a->identities[in_a], b->identities[in_b]);
}

static void assert_new(const Version *edited, size_t index, const Version *old) {
    assert_false(strings_contain(&old->ids.public_ids, edited->public_ids[index]));
    assert_false(strings_contain(&old->ids.identities, edited->identities[index]));
}

#define PUBLISH(previous, ...) publish(*state, previous, (const char *[]){__VA_ARGS__, NULL})

static void public_ids_are_random_and_hide_the_authors(void **state) {
    Version first = PUBLISH(NULL, "a=right", "b");
    assert_null(strstr(first.public_ids[0], "right"));
    assert_string_not_equal(first.public_ids[1], PUBLISH(NULL, "a=right", "b").public_ids[1]);
    assert_string_equal(first.question.options.items[0].id, "right");
    assert_string_equal(first.question.options.items[1].id, first.public_ids[1]);
    assert_true(bank_id_is_valid(first.public_ids[1]));
}

static void an_exported_id_stays_public_on_another_server(void **state) {
    const char *id = PUBLISH(NULL, "a", "b").public_ids[0];
    assert_string_equal(PUBLISH(NULL, arena_printf(*state, "a=%s", id), "b").public_ids[0], id);
}

static void an_option_that_is_typed_over_is_new_whatever_its_id(void **state) {
    Version old = PUBLISH(NULL, "Rhine", "Elbe=x", "Oder");
    const char *under_made_id = arena_printf(*state, "Seine=%s", old.public_ids[2]);
    Version edited = PUBLISH(&old, "Rhine", "Danube=x", under_made_id);
    assert_same(&edited, 0, &old, 0);
    assert_new(&edited, 1, &old);
    assert_new(&edited, 2, &old);
    assert_string_equal(edited.question.options.items[1].id, "x");
    assert_string_equal(edited.question.options.items[2].id, edited.public_ids[2]);

    Version again = PUBLISH(&edited, "Rhine", "Danube=x", under_made_id);
    assert_string_equal(again.question.options.items[2].id, edited.public_ids[2]);
    const char *under_older_id = arena_printf(*state, "Po=%s", old.public_ids[2]);
    Version later = PUBLISH(&edited, "Rhine", "Danube=x", under_older_id);
    assert_new(&later, 2, &old);
}

static void swapped_texts_take_their_ids_along(void **state) {
    Version old = PUBLISH(NULL, "a=x", "b=y", "c=z");
    Version edited = PUBLISH(&old, "b=x", "a", "c");
    assert_same(&edited, 0, &old, 1);
    assert_same(&edited, 1, &old, 0);
    assert_string_equal(edited.question.options.items[1].id, old.public_ids[0]);
    assert_string_equal(edited.question.options.items[2].id, "z");
}

static void a_stated_rewording_keeps_the_option_and_works_only_once(void **state) {
    Version old = PUBLISH(NULL, "Rhine", "Elb");
    Version fixed = PUBLISH(&old, "Elbe<Elb", "Rhine");
    assert_same(&fixed, 0, &old, 1);
    Version again = PUBLISH(&fixed, "Elbe<Elb", "Rhine", "Elb");
    assert_same(&again, 0, &old, 1);
    assert_new(&again, 2, &fixed);
    Version typed_over = PUBLISH(&fixed, "Danube<Elb", "Rhine");
    assert_new(&typed_over, 0, &fixed);
}

static void words_that_come_back_are_the_same_option(void **state) {
    Version first = PUBLISH(NULL, "Rhine", "Elbe");
    Version second = PUBLISH(&first, "Rhine", "Danube");
    assert_string_equal(PUBLISH(&second, "Rhine", "Elbe").identities[1], first.identities[1]);
}

static void equal_texts_stay_apart(void **state) {
    Version old = PUBLISH(NULL, "a=x", "a=y");
    assert_string_not_equal(old.identities[0], old.identities[1]);
    Version edited = PUBLISH(&old, "a=y", "a=x");
    assert_same(&edited, 0, &old, 1);
}

static void a_new_option_seems_to_replace_one_with_its_id_or_place_or_the_last(void **state) {
    Version old = PUBLISH(NULL, "a=x", "b", "c", "d");
    Version edited = PUBLISH(&old, "d", "B", "A=x", "C");
    const char *replaced[] = {"d", "b", "a", "c"};
    for (size_t i = 0; i < COUNT_OF(replaced); i++) {
        assert_string_equal(edited.pairs[i].old->text, replaced[i]);
        assert_int_equal(edited.pairs[i].is_same, i == 0);
    }
    assert_null(PUBLISH(&old, "a", "b", "c", "d", "e").pairs[4].old);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(public_ids_are_random_and_hide_the_authors),
        TEST(an_exported_id_stays_public_on_another_server),
        TEST(an_option_that_is_typed_over_is_new_whatever_its_id),
        TEST(swapped_texts_take_their_ids_along),
        TEST(a_stated_rewording_keeps_the_option_and_works_only_once),
        TEST(words_that_come_back_are_the_same_option),
        TEST(equal_texts_stay_apart),
        TEST(a_new_option_seems_to_replace_one_with_its_id_or_place_or_the_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
