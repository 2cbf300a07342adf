#include "gpu_runner/conformance/tiles.h"

#include "gpu_runner/numerics/generator.h"

enum {
    /* WMMA may split TF32's 8 products into two instructions, so only the first 4 are not zero. */
    TF32_DEPTH = 4,
    WIDEST_SPAN = 24, /* of exponents, which is enough to reach FP16's subnormals */
};

static float random_value(Generator *generator, NumberFormat format, size_t span) {
    int exponent = -(int)(generator_bits(generator) % (span + 1));
    return number_round(format, ldexpf((float)generator_normal(generator), exponent),
                        OVERFLOW_ESCAPES);
}

void tiles_fill(Tiles *tiles, NumberFormat input, NumberFormat output) {
    Generator generator = generator_start(input, output);
    tiles->input = input;
    tiles->output = output;
    for (size_t i = 0; i < COUNT_OF(tiles->a); i++) {
        size_t span = i / TILE_ELEMENTS % (WIDEST_SPAN + 1);
        bool used = input != NUMBER_TF32 || i % TILE_SIDE < TF32_DEPTH;
        tiles->a[i] = used ? random_value(&generator, input, span) : 0;
        tiles->b[i] = used ? random_value(&generator, input, span) : 0;
        tiles->c[i] = random_value(&generator, output, span);
        tiles->d[i] = NAN;
    }
}

float tiles_model(const Tiles *tiles, const TensorCore *core, size_t index) {
    size_t column = index % TILE_SIDE;
    size_t tile_start = index - index % TILE_ELEMENTS;
    return tensor_core_dot(core, &tiles->a[index - column],
                           &tiles->b[tile_start + column * TILE_SIDE], TILE_SIDE, tiles->c[index]);
}

bool tiles_match(const Tiles *tiles, const TensorCore *core, Error *detail) {
    size_t count = COUNT_OF(tiles->d);
    size_t matches = 0;
    size_t last_miss = 0;
    for (size_t i = 0; i < count; i++) {
        if (float_to_bits(tiles->d[i]) == float_to_bits(tiles_model(tiles, core, i))) {
            matches++;
        } else {
            last_miss = i;
        }
    }
    error_set(detail, "%zu of %zu dot products match", matches, count);
    return matches == count ||
           error_set(detail, "%s; number %zu is %a, and %a in the model", detail->message,
                     last_miss, tiles->d[last_miss], tiles_model(tiles, core, last_miss));
}
