#include "net/transport/compression.hpp"

#include <zstd.h>

#include <memory>

namespace cardhall::net {
namespace {

/// Below zero, Zstandard only finds repeats, which is most of what JSON has to give.
constexpr int compression_level = -1;

}  // namespace

std::string compress(std::string_view bytes) {
    thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(
        ZSTD_createCCtx(), ZSTD_freeCCtx);
    std::string frame(ZSTD_compressBound(bytes.size()), '\0');
    const std::size_t size = ZSTD_compressCCtx(context.get(), frame.data(), frame.size(),
                                               bytes.data(), bytes.size(), compression_level);
    // With room for the worst case, only memory can run out.
    if (ZSTD_isError(size) != 0) throw std::bad_alloc();
    frame.resize(size);
    return frame;
}

std::optional<std::string> decompress(std::string_view frame, std::size_t most_bytes) {
    thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(
        ZSTD_createDCtx(), ZSTD_freeDCtx);
    // The library gives a fault as a huge size.
    const auto size = ZSTD_getFrameContentSize(frame.data(), frame.size());
    if (size > most_bytes) return std::nullopt;
    std::string bytes(size, '\0');
    if (ZSTD_decompressDCtx(context.get(), bytes.data(), bytes.size(), frame.data(),
                            frame.size()) != size)
        return std::nullopt;
    return bytes;
}

}  // namespace cardhall::net
