#pragma once

// What the fuzz targets share.

#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "engine/core/files.hpp"
#include "engine/core/hash.hpp"

namespace cardhall::test {

[[nodiscard]] inline std::string_view as_text(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), size};
}

/// Stops the run, so that the fuzzer saves the input.
inline void require(bool holds, const char* promise) {
    if (holds) return;
    std::fprintf(stderr, "broken: %s\n", promise);
    std::abort();
}

/// Adds an input to the corpus, if `tests/fuzz/run` named one. For `LLVMFuzzerInitialize`.
inline void add_seed(std::string_view input) {
    const char* corpus = std::getenv("CARDHALL_FUZZ_SEEDS");
    if (corpus == nullptr) return;
    const Path file = Path(corpus) / to_hex(digest(input));
    if (!std::filesystem::exists(file))
        require(replace_file(file, input).has_value(), "a seed is saved");
}

}  // namespace cardhall::test
