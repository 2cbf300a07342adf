#include "core/formats/archive.h"
#include "core/formats/xml.h"
#include "tests/unit/core/reading.h"

static const xmlNode *parse(Arena *arena, const char *text, const char **problems) {
    Diagnostics diagnostics = {.arena = arena};
    InputFile file = {.name = "sample", .bytes = text, .length = strlen(text)};
    const xmlNode *root = xml_parse(arena, &file, &diagnostics);
    *problems = describe_problems(arena, &diagnostics);
    return root;
}

static void assert_refused(Arena *arena, const char *text, const char *cause) {
    const char *problems;
    assert_null(parse(arena, text, &problems));
    assert_contains(problems, cause);
}

static void declared_entities_are_refused(void **state) {
    const char *const samples[] = {
        "<!DOCTYPE a [<!ENTITY x 'xx'><!ENTITY y '&x;&x;'>]><a>&y;</a>",
        "<!DOCTYPE a SYSTEM 'own.dtd'\n[ <!ENTITY x SYSTEM 'own.txt'> ]><a>&x;</a>",
        "<!DOCTYPE a [<!ENTITY % x SYSTEM 'own.dtd'> %x; ]><a/>",
        "<!DOCTYPE a>[<!ENTITY x 'x'>]><a>&x;</a>",
    };
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        assert_true(xml_root_is(samples[i], "a"));
        assert_refused(*state, samples[i], "declares entities");
    }
}

static void a_named_dtd_is_not_needed_and_gives_no_entities(void **state) {
    const char *problems;
    assert_non_null(parse(*state, "<!DOCTYPE a SYSTEM 'own.dtd'><a/>", &problems));
    assert_refused(*state, "<!DOCTYPE a SYSTEM 'own.dtd'><a>&x;</a>", "'x' not defined");
    assert_refused(*state, "<!DOCTYPE a SYSTEM 'own.dtd'><a b='&x;'/>", "'x' not defined");
}

static void limits_and_damage_are_named(void **state) {
    assert_refused(*state, repeat(*state, "<a>", 5000), "deeper than the limit");
    assert_refused(*state, arena_printf(*state, "<a %s/>", repeat(*state, "b='>' ", 201)),
                   "limit of 200 attributes");
    assert_refused(*state, "<!-- -- --><!DOCTYPE a [<!ENTITY x 'x'>]><a>&x;</a>",
                   "not well-formed");
    assert_refused(*state, "<a>\n<b>\n</a>", "3: this is not well-formed XML");
}

static void the_attribute_limit_is_exact(void **state) {
    Buffer attributes = {0};
    for (int i = 0; i < XML_LIMIT_ATTRIBUTES; i++) {
        buffer_printf(&attributes, i % 2 == 0 ? " a%d='\">'" : " a%d=\"'\"", i);
    }
    const char *most = buffer_finish(&attributes, *state);
    const char *problems;
    assert_non_null(parse(*state, arena_printf(*state, "<a%s>'b'</a>", most), &problems));
    const char *crowded = arena_printf(*state, "<a%s\nb=''/>", most);
    assert_true(xml_root_is(crowded, "a"));
    assert_refused(*state, crowded, "2: this tag has more than the limit");
}

static void the_root_is_found_in_a_damaged_file_too(void **state) {
    const char *const samples[] = {
        "<a",
        "<p:a xmlns:p='x'><b></a>",
        "\n<?xml version='1.0'?><a/>",
        "<?xml version=“1.0”?><a/>",
        "<!-- <b> -- --><!DOCTYPE b SYSTEM '[b'><a b=c>",
        arena_printf(*state, "<!-- %s --><a/>", repeat(*state, "<b>", 5000)),
    };
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        assert_true(xml_root_is(samples[i], "a"));
        assert_false(xml_root_is(samples[i], "b"));
    }
    assert_false(xml_root_is("Is <a> a tag?", "a"));
    assert_false(xml_root_is("<!-- <a>", "a"));
}

static void markup_keeps_its_namespaces_and_its_text(void **state) {
    const char *inner = "<m:b xmlns:m=\"x\" m:c=\"&amp;amp;\" xml:lang=\"en\"> <m:d/></m:b>"
                        "<o:p o:q=\"\">&lt;</o:p>";
    const char *problems;
    const xmlNode *root = parse(
        *state, arena_printf(*state, "<a>%s<![CDATA[<]]><!-- -->&#33;</a>", inner), &problems);
    assert_string_equal(xml_inner_markup(*state, root), arena_printf(*state, "%s&lt;!", inner));
    assert_string_equal(xml_attribute(xml_child(root, "b"), "c"), "&amp;");
    assert_null(xml_child(root, "p")); /* its prefix is not declared */
}

