assay_sources(sources .)
add_executable(assay ${sources})
target_link_libraries(assay PRIVATE assay_common)
assay_embed(assay lab_skeleton_files ${CMAKE_CURRENT_SOURCE_DIR}/plug_ins/skeleton *)

set(completions ${PROJECT_BINARY_DIR}/share/bash-completion/completions)
set(manuals ${PROJECT_BINARY_DIR}/share/man/man1)
add_custom_command(
  TARGET assay POST_BUILD
  COMMAND ${CMAKE_COMMAND} -E make_directory ${completions} ${manuals}
  COMMAND assay completion > ${completions}/assay
  COMMAND assay manual > ${manuals}/assay.1)
