/* Runs the stages of a batch's step as one call, since in Python Ctrl-C could come between any two of them. */
#include "loop.h"

/* A fork closes the gate and waits for the calls that have passed it. The child then has whole batches, and no lock or
 * worker that belongs to a thread it lacks. */
static PyThread_type_lock gate;
static int calls_past_gate; /* guarded by the GIL */

bool make_gate(void) { return (gate = PyThread_allocate_lock()) || PyErr_NoMemory(); }

static void close_gate(PY_TIMEOUT_T microseconds) {
    if (PyThread_acquire_lock(gate, NOWAIT_LOCK)) return;
    PyThreadState *released = PyEval_SaveThread();
    PyThread_acquire_lock_timed(gate, microseconds, 0);
    PyEval_RestoreThread(released);
}

PyObject *before_fork(PyObject *module, PyObject *unused) {
    (void)module, (void)unused;
    close_gate(-1);
    while (calls_past_gate) close_gate(200); /* it is closed, so this is a sleep */
    return new_reference(Py_None);
}

PyObject *after_fork_in_parent(PyObject *module, PyObject *unused) {
    (void)module, (void)unused;
    PyThread_release_lock(gate);
    return new_reference(Py_None);
}

/* The old gate may count threads of the parent as waiting. */
PyObject *after_fork_in_child(PyObject *module, PyObject *unused) {
    (void)module, (void)unused;
    return make_gate() ? new_reference(Py_None) : NULL;
}

/* The parts of one stage, side by side. The first runs on this thread. False if any of them returns that. */
static bool run_parts(const pt_batch_part *parts, size_t count, int64_t *actions) {
    Worker *workers[MOST_WORKERS] = {NULL};
    for (size_t i = 1; i < count; i++) workers[i] = hire_worker(&parts[i], actions);
    PyThreadState *released = PyEval_SaveThread();
    bool passed = true;
    for (size_t i = 0; i < count; i++)
        passed &= workers[i] ? await_worker(workers[i]) : parts[i].run(&parts[i], actions);
    PyEval_RestoreThread(released);
    for (size_t i = 1; i < count; i++) dismiss_worker(workers[i]);
    return passed;
}

/* Returns 1 if every stage passed, 0 if one did not, and -1 with an exception. */
static int run_each(PyObject *stages, int64_t *actions) {
    int passed = 1;
    for (Py_ssize_t i = 0; passed == 1 && i < PyTuple_Size(stages); i++) {
        Py_buffer parts;
        if (PyObject_GetBuffer(PyTuple_GetItem(stages, i), &parts, PyBUF_SIMPLE) < 0) return -1;
        passed = run_parts(parts.buf, (size_t)parts.len / sizeof(pt_batch_part), actions);
        PyBuffer_Release(&parts);
    }
    return passed;
}

static bool succeeded(PyObject *result) {
    Py_DecRef(result);
    return result != NULL;
}

PyObject *run_stages(PyObject *module, PyObject *args) {
    PyObject *lock, *first, *stages, *last = Py_None, *error[3];
    Py_buffer actions;
    int passed = -1;
    (void)module;
    if (!PyArg_ParseTuple(args, "OOO!y*|O", &lock, &first, &PyTuple_Type, &stages, &actions, &last)) return NULL;
    close_gate(-1);
    calls_past_gate++;
    PyThread_release_lock(gate);
    if (succeeded(PyObject_CallMethodObjArgs(lock, names.acquire, NULL))) {
        if (first == Py_None || succeeded(PyObject_CallNoArgs(first)))
            passed = run_each(stages, actions.len ? actions.buf : NULL);
        if (passed >= 0 && last != Py_None) Py_DecRef(PyObject_CallNoArgs(last));
        PyErr_Fetch(&error[0], &error[1], &error[2]);
        if (succeeded(PyObject_CallMethodObjArgs(lock, names.release, NULL)) || error[0])
            PyErr_Restore(error[0], error[1], error[2]);
    }
    calls_past_gate--;
    PyBuffer_Release(&actions);
    return PyErr_Occurred() ? NULL : PyBool_FromLong(passed);
}
