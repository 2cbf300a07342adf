# The cuda back end's own code, over stand-ins for NVIDIA's libraries.
# See docs/contributor/gpu-testing.md.

add_test(NAME test_device_files
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/test_device_files.sh
                 ${PROJECT_SOURCE_DIR}/packaging/systemd/assay-runner@.service)
set_tests_properties(test_device_files PROPERTIES LABELS cuda)

if(NOT TARGET assay-cuda)
  message(STATUS "Without the cuda back end, its tests in tests/cuda are left out")
  return()
endif()

find_package(CUDAToolkit REQUIRED)
enable_language(CXX)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_FLAGS_DEBUG "-O2 -g1")
pkg_check_modules(OPENBLAS REQUIRED IMPORTED_TARGET openblas)

add_subdirectory(stand_ins)

# Has the host compiler build a file of kernels, with the sanitizers that the C code has.
# Watching their stack variables too would double the time that the tests take.
function(assay_kernels_on_host source)
  set(options -include ${CMAKE_CURRENT_SOURCE_DIR}/stand_ins/launch.h -ffp-contract=off
              --param=asan-stack=0)
  set_source_files_properties(${source} PROPERTIES LANGUAGE CXX
                                                   COMPILE_OPTIONS "${options};${sanitizers}")
endfunction()

function(assay_cuda_test name)
  add_executable(${name} ${name}.c ${ARGN})
  target_link_libraries(${name} PRIVATE stand_ins assay_labs assay_test_support)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES LABELS cuda ENVIRONMENT OPENBLAS_NUM_THREADS=1)
endfunction()

assay_kernels_on_host(sample_kernel.cu)
assay_cuda_test(test_stand_in_runtime sample_kernel.cu)
assay_cuda_test(test_stand_in_cublaslt)
assay_cuda_test(test_stand_in_cusparselt)

# The same sources as assay-cuda.so. It is kept out of bin/, where assay-lab would find it.
set(backend ${PROJECT_SOURCE_DIR}/gpu_runner/backends/cuda)
assay_sources(backend_sources ${backend})
assay_kernels_on_host(${backend}/kernels.cu)
add_library(stand_in_module MODULE ${backend_sources} ${backend}/kernels.cu
                                   ${PROJECT_SOURCE_DIR}/gpu_runner/numerics/number.c)
target_link_libraries(stand_in_module PRIVATE stand_ins assay_core)
target_link_options(stand_in_module PRIVATE LINKER:--no-undefined,--exclude-libs,ALL)
set_target_properties(stand_in_module PROPERTIES C_VISIBILITY_PRESET hidden)

foreach(name test_cuda_cards test_cuda_failures test_cuda_labs test_cuda_transformer)
  assay_cuda_test(${name})
  target_compile_definitions(${name} PRIVATE STAND_IN_MODULE="$<TARGET_FILE:stand_in_module>")
  add_dependencies(${name} stand_in_module)
endforeach()

# The real cuDNN, as far as it works without a GPU.
find_path(CUDNN_HEADERS cudnn.h HINTS ${CUDAToolkit_INCLUDE_DIRS})
find_library(CUDNN_LIBRARY libcudnn.so.9 HINTS ${CUDAToolkit_LIBRARY_DIR})
if(CUDNN_HEADERS AND CUDNN_LIBRARY)
  assay_cuda_test(test_cudnn ${backend}/cudnn_library.c)
  target_include_directories(test_cudnn SYSTEM PRIVATE ${CUDNN_HEADERS})
  target_compile_definitions(test_cudnn PRIVATE CUDNN_LIBRARY="${CUDNN_LIBRARY}")
else()
  message(STATUS "Without cuDNN 9, test_cudnn is left out")
endif()
