# What `cmake --install` puts in a prefix. The programs find each other by relative paths, so the
# prefix can be chosen then, and moved later.

set(programs assay assay-server assay-runner assay-lab)
if(TARGET assay-cuda AND NOT ASSAY_SANITIZE)
  install(TARGETS assay-cuda DESTINATION lib/assay)
  list(APPEND programs assay-gpu-check)
endif()
install(TARGETS ${programs} DESTINATION bin)

# `assay` writes its own man page. The others' are made from their help.
foreach(program IN LISTS programs)
  set(page ${PROJECT_BINARY_DIR}/share/man/man1/${program}.1)
  if(NOT program STREQUAL assay)
    set(script ${PROJECT_SOURCE_DIR}/cmake/WriteManual.cmake)
    add_custom_command(
      OUTPUT ${page}
      COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:${program}> -DOUTPUT=${page}
              -DVERSION=${PROJECT_VERSION} -P ${script}
      DEPENDS ${program} ${script}
      VERBATIM)
    list(APPEND pages ${page})
  endif()
  install(FILES ${page} DESTINATION share/man/man1)
endforeach()
add_custom_target(manuals ALL DEPENDS ${pages})

install(FILES ${PROJECT_BINARY_DIR}/share/bash-completion/completions/assay
        DESTINATION share/bash-completion/completions)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/labs DESTINATION share/assay
        PATTERN run PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
                                WORLD_READ WORLD_EXECUTE
        PATTERN venv EXCLUDE PATTERN __pycache__ EXCLUDE)
# Laid out as in the repository, so that their links work.
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION share/doc/assay)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/api DESTINATION share/doc/assay)

include(debian/Package.cmake)
