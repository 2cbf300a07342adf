# A server that ships made-up evidence. Its own table of files is linked in place of the library's.
add_executable(assay-server-with-evidence ${PROJECT_SOURCE_DIR}/server/program/main.c)
assay_embed(assay-server-with-evidence embedded_starter_evidence
            ${PROJECT_SOURCE_DIR}/tests/data/evidence *.json)
target_link_libraries(assay-server-with-evidence PRIVATE assay_server)
