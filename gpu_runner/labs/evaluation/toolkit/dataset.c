#include "gpu_runner/labs/evaluation/toolkit/dataset.h"

#include <math.h>
#include <string.h>

#include "gpu_runner/labs/evaluation/toolkit/statistics.h"

Dataset dataset_zeros(Repeat *repeat, size_t count, size_t width) {
    return (Dataset){count, width, repeat_zeros(repeat, count * width),
                     repeat_zeros(repeat, count)};
}

Dataset dataset_normal(Repeat *repeat, size_t count, size_t width) {
    Dataset data = dataset_zeros(repeat, count, width);
    for (size_t i = 0; i < count * width; i++) {
        data.features[i] = repeat_normal(repeat);
    }
    return data;
}

Dataset dataset_clouds(Repeat *repeat, size_t count, size_t width, double positive_share,
                       double distance) {
    Dataset data = dataset_normal(repeat, count, width);
    const size_t *order = repeat_shuffle(repeat, count);
    double step = distance / sqrt((double)width);
    for (size_t row = 0; row < count; row++) {
        data.targets[row] = (double)order[row] < round(positive_share * (double)count);
        for (size_t column = 0; column < width; column++) {
            dataset_row(data, row)[column] += (data.targets[row] - 0.5) * step;
        }
    }
    return data;
}

void dataset_spoil_labels(Repeat *repeat, Dataset data, double chance) {
    for (size_t row = 0; row < data.count; row++) {
        if (repeat_flip(repeat, chance)) {
            data.targets[row] = repeat_flip(repeat, 0.5);
        }
    }
}

Dataset dataset_range(Dataset data, size_t first, size_t count) {
    return (Dataset){count, data.width, dataset_row(data, first), data.targets + first};
}

static void copy_rows(Dataset to, size_t first, Dataset from) {
    memcpy(dataset_row(to, first), from.features, from.count * from.width * sizeof(double));
    memcpy(to.targets + first, from.targets, from.count * sizeof(double));
}

Dataset dataset_pick(Repeat *repeat, Dataset data, const size_t *rows, size_t count) {
    Dataset picked = dataset_zeros(repeat, count, data.width);
    for (size_t i = 0; i < count; i++) {
        copy_rows(picked, i, dataset_range(data, rows[i], 1));
    }
    return picked;
}

Dataset dataset_pick_columns(Repeat *repeat, Dataset data, const size_t *columns, size_t width) {
    Dataset picked = dataset_zeros(repeat, data.count, width);
    for (size_t row = 0; row < data.count; row++) {
        picked.targets[row] = data.targets[row];
        for (size_t i = 0; i < width; i++) {
            dataset_row(picked, row)[i] = dataset_row(data, row)[columns[i]];
        }
    }
    return picked;
}

Dataset dataset_join(Repeat *repeat, Dataset first, Dataset second) {
    Dataset both = dataset_zeros(repeat, first.count + second.count, first.width);
    copy_rows(both, 0, first);
    copy_rows(both, first.count, second);
    return both;
}

Dataset dataset_copy(Repeat *repeat, Dataset data) {
    return dataset_join(repeat, data, dataset_range(data, 0, 0));
}

Dataset dataset_of_class(Repeat *repeat, Dataset data, double label) {
    size_t *rows = ARENA_ARRAY(repeat->arena, size_t, data.count);
    size_t count = 0;
    for (size_t row = 0; row < data.count; row++) {
        if (data.targets[row] == label) {
            rows[count++] = row;
        }
    }
    return dataset_pick(repeat, data, rows, count);
}

Dataset dataset_shuffled(Repeat *repeat, Dataset data) {
    return dataset_pick(repeat, data, repeat_shuffle(repeat, data.count), data.count);
}

Dataset dataset_stratified(Repeat *repeat, Dataset data) {
    Dataset mixed = dataset_shuffled(repeat, data);
    const Dataset classes[] = {dataset_of_class(repeat, mixed, 0),
                               dataset_of_class(repeat, mixed, 1)};
    size_t dealt[] = {0, 0};
    for (size_t row = 0; row < data.count; row++) {
        size_t label = dealt[1] < (row + 1) * classes[1].count / data.count;
        copy_rows(mixed, row, dataset_range(classes[label], dealt[label]++, 1));
    }
    return mixed;
}

double *dataset_column(Repeat *repeat, Dataset data, size_t column) {
    double *values = repeat_zeros(repeat, data.count);
    for (size_t row = 0; row < data.count; row++) {
        values[row] = dataset_row(data, row)[column];
    }
    return values;
}

void dataset_rescale(Dataset data, size_t column, double centre, double scale) {
    for (size_t row = 0; row < data.count; row++) {
        dataset_row(data, row)[column] = (dataset_row(data, row)[column] - centre) / scale;
    }
}

Dataset dataset_standardized(Repeat *repeat, Dataset data) {
    Dataset copy = dataset_copy(repeat, data);
    for (size_t column = 0; column < data.width; column++) {
        const double *values = dataset_column(repeat, data, column);
        dataset_rescale(copy, column, sample_mean(values, data.count),
                        sqrt(sample_variance(values, data.count)));
    }
    return copy;
}
