/* A game makes hundreds of short lists of small numbers. Here they are used again, and filled without a call into
   CPython. They stay ordinary lists, and whatever does not fit a short cut goes CPython's way. It relies on the GIL. */

#define _Py_Dealloc optcg_free_or_keep
#include <Python.h>
#undef _Py_Dealloc
PyAPI_FUNC(void) _Py_Dealloc(PyObject *);

enum { LEAST_ROOM = 8, MOST_ROOM = 32, MOST_SPARES = 64, MOST_NESTING = 4, SHARED_NUMBERS = 1024 };

static PyListObject *spares[MOST_SPARES]; /* empty, with LEAST_ROOM or more, and unknown to the garbage collector */
static int spare_count;
static int nesting; /* bounded, since only CPython can free a deep nest without overflowing the stack */

__attribute__((noinline)) static void keep_list(PyListObject *list) {
    PyObject_GC_UnTrack(list); /* or a collection that is under way could clear it in its next use */
    Py_ssize_t size = Py_SIZE(list);
    Py_SET_SIZE(list, 0);
    nesting++;
    while (--size >= 0) Py_XDECREF(list->ob_item[size]);
    nesting--;
    if (spare_count < MOST_SPARES) spares[spare_count++] = list;
    else _Py_Dealloc((PyObject *)list);
}

/* Called when the last reference to an object goes. */
__attribute__((noinline)) void optcg_free_or_keep(PyObject *object) {
    PyListObject *list = (PyListObject *)object;
    int fits = PyList_CheckExact(object) && LEAST_ROOM <= list->allocated && list->allocated <= MOST_ROOM;
    if (fits && nesting < MOST_NESTING) keep_list(list);
    else _Py_Dealloc(object);
}

static inline PyObject *new_list(Py_ssize_t size) {
    if ((size_t)size > LEAST_ROOM) return PyList_New(size);
    PyListObject *list;
    if (spare_count) {
        list = spares[--spare_count];
        Py_SET_REFCNT(list, 1);
        for (Py_ssize_t at = 0; at < size; at++) list->ob_item[at] = NULL;
        PyObject_GC_Track(list);
    } else if (!(list = (PyListObject *)PyList_New(LEAST_ROOM))) {
        return NULL;
    }
    Py_SET_SIZE(list, size);
    return (PyObject *)list;
}

static inline int append_to_list(PyObject *object, PyObject *item) {
    PyListObject *list = (PyListObject *)object;
    if (!PyList_CheckExact(object) || Py_SIZE(list) >= list->allocated) return PyList_Append(object, item);
    list->ob_item[Py_SIZE(list)] = Py_NewRef(item);
    Py_SET_SIZE(list, Py_SIZE(list) + 1);
    return 0;
}

/* mypyc takes an item out with this, and puts one list on the end of another. */
static inline int set_slice(PyObject *object, Py_ssize_t low, Py_ssize_t high, PyObject *added) {
    if (!PyList_CheckExact(object)) return PyList_SetSlice(object, low, high, added);
    PyListObject *list = (PyListObject *)object;
    PyObject **items = list->ob_item;
    Py_ssize_t size = Py_SIZE(list);
    if (!added && 0 <= low && low < size && high == low + 1) {
        PyObject *taken = items[low];
        memmove(items + low, items + high, (size - high) * sizeof *items);
        Py_SET_SIZE(list, size - 1);
        Py_DECREF(taken);
        return 0;
    }
    if (added && low >= size && PyList_CheckExact(added) && size + Py_SIZE(added) <= list->allocated) {
        Py_ssize_t count = Py_SIZE(added);
        for (Py_ssize_t at = 0; at < count; at++) items[size + at] = Py_NewRef(PyList_GET_ITEM(added, at));
        Py_SET_SIZE(list, size + count);
        return 0;
    }
    return PyList_SetSlice(object, low, high, added);
}

static inline PyObject *box_number(long long number) {
    static PyObject *shared[SHARED_NUMBERS];
    if ((unsigned long long)number >= SHARED_NUMBERS) return PyLong_FromLongLong(number);
    if (__builtin_expect(!shared[number], 0) && !(shared[number] = PyLong_FromLongLong(number))) return NULL;
    return Py_NewRef(shared[number]);
}

#define PyList_New new_list
#define PyList_Append append_to_list
#define PyList_SetSlice set_slice
#define PyLong_FromLongLong box_number
