/* The base class of State, with `is_over`, `legal_moves`, `play` and `copy`.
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
    void *journal;
    PyObject *pages;    /* the last full page, or None */
    PyObject *classes;  /* a tuple of the game's own */
    PyObject *checker;  /* keeps the journal's rules alive */
    PyObject *pointers; /* cffi's pointers into the journal, or NULL until one is needed */
    PyObject *listed;   /* the `data` of this position's latest move list, or NULL */
    PyObject *extra;    /* the host's own data, or NULL */
    uint64_t revision;  /* counts moves, endings and undos */
    bool has_revision;  /* whether its random start has been drawn, which is put off to keep a copy quick */
} Loop;

#define LARGEST_REVISION ((UINT64_C(1) << 53) - 1)

enum { STATE_CLASS, MOVE_CLASS, LIST_CLASS };
enum { JOURNAL_POINTER, GAME_POINTER, STATE_POINTER };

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

/* Starts `self` with a journal of its own, copied from `from`, and shares the rest. */
static bool start_as(Loop *self, const Loop *from) {
    if (!(self->journal = PyMem_Malloc(from->table->journal_size))) return PyErr_NoMemory();
    memcpy(self->journal, from->journal, from->table->journal_size);
    self->table = from->table;
    self->pages = new_reference(from->pages);
    self->classes = new_reference(from->classes);
    self->checker = new_reference(from->checker);
    return true;
}

static PyObject *loop_attach(Loop *self, PyObject *args) {
    PyObject *table;
    Py_buffer journal;
    Loop given;
    if (self->table) return PyErr_Format(PyExc_TypeError, "a state cannot be started twice: make a new one");
    if (!PyArg_ParseTuple(args, "OO!Oy*O", &table, &PyTuple_Type, &given.classes, &given.checker, &journal,
                          &given.pages))
        return NULL;
    given.journal = journal.buf;
    bool started = (given.table = read_table(table)) && start_as(self, &given);
    PyBuffer_Release(&journal);
    return started ? new_reference(Py_None) : NULL;
}

/* A cycle can only run through the containers in `extra`, which have a `tp_clear` of their own. The collector must not
 * see `pointers`: it would clear their memoryview while cffi still has its buffer, which crashes Python 3.11. */
static int loop_traverse(Loop *self, visitproc visit, void *arg) {
    Py_VISIT(Py_TYPE((PyObject *)self));
    Py_VISIT(self->extra);
    return 0;
}

static void loop_dealloc(Loop *self) {
    PyObject_GC_UnTrack(self);
    PyMem_Free(self->journal);
    Py_DecRef(self->pages);
    Py_DecRef(self->classes);
    Py_DecRef(self->checker);
    Py_DecRef(self->pointers);
    Py_DecRef(self->listed);
    Py_DecRef(self->extra);
    free_object((PyObject *)self);
}

static PyObject *clone_as(Loop *self, PyTypeObject *type) {
    PyObject *rules = PyObject_GetAttr((PyObject *)self, names._rules);
    PyObject *clone = rules ? PyType_GenericAlloc(type, 0) : NULL;
    bool made = clone && PyObject_GenericSetAttr(clone, names._rules, rules) == 0 && start_as((Loop *)clone, self);
    Py_DecRef(rules);
    if (!made) Py_DecRef(clone);
    return made ? clone : NULL;
}

static PyObject *loop_clone(Loop *self, PyObject *unused) {
    (void)unused;
    return is_started(self) ? clone_as(self, Py_TYPE((PyObject *)self)) : NULL;
}

/* A clone of the game's own class, on which none of a subclass's code runs. */
static PyObject *loop_moment(Loop *self, PyObject *unused) {
    (void)unused;
    return is_started(self) ? clone_as(self, (PyTypeObject *)PyTuple_GetItem(self->classes, STATE_CLASS)) : NULL;
}

static PyObject *loop_copy(Loop *self, PyObject *unused) {
    bool is_plain = self->table && (PyObject *)Py_TYPE((PyObject *)self) == PyTuple_GetItem(self->classes, STATE_CLASS);
    if (is_plain && !self->extra) return loop_clone(self, unused);
    return PyObject_CallMethodObjArgs((PyObject *)self, names._copy, NULL);
}

static PyObject *loop_extra(Loop *self, void *closure) {
    (void)closure;
    return new_reference(self->extra ? self->extra : Py_None);
}

static int loop_set_extra(Loop *self, PyObject *extra, void *closure) {
    (void)closure;
    PyObject *old = self->extra;
    self->extra = extra == Py_None ? NULL : new_reference(extra);
    Py_DecRef(old);
    return 0;
}

