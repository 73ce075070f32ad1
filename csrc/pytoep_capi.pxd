# pytoep_capi.h for Cython. That header and api/position.h say what each name does.

from libc.stdint cimport int32_t, int64_t, uint16_t, uint32_t, uint64_t

cdef extern from "pytoep_capi.h":
    ctypedef struct pt_position:
        pass

    ctypedef struct pt_children:
        pass

    ctypedef struct pt_position_table:
        uint32_t version
        int32_t (*count)(const pt_position *position) noexcept nogil
        bint (*child)(const pt_position *position, int64_t index, pt_position *child) noexcept nogil
        int32_t (*expand)(const pt_position *position, pt_children *children) noexcept nogil
        bint (*next)(pt_children *children, pt_position *child) noexcept nogil
        int64_t (*read)(const pt_position *position, int field, int64_t seat, int64_t index) noexcept nogil
        int64_t (*key)(const pt_position *position) noexcept nogil
        bint (*playout)(
            const pt_position *position, uint64_t seed, bint whole_game, uint64_t max_moves, pt_position *end
        ) noexcept nogil
        bint (*observe)(const pt_position *position, int64_t seat, void *observation, size_t size) noexcept nogil
        bint (*playouts)(const pt_position *position, uint64_t games, uint64_t seed, int64_t *wins) noexcept nogil
        bint (*playout_by)(
            const pt_position *position, uint64_t seed, bint whole_game, uint64_t max_moves, int policy, pt_position *end
        ) noexcept nogil
        bint (*mask)(const pt_position *position, void *mask, size_t size) noexcept nogil
        int32_t (*actions)(const pt_position *position, int64_t index, uint16_t *actions) noexcept nogil
        bint (*next_deal)(const pt_position *position, uint64_t seed, pt_position *next) noexcept nogil

    const pt_position_table *pytoep_unwrap(object source, pt_position *position) except NULL
    object pytoep_wrap(const pt_position *position)

    enum:
        PT_FIELD_PLAYERS
        PT_FIELD_TURN
        PT_FIELD_DEALER
        PT_FIELD_PHASE
        PT_FIELD_IS_OVER
        PT_FIELD_MOVE_KEY
        PT_FIELD_OBSERVATION_SIZE
        PT_FIELD_STOCK_SIZE
        PT_FIELD_STOCK_CARD
        PT_FIELD_TEAM
        PT_FIELD_SCORE
        PT_FIELD_PAYOFF
        PT_FIELD_WON
        PT_FIELD_CARDS
        PT_FIELD_HAND_SIZE
        PT_FIELD_CARD
        PT_FIELD_ROUND
        PT_FIELD_STAKE
        PT_FIELD_POT
        PT_FIELD_TRICKS
        PT_FIELD_LEADER
        PT_FIELD_KNOCKER
        PT_FIELD_TRICK_CARD
        PT_FIELD_IS_LIVE
        PT_FIELD_BET
        PT_FIELD_DEAL
        PT_FIELD_GIFT
        PT_FIELD_SQUARE
        PT_FIELD_LANE
        PT_FIELD_IS_GUARD
        PT_FIELD_DISTANCE
        PT_FIELD_INFO_KEY
        PT_FIELD_ACTION_COUNT
        PT_FIELD_OPTION

    enum:
        PT_POLICY_RANDOM
        PT_POLICY_RULE
        PT_MAX_ENTRY
