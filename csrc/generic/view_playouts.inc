/* Playouts in the worlds of a view. Include it after sample.inc and the game's `draw_world`. */
#include "origin.inc"

bool GAME(view_playouts_run)(const Rules *rules, const View *view, pt_playouts *job, State *work, uint64_t budget) {
    Sampler sampler;
    State trial;
    Random fixed = 0;
    if (!prepare_sampler(rules, view, &sampler)) return true;
    sample_world(rules, &sampler, &fixed, &trial); /* a sampler that has to give up does so here, once */
    return GAME(playouts_from)(rules, &(Origin){NULL, draw_world, &sampler, view->seat}, job, work, budget);
}
