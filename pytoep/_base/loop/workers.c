/* Threads that outlive a step, since starting one takes about as long as the step itself. They never touch Python.
 *
 * Whoever takes a worker's `posted` lock runs its part. So a part is never lost: if the thread is slow to wake, or has
 * just retired, the caller takes the part back.
 */
#include "loop.h"

#ifdef _WIN32
#define getpid() 0 /* there is no fork */
#endif

/* A wait spins for about 0.1 ms before it sleeps: on a virtual machine, waking a thread can take that long. */
enum { SPINS = 3000, IDLE_MICROSECONDS = 1000000 };

struct Worker {
    PyThread_type_lock posted, done; /* released to signal */
    PyThread_type_lock alive;        /* held while it has a thread */
    const pt_batch_part *part;
    int64_t *actions;
    long process;
    bool passed, is_hired;
};

/* Only the holder of the GIL hires and dismisses. */
static Worker pool[MOST_WORKERS];

static bool wait_for(PyThread_type_lock lock, PY_TIMEOUT_T microseconds) {
    for (int spin = 0; spin < SPINS; spin++)
        if (PyThread_acquire_lock(lock, NOWAIT_LOCK)) return true;
    return PyThread_acquire_lock_timed(lock, microseconds, 0) == PY_LOCK_ACQUIRED;
}

static void work(void *argument) {
    Worker *worker = argument;
    while (wait_for(worker->posted, IDLE_MICROSECONDS)) {
        worker->passed = worker->part->run(worker->part, worker->actions);
        PyThread_release_lock(worker->done);
    }
    PyThread_release_lock(worker->alive);
}

/* A forked process has none of its parent's threads, so it needs new locks too. */
static bool prepare(Worker *worker) {
    if (worker->alive && worker->process == (long)getpid()) return true;
    Worker fresh = {.posted = PyThread_allocate_lock(),
                    .done = PyThread_allocate_lock(),
                    .alive = PyThread_allocate_lock(),
                    .process = (long)getpid()};
    if (!fresh.posted || !fresh.done || !fresh.alive) return false;
    PyThread_acquire_lock(fresh.posted, WAIT_LOCK);
    PyThread_acquire_lock(fresh.done, WAIT_LOCK);
    *worker = fresh;
    return true;
}

Worker *hire_worker(const pt_batch_part *part, int64_t *actions) {
    Worker *worker = pool;
    while (worker < pool + MOST_WORKERS && worker->is_hired) worker++;
    if (worker == pool + MOST_WORKERS || !prepare(worker)) return NULL;
    worker->is_hired = true;
    worker->part = part;
    worker->actions = actions;
    PyThread_release_lock(worker->posted);
    bool needs_thread = PyThread_acquire_lock(worker->alive, NOWAIT_LOCK);
    if (needs_thread && PyThread_start_new_thread(work, worker) == (unsigned long)-1)
        PyThread_release_lock(worker->alive);
    return worker;
}

bool await_worker(Worker *worker) {
    if (PyThread_acquire_lock(worker->posted, NOWAIT_LOCK)) return worker->part->run(worker->part, worker->actions);
    wait_for(worker->done, -1);
    return worker->passed;
}

void dismiss_worker(Worker *worker) {
    if (worker) worker->is_hired = false;
}
