# Each test_*.c file is one program, linked with the library of the folder that it mirrors.

pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

assay_sources(support support)
add_library(assay_test_support STATIC ${support})
target_link_libraries(assay_test_support PUBLIC assay_common PkgConfig::CMOCKA)
target_compile_definitions(assay_test_support PUBLIC ASSAY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

function(assay_unit_tests folder library)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/test_*.c)
  foreach(source IN LISTS sources)
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE ${library} assay_test_support)
    target_compile_options(${name} PRIVATE -O0) # optimising a test takes longer than it saves
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    add_test(NAME ${name} COMMAND ${name})
  endforeach()
endfunction()

assay_unit_tests(core assay_core)
assay_unit_tests(common assay_common)
assay_unit_tests(gpu_runner assay_labs)
assay_unit_tests(server assay_server)
