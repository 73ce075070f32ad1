/* The base class of State, with `is_over`, `legal_moves` and `play`.
 *
 * They are in C because the Python frames around a cffi call cost several times the move itself. They know no game and
 * handle only the common case: all else goes to the Python method of the same name with an underscore. Playing and
 * undoing change the history here too, so that Ctrl-C cannot leave either half done.
 */
#include "loop.h"

#include <string.h>

/* A state's journal, and the full pages before the journal's own. */
typedef struct {
    PyObject ob_base;
    const pt_journal_table *table;
    Py_buffer journal;
    PyObject *pages; /* the last full page, or None */
    PyObject *move_type, *list_type, *checker;
} Loop;

/* The fields of a page in Python, which ../history.py describes. */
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
    PyObject *table_buffer, *move_type, *list_type, *checker, *journal, *pages;
    if (self->table) return PyErr_Format(PyExc_TypeError, "a state cannot be started twice: make a new one");
    if (!PyArg_ParseTuple(args, "(OOO)OOO", &table_buffer, &move_type, &list_type, &checker, &journal, &pages))
        return NULL;
    const pt_journal_table *table = read_table(table_buffer);
    if (!table || PyObject_GetBuffer(journal, &self->journal, PyBUF_WRITABLE) < 0) return NULL;
    self->table = table;
    self->pages = new_reference(pages);
    self->move_type = new_reference(move_type);
    self->list_type = new_reference(list_type);
    self->checker = new_reference(checker);
    return new_reference(Py_None);
}

static void loop_dealloc(Loop *self) {
    PyBuffer_Release(&self->journal);
    Py_DecRef(self->pages);
    Py_DecRef(self->move_type);
    Py_DecRef(self->list_type);
    Py_DecRef(self->checker);
    free_object((PyObject *)self);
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

static PyObject *call_python(Loop *self, PyObject *name, PyObject *args, PyObject *keywords) {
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
    if (!table || keywords || PyTuple_Size(args)) return call_python(self, legal_moves_name, args, keywords);
    uint32_t capacity = (uint32_t)(sizeof room / table->move_size);
    uint32_t count = table->list(self->journal.buf, room, capacity);
    if (count > capacity) return call_python(self, legal_moves_name, args, keywords);
    Moves fields;
    fields.move_type = self->move_type;
    fields.checker = self->checker;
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
    return call_python(self, play_name, args, keywords);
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
PyType_Spec loop_spec = {"pytoep._base._loop.Loop", sizeof(Loop), 0, Py_TPFLAGS_BASETYPE, loop_slots};
