/* The extension pytoep._base._loop: the few calls that cannot go through Python and cffi.
 *
 * References are counted by functions, never by macros. What a macro does depends on the headers' version, and this
 * code must run on an older Python than it was built with: from 3.12, the one that returns None takes no reference.
 */
#ifndef PYTOEP_LOOP_H
#define PYTOEP_LOOP_H

#include <Python.h>
#if !defined(Py_LIMITED_API) && !defined(Py_GIL_DISABLED) /* free-threaded Python has no stable ABI */
#error "define Py_LIMITED_API on the command line, as setup.py does"
#endif

#include "pytoep.h"

/* Interned once: a fresh string would miss Python's method cache, and then linger in it. */
#define NAMES(X)                                                                                                       \
    X(_code)                                                                                                           \
    X(_copy)                                                                                                           \
    X(_legal_moves)                                                                                                    \
    X(_play) X(_point_into) X(_first_revision) X(_rules) X(acquire) X(release) X(seat) X(ply) X(revision)
#define DECLARE_NAME(name) PyObject *name;
typedef struct {
    NAMES(DECLARE_NAME)
} Names;
extern Names names;

static inline PyObject *new_reference(PyObject *object) {
    Py_IncRef(object);
    return object;
}

static inline void free_object(PyObject *self) {
    PyTypeObject *type = Py_TYPE(self);
    ((freefunc)PyType_GetSlot(type, Py_tp_free))(self);
    Py_DecRef((PyObject *)type);
}

/* An array of the core's moves, which makes a Move only of those that are asked for. `data` has the bytes of the moves,
 * and then those of the position that they were listed in, so that Python can check other spellings later. */
typedef struct {
    PyObject ob_base;
    PyObject *move_type, *data, *checker;
    Py_ssize_t move_size, count;
    int seat;
} Moves;

/* move_list.c. Borrows the objects in `fields`. */
PyObject *make_moves(PyTypeObject *type, const Moves *fields);
extern PyType_Spec moves_spec;

/* game_loop.c */
extern PyType_Spec loop_spec;

/* stages.c */
PyObject *run_stages(PyObject *module, PyObject *args);
PyObject *before_fork(PyObject *module, PyObject *unused);
PyObject *after_fork_in_parent(PyObject *module, PyObject *unused);
PyObject *after_fork_in_child(PyObject *module, PyObject *unused);
bool make_gate(void);

/* workers.c. Hiring starts the part, or gives NULL if no worker is free. Awaiting needs no GIL, and gives the part's
 * result. Dismissing takes NULL too. */
enum { MOST_WORKERS = 256 }; /* as many as a batch can have threads */
typedef struct Worker Worker;
Worker *hire_worker(const pt_batch_part *part, int64_t *actions);
bool await_worker(Worker *worker);
void dismiss_worker(Worker *worker);

#endif
