pkg_check_modules(OPENBLAS REQUIRED IMPORTED_TARGET openblas)

assay_sources(sources backends/cpu check/parts commands conformance generation labs numerics transformer)
file(GLOB shared_by_backends CONFIGURE_DEPENDS backends/*.c)
add_library(assay_labs STATIC ${sources} ${shared_by_backends})
target_link_libraries(assay_labs PUBLIC assay_common PkgConfig::OPENBLAS ${CMAKE_DL_LIBS})
assay_embed(assay_labs python_scripts ${CMAKE_CURRENT_SOURCE_DIR}/check/parts *.py)

# A fused multiply-add rounds once where the source rounds twice, so with contraction the scalar
# and vector code would disagree. The other flags change no result: they let loops vectorise.
target_compile_options(assay_labs PUBLIC -ffp-contract=off)
target_compile_options(assay_labs PRIVATE -fno-math-errno -fno-trapping-math
                                          $<$<CONFIG:Release>:-O3>)
# The tests of the labs spend most of their time in these loops, and a sanitized loop does not
# vectorise. The same bodies run with sanitizers in routines.c and on the stand-ins.
set_source_files_properties(backends/cpu/run.c backends/cpu/routines.c
                            PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Debug>:-O2>)
# For the reason, see Lanes.
set_property(SOURCE backends/cpu/routines.c APPEND PROPERTY COMPILE_OPTIONS -Wno-psabi)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set_source_files_properties(backends/cpu/routines_avx2.c PROPERTIES
                              COMPILE_OPTIONS "-mavx2;-mf16c;-O3;-fno-sanitize=address,undefined")
endif()

add_executable(assay-lab main.c)
target_link_libraries(assay-lab PRIVATE assay_labs)

include(backends/cuda/Toolkit.cmake)
if(has_cuda)
  assay_sources(cuda_sources backends/cuda)
  assay_cuda_object(kernels backends/cuda/kernels.cu)
  add_library(assay-cuda MODULE ${cuda_sources} numerics/number.c ${kernels})
  target_link_libraries(assay-cuda PRIVATE assay_core CUDA::cudart_static CUDA::cublasLt)
  target_link_options(assay-cuda PRIVATE LINKER:--no-undefined,--exclude-libs,ALL)
  # The driver does not start under AddressSanitizer, so that build keeps the target only for
  # clang-tidy, and tests the same sources against stand-ins.
  set_target_properties(assay-cuda PROPERTIES
    PREFIX "" C_VISIBILITY_PRESET hidden EXCLUDE_FROM_ALL ${ASSAY_SANITIZE}
    LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}
    BUILD_RPATH "$ORIGIN/lib") # where scripts/gpu-check puts what the module needs
  add_subdirectory(check/program)
  add_subdirectory(check/loop)
endif()

add_subdirectory(daemon)
