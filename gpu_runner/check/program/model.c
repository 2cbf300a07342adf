/* The Tensor Core model against the card. FP8 is left out, because WMMA has none. */
#include "gpu_runner/check/program/model.h"

#include "gpu_runner/check/program/wmma.h"
#include "gpu_runner/conformance/tiles.h"

typedef struct {
    WmmaKind kind;
    NumberFormat input;
    NumberFormat output;
} Instruction;

static const Instruction instructions[] = {
    {WMMA_FP16_INTO_FP32, NUMBER_FP16, NUMBER_FP32},
    {WMMA_FP16_INTO_FP16, NUMBER_FP16, NUMBER_FP16},
    {WMMA_BF16_INTO_FP32, NUMBER_BF16, NUMBER_FP32},
    {WMMA_TF32_INTO_FP32, NUMBER_TF32, NUMBER_FP32},
};

static bool find_core(int capability, const Instruction *instruction, TensorCore *core,
                      Error *reason) {
    static const int capabilities[GPU_MODEL_COUNT] = {
        [GPU_V100] = 70, [GPU_A100] = 80, [GPU_ADA] = 89, [GPU_H100] = 90, [GPU_B200] = 100};
    for (GpuModel gpu = 0; gpu < GPU_MODEL_COUNT; gpu++) {
        if (capabilities[gpu] == capability) {
            return tensor_core_find(gpu, instruction->input, instruction->output, core, reason);
        }
    }
    return capability == 0 ? error_set(reason, "needs a GPU")
                           : error_set(reason, "there is no model of compute capability %d.%d",
                                       capability / 10, capability % 10);
}

static void *pack(Arena *arena, NumberFormat format, const float *values, size_t count) {
    void *packed = arena_alloc(arena, count, number_bytes(format));
    for (size_t i = 0; i < count; i++) {
        number_store(format, packed, i, values[i], OVERFLOW_ESCAPES);
    }
    return packed;
}

static bool multiply_on_card(Arena *arena, int index, WmmaKind kind, Tiles *tiles, Error *error) {
    size_t count = COUNT_OF(tiles->d);
    void *sums = pack(arena, tiles->output, tiles->c, count);
    const char *failure =
        wmma_multiply(index, kind, pack(arena, tiles->input, tiles->a, count),
                      pack(arena, tiles->input, tiles->b, count), sums, TILE_COUNT);
    for (size_t i = 0; i < count; i++) {
        tiles->d[i] = number_load(tiles->output, sums, i);
    }
    return failure == NULL || error_set(error, "the probe did not run: %s", failure);
}

Findings compare_with_model(Arena *arena, const DeviceInfo *card, int index) {
    Findings findings = {0};
    Tiles *tiles = ARENA_NEW(arena, Tiles);
    for (const Instruction *item = instructions; item < instructions + COUNT_OF(instructions);
         item++) {
        Error detail;
        TensorCore core;
        CheckOutcome outcome = CHECK_NOT_SUPPORTED;
        if (find_core(card->capability, item, &core, &detail)) {
            tiles_fill(tiles, item->input, item->output);
            bool match = multiply_on_card(arena, index, item->kind, tiles, &detail) &&
                         tiles_match(tiles, &core, &detail);
            outcome = match ? CHECK_PASSED : CHECK_FAILED;
        }
        const char *name = arena_printf(arena, "%s into %s", number_format_name(item->input),
                                        number_format_name(item->output));
        *LIST_PUSH(arena, findings) = (Finding){name, outcome, arena_copy(arena, detail.message)};
    }
    return findings;
}
