/* Information-set Monte Carlo tree search, written once. Include it after the game's contract.h, its sample.h and:
 *
 *   Notes, first_notes(view)                        what the whole table remembers beyond the state
 *   void take_note(Notes *, move)                   of each move that is played
 *   Move rule_of_thumb(rules, state, notes, random) for the seat on turn, from what that seat can see
 *   Move likely_move(rules, state, notes, temper, random)
 *                                                   the same for a stranger. `temper`, from 0 to 1, lasts a whole line
 *   bool rule_interjects(state, notes, seat)        for a seat that may move out of turn
 *   float promise(rules, state, move)               a first guess at the chance of winning, give or take a constant
 *   float win_chance(rules, state, seat)            of the seat's team, between deals and at the end
 *   float plausibility(rules, view, notes, world)   above 0: how well a world explains the others' play
 *   WORLD_DRAWS                                     how many worlds to draw for each one that is searched
 *   BRANCHES_ON_OTHERS                              whether others have few enough moves to give each a node
 *
 * An iteration plays one world to the end of its deal. The viewer chooses from the tree, by upper confidence bounds
 * over availability counts, and beyond it by rule of thumb. The others play their likely moves: choosing theirs from
 * the tree too would teach them the viewer's hand, which is the same in every world, and not their own.
 *
 * The luck of the cards is far greater than the difference between two moves. So several first moves are tried in
 * each world with the same random numbers, and each is measured against the rule of thumb's.
 */
#include "odds.h"

typedef GAME(view) View;

enum { TRIED_IN_A_WORLD = 4, DEEPEST = 32, NO_NODE = 0 };
enum { RIPE = 10 };               /* visits before a node has children */
enum { LOYALTY = 4 };             /* a new node counts as so many visits that went as its parent's did */
static const float CURIOSITY = 2; /* at the root, in standard errors */
/* Below the root, in chances of winning: the pull of a move that was often available, and of the rule of thumb's. */
static const float EXPLORATION = 0.03f, HABIT = 0.08f;
static const float WIDENING = 1.5f; /* a node tries about twice this times the root of its visits in random moves */

/* What the viewer has seen since the root. The first nodes are its own moves there, so no child has number 0. */
typedef struct {
    Move move;
    uint32_t child, sibling, visits, available;
    float mean;
} Node;

typedef struct {
    pt_search head;
    const Rules *rules;
    const View *view;
    Node *nodes;
    Notes notes;
    Sampler sampler;
    Random random, luck; /* `luck` starts each try of this world */
    State world;
    float weight, usual_chance; /* of this world */
    uint32_t queue[TRIED_IN_A_WORLD], queued, tried;
} Search;

/* One iteration. */
typedef struct {
    State state;
    Notes notes;
    Random random;
    Node *path[DEEPEST];
    int depth;
} Line;

PT_INLINE bool same_move(const Move *a, const Move *b) { return !memcmp(a, b, sizeof *a); }

/* NULL if there is none, and no room for one. */
static Node *child_for(Search *search, Node *parent, const Move *move) {
    for (uint32_t at = parent->child; at != NO_NODE; at = search->nodes[at].sibling)
        if (same_move(&search->nodes[at].move, move)) return &search->nodes[at];
    if (search->head.nodes == search->head.most_nodes) return NULL;
    Node fresh = {*move, NO_NODE, parent->child, 0, 0, 0};
    parent->child = search->head.nodes++;
    search->nodes[parent->child] = fresh;
    return &search->nodes[parent->child];
}

/* Now and then, ever less often, gives a node a child for any move at all. */
static void widen(Search *search, Node *parent, const State *state) {
    if (random_fraction(&search->random) * square_root((float)parent->visits) > WIDENING) return;
    Menu menu;
    uint32_t index = random_below(&search->random, survey(search->rules, state, &menu));
    Move move;
    pick(search->rules, state, &menu, index, &move);
    child_for(search, parent, &move);
}

