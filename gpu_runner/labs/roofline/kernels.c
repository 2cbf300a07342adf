/* Question. What sets the speed of a kernel that does little with each value?
 *
 * On a large tensor it is the bytes that move, and on a small one the number of launches. Fusing
 * kernels cuts both. A grid of few blocks reaches neither limit. */
#include "gpu_runner/labs/roofline/rig.h"
#include "gpu_runner/labs/roofline/roofline.h"

enum {
    VALUES,
    BIAS,
    RESIDUAL,
    OUT,
};

enum {
    TINY_SIDE = 16,
    SMALL_SIDE = 64,
    FEW_ROWS = 256, /* at a thread for each row, the cuda back end makes 8 blocks of them */
    SHORT_ROW = 16,
};

static void add(Rig *rig, Tensor *operands) {
    rig_run(rig, OPERATION_ADD, &(AddCall){operands[VALUES], operands[RESIDUAL], operands[OUT], 1},
            tensor_count(&operands[OUT]));
}

static void three_kernels(Rig *rig, Tensor *operands) {
    size_t count = tensor_count(&operands[VALUES]);
    rig_run(rig, OPERATION_ADD_BIAS, &(AddBiasCall){operands[BIAS], operands[VALUES]}, count);
    rig_run(rig, OPERATION_RELU, &(ReluCall){operands[VALUES]}, count);
    add(rig, operands);
}

static void fused_kernel(Rig *rig, Tensor *operands) {
    BiasReluAddCall call = {operands[VALUES], operands[BIAS], operands[RESIDUAL], operands[OUT]};
    rig_run(rig, OPERATION_BIAS_RELU_ADD, &call, 3 * tensor_count(&operands[OUT]));
}

static Case on_square(const char *arm, void (*work)(Rig *, Tensor *), size_t side) {
    OperandShape square = {NUMBER_FP32, PRODUCT_DENSE, side, side};
    return (Case){arm, work,
                  .shapes = {[VALUES] = square,
                             [BIAS] = {NUMBER_FP32, PRODUCT_DENSE, 1, side},
                             [RESIDUAL] = square,
                             [OUT] = square}};
}

static void report_kernels(const WriteUp *write_up) {
    rig_report_method(write_up);
    report_limit(write_up->report, "The kernels are Assay's own plain ones, and not a library's.");
}

static const char three_steps[] = "The three steps add a bias, apply ReLU and add a second tensor, "
                                  "in FP32. The fused kernel does all three to each value in turn.";

static void measure_fusion(Trial *trial) {
    size_t width = (size_t)experiment_param(trial->run, "width");
    Case cases[] = {on_square("addition", add, width), on_square("separate", three_kernels, width),
                    on_square("fused", fused_kernel, width)};
    rig_measure(trial, cases, COUNT_OF(cases));
}

static void write_up_fusion(const WriteUp *write_up) {
    overview_ratios(write_up->report,
                    RATIOS({"The fused kernel's time", "fused.microseconds",
                            "that of three kernels", "separate.microseconds"},
                           {"With three times the arithmetic, the fused kernel's time",
                            "fused.microseconds", "that of one addition", "addition.microseconds"},
                           {"The fused kernel's memory traffic", "fused.bytes",
                            "that of three kernels", "separate.bytes"}));
    const char *width = report_number(write_up->report, experiment_param(write_up->run, "width"));
    report_setup(write_up->report, "The tensors have %s × %s values. %s", width, width,
                 three_steps);
    report_kernels(write_up);
}

const Study roofline_fusion = {"fusion", 0, measure_fusion, write_up_fusion};

static void measure_launches(Trial *trial) {
    Case cases[] = {on_square("tiny_separate", three_kernels, TINY_SIDE),
                    on_square("tiny_fused", fused_kernel, TINY_SIDE),
                    on_square("small_separate", three_kernels, SMALL_SIDE)};
    rig_measure(trial, cases, COUNT_OF(cases));
}

static void write_up_launches(const WriteUp *write_up) {
    overview_ratios(write_up->report,
                    RATIOS({"The time of one launch", "tiny_fused.microseconds", "that of three",
                            "tiny_separate.microseconds"},
                           {"The time for 4,096 values", "small_separate.microseconds",
                            "that for 256", "tiny_separate.microseconds"}));
    report_setup(write_up->report, "%s The host launches kernels as fast as it can.", three_steps);
    report_kernels(write_up);
}

const Study roofline_launches = {"launches", 0, measure_launches, write_up_launches};

static void sum_squares(Rig *rig, Tensor *operands) {
    rig_run(rig, OPERATION_SUM_SQUARES, &(SumSquaresCall){operands[0], operands[1]},
            2 * tensor_count(&operands[0]));
}

static Case in_rows(const char *arm, size_t rows, size_t values) {
    return (Case){arm, sum_squares,
                  .shapes = {{NUMBER_FP32, PRODUCT_DENSE, rows, values / rows},
                             {NUMBER_FP32, PRODUCT_DENSE, rows, 1}}};
}

static void measure_grid(Trial *trial) {
    size_t values = (size_t)pow(experiment_param(trial->run, "width"), 2);
    Case cases[] = {in_rows("few_blocks", FEW_ROWS, values),
                    in_rows("many_blocks", values / SHORT_ROW, values)};
    rig_measure(trial, cases, COUNT_OF(cases));
}

static void write_up_grid(const WriteUp *write_up) {
    overview_ratios(write_up->report, RATIOS({"The time with 8 blocks", "few_blocks.microseconds",
                                              "that with many", "many_blocks.microseconds"}));
    double values = pow(experiment_param(write_up->run, "width"), 2);
    report_setup(write_up->report,
                 "One kernel sums the squares of %s FP32 values, and each thread writes the sum of "
                 "its own part. The small grid has %d threads, and the large one has %s.",
                 report_number(write_up->report, values), FEW_ROWS,
                 report_number(write_up->report, values / SHORT_ROW));
    report_kernels(write_up);
}

const Study roofline_grid = {"grid", 0, measure_grid, write_up_grid};
