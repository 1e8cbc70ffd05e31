#include "engine/core/sealed_lines.hpp"

#include <sodium.h>

#include <cstring>
#include <vector>

namespace cardhall {
namespace {

constexpr std::size_t nonce_bytes = crypto_secretbox_NONCEBYTES;
constexpr std::size_t box_overhead = nonce_bytes + crypto_secretbox_MACBYTES;
constexpr int line_base64 = sodium_base64_VARIANT_ORIGINAL_NO_PADDING;

/// Returns the length of what it has written to `out`, which may overlap `line`.
std::optional<std::size_t> open_line(const SealingKey& key, std::string_view line, char* out) {
    std::vector<unsigned char> box(line.size());
    std::size_t size = 0;
    if (sodium_base642bin(box.data(), box.size(), line.data(), line.size(), "\"\r", &size, nullptr,
                          line_base64) != 0 ||
        size < box_overhead ||
        crypto_secretbox_open_easy(reinterpret_cast<unsigned char*>(out), &box[nonce_bytes],
                                   size - nonce_bytes, box.data(), key.bytes.data()) != 0)
        return std::nullopt;
    return size - box_overhead;
}

}  // namespace

RawJson seal_line(const SealingKey& key, const RawJson& line) {
    std::vector<unsigned char> box(box_overhead + line.text.size());
    randombytes_buf(box.data(), nonce_bytes);
    crypto_secretbox_easy(&box[nonce_bytes],
                          reinterpret_cast<const unsigned char*>(line.text.data()),
                          line.text.size(), box.data(), key.bytes.data());
    // The closing quote takes the place of the library's closing zero.
    std::string text(1 + sodium_base64_encoded_len(box.size(), line_base64), '"');
    sodium_bin2base64(&text[1], text.size() - 1, box.data(), box.size(), line_base64);
    text.back() = '"';
    return {std::move(text)};
}

Result<std::string> open_sealed_lines(const SealingKey& key, std::string file) {
    // An open line is shorter than a sealed one, so a large file needs no second copy.
    std::size_t written = 0;
    std::size_t start = file.find('\n') + 1;
    for (std::size_t number = 2, end = file.find('\n', start); end != std::string::npos;
         ++number, start = end + 1, end = file.find('\n', start)) {
        const std::optional<std::size_t> size =
            open_line(key, std::string_view(file).substr(start, end - start), &file[written]);
        if (!size) return fail(error_of("error.file.damaged_line", {{"line", number}}));
        written += *size;
        file[written++] = '\n';
    }
    file.resize(written);
    return file;
}

}  // namespace cardhall