static void text_is_utf8_whatever_it_declares(void **state) {
    const char *const encodings[] = {"UTF-16", "ISO-8859-1", "unheard-of"};
    for (size_t i = 0; i < COUNT_OF(encodings); i++) {
        const char *problems;
        const char *text =
            arena_printf(*state, "<?xml version='1.0' encoding='%s'?><a>é</a>", encodings[i]);
        assert_string_equal(xml_text(*state, parse(*state, text, &problems)), "é");
    }
}

static void lines_are_counted_past_65535(void **state) {
    const char *problems;
    const char *text = arena_printf(*state, "<a>%s<b/></a>", repeat(*state, "\n", 70000));
    assert_int_equal(xml_line(xml_child(parse(*state, text, &problems), "b")), 70001);
}

static void escaped_text_reads_back(void **state) {
    const char *text = " <&amp;>\"']]>\r\n\té ";
    Buffer xml = {0};
    buffer_append(&xml, "<a b=\"");
    assert_true(xml_escape_attribute(&xml, text));
    buffer_append(&xml, "\">");
    assert_true(xml_escape(&xml, text));
    assert_false(xml_escape(&xml, "\x01\xEF\xBF\xBF"));
    buffer_append(&xml, "</a>");
    const char *problems;
    const xmlNode *root = parse(*state, buffer_finish(&xml, *state), &problems);
    assert_string_equal(xml_attribute(root, "b"), text);
    assert_string_equal(xml_text(*state, root), text);
}

static void a_damaged_zip_is_reported(void **state) {
    Diagnostics diagnostics = {.arena = *state};
    ArchiveEntries entries = {0};
    const char *words = "Some words that are long enough to be damaged in the middle.";
    *LIST_PUSH(*state, entries) = (ArchiveEntry){"a", words, strlen(words)};
    Buffer zip = {0};
    archive_write(&entries, &zip, &diagnostics);
    InputFile file = {.name = "sample", .length = zip.length};
    char *bytes = buffer_finish(&zip, *state);
    file.bytes = bytes;
    size_t length;
    assert_string_equal(archive_read(archive_open(*state, &file, &diagnostics), "a", &length),
                        words);
    bytes[60]++;
    assert_null(archive_read(archive_open(*state, &file, &diagnostics), "a", &length));
    file.length /= 2;
    assert_null(archive_open(*state, &file, &diagnostics));
    assert_contains(describe_problems(*state, &diagnostics), "cannot unpack a");
    assert_contains(describe_problems(*state, &diagnostics), "damaged or cut short");
}

static void note_record(const xmlNode *record, void *context) {
    Arena *arena = arena_create();
    assert_null(xml_next(xml_child(record->parent, "row"), "row")); /* it is the only one held */
    buffer_printf(context, "%d:%s ", xml_line(record), xml_text(arena, record));
    arena_destroy(arena);
}

static void records_are_taken_one_at_a_time_and_the_rest_is_kept(void **state) {
    const char *text = arena_printf(
        *state, "<a><row>high</row><b>%s<row>last<row>, deep</row></row> and <c>kept</c></b></a>",
        repeat(*state, "\r\n<row><t>\u00e9\u2026</t></row>  ", 2000));
    Buffer wanted = {0};
    for (int line = 2; line <= 2001; line++) {
        buffer_printf(&wanted, "%d:\u00e9\u2026 ", line);
    }
    buffer_append(&wanted, "2001:last, deep ");
    Buffer seen = {0};
    InputFile file = {.name = "sample", .bytes = text, .length = strlen(text)};
    const xmlNode *root = xml_parse_records(
        *state, &file, (XmlRecords){"row", 2, note_record, &seen}, &(Diagnostics){.arena = *state});
    assert_string_equal(buffer_finish(&seen, *state), buffer_finish(&wanted, *state));
    assert_string_equal(xml_text(*state, root), "high and kept");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(records_are_taken_one_at_a_time_and_the_rest_is_kept),
        TEST(declared_entities_are_refused),
        TEST(a_named_dtd_is_not_needed_and_gives_no_entities),
        TEST(limits_and_damage_are_named),
        TEST(the_attribute_limit_is_exact),
        TEST(the_root_is_found_in_a_damaged_file_too),
        TEST(markup_keeps_its_namespaces_and_its_text),
        TEST(text_is_utf8_whatever_it_declares),
        TEST(lines_are_counted_past_65535),
        TEST(escaped_text_reads_back),
        TEST(a_damaged_zip_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
