/* libFuzzer's way in. TARGET is set when this is compiled, and an input's first byte chooses the game. */
#include "fuzz.h"

int LLVMFuzzerInitialize(int *argc, char ***argv) {
    (void)argc, (void)argv;
    pt_toepen_fuzz_prepare();
    pt_tock_fuzz_prepare();
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Input input = {data, size};
    (take(&input) % 2 ? pt_tock_fuzz : pt_toepen_fuzz)(TARGET, &input);
    return 0;
}
