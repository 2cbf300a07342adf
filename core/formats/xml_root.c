/* Tells XML formats apart, by parsing as far as the first element. */
#include <string.h>

#include "core/base/text.h"
#include "core/formats/xml.h"
#include "core/formats/xml_events.h"

typedef struct {
    XmlEvents events;
    const char *name;
    bool matches;
} RootProbe;

static void probe_name(RootProbe *probe, const xmlChar *name) {
    probe->matches = text_equal((const char *)name, probe->name);
    xmlStopParser(probe->events.parser);
}

/* Declarations are never read, so the DOCTYPE's own word for the root is taken. */
static void probe_doctype(void *context, const xmlChar *name, const xmlChar *public_id,
                          const xmlChar *system_id) {
    (void)public_id, (void)system_id;
    RootProbe *probe = context;
    if (xml_events_declarations_follow(&probe->events)) {
        probe_name(probe, name);
    }
}

static void probe_element(void *probe, const xmlChar *name, const xmlChar *prefix,
                          const xmlChar *uri, int namespace_count, const xmlChar **namespaces,
                          int attribute_count, int defaulted_count, const xmlChar **attributes) {
    (void)prefix, (void)uri, (void)namespace_count, (void)namespaces;
    (void)attribute_count, (void)defaulted_count, (void)attributes;
    probe_name(probe, name);
}

static void probe_error(void *probe, XmlError *error) {
    (void)probe, (void)error;
}

bool xml_root_is(const char *text, const char *name) {
    if (text[strspn(text, " \t\r\n")] != '<') {
        return false;
    }
    RootProbe probe = {.events = {.start = text, .end = xml_events_safe_end(text)}, .name = name};
    xmlSAXHandler handler = {
        .serror = probe_error, .internalSubset = probe_doctype, .startElementNs = probe_element};
    /* A damaged file is still recognised, so that xml_parse can say what is wrong with it. */
    xml_events_read(&probe.events, handler, &probe, XML_PARSE_RECOVER);
    return probe.matches;
}
