#include <string.h>

#include "core/base/json.h"
#include "core/base/splitmix.h"
#include "core/formats/lab_file/lab_file.h"
#include "core/labs/description.h"
#include "tests/unit/support/test.h"

static const char *const dice_lines[] = {
    "name: dice",
    "version: 1",
    "title: Dice",
    "question: Does the mean of many rolls approach 3.5?",
    "params: [{name: rolls, type: integer, default: 100, minimum: 1, maximum: 100000}]",
    "arms: [{name: fair}]",
    "metrics: [{name: mean, arms: [fair]}]",
    "",
};

/* The example, with `text` in place of the line `number`. */
static const char *dice_with(Arena *arena, size_t number, const char *text) {
    Strings lines = {0};
    for (size_t i = 0; i < COUNT_OF(dice_lines); i++) {
        strings_add(arena, &lines, i + 1 == number ? text : dice_lines[i]);
    }
    return strings_join(arena, &lines, "\n");
}

static const Lab *read_text(Arena *arena, const char *text, const char **problems) {
    Diagnostics diagnostics = {.arena = arena};
    InputFile file = {.name = "lab.yaml", .bytes = text, .length = strlen(text)};
    const Lab *lab = lab_file_read(arena, &file, &diagnostics);
    *problems = "";
    LIST_EACH (item, diagnostics.list) {
        *problems =
            arena_printf(arena, "%s%d: %s\n", *problems, item->location.line, item->message);
    }
    assert_true((lab == NULL) == (diagnostics.error_count > 0));
    return lab;
}

static const Lab *read_valid(Arena *arena, const char *text) {
    const char *problems;
    const Lab *lab = read_text(arena, text, &problems);
    assert_string_equal(problems, "");
    return lab;
}

static const char *dice_with_studies(Arena *arena, const char *titles, const char *studies) {
    return dice_with(arena, 5,
                     arena_printf(arena,
                                  "params: [{name: side, type: choice, choices: [up], studies: %s},"
                                  " {name: study, type: choice, choices: [one, two], default: two,"
                                  " choice_titles: %s}]",
                                  studies, titles));
}

static void studies_have_titles_and_parameters_name_theirs(void **state) {
    const Lab *lab = read_valid(*state, dice_with_studies(*state, "{one: A single die}", "two"));
    Error error;
    const Lab *copy =
        lab_file_from_json(*state, arena_json(*state, lab_description_to_json(lab)), &error);
    assert_string_equal(copy->params[0].studies[0], "two");
    assert_string_equal(lab_choice_title(&copy->params[1], "one"), "A single die");
    assert_null(lab_choice_title(&copy->params[1], "two"));
    assert_string_equal(lab_digest(*state, copy), lab_digest(*state, lab));

    static const char *const mistakes[][3] = {
        {"{six: Six}", "one", "5: 'six' is not a choice of study"},
        {"{one: A, one: B}", "one", "5: choice_titles holds 'one' twice"},
        {"{one: A}", "[six]", "5: 'six' is not a choice of a parameter named study"},
        {"{one: A}", "[]", "5: the parameter side must not be hidden from every study"},
    };
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        const char *problems;
        read_text(*state, dice_with_studies(*state, mistakes[i][0], mistakes[i][1]), &problems);
        assert_contains(problems, mistakes[i][2]);
    }
}

static void what_is_left_out_has_a_default(void **state) {
    const Lab *lab = read_valid(*state, dice_with(*state, 0, NULL));
    assert_string_equal(lab->params[0].title, "Rolls");
    assert_string_equal(lab->params[0].help, "");
    assert_string_equal(lab_find_metric(lab, "fair.mean")->title, "Mean");
    assert_int_equal(lab->oldest_version, 1);
    assert_int_equal(lab->time_limit_s, 300);
    assert_int_equal(lab->memory_limit_mb, 4096);

    lab = read_valid(*state, dice_with(*state, 5,
                                       "params: [{name: die, type: choice, choices: [a, b, c], "
                                       "default: c}]"));
    assert_string_equal(json_to_text(*state, lab_resolve_params(*state, lab, NULL, &(Error){0})),
                        "{\"die\":\"c\"}");
}

static void the_digest_follows_the_meaning_and_not_the_layout(void **state) {
    const char *digest = read_valid(*state, dice_with(*state, 0, NULL))->digest;
    /* Sites have stored it, and runners of other releases work it out. */
    assert_string_equal(digest, "e65d1ac134d87b84bc809ff27f6f0601979c4f735dfb3bdd87328c433da526e8");
    const Lab *rewritten = read_valid(
        *state,
        "\xEF\xBB\xBF# A comment\r\nmetrics:\r\n  - name: mean\r\narms:\r\n  - title: Fair\r\n"
        "    name: fair\r\nquestion: >\r\n  Does the mean of many\r\n  rolls approach 3.5?\r\n"
        "params: [{maximum: 1e5, minimum: 1, default: 100, type: integer, name: rolls}]\r\n"
        "version: 1\r\nname: \"dice\"\r\ntime_limit_s: 300");
    assert_string_equal(rewritten->digest, digest);
    static const char *const additions[] = {"time_limit_s: 301", "requires: [gpu]", "install: x",
                                            "keywords: [dice]"};
    for (size_t i = 0; i < COUNT_OF(additions); i++) {
        assert_string_not_equal(read_valid(*state, dice_with(*state, 8, additions[i]))->digest,
                                digest);
    }
}

