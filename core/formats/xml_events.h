/* Runs libxml2's SAX parser over decoded text, for xml_parse.c and xml_root.c. */
#pragma once

#include <libxml/parser.h>
#include <stdbool.h>

#if LIBXML_VERSION >= 21200
typedef const xmlError XmlError;
#else
typedef xmlError XmlError;
#endif

typedef struct {
    xmlParserCtxt *parser; /* valid in the handlers */
    const char *start;
    const char *unread;
    const char *end; /* at or before the text's NUL */
} XmlEvents;

/* Reads from `start` to `end`. The handlers get `context`, and libxml2 adds none of its own. */
void xml_events_read(XmlEvents *events, xmlSAXHandler handler, void *context, int options);

/* For a DOCTYPE's handler: whether its brackets follow, the only place for declarations. */
bool xml_events_declarations_follow(const XmlEvents *events);

/* How far `text` may be read: to its NUL, or into the first tag that has too many attributes. */
const char *xml_events_safe_end(const char *text);
