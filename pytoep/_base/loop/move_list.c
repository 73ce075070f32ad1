/* The base class of MoveList. */
#include "loop.h"

#include <string.h>

PyObject *make_moves(PyTypeObject *type, const Moves *fields) {
    Moves *self = (Moves *)PyType_GenericAlloc(type, 0);
    if (!self) return NULL;
    self->move_type = new_reference(fields->move_type);
    self->data = new_reference(fields->data);
    self->checker = new_reference(fields->checker);
    self->move_size = fields->move_size;
    self->count = fields->count;
    self->seat = fields->seat;
    return (PyObject *)self;
}

static PyObject *moves_new(PyTypeObject *type, PyObject *args, PyObject *keywords) {
    Moves fields;
    (void)keywords;
    if (!PyArg_ParseTuple(args, "O!nnSOi", &PyType_Type, &fields.move_type, &fields.move_size, &fields.count,
                          &fields.data, &fields.checker, &fields.seat))
        return NULL;
    if (fields.move_size < 1 || fields.count < 0 || fields.count > PyBytes_Size(fields.data) / fields.move_size ||
        !PyObject_HasAttr(fields.move_type, names._code))
        return PyErr_Format(PyExc_TypeError, "a list of moves comes from legal_moves()");
    return make_moves(type, &fields);
}

static void moves_dealloc(Moves *self) {
    Py_DecRef(self->move_type);
    Py_DecRef(self->data);
    Py_DecRef(self->checker);
    free_object((PyObject *)self);
}

static PyObject *moves_origin(Moves *self, void *closure) {
    (void)closure;
    PyObject *position = PySequence_GetSlice(self->data, self->count * self->move_size, PY_SSIZE_T_MAX);
    return Py_BuildValue("OONi", self->move_type, self->checker, position, self->seat);
}

static Py_ssize_t moves_length(Moves *self) { return self->count; }

static PyObject *new_move(PyObject *type, const char *bytes, Py_ssize_t size) {
    PyObject *code = PyBytes_FromStringAndSize(bytes, size);
    PyObject *move = code ? PyType_GenericAlloc((PyTypeObject *)type, 0) : NULL;
    bool made = move && PyObject_SetAttr(move, names._code, code) == 0;
    Py_DecRef(code);
    if (!made) Py_DecRef(move);
    return made ? move : NULL;
}

/* Moves never change, so the latest short ones are kept and handed out again: making one costs more than playing it. A
 * move is short if all but its first eight bytes are 0. */
static PyObject *cached_move(PyObject *type, const char *bytes, Py_ssize_t size) {
    enum { CACHE_BITS = 10 };
    static struct {
        uint64_t code;
        PyObject *move;
    } cache[1 << CACHE_BITS];
    static const char zeros[32];
    uint64_t code;
    size_t rest = (size_t)size - sizeof code;
    if (rest > sizeof zeros || memcmp(bytes + sizeof code, zeros, rest)) return new_move(type, bytes, size);
    memcpy(&code, bytes, sizeof code);
    size_t at = (size_t)((code * 0x9e3779b97f4a7c15u) >> (64 - CACHE_BITS));
    PyObject *move = cache[at].move;
    if (move && cache[at].code == code && (PyObject *)Py_TYPE(move) == type) return new_reference(move);
    if (!(move = new_move(type, bytes, size))) return NULL;
    PyObject *old = cache[at].move;
    cache[at].code = code, cache[at].move = new_reference(move);
    Py_DecRef(old);
    return move;
}

static PyObject *moves_item(Moves *self, Py_ssize_t index) {
    if (index < 0 || index >= self->count) return PyErr_Format(PyExc_IndexError, "move index out of range");
    return cached_move(self->move_type, PyBytes_AsString(self->data) + index * self->move_size, self->move_size);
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
PyType_Spec moves_spec = {"pytoep._base._loop.Moves", sizeof(Moves), 0, Py_TPFLAGS_BASETYPE, moves_slots};
