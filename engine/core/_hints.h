/* Included before mypyc's output, on Linux. It changes how fast that runs, and nothing that it does. */

#include <Python.h>

/* Every call is followed by code for its failure, which makes the smallest function look too large to inline. Told that
   these are seldom called, the C compiler moves that code aside. */
__attribute__((cold)) void CPy_AddTraceback(const char *, const char *, int, PyObject *);
__attribute__((cold)) void CPy_TypeError(const char *, PyObject *);
__attribute__((cold)) void CPy_TypeErrorTraceback(const char *, const char *, int, PyObject *, const char *, PyObject *);
__attribute__((cold)) void CPy_AttributeError(const char *, const char *, const char *, const char *, int, PyObject *);

/* Each op, task and condition that is read from a list has its class checked, and nearly all derive straight from it. */
static inline int is_instance(PyObject *object, PyTypeObject *type) {
    return Py_TYPE(object)->tp_base == type || PyObject_TypeCheck(object, type);
}
#undef PyObject_TypeCheck
#define PyObject_TypeCheck(object, type) is_instance((PyObject *)(object), (type))
