#include "core/bank/markup.h"
#include "core/base/text.h"
#include "tests/unit/core/reading.h"

static void assert_renders(Arena *arena, const char *text, const char *part) {
    assert_contains(markup_render(arena, MARKUP_MARKDOWN, text), part);
}

static void markdown_has_code_links_and_tables(void **state) {
    assert_renders(*state, "**a** `b<c`", "<p><strong>a</strong> <code>b&lt;c</code></p>");
    assert_renders(*state, "[a](https://example.org)", "<a href=\"https://example.org\">a</a>");
    assert_renders(*state, "|a|\n|-:|\n|1|", "<td align=\"right\">1</td>");
    assert_null(markup_render(*state, MARKUP_MARKDOWN, NULL));
}

static void what_looks_like_html_is_shown_as_typed(void **state) {
    assert_renders(*state, "<script>alert(1)</script>", "&lt;script&gt;alert(1)&lt;/script&gt;");
    assert_renders(*state, "a vector<float> b", "a vector&lt;float&gt; b");
    assert_renders(*state, "vector<std::string>", "vector&lt;std::string&gt;");
    assert_renders(*state, "add<<<n, 256>>>(x)", "add&lt;&lt;&lt;n, 256&gt;&gt;&gt;(x)");
    assert_renders(*state, "|a|\n|-|\n|<b> f[i](x)|", "<td>&lt;b&gt; f[i](x)</td>");
    assert_renders(*state, "- <div>\n  x", "&lt;div&gt;\nx");
    assert_renders(*state, "<!-- note -->", "&lt;!-- note --&gt;");
}

static void only_web_and_mail_links_are_links(void **state) {
    assert_renders(*state, "[a](javascript:go)", "<p>[a](javascript:go)</p>");
    assert_renders(*state, "table[*i*](x)", "<p>table[<em>i</em>](x)</p>");
    assert_renders(*state, "![a](https://example.org/a.png)",
                   "<p><a href=\"https://example.org/a.png\">a</a></p>");
}

static void plain_text_is_exactly_as_typed(void **state) {
    assert_string_equal(markup_render(*state, MARKUP_PLAIN, "__a__  <b>\n\n  &amp; \"*c*\""),
                        "<p class=\"plain\">__a__  &lt;b&gt;\n\n  &amp;amp; &quot;*c*&quot;</p>\n");
}

static void a_short_text_cannot_ask_for_a_huge_table(void **state) {
    Buffer text = {0};
    const char *cells[] = {"a|", "-|", "b\n"};
    for (size_t i = 0; i < COUNT_OF(cells); i++) {
        for (size_t j = 0; j < 1000; j++) {
            buffer_append(&text, cells[i]);
        }
        buffer_append(&text, "\n");
    }
    assert_true(strlen(markup_render(*state, MARKUP_MARKDOWN, buffer_finish(&text, *state))) <
                10000);
}

static void text_nested_beyond_reason_is_shown_as_typed(void **state) {
    const char *pairs[][2] = {{"![", "](x)"}, {"* ", "\n"}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        const char *text = "x";
        for (size_t depth = 1; depth <= 200; depth++) {
            text = arena_printf(*state, "%s%s%s", pairs[i][0], text, pairs[i][1]);
            if (depth == 20) {
                assert_null(strstr(markup_render(*state, MARKUP_MARKDOWN, text), "plain"));
            }
        }
        assert_renders(*state, text, markup_render(*state, MARKUP_PLAIN, text));
    }
}

static Reading read_stem(Arena *arena, const char *stem) {
    json_t *bank = json_pack("{s:[{s:s, s:[{s:s, s:b}, {s:s}]}]}", "questions", "stem", stem,
                             "options", "text", "a", "correct", true, "text", "b");
    return read_text(arena, json_to_text(arena, arena_json(arena, bank)));
}

