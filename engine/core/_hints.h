/* Included before mypyc's output, on Linux. It changes how fast that runs, and nothing that it does. */

#include <Python.h>

/* Every call is followed by code for its failure, which makes the smallest function look too large to inline. Told that
   these are seldom called, the C compiler moves that code aside. */
__attribute__((cold)) void CPy_AddTraceback(const char *, const char *, int, PyObject *);
__attribute__((cold)) void CPy_TypeError(const char *, PyObject *);
__attribute__((cold)) void CPy_TypeErrorTraceback(const char *, const char *, int, PyObject *, const char *, PyObject *);
__attribute__((cold)) void CPy_AttributeError(const char *, const char *, const char *, const char *, int, PyObject *);

/* Each op, task and condition that is read from a list has its class checked, and few derive from it by more than two steps. */
static inline int is_instance(PyObject *object, PyTypeObject *type) {
    PyTypeObject *base = Py_TYPE(object)->tp_base;
    return base == type || (base && base->tp_base == type) || PyObject_TypeCheck(object, type);
}
#undef PyObject_TypeCheck
#define PyObject_TypeCheck(object, type) is_instance((PyObject *)(object), (type))

/* Whoever takes a reference to an object has one already. Knowing that, the C compiler drops a count that is undone at
   once, as when a list is only asked for its length. Later Pythons test for immortal objects, which prevents that. */
#if PY_VERSION_HEX < 0x030C0000
static inline void take_reference(PyObject *object) {
    if (Py_REFCNT(object) <= 0) __builtin_unreachable();
    Py_INCREF(object);
}
#undef Py_INCREF
#define Py_INCREF(object) take_reference((PyObject *)(object))
#endif
