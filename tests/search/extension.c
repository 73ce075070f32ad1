/* An extension that uses every function of the table. */
#define PY_SSIZE_T_CLEAN
#include "pytoep_capi.h"

static long long count_lines(const pt_position_table *game, const pt_position *position, int depth) {
    pt_children children;
    pt_position child;
    long long total = 0;
    if (depth == 1) return game->count(position);
    game->expand(position, &children);
    while (game->next(&children, &child)) total += count_lines(game, &child, depth - 1);
    return total;
}

static PyObject *lines(PyObject *module, PyObject *args) {
    PyObject *object;
    pt_position position;
    int depth;
    (void)module;
    if (!PyArg_ParseTuple(args, "Oi", &object, &depth)) return NULL;
    const pt_position_table *game = pytoep_unwrap(object, &position);
    return game ? PyLong_FromLongLong(count_lines(game, &position, depth)) : NULL;
}

/* Plays a child out in place. Returns the end, its key and seat 1's observation; or None if there is no such child. */
static PyObject *play_out(PyObject *module, PyObject *args) {
    PyObject *object;
    pt_position position;
    long long index;
    char observation[1024];
    (void)module;
    if (!PyArg_ParseTuple(args, "OL", &object, &index)) return NULL;
    const pt_position_table *game = pytoep_unwrap(object, &position);
    if (!game) return NULL;
    if (!game->child(&position, index, &position)) return Py_BuildValue("");
    Py_ssize_t size = (Py_ssize_t)game->read(&position, PT_FIELD_OBSERVATION_SIZE, 0, 0);
    game->playout(&position, 7, false, 1000, &position);
    game->observe(&position, 1, observation, (size_t)size);
    return Py_BuildValue("NLy#", pytoep_wrap(&position), (long long)game->key(&position), observation, size);
}

static PyObject *first_seats_wins(PyObject *module, PyObject *object) {
    pt_position position;
    int64_t wins[PT_MAX_SEATS];
    const pt_position_table *game = pytoep_unwrap(object, &position);
    (void)module;
    return game && game->playouts(&position, 40, 7, wins) ? PyLong_FromLongLong(wins[0]) : NULL;
}

/* The mask and the last move's first action; then, after the rule bot's play, the next deal and what seat 1 knows. */
static PyObject *go_on(PyObject *module, PyObject *object) {
    pt_position position;
    char mask[PT_TOCK_MAX_ACTIONS];
    uint16_t actions[PT_MAX_ENTRY];
    const pt_position_table *game = pytoep_unwrap(object, &position);
    (void)module;
    if (!game) return NULL;
    Py_ssize_t size = (Py_ssize_t)game->read(&position, PT_FIELD_ACTION_COUNT, 0, 0);
    game->mask(&position, mask, (size_t)size);
    int count = game->actions(&position, game->count(&position) - 1, actions);
    game->playout_by(&position, 7, false, 1000, PT_POLICY_RULE, &position);
    game->next_deal(&position, 8, &position);
    return Py_BuildValue("y#iiNLL", mask, size, count, actions[0], pytoep_wrap(&position),
                         (long long)game->read(&position, PT_FIELD_INFO_KEY, 1, 0),
                         (long long)game->read(&position, PT_FIELD_OPTION, 0, offsetof(pt_tock_options, players)));
}

static PyObject *wrap_zeros(PyObject *module, PyObject *unused) {
    const pt_position zeros = {{0}};
    (void)module, (void)unused;
    return pytoep_wrap(&zeros);
}

PyMODINIT_FUNC PyInit_in_c(void) {
    static PyMethodDef functions[] = {{"lines", lines, METH_VARARGS, NULL},
                                      {"play_out", play_out, METH_VARARGS, NULL},
                                      {"first_seats_wins", first_seats_wins, METH_O, NULL},
                                      {"go_on", go_on, METH_O, NULL},
                                      {"wrap_zeros", wrap_zeros, METH_NOARGS, NULL},
                                      {NULL, NULL, 0, NULL}};
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "in_c", NULL, -1, functions, NULL, NULL, NULL, NULL};
    return PyModule_Create(&definition);
}
