#pragma once

// Encrypted lines for a `LineFile`. Each is sealed alone, so a file that is cut off loses only its
// last line.

#include "engine/core/hash.hpp"
#include "engine/core/json.hpp"
#include "engine/core/result.hpp"

namespace cardhall {

using SealingKey = Bits256<struct SealingKeyTag>;

/// A JSON string: the Base64 of a fresh nonce and libsodium's secret box.
[[nodiscard]] RawJson seal_line(const SealingKey& key, const RawJson& line);

/// The lines that follow a file's first, opened, without a last one that was cut off. It fails,
/// naming the line, if one is damaged or has another key.
[[nodiscard]] Result<std::string> open_sealed_lines(const SealingKey& key, std::string file);

}  // namespace cardhall