static PyObject *loop_revision(Loop *self, void *closure) {
    (void)closure;
    if (!self->has_revision) {
        PyObject *drawn = PyObject_CallMethodObjArgs((PyObject *)self, names._first_revision, NULL);
        uint64_t first = drawn ? PyLong_AsUnsignedLongLongMask(drawn) : 0;
        Py_DecRef(drawn);
        if (PyErr_Occurred()) return NULL;
        if (!self->has_revision) self->revision = first; /* unless another thread came between */
        self->has_revision = true;
    }
    return PyLong_FromUnsignedLongLong(self->revision & LARGEST_REVISION);
}

/* Differs from an earlier reading if the game has changed since. Unlike `revision`, it draws no random start. */
static PyObject *loop_changes(Loop *self, void *closure) {
    (void)closure;
    return PyLong_FromUnsignedLongLong(self->revision);
}

/* Making these pointers takes many times as long as a copy, and a game loop never needs them. */
static PyObject *loop_pointer(Loop *self, void *which) {
    if (!self->pointers) {
        if (!is_started(self)) return NULL;
        PyObject *memory = PyMemoryView_FromMemory(self->journal, (Py_ssize_t)self->table->journal_size, PyBUF_WRITE);
        PyObject *made = memory ? PyObject_CallMethodObjArgs((PyObject *)self, names._point_into, memory, NULL) : NULL;
        Py_DecRef(memory);
        if (!made) return NULL;
        Py_DecRef(self->pointers); /* another thread may have made them meanwhile */
        self->pointers = made;
    }
    return PySequence_GetItem(self->pointers, (Py_ssize_t)(intptr_t)which);
}

static PyObject *loop_pages(Loop *self, void *closure) {
    (void)closure;
    return is_started(self) ? new_reference(self->pages) : NULL;
}

static long long count_plies(Loop *self) {
    long long before = self->pages == Py_None ? 0 : PyLong_AsLongLong(PyTuple_GetItem(self->pages, PAGE_END));
    return before + self->table->moves_on_page(self->journal);
}

static PyObject *loop_ply(Loop *self, void *closure) {
    (void)closure;
    return is_started(self) ? PyLong_FromLongLong(count_plies(self)) : NULL;
}

/* Takes over the reference to `value`, which is NULL if it could not be made. */
static bool set_field(PyObject *page, int field, PyObject *value) {
    return value && PyTuple_SetItem(page, field, value) == 0;
}

/* The containers are made first: that can start the garbage collector, and so let another thread play. */
static PyObject *loop_last_page(Loop *self, PyObject *unused) {
    (void)unused;
    if (!is_started(self)) return NULL;
    const char *data = self->table->page(self->journal);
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
    if (self->table->moves_on_page(self->journal) == PT_PAGE_MOVES) { /* unless another thread came between */
        self->table->turn_page(self->journal);
        set_pages(self, page);
    }
    Py_DecRef(page);
    return true;
}

static void set_listed(Loop *self, PyObject *data) {
    PyObject *old = self->listed;
    self->listed = data;
    Py_DecRef(old);
}

static void note_change(Loop *self) {
    self->revision++;
    set_listed(self, NULL);
}

/* A move that was just listed needs no second check. */
static bool is_listed(Loop *self, const char *move) {
    if (!self->listed) return false;
    const char *moves = PyBytes_AsString(self->listed);
    size_t size = self->table->move_size, end = (size_t)PyBytes_Size(self->listed) - self->table->state_size;
    for (size_t at = 0; at < end; at += size)
        if (!memcmp(moves + at, move, sizeof(uint64_t)) && !memcmp(moves + at, move, size)) return true;
    return false;
}

/* Plays a move's bytes. Returns 1 if it did, -1 with an exception, and 0 if the move is refused or the game has changed
 * since the caller read `changes`. */
static int play_code(Loop *self, PyObject *code, int seat, uint64_t changes) {
    const pt_journal_table *table = self->table;
    if (!PyBytes_CheckExact(code) || (size_t)PyBytes_Size(code) != table->move_size) return 0;
    for (const char *move = PyBytes_AsString(code); self->revision == changes;) {
        bool trusted = seat == PT_ON_TURN && is_listed(self, move);
        int status = trusted ? table->play_listed(self->journal, move) : table->play(self->journal, move, seat);
        if (status == PT_OK) note_change(self);
        if (status != PT_PAGE_FULL) return status == PT_OK;
        if (!turn_page(self)) return -1;
    }
    return 0;
}

