# Built only when labs.bench.js asks for it.
add_executable(arm-and-products EXCLUDE_FROM_ALL arm_and_products.c)
target_link_libraries(arm-and-products PRIVATE assay_labs)

# Likewise, for calibration.bench.js.
add_executable(calibration EXCLUDE_FROM_ALL calibration.c ../unit/support/cohort.c)
target_link_libraries(calibration PRIVATE assay_core)

# Likewise, for transformer.bench.js.
add_executable(transformer-steps EXCLUDE_FROM_ALL transformer_steps.c)
target_link_libraries(transformer-steps PRIVATE assay_labs)
