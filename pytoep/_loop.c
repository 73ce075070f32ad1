/* The calls that cannot go through Python and cffi, as everything else does.
 *
 * `is_over`, `legal_moves` and `play` are here because the Python frames around a cffi call cost several times the move
 * itself. They know no game and decide nothing: whatever is not plainly a legal Move goes to the Python method of the
 * same name with an underscore. Changes of more than one step are here because Ctrl-C can stop Python between any two.
 *
 * References are counted by functions, never by macros. What a macro does depends on the headers' version, and this
 * file must run on an older Python than it was built with: from 3.12, the one that returns None takes no reference.
 */
#include <pyconfig.h>
#ifndef Py_GIL_DISABLED /* free-threaded Python has no stable ABI */
#define Py_LIMITED_API 0x030b0000
#endif
#include <Python.h>

#include "../csrc/pytoep.h"

#include <string.h>

/* Interned once: a fresh string would miss Python's method cache, and then linger in it. */
static PyObject *code_name; /* "_code", the attribute that holds a Move's bytes */
static PyObject *legal_moves_name, *play_name, *acquire_name, *release_name;

static PyObject *new_reference(PyObject *object) {
    Py_IncRef(object);
    return object;
}

static void release(PyObject *self) {
    PyTypeObject *type = Py_TYPE(self);
    ((freefunc)PyType_GetSlot(type, Py_tp_free))(self);
    Py_DecRef((PyObject *)type);
}

/* An array of the core's moves, which makes a Move only of those that are asked for. It keeps the position that they
 * were listed in, as the bytes of the core's state, so that Python can judge other spellings later. */
typedef struct {
    PyObject ob_base;
    PyObject *move_type, *codes, *judge, *position;
    Py_ssize_t move_size, count;
    int seat;
} Moves;

/* Borrows the objects in `fields`. */
static PyObject *make_moves(PyTypeObject *type, const Moves *fields) {
    Moves *self = (Moves *)PyType_GenericAlloc(type, 0);
    if (!self) return NULL;
    self->move_type = new_reference(fields->move_type);
    self->codes = new_reference(fields->codes);
    self->judge = new_reference(fields->judge);
    self->position = new_reference(fields->position);
    self->move_size = fields->move_size;
    self->count = fields->count;
    self->seat = fields->seat;
    return (PyObject *)self;
}

static PyObject *moves_new(PyTypeObject *type, PyObject *args, PyObject *keywords) {
    Moves fields;
    (void)keywords;
    if (!PyArg_ParseTuple(args, "O!nSOSi", &PyType_Type, &fields.move_type, &fields.move_size, &fields.codes,
                          &fields.judge, &fields.position, &fields.seat))
        return NULL;
    if (fields.move_size < 1 || !PyObject_HasAttr(fields.move_type, code_name))
        return PyErr_Format(PyExc_TypeError, "a list of moves comes from legal_moves()");
    fields.count = PyBytes_Size(fields.codes) / fields.move_size;
    return make_moves(type, &fields);
}

static void moves_dealloc(Moves *self) {
    Py_DecRef(self->move_type);
    Py_DecRef(self->codes);
    Py_DecRef(self->judge);
    Py_DecRef(self->position);
    release((PyObject *)self);
}

static PyObject *moves_origin(Moves *self, void *closure) {
    (void)closure;
    return Py_BuildValue("OOOi", self->move_type, self->judge, self->position, self->seat);
}

static Py_ssize_t moves_length(Moves *self) { return self->count; }

static PyObject *moves_item(Moves *self, Py_ssize_t index) {
    if (index < 0 || index >= self->count) return PyErr_Format(PyExc_IndexError, "move index out of range");
    PyObject *code =
        PyBytes_FromStringAndSize(PyBytes_AsString(self->codes) + index * self->move_size, self->move_size);
    PyObject *move = code ? PyType_GenericAlloc((PyTypeObject *)self->move_type, 0) : NULL;
    bool made = move && PyObject_SetAttr(move, code_name, code) == 0;
    Py_DecRef(code);
    if (!made) Py_DecRef(move);
    return made ? move : NULL;
}

static PyObject *moves_subscript(Moves *self, PyObject *key) {
    if (PyIndex_Check(key)) {
        Py_ssize_t index = PyNumber_AsSsize_t(key, PyExc_IndexError);
        return index == -1 && PyErr_Occurred() ? NULL : moves_item(self, index < 0 ? index + self->count : index);
    }
    PyObject *all = PySequence_Tuple((PyObject *)self), *some = all ? PyObject_GetItem(all, key) : NULL;
    Py_DecRef(all);
    return some;
}