static PyObject *loop_try_play(Loop *self, PyObject *args) {
    PyObject *code;
    int seat;
    unsigned long long changes;
    if (!is_started(self) || !PyArg_ParseTuple(args, "SiK", &code, &seat, &changes)) return NULL;
    int played = play_code(self, code, seat, changes);
    return played < 0 ? NULL : PyBool_FromLong(played);
}

static PyObject *loop_try_end(Loop *self, PyObject *args) {
    int resigned;
    if (!is_started(self) || !PyArg_ParseTuple(args, "i", &resigned)) return NULL;
    bool ended = self->table->end(self->journal, resigned) == PT_OK;
    if (ended) note_change(self);
    return PyBool_FromLong(ended);
}

static PyObject *loop_try_undo(Loop *self, PyObject *unused) {
    (void)unused;
    if (!is_started(self)) return NULL;
    const pt_journal_table *table = self->table;
    bool undone = table->undo(self->journal);
    if (!undone && self->pages != Py_None) {
        const char *data = PyBytes_AsString(PyTuple_GetItem(self->pages, PAGE_DATA));
        memcpy(table->page(self->journal), data, table->page_size);
        set_pages(self, PyTuple_GetItem(self->pages, PAGE_EARLIER));
        undone = table->undo(self->journal);
    }
    if (undone) note_change(self);
    return PyBool_FromLong(undone);
}

/* The arguments of a METH_FASTCALL method. */
#define ARGUMENTS PyObject *const *args, Py_ssize_t count, PyObject *keywords

static PyObject *call_python(Loop *self, PyObject *name, ARGUMENTS) {
    PyObject *unnamed = PyTuple_New(count), *named = PyDict_New(), *method = NULL, *result = NULL;
    bool packed = unnamed && named;
    for (Py_ssize_t i = 0; packed && i < count; i++) PyTuple_SetItem(unnamed, i, new_reference(args[i]));
    for (Py_ssize_t i = 0; packed && keywords && i < PyTuple_Size(keywords); i++)
        packed = PyDict_SetItem(named, PyTuple_GetItem(keywords, i), args[count + i]) == 0;
    if (packed && (method = PyObject_GetAttr((PyObject *)self, name))) result = PyObject_Call(method, unnamed, named);
    Py_DecRef(unnamed), Py_DecRef(named), Py_DecRef(method);
    return result;
}

static PyObject *loop_is_over(Loop *self, void *closure) {
    (void)closure;
    return is_started(self) ? PyBool_FromLong(self->table->is_over(self->journal)) : NULL;
}

static PyObject *loop_legal_moves(Loop *self, ARGUMENTS) {
    uint64_t room[256]; /* enough for all but the longest lists */
    const pt_journal_table *table = self->table;
    if (!table || count || keywords) return call_python(self, names._legal_moves, args, count, keywords);
    uint32_t capacity = (uint32_t)sizeof room / (uint32_t)table->move_size,
             listed = table->list(self->journal, room, capacity);
    if (listed > capacity) return call_python(self, names._legal_moves, args, count, keywords);
    size_t size = listed * table->move_size;
    Moves fields = {.move_type = PyTuple_GetItem(self->classes, MOVE_CLASS),
                    .data = PyBytes_FromStringAndSize(NULL, (Py_ssize_t)(size + table->state_size)),
                    .checker = self->checker,
                    .move_size = (Py_ssize_t)table->move_size,
                    .count = listed,
                    .seat = PT_ON_TURN};
    if (!fields.data) return NULL;
    char *data = memcpy(PyBytes_AsString(fields.data), room, size);
    memcpy(data + size, table->state(self->journal), table->state_size);
    set_listed(self, new_reference(fields.data)); /* first: making the list can let another thread play */
    PyObject *moves = make_moves((PyTypeObject *)PyTuple_GetItem(self->classes, LIST_CLASS), &fields);
    Py_DecRef(fields.data);
    return moves;
}

/* An exact int of 0 or more, or else -1. */
static long long read_number(PyObject *number) {
    int overflow;
    return PyLong_CheckExact(number) ? PyLong_AsLongLongAndOverflow(number, &overflow) : -1;
}

/* Whether a keyword of `play` is the present ply or the present revision. */
static bool is_present(Loop *self, PyObject *name, PyObject *value) {
    if (name == names.ply) return read_number(value) == count_plies(self);
    return name == names.revision && self->has_revision &&
           read_number(value) == (long long)(self->revision & LARGEST_REVISION);
}

