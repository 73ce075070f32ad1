/* The module itself. */
#include "loop.h"

Names names;

static PyMethodDef functions[] = {
    {"run_stages", run_stages, METH_VARARGS,
     "run_stages(lock, first, stages, actions, last=None, /)\n--\n\n"
     "Holds `lock`, calls `first` unless it is None, and runs each stage: the buffer of an array of `pt_batch_part`. "
     "It stops when a stage returns False, calls `last` likewise, and returns whether all passed. Empty `actions` "
     "stand for NULL.\n\n"
     "Signals are handled only while Python code runs, so Ctrl-C cannot cut this short if `first` and `last` are in "
     "C."},
    {"before_fork", before_fork, METH_NOARGS, NULL},
    {"after_fork_in_parent", after_fork_in_parent, METH_NOARGS, NULL},
    {"after_fork_in_child", after_fork_in_child, METH_NOARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static int add_type(PyObject *module, PyType_Spec *spec) {
    PyObject *type = PyType_FromSpec(spec);
    int status = type ? PyModule_AddType(module, (PyTypeObject *)type) : -1;
    Py_DecRef(type);
    return status;
}

#define INTERN(name) &&(names.name || (names.name = PyUnicode_InternFromString(#name)))

PyMODINIT_FUNC PyInit__loop(void) {
    static PyModuleDef definition = {
        PyModuleDef_HEAD_INIT, "pytoep._base._loop", NULL, -1, functions, NULL, NULL, NULL, NULL};
    if (!(make_gate() NAMES(INTERN))) return NULL;
    PyObject *module = PyModule_Create(&definition);
    if (module && add_type(module, &moves_spec) == 0 && add_type(module, &loop_spec) == 0) return module;
    Py_DecRef(module);
    return NULL;
}