static void every_built_in_lab_reads_back_from_json_and_from_yaml(void **state) {
    LIST_EACH (lab, all_labs) {
        Error error = {""};
        const json_t *served = arena_json(*state, lab_to_json(*lab));
        const Lab *read = lab_file_from_json(*state, served, &error);
        assert_string_equal(error.message, "");
        assert_true(json_equal(json_object_get(arena_json(*state, lab_to_json(read)), "metrics"),
                               json_object_get(served, "metrics")));

        const json_t *whole = arena_json(*state, lab_description_to_json(*lab));
        const char *digest = lab_digest(*state, *lab);
        assert_string_equal(lab_file_from_json(*state, whole, &error)->digest, digest);
        assert_string_equal(read_valid(*state, json_to_indented_text(*state, whole))->digest,
                            digest);
    }
}

static void a_mistake_is_refused_with_its_line_and_cause(void **state) {
    static const struct {
        size_t line;
        const char *text;
        const char *problem;
    } cases[] = {
        {1, "", "2: a lab needs 'name'"},
        {1, "name: ../dice", "1: '../dice' cannot be the name of a lab"},
        {2, "version: 1.5", "2: version must be a whole number"},
        {3, "titel: Dice", "3: the key 'titel' is unknown; did you mean 'title'?"},
        {3, "title: a: b", "3: invalid YAML"},
        {4, "question: ' '", "4: question must say"},
        {5, "params: [{name: n, type: int}]", "5: type must be integer, real or choice, not 'int'"},
        {5, "params: [{name: n, type: real, default: 1, minimum: 0}]", "5: the parameter n needs"},
        {5, "params:\n- name: n\n  type: integer\n  default: 0\n  minimum: 1\n  maximum: 9",
         "8: the default of n must be a whole number from 1 to 9, not 0"},
        {5, "params: [{name: n, type: real, default: 1, minimum: 2, maximum: 1}]",
         "5: the minimum of n, 2, is above its maximum"},
        {5, "params: [{name: n, type: integer, default: 1, minimum: 1, maximum: 100,000}]",
         "5: inside { }, a comma ends a text"},
        {5, "params: [{name: n, type: real, default: .nan, minimum: 0, maximum: 1}]",
         "5: the default of n must be a number"},
        {5, "params: [{name:n, type: real}]",
         "5: the key 'name:n' is unknown; put a space after the colon"},
        {5, "params: [{name: n, type:real}]", "5: the key 'type:real' is unknown; put a space"},
        {5, "params: [name:n]", "5: a parameter must be a map, with a space after"},
        {5, "params: [{rolls, name: n, type: choice, choices: [a]}]",
         "5: the key 'rolls' is unknown; a parameter has name"},
        {5, "params: [{name: n, type: choice}]", "5: n is a choice, so it needs 'choices'"},
        {5, "params: [{name: n, type: choice, choices: [a, b], default: c}]",
         "5: the default of n must be one of a, b, not c"},
        {5, "params: [{name: n, type: choice, choices: [a, a]}]", "5: choices holds 'a' twice"},
        {6, "arms: []", "6: arms must hold from 1 to 256 items"},
        {6, "arms: [fair]", "6: an arm must be a map"},
        {6, "arms:\n- name: fair\n- name: fair", "8: 'fair' is already the name of an arm"},
        {6, "arms: [{name: fair}, {name: 4-bit}]", "6: '4-bit' cannot be the name of an arm"},
        {6, "arms: [{name: fair, study: x}]", "6: 'x' is not a choice of a parameter named study"},
        {7, "metrics: [{name: mean, arms: [loaded]}]", "7: there is no arm 'loaded'"},
        {7, "metrics: [{name: a.b}]", "7: 'a.b' cannot be the name of a metric"},
        {8, "version: 2", "8: the key 'version' is repeated"},
        {8, "oldest_version: 2", "8: oldest_version, 2, is above version, 1"},
        {8, "time_limit_s: 0", "8: time_limit_s must be a whole number from 1 to 21600"},
        {8, "requires: [torch]", "8: requires may hold only gpu"},
        {8, "keywords: [Warm-up]", "8: the keyword 'Warm-up' would never match"},
        {8, "---\nname: other", "9: the file must describe one lab"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *problems;
        assert_null(read_text(*state, dice_with(*state, cases[i].line, cases[i].text), &problems));
        assert_contains(problems, cases[i].problem);
        assert_string_equal(strchr(problems, '\n'), "\n");
    }
    Error error;
    assert_null(lab_file_from_json(*state, arena_json(*state, json_array()), &error));
    assert_contains(error.message, "a lab must be a map");
}

static void whatever_survives_damage_reads_back_the_same(void **state) {
    static const char noise[] = "[]{}:,-# \n'09e.z_";
    uint64_t seed = 1;
    int accepted = 0;
    for (int round = 0; round < 500; round++) {
        char *text = arena_copy(*state, dice_with(*state, 0, NULL));
        text[splitmix_next(&seed) % strlen(text)] = noise[splitmix_next(&seed) % strlen(noise)];
        const char *problems;
        const Lab *lab = read_text(*state, text, &problems);
        if (lab != NULL) {
            accepted++;
            const json_t *whole = arena_json(*state, lab_description_to_json(lab));
            assert_string_equal(lab_file_from_json(*state, whole, &(Error){0})->digest,
                                lab->digest);
        }
    }
    assert_in_range(accepted, 20, 480);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(studies_have_titles_and_parameters_name_theirs),
        TEST(what_is_left_out_has_a_default),
        TEST(the_digest_follows_the_meaning_and_not_the_layout),
        TEST(every_built_in_lab_reads_back_from_json_and_from_yaml),
        TEST(a_mistake_is_refused_with_its_line_and_cause),
        TEST(whatever_survives_damage_reads_back_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