/* Whether `play` was given one move, and at most a plain seat and the present ply and revision. */
static bool is_plain_play(Loop *self, ARGUMENTS, int *seat) {
    PyObject *given = count == 2 ? args[1] : NULL;
    if (!self->table || count < 1 || count > 2) return false;
    for (Py_ssize_t i = 0; keywords && i < PyTuple_Size(keywords); i++) {
        PyObject *name = PyTuple_GetItem(keywords, i);
        if (name == names.seat && !given)
            given = args[count + i];
        else if (!is_present(self, name, args[count + i]))
            return false;
    }
    long long number = given ? read_number(given) : 0;
    *seat = given ? (int)(number & INT8_MAX) : PT_ON_TURN;
    return number >= 0 && number <= INT8_MAX;
}

static PyObject *loop_play(Loop *self, ARGUMENTS) {
    int seat;
    if (is_plain_play(self, args, count, keywords, &seat) &&
        (PyObject *)Py_TYPE(args[0]) == PyTuple_GetItem(self->classes, MOVE_CLASS)) {
        PyObject *code = PyObject_GetAttr(args[0], names._code);
        if (!code) return NULL;
        int played = play_code(self, code, seat, self->revision);
        Py_DecRef(code);
        if (played) return played < 0 ? NULL : new_reference(Py_None);
    }
    return call_python(self, names._play, args, count, keywords);
}

#define WITH_KEYWORDS(function) (PyCFunction)(void (*)(void))(function), METH_FASTCALL | METH_KEYWORDS

static PyMethodDef loop_methods[] = {
    {"_attach", (PyCFunction)loop_attach, METH_VARARGS, NULL},
    {"_clone", (PyCFunction)loop_clone, METH_NOARGS, NULL},
    {"_moment", (PyCFunction)loop_moment, METH_NOARGS, NULL},
    {"copy", (PyCFunction)loop_copy, METH_NOARGS,
     "copy($self, /)\n--\n\nAn independent state with the same history and the same future deals."},
    {"_last_page", (PyCFunction)loop_last_page, METH_NOARGS, NULL},
    {"_try_play", (PyCFunction)loop_try_play, METH_VARARGS, NULL},
    {"_try_end", (PyCFunction)loop_try_end, METH_VARARGS, NULL},
    {"_try_undo", (PyCFunction)loop_try_undo, METH_NOARGS, NULL},
    {"legal_moves", WITH_KEYWORDS(loop_legal_moves),
     "legal_moves($self, /, seat=None)\n--\n\n"
     "The moves of the seat on turn, or of `seat`. Their order is repeatable within a release."},
    {"play", WITH_KEYWORDS(loop_play),
     "play($self, /, move, seat=None, *, ply=None, revision=None)\n--\n\n"
     "Plays a `Move` or its text, or raises `IllegalMoveError` or `NotationError` and changes nothing.\n\n"
     "A server always names the `seat`, and turns spectators away first: None is whoever is on turn. "
     "With `revision`, the move is refused unless the state still has that revision. "
     "`ply` is checked likewise, but comes round again after an undo."},
    {NULL, NULL, 0, NULL},
};
static PyGetSetDef loop_members[] = {
    {"is_over", (getter)loop_is_over, NULL, "Whether the game has been won or ended.", NULL},
    {"ply", (getter)loop_ply, NULL, "How many moves have been played.", NULL},
    {"revision", (getter)loop_revision, NULL,
     "A number below 2**53 that changes with every move, ending and undo. "
     "It starts at random in each state, copies included.",
     NULL},
    {"_changes", (getter)loop_changes, NULL, NULL, NULL},
    {"_extra", (getter)loop_extra, (setter)loop_set_extra, NULL, NULL},
    {"_journal", (getter)loop_pointer, NULL, NULL, (void *)JOURNAL_POINTER},
    {"_game", (getter)loop_pointer, NULL, NULL, (void *)GAME_POINTER},
    {"_state", (getter)loop_pointer, NULL, NULL, (void *)STATE_POINTER},
    {"_pages", (getter)loop_pages, NULL, NULL, NULL},
    {NULL, NULL, NULL, NULL, NULL},
};
static PyType_Slot loop_slots[] = {{Py_tp_dealloc, loop_dealloc},
                                   {Py_tp_traverse, loop_traverse},
                                   {Py_tp_methods, loop_methods},
                                   {Py_tp_getset, loop_members},
                                   {0, NULL}};
PyType_Spec loop_spec = {"pytoep._base._loop.Loop", sizeof(Loop), 0, Py_TPFLAGS_BASETYPE | Py_TPFLAGS_HAVE_GC,
                         loop_slots};
