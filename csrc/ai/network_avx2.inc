/* network.inc's `forward` for AVX2. The first layer stays in registers, which compilers do not manage from plain loops.
 */
#include <immintrin.h>

enum { VECTORS = WIDE / 16 };
static_assert(WIDE % 16 == 0 && NARROW % 4 == 0, "the layers fill whole vectors");

#define EACH_VECTOR(i) _Pragma("GCC unroll 16") for (int i = 0; i < VECTORS; i++)

PT_INLINE __m256i load(const int16_t *row, int vector) { return _mm256_loadu_si256((const __m256i *)row + vector); }

/* Eight sums, which add up to the dot product. */
PT_INLINE __m256i partial_dot(const __m256i *wide, const int16_t *row) {
    __m256i sums = _mm256_setzero_si256();
    EACH_VECTOR(i) sums = _mm256_add_epi32(sums, _mm256_madd_epi16(wide[i], load(row, i)));
    return sums;
}

PT_INLINE void four_units(const Weights *weights, const __m256i *wide, int unit, Hidden *hidden) {
    const int16_t (*rows)[WIDE] = weights->second + unit;
    __m256i halves = _mm256_hadd_epi32(_mm256_hadd_epi32(partial_dot(wide, rows[0]), partial_dot(wide, rows[1])),
                                       _mm256_hadd_epi32(partial_dot(wide, rows[2]), partial_dot(wide, rows[3])));
    __m128i sums = _mm_add_epi32(_mm256_castsi256_si128(halves), _mm256_extracti128_si256(halves, 1));
    __m128i biases = _mm_cvtepi16_epi32(_mm_loadl_epi64((const __m128i *)(weights->second_biases + unit)));
    sums = _mm_add_epi32(_mm_srai_epi32(sums, FRACTION_BITS), biases);
    sums = _mm_min_epu16(_mm_packus_epi32(sums, sums), _mm_set1_epi16(MAX_ACTIVATION));
    _mm_storel_epi64((__m128i *)(hidden->units + unit), sums);
}

static void forward(const Network *network, const Inputs *inputs, Hidden *hidden) {
    const Weights *weights = &network->weights;
    __m256i wide[VECTORS], zero = _mm256_setzero_si256(), top = _mm256_set1_epi16(MAX_ACTIVATION);
    EACH_VECTOR(i) wide[i] = zero;
    for (int at = 0; at < inputs->count; at++) {
        const int16_t *row = weights->first[inputs->active[at]];
        EACH_VECTOR(i) wide[i] = _mm256_add_epi16(wide[i], load(row, i));
    }
    EACH_VECTOR(i) wide[i] = _mm256_min_epi16(_mm256_max_epi16(wide[i], zero), top);
    for (int unit = 0; unit < NARROW; unit += 4) four_units(weights, wide, unit, hidden);
}
