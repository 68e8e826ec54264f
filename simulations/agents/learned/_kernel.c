/* The network's arithmetic. numpy_kernel.py says what each function does, and gives the same integers.

   The loops are plain so that the compiler vectorises them: where it can, once for each kind of processor, to be
   chosen among when the module loads. */

#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <stdint.h>

#if !defined(__x86_64__) || !defined(__GLIBC__) || !defined(__GNUC__) || defined(__clang__) || __GNUC__ < 6
#define VECTORISED
#elif __GNUC__ < 12
#define VECTORISED __attribute__((target_clones("avx2", "default")))
#else
#define VECTORISED __attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")))
#endif

#if defined(__GNUC__) && __GNUC__ >= 8 && !defined(__clang__)
#pragma GCC optimize("no-loop-unroll-and-jam") /* it makes the sum of rows scalar */
#endif

enum { FRACTION_BITS = 10, WIDEST = 1024, END = -1, BLOCK = 64, CACHE_LINE = 64, MOST_BUFFERS = 4 };

static inline int16_t clipped(int32_t value, int32_t lowest) {
    return (int16_t)(value < lowest ? lowest : value > INT16_MAX ? INT16_MAX : value);
}

/* Unsigned, so that an overflow wraps as NumPy's does. */
static inline int32_t dot(const int16_t *left, const int16_t *right, Py_ssize_t size) {
    uint32_t total = 0;
    for (Py_ssize_t i = 0; i < size; i++) total += (uint32_t)((int32_t)left[i] * right[i]);
    return (int32_t)total;
}

/* A block of columns at a time, so that its sums stay in registers. They wrap at 16 bits, which no trained model nears. */
VECTORISED static void add_rows(const int16_t *table, Py_ssize_t width, const int32_t *rows, Py_ssize_t count,
                                const int16_t *start, int16_t *out) {
    for (Py_ssize_t block = 0; block < width; block += BLOCK) {
        uint16_t sums[BLOCK];
        for (int i = 0; i < BLOCK; i++) sums[i] = (uint16_t)start[block + i];
        for (Py_ssize_t at = 0; at < count; at++) {
            const int16_t *row = table + rows[at] * width + block;
            for (int i = 0; i < BLOCK; i++) sums[i] += (uint16_t)row[i];
        }
        for (int i = 0; i < BLOCK; i++) out[block + i] = (int16_t)sums[i] < 0 ? 0 : (int16_t)sums[i];
    }
}

static inline Py_ALWAYS_INLINE void dots(const int16_t *weights, const int16_t *inputs, Py_ssize_t width,
                                         Py_ssize_t count, int32_t *out) {
    Py_ssize_t row = 0;
    for (; row + 4 <= count; row += 4) { /* four rows share each load of the inputs */
        const int16_t *first = weights + row * width;
        uint32_t totals[4] = {0};
        for (Py_ssize_t i = 0; i < width; i++)
            for (int k = 0; k < 4; k++) totals[k] += (uint32_t)((int32_t)first[k * width + i] * inputs[i]);
        for (int k = 0; k < 4; k++) out[row + k] = (int32_t)totals[k];
    }
    for (; row < count; row++) out[row] = dot(weights + row * width, inputs, width);
}

/* With a constant width the inputs stay in registers, and in a loop of its own the clipping is vectorised too.
   Each saves a fifth of the time. */
VECTORISED static void multiply(const int16_t *weights, const int16_t *inputs, Py_ssize_t width, const int16_t *start,
                                Py_ssize_t outputs, int32_t lowest, int16_t *out) {
    for (Py_ssize_t block = 0; block < outputs; block += BLOCK) {
        const int16_t *rows = weights + block * width;
        Py_ssize_t count = Py_MIN(outputs - block, BLOCK);
        int32_t totals[BLOCK];
        if (width == 128) dots(rows, inputs, 128, count, totals);
        else if (width == 256) dots(rows, inputs, 256, count, totals);
        else dots(rows, inputs, width, count, totals);
        for (Py_ssize_t i = 0; i < count; i++)
            out[block + i] = clipped((totals[i] >> FRACTION_BITS) + start[block + i], lowest);
    }
}

static Py_ssize_t size_of(const Py_buffer *vector) { return vector->len / (Py_ssize_t)sizeof(int16_t); }

static Py_ssize_t count_of(const Py_buffer *rows) { return rows->len / (Py_ssize_t)sizeof(int32_t); }