static PyGetSetDef moves_members[] = {
    {"_origin", (getter)moves_origin, NULL, NULL, NULL},
    {NULL, NULL, NULL, NULL, NULL},
};
static PyType_Slot moves_slots[] = {
    {Py_tp_getset, moves_members},      {Py_tp_new, moves_new},
    {Py_tp_dealloc, moves_dealloc},     {Py_tp_iter, PySeqIter_New},
    {Py_sq_length, moves_length},       {Py_sq_item, moves_item},
    {Py_mp_subscript, moves_subscript}, {0, NULL},
};
static PyType_Spec moves_spec = {"pytoep._loop.Moves", sizeof(Moves), 0, Py_TPFLAGS_BASETYPE, moves_slots};

/* A state's journal, and the full pages before the journal's own. */
typedef struct {
    PyObject ob_base;
    const pt_journal_table *table;
    Py_buffer journal;
    PyObject *pages; /* the last full page, or None */
    PyObject *move_type, *list_type, *judge;
} Loop;

/* The fields of a page in Python, which _story.py describes. */
enum { PAGE_EARLIER, PAGE_DATA, PAGE_END, PAGE_LINES, PAGE_FIELDS };

static bool is_started(Loop *self) {
    if (!self->table) PyErr_SetString(PyExc_AttributeError, "this state has not been started");
    return self->table != NULL;
}

/* The table lies in the core's static memory, so it outlives the buffer. */
static const pt_journal_table *read_table(PyObject *buffer) {
    Py_buffer view;
    if (PyObject_GetBuffer(buffer, &view, PyBUF_SIMPLE) < 0) return NULL;
    const pt_journal_table *table = view.len == sizeof *table ? view.buf : NULL;
    PyBuffer_Release(&view);
    if (!table) PyErr_SetString(PyExc_ImportError, "pytoep's two extensions were built from different sources");
    return table;
}

static PyObject *loop_attach(Loop *self, PyObject *args) {
    PyObject *table_buffer, *move_type, *list_type, *judge, *journal, *pages;
    if (self->table) return PyErr_Format(PyExc_TypeError, "a state cannot be started twice: make a new one");
    if (!PyArg_ParseTuple(args, "(OOO)OOO", &table_buffer, &move_type, &list_type, &judge, &journal, &pages))
        return NULL;
    const pt_journal_table *table = read_table(table_buffer);
    if (!table || PyObject_GetBuffer(journal, &self->journal, PyBUF_WRITABLE) < 0) return NULL;
    self->table = table;
    self->pages = new_reference(pages);
    self->move_type = new_reference(move_type);
    self->list_type = new_reference(list_type);
    self->judge = new_reference(judge);
    return new_reference(Py_None);
}

static void loop_dealloc(Loop *self) {
    PyBuffer_Release(&self->journal);
    Py_DecRef(self->pages);
    Py_DecRef(self->move_type);
    Py_DecRef(self->list_type);
    Py_DecRef(self->judge);
    release((PyObject *)self);
}

static PyObject *loop_pages(Loop *self, void *closure) {
    (void)closure;
    return is_started(self) ? new_reference(self->pages) : NULL;
}

static PyObject *loop_ply(Loop *self, void *closure) {
    (void)closure;
    if (!is_started(self)) return NULL;
    long long before = self->pages == Py_None ? 0 : PyLong_AsLongLong(PyTuple_GetItem(self->pages, PAGE_END));
    return PyLong_FromLongLong(before + self->table->moves_on_page(self->journal.buf));
}

/* Takes over the reference to `value`, which is NULL if it could not be made. */
static bool set_field(PyObject *page, int field, PyObject *value) {
    return value && PyTuple_SetItem(page, field, value) == 0;
}

/* The containers are made first: that can start the garbage collector, and so let another thread play. */
static PyObject *loop_last_page(Loop *self, PyObject *unused) {
    (void)unused;
    if (!is_started(self)) return NULL;
    const char *data = self->table->page(self->journal.buf);
    PyObject *page = PyTuple_New(PAGE_FIELDS);
    if (page && set_field(page, PAGE_LINES, PyDict_New()) &&
        set_field(page, PAGE_EARLIER, new_reference(self->pages)) &&
        set_field(page, PAGE_DATA, PyBytes_FromStringAndSize(data, (Py_ssize_t)self->table->page_size)) &&
        set_field(page, PAGE_END, loop_ply(self, NULL)))
        return page;
    Py_DecRef(page);
    return NULL;
}

static void set_pages(Loop *self, PyObject *pages) {
    PyObject *old = self->pages;
    self->pages = new_reference(pages);
    Py_DecRef(old);
}

