#include "server/authoring/render.h"

#include "core/bank/markup.h"
#include "core/base/json.h"

static void put_rich_text(Arena *arena, json_t *object, const char *key, Markup markup,
                          const char *text) {
    json_object_set_new(object, key, json_from_text(text));
    json_object_set_new(object, arena_printf(arena, "%s_html", key),
                        json_from_text(markup_render(arena, markup, text)));
}

json_t *render_prompt(Arena *arena, const Question *question, int64_t version,
                      const Strings *option_ids) {
    json_t *prompt = json_pack(
        "{s:s, s:I, s:s, s:I, s:o, s:o, s:b}", "id", question->id, "version", (json_int_t)version,
        "kind", question->kind == KIND_MULTI ? "multi" : "single", "choose",
        (json_int_t)question_choose(question), "topics", json_from_strings(&question->topics),
        "tags", json_from_strings(&question->tags), "has_lab", question->lab != NULL);
    put_rich_text(arena, prompt, "stem", question->markup, question->stem);
    json_t *options = json_array();
    for (size_t i = 0; i < question->options.count; i++) {
        /* The id comes first, where a breakdown looks for it. */
        json_t *option = json_pack("{s:s}", "id", option_ids->items[i]);
        put_rich_text(arena, option, "text", question->markup, question->options.items[i].text);
        json_array_append_new(options, option);
    }
    json_object_set_new(prompt, "options", options);
    return arena_json(arena, prompt);
}

static json_t *render_options(Arena *arena, const Question *question, const json_t *prompt) {
    json_t *options = json_deep_copy(json_object_get(prompt, "options"));
    for (size_t i = 0; i < question->options.count; i++) {
        const Option *option = &question->options.items[i];
        json_t *rendered = json_array_get(options, i);
        json_object_set_new(rendered, "correct", json_boolean(option->correct));
        put_rich_text(arena, rendered, "why", question->markup, option->why);
        json_object_set_new(rendered, "claim", json_from_text(option->claim));
    }
    return options;
}

json_t *render_analysis(Arena *arena, const Question *question, const json_t *prompt) {
    json_t *sources = json_array();
    LIST_EACH (source, question->sources) {
        json_array_append_new(sources,
                              json_pack("{s:s, s:s*}", "title",
                                        source->title != NULL ? source->title : source->url, "url",
                                        source->url));
    }
    json_t *analysis = json_pack(
        "{s:s, s:O, s:O, s:O, s:o, s:o, s:s?, s:s?, s:s?}", "question", question->id, "version",
        json_object_get(prompt, "version"), "stem", json_object_get(prompt, "stem"), "stem_html",
        json_object_get(prompt, "stem_html"), "options", render_options(arena, question, prompt),
        "sources", sources, "author", question->author, "reviewed_by", question->reviewed_by,
        "reviewed_on", question->reviewed_on);
    put_rich_text(arena, analysis, "explanation", question->markup, question->explanation);
    put_rich_text(arena, analysis, "trap", question->markup, question->trap);
    return arena_json(arena, analysis);
}

Strings render_searched_parts(Arena *arena, const Question *question) {
    Strings parts = {0};
    strings_add(arena, &parts, question->stem);
    LIST_EACH (option, question->options) {
        strings_add(arena, &parts, option->text);
    }
    strings_extend(arena, &parts, &question->tags);
    return parts;
}
