/* The calls of a game loop, `is_over`, `legal_moves` and `play`, as methods written in C.
 *
 * Everything else reaches the core through cffi. These three do not, because the Python frames around a cffi call
 * cost several times the move itself. They know no game and decide nothing: whatever is not plainly a legal Move
 * goes to the Python method of the same name with an underscore.
 */
#include <pyconfig.h>
#ifndef Py_GIL_DISABLED /* free-threaded Python has no stable ABI */
#define Py_LIMITED_API 0x030b0000
#endif
#include <Python.h>

#include <stdint.h>

static PyObject *code_name; /* "_code", the attribute that holds a Move's bytes */

static void release(PyObject *self) {
    PyTypeObject *type = Py_TYPE(self);
    ((freefunc)PyType_GetSlot(type, Py_tp_free))(self);
    Py_DECREF(type);
}

/* An array of the core's moves, which makes a Move only of those that are asked for. */
typedef struct {
    PyObject ob_base;
    PyObject *move_type, *codes;
    Py_ssize_t move_size, count;
} Moves;

static PyObject *make_moves(PyTypeObject *type, PyObject *move_type, Py_ssize_t move_size, PyObject *codes) {
    Moves *self = (Moves *)PyType_GenericAlloc(type, 0);
    if (!self) return NULL;
    self->move_type = Py_NewRef(move_type);
    self->codes = Py_NewRef(codes);
    self->move_size = move_size;
    self->count = PyBytes_Size(codes) / move_size;
    return (PyObject *)self;
}

static PyObject *moves_new(PyTypeObject *type, PyObject *args, PyObject *keywords) {
    PyObject *move_type, *codes;
    Py_ssize_t move_size;
    (void)keywords;
    if (!PyArg_ParseTuple(args, "O!nS", &PyType_Type, &move_type, &move_size, &codes)) return NULL;
    if (move_size < 1 || !PyObject_HasAttr(move_type, code_name))
        return PyErr_Format(PyExc_TypeError, "a list of moves comes from legal_moves()");
    return make_moves(type, move_type, move_size, codes);
}

static void moves_dealloc(Moves *self) {
    Py_XDECREF(self->move_type);
    Py_XDECREF(self->codes);
    release((PyObject *)self);
}

static Py_ssize_t moves_length(Moves *self) { return self->count; }

static PyObject *moves_item(Moves *self, Py_ssize_t index) {
    if (index < 0 || index >= self->count) return PyErr_Format(PyExc_IndexError, "move index out of range");
    PyObject *code =
        PyBytes_FromStringAndSize(PyBytes_AsString(self->codes) + index * self->move_size, self->move_size);
    PyObject *move = code ? PyType_GenericAlloc((PyTypeObject *)self->move_type, 0) : NULL;
    if (move && PyObject_SetAttr(move, code_name, code) < 0) Py_CLEAR(move);
    Py_XDECREF(code);
    return move;
}

static PyObject *moves_subscript(Moves *self, PyObject *key) {
    if (PyIndex_Check(key)) {
        Py_ssize_t index = PyNumber_AsSsize_t(key, PyExc_IndexError);
        return index == -1 && PyErr_Occurred() ? NULL : moves_item(self, index < 0 ? index + self->count : index);
    }
    PyObject *all = PySequence_Tuple((PyObject *)self), *some = all ? PyObject_GetItem(all, key) : NULL;
    Py_XDECREF(all);
    return some;
}

static PyType_Slot moves_slots[] = {
    {Py_tp_new, moves_new},
    {Py_tp_dealloc, moves_dealloc},
    {Py_tp_iter, PySeqIter_New},
    {Py_sq_length, moves_length},
    {Py_sq_item, moves_item},
    {Py_mp_subscript, moves_subscript},
    {0, NULL},
};
static PyType_Spec moves_spec = {"pytoep._loop.Moves", sizeof(Moves), 0, Py_TPFLAGS_BASETYPE, moves_slots};

/* A state's link to its journal, with that game's journal_play and journal_list. */
typedef struct {
    PyObject ob_base;
    Py_buffer journal;
    int (*play)(void *journal, const void *move, int seat);
    uint32_t (*list)(const void *journal, void *moves, uint32_t capacity);
    PyObject *move_type, *list_type;
    Py_ssize_t move_size, turn_offset;
} Loop;