static bool turn_page(Loop *self) {
    PyObject *page = loop_last_page(self, NULL);
    if (!page) return false;
    if (self->table->moves_on_page(self->journal.buf) == PT_PAGE_MOVES) { /* unless another thread came between */
        self->table->turn_page(self->journal.buf);
        set_pages(self, page);
    }
    Py_DecRef(page);
    return true;
}

/* Plays a move's bytes. Returns 1 if it did, 0 if the move is refused, and -1 with an exception. */
static int play_code(Loop *self, PyObject *code, int seat) {
    if (!PyBytes_CheckExact(code) || (size_t)PyBytes_Size(code) != self->table->move_size) return 0;
    int status;
    while ((status = self->table->play(self->journal.buf, PyBytes_AsString(code), seat)) == PT_PAGE_FULL)
        if (!turn_page(self)) return -1;
    return status == PT_OK;
}

static PyObject *loop_try_play(Loop *self, PyObject *args) {
    PyObject *code;
    int seat;
    if (!is_started(self) || !PyArg_ParseTuple(args, "Si", &code, &seat)) return NULL;
    int played = play_code(self, code, seat);
    return played < 0 ? NULL : PyBool_FromLong(played);
}

static PyObject *loop_try_undo(Loop *self, PyObject *unused) {
    (void)unused;
    if (!is_started(self)) return NULL;
    const pt_journal_table *table = self->table;
    if (!table->moves_on_page(self->journal.buf) && self->pages != Py_None) {
        const char *data = PyBytes_AsString(PyTuple_GetItem(self->pages, PAGE_DATA));
        memcpy(table->page(self->journal.buf), data, table->page_size);
        set_pages(self, PyTuple_GetItem(self->pages, PAGE_EARLIER));
    }
    return PyBool_FromLong(table->undo(self->journal.buf));
}

static PyObject *in_python(Loop *self, PyObject *name, PyObject *args, PyObject *keywords) {
    PyObject *method = PyObject_GetAttr((PyObject *)self, name);
    PyObject *result = method ? PyObject_Call(method, args, keywords) : NULL;
    Py_DecRef(method);
    return result;
}

static PyObject *loop_is_over(Loop *self, void *closure) {
    (void)closure;
    return is_started(self) ? PyBool_FromLong(self->table->is_over(self->journal.buf)) : NULL;
}

static PyObject *loop_legal_moves(Loop *self, PyObject *args, PyObject *keywords) {
    uint64_t room[256]; /* enough for all but the longest lists */
    const pt_journal_table *table = self->table;
    if (!table || keywords || PyTuple_Size(args)) return in_python(self, legal_moves_name, args, keywords);
    uint32_t capacity = (uint32_t)(sizeof room / table->move_size);
    uint32_t count = table->list(self->journal.buf, room, capacity);
    if (count > capacity) return in_python(self, legal_moves_name, args, keywords);
    Moves fields;
    fields.move_type = self->move_type;
    fields.judge = self->judge;
    fields.move_size = (Py_ssize_t)table->move_size;
    fields.count = count;
    fields.seat = PT_ON_TURN;
    fields.codes = PyBytes_FromStringAndSize((const char *)room, count * fields.move_size);
    if (!fields.codes) return NULL;
    fields.position = PyBytes_FromStringAndSize(table->state(self->journal.buf), (Py_ssize_t)table->state_size);
    PyObject *moves = fields.position ? make_moves((PyTypeObject *)self->list_type, &fields) : NULL;
    Py_DecRef(fields.codes);
    Py_DecRef(fields.position);
    return moves;
}

/* The seat of a call `play(move)` or `play(move, seat)`: -1 for the one on turn. False for any other call. */
static int read_seat(PyObject *args, PyObject *keywords, long *seat) {
    Py_ssize_t count = keywords ? 0 : PyTuple_Size(args);
    int overflow;
    *seat = -1;
    if (count != 2 || !PyLong_CheckExact(PyTuple_GetItem(args, 1))) return count == 1;
    *seat = PyLong_AsLongAndOverflow(PyTuple_GetItem(args, 1), &overflow);
    return *seat >= 0 && *seat <= INT8_MAX;
}

static PyObject *loop_play(Loop *self, PyObject *args, PyObject *keywords) {
    long seat;
    PyObject *move = self->table && read_seat(args, keywords, &seat) ? PyTuple_GetItem(args, 0) : NULL;
    if (move && (PyObject *)Py_TYPE(move) == self->move_type) {
        PyObject *code = PyObject_GetAttr(move, code_name);
        if (!code) return NULL;
        int played = play_code(self, code, (int)seat);
        Py_DecRef(code);
        if (played) return played < 0 ? NULL : new_reference(Py_None);
    }
    return in_python(self, play_name, args, keywords);
}

