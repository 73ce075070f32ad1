/* Runs several calls as one step. In Python, Ctrl-C could come between any two of them. */
#include "loop.h"

/* One of several calls that run side by side. `busy` is held while it has a thread of its own. */
typedef struct {
    PyObject *call, *error[3];
    PyThread_type_lock busy;
} Task;

static void run_task(Task *task) {
    Py_DecRef(PyObject_CallNoArgs(task->call));
    PyErr_Fetch(&task->error[0], &task->error[1], &task->error[2]);
}

static void run_task_on_thread(void *task) {
    PyGILState_STATE gil = PyGILState_Ensure();
    run_task(task);
    PyGILState_Release(gil);
    PyThread_release_lock(((Task *)task)->busy);
}

static bool start_task(Task *task) {
    if (!(task->busy = PyThread_allocate_lock())) return false;
    PyThread_acquire_lock(task->busy, WAIT_LOCK);
    if (PyThread_start_new_thread(run_task_on_thread, task) != (unsigned long)-1) return true;
    PyThread_release_lock(task->busy);
    return false;
}

/* Unlike a wait in Python, this one is not ended by a signal. */
static void finish_task(Task *task) {
    if (task->busy) {
        PyThreadState *released = PyEval_SaveThread();
        PyThread_acquire_lock(task->busy, WAIT_LOCK);
        PyEval_RestoreThread(released);
        PyThread_release_lock(task->busy);
        PyThread_free_lock(task->busy);
    }
    if (task->error[0]) PyErr_Restore(task->error[0], task->error[1], task->error[2]);
}

/* The first task runs on this thread, and so does any that cannot have its own. */
static void run_tasks(Task *tasks, PyObject *calls) {
    Py_ssize_t count = PyTuple_Size(calls);
    for (Py_ssize_t i = count - 1; i >= 0; i--) {
        tasks[i].call = PyTuple_GetItem(calls, i);
        if (i == 0 || !start_task(&tasks[i])) run_task(&tasks[i]);
    }
    for (Py_ssize_t i = 0; i < count; i++) finish_task(&tasks[i]);
}

static bool call_method(PyObject *object, PyObject *name) {
    PyObject *result = PyObject_CallMethodObjArgs(object, name, NULL);
    Py_DecRef(result);
    return result != NULL;
}

PyObject *atomically(PyObject *module, PyObject *args) {
    PyObject *lock, *first, *calls, *error[3];
    (void)module;
    if (!PyArg_ParseTuple(args, "OOO!", &lock, &first, &PyTuple_Type, &calls)) return NULL;
    Task *tasks = PyMem_Calloc((size_t)PyTuple_Size(calls), sizeof *tasks);
    if (!tasks) return PyErr_NoMemory();
    PyObject *result = NULL;
    if (call_method(lock, names.acquire)) {
        if ((result = PyObject_CallNoArgs(first))) run_tasks(tasks, calls);
        PyErr_Fetch(&error[0], &error[1], &error[2]);
        if (call_method(lock, names.release) || error[0]) PyErr_Restore(error[0], error[1], error[2]);
    }
    PyMem_Free(tasks);
    if (!PyErr_Occurred()) return result;
    Py_DecRef(result);
    return NULL;
}