VECTORISED static int fit(const Py_buffer *table, const Py_buffer *rows, const Py_buffer *start, int32_t lowest_row) {
    Py_ssize_t width = size_of(start);
    int is_sound = width > 0 && width <= WIDEST && width % BLOCK == 0;
    Py_ssize_t height = is_sound ? size_of(table) / width : 0;
    const int32_t *numbers = rows->buf;
    for (Py_ssize_t at = 0; at < count_of(rows); at++) is_sound &= (numbers[at] >= lowest_row) & (numbers[at] < height);
    if (!is_sound) PyErr_SetString(PyExc_ValueError, "the rows do not fit the table");
    return is_sound;
}

static PyObject *sum_rows(const Py_buffer *buffers, PyObject *const *others) {
    const Py_buffer *table = buffers, *rows = buffers + 1, *start = buffers + 2;
    PyObject *sum = fit(table, rows, start, 0) ? PyBytes_FromStringAndSize(NULL, start->len) : NULL;
    if (sum)
        add_rows(table->buf, size_of(start), rows->buf, count_of(rows), start->buf, (int16_t *)PyBytes_AS_STRING(sum));
    return sum;
}

static PyObject *layer(const Py_buffer *buffers, PyObject *const *others) {
    const Py_buffer *weights = buffers, *inputs = buffers + 1, *start = buffers + 2;
    if (size_of(weights) != size_of(inputs) * size_of(start))
        return PyErr_Format(PyExc_ValueError, "the weights do not fit the inputs and outputs");
    PyObject *outputs = PyBytes_FromStringAndSize(NULL, start->len);
    if (outputs)
        multiply(weights->buf, inputs->buf, size_of(inputs), start->buf, size_of(start),
                 others[0] == Py_True ? 0 : INT16_MIN, (int16_t *)PyBytes_AS_STRING(outputs));
    return outputs;
}

static PyObject *score_lists(const Py_buffer *buffers, PyObject *const *others) {
    const Py_buffer *table = buffers, *rows = buffers + 1, *start = buffers + 2, *readout = buffers + 3;
    if (readout->len != start->len) return PyErr_Format(PyExc_ValueError, "the read-out does not fit the table");
    const int32_t *numbers = rows->buf;
    int16_t sum[WIDEST];
    PyObject *scores = fit(table, rows, start, END) ? PyList_New(0) : NULL;
    for (Py_ssize_t first = 0, at = 0; scores && at < count_of(rows); at++) {
        if (numbers[at] != END) continue;
        add_rows(table->buf, size_of(start), numbers + first, at - first, start->buf, sum);
        PyObject *score = PyLong_FromLong(dot(sum, readout->buf, size_of(start)) >> FRACTION_BITS);
        if (!score || PyList_Append(scores, score)) Py_CLEAR(scores);
        Py_XDECREF(score);
        first = at + 1;
    }
    return scores;
}

static PyObject *padding(const Py_buffer *buffers, PyObject *const *others) {
    return PyLong_FromSize_t((0 - (uintptr_t)buffers->buf) % CACHE_LINE);
}

/* The first `wanted` arguments are buffers. PyArg_ParseTuple would take as long as a small layer. */
static PyObject *call(PyObject *(*function)(const Py_buffer *, PyObject *const *), int wanted, int others,
                      PyObject *const *arguments, Py_ssize_t count) {
    if (count != wanted + others) return PyErr_Format(PyExc_TypeError, "it takes %d arguments", wanted + others);
    Py_buffer buffers[MOST_BUFFERS];
    int held = 0;
    while (held < wanted && !PyObject_GetBuffer(arguments[held], &buffers[held], PyBUF_SIMPLE)) held++;
    PyObject *result = held == wanted ? function(buffers, arguments + wanted) : NULL;
    while (held) PyBuffer_Release(&buffers[--held]);
    return result;
}

#define EXPORT(name, buffers, others)                                                              \
    static PyObject *call_##name(PyObject *module, PyObject *const *arguments, Py_ssize_t count) { \
        return call(name, buffers, others, arguments, count);                                      \
    }
EXPORT(sum_rows, 3, 0)
EXPORT(layer, 3, 1)
EXPORT(score_lists, 4, 0)
EXPORT(padding, 1, 0)

static PyMethodDef functions[] = {
    {"sum_rows", (PyCFunction)call_sum_rows, METH_FASTCALL, NULL},
    {"layer", (PyCFunction)call_layer, METH_FASTCALL, NULL},
    {"score_lists", (PyCFunction)call_score_lists, METH_FASTCALL, NULL},
    {"padding", (PyCFunction)call_padding, METH_FASTCALL, NULL},
    {NULL, NULL, 0, NULL},
};

static struct PyModuleDef kernel = {PyModuleDef_HEAD_INIT, "_kernel", NULL, 0, functions};

PyMODINIT_FUNC PyInit__kernel(void) { return PyModuleDef_Init(&kernel); }