#define WITH_KEYWORDS(function) (PyCFunction)(void (*)(void))(function), METH_VARARGS | METH_KEYWORDS

static PyMethodDef loop_methods[] = {
    {"_attach", (PyCFunction)loop_attach, METH_VARARGS, NULL},
    {"_last_page", (PyCFunction)loop_last_page, METH_NOARGS, NULL},
    {"_try_play", (PyCFunction)loop_try_play, METH_VARARGS, NULL},
    {"_try_undo", (PyCFunction)loop_try_undo, METH_NOARGS, NULL},
    {"legal_moves", WITH_KEYWORDS(loop_legal_moves),
     "legal_moves($self, /, seat=None)\n--\n\n"
     "The moves of the seat on turn, or of `seat`. Their order is repeatable within a release."},
    {"play", WITH_KEYWORDS(loop_play),
     "play($self, /, move, seat=None, *, ply=None)\n--\n\n"
     "Plays a `Move` or its text, or raises `IllegalMoveError` or `NotationError` and changes nothing.\n\n"
     "A server always names the `seat`, and turns spectators away first: None is whoever is on turn. "
     "With `ply`, the move is refused unless the game is still at that ply."},
    {NULL, NULL, 0, NULL},
};
static PyGetSetDef loop_members[] = {
    {"is_over", (getter)loop_is_over, NULL, "Whether the game has been won.", NULL},
    {"ply", (getter)loop_ply, NULL, "How many moves have been played.", NULL},
    {"_pages", (getter)loop_pages, NULL, NULL, NULL},
    {NULL, NULL, NULL, NULL, NULL},
};
static PyType_Slot loop_slots[] = {
    {Py_tp_dealloc, loop_dealloc}, {Py_tp_methods, loop_methods}, {Py_tp_getset, loop_members}, {0, NULL}};
static PyType_Spec loop_spec = {"pytoep._loop.Loop", sizeof(Loop), 0, Py_TPFLAGS_BASETYPE, loop_slots};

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

static PyObject *atomically(PyObject *module, PyObject *args) {
    PyObject *lock, *first, *calls, *error[3];
    (void)module;
    if (!PyArg_ParseTuple(args, "OOO!", &lock, &first, &PyTuple_Type, &calls)) return NULL;
    Task *tasks = PyMem_Calloc((size_t)PyTuple_Size(calls), sizeof *tasks);
    if (!tasks) return PyErr_NoMemory();
    PyObject *result = NULL;
    if (call_method(lock, acquire_name)) {
        if ((result = PyObject_CallNoArgs(first))) run_tasks(tasks, calls);
        PyErr_Fetch(&error[0], &error[1], &error[2]);
        if (call_method(lock, release_name) || error[0]) PyErr_Restore(error[0], error[1], error[2]);
    }
    PyMem_Free(tasks);
    if (!PyErr_Occurred()) return result;
    Py_DecRef(result);
    return NULL;
}

static PyMethodDef functions[] = {
    {"atomically", atomically, METH_VARARGS,
     "atomically(lock, first, calls, /)\n--\n\n"
     "Holds `lock`, calls `first`, and unless that raises runs `calls` side by side. Returns what `first` did.\n\n"
     "Signals are handled only while Python code runs, so Ctrl-C cannot cut short what is a `partial` of a C "
     "function."},
    {NULL, NULL, 0, NULL},
};

static int add_type(PyObject *module, PyType_Spec *spec) {
    PyObject *type = PyType_FromSpec(spec);
    int status = type ? PyModule_AddType(module, (PyTypeObject *)type) : -1;
    Py_DecRef(type);
    return status;
}

static bool intern(PyObject **name, const char *text) { return *name || (*name = PyUnicode_InternFromString(text)); }

PyMODINIT_FUNC PyInit__loop(void) {
    static PyModuleDef definition = {
        PyModuleDef_HEAD_INIT, "pytoep._loop", NULL, -1, functions, NULL, NULL, NULL, NULL};
    if (!intern(&code_name, "_code") || !intern(&legal_moves_name, "_legal_moves") || !intern(&play_name, "_play") ||
        !intern(&acquire_name, "acquire") || !intern(&release_name, "release"))
        return NULL;
    PyObject *module = PyModule_Create(&definition);
    if (module && add_type(module, &moves_spec) == 0 && add_type(module, &loop_spec) == 0) return module;
    Py_DecRef(module);
    return NULL;
}
