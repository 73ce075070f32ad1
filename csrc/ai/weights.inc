/* Reads a file of weights, which docs/networks.md describes. Include it after network.inc. */

enum { MAGIC_BYTES = 8, SHAPE_WORDS = 5, HEADER_BYTES = MAGIC_BYTES + 4 * (SHAPE_WORDS + 1), CHECKSUM_BYTES = 4 };

static uint32_t read_word(const uint8_t *bytes) {
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static uint32_t adler32(const uint8_t *bytes, size_t size) {
    enum { PRIME = 65521, RUN = 4096 /* bytes that can be added before the sums could overflow */ };
    uint32_t low = 1, high = 0;
    for (size_t i = 0; i < size; i++) {
        low += bytes[i];
        high += low;
        if (i % RUN == RUN - 1) {
            low %= PRIME;
            high %= PRIME;
        }
    }
    return (high % PRIME) << 16 | (low % PRIME);
}

/* False if one of them is above `most` in size. */
static bool read_weights(const uint8_t **bytes, void *weights, size_t size, int most) {
    bool fit = true;
    for (size_t i = 0; i < size / 2; i++, *bytes += 2) {
        int weight = (*bytes)[0] | (*bytes)[1] << 8;
        if (weight > INT16_MAX) weight -= 1 << 16;
        int16_t stored = (int16_t)weight;
        memcpy((char *)weights + 2 * i, &stored, sizeof stored);
        fit &= weight >= -most && weight <= most;
    }
    return fit;
}

static bool read_layers(const uint8_t *bytes, Weights *weights) {
    return read_weights(&bytes, weights->first, sizeof weights->first, INT16_MAX) &&
           read_weights(&bytes, weights->second, sizeof weights->second, MAX_WEIGHT) &&
           read_weights(&bytes, weights->last, sizeof weights->last, MAX_WEIGHT) &&
           read_weights(&bytes, weights->second_biases, sizeof weights->second_biases, INT16_MAX) &&
           read_weights(&bytes, weights->last_biases, sizeof weights->last_biases, INT16_MAX);
}

size_t GAME(network_bytes)(void) { return sizeof(Network) + CACHE_LINE; }

const pt_network *GAME(network_load)(const void *file, size_t size, void *memory, const char **fault) {
    const uint32_t shape[SHAPE_WORDS] = {LAYOUT, INPUTS, WIDE, NARROW, OUTPUTS};
    const uint8_t *bytes = (const uint8_t *)file;
    Network *network = (Network *)((char *)memory + CACHE_LINE - (uintptr_t)memory % CACHE_LINE);
    *fault = "it is not a file of weights";
    if (size < HEADER_BYTES + CHECKSUM_BYTES || memcmp(bytes, "pytoepnn", MAGIC_BYTES)) return NULL;
    size -= CHECKSUM_BYTES;
    *fault = "its checksum is wrong";
    if (adler32(bytes, size) != read_word(bytes + size)) return NULL;
    *fault = "it is for another game or another version";
    for (int i = 0; i < SHAPE_WORDS; i++)
        if (read_word(bytes + MAGIC_BYTES + 4 * i) != shape[i]) return NULL;
    *fault = "its size is wrong";
    uint64_t note_bytes = read_word(bytes + HEADER_BYTES - 4);
    if (size != HEADER_BYTES + note_bytes + sizeof(Weights)) return NULL;
    *fault = "a weight is out of range";
    if (!read_layers(bytes + size - sizeof(Weights), &network->weights)) return NULL;
    *fault = NULL;
    network->layout = LAYOUT;
    return (const pt_network *)network;
}

const char *GAME(uncovered_option)(const Rules *rules) { return uncovered_option(rules); }