/* The most hopeful of the children that are legal in this world. The rule of thumb's has a head start. */
static Node *select_child(Search *search, Node *parent, const State *state, const Move *usual) {
    Node *best = child_for(search, parent, usual), *habit = best;
    float highest = -1;
    if (!habit) return NULL;
    widen(search, parent, state);
    for (uint32_t at = parent->child; at != NO_NODE; at = search->nodes[at].sibling) {
        Node *node = &search->nodes[at];
        if (node != habit && GAME(check)(search->rules, state, state->turn, &node->move, NULL) != PT_OK) continue;
        node->available += node->available < UINT32_MAX;
        float visits = (float)node->visits, urge = EXPLORATION * square_root(square_root((float)node->available));
        float bound = (node->mean * visits + parent->mean * LOYALTY) / (visits + LOYALTY) +
                      (urge + (node == habit ? HABIT : 0)) / square_root(visits + LOYALTY);
        if (bound > highest) highest = bound, best = node;
    }
    return best;
}

static void play_out(Search *search, Line *line) {
    const Rules *rules = search->rules;
    State *state = &line->state;
    Node *node = line->path[0];
    float temper = random_fraction(&line->random);
    while (in_play(state)) {
        bool own = state->turn == search->view->seat;
        Move move = own ? rule_of_thumb(rules, state, &line->notes, &line->random)
                        : likely_move(rules, state, &line->notes, temper, &line->random);
        if (node && (own || BRANCHES_ON_OTHERS)) {
            bool goes_on = node->visits >= RIPE && line->depth < DEEPEST;
            node = !goes_on ? NULL : own ? select_child(search, node, state, &move) : child_for(search, node, &move);
            if (node) line->path[line->depth++] = node, move = node->move;
        }
        take_note(&line->notes, &move);
        apply(rules, state, state->turn, &move, NULL);
    }
}

/* Plays the world out after one of the first moves, and returns the viewer's chance of winning. */
static float try_move(Search *search, uint32_t index) {
    int seat = search->view->seat;
    Line line;
    line.state = search->world;
    line.notes = search->notes;
    line.random = search->luck;
    line.path[0] = &search->nodes[index];
    line.depth = 1;
    if (seat == line.state.turn || index + 1 < search->head.count) {
        take_note(&line.notes, &line.path[0]->move);
        apply(search->rules, &line.state, seat, &line.path[0]->move, NULL);
    }
    play_out(search, &line);
    float chance = win_chance(search->rules, &line.state, seat);
    for (int i = 0; i < line.depth; i++) {
        Node *node = line.path[i];
        node->visits += node->visits < UINT32_MAX;
        node->mean += (chance - node->mean) / (float)node->visits;
    }
    return chance;
}

/* Keeps one of the last world and some new ones, by weight. In the long run each comes as often as it is plausible. */
static void next_world(Search *search) {
    float total = search->weight;
    for (int i = 0; i < WORLD_DRAWS; i++) {
        State world;
        sample_world(search->rules, &search->sampler, &search->random, &world);
        float weight = plausibility(search->rules, search->view, &search->notes, &world);
        total += weight;
        if (WORLD_DRAWS == 1 || random_fraction(&search->random) * total <= weight)
            search->world = world, search->weight = weight;
    }
    search->luck = random_word(&search->random);
}

/* Queues the rule of thumb's move, and then those with the highest upper bounds. A move's promise counts as one visit.
 */
static void queue_moves(Search *search) {
    const pt_search *head = &search->head;
    float bounds[TRIED_IN_A_WORLD] = {0}, squares = 1e-6f, visits = 1;
    for (uint32_t i = 0; i < head->count; i++)
        if (i != head->usual) squares += (float)head->tallies[i].squares, visits += (float)head->tallies[i].visits;
    float typical_square = squares / visits;
    search->queue[0] = head->usual;
    search->queued = 1;
    search->tried = 0;
    for (uint32_t i = 0; i < head->count; i++) {
        const pt_tally *tally = &head->tallies[i];
        if (i == head->usual) continue;
        float tries = (float)tally->visits + 1,
              error = square_root((float)tally->squares + LOYALTY * typical_square) / tries;
        float bound = ((float)tally->gain + tally->promise) / tries + CURIOSITY * error;
        uint32_t at = search->queued;
        search->queued += at < TRIED_IN_A_WORLD;
        for (; at > 1 && bounds[at - 1] < bound; at--)
            if (at < TRIED_IN_A_WORLD) bounds[at] = bounds[at - 1], search->queue[at] = search->queue[at - 1];
        if (at < TRIED_IN_A_WORLD) bounds[at] = bound, search->queue[at] = i;
    }
}