static void text_that_would_swell_is_refused_and_is_only_ever_shown_as_typed(void **state) {
    const char *path = repeat(*state, "a", 24000);
    const char *texts[] = {
        arena_printf(*state, "[a]: https://e.org/%s\n\n%s", path, repeat(*state, "[a] ", 6000)),
        arena_printf(*state, "[a]: x '%s'\n\n%s", path, repeat(*state, "![a] ", 20)),
        arena_printf(*state, "[a]: https://e.org/%s\n\n%s", repeat(*state, "'", 600),
                     repeat(*state, "[a] ", 60)),
        arena_printf(*state, "%s\n%s\n%s", repeat(*state, "a|", 100), repeat(*state, "-|", 100),
                     repeat(*state, "b\n", 100)),
        repeat(*state, arena_printf(*state, "%sx\n\n", repeat(*state, ">", 90)), 40),
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_string_equal(markup_render(*state, MARKUP_MARKDOWN, texts[i]),
                            markup_render(*state, MARKUP_PLAIN, texts[i]));
        assert_contains(read_stem(*state, texts[i]).problems,
                        "the stem would be too large once rendered");
    }
}

static void long_texts_of_usual_markdown_are_rendered(void **state) {
    const char *const pieces[] = {"See **this**, `a[i]:` and [the manual][m]. ", "- *a*\n",
                                  "<<<&\"", "[m], "};
    for (size_t i = 0; i < COUNT_OF(pieces); i++) {
        const char *text = arena_printf(*state, "[m]: http://e.org\n\n%s\n\n# End",
                                        repeat(*state, pieces[i], 45000 / strlen(pieces[i])));
        assert_renders(*state, text, "<h1>End</h1>");
        assert_string_equal(read_stem(*state, text).problems, "");
    }
    const char *table = arena_printf(*state, "[m]: x\n\n|a|b|c|\n|:-:|:-:|:-:|\n%s",
                                     repeat(*state, "| 1 | 2 | 3 |\n", 3000));
    assert_renders(*state, table, "<td align=\"center\">3</td>");
}

static bool is_allowed_tag(const char *tag) {
    static const char *const allowed[] = {
        "/",      "p>",          "p class=\"plain\">",
        "em>",    "strong>",     "code",
        "pre>",   "ul>",         "li>",
        "h1>",    "h2>",         "hr />",
        "br />",  "blockquote>", "table>",
        "thead>", "tbody>",      "tr>",
        "th>",    "td>",         "a href=\"https://",
    };
    for (size_t i = 0; i < COUNT_OF(allowed); i++) {
        if (text_starts_with(tag, allowed[i])) {
            return true;
        }
    }
    return false;
}

static void no_text_gives_an_unsafe_tag(void **state) {
    static const char *const pieces[] = {
        "<script>", "</script>", "<img src=x>", "<",    ">",           "[",
        "![",       "](",        ")",           "](x)", "javascript:", "](https://example.org)",
        "<data:x>", "\"",        "`",           "```",  "*",           "\n",
        "\n\n",     "- ",        "|a|\n|-|\n",  "|",    "x",           " ",
        "<!--",
    };
    uint64_t seed = 3;
    for (size_t i = 0; i < 5000; i++) {
        const char *text = random_text(*state, &seed, pieces, COUNT_OF(pieces), 12);
        const char *html = markup_render(*state, MARKUP_MARKDOWN, text);
        for (const char *tag = strchr(html, '<'); tag != NULL; tag = strchr(tag + 1, '<')) {
            if (!is_allowed_tag(tag + 1)) {
                fail_msg("\"%s\" gave %s", text, html);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(markdown_has_code_links_and_tables),
        TEST(what_looks_like_html_is_shown_as_typed),
        TEST(only_web_and_mail_links_are_links),
        TEST(plain_text_is_exactly_as_typed),
        TEST(a_short_text_cannot_ask_for_a_huge_table),
        TEST(text_nested_beyond_reason_is_shown_as_typed),
        TEST(text_that_would_swell_is_refused_and_is_only_ever_shown_as_typed),
        TEST(long_texts_of_usual_markdown_are_rendered),
        TEST(no_text_gives_an_unsafe_tag),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
