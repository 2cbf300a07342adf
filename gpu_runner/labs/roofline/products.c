/* Question. What sets the speed of a linear layer?
 *
 * Its weights are read once however many rows it is given. So a small batch does little arithmetic
 * for each byte and waits for memory, and a large one waits for arithmetic. */
#include "gpu_runner/labs/roofline/rig.h"
#include "gpu_runner/labs/roofline/roofline.h"

enum {
    INPUTS,
    WEIGHTS,
    OUTPUTS,
};

enum {
    MOST_SIZES = 16,
    SHORT_ROW = 16,
};

static size_t size_param(const LabRun *run, const char *name) {
    return (size_t)experiment_param(run, name);
}

static void multiply(Rig *rig, Tensor *operands) {
    rig_multiply(rig, &operands[INPUTS], &operands[WEIGHTS], &operands[OUTPUTS]);
}

static Case layer_of(const char *arm, NumberFormat format, size_t rows, size_t width) {
    NumberFormat out = format == NUMBER_E4M3 ? NUMBER_FP16 : format;
    return (Case){arm, multiply,
                  .shapes = {[INPUTS] = {format, PRODUCT_DENSE, rows, width},
                             [WEIGHTS] = {format, PRODUCT_DENSE, width, width},
                             [OUTPUTS] = {out, PRODUCT_DENSE, rows, width}}};
}

static Case layer(const Trial *trial, const char *arm, NumberFormat format, size_t rows) {
    return layer_of(arm, format, rows, size_param(trial->run, "width"));
}

static void report_layer(const WriteUp *write_up, const char *more) {
    const char *width = report_number(write_up->report, experiment_param(write_up->run, "width"));
    report_setup(write_up->report,
                 "Rows of inputs are multiplied by %s × %s weights, and the batch size is %s. %s",
                 width, width,
                 report_number(write_up->report, experiment_param(write_up->run, "batch")), more);
    rig_report_method(write_up);
}

static void measure_batch(Trial *trial) {
    size_t batch = size_param(trial->run, "batch");
    Case cases[4 + MOST_SIZES] = {
        layer(trial, "one_row", NUMBER_FP16, 1),
        layer(trial, "four_rows", NUMBER_FP16, 4),
        layer(trial, "one_batch", NUMBER_FP16, batch),
        layer(trial, "four_batches", NUMBER_FP16, 4 * batch),
    };
    Case *sweep = cases + 4;
    Case *end = sweep;
    for (size_t rows = 1; rows <= 4 * batch; rows *= 2) {
        *end++ = layer(trial, NULL, NUMBER_FP16, rows);
    }
    rig_measure(trial, cases, (size_t)(end - cases));
    for (const Case *point = sweep; point < end; point++) {
        double rows = (double)point->shapes[INPUTS].rows;
        trial_plot(trial, "intensity_by_batch", "FP16", rows, case_intensity(point));
        if (point->timing.taken) {
            trial_plot(trial, "roofline", "FP16", case_intensity(point), case_tflops(point));
            trial_plot(trial, "rate_by_batch", "FP16", rows, case_tflops(point));
        }
    }
}

static void write_up_batch(const WriteUp *write_up) {
    static const LineChart charts[] = {
        {"roofline", "Rate against arithmetic intensity", "Arithmetic intensity (FLOP/byte)",
         "TFLOP/s", "Where the line climbs, memory is the limit. Where it is flat, arithmetic is.",
         .log_x = true, .log_y = true},
        {"rate_by_batch", "Rate by batch size", "Rows", "TFLOP/s",
         "While the rate grows in step with the batch, further rows cost no time.", .log_x = true,
         .log_y = true},
        {"intensity_by_batch", "Arithmetic intensity by batch size", "Rows", "FLOP/byte",
         "The figures are counted, so they are the same on every device.", .log_x = true,
         .log_y = true},
    };
    for (size_t i = 0; i < COUNT_OF(charts); i++) {
        write_up_lines(write_up, &charts[i]);
    }
    overview_ratios(
        write_up->report,
        RATIOS({"The time for four rows", "four_rows.microseconds", "that for one",
                "one_row.microseconds"},
               {"The time for a batch four times as large", "four_batches.microseconds",
                "that for a batch", "one_batch.microseconds"},
               {"A batch's rate of arithmetic", "one_batch.tflops", "one row's", "one_row.tflops"},
               {"A batch's arithmetic intensity", "one_batch.intensity", "one row's",
                "one_row.intensity"},
               {"The memory traffic for four rows", "four_rows.bytes", "that for one",
                "one_row.bytes"}));
    report_layer(write_up, "Everything is FP16, and sums are FP32.");
}