void GAME(search_run)(pt_search *head, uint64_t iterations) {
    Search *search = (Search *)head;
    for (; iterations; iterations--, head->iterations++) {
        if (search->tried == search->queued) next_world(search), queue_moves(search);
        uint32_t index = search->queue[search->tried++];
        float chance = try_move(search, index);
        if (index == head->usual) head->usual_total += search->usual_chance = chance;
        double gain = chance - search->usual_chance;
        head->tallies[index].gain += gain;
        head->tallies[index].squares += gain * gain;
        head->tallies[index].visits++;
    }
}

bool GAME(rule_move)(const Rules *rules, const View *view, uint64_t seed, Move *move) {
    State state;
    Notes notes = first_notes(view);
    GAME(view_state)(rules, view, &state);
    if (view->seat != state.turn)
        return GAME(moves)(rules, &state, view->seat, move, 1) && rule_interjects(&state, &notes, view->seat);
    *move = rule_of_thumb(rules, &state, &notes, &seed);
    return true;
}

static uint32_t count_tallies(const Rules *rules, const View *view) {
    State state;
    GAME(view_state)(rules, view, &state);
    return GAME(moves)(rules, &state, view->seat, NULL, 0) + (view->seat != state.turn);
}

/* On average an iteration adds less than one node. */
uint64_t GAME(search_bytes)(const Rules *rules, const View *view, uint32_t iterations) {
    return sizeof(Search) + count_tallies(rules, view) * (sizeof(pt_tally) + sizeof(Node)) +
           (uint64_t)iterations * sizeof(Node);
}

static void list_first_moves(Search *search, uint64_t seed) {
    const Rules *rules = search->rules;
    pt_search *head = &search->head;
    State state;
    Menu menu;
    Move usual;
    GAME(view_state)(rules, search->view, &state);
    memset(head->tallies, 0, head->count * (sizeof(pt_tally) + sizeof(Node)));
    if (search->view->seat != state.turn) {
        head->usual = !GAME(rule_move)(rules, search->view, seed, &search->nodes[0].move);
        return;
    }
    GAME(rule_move)(rules, search->view, seed, &usual);
    survey(rules, &state, &menu);
    float level = promise(rules, &state, &usual);
    for (uint32_t i = 0; i < head->count; i++) {
        pick(rules, &state, &menu, i, &search->nodes[i].move);
        head->tallies[i].promise = clamp(promise(rules, &state, &search->nodes[i].move) - level, -0.2f, 0);
        if (same_move(&search->nodes[i].move, &usual)) head->usual = i;
    }
}

pt_search *GAME(search_start)(const Rules *rules, const View *view, uint64_t seed, uint32_t number, void *memory,
                              size_t bytes) {
    Search *search = (Search *)memory;
    uint64_t least = GAME(search_bytes)(rules, view, 0);
    if (bytes < least || !prepare_sampler(rules, view, &search->sampler)) return NULL;
    uint64_t spare = (bytes - least) / sizeof(Node);
    uint32_t count = count_tallies(rules, view), most = count + (uint32_t)(spare < INT32_MAX ? spare : INT32_MAX);
    pt_search head = {(pt_tally *)(search + 1), count, 0, 0, 0, count, most};
    search->head = head;
    search->rules = rules;
    search->view = view;
    search->notes = first_notes(view);
    search->nodes = (Node *)(head.tallies + count);
    search->random = random_stream(seed, number);
    search->weight = 0;
    search->queued = search->tried = 0;
    list_first_moves(search, seed);
    return &search->head;
}