static PyObject *loop_attach(Loop *self, PyObject *args) {
    PyObject *journal, *move_type, *list_type;
    unsigned long long play, list;
    if (self->play) return PyErr_Format(PyExc_TypeError, "a state cannot be started twice: make a new one");
    if (!PyArg_ParseTuple(args, "O(KKnOnO)", &journal, &play, &list, &self->turn_offset, &move_type, &self->move_size,
                          &list_type) ||
        PyObject_GetBuffer(journal, &self->journal, PyBUF_WRITABLE) < 0)
        return NULL;
    self->play = (int (*)(void *, const void *, int))(uintptr_t)play;
    self->list = (uint32_t (*)(const void *, void *, uint32_t))(uintptr_t)list;
    self->move_type = Py_NewRef(move_type);
    self->list_type = Py_NewRef(list_type);
    Py_RETURN_NONE;
}

static void loop_dealloc(Loop *self) {
    PyBuffer_Release(&self->journal);
    Py_XDECREF(self->move_type);
    Py_XDECREF(self->list_type);
    release((PyObject *)self);
}

static PyObject *in_python(Loop *self, const char *name, PyObject *args, PyObject *keywords) {
    PyObject *method = PyObject_GetAttrString((PyObject *)self, name);
    PyObject *result = method ? PyObject_Call(method, args, keywords) : NULL;
    Py_XDECREF(method);
    return result;
}

static PyObject *loop_is_over(Loop *self, void *closure) {
    (void)closure;
    if (!self->play) return PyErr_Format(PyExc_AttributeError, "this state has not been started");
    return PyBool_FromLong(((const int8_t *)self->journal.buf)[self->turn_offset] < 0);
}

static PyObject *loop_legal_moves(Loop *self, PyObject *args, PyObject *keywords) {
    uint64_t room[256]; /* enough for all but the longest lists */
    if (!self->play || keywords || PyTuple_Size(args)) return in_python(self, "_legal_moves", args, keywords);
    uint32_t capacity = (uint32_t)(sizeof room / (size_t)self->move_size);
    uint32_t count = self->list(self->journal.buf, room, capacity);
    if (count > capacity) return in_python(self, "_legal_moves", args, keywords);
    PyObject *codes = PyBytes_FromStringAndSize((const char *)room, count * self->move_size);
    PyObject *moves =
        codes ? make_moves((PyTypeObject *)self->list_type, self->move_type, self->move_size, codes) : NULL;
    Py_XDECREF(codes);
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
    PyObject *move = self->play && read_seat(args, keywords, &seat) ? PyTuple_GetItem(args, 0) : NULL;
    if (move && (PyObject *)Py_TYPE(move) == self->move_type) {
        PyObject *code = PyObject_GetAttr(move, code_name);
        if (!code) return NULL;
        int refused = !PyBytes_CheckExact(code) || PyBytes_Size(code) != self->move_size ||
                      self->play(self->journal.buf, PyBytes_AsString(code), (int)seat);
        Py_DECREF(code);
        if (!refused) Py_RETURN_NONE;
    }
    return in_python(self, "_play", args, keywords);
}

#define WITH_KEYWORDS(function) (PyCFunction)(void (*)(void))(function), METH_VARARGS | METH_KEYWORDS

static PyMethodDef loop_methods[] = {
    {"_attach", (PyCFunction)loop_attach, METH_VARARGS, NULL},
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
    {NULL, NULL, NULL, NULL, NULL},
};
static PyType_Slot loop_slots[] = {
    {Py_tp_dealloc, loop_dealloc}, {Py_tp_methods, loop_methods}, {Py_tp_getset, loop_members}, {0, NULL}};
static PyType_Spec loop_spec = {"pytoep._loop.Loop", sizeof(Loop), 0, Py_TPFLAGS_BASETYPE, loop_slots};

static int add_type(PyObject *module, PyType_Spec *spec) {
    PyObject *type = PyType_FromSpec(spec);
    int status = type ? PyModule_AddType(module, (PyTypeObject *)type) : -1;
    Py_XDECREF(type);
    return status;
}

PyMODINIT_FUNC PyInit__loop(void) {
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "pytoep._loop", NULL, -1, NULL, NULL, NULL, NULL, NULL};
    if (!code_name && !(code_name = PyUnicode_InternFromString("_code"))) return NULL;
    PyObject *module = PyModule_Create(&definition);
    if (module && (add_type(module, &moves_spec) < 0 || add_type(module, &loop_spec) < 0)) Py_CLEAR(module);
    return module;
}
