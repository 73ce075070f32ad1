/* For Python extensions in C or Cython: takes a Position, and calls the core of the installed pytoep.
 *
 * Nothing is compiled or linked but this header. Of pytoep.h, use only pt_position, pt_children, pt_position_table, the
 * options and the constants. The two functions here need the GIL; the table's need none, and may be called from any
 * thread.
 */
#ifndef PYTOEP_CAPI_H
#define PYTOEP_CAPI_H

#include <Python.h>
#include <string.h>

#include "pytoep.h"

/* Calls a function of pytoep's Python side. */
static inline PyObject *pytoep_call_(const char *name, PyObject *argument) {
    PyObject *module = PyImport_ImportModule("pytoep._base.native");
    PyObject *result = module ? PyObject_CallMethod(module, name, "(O)", argument) : NULL;
    Py_XDECREF(module);
    return result;
}

/* Copies a Position into `position`, and returns its game's functions; or NULL, with an exception set. Both stay valid
 * until Python exits, with no reference to keep. */
static inline const pt_position_table *pytoep_unwrap(PyObject *object, pt_position *position) {
    PyObject *pair = pytoep_call_("export", object);
    if (!pair) return NULL;
    PyObject *data = PyTuple_GetItem(pair, 1);
    const pt_position_table *table =
        (const pt_position_table *)PyCapsule_GetPointer(PyTuple_GetItem(pair, 0), "pytoep.position_table");
    if (table && table->version < PT_POSITION_VERSION) {
        PyErr_SetString(PyExc_ImportError, "this extension was built for a newer pytoep than the one installed");
        table = NULL;
    }
    memset(position, 0, sizeof *position);
    if (table) memcpy(position, PyBytes_AsString(data), (size_t)PyBytes_Size(data));
    Py_DECREF(pair);
    return table;
}

/* A new reference to a Position; or NULL, with an exception set. */
static inline PyObject *pytoep_wrap(const pt_position *position) {
    PyObject *data = PyBytes_FromStringAndSize((const char *)position, sizeof *position);
    PyObject *object = data ? pytoep_call_("from_bytes", data) : NULL;
    Py_XDECREF(data);
    return object;
}

#endif
