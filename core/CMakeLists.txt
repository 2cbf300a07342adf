pkg_check_modules(CORE_LIBS REQUIRED IMPORTED_TARGET jansson libsodium libutf8proc yaml-0.1
                  libcmark-gfm libxml-2.0 libzip yajl)
find_library(CMARK_EXTENSIONS cmark-gfm-extensions REQUIRED)
find_library(LIBCSV csv REQUIRED)

assay_sources(sources .)
add_library(assay_core STATIC ${sources})
target_link_libraries(assay_core PUBLIC ${CMARK_EXTENSIONS} ${LIBCSV} PkgConfig::CORE_LIBS m
                      Threads::Threads)
