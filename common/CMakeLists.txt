pkg_check_modules(CURL REQUIRED IMPORTED_TARGET libcurl)

assay_sources(sources .)
add_library(assay_common STATIC ${sources})
target_link_libraries(assay_common PUBLIC assay_core PRIVATE PkgConfig::CURL)
assay_embed(assay_common starter_exam_files ${PROJECT_SOURCE_DIR}/content/exams *.yaml)
assay_embed(assay_common shipped_lab_files ${PROJECT_SOURCE_DIR}/labs lab.yaml)
