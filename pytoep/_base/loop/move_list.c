/* The base class of MoveList. */
#include "loop.h"

PyObject *make_moves(PyTypeObject *type, const Moves *fields) {
    Moves *self = (Moves *)PyType_GenericAlloc(type, 0);
    if (!self) return NULL;
    self->move_type = new_reference(fields->move_type);
    self->codes = new_reference(fields->codes);
    self->checker = new_reference(fields->checker);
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
                          &fields.checker, &fields.position, &fields.seat))
        return NULL;
    if (fields.move_size < 1 || !PyObject_HasAttr(fields.move_type, code_name))
        return PyErr_Format(PyExc_TypeError, "a list of moves comes from legal_moves()");
    fields.count = PyBytes_Size(fields.codes) / fields.move_size;
    return make_moves(type, &fields);
}

static void moves_dealloc(Moves *self) {
    Py_DecRef(self->move_type);
    Py_DecRef(self->codes);
    Py_DecRef(self->checker);
    Py_DecRef(self->position);
    free_object((PyObject *)self);
}

static PyObject *moves_origin(Moves *self, void *closure) {
    (void)closure;
    return Py_BuildValue("OOOi", self->move_type, self->checker, self->position, self->seat);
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
PyType_Spec moves_spec = {"pytoep._base._loop.Moves", sizeof(Moves), 0, Py_TPFLAGS_BASETYPE, moves_slots};