const Study roofline_batch = {"batch", 0, measure_batch, write_up_batch};

static void measure_formats(Trial *trial) {
    size_t batch = size_param(trial->run, "batch");
    Case cases[] = {
        layer(trial, "fp16_row", NUMBER_FP16, 1),
        layer(trial, "fp8_row", NUMBER_E4M3, 1),
        layer(trial, "fp16_batch", NUMBER_FP16, batch),
        layer(trial, "fp8_batch", NUMBER_E4M3, batch),
    };
    rig_measure(trial, cases, COUNT_OF(cases));
}

static void write_up_formats(const WriteUp *write_up) {
    overview_ratios(write_up->report,
                    RATIOS({"For one row, the time in FP8", "fp8_row.microseconds", "that in FP16",
                            "fp16_row.microseconds"},
                           {"For a batch, the time in FP8", "fp8_batch.microseconds",
                            "that in FP16", "fp16_batch.microseconds"},
                           {"For one row, the memory traffic in FP8", "fp8_row.bytes",
                            "that in FP16", "fp16_row.bytes"}));
    report_layer(write_up, "In FP8, both the inputs and the weights are E4M3. Outputs are FP16.");
    report_limit(write_up->report,
                 "No kernel here widens narrow weights as it reads them, as "
                 "weight-only quantisation does. Rounding the inputs is not timed.");
}

const Study roofline_formats = {"formats", 0, measure_formats, write_up_formats};

static void measure_zeros(Trial *trial) {
    size_t batch = size_param(trial->run, "batch");
    Case cases[] = {layer(trial, "dense", NUMBER_FP16, batch),
                    layer(trial, "masked", NUMBER_FP16, batch)};
    cases[1].shapes[WEIGHTS].pattern = PRODUCT_TWO_FOUR;
    rig_measure(trial, cases, COUNT_OF(cases));
}

static void write_up_zeros(const WriteUp *write_up) {
    overview_ratios(write_up->report, RATIOS({"The time with masked weights", "masked.microseconds",
                                              "that with dense ones", "dense.microseconds"}));
    report_layer(write_up, "In the masked weights, two of every four are zero. They are still "
                           "stored and multiplied as a dense FP16 matrix.");
    report_limit(write_up->report,
                 "Zeros draw less power, so a card at its power limit multiplies them a little "
                 "faster. The sparsity lab times compressed weights.");
}

const Study roofline_zeros = {"zeros", 0, measure_zeros, write_up_zeros};

static void round_trip(Rig *rig, Tensor *operands) {
    rig_upload(rig, &operands[INPUTS]);
    multiply(rig, operands);
    rig_download(rig, &operands[OUTPUTS]);
}

/* Every trip uses the first row's memory, which is aligned as a product needs. */
static void trip_for_each_row(Rig *rig, Tensor *operands) {
    Tensor row[] = {[INPUTS] = tensor_rows(&operands[INPUTS], 0, 1),
                    [WEIGHTS] = operands[WEIGHTS],
                    [OUTPUTS] = tensor_rows(&operands[OUTPUTS], 0, 1)};
    for (size_t i = 0; i < operands[INPUTS].rows; i++) {
        round_trip(rig, row);
    }
}

static void measure_rows(Trial *trial) {
    size_t batch = size_param(trial->run, "batch");
    Case cases[] = {layer_of("per_row", NUMBER_FP32, batch, SHORT_ROW),
                    layer_of("per_row_half", NUMBER_FP16, batch, SHORT_ROW),
                    layer_of("all_rows", NUMBER_FP32, batch, SHORT_ROW)};
    cases[0].work = cases[1].work = trip_for_each_row;
    cases[2].work = round_trip;
    rig_measure(trial, cases, COUNT_OF(cases));
}

static void write_up_rows(const WriteUp *write_up) {
    overview_ratios(write_up->report,
                    RATIOS({"The time with a call for each row", "per_row.microseconds",
                            "that with one call", "all_rows.microseconds"},
                           {"With a call for each row, the time in FP16",
                            "per_row_half.microseconds", "that in FP32", "per_row.microseconds"}));
    report_setup(write_up->report,
                 "Rows of %d numbers, %s in all, are multiplied by a small matrix that is already "
                 "on the device. Each call copies its rows there, multiplies, and copies back.",
                 SHORT_ROW,
                 report_number(write_up->report, experiment_param(write_up->run, "batch")));
    report_limit(write_up->report, "The calls are made from C. Python adds to the cost of each.");
    rig_report_method(write_up);
}

const Study roofline_rows = {"rows", 0, measure_rows, write_up_rows};
